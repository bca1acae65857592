// The pawn's machines together. `play` is the one way that a pawn changes, for taps, tests and the GM's replay alike.
import * as v from 'valibot';
import type { AnyStateMachine, SnapshotFrom } from 'xstate';
import { type Dice, type Hand, NO_DICE, type Outcome, withDice } from '../src/rules/dice';
import { Action, type ActionInput, type Verb } from '../src/rules/pawn/action';
import type { Campaign } from '../src/rules/pawn/campaign';
import { atTime, dayIsOver } from '../src/rules/pawn/clock';
import { Pawn } from '../src/rules/pawn/pawn';
import { isRefusal, type Refusal, refuse } from '../src/rules/refusal';
import { describeIssue } from '../src/rules/shapes';
import { capital } from '../src/rules/words';
import { combat } from './combat';
import { d20Budget } from './d20-budget';
import { exploration } from './exploration';
import { life } from './life';
import { lost } from './lost';
import type { Context, Meta } from './parts';
import { stateAfter, stateFrom } from './pure';

/** In the order in which they take their parts in day's end. */
export const PAWN_MACHINES = { life, combat, lost, exploration, d20Budget };

export type Situation = { readonly [Name in keyof typeof PAWN_MACHINES]: SnapshotFrom<(typeof PAWN_MACHINES)[Name]> };

/** A pawn in its campaign at a time on the phone's clock. */
export interface Moment {
  readonly pawn: Pawn;
  readonly campaign: Campaign;
  readonly time: number;
}

const IDLE_HAND: Hand = { roll: (sides) => ({ sides, face: 1 }), say: () => undefined };

// The screen asks many questions of one moment.
const situations = new WeakMap<Moment, Situation>();

/** No snapshot is ever saved: each machine finds its state from the sheet, by its own guards. */
export function situationAt(moment: Moment): Situation {
  const { pawn, campaign, time } = moment;
  const known = situations.get(moment);
  if (known) return known;
  const input: Context = {
    pawn: atTime(pawn, campaign.settings, time),
    scene: { campaign, time, hand: IDLE_HAND },
    refusal: null,
  };
  const situation = {
    life: stateFrom(life, input),
    combat: stateFrom(combat, input),
    lost: stateFrom(lost, input),
    exploration: stateFrom(exploration, input),
    d20Budget: stateFrom(d20Budget, input),
  };
  situations.set(moment, situation);
  return situation;
}

/** Why the situation rules a kind of action out, whatever its details. */
export function barred(moment: Moment, verb: Verb): Refusal | null {
  const { life, combat, lost, d20Budget, exploration } = situationAt(moment);
  // Waiting on an unexplored square says more than "no table here", so the budget is heard first.
  const metas = [life, combat, lost, d20Budget, exploration].flatMap((snapshot): (Meta | undefined)[] =>
    Object.values(snapshot.getMeta()),
  );
  return metas.map((meta) => meta?.bars(verb, life.context.pawn, moment.campaign)).find(isRefusal) ?? null;
}

function run(moment: Moment, action: Action, hand: Hand): Pawn | Refusal {
  const situation = situationAt(moment);
  const tap = { type: action.do, action };
  const takers = Object.values(situation).filter((snapshot) => snapshot.can(tap));
  if (takers.length === 0) return refuse('not-now', 'That cannot be done right now.');

  let context: Context = { ...situation.life.context, scene: { ...situation.life.context.scene, hand } };
  for (const snapshot of takers) {
    const machine: AnyStateMachine = snapshot.machine;
    ({ context } = stateAfter(machine, machine.resolveState({ value: snapshot.value, context }), tap));
    if (context.refusal) return context.refusal;
  }
  return context.pawn;
}

export function play(moment: Moment, input: ActionInput, dice: Dice): Outcome<Pawn> {
  const parsed = v.safeParse(Action, input);
  if (!parsed.success) return refuse('bad-input', `${capital(describeIssue(parsed.issues))}.`);
  const action = parsed.output;
  if (action.do !== 'end-day' && dayIsOver(moment.pawn, moment.campaign.settings, moment.time)) {
    return refuse('day-is-over', `Day ${moment.pawn.day} has ended by the clock. Begin the new day first.`);
  }
  const outcome = barred(moment, action.do) ?? withDice(dice, (hand) => run(moment, action, hand));
  // Numbers that each fit a sheet can add up to one that does not, and such a sheet would never load again.
  const sheet = outcome.kind === 'done' ? v.safeParse(Pawn, outcome.state) : null;
  return sheet?.issues ? refuse('too-large', `The sheet cannot hold that: ${describeIssue(sheet.issues)}.`) : outcome;
}

/** The screen's question: would this be refused? It is the real thing, stopped before the first die. */
export function whyNot(moment: Moment, action: ActionInput): Refusal | null {
  const outcome = play(moment, action, NO_DICE);
  return isRefusal(outcome) ? outcome : null;
}
