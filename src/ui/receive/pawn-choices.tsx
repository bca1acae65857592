import type { JSX } from 'preact';
import { replaces, type Standing } from '../../formats/standing';
import type { Pawn } from '../../rules/pawn/pawn';
import { isRefusal } from '../../rules/refusal';
import { named } from '../../rules/words';
import { loadCampaign } from '../../store/campaigns';
import { originOf } from '../../store/editions';
import type { Incoming } from '../../store/importing';
import { listReceived, type Received } from '../../store/received';
import { receivedStanding } from '../../store/reports';
import { href } from '../kit/route';
import { Alert } from '../kit/trouble';
import { useLive } from '../kit/use-live';
import { Choice, type Offered } from './choice';
import { waitingLinks } from './waiting';

interface Props extends Offered {
  pawn: Pawn;
  /** Files it as another player's, `withTheRest` of the message's reports. */
  file(standing: Standing, withTheRest?: boolean): Promise<void>;
  onDone(): void;
}

async function deskOf(incoming: Incoming, id: string): Promise<{ theirs: Standing; isGm: boolean; party: Received[] }> {
  const stored = await loadCampaign(id);
  return {
    theirs: await receivedStanding(incoming),
    isGm: !isRefusal(stored) && stored.run === 'gm' && !(await originOf(id))?.players,
    party: (await listReceived()).filter(({ sheet }) => sheet.state.campaign === id),
  };
}

/** A pawn is taken in either to be played, or as another player's report. */
export function PawnChoices({ incoming, pawn, own, barred, take, file, onDone }: Props): JSX.Element | null {
  const desk = useLive(() => deskOf(incoming, pawn.campaign));
  if (!desk) return null;
  const { theirs, isGm, party } = desk;
  const { id } = incoming.sheet;
  const isReport = own === 'new' && (theirs !== 'new' || isGm || barred !== null);
  const held = party.find((one) => one.id === id)?.sheet.state ?? pawn;
  const isOldPhone = theirs === 'diverged' && (held.day > pawn.day || held.updates > pawn.updates);
  const namesake = isGm && theirs === 'new' && named(party, pawn.name);
  const others = isGm && isReport && !namesake && !replaces(theirs) ? waitingLinks.value.length : 0;
  const asOwn = (
    <Choice
      standing={own}
      barred={barred}
      label="Import and play"
      hint="For a sheet of your own, or one that you are taking over."
      isLikely={!isReport}
      onTake={() => take(id)}
    />
  );
  const asTheirs = (own === 'new' || theirs !== 'new') && (
    <Choice
      standing={theirs}
      label={theirs !== 'new' ? 'Add this report' : isGm ? 'Add to the party' : 'Keep as another player’s'}
      hint={
        isGm ? 'It goes to your desk, and its dice are checked.' : 'Read-only: for the GM’s desk, or to duel against.'
      }
      isLikely={isReport && !namesake && others === 0}
      onTake={() => file(theirs)}
    />
  );
  if (isReport && (theirs === 'same' || theirs === 'older' || isOldPhone))
    return (
      <>
        {theirs === 'same' && asTheirs}
        {theirs === 'older' && <p>The desk already has all of this report.</p>}
        {isOldPhone && (
          <Alert>
            This is from day {pawn.day}, and the desk already has{' '}
            {held.day > pawn.day ? `day ${held.day}` : 'a copy with a later update'}. It was probably played on an old
            phone. Ask for a report from the new one.
          </Alert>
        )}
        <a class="button primary" href={href('desk', pawn.campaign)} onClick={onDone}>
          To the party
        </a>
        {theirs !== 'same' && (
          <details>
            <summary>Going back to this copy?</summary>
            {asTheirs}
          </details>
        )}
        <details>
          <summary>Taking this pawn over?</summary>
          {asOwn}
        </details>
      </>
    );
  return (
    <>
      {namesake && (
        <p class="alert">
          The party already has a pawn called {namesake.name}, and this is another. If its player has started again on a
          new phone, send them their file instead, from the foot of{' '}
          <a href={href('desk', pawn.campaign, 'pawn', namesake.id)} onClick={onDone}>
            {namesake.name}’s Audit
          </a>
          .
        </p>
      )}
      {others > 0 && (
        <button type="button" class="primary" onClick={() => file(theirs, true)}>
          Add all {others + 1} reports
        </button>
      )}
      {isReport ? asTheirs : asOwn}
      {isReport ? asOwn : asTheirs}
    </>
  );
}
