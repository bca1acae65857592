import { type Line, ROUTINE } from '../../../rules/dice';

/** An attack rolls twice. Only initiative rolls more, once for each figure. */
const MOST_ROLLS_SHOWN = 2;

/** A blow's outcome leads, so that only the sums that explain it can run out of sight. */
function withHeadline(lines: readonly Line[]): Line[] {
  const blow = lines.find(({ gist, dice }) => gist && dice);
  if (!blow) return [...lines];
  const text = `${lines.flatMap(({ gist }) => gist ?? []).join(', ')}.`;
  // The price can come last, since the header shows the AP that are left.
  const price = lines.filter(({ topic }) => topic === 'price');
  const effects = lines.filter((line) => !line.gist && !line.dice && !price.includes(line));
  const rolls = lines.filter(({ dice }) => dice);
  const sums = rolls.map((line) => ({
    ...line,
    text: (rolls.length > 1 && line.sum) || line.text.replace(/ (?:(?:Miss|Hit|Critical hit)\.$|Fumble:)/, ''),
    ...ROUTINE,
  }));
  return [{ text, tone: blow.tone }, ...effects, ...sums, ...price.map((line) => ({ ...line, ...ROUTINE }))];
}

/** A result as it is shown under the map, where a roll for every figure would push the order out of sight. */
export function digest(lines: readonly Line[]): Line[] {
  const outcome = lines.filter(({ dice }) => !dice?.length);
  return lines.length - outcome.length > MOST_ROLLS_SHOWN
    ? [...outcome, { text: 'Each roll is in the journal.' }]
    : withHeadline(lines);
}
