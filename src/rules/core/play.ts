import * as v from 'valibot';
import { type Dice, type Hand, type Outcome, withDice } from '../dice';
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

export const allDifferent = (values: readonly string[]): boolean => new Set(values).size === values.length;
