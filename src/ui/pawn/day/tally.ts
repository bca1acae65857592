import * as v from 'valibot';
import { type Entry, undoneIn } from '../../../rules/journal';
import { PAWN, type Pawn } from '../../../rules/pawn/pawn';
import { and, capital, plural } from '../../../rules/words';

const Doing = v.object({ do: v.string() });
const Throw = v.object({ do: v.literal('explore'), sides: v.array(v.number()) });

/** "Moved once, threw 7 explore dice and beat 2 enemies." `entries` must reach the newest. */
export function tallyOfToday(pawn: Pawn, entries: readonly Entry[]): string {
  const undone = undoneIn(entries);
  const today = entries.filter(
    ({ kind, chapter, n }) => kind === 'action' && chapter === PAWN.chapter(pawn) && !undone.has(n),
  );
  const doing = (...verbs: string[]): Entry[] =>
    today.filter(({ action }) => v.is(Doing, action) && verbs.includes(action.do));
  const gained = (key: keyof Pawn): number =>
    today
      .flatMap(({ changes }) => changes)
      .reduce(
        (total, { path, from, to }) => (path[0] === key ? total + Math.max(0, Number(to) - Number(from)) : total),
        0,
      );
  const times = (count: number): string => (count === 1 ? 'once' : `${count} times`);

  const parts: [number, (count: number) => string][] = [
    [doing('move', 'land').length, (count) => `moved ${times(count)}`],
    [
      today.flatMap(({ action }) => (v.is(Throw, action) ? action.sides : [])).length,
      (count) => `threw ${plural(count, 'explore die', 'explore dice')}`,
    ],
    [gained('kills'), (count) => `beat ${plural(count, 'enemy', 'enemies')}`],
    [doing('flee').length, (count) => `ran away ${times(count)}`],
    [gained('lifeExp'), (count) => `earned ${count} EXP`],
    [doing('harvest').length, (count) => `harvested ${times(count)}`],
    [gained('scars'), (count) => `took ${plural(count, 'scar')}`],
    [doing('bundle').length, (count) => `bundled ${times(count)}`],
    [doing('new-life').length, () => 'began a new life'],
  ];
  return `${capital(and(parts.filter(([count]) => count > 0).map(([count, text]) => text(count))) || 'a quiet day so far')}.`;
}
