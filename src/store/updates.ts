// What arrives for a pawn played on this phone: the GM's updates, and the results of duels fought elsewhere.
import { play } from '../../machines/pawn';
import { withEntering } from '../desk/entering';
import { type Applied, applyUpdates } from '../desk/update';
import type { SentDuel, SentUpdates } from '../formats/update-file';
import { rollDie } from '../platform/random';
import { NO_DICE } from '../rules/dice';
import { type Page, record, type Sheet } from '../rules/journal';
import type { Action } from '../rules/pawn/action';
import type { Campaign } from '../rules/pawn/campaign';
import { differences } from '../rules/pawn/editing/differences';
import { mergeEdition } from '../rules/pawn/editing/merge';
import type { Edition } from '../rules/pawn/editions';
import { PAWN, type Pawn } from '../rules/pawn/pawn';
import { hasSquare, sameRoute } from '../rules/pawn/square';
import { zoneHere } from '../rules/pawn/whereabouts';
import { isRefusal, type Refusal, refuse } from '../rules/refusal';
import { previewEdition, receiveEdition } from './campaign-edits';
import { loadCampaign } from './campaigns';
import { db } from './db';
import { asKind, openSheet, savePages } from './sheets';
import { recentTradesOf } from './trades';

export type Note = SentUpdates | SentDuel;

/** What taking a note would do. With no deeds, the pawn has had it already. */
export interface Effect extends Applied {
  readonly sheet: Sheet<Pawn>;
  readonly campaign: Campaign;
  readonly edition: Edition | null;
  /** What that edition changes in the campaign on this phone. */
  readonly changes: readonly string[];
}

/** An update may be overtaken by a newer edition, and must still bring the zones that it reveals. */
const noOlderThan = (held: Campaign, { campaign, players }: Edition): Edition => ({
  players,
  campaign: campaign.edition < held.edition ? mergeEdition(campaign, null, { campaign: held, players }) : campaign,
});

/** A secret route or a revealed square may reach the board an update after its finder was told of it, and is no news. */
function withFinds(held: Campaign, { board }: Campaign, { routes, revealed }: Pawn): Campaign {
  if (!held.board || !board) return held;
  const found = board.routes.filter((route) => !route.known && routes.some((own) => sameRoute(own, route)));
  const rows = held.board.rows.map((cells, row) =>
    cells.map(
      (cell, column) => (cell?.unexplored && hasSquare(revealed, [column, row]) && board.rows[row]?.[column]) || cell,
    ),
  );
  return { ...held, board: { ...held.board, rows, routes: [...held.board.routes, ...found] } };
}

function duelEffect(pawn: Pawn, campaign: Campaign, { result }: SentDuel, time: number): Applied | Refusal {
  const action: Action = { do: 'duel-result', result };
  const done = play({ pawn, campaign, time }, action, NO_DICE);
  if (done.kind === 'done') return { pawn: done.state, deeds: [{ action, done }], skipped: [] };
  return isRefusal(done) && done.code !== 'duel-settled' ? done : { pawn, deeds: [], skipped: [] };
}

export async function effectOf(note: Note, time: number): Promise<Effect | Refusal> {
  const opened = await openSheet(note.pawn);
  if (!opened)
    return refuse(
      'no-pawn',
      `This is for ${note.name}, who is not played on this phone. If ${note.name} was on a phone that you no longer have, do not start again: your GM can send you the sheet, from its Audit page.`,
    );
  const sheet = asKind(PAWN, opened.sheet);
  if (isRefusal(sheet)) return sheet;
  if ('updates' in note && note.campaign !== sheet.state.campaign)
    return refuse('other-campaign', `This is from a campaign that ${note.name} no longer plays.`);
  const held = await loadCampaign(sheet.state.campaign);
  if (isRefusal(held)) return held;

  const edition = 'updates' in note && note.edition?.campaign.id === held.id ? noOlderThan(held, note.edition) : null;
  const arrival = edition && (await previewEdition(edition));
  if (isRefusal(arrival)) return arrival;
  const taken = arrival?.standing === 'update' ? arrival : null;
  const campaign = taken?.merged ?? held;
  const applied =
    'updates' in note
      ? applyUpdates(sheet.state, note.updates, {
          campaign,
          time,
          roll: (sides) => rollDie(sides),
          trades: await recentTradesOf(sheet),
        })
      : duelEffect(sheet.state, campaign, note, time);
  if (isRefusal(applied)) return applied;
  const revealed = zoneHere(sheet.state, held) ? undefined : zoneHere(applied.pawn, campaign);
  const deeds = withEntering(applied.deeds, revealed);
  const changes = taken ? differences(withFinds(held, campaign, applied.pawn), campaign) : [];
  return { ...applied, deeds, sheet, campaign, edition: taken && edition, changes };
}

export function pagesOf(start: Sheet<Pawn>, deeds: Applied['deeds'], edition: number, time: number): Page<Pawn>[] {
  const pages: Page<Pawn>[] = [];
  for (const deed of deeds)
    pages.push(record(PAWN, pages.at(-1)?.sheet ?? start, { ...deed, time, typed: false, edition, final: true }));
  return pages;
}

async function save(effect: Effect, time: number): Promise<Refusal | null> {
  const arrival = effect.edition && (await receiveEdition(effect.edition, time));
  if (isRefusal(arrival)) return arrival;
  const pages = pagesOf(effect.sheet, effect.deeds, effect.campaign.edition, time);
  return savePages(pages.map((page) => ({ kind: PAWN, page })));
}

/** Runs `work` as one transaction, which a refusal rolls back. */
export async function allOrNothing<Result>(work: () => Promise<Result | Refusal>): Promise<Result | Refusal> {
  try {
    return await db.transaction('rw', db.tables, async () => {
      const result = await work();
      if (isRefusal(result)) throw new Error(result.reason, { cause: result });
      return result;
    });
  } catch (error) {
    if (error instanceof Error && isRefusal(error.cause)) return error.cause;
    throw error;
  }
}

/** For a caller that is already inside `allOrNothing`. */
export async function writeNote(note: Note, time: number): Promise<Effect | Refusal> {
  const effect = await effectOf(note, time);
  return isRefusal(effect) ? effect : ((await save(effect, time)) ?? effect);
}

export const takeNote = (note: Note, time: number): Promise<Effect | Refusal> =>
  allOrNothing(() => writeNote(note, time));
