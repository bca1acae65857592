import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { stepText } from '../../desk/step-text';
import { openSheetId } from '../../platform/preferences';
import { canFillBundle } from '../../rules/pawn/levelling';
import { isDead } from '../../rules/pawn/life';
import { isRefusal } from '../../rules/refusal';
import { type Effect, effectOf, type Note, takeNote } from '../../store/updates';
import { Lines } from '../kit/die';
import { goInstead } from '../kit/route';
import { Alert } from '../kit/trouble';
import { useAnswer, useJob } from '../share/job';

function Changes({ effect, isDone }: { effect: Effect; isDone: boolean }): JSX.Element {
  const { deeds, changes, campaign } = effect;
  const recorded = effect.skipped.filter(({ action }) => action.do === 'trade' && !action.undoes);
  const skipped = effect.skipped.filter((step) => !recorded.includes(step));
  const isBare = deeds.length > 0 && deeds.every(({ action }) => action.do === 'update') && skipped.length === 0;
  const catchesUp = deeds.some(({ action }) => action.do === 'catch-up');
  const shown = deeds.map(({ action, done }) => {
    if (action.do !== 'end-day') return done.lines;
    // Dice that the phone rolls for itself are shown only once they are saved.
    if (!isDone && done.dice.length > 0) return [{ text: `Day ${action.day} ends.` }];
    // The last line is a dawn that a newcomer skips.
    return catchesUp ? done.lines.slice(0, -1) : done.lines;
  });
  const mayBundle =
    !isDone &&
    canFillBundle(effect.sheet.state) &&
    !isDead(effect.sheet.state) &&
    deeds.some(({ action }) => action.do === 'end-day');
  return (
    <>
      {mayBundle && (
        <p class="bad">Your bundle is full. To bundle it first, go to your Sheet and open this again after.</p>
      )}
      <ol class="list" aria-label={isDone ? 'What changed' : 'What will change'}>
        {shown.map((lines, index) => (
          <li key={index}>
            <Lines lines={lines} />
          </li>
        ))}
      </ol>
      {isBare && <p>Your day has already ended, and the GM has nothing else for your sheet.</p>}
      {changes.length > 0 && (
        <div class="stack tight">
          <b>Changes to {campaign.name}:</b>
          <Lines lines={changes.map((text) => ({ text }))} />
        </div>
      )}
      <Lines lines={recorded.map((step) => ({ text: `Already on your sheet: ${stepText(step)}` }))} />
      {skipped.length > 0 && (
        <div class="stack tight">
          <b>Left out, as your sheet has moved on since your report:</b>
          <Lines lines={skipped.map((step) => ({ text: stepText(step) }))} />
          <small>The GM will see this in your next report.</small>
        </div>
      )}
    </>
  );
}

/** An update or a duel's result: what it would change, and then what it did. */
export function NotePreview({ note, onDone }: { note: Note; onDone: () => void }): JSX.Element | null {
  const job = useJob();
  const [taken, setTaken] = useState<Effect>();
  const foreseen = useAnswer(() => effectOf(note, Date.now()), note);
  const effect = taken ?? foreseen;
  if (!effect) return null;
  const what = 'updates' in note ? 'update' : 'duel’s result';

  const take = (): Promise<boolean> =>
    job.run('Applying', async () => {
      const result = await takeNote(note, Date.now());
      if (isRefusal(result)) return result;
      setTaken(result);
      return null;
    });

  function playOn(): void {
    onDone();
    openSheetId.value = note.pawn;
    goInstead('play');
  }

  const isDue = !taken && !isRefusal(effect) && (effect.deeds.length > 0 || effect.edition !== null);
  return (
    <>
      <section class="card stack tight" aria-label="Preview">
        <h2>
          The {what} for {note.name}
        </h2>
        {isRefusal(effect) ? <Alert>{effect.reason}</Alert> : <Changes effect={effect} isDone={Boolean(taken)} />}
        <p aria-live="polite" class="good">
          {taken ? 'Applied.' : !isDue && !isRefusal(effect) && `This ${what} is already on the sheet.`}
        </p>
      </section>
      {!isRefusal(effect) && (
        <div class="row form-foot">
          <button type="button" class="primary grow" onClick={isDue ? take : playOn}>
            {isDue ? `Apply the ${what}` : 'Play on'}
          </button>
        </div>
      )}
    </>
  );
}
