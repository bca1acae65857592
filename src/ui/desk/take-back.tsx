import type { JSX } from 'preact';
import { takenBack } from '../../desk/taking-back';
import { editDesk, type Office } from '../../store/desks';
import { goInstead } from '../kit/route';
import { attempt } from '../kit/trouble';

export function TakeBack({ office: { campaign, desk } }: { office: Office }): JSX.Element | null {
  if (!desk.wayBack) return null;
  async function takeBack(): Promise<void> {
    if (await attempt(() => editDesk(campaign, takenBack, Date.now()))) goInstead('desk', campaign.id, 'close');
  }
  return (
    <div class="row">
      <small class="grow">A wrong ruling in the newest updates? You can go back until you send one.</small>
      <button type="button" onClick={takeBack}>
        Go back and change
      </button>
    </div>
  );
}
