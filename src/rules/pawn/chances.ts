import { sameName, sum } from '../words';
import type { Chance } from './reward';

export const isWanted = (line: { name: string }, wish: string): boolean =>
  sameName(line.name, wish) || (wish.trim().length > 2 && line.name.toLowerCase().includes(wish.trim().toLowerCase()));

/**
 * The line of a loot or discovery table that a D100 picks; low rolls find nothing.
 * Asking for something doubles its chance and halves the others', even when it is not there to be found.
 */
export function pickChance<Line extends Chance>(table: readonly Line[], face: number, wish: string): Line | undefined {
  const chances = table.map((line) =>
    wish.trim() === '' ? line.chance : isWanted(line, wish) ? line.chance * 2 : line.chance / 2,
  );
  const all = Math.max(100, sum(chances));
  let left = ((face - 0.5) / 100) * all - (all - sum(chances));
  if (left < 0) return undefined;
  return table.find((_, index) => {
    left -= chances[index] ?? 0;
    return left < 0;
  });
}
