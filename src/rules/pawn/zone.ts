import * as v from 'valibot';
import { Count, Flag, Id, list, maybe, Name, Signed, Text, whole } from '../shapes';
import { Chance, PlaceType, Pool, Reward, Stack } from './reward';

export const TABLE_ROLLS = 20;

export const ExploreRow = v.object({
  from: whole(1, TABLE_ROLLS),
  to: whole(1, TABLE_ROLLS),
  change: v.optional(Signed, 0),
  discovery: v.optional(Count, 0),
  /** By name, once for each that appears. */
  enemies: list(Name),
  text: Text,
  rewards: list(Reward),
});
export type ExploreRow = v.InferOutput<typeof ExploreRow>;

/** Something a place will do for a pawn, once a day. */
export const Offer = v.object({ name: Name, takes: list(Stack), rewards: list(Reward) });
export type Offer = v.InferOutput<typeof Offer>;

/** A `hidden` place is unknown until a reward names it. */
export const Place = v.object({ name: Name, type: PlaceType, note: Text, hidden: Flag, offers: list(Offer) });
export type Place = v.InferOutput<typeof Place>;

export const Discovery = v.object({ ...Chance.entries, once: Flag, rewards: list(Reward) });
export type Discovery = v.InferOutput<typeof Discovery>;

export const Terrain = v.picklist([
  'field',
  'forest',
  'marsh',
  'water',
  'hills',
  'mountain',
  'cave',
  'ruin',
  'town',
  'waste',
]);
export type Terrain = v.InferOutput<typeof Terrain>;

export const Zone = v.object({
  id: Id,
  name: Name,
  text: Text,
  /** Only how the board draws it. */
  terrain: v.optional(Terrain, 'field'),
  entering: Text,
  leaving: Text,
  /** With no table it cannot be explored. Rows not yet entered are asked for as they come up. */
  table: maybe(v.array(ExploreRow)),
  places: list(Place),
  pools: list(Pool),
  discoveries: list(Discovery),
});
export type Zone = v.InferOutput<typeof Zone>;

export const rowFor = <Row extends { from: number; to: number }>(rows: readonly Row[], face: number): Row | undefined =>
  rows.find((row) => row.from <= face && face <= row.to);

export const rollsText = ({ from, to }: { from: number; to: number }): string =>
  from === to ? `${from}` : `${from}–${to}`;
