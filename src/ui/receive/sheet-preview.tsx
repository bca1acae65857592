import type { JSX } from 'preact';
import { asPawn } from '../../desk/report';
import type { Progress } from '../../formats/slices';
import type { Standing } from '../../formats/standing';
import { openSheetId, ownDiceBySheet } from '../../platform/preferences';
import type { Campaign } from '../../rules/pawn/campaign';
import { isRefusal, type Refusal } from '../../rules/refusal';
import { loadCampaign } from '../../store/campaigns';
import { type Incoming, importSheet, ownStanding, whyNotOwn } from '../../store/importing';
import { fileReport } from '../../store/reports';
import { goInstead } from '../kit/route';
import { useLive } from '../kit/use-live';
import { useJob } from '../share/job';

import type { Offered } from './choice';
import { CoreChoices } from './core-choices';
import { PawnChoices } from './pawn-choices';
import { fileRoutineReports } from './routine';
import { SheetContents } from './sheet-contents';
import { waitingLinks } from './waiting';

async function bearingsOf(
  incoming: Incoming,
): Promise<Pick<Offered, 'own' | 'barred'> & { campaign: Campaign | null }> {
  const own = await ownStanding(incoming);
  const stored = await loadCampaign(incoming.campaign?.id ?? '');
  return {
    own,
    barred: await whyNotOwn(incoming, own),
    campaign: isRefusal(stored) ? (incoming.edition?.campaign ?? null) : stored,
  };
}

export function SheetPreview({ incoming, onDone }: { incoming: Incoming; onDone: () => void }): JSX.Element | null {
  const job = useJob();
  const bearings = useLive(() => bearingsOf(incoming));
  if (!bearings) return null;
  const { own, barred, campaign } = bearings;
  const { id } = incoming.sheet;
  const pawn = asPawn(incoming.sheet.state);

  async function take(thenOpen: string, after?: () => Promise<Refusal | null>): Promise<void> {
    const work = async (progress: Progress): Promise<Refusal | null> =>
      (await importSheet(incoming, own, Date.now(), progress)) ?? (await after?.()) ?? null;
    if (!(await job.run('Importing', work))) return;
    // On a new phone, the first tap must not roll for a player who throws real dice.
    if (incoming.journal.findLast(({ dice }) => dice.length > 0)?.typed)
      ownDiceBySheet.value = { [id]: true, ...ownDiceBySheet.value };
    onDone();
    openSheetId.value = thenOpen;
    goInstead('play');
  }

  async function file(standing: Standing, withTheRest = false): Promise<void> {
    const desk = incoming.campaign?.id ?? '';
    const work = async (progress: Progress): Promise<Refusal | null> =>
      (await fileReport(incoming, standing, Date.now(), progress)) ?? (withTheRest ? fileRoutineReports(desk) : null);
    if (!(await job.run('Importing', work))) return;
    onDone();
    if (withTheRest && waitingLinks.value.length === 0) goInstead('desk', desk);
    else goInstead('desk', desk, 'pawn', id);
  }

  const offered = { incoming, own, barred, take };
  const choices = pawn ? (
    <PawnChoices {...offered} pawn={pawn} file={file} onDone={onDone} />
  ) : (
    <CoreChoices {...offered} />
  );
  return (
    <>
      <SheetContents incoming={incoming} campaign={campaign} />
      {job.bar ?? choices}
    </>
  );
}
