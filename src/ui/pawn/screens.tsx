import './pawn.css';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { play, situationAt } from '../../../machines/pawn';
import { type ActionInput, isFinal } from '../../rules/pawn/action';
import type { Campaign } from '../../rules/pawn/campaign';
import { PAWN, type Pawn } from '../../rules/pawn/pawn';
import { isRefusal } from '../../rules/refusal';
import { loadCampaign } from '../../store/campaigns';
import { opponentsPage } from '../../store/pawns';
import type { Opened } from '../../store/sheets';
import { useLive } from '../kit/use-live';
import { type Table, useTable } from '../kit/use-table';
import { Unreadable } from '../safety/unreadable';
import { PlayingContext } from './context';
import { Panes } from './panes';
import { useDayTurning, useTick } from './use-clock';

function InCampaign({ table, campaign }: { table: Table<Pawn>; campaign: Campaign }): JSX.Element {
  const { state } = table.sheet;
  const tick = useTick();
  const moment = useMemo(() => ({ pawn: state, campaign, time: Date.now() }), [state, campaign, tick.count]);
  const situation = situationAt(moment);

  const act = (action: ActionInput): Promise<boolean> =>
    table.tap({
      action,
      edition: campaign.edition,
      final: isFinal(action),
      rule: (pawn, dice, time) => play({ pawn, campaign, time }, action, dice),
      alongside: (page) => opponentsPage(state, page),
    });

  useDayTurning(moment, act);
  tick.pace(situation.lost.matches('lost'));
  return (
    <PlayingContext.Provider value={{ table, pawn: situation.life.context.pawn, campaign, moment, situation, act }}>
      <Panes />
    </PlayingContext.Provider>
  );
}

export function PawnScreens({ opened }: { opened: Opened<{ name: string }> }): JSX.Element | null {
  const table = useTable(PAWN, opened);
  const id = isRefusal(table) ? '' : table.sheet.state.campaign;
  const campaign = useLive(() => loadCampaign(id), id);
  if (isRefusal(table)) return <Unreadable sheet={opened.sheet} reason={table.reason} />;
  if (isRefusal(campaign)) return <Unreadable sheet={opened.sheet} reason={campaign.reason} />;
  return campaign ? <InCampaign table={table} campaign={campaign} /> : null;
}
