import type { Doing, FullAction, Verb } from '../src/rules/core/actions';
import type { Rule } from '../src/rules/core/play';
import { pay } from '../src/rules/core/prices';
import type { Skirmish } from '../src/rules/core/skirmish';
import type { Hand } from '../src/rules/dice';
import { isRefusal, type Refusal } from '../src/rules/refusal';

export interface Context {
  readonly fight: Skirmish;
  readonly refusal: Refusal | null;
}

export interface Tap {
  readonly type: Verb;
  readonly action: FullAction;
  readonly hand: Hand;
}

export interface Moment {
  readonly context: Context;
  readonly event: Tap;
}

export const isDoing = <Name extends Verb>(action: FullAction, ...names: Name[]): action is Doing<Name> =>
  names.some((name) => name === action.do);

/** Turns a rule into the body of a machine action that answers to these taps. */
export const by =
  <Name extends Verb>(rule: Rule<Skirmish, Doing<Name>>, ...names: Name[]) =>
  ({ context: { fight }, event: { action, hand } }: Moment): Context => {
    if (!isDoing(action, ...names)) throw new Error(`The rule for ${names.join(', ')} was given ${action.do}.`);
    const result = rule(fight, action, hand);
    return isRefusal(result) ? { fight, refusal: result } : { fight: result, refusal: null };
  };

/** The same rule, with its AP taken. */
export const paid =
  <Action extends FullAction>(rule: Rule<Skirmish, Action>): Rule<Skirmish, Action> =>
  (fight, action, hand) => {
    const result = rule(fight, action, hand);
    return isRefusal(result) ? result : pay(fight, result, action, hand);
  };
