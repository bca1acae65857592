import * as v from 'valibot';
import { Die, MOST_DICE } from '../dice';
import type { SheetKind } from '../journal';
import { Count, Id, Name, Text, Time, whole } from '../shapes';
import { Foe, QuestDrop } from './enemy';
import { Duel, DuelResult, Fight } from './fight';
import { Item, LONGEST_STRIDE, Move, StatPoints } from './item';
import { Question } from './question';
import { PlaceType, Quest, Stack } from './reward';
import { Route, Square } from './square';
import { ExploreRow } from './zone';

export const MOST_D20 = 3;
export const HIGHEST_SAFE_NUMBER = 20;

export const Carried = v.object({ ...Item.entries, count: whole(1), equipped: v.boolean() });
export type Carried = v.InferOutput<typeof Carried>;

/** The pawn's own count of a pool. `who` is the finder's word on who may harvest a private one. */
export const KnownPool = v.object({
  zone: Id,
  name: Name,
  units: v.nullable(Count),
  private: v.boolean(),
  mayHarvest: v.boolean(),
  who: v.string(),
});
export type KnownPool = v.InferOutput<typeof KnownPool>;

export const KnownPlace = v.object({ zone: Id, name: Name, type: PlaceType, note: v.string() });
export type KnownPlace = v.InferOutput<typeof KnownPlace>;

const Corpse = v.object({ id: Count, name: Name, zone: v.nullable(Id), until: Time, drops: v.array(QuestDrop) });
export type Corpse = v.InferOutput<typeof Corpse>;

const Search = v.object({ zone: Id, zoneName: Name, points: Count, lookingFor: v.string() });
export type Search = v.InferOutput<typeof Search>;

const Life = v.object({ fromDay: Count, toDay: Count, level: Count, exp: Count, cause: v.string() });

const Throw = v.pipe(v.array(Die), v.maxLength(MOST_DICE, `must be at most ${MOST_DICE} dice`));

const steps = whole(1, LONGEST_STRIDE);
const RolledMove = v.object({ shortest: steps, longest: steps, shoes: v.nullable(Name) });
export type RolledMove = v.InferOutput<typeof RolledMove>;

/** What the player entered when the campaign had nothing. The campaign wins wherever it has an answer. */
const Jottings = v.object({
  zones: v.array(v.object({ id: Id, name: Name, rows: v.array(ExploreRow) })),
  enemies: v.array(Foe),
  squares: v.array(v.object({ at: Square, zone: Id })),
});
export type Jottings = v.InferOutput<typeof Jottings>;

/** All that changes in play. Stats are without gear; `totals` adds it. */
export const Pawn = v.object({
  name: Name,
  campaign: Id,
  day: whole(1),
  /** Game time is the phone's time plus `ahead`. `date` is the calendar day that a by-the-clock day belongs to. */
  clock: v.object({ now: Time, ahead: Time, date: v.nullable(v.number()) }),

  level: Count,
  hp: Count,
  maxHp: whole(1),
  attack: Count,
  maxAp: Count,
  scars: Count,
  /** Taken by levelling down, and so open to food. */
  drained: StatPoints,
  exp: Count,
  nextBundle: whole(1),
  lifeExp: Count,
  bankedExp: Count,
  bornOn: Count,
  causeOfDeath: v.nullable(v.string()),
  lives: v.array(Life),

  d20: whole(0, MOST_D20),
  rolledMove: v.nullable(RolledMove),
  at: v.nullable(Square),
  /** Where the pawn stands when it is on no board. `called` is the player's name for the square. */
  offBoard: v.object({ zone: v.nullable(Id), unexplored: v.boolean(), called: v.optional(Name) }),
  revealed: v.array(Square),
  routes: v.array(Route),

  number: whole(0, HIGHEST_SAFE_NUMBER),
  /** A throw that waits for rows not yet entered. */
  unread: v.nullable(v.object({ zone: Id, dice: Throw, thrownAt: Time })),
  lost: v.nullable(v.object({ since: Time, until: Time })),
  searches: v.array(Search),
  /** Once-only discoveries already made. */
  found: v.array(v.object({ zone: Id, name: Name })),

  fight: v.nullable(Fight),
  kills: Count,
  corpses: v.array(Corpse),
  duel: v.nullable(Duel),
  /** The last duel's result for the other pawn, who may be on another phone. */
  lastDuel: v.nullable(v.object({ opponent: Id, name: Name, result: DuelResult })),
  duelsSettled: v.array(v.string()),

  pack: v.array(Carried),
  moves: v.array(Move),
  pools: v.array(KnownPool),
  places: v.array(KnownPlace),
  quests: v.array(v.object({ ...Quest.entries, done: v.boolean() })),

  today: v.object({
    loot: v.array(v.object({ corpse: Count, enemy: Name, face: Count, target: v.string() })),
    meals: v.array(v.object({ name: Name, restores: v.nullable(StatPoints) })),
    strides: v.array(Stack),
    offers: v.array(v.string()),
    /** Minutes spent lost. Kept only where the campaign limits daylight. */
    strayed: v.optional(Count),
  }),
  questions: v.array(Question),
  pins: v.optional(v.array(Text.wrapped)),
  /** The number of the last update taken from the GM. */
  updates: v.optional(Count, 0),
  jottings: Jottings,
});
export type Pawn = v.InferOutput<typeof Pawn>;

export const PAWN: SheetKind<Pawn> = { id: 'pawn', shape: Pawn, chapter: (pawn) => `Day ${pawn.day}` };
