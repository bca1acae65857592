import './faces.css';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Dialog } from './dialog';
import type { Asking } from './dice-pad';
import { DieShape } from './die';
import { NumberField } from './fields';
import { Form } from './form';

const LARGEST_PAD = 20;
/** More would wrap, and move the pad under the thumb. */
const MOST_SHOWN = 4;

function TypedFace({ sides, onFace }: { sides: number; onFace: (face: number) => void }): JSX.Element {
  const [face, setFace] = useState(Number.NaN);
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => box.current?.querySelector('input')?.focus(), []);
  return (
    <div ref={box}>
      <Form submit="Enter" onSubmit={() => onFace(face)}>
        <NumberField
          label={`What the d${sides} shows`}
          hint={sides === 100 ? 'Double zero is 100.' : undefined}
          value={face}
          onChange={setFace}
          min={1}
          max={sides}
        />
      </Form>
    </div>
  );
}

const SLIP = { milliseconds: 400, pixels: 20 };

/** The last face closes the pad, so a finger that bounces would land on whatever lay under it. */
function ignoreBounce(tap: MouseEvent): void {
  function swallow(next: MouseEvent): void {
    const isNear = Math.hypot(next.x - tap.x, next.y - tap.y) < SLIP.pixels;
    const isOnPad = next.target instanceof Element && next.target.closest('.pad');
    if (!next.isTrusted || next.detail === 0 || !isNear || isOnPad) return;
    next.preventDefault();
    next.stopPropagation();
  }
  addEventListener('click', swallow, { capture: true, signal: AbortSignal.timeout(SLIP.milliseconds) });
}

export function Faces({ die, sofar, start, reply }: Asking): JSX.Element {
  const isUnderWay = start < sofar.length;
  const shown = isUnderWay ? sofar.slice(start) : sofar;
  return (
    <Dialog title={`${die.label} (d${die.sides})`} holdsWork={sofar.length > 0} onClose={() => reply('cancel')}>
      <p aria-live="polite">{die.need ?? die.after}</p>
      <div class="row spread">
        <div class="row grow" aria-live="polite">
          <small>{sofar.length === 0 ? 'Enter the face that it shows.' : isUnderWay ? 'So far' : 'Before this'}</small>
          {shown.length > MOST_SHOWN && '…'}
          {shown.slice(-MOST_SHOWN).map((thrown, index) => (
            <DieShape key={index} {...thrown} />
          ))}
          {sofar.length > 0 && <span class="unseen">Now: {die.label}</span>}
        </div>
        <button type="button" class="quiet" disabled={sofar.length === 0} onClick={() => reply('back')}>
          Take back
        </button>
      </div>
      {die.sides > LARGEST_PAD ? (
        <TypedFace key={sofar.length} sides={die.sides} onFace={reply} />
      ) : (
        <div class="columns pad" style={die.sides <= 6 ? { '--column': '5.5rem' } : {}}>
          {Array.from({ length: die.sides }, (_, index) => (
            <button
              key={index}
              type="button"
              onClick={(tap) => {
                ignoreBounce(tap);
                reply(index + 1);
              }}
            >
              {index + 1}
            </button>
          ))}
        </div>
      )}
      <div class="row spread">
        <button type="button" class="quiet" onClick={() => reply('this-roll')}>
          App rolls {die.toCome ? `these ${die.toCome + 1}` : 'this'}
        </button>
        <button type="button" class="quiet" onClick={() => reply('app')}>
          App rolls the rest
        </button>
      </div>
    </Dialog>
  );
}
