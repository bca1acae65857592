import * as v from 'valibot';
import type { Line } from '../../../rules/dice';
import { type Entry, undoneIn } from '../../../rules/journal';
import type { Verb } from '../../../rules/pawn/action';
import { PAWN, type Pawn } from '../../../rules/pawn/pawn';
import { and, capital, plural } from '../../../rules/words';

const Doing = v.object({ do: v.string() });
const Throw = v.object({ do: v.literal('explore'), sides: v.array(v.number()) });

const doingIn = (entries: readonly Entry[], verbs: readonly Verb[]): Entry[] =>
  entries.filter(({ action }) => v.is(Doing, action) && verbs.some((verb) => verb === action.do));

/** "Moved once, threw 7 explore dice and beat 2 enemies." */
function tallyOf(today: readonly Entry[], quiet: string): string {
  const doing = (...verbs: Verb[]): Entry[] => doingIn(today, verbs);
  const gained = (key: keyof Pawn): number =>
    today
      .flatMap(({ changes }) => changes)
      .reduce(
        (total, { path, from, to }) => (path[0] === key ? total + Math.max(0, Number(to) - Number(from)) : total),
        0,
      );
  const times = (count: number): string => ['once', 'twice'][count - 1] ?? `${count} times`;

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
  return `${capital(and(parts.filter(([count]) => count > 0).map(([count, text]) => text(count))) || quiet)}.`;
}

/** `entries` must reach the newest. */
export function tallyOfToday(pawn: Pawn, entries: readonly Entry[]): string {
  const undone = undoneIn(entries);
  return tallyOf(
    entries.filter(({ kind, chapter, n }) => kind === 'action' && chapter === PAWN.chapter(pawn) && !undone.has(n)),
    'a quiet day so far',
  );
}

/** A past day at a glance: its tally, then the player's notes, finished quests and what was won or found. */
export function gistOfDay(day: readonly Entry[]): Line[] {
  const highlights = doingIn(day, ['say', 'finish-quest', 'end-day', 'new-life']).flatMap((entry) =>
    entry.lines.filter(({ tone }) => tone === 'good' || doingIn([entry], ['say']).length > 0),
  );
  return [{ text: tallyOf(day, 'a quiet day') }, ...highlights.map(({ text, tone }) => ({ text, tone }))];
}
