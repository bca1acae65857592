import * as v from 'valibot';
import { Count, Flag, Id, list, maybe, Name, Signed, Text, whole } from '../shapes';
import { ChangeDice } from './change';
import { Route, Square } from './square';

export const Stack = v.object({ name: Name, count: v.optional(whole(1), 1) });
export type Stack = v.InferOutput<typeof Stack>;

/**
 * `name` is the material. With no `units` it is a Primary resource, which never runs out. One that the GM has
 * `shared` with everyone is public at any size.
 */
export const Pool = v.object({ name: Name, units: maybe(Count), private: Flag, shared: v.optional(v.boolean()) });
export type Pool = v.InferOutput<typeof Pool>;

export const PlaceType = v.picklist(['building', 'npc', 'find']);
export const RewardStat = v.picklist(['hp', 'maxHp', 'attack', 'maxAp', 'exp', 'd20', 'level', 'dp']);

/** With no zone, a pool or place lies where it was found. */
const zone = maybe(Id);
/** A place or route that is taken away instead. */
const closes = v.optional(v.boolean());

/** Anything that a table row, a quest, an item or the GM can give. Names are looked up in the campaign. */
export const Reward = v.variant('kind', [
  v.object({ kind: v.literal('item'), ...Stack.entries }),
  v.object({ kind: v.literal('loss'), ...Stack.entries }),
  v.object({ kind: v.literal('move'), name: Name }),
  v.object({ kind: v.literal('quest'), name: Name }),
  // A `die` says how many come.
  v.object({ kind: v.literal('fight'), name: Name, die: v.optional(whole(2, 20)) }),
  v.object({ kind: v.literal('pool'), zone, ...Pool.entries }),
  v.object({ kind: v.literal('place'), zone, name: Name, type: PlaceType, note: Text, closes }),
  v.object({ kind: v.literal('route'), ...Route.entries, closes }),
  v.object({ kind: v.literal('reveal'), at: Square }),
  v.object({ kind: v.literal('stat'), stat: RewardStat, amount: Signed, dice: v.optional(ChangeDice) }),
]);
export type Reward = v.InferOutput<typeof Reward>;

/** One that `wants` no item is finished on the player's word. */
export const Quest = v.object({
  name: Name,
  text: Text,
  wants: maybe(Stack),
  rewards: list(Reward),
  /** Told when it is finished. */
  ending: v.optional(Text.wrapped),
});
export type Quest = v.InferOutput<typeof Quest>;

/** A line of a loot or discovery table: its chance in 100. What the lines leave over is nothing. */
export const Chance = v.object({ name: Name, chance: whole(1, 100) });
export type Chance = v.InferOutput<typeof Chance>;
