import type { Die, Hand } from '../../rules/dice';
import { type Branch, everyOutcome } from '../enumerate';
import { advance, certainly, remembered, shifted } from './chance';

/** `faces` is one of the throws that lead to the result, and stands for them all. */
export interface Throw<Result> extends Branch<Result> {
  readonly faces: readonly number[];
}

/** One throw for each total that the dice ("6,6,4") can show, with the chance of that total. */
const everyTotal = remembered((dice: string): Branch<number[]>[] => {
  const sizes = dice.split(',').map(Number);
  const spread = sizes.reduce((before, sides) => {
    const die = [...everyOutcome((hand) => hand.roll(sides, '').face - 1)];
    return advance(before, (pips) => shifted(die, (more) => pips + more));
  }, certainly(0));
  return [...spread].map(([pips, chance]) => {
    let left = pips;
    const faces = sizes.map((sides) => {
      const used = Math.min(left, sides - 1);
      left -= used;
      return used + 1;
    });
    return { result: faces, chance };
  });
});

/** Runs a rule on some faces, and notes the dice that it wants beyond them. */
export function attempt<Result>(
  rule: (hand: Hand) => Result,
  faces: readonly number[],
): { result: Result; wants: number[] } {
  const wants: number[] = [];
  let rolled = 0;
  const result = rule({
    roll(sides): Die {
      const face = faces[rolled++];
      if (face === undefined) wants.push(sides);
      return { sides, face: face ?? 1 };
    },
    say: () => undefined,
  });
  return { result, wants };
}

/**
 * Every outcome of a rule that, after the faces already `thrown`, reads one die by its face and the rest only by
 * their total. Both sides' moves do, so ten d6 take a few hundred runs and not sixty million.
 */
export function everyThrow<Result>(rule: (hand: Hand) => Result, thrown: readonly number[] = []): Throw<Result>[] {
  const bare = attempt(rule, thrown);
  const [sides] = bare.wants;
  if (sides === undefined) return [{ result: bare.result, chance: 1, faces: thrown }];
  const throws: Throw<Result>[] = [];
  for (let face = 1; face <= sides; face++) {
    const first = [...thrown, face];
    const { result, wants } = attempt(rule, first);
    if (wants.length === 0) throws.push({ result, chance: 1 / sides, faces: first });
    for (const rest of wants.length === 0 ? [] : everyTotal(wants.join())) {
      const faces = [...first, ...rest.result];
      throws.push({ result: attempt(rule, faces).result, chance: rest.chance / sides, faces });
    }
  }
  return throws;
}
