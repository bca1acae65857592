import * as v from 'valibot';
import { Sides } from '../dice';
import { Count, list, maybe, Name, Text, whole } from '../shapes';
import { MoveDice, Resistance } from './item';
import { Chance } from './reward';

/**
 * With no `types`, a blow is soft, and a defence or a dodge covers everything.
 * - `flat-plunge` adds no AP.
 * - `block-all` stops all of its types, and its `amount` of others. `block-half` is a resistance of half.
 * - `stumble` deals the amount to the enemy itself.
 * - `dodge` never avoids a plunge, which cannot miss.
 * - `flee` leaves no EXP and no corpse, if the enemy lives through the round.
 * - `text` is settled by hand.
 */
export const EnemyMove = v.object({
  act: v.picklist([
    'attack',
    'plunge',
    'flat-plunge',
    'defend',
    'block-all',
    'block-half',
    'heal',
    'stumble',
    'dodge',
    'flee',
    'idle',
    'text',
  ]),
  text: Text,
  amount: v.optional(Count, 0),
  dice: MoveDice,
  types: list(Name),
  /** HP that it regains besides, as a leech does. */
  heals: v.optional(Count),
  /** AP that it gains besides, and that the pawn loses, once the round is over. */
  gainsAp: v.optional(Count),
  drainsAp: v.optional(Count),
});
export type EnemyMove = v.InferOutput<typeof EnemyMove>;

const rolls = { from: whole(1, 100), to: whole(1, 100) };

export const Conditions = v.object({
  /** The row needs this much AP, and spends it. */
  needsAp: v.optional(Count, 0),
  /** The row needs the enemy's previous roll to have been in this range. */
  needsPrevious: maybe(v.object(rolls)),
  /** What it does when a need is not met. With none, it idles. */
  otherwise: maybe(EnemyMove),
  /** Fixes the next round's move, which then needs no die. */
  next: maybe(EnemyMove),
});
export type Conditions = v.InferOutput<typeof Conditions>;

export const EnemyRow = v.object({ ...rolls, ...EnemyMove.entries, ...Conditions.entries });
export type EnemyRow = v.InferOutput<typeof EnemyRow>;

export const QuestDrop = v.object({ name: Name, failure: whole(0, 100) });
export type QuestDrop = v.InferOutput<typeof QuestDrop>;

/** All that a fight needs to know of an enemy. Rows not yet entered are asked for as they come up. */
export const Foe = v.object({
  name: Name,
  text: Text,
  level: Count,
  hp: whole(1),
  maxAp: v.optional(Count, 3),
  die: v.optional(Sides, 6),
  resists: list(Resistance),
  rows: list(EnemyRow),
  drops: list(QuestDrop),
});
export type Foe = v.InferOutput<typeof Foe>;

export const Enemy = v.object({
  ...Foe.entries,
  loot: list(Chance),
  /** Corpses and loot rolls on players' phones may still bear one of these. */
  formerNames: v.optional(v.array(Name)),
});
export type Enemy = v.InferOutput<typeof Enemy>;
