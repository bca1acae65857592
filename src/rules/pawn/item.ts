import * as v from 'valibot';
import { Sides } from '../dice';
import { Count, list, maybe, Name, Signed, Text, whole } from '../shapes';
import { Reward } from './reward';

export const LONGEST_STRIDE = 6;
export const MOST_MOVE_DICE = 10;

/** The sizes of the dice that a move rolls. */
export const MoveDice = v.optional(
  v.pipe(v.array(Sides), v.maxLength(MOST_MOVE_DICE, `must be at most ${MOST_MOVE_DICE} dice`)),
  (): number[] => [],
);

/** Below 0, or `double`, it is a weakness. */
export const Resistance = v.object({
  type: Name,
  amount: v.union([Signed, v.picklist(['half', 'half-down', 'total', 'double'])]),
});
export type Resistance = v.InferOutput<typeof Resistance>;

/** Something a pawn can do in a round. With no `types`, a blow has the weapon's and a defence covers all. */
export const Move = v.object({
  name: Name,
  kind: v.picklist(['attack', 'plunge', 'defend', 'special', 'heal']),
  dice: MoveDice,
  bonus: v.optional(Signed, 0),
  ap: v.optional(Count, 0),
  types: list(Name),
  text: Text,
});
export type Move = v.InferOutput<typeof Move>;

const bonus = v.optional(Signed, 0);
const points = v.optional(Count, 0);

/** So much of each stat that levelling down takes and food gives back. */
export const StatPoints = v.object({ maxHp: points, attack: points, maxAp: points });
export type StatPoints = v.InferOutput<typeof StatPoints>;
export type Stat = keyof StatPoints;

export const ItemKind = v.picklist(['weapon', 'armour', 'shoes', 'tool', 'trinket', 'material', 'food', 'quest']);
export type ItemKind = v.InferOutput<typeof ItemKind>;

export const Item = v.object({
  name: Name,
  kind: ItemKind,
  text: Text,
  maxHp: bonus,
  attack: bonus,
  maxAp: bonus,
  /** Added to what each of the wearer's defences blocks. */
  defend: v.optional(Signed),
  types: list(Name),
  resists: list(Resistance),
  /** Extra units from each successful harvest. */
  yield: points,
  /** A movement ability: so many squares, so many times a day. */
  stride: maybe(v.object({ distance: whole(1, LONGEST_STRIDE), uses: whole(1) })),
  moves: list(Move),
  /** What using one up gives at once. */
  use: list(Reward),
  /** The lost stats that eating it restores at day's end. With none, the GM says. */
  restores: maybe(StatPoints),
});
export type Item = v.InferOutput<typeof Item>;

export const isRemedy = (name: string): boolean => /\b(?:salve|bandage|balm|ointment|poultice|kit)s?$/i.test(name);
