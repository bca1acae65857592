import * as v from 'valibot';
import type { Hand } from '../dice';
import { type Refusal, refuse } from '../refusal';
import { Count, Flag, Id, list, maybe, Name, Signed, Text, whole } from '../shapes';
import { capital } from '../words';
import { ChangeDice } from './change';
import { Chance, PlaceType, Pool, Reward, Stack } from './reward';

export const TABLE_ROLLS = 20;

export const ExploreRow = v.object({
  from: whole(1, TABLE_ROLLS),
  to: whole(1, TABLE_ROLLS),
  change: v.optional(Signed, 0),
  changeDice: v.optional(ChangeDice),
  /** It puts the Explore Number back to 0, before any change. */
  resets: v.optional(v.boolean()),
  /** Minutes for which it loses the pawn, whatever the number. */
  lostFor: v.optional(Count),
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
  'farm',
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
  /** Where a GM's post puts it, for a campaign that has no board. */
  square: v.optional(Text.wrapped),
  entering: Text,
  leaving: Text,
  /** With no table it cannot be explored. Rows not yet entered are asked for as they come up. */
  table: maybe(v.array(ExploreRow)),
  places: list(Place),
  pools: list(Pool),
  discoveries: list(Discovery),
});
export type Zone = v.InferOutput<typeof Zone>;

export interface Rolls {
  readonly from: number;
  readonly to: number;
}

export const rowFor = <Row extends Rolls>(rows: readonly Row[], face: number): Row | undefined =>
  rows.find((row) => row.from <= face && face <= row.to);

/** A campaign's table, then the rows that a player entered and that it does not cover. */
export const withOwnRows = <Row extends Rolls>(table: readonly Row[], own: readonly Row[]): Row[] => [
  ...table,
  ...own.filter((row) => !rowFor(table, row.from) || !rowFor(table, row.to)),
];

export const rollsText = ({ from, to }: Rolls): string => (from === to ? `${from}` : `${from}–${to}`);

/** Why a row that a player enters for `face` cannot join a table, if it cannot. */
export function misfit(table: readonly Rolls[], row: Rolls, face: number): Refusal | null {
  if (!rowFor([row], face)) return refuse('wrong-row', `The row must include the roll of ${face}.`);
  const other = table.find(({ from, to }) => from <= row.to && row.from <= to);
  return other ? refuse('overlap', `Rolls ${rollsText(row)} overlap the row for ${rollsText(other)}.`) : null;
}

/** A rule for entering or leaving is only words, so a toll in one is the player's to pay. */
export const hasToll = (rule: string): boolean => /\d/.test(rule);

export const ruleText = (when: 'entering' | 'leaving', zone: Zone): string =>
  `${capital(when)} ${zone.name}: ${zone[when]}`;

export function sayRule(hand: Hand, when: 'entering' | 'leaving', zone: Zone | null | undefined): void {
  if (zone?.[when]) hand.say(ruleText(when, zone), hasToll(zone[when]) ? { topic: 'toll' } : {});
}

/** No row can hold "the Explore Number doubles", so its player sets the number by hand. */
export const scalesTheNumber = (story: string): boolean =>
  /(?:explore|number)(?: is)? (?:doubl|halv|tripl)|(?:doubl|halv|tripl)\w+ (?:your |the )?explor/i.test(story);
