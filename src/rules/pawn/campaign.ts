import * as v from 'valibot';
import { Count, Flag, Id, list, maybe, Name, Text, whole } from '../shapes';
import { Enemy } from './enemy';
import { Item, Move } from './item';
import { Quest, Stack } from './reward';
import { LARGEST_BOARD, Route, Square } from './square';
import { Zone } from './zone';

export const MOST_ZONES = 1000;
export const MOST_ENEMIES = 1000;

function isTimeZone(timeZone: string): boolean {
  // Building a formatter is slow enough to show at start-up, and most campaigns never leave the default.
  if (timeZone === 'UTC') return true;
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone }));
  } catch {
    return false;
  }
}

export const Settings = v.object({
  clock: v.optional(v.picklist(['table', 'post', 'clock']), 'table'),
  dayEndsAt: v.optional(whole(0, 23), 0),
  timeZone: v.optional(v.pipe(v.string(), v.check(isTimeZone, 'must be a time zone such as Europe/Oslo')), 'UTC'),
  lostCheck: v.optional(v.picklist(['throw', 'worst']), 'throw'),
  /** A house rule: the hours that a pawn may spend lost in a day before dusk ends its exploring. 0 is no limit. */
  daylight: v.optional(whole(0, 24), 0),
  /** House rules: the minutes lost for each point above 20, and below 0. */
  lostAbove: v.optional(whole(1, 1440), 10),
  lostBelow: v.optional(whole(1, 1440), 60),
  /** A house rule: the HP that a night restores. */
  nightHeal: v.optional(Count, 0),
  apGain: v.optional(v.picklist(['end', 'start']), 'end'),
  scars: v.optional(v.picklist(['throw', 'die']), 'throw'),
  /** A house rule: the HP that each die of a Field Heal restores. */
  healPerDie: v.optional(whole(1), 1),
  /** A house rule: a healing throw of no more dice than this never scars. */
  safeDice: v.optional(Count, 0),
  tooMuchExp: v.optional(v.picklist(['bundle', 'ten']), 'bundle'),
  pvpFromDay: v.optional(whole(1), 8),
  /** Discovery Points for each roll on a solo campaign's discovery table. */
  pointsPerFind: v.optional(whole(1), 3),
  showOdds: v.optional(v.boolean(), true),
});
export type Settings = v.InferOutput<typeof Settings>;

export const Stats = v.object({ level: Count, maxHp: whole(1), attack: Count, maxAp: Count });
export type Stats = v.InferOutput<typeof Stats>;

/** A hole is null. A square with no `zone` is one whose zone the GM has not given out. */
export const Cell = v.nullable(v.object({ zone: maybe(Id), unexplored: Flag }));
export type Cell = v.InferOutput<typeof Cell>;

const tooLarge = `must be at most ${LARGEST_BOARD} squares each way`;

export const Board = v.object({
  rows: v.pipe(
    v.array(v.pipe(v.array(Cell), v.minLength(1, 'must not be empty'), v.maxLength(LARGEST_BOARD, tooLarge))),
    v.minLength(1, 'must not be empty'),
    v.maxLength(LARGEST_BOARD, tooLarge),
    v.check((rows) => rows.every((row) => row.length === rows[0]?.length), 'must all be the same length'),
  ),
  /** A route that is not `known` to everyone must be found before a pawn can take it. */
  routes: list(v.object({ ...Route.entries, known: Flag })),
});
export type Board = v.InferOutput<typeof Board>;

/** A new life gains a level for every `expPerLevel` banked, and stats with those levels. */
export const NewLifeRule = v.object({
  expPerLevel: whole(1),
  hpPerLevel: Count,
  levelsPerAttack: whole(1),
  levelsPerAp: whole(1),
});
export type NewLifeRule = v.InferOutput<typeof NewLifeRule>;

export const Campaign = v.object({
  id: Id,
  edition: v.optional(whole(1), 1),
  name: Name,
  text: Text,
  /** Only a solo campaign rolls its own loot and discovery tables. */
  run: v.picklist(['solo', 'gm']),
  settings: v.optional(Settings, {}),
  start: v.object({ ...Stats.entries, at: maybe(Square), items: list(Stack), quests: list(Name) }),
  newLife: maybe(NewLifeRule),
  board: maybe(Board),
  zones: v.pipe(list(Zone), v.maxLength(MOST_ZONES, `must be at most ${MOST_ZONES}`)),
  enemies: v.pipe(list(Enemy), v.maxLength(MOST_ENEMIES, `must be at most ${MOST_ENEMIES}`)),
  items: list(Item),
  moves: list(Move),
  quests: list(Quest),
});
export type Campaign = v.InferOutput<typeof Campaign>;
export type CampaignInput = v.InferInput<typeof Campaign>;
