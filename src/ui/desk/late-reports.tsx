import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { hasMissedUpdate, isLate } from '../../desk/attendance';
import { letBe, sendAgain } from '../../desk/closing';
import { type Desk, issuedTo, lastClosed, withoutSent } from '../../desk/desk';
import { type Lateness, latenessOf, reopened } from '../../desk/lateness';
import { closeTheDay, editDesk, type Office, stampOf, unsettledHarvests } from '../../store/desks';
import { go } from '../kit/route';
import { attempt } from '../kit/trouble';
import { useAnswer } from '../share/job';
import { namesText } from './words';

const NOBODY: Lateness = { newcomers: [], tardy: [], behind: [] };

export function useLateness(office: Office): Lateness {
  const { campaign, desk, party } = office;
  const late = party.filter((seat) => isLate(seat, desk));
  const harvests = useAnswer(() => unsettledHarvests({ ...office, party: late }), stampOf(office));
  return useMemo(
    () => (harvests && late.length > 0 ? latenessOf(late, harvests, desk, campaign) : NOBODY),
    [office, harvests],
  );
}

/** Leads to the closing that answers them, or to the update that they lack. */
export function LateReports({ office }: { office: Office }): JSX.Element {
  const { campaign, desk } = office;
  const { newcomers, tardy, behind, welcome } = useLateness(office);
  const day = lastClosed(desk);
  const missed = office.party.filter((seat) => hasMissedUpdate(seat, desk) && !isLate(seat, desk));
  const unread = tardy.filter((seat) => hasMissedUpdate(seat, desk));
  const isUnsent = behind.every(({ id }) => !issuedTo(desk, id).at(-1)?.hasGone);
  const areNew = tardy.length === 0;

  async function leadTo(view: string, edit: (desk: Desk) => Desk): Promise<void> {
    if (await attempt(() => editDesk(campaign, edit, Date.now()))) go('desk', campaign.id, view);
  }

  async function answer(): Promise<void> {
    if (!welcome) await leadTo('close', reopened);
    else if (await attempt(() => closeTheDay(office, welcome, Date.now()))) go('desk', campaign.id, 'send');
  }

  return (
    <>
      {newcomers.length + tardy.length > 0 && (
        <section class="card stack tight" aria-label={areNew ? 'Newcomers' : 'Late reports'}>
          <p>
            {newcomers.length > 0 && <b>{namesText(newcomers)} joined the party. </b>}
            {tardy.length > 0 && (
              <b>
                {namesText(tardy)} reported late, and you have closed up to day {day}.{' '}
              </b>
            )}
            {areNew
              ? welcome
                ? 'An update will bring them up to date.'
                : `Close day ${day} again to bring them to day ${day + 1} now. Left to your next closing, they begin a day later. Nobody’s day ends twice.`
              : 'Close that day again to rule on what came late, or leave that to your next closing. Nobody’s day ends twice.'}
            {unread.length > 0 &&
              ` ${namesText(unread)} had not opened your last update by then, so the new one will bring it too.`}
          </p>
          <button type="button" onClick={answer}>
            {welcome
              ? `Bring them to day ${day + 1}`
              : areNew
                ? `Open day ${day}’s checklist`
                : `Answer the late ${tardy.length > 1 ? 'reports' : 'report'}`}
          </button>
        </section>
      )}
      {behind.length > 0 && (
        <section class="card stack tight" aria-label="Reports from before an update">
          <p>
            <b>The last report from {namesText(behind)} is from before your update.</b> It asks nothing new.
            {isUnsent ? ' That update is still to be sent.' : ' If the update never reached them, send it again.'}
          </p>
          <div class="row">
            <button type="button" onClick={() => leadTo('send', (old) => sendAgain(behind, old))}>
              Send it{!isUnsent && ' again'}
            </button>
            <button
              type="button"
              class="quiet"
              onClick={() => attempt(() => editDesk(campaign, (old) => letBe(behind, old), Date.now()))}
            >
              They have it
            </button>
          </div>
        </section>
      )}
      {missed.length > 0 && (
        <section class="card stack tight" aria-label="Updates not applied">
          <p>
            <b>
              {namesText(missed)} {missed.length > 1 ? 'have' : 'has'} not applied your last update.
            </b>{' '}
            They are playing on without it.
          </p>
          <button
            type="button"
            onClick={() =>
              leadTo('send', (old) =>
                withoutSent(
                  old,
                  missed.map(({ id }) => id),
                ),
              )
            }
          >
            Send it again
          </button>
        </section>
      )}
    </>
  );
}
