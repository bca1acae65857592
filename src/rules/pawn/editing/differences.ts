import { isSame } from '../../changes';
import { and, capital, nameKey } from '../../words';
import type { Board, Campaign, Settings } from '../campaign';
import { sameRoute, squareName } from '../square';
import { ONE_OF, SHELVES } from './mentions';

const MOST_NAMED = 8;

/** "A, B and 12 more". */
export const someNames = (names: readonly string[]): string =>
  and(names.length > MOST_NAMED ? [...names.slice(0, MOST_NAMED), `${names.length - MOST_NAMED} more`] : names);

type Thing = { readonly name: string; readonly id?: string };

const ZONE_PARTS = {
  name: 'name',
  text: 'description',
  terrain: 'look',
  square: 'square',
  entering: 'rule for entering',
  leaving: 'rule for leaving',
  table: 'table',
  places: 'places',
  pools: 'pools',
  discoveries: 'finds',
};

/** A zone holds so much that its name alone would not say where to look. */
function withWhatChanged(zone: Thing, old: Thing | undefined): string {
  const [was, is] = [old ?? zone, zone].map((one) => new Map(Object.entries(one)));
  const parts = Object.entries(ZONE_PARTS).flatMap(([key, part]) => (isSame(was?.get(key), is?.get(key)) ? [] : part));
  return parts.length > 0 ? `${zone.name} (its ${and(parts)})` : zone.name;
}

function listDifferences(shelf: keyof typeof ONE_OF, from: readonly Thing[], to: readonly Thing[]): string[] {
  const key = (thing: Thing): string => thing.id ?? nameKey(thing.name);
  const old = new Map(from.map((thing) => [key(thing), thing]));
  const now = new Set(to.map(key));
  const label = (thing: Thing): string =>
    shelf === 'zones' ? withWhatChanged(thing, old.get(key(thing))) : thing.name;
  const groups = [
    ['new', to.filter((thing) => !old.has(key(thing)))],
    ['changed', to.filter((thing) => old.has(key(thing)) && !isSame(old.get(key(thing)), thing))],
    ['removed', from.filter((thing) => !now.has(key(thing)))],
  ] as const;
  return groups
    .filter(([, things]) => things.length > 0)
    .map(
      ([how, things]) =>
        `${capital(how)} ${things.length === 1 ? ONE_OF[shelf] : shelf}: ${someNames(things.map(label))}.`,
    );
}

/** "New route: A1 to C2." Nothing for an empty list. */
const listed = (how: string, one: string, names: readonly string[]): string[] =>
  names.length > 0 ? [`${how} ${one}${names.length > 1 ? 's' : ''}: ${someNames(names)}.`] : [];

function routeDifferences(from: Board['routes'], to: Board['routes']): string[] {
  const named = (routes: Board['routes']): string[] =>
    routes.map((route) => `${squareName(route.from)} to ${squareName(route.to)}`);
  const without = (routes: Board['routes'], others: Board['routes']): Board['routes'] =>
    routes.filter((route) => !others.some((other) => sameRoute(route, other)));
  const turned = to.filter((route) => from.some((old) => sameRoute(old, route) && old.known !== route.known));
  return [
    ...listed('New', 'route', named(without(to, from))),
    ...listed('Removed', 'route', named(without(from, to))),
    ...turned.map(
      (route) => `The route from ${named([route])} is ${route.known ? 'now common knowledge' : 'now secret'}.`,
    ),
  ];
}

function boardDifferences({ board: from }: Campaign, { board: to }: Campaign): string[] {
  if (!from || !to) return from === to ? [] : [to ? 'There is now a board.' : 'The board is removed.'];
  const squares = to.rows.flatMap((cells, row) =>
    cells.flatMap((cell, column) => (isSame(cell, from.rows[row]?.[column] ?? null) ? [] : squareName([column, row]))),
  );
  const resized = from.rows.length !== to.rows.length || from.rows[0]?.length !== to.rows[0]?.length;
  return [
    ...(resized ? [`The board is now ${to.rows[0]?.length} by ${to.rows.length}.`] : []),
    ...listed('Changed', 'square', squares),
    ...routeDifferences(from.routes, to.routes),
  ];
}

const SETTINGS: Record<keyof Settings, string> = {
  clock: 'how time runs',
  dayEndsAt: 'the hour at which days end',
  timeZone: 'the time zone',
  lostCheck: 'when getting lost is checked',
  lostAbove: 'the time lost above 20',
  lostBelow: 'the time lost below 0',
  nightHeal: 'healing overnight',
  apGain: 'when AP is gained',
  scars: 'scars from healing',
  safeDice: 'the healing dice that never scar',
  healPerDie: 'the HP that a healing die restores',
  tooMuchExp: 'how much EXP is too much',
  daylight: 'the hours of daylight',
  pvpFromDay: 'the day on which duels begin',
  pointsPerFind: 'the Discovery Points for a find',
  showOdds: 'whether players see odds',
};

function ruleDifferences(from: Campaign, to: Campaign): string[] {
  const old = new Map(Object.entries(from.settings));
  const changed = new Set(Object.entries(to.settings).flatMap(([key, value]) => (old.get(key) === value ? [] : key)));
  return listed('Changed', 'rule', [
    ...Object.entries(SETTINGS).flatMap(([key, name]) => (changed.has(key) ? name : [])),
    ...(isSame(from.start, to.start) ? [] : ['how a new pawn starts']),
    ...(isSame(from.newLife, to.newLife) ? [] : ['the stats of a new life']),
  ]);
}

/** What changes from one edition to another, in sentences. */
export const differences = (from: Campaign, to: Campaign): string[] => [
  ...(from.name === to.name ? [] : [`It is now called ${to.name}.`]),
  ...(from.text === to.text ? [] : ['It has a new introduction.']),
  ...(from.run === to.run ? [] : [to.run === 'gm' ? 'A GM now runs it.' : 'It is now played solo.']),
  ...boardDifferences(from, to),
  ...(['zones', ...SHELVES] as const).flatMap((shelf) => listDifferences(shelf, from[shelf], to[shelf])),
  ...ruleDifferences(from, to),
];
