import type { Hand } from '../rules/dice';

export interface Branch<Result> {
  readonly result: Result;
  readonly chance: number;
}

/**
 * Runs a rule once for every way that its dice can fall. Which dice it asks for may depend on earlier faces, so
 * they are turned like an odometer whose wheels are found as it goes. The rule must be pure, and stop rolling.
 */
export function* everyOutcome<Result>(rule: (hand: Hand) => Result): Generator<Branch<Result>> {
  const wheels: { sides: number; face: number }[] = [];
  do {
    let rolled = 0;
    let ways = 1;
    const result = rule({
      roll(sides) {
        const wheel = wheels[rolled] ?? { sides, face: 1 };
        wheels[rolled++] = wheel;
        ways *= sides;
        return { sides, face: wheel.face };
      },
      say() {},
    });
    yield { result, chance: 1 / ways };
    wheels.length = wheels.findLastIndex(({ sides, face }) => face < sides) + 1;
    const last = wheels.at(-1);
    if (last) last.face++;
  } while (wheels.length > 0);
}

/** Dividing by the total weight cancels rounding, so that a certainty is exactly 1. */
export function meanOf<Result>(branches: Iterable<Branch<Result>>, value: (result: Result) => number): number {
  let weighted = 0;
  let weight = 0;
  for (const { result, chance } of branches) {
    weighted += chance * value(result);
    weight += chance;
  }
  return weighted / weight;
}

export const chanceOf = <Result>(branches: Iterable<Branch<Result>>, holds: (result: Result) => boolean): number =>
  meanOf(branches, (result) => (holds(result) ? 1 : 0));

/** The same branches, with equal results (as a Map compares them) merged into one. */
export function merged<Result>(branches: Iterable<Branch<Result>>): Branch<Result>[] {
  const chances = new Map<Result, number>();
  for (const { result, chance } of branches) chances.set(result, (chances.get(result) ?? 0) + chance);
  return [...chances].map(([result, chance]) => ({ result, chance }));
}
