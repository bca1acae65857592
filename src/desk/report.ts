import * as v from 'valibot';
import { applyChanges, reversed } from '../rules/changes';
import type { Entry } from '../rules/journal';
import { Action } from '../rules/pawn/action';
import { Pawn } from '../rules/pawn/pawn';

/** An unbroken run of a pawn's journal, with the sheet that its player says it led to. */
export interface Report {
  /** The sheet at the end of the report before, when this one follows straight on from it. */
  readonly before: Pawn | null;
  readonly entries: readonly Entry[];
  readonly after: Pawn;
}

export function asPawn(state: unknown): Pawn | null {
  const pawn = v.safeParse(Pawn, state);
  return pawn.success ? pawn.output : null;
}

export function actionOf({ action }: Entry): Action | null {
  const read = v.safeParse(Action, action);
  return read.success ? read.output : null;
}

/** The sheet before the first of `entries`, found by running their changes backwards. */
export function* rewound({ entries, after }: Report): Generator<number, Pawn | null> {
  let state: unknown = after;
  for (const entry of entries.toReversed()) {
    state = applyChanges(state, reversed(entry.changes));
    yield 0;
  }
  return asPawn(state);
}
