import type { JSX } from 'preact';
import { isLate, isNewcomer } from '../../desk/attendance';
import { lastClosed } from '../../desk/desk';
import { editDesk, type Office } from '../../store/desks';
import { go } from '../kit/route';
import { attempt } from '../kit/trouble';
import { namesText } from './words';

/** Leads to the closing that answers them. */
export function LateReports({ office: { campaign, desk, party } }: { office: Office }): JSX.Element | null {
  const late = party.filter((seat) => isLate(seat, desk));
  const day = lastClosed(desk);
  if (late.length === 0) return null;
  const newcomers = late.filter((seat) => isNewcomer(seat, desk));
  const tardy = late.filter((seat) => !newcomers.includes(seat));
  const areNew = tardy.length === 0;

  async function reopen(): Promise<void> {
    if (await attempt(() => editDesk(campaign, (old) => ({ ...old, draft: { ...old.draft, day } }), Date.now())))
      go('desk', campaign.id, 'close');
  }

  return (
    <section class="card stack tight" aria-label={areNew ? 'Newcomers' : 'Late reports'}>
      <p>
        {newcomers.length > 0 && <b>{namesText(newcomers)} joined the party. </b>}
        {tardy.length > 0 && (
          <b>
            {namesText(tardy)} reported after you closed day {day}.{' '}
          </b>
        )}
        {areNew ? `Close day ${day} again to` : 'Close it again to rule on what came late and'} bring them to day{' '}
        {day + 1}.
      </p>
      <button type="button" onClick={reopen}>
        {areNew ? `Bring them to day ${day + 1}` : `Answer the late ${tardy.length > 1 ? 'reports' : 'report'}`}
      </button>
    </section>
  );
}
