import type { JSX } from 'preact';
import { isLate } from '../../desk/attendance';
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

  async function reopen(): Promise<void> {
    if (await attempt(() => editDesk(campaign, (old) => ({ ...old, draft: { ...old.draft, day } }), Date.now())))
      go('desk', campaign.id, 'close');
  }

  return (
    <section class="card stack tight" aria-label="Late reports">
      <p>
        <b>
          {namesText(late)} reported after you closed day {day}.
        </b>{' '}
        Close it again to rule on what came late and bring them to day {day + 1}.
      </p>
      <button type="button" onClick={reopen}>
        Answer the late {late.length > 1 ? 'reports' : 'report'}
      </button>
    </section>
  );
}
