// A change to the Explore Number or to a stat. It may have dice in it: "+2+d6".
import * as v from 'valibot';
import { type Die, type Hand, rollEach } from '../dice';
import { whole } from '../shapes';
import { signed, sum } from '../words';

/** The sizes of the dice. A negative one takes away. */
export const ChangeDice = v.pipe(
  v.array(whole(-20, 20)),
  v.maxLength(3, 'must be at most 3 dice'),
  v.check((dice) => dice.every((sides) => sides * sides > 1), 'must be d2 or more'),
);

export const changeText = (change: number, dice: readonly number[] = []): string =>
  (change || !dice[0] ? signed(change) : '') + dice.map((sides) => signed(sides).replace(/\d/, 'd$&')).join('');

export function rollChange(hand: Hand, label: string, change: number, sizes: readonly number[] = []): [number, Die[]] {
  const dice = rollEach(hand, sizes.map(Math.abs), label);
  return [change + sum(dice.map(({ face }, at) => face * Math.sign(sizes[at] ?? 0))), dice];
}
