import { play } from '../../machines/pawn';
import { NO_DICE } from '../rules/dice';
import { type Page, record } from '../rules/journal';
import type { ActionInput } from '../rules/pawn/action';
import type { Campaign } from '../rules/pawn/campaign';
import { type Newcomer, newPawn } from '../rules/pawn/new-life';
import { PAWN, type Pawn } from '../rules/pawn/pawn';
import { placeText } from '../rules/pawn/whereabouts';
import { isRefusal, type Refusal, refuse } from '../rules/refusal';
import { adoptCampaign, loadCampaign } from './campaigns';
import { asKind, createSheet, openSheet, type Write } from './sheets';

export async function createPawn(
  id: string,
  campaign: Campaign,
  newcomer: Newcomer,
  time: number,
): Promise<Refusal | null> {
  const pawn = newPawn(campaign, newcomer, time);
  await adoptCampaign(campaign);
  // With no board, the first zone may be a stand-in that is about to be renamed.
  const from = campaign.board ? ` from ${placeText(pawn, campaign)}` : '';
  return createSheet(
    PAWN,
    id,
    pawn,
    time,
    `${pawn.name} sets out${from}.${pawn.quests[0] ? ` Your quest, ${pawn.quests[0].name}, is under Nearby.` : ''}`,
  );
}

/** When `page` ends a duel with another pawn on this phone, that pawn's page for the same transaction. */
export async function opponentsPage(before: Pawn, { sheet, entry }: Page<Pawn>): Promise<Write[] | Refusal> {
  const { lastDuel, duel } = sheet.state;
  if (!before.duel || duel || !lastDuel || lastDuel.result.id === before.lastDuel?.result.id) return [];
  const opened = await openSheet(lastDuel.opponent);
  if (!opened) return [];
  const other = asKind(PAWN, opened.sheet);
  if (isRefusal(other)) return other;
  const campaign = await loadCampaign(other.state.campaign);
  if (isRefusal(campaign)) return campaign;

  const { time } = entry;
  const action: ActionInput = { do: 'duel-result', result: lastDuel.result };
  const done = play({ pawn: other.state, campaign, time }, action, NO_DICE);
  if (isRefusal(done))
    return refuse(done.code, `Open ${other.state.name}’s sheet, then finish the duel. ${done.reason}`);
  if (done.kind !== 'done') return [];
  return [
    {
      kind: PAWN,
      page: record(PAWN, other, { action, done, time, typed: false, edition: campaign.edition, final: true }),
    },
  ];
}
