import type { JSX } from 'preact';
import { leftOut, placesCorrected } from '../../desk/amending';
import { type Desk, issuedTo } from '../../desk/desk';
import { stepText } from '../../desk/step-text';
import { isRuling } from '../../desk/update';
import { editDesk, type Office, type Seat, sendNow } from '../../store/desks';
import { Opener } from '../kit/opener';
import { goInstead } from '../kit/route';
import { attempt } from '../kit/trouble';
import { CorrectionDialog } from './correction-dialog';

/** All that the GM has ruled for one pawn, newest first, each with the way to put it right. */
export function PastRulings({ office, seat }: { office: Office; seat: Seat }): JSX.Element | null {
  const { campaign, desk } = office;
  const { id, pawn } = seat;
  const said = issuedTo(desk, id)
    .toReversed()
    .flatMap((update) => update.steps.map((step, place) => ({ update, step, place })))
    .filter(({ step }) => isRuling(step) && !['settle-pool', 'correct'].includes(step.action.do));
  if (said.length === 0) return null;
  const edit = (change: (old: Desk) => Desk): Promise<boolean> => attempt(() => editDesk(campaign, change, Date.now()));

  return (
    <details>
      <summary>Read or change your rulings for {pawn.name}</summary>
      <ul class="list">
        {said.map(({ update, step, place }) => {
          const text = stepText(step);
          const takeOut = async (): Promise<void> => {
            const isDone = await edit((old) => leftOut(old, pawn.name, update, place));
            if (isDone && step.settles) goInstead('desk', campaign.id, 'close');
          };
          return (
            <li key={`${update.number} ${place}`} class="row">
              <p class="grow">
                <b>Day {update.day}.</b> {text} {update.corrected?.includes(place) && <b>Since corrected.</b>}
              </p>
              {placesCorrected(update, desk.draft.rulings, desk).includes(place) ? (
                <button type="button" class="primary" onClick={() => attempt(() => sendNow(office, Date.now()))}>
                  Correction saved. Make its update
                </button>
              ) : update.hasGone || update.number <= pawn.updates ? (
                <Opener class="quiet" label="Correct it" name={`Correct it: ${text}`}>
                  {(close) => (
                    <CorrectionDialog
                      office={office}
                      seat={seat}
                      update={update}
                      place={place}
                      onSave={(word) =>
                        edit((old) => ({ ...old, draft: { ...old.draft, rulings: [...old.draft.rulings, word] } }))
                      }
                      onClose={close}
                    />
                  )}
                </Opener>
              ) : (
                <button type="button" class="quiet" aria-label={`Take out: ${text}`} onClick={takeOut}>
                  Take out
                </button>
              )}
            </li>
          );
        })}
      </ul>
    </details>
  );
}
