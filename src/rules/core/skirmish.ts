import * as v from 'valibot';
import type { SheetKind } from '../journal';
import { type Refusal, refuse } from '../refusal';
import { Count, Flag, Id, list, maybe, Name, Signed, whole } from '../shapes';
import { TableRules, tableRulesOf } from './armoury';
import { Creature } from './creature';
import { EFFECTS, Effect } from './equipment';
import { Facing, LARGEST_MAP, Square } from './grid';
import { isDead, isWounded } from './health';
import { SKIRMISH_KIND } from './kinds';
import { allDifferent } from './play';
import { FULL_AP } from './settings';

export const MOST_FIGURES = 30;

export const Figure = v.object({
  ...Creature.entries,
  id: Id,
  /** What is written on its token and on a posted map. */
  token: v.pipe(v.string(), v.minLength(1), v.maxLength(2)),
  side: Name,
  /** The character sheet that takes its Vitality and Wounds back after the fight. */
  sheet: maybe(Id),
  /** Null when there is no grid, or the figure has left. */
  at: maybe(Square),
  facing: Facing,
  /** `until` is the figure in whose slot the effect began; null lasts until something ends it. */
  effects: list(v.object({ effect: Effect, until: maybe(Id) })),
  /** One that leaves a running fight keeps its slot, so that effects still end on time. */
  left: Flag,
});
export type Figure = v.InferOutput<typeof Figure>;

/** A place in the initiative order. It is `unsettled` while it waits for the GM to break a tie. */
const Slot = v.object({ who: Id, roll: Signed, agility: Signed, unsettled: Flag });
export type Slot = v.InferOutput<typeof Slot>;

/** Rows of terrain symbols. */
const Rows = v.pipe(
  v.array(v.pipe(v.string(), v.minLength(1, 'must not be empty'))),
  v.minLength(1, 'must have a row'),
  v.check((rows) => rows.every((row) => row.length === rows[0]?.length), 'must have rows of one length'),
  v.check(
    (rows) => Math.max(rows.length, rows[0]?.length ?? 0) <= LARGEST_MAP,
    `must be at most ${LARGEST_MAP} squares each way`,
  ),
);

const Fields = v.object({
  name: Name,
  sample: Flag,
  ...TableRules.entries,
  map: maybe(Rows),
  figures: list(Figure),
  order: list(Slot),
  /** 0 until the first turn. */
  round: v.optional(Count, 0),
  turn: maybe(Id),
  ap: v.optional(whole(0, FULL_AP), 0),
  over: Flag,
});
export type Skirmish = v.InferOutput<typeof Fields>;

function namesItsOwnFigures({ figures, order, turn }: Skirmish): boolean {
  const ids = figures.map(({ id }) => id);
  const slots = order.map(({ who }) => who);
  const fits = slots.length === 0 || (slots.length === ids.length && ids.every((id) => slots.includes(id)));
  return allDifferent(ids) && fits && (turn === null || slots.includes(turn));
}

/** The first symbol on the map that stands for no terrain. */
export const strangeSymbol = ({ map, terrains }: Skirmish): string | undefined =>
  [...new Set(map?.join(''))].find((symbol) => !terrains.some((terrain) => terrain.symbol === symbol));

const holdsItsFigures = ({ map, figures }: Skirmish): boolean =>
  figures.every(({ at, left }) => (at === null ? map === null || left : map?.[at[1]]?.[at[0]] !== undefined));

export const Skirmish = v.pipe(
  Fields,
  v.check(namesItsOwnFigures, 'must give each figure one place in the initiative order'),
  v.check((fight) => strangeSymbol(fight) === undefined, 'must have a terrain for every symbol on its map'),
  v.check(holdsItsFigures, 'must have every figure on its map'),
);

export const skirmishKind: SheetKind<Skirmish> = {
  id: SKIRMISH_KIND,
  shape: Skirmish,
  chapter(fight): string {
    if (fight.over) return `After the fight: ${verdict(fight)}`;
    return fight.round === 0 ? 'Before the fight' : `Round ${fight.round}`;
  },
};

/** An empty fight under the table's rules, with no grid until it is given a map. */
export const newSkirmish = (name: string, rules: TableRules): Skirmish => ({
  name,
  sample: false,
  ...tableRulesOf(rules),
  map: null,
  figures: [],
  order: [],
  round: 0,
  turn: null,
  ap: 0,
  over: false,
});

export const figureIn = (fight: Skirmish, id: string | null): Figure | undefined =>
  fight.figures.find((figure) => figure.id === id);

/** The figure whose turn it is. */
export const actorOf = (fight: Skirmish): Figure | undefined => figureIn(fight, fight.turn);

export const NO_SUCH_FIGURE: Refusal = refuse('no-such-figure', 'That figure is not in this fight.');

export function presentFigure(fight: Skirmish, id: string | null): Figure | Refusal {
  const figure = figureIn(fight, id);
  return figure && !figure.left ? figure : NO_SUCH_FIGURE;
}

export const stillHere = (figures: readonly Figure[]): Figure[] => figures.filter(({ left }) => !left);

export const withFigure = (fight: Skirmish, changed: Figure): Skirmish => ({
  ...fight,
  figures: fight.figures.map((figure) => (figure.id === changed.id ? changed : figure)),
});

export const isFighting = (figure: Figure): boolean => !figure.left && !isDead(figure);
export const has = (figure: Figure, effect: Effect): boolean => figure.effects.some((one) => one.effect === effect);

/** In alphabetical order. */
export const conditionsOf = (figure: Figure): (Effect | 'wounded')[] => [
  ...EFFECTS.filter((effect) => has(figure, effect)),
  ...(isWounded(figure) ? (['wounded'] as const) : []),
];

export const sidesOf = (fight: Skirmish): string[] => [...new Set(fight.figures.map(({ side }) => side))];

export const sidesStanding = (fight: Skirmish): string[] => [
  ...new Set(fight.figures.filter(isFighting).map(({ side }) => side)),
];

export function verdict(fight: Skirmish): string {
  const [side, rival] = sidesStanding(fight);
  if (!side) return 'Nobody is left standing';
  return rival || sidesOf(fight).length < 2 ? 'The fight is broken off' : `Victory for ${side}`;
}

/** By initiative once it is rolled, and until then as they were added. */
export const figuresInOrder = (fight: Skirmish): Figure[] =>
  fight.order.length === 0 ? fight.figures : fight.order.flatMap(({ who }) => figureIn(fight, who) ?? []);
