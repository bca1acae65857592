import { isSame } from '../../changes';
import { and, capital, plural } from '../../words';
import type { Campaign } from '../campaign';
import { nameKey, ONE_OF, SHELVES } from './mentions';

const MOST_NAMED = 8;

/** "A, B and 12 more". */
export const someNames = (names: readonly string[]): string =>
  and(names.length > MOST_NAMED ? [...names.slice(0, MOST_NAMED), `${names.length - MOST_NAMED} more`] : names);

type Thing = { readonly name: string; readonly id?: string };

function listDifferences(shelf: keyof typeof ONE_OF, from: readonly Thing[], to: readonly Thing[]): string[] {
  const key = (thing: Thing): string => thing.id ?? nameKey(thing.name);
  const old = new Map(from.map((thing) => [key(thing), thing]));
  const now = new Set(to.map(key));
  const groups = [
    ['new', to.filter((thing) => !old.has(key(thing)))],
    ['changed', to.filter((thing) => old.has(key(thing)) && !isSame(old.get(key(thing)), thing))],
    ['removed', from.filter((thing) => !now.has(key(thing)))],
  ] as const;
  return groups
    .filter(([, things]) => things.length > 0)
    .map(
      ([how, things]) =>
        `${capital(how)} ${things.length === 1 ? ONE_OF[shelf] : shelf}: ${someNames(things.map(({ name }) => name))}.`,
    );
}

function boardDifferences({ board: from }: Campaign, { board: to }: Campaign): string[] {
  if (!from || !to) return from === to ? [] : [to ? 'There is now a board.' : 'The board is removed.'];
  const squares = to.rows.flatMap((cells, row) =>
    cells.filter((cell, x) => !isSame(cell, from.rows[row]?.[x] ?? null)),
  );
  const resized = from.rows.length !== to.rows.length || from.rows[0]?.length !== to.rows[0]?.length;
  return [
    ...(resized ? [`The board is now ${to.rows[0]?.length} by ${to.rows.length}.`] : []),
    ...(squares.length > 0 ? [`Changed on the board: ${plural(squares.length, 'square')}.`] : []),
    ...(isSame(from.routes, to.routes) ? [] : ['The routes change.']),
  ];
}

const PARTS = [
  ['text', 'The introduction changes.'],
  ['run', 'Who runs it changes: solo, or a GM.'],
  ['settings', 'The clock or the house rules change.'],
  ['start', 'How a new pawn starts changes.'],
  ['newLife', 'The rule for a new life changes.'],
] as const;

/** What changes from one edition to another, in sentences. */
export const differences = (from: Campaign, to: Campaign): string[] => [
  ...(from.name === to.name ? [] : [`It is now called ${to.name}.`]),
  ...boardDifferences(from, to),
  ...(['zones', ...SHELVES] as const).flatMap((shelf) => listDifferences(shelf, from[shelf], to[shelf])),
  ...PARTS.filter(([part]) => !isSame(from[part], to[part])).map(([, sentence]) => sentence),
];
