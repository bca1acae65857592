import { type Line, ROUTINE } from '../../../rules/dice';

/** An attack rolls twice. Only initiative rolls more, once for each figure. */
const MOST_ROLLS_SHOWN = 2;

/** A blow's outcome leads, so that only the sums that explain it can run out of sight. */
function withHeadline(lines: readonly Line[]): Line[] {
  const blow = lines.find(({ gist, dice }) => gist && dice);
  if (!blow) return [...lines];
  const text = `${lines.flatMap(({ gist }) => gist ?? []).join(', ')}.`;
  const effects = lines.filter(({ gist, dice }) => !gist && !dice);
  const rolls = lines.filter(({ dice }) => dice);
  const sums = rolls.map((line) => ({
    ...line,
    text: (rolls.length > 1 && line.sum) || line.text,
    ...ROUTINE,
  }));
  return [{ text, tone: blow.tone }, ...effects, ...sums];
}

/** A result as it is shown under the map, where a roll for every figure would push the order out of sight. */
export function digest(lines: readonly Line[]): Line[] {
  const outcome = lines.filter(({ dice }) => !dice?.length);
  return lines.length - outcome.length > MOST_ROLLS_SHOWN
    ? [...outcome, { text: 'Each roll is in the journal.' }]
    : withHeadline(lines);
}
