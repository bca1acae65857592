import { EFFECT_WORDS } from './equipment';
import { COMPASS, columnName, type Square, sameSquare, squareName } from './grid';
import { standingAt } from './ground';
import { healthText, isDead } from './health';
import { actorOf, conditionsOf, type Figure, figuresInOrder, type Skirmish, verdict } from './skirmish';

const CORPSE = 'x';

function cellText(fight: Skirmish, square: Square, symbol: string): string {
  const figure = standingAt(fight, square);
  if (figure) return `${figure.token}${COMPASS[figure.facing].arrow}`;
  return fight.figures.some(({ at }) => sameSquare(at, square)) ? CORPSE : symbol;
}

/** The map and its key, for a fixed-width font. Empty when there is no grid. */
export function mapLines(fight: Skirmish): string[] {
  const { map, terrains } = fight;
  if (!map) return [];
  const line = (label: string, cells: string[]): string =>
    `${label.padStart(2)} ${cells.map((cell) => cell.padEnd(3)).join('')}`.trimEnd();
  const columns = [...(map[0] ?? '')].map((_, x) => columnName(x));
  const rows = map.map((row, y) => [...row].map((symbol, x) => cellText(fight, [x, y], symbol)));
  const key = [...terrains, { symbol: CORPSE, name: 'Dead' }]
    .filter(({ symbol }) => rows.some((cells) => cells.includes(symbol)))
    .map(({ symbol, name }) => `${symbol} ${name}`);
  return [line('', columns), ...rows.map((cells, y) => line(`${y + 1}`, cells)), key.join('  ')];
}

export const conditionWords = (figure: Figure): string[] =>
  isDead(figure) ? ['dead'] : conditionsOf(figure).map((one) => (one === 'wounded' ? one : EFFECT_WORDS[one]));

export function figureText(figure: Figure): string {
  const who = `${figure.name} (${figure.side})`;
  if (figure.left) return `${who}: left the fight`;
  if (isDead(figure)) return `${who}: dead`;
  const where = figure.at ? ` at ${squareName(figure.at)}, facing ${COMPASS[figure.facing].word}` : '';
  return `${who}${where}: ${[healthText(figure), ...conditionWords(figure)].join(', ')}`;
}

export function turnText(fight: Skirmish): string {
  const figure = actorOf(fight);
  if (fight.over) return `${verdict(fight)}.`;
  return figure ? `Round ${fight.round}: ${figure.name}’s turn, ${fight.ap} AP left.` : 'The fight has not begun.';
}

/** A whole fight as plain text. Names are as they were typed: a post must escape them for its own markup. */
export function fightText(fight: Skirmish): string {
  const figures = figuresInOrder(fight).map(
    (figure) => `${figure.id === fight.turn ? '>' : ' '} ${figure.token} ${figureText(figure)}`,
  );
  const blocks = [[fight.name, turnText(fight)], mapLines(fight), figures];
  return blocks.flatMap((lines) => (lines.length > 0 ? lines.join('\n') : [])).join('\n\n');
}
