// A table typed on one line: "Rat, 6 HP. 1-3 bites for 1, 4-5 claws for 2, 6 hides".
import { DASHES } from './plain';

const OPENER = new RegExp(
  String.raw`(^|[.,;:)/|] | [${DASHES}] )(\d\d?)(?:[${DASHES}](\d\d?))?(?=(?: ?[:=)]| [${DASHES}]) | (?!(?:[hadx]p|exp|dmg|(?:\w+ )?damage|discovery)\b)\p{L})`,
  'giu',
);
const LAST_ROLLS = [4, 6, 8, 10, 12, 20];

/** The rolls must run from 1 to the top of a die, with no gap. Each gets a `<br>`, so lines keep their numbers. */
export function withRowsApart(line: string): string {
  // Those are the rows of an enemy that a zone's row describes.
  if (/^\d.*\([^)]*\bHP\b/i.test(line)) return line;
  let [top, rows] = [0, 0];
  const parted = line.replace(OPENER, (told, before: string, from: string, to: string = from, at: number) => {
    if (Number(from) !== top + 1) return told;
    [top, rows] = [Number(to), rows + 1];
    return `${/[.)]/.exec(before) ?? ''}<br>${told.slice(before.length)}${line[at + told.length] === ':' ? '' : ':'}`;
  });
  return rows > 2 && LAST_ROLLS.includes(top) ? parted : line;
}
