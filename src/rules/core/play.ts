import * as v from 'valibot';
import { type Dice, type Hand, type Line, NO_DICE, type Outcome, withDice } from '../dice';
import { type Refusal, refuse } from '../refusal';
import { describeIssue } from '../shapes';
import { capital } from '../words';

export type Rule<State, Action> = (state: State, action: Action, hand: Hand) => State | Refusal;

/** Makes the entry point of a kind of sheet. Actions are filled in from forms, so they are validated first. */
export const playBy =
  <State, Input, Action>(shape: v.GenericSchema<Input, Action>, rule: Rule<State, Action>) =>
  (state: State, action: Input, dice: Dice): Outcome<State> => {
    const read = v.safeParse(shape, action);
    if (!read.success) return refuse('bad-action', `${capital(describeIssue(read.issues))}.`);
    return withDice(dice, (hand) => rule(state, read.output, hand));
  };

export type Play<State, Action> = (state: State, action: Action, dice: Dice) => Outcome<State>;

/** Several actions as one tap, all or none, such as turning to attack. Only the last may roll. */
export function playAll<State, Action>(
  play: Play<State, Action>,
  start: State,
  actions: readonly Action[],
  dice: Dice,
): Outcome<State> {
  let done: Outcome<State> = { kind: 'done', state: start, dice: [], lines: [] };
  const lines: Line[] = [];
  for (const [index, action] of actions.entries()) {
    done = play(done.state, action, index === actions.length - 1 ? dice : NO_DICE);
    if (done.kind !== 'done') return done;
    lines.push(...done.lines);
  }
  return { ...done, lines };
}

export const allDifferent = (values: readonly string[]): boolean => new Set(values).size === values.length;
