import type { Branch } from '../enumerate';

/** The least chance that is kept. Left to itself, a long product would round down to "impossible". */
const BARELY = 1e-200;
const ALMOST = 1 - Number.EPSILON;

/** The share that `yes` has of both. It is exactly 0 or 1 only when one side has no weight at all. */
export function share(yes: number, no: number): number {
  if (yes === 0) return 0;
  if (no === 0) return 1;
  const chance = yes / (yes + no);
  return Math.min(ALMOST, Math.max(BARELY, chance));
}

/** The chance of each value that a number can have. */
export type Spread = ReadonlyMap<number, number>;

export const certainly = (value: number): Spread => new Map([[value, 1]]);

/** The spread after one more roll, where `roll` gives the values that can follow each. */
export function advance(spread: Spread, roll: (value: number) => Iterable<Branch<number>>): Spread {
  const next = new Map<number, number>();
  for (const [value, before] of spread) {
    for (const { result, chance } of roll(value)) {
      next.set(result, (next.get(result) ?? 0) + Math.max(BARELY, before * chance));
    }
  }
  return next;
}

export const branchesOf = (spread: Spread): Branch<number>[] =>
  [...spread].map(([result, chance]) => ({ result, chance }));

export const shifted = (branches: readonly Branch<number>[], by: (result: number) => number): Branch<number>[] =>
  branches.map(({ result, chance }) => ({ result: by(result), chance }));

export function chanceThat(spread: Spread, holds: (value: number) => boolean): number {
  let yes = 0;
  let no = 0;
  for (const [value, chance] of spread) {
    if (holds(value)) yes += chance;
    else no += chance;
  }
  return share(yes, no);
}

/** A table that makes each of its entries the first time that it is asked for. */
export function remembered<Key, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => {
    const value = known.get(key) ?? make(key);
    known.set(key, value);
    return value;
  };
}
