// A zone with no table has no rolls to mark it out, so it is found by its heading and by what it says.
import type { Line } from './prose';
import { SQUARE_LABEL } from './title';

export const NO_TABLE =
  /\bno (?:explor\w+(?: table)?|table)\b(?! (?:change|number))|\b(?:can(?:not|[’']t)(?: be)?|nothing to|not) explor/i;
const NAME = /^\p{Lu}[^.!?:]{0,50}$/u;

const isSquare = ({ plain }: Line): boolean =>
  SQUARE_LABEL.test(plain) && NAME.test(plain.replace(SQUARE_LABEL, '')) && !/\b(?:table|roll|moves)\b/i.test(plain);

/**
 * Where each town in a `gap` between tables begins, and where what follows it does. `titleAmong` finds the title of the
 * table below, if there is one.
 */
export function townEdges(gap: readonly Line[], titleAmong: (lines: readonly Line[]) => Line | undefined): Line[] {
  const isHeading = (line: Line, at: number): boolean =>
    isSquare(line) || (NAME.test(line.plain) && !NO_TABLE.test(line.plain) && !gap[at - 1]?.plain);
  return gap.flatMap((line, at) => {
    const below = gap.slice(at + 1);
    const next = below.find(isSquare);
    if (NO_TABLE.test(line.plain)) {
      const above = gap.slice(0, at + 1);
      return [above.findLast(isSquare) ?? above.findLast(isHeading), next ?? titleAmong(below)].flatMap(
        (edge) => edge ?? [],
      );
    }
    // Squares that are only listed have nothing said of them.
    return isSquare(line) && next && below.find(({ plain }) => plain) !== next ? [line, next] : [];
  });
}
