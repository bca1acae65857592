import * as v from 'valibot';
import { Count, Id, Name, Signed, whole } from '../shapes';
import { EnemyMove, Foe } from './enemy';
import { Move, Resistance } from './item';

/** Everything about a round's start except HP, which never changes what a round does. */
export const Stance = v.object({
  ap: Count,
  enemyAp: Count,
  previous: v.nullable(Count),
  fixed: v.nullable(EnemyMove),
});
export type Stance = v.InferOutput<typeof Stance>;

/** A row that the app cannot play by itself: free text, or (with no text) one not yet entered. */
export const Puzzle = v.object({ enemy: Name, face: v.nullable(Count), text: v.nullable(v.string()) });
export type Puzzle = v.InferOutput<typeof Puzzle>;

/** A round that waits on a puzzle. Its dice are kept, so it cannot be rolled again. No `move` is running away. */
export const Pause = v.object({
  move: v.nullable(Name),
  faces: v.array(Count),
  told: v.array(EnemyMove),
  puzzle: Puzzle,
});
export type Pause = v.InferOutput<typeof Pause>;

export const Fight = v.object({
  queue: v.pipe(v.array(Name), v.minLength(1)),
  /** Copies of the queued enemies, so that editing the campaign changes a running fight only on request. */
  roster: v.array(Foe),
  /** Rounds fought against the first in the queue. */
  rounds: Count,
  enemyHp: Count,
  stance: Stance,
  pause: v.nullable(Pause),
});
export type Fight = v.InferOutput<typeof Fight>;

/** A pawn as a fight sees it: gear and skills added up. */
export const Fighter = v.object({
  name: Name,
  maxHp: whole(1),
  attack: Count,
  maxAp: Count,
  types: v.array(Name),
  resists: v.array(Resistance),
  moves: v.array(Move),
});
export type Fighter = v.InferOutput<typeof Fighter>;

export const Duellist = v.object({ ...Fighter.entries, level: Count, hp: whole(1) });
export type Duellist = v.InferOutput<typeof Duellist>;

const Corner = v.object({ pawn: Duellist, hp: Count, ap: Count });
export type Corner = v.InferOutput<typeof Corner>;

/** Kept on the challenger's sheet. Neither pawn's own HP changes until it is over. */
export const Duel = v.object({ opponent: Id, friendly: v.boolean(), mine: Corner, theirs: Corner });
export type Duel = v.InferOutput<typeof Duel>;

/** What a finished duel did to one of the two. */
export const DuelResult = v.object({ id: v.string(), against: Name, hp: Signed, exp: Count, died: v.boolean() });
export type DuelResult = v.InferOutput<typeof DuelResult>;
