import { asPawn } from '../../desk/report';
import { isRefusal, type Refusal } from '../../rules/refusal';
import { named } from '../../rules/words';
import { ownStanding } from '../../store/importing';
import { listReceived } from '../../store/received';
import { fileReport, receivedStanding } from '../../store/reports';
import { open } from './open';
import { waitingLinks } from './waiting';

/** Whether it was a report for this desk that called for no choice, and is now filed. */
async function fileIfRoutine(link: string, campaign: string): Promise<boolean | Refusal> {
  const arrival = await open(link);
  if (isRefusal(arrival) || arrival.is !== 'sheet') return false;
  const { incoming } = arrival;
  const pawn = asPawn(incoming.sheet.state);
  if (pawn?.campaign !== campaign || (await ownStanding(incoming)) !== 'new') return false;
  const standing = await receivedStanding(incoming);
  const party = (await listReceived()).filter(({ sheet }) => sheet.state.campaign === campaign);
  const isRoutine = standing === 'new' ? !named(party, pawn.name) : ['newer', 'fuller', 'same'].includes(standing);
  return isRoutine && ((await fileReport(incoming, standing, Date.now())) ?? true);
}

/** Files the routine reports among the waiting links. The others go on waiting, each for its preview. */
export async function fileRoutineReports(campaign: string): Promise<Refusal | null> {
  for (const link of waitingLinks.value) {
    const filed = await fileIfRoutine(link, campaign);
    if (isRefusal(filed)) return filed;
    if (filed) waitingLinks.value = waitingLinks.value.filter((other) => other !== link);
  }
  return null;
}
