import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ownDice } from '../../platform/preferences';
import { rollDie } from '../../platform/random';
import type { Dice, Die, Done, NeedsDie, Outcome } from '../../rules/dice';
import { facesOf } from '../../rules/dice';
import { type Refusal, refuse } from '../../rules/refusal';
import { Dialog } from './dialog';
import { DieShape } from './die';
import { NumberField } from './fields';
import { Form } from './form';

type Reply = number | 'back' | 'app' | 'cancel';

const asking = signal<{ die: NeedsDie; sofar: readonly Die[]; reply: (reply: Reply) => void } | null>(null);

/** Closing the pad is no error, so it has no sentence. */
const CANCELLED = refuse('cancelled', '');

export interface Thrown<State> {
  readonly done: Done<State>;
  readonly typed: boolean;
}

/** Runs a rule on the app's dice or, with "my own dice" on, asks for each face that it turns out to need. */
export async function throwDice<State>(rule: (dice: Dice) => Outcome<State>): Promise<Thrown<State> | Refusal> {
  let sofar: Die[] = [];
  let byApp = !ownDice.value;
  try {
    for (;;) {
      const outcome = rule({ faces: facesOf(sofar), ...(byApp && { more: (sides) => rollDie(sides) }) });
      if (outcome.kind === 'refused') return outcome;
      if (outcome.kind === 'done') return { done: outcome, typed: sofar.length > 0 };
      const answer = await new Promise<Reply>((reply) => {
        asking.value = { die: outcome, sofar, reply };
      });
      if (answer === 'cancel') return CANCELLED;
      if (answer === 'app') byApp = true;
      else sofar = answer === 'back' ? sofar.slice(0, -1) : [...sofar, { sides: outcome.sides, face: answer }];
    }
  } finally {
    asking.value = null;
  }
}

const LARGEST_PAD = 20;

function TypedFace({ sides, onFace }: { sides: number; onFace: (face: number) => void }): JSX.Element {
  const [face, setFace] = useState(Number.NaN);
  return (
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
  );
}

export function DicePad(): JSX.Element | null {
  if (!asking.value) return null;
  const { die, sofar, reply } = asking.value;
  return (
    <Dialog title={`${die.label} (d${die.sides})`} onClose={() => reply('cancel')}>
      <div class="row spread">
        <div class="row" aria-live="polite">
          {sofar.map((thrown, index) => (
            <DieShape key={index} {...thrown} />
          ))}
          <small>{sofar.length === 0 ? 'Throw it, then enter the face.' : `Next: ${die.label}`}</small>
        </div>
        <button type="button" class="quiet" onClick={() => reply(sofar.length === 0 ? 'app' : 'back')}>
          {sofar.length === 0 ? 'Roll for me' : 'Take back'}
        </button>
      </div>
      {die.sides > LARGEST_PAD ? (
        <TypedFace key={sofar.length} sides={die.sides} onFace={reply} />
      ) : (
        <div class="columns pad" style={die.sides <= 6 ? { '--column': '5.5rem' } : {}}>
          {Array.from({ length: die.sides }, (_, index) => (
            <button key={index} type="button" onClick={() => reply(index + 1)}>
              {index + 1}
            </button>
          ))}
        </div>
      )}
    </Dialog>
  );
}
