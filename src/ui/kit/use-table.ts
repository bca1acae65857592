import { useMemo, useRef } from 'preact/hooks';
import type { Dice, Outcome } from '../../rules/dice';
import { record, type SheetKind } from '../../rules/journal';
import { isRefusal, type Refusal } from '../../rules/refusal';
import { type Alongside, asKind, type Opened, savePage, undoOrRedo } from '../../store/sheets';
import { throwDice } from './dice-pad';
import { attempt } from './trouble';

export interface Tap<State> {
  /** Kept in the journal, for a replay. */
  readonly action: unknown;
  rule(state: State, dice: Dice, time: number): Outcome<State>;
  readonly edition?: number;
  readonly final?: boolean;
  readonly alongside?: Alongside<State>;
}

/** An open sheet and the ways to change it. Each answers whether it was saved; if not, the screen says why. */
export interface Table<State> extends Opened<State> {
  tap(tap: Tap<State>): Promise<boolean>;
  takeBack(which: 'undo' | 'redo', alongside?: Alongside<State>): Promise<boolean>;
}

export function useTable<State>(kind: SheetKind<State>, opened: Opened<{ name: string }>): Table<State> | Refusal {
  const read = useMemo(() => asKind(kind, opened.sheet), [kind, opened]);
  const busy = useRef(false);
  if (isRefusal(read)) return read;
  const sheet = read;

  /** A tap that lands while another is being saved was aimed at a screen that is about to change. */
  async function once(job: () => Promise<unknown>): Promise<boolean> {
    if (busy.current) return false;
    busy.current = true;
    const went = await attempt(async () => {
      const answer = await job();
      return isRefusal(answer) ? answer : null;
    });
    busy.current = false;
    return went;
  }

  async function turn({ rule, alongside, ...deed }: Tap<State>): Promise<Refusal | null> {
    let time = 0;
    const thrown = await throwDice((dice) => {
      time = Date.now();
      return rule(sheet.state, dice, time);
    }, sheet.id);
    if (isRefusal(thrown)) return thrown;
    return savePage(kind, record(kind, sheet, { ...deed, ...thrown, time }), alongside);
  }

  return {
    sheet,
    latest: opened.latest,
    tap: (tap) => once(() => turn(tap)),
    takeBack: (which, alongside) => once(() => undoOrRedo(kind, sheet, which, Date.now(), alongside)),
  };
}
