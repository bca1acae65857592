import * as v from 'valibot';
import type { Line } from '../../../rules/dice';
import { type Entry, undoneIn } from '../../../rules/journal';
import { Action, type Verb } from '../../../rules/pawn/action';
import { listRewards } from '../../../rules/pawn/giving';
import { PAWN, type Pawn } from '../../../rules/pawn/pawn';
import { and, capital, plural } from '../../../rules/words';

const Doing = v.object({ do: v.string() });
const Throw = v.object({ do: v.literal('explore'), sides: v.array(v.number()) });

/** "Moved once, threw 7 explore dice and beat 2 enemies." */
function tallyOf(today: readonly Entry[], quiet: string): string {
  const doing = (...verbs: Verb[]): Entry[] =>
    today.filter(({ action }) => v.is(Doing, action) && verbs.some((verb) => verb === action.do));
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

function highlightsOf({ action, lines, changes }: Entry): Line[] {
  const killer = changes.find(({ path }) => path[0] === 'causeOfDeath')?.to;
  if (typeof killer === 'string') return [{ text: `Fell to ${killer}.`, tone: 'bad' }];
  const done = v.safeParse(Action, action);
  if (!done.success) return [];
  switch (done.output.do) {
    case 'say':
    case 'move':
    case 'land':
    case 'finish-quest':
      return lines.slice(0, 1);
    case 'answer':
    case 'grant':
      return done.output.rewards.length > 0 ? [{ text: `From the GM: ${listRewards(done.output.rewards)}.` }] : [];
    case 'end-day':
    case 'new-life':
      return lines.filter(({ tone }) => tone === 'good').map((line) => ({ ...line, text: line.gist ?? line.text }));
    default:
      return [];
  }
}

/** A past day at a glance: its tally, then where the pawn went, what it found and what its player wrote. */
export const gistOfDay = (day: readonly Entry[]): Line[] => [
  { text: tallyOf(day, 'a quiet day') },
  ...day.flatMap(highlightsOf).map(({ text, tone }) => ({ text, tone })),
];
