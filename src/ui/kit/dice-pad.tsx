import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { usesOwnDice } from '../../platform/preferences';
import { rollDie } from '../../platform/random';
import type { Dice, Die, Done, NeedsDie, Outcome } from '../../rules/dice';
import { facesOf } from '../../rules/dice';
import { type Refusal, refuse } from '../../rules/refusal';
import { lazy } from './lazy';

/** The app can roll the rest of `this-roll`, such as one figure's initiative, or all that is left (`app`). */
type Reply = number | 'back' | 'this-roll' | 'app' | 'cancel';

export interface Asking {
  die: NeedsDie;
  sofar: readonly Die[];
  /** Where among those the roll in hand begins. */
  start: number;
  reply: (reply: Reply) => void;
}

const asking = signal<Asking | null>(null);

export interface Thrown<State> {
  readonly done: Done<State>;
  readonly typed: boolean;
}

let wasLeftToApp = false;
let isRestOfRun = false;

/** The next throw belongs with the last, so "App rolls the rest" covers it too. */
export function carryOn(): void {
  isRestOfRun = true;
}

/** Runs a rule on the app's dice or, with "my own dice" on, asks for each face that it turns out to need. */
export async function throwDice<State>(
  rule: (dice: Dice) => Outcome<State>,
  sheet: string = '',
): Promise<Thrown<State> | Refusal> {
  let sofar: (Die & { toCome: number })[] = [];
  let byApp = !usesOwnDice(sheet) || (isRestOfRun && wasLeftToApp);
  isRestOfRun = false;
  let isAppsRoll = false;
  let typed = false;
  try {
    for (;;) {
      const outcome = rule({ faces: facesOf(sofar), ...(byApp && { more: (sides) => rollDie(sides) }) });
      if (outcome.kind === 'refused') return outcome;
      if (outcome.kind === 'done') return { done: outcome, typed };
      const { sides, toCome = 0 } = outcome;
      const answer: Reply = isAppsRoll
        ? 'this-roll'
        : await new Promise<Reply>((reply) => {
            asking.value = { die: outcome, sofar, start: sofar.findLastIndex((die) => die.toCome === 0) + 1, reply };
          });
      // Closing an empty pad is no error, so it has no sentence.
      if (answer === 'cancel')
        return refuse('cancelled', sofar[0] ? 'Called off. The faces that you entered were not used.' : '');
      isAppsRoll = answer === 'this-roll' && toCome > 0;
      if (answer === 'app') byApp = true;
      else if (answer === 'back') sofar = sofar.slice(0, -1);
      else sofar = [...sofar, { sides, toCome, face: answer === 'this-roll' ? rollDie(sides) : answer }];
      typed = sofar.length > 0 && (typed || typeof answer === 'number');
    }
  } finally {
    asking.value = null;
    wasLeftToApp = byApp;
  }
}

const Faces = lazy(async () => (await import('./faces')).Faces);

export const DicePad = (): JSX.Element | null => asking.value && <Faces {...asking.value} />;
