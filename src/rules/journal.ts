import * as v from 'valibot';
import { applyChanges, Change, changesBetween, reversed } from './changes';
import { Die, type Done, Line } from './dice';
import { type Refusal, refuse } from './refusal';
import { Id, Time, whole } from './shapes';

const EntryNumber = whole(1, 100_000_000);

/**
 * A line of the append-only journal. `changes` of all entries, applied in order, give the sheet.
 * A `mark` changes nothing and stops undo, as a report sent to the GM does.
 */
export const Entry = v.object({
  sheet: Id,
  n: EntryNumber,
  kind: v.picklist(['start', 'action', 'undo', 'redo', 'mark']),
  time: Time,
  /** The journal's heading for it: "Day 4", "Round 2". */
  chapter: v.string(),
  /** What was asked for, in the game's own terms. Only a replay reads it, and validates it first. */
  action: v.unknown(),
  /** The edition of the campaign in force. */
  edition: v.nullable(whole(1)),
  dice: v.array(Die),
  typed: v.boolean(),
  lines: v.array(Line),
  changes: v.array(Change),
  /** The entry that this one undoes or redoes. */
  target: v.nullable(EntryNumber),
  /** Undo and redo are stacks threaded through the journal: this is the entry beneath this one. */
  beneath: v.nullable(EntryNumber),
});
export type Entry = v.InferOutput<typeof Entry>;

/** What every sheet has, whatever the game. `state` is the game's own. */
export const AnySheet = v.object({
  id: Id,
  kind: Id,
  /** The number of entries, which is also the sheet's revision. */
  length: EntryNumber,
  savedAt: Time,
  undo: v.nullable(EntryNumber),
  redo: v.nullable(EntryNumber),
  state: v.looseObject({ name: v.string() }),
});
export type Sheet<State> = Omit<v.InferOutput<typeof AnySheet>, 'state'> & { readonly state: State };
export type AnySheet = Sheet<{ name: string }>;

/** One sort of sheet: a pawn, a Core character, a skirmish. */
export interface SheetKind<State> {
  readonly id: string;
  readonly shape: v.GenericSchema<unknown, State>;
  chapter(state: State): string;
}

/** A sheet with the entry that made it so. The two are saved together or not at all. */
export interface Page<State> {
  readonly sheet: Sheet<State>;
  readonly entry: Entry;
}

export interface Deed<State> {
  readonly action: unknown;
  readonly done: Done<State>;
  readonly time: number;
  readonly typed: boolean;
  readonly edition?: number;
  /** Nothing up to and including this can be undone. */
  readonly final?: boolean;
}

type Details = Pick<Entry, 'kind' | 'time'> & Partial<Entry>;
type Stacks = Pick<AnySheet, 'undo' | 'redo'>;

function turnPage<State>(
  kind: SheetKind<State>,
  old: Sheet<State>,
  state: State,
  stacks: Stacks,
  details: Details,
): Page<State> {
  const n = old.length + 1;
  const blank = {
    action: null,
    edition: null,
    dice: [],
    typed: false,
    lines: [],
    changes: [],
    target: null,
    beneath: null,
  };
  return {
    sheet: { ...old, ...stacks, state, length: n, savedAt: details.time },
    entry: { sheet: old.id, n, chapter: kind.chapter(old.state), ...blank, ...details },
  };
}

const NO_STACKS: Stacks = { undo: null, redo: null };

export function begin<State>(
  kind: SheetKind<State>,
  id: string,
  state: State,
  time: number,
  text: string,
): Page<State> {
  const empty = { id, kind: kind.id, length: 0, savedAt: time, state, ...NO_STACKS };
  const changes = changesBetween(null, state);
  return turnPage(kind, empty, state, NO_STACKS, { kind: 'start', time, lines: [{ text }], changes });
}

export function record<State>(kind: SheetKind<State>, sheet: Sheet<State>, deed: Deed<State>): Page<State> {
  const { state, dice, lines } = deed.done;
  return turnPage(kind, sheet, state, deed.final ? NO_STACKS : { undo: sheet.length + 1, redo: null }, {
    kind: 'action',
    time: deed.time,
    action: deed.action,
    edition: deed.edition ?? null,
    dice,
    typed: deed.typed && dice.length > 0,
    lines,
    changes: changesBetween(sheet.state, state),
    beneath: sheet.undo,
  });
}

export function mark<State>(
  kind: SheetKind<State>,
  sheet: Sheet<State>,
  time: number,
  text: string,
  action: unknown = null,
): Page<State> {
  return turnPage(kind, sheet, sheet.state, NO_STACKS, { kind: 'mark', time, action, lines: [{ text }] });
}

/**
 * Takes back `top`, the entry on top of the undo stack (for an undo) or of the redo stack (for a redo).
 * A redo is the undo of an undo, so it restores the same dice without rolling.
 */
export function takeBack<State>(
  kind: SheetKind<State>,
  sheet: Sheet<State>,
  top: Entry,
  time: number,
): Page<State> | Refusal {
  const changes = reversed(top.changes);
  const state = v.safeParse(kind.shape, applyChanges(sheet.state, changes));
  if (!state.success) return refuse('bad-journal', 'The journal does not match the sheet there. Correct it by hand.');
  const n = sheet.length + 1;
  const shared = { time, changes, lines: top.lines, target: top.target ?? top.n };
  return top.kind === 'undo'
    ? turnPage(
        kind,
        sheet,
        state.output,
        { undo: n, redo: top.beneath },
        { ...shared, kind: 'redo', beneath: sheet.undo },
      )
    : turnPage(
        kind,
        sheet,
        state.output,
        { undo: top.beneath, redo: n },
        { ...shared, kind: 'undo', beneath: sheet.redo },
      );
}

/** The numbers of the entries that stand undone, given a run of entries that reaches the newest. */
export function undoneIn(entries: readonly Entry[]): Set<number> {
  const undone = new Set<number>();
  for (const { kind, target } of entries) {
    if (target === null) continue;
    if (kind === 'undo') undone.add(target);
    else undone.delete(target);
  }
  return undone;
}
