// An Explore change with dice in it.
import type { ExploreRow } from '../../rules/pawn/zone';
import { sum } from '../../rules/words';
import { DASHES, simple } from './plain';

export type Change = Pick<ExploreRow, 'change' | 'changeDice'>;

const SIGN = `[+${DASHES}]`;
const DICE = String.raw`[1-9]?d[1-9]\d{0,2}`;
/** "+1d6", "-d4", "2+d6" or "d6-2". */
export const ROLLED = String.raw`(?:${SIGN} ?)?(?:\d{1,7} ?${SIGN} ?)?${DICE}(?:${SIGN}${DICE}){0,2}(?:${SIGN}\d{1,7})?(?![\dd])`;

export function readRolledChange(cell: string): Change | undefined {
  const text = simple(cell).replace(/[' ]/g, '');
  if (!new RegExp(`^${ROLLED}$`).test(text)) return undefined;
  const terms = [...text.matchAll(/(-?)(?:(\d?)d(\d+)|(\d+))/g)];
  return {
    change: sum(terms.map(([, sign, , , flat]) => (flat ? Number(`${sign}${flat}`) : 0))),
    changeDice: terms.flatMap(([, sign, count, sides]) =>
      sides ? Array<number>(Number(count || 1)).fill(Number(`${sign}${sides}`)) : [],
    ),
  };
}
