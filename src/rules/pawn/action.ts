import * as v from 'valibot';
import { type Hand, MOST_DICE } from '../dice';
import type { Refusal } from '../refusal';
import { Count, Flag, Id, list, maybe, Name, Signed, Text, whole } from '../shapes';
import { type Campaign, Stats } from './campaign';
import { Conditions, EnemyMove, Foe, QuestDrop } from './enemy';
import { Duellist, DuelResult } from './fight';
import { Item, Move } from './item';
import { KnownPlace, KnownPool, type Pawn } from './pawn';
import { Matter } from './question';
import { Quest, Reward, Stack } from './reward';
import { Square } from './square';
import { ExploreRow } from './zone';

export const Correctable = v.picklist([
  'hp',
  'maxHp',
  'attack',
  'maxAp',
  'level',
  'exp',
  'nextBundle',
  'lifeExp',
  'bankedExp',
  'scars',
  'd20',
  'day',
  'number',
  'discovery',
  'lostMinutes',
  'ap',
  'enemyHp',
  'enemyAp',
]);
export type Correctable = v.InferOutput<typeof Correctable>;

const action = <const Verb extends string, Details extends v.ObjectEntries>(
  verb: Verb,
  details: Details,
): v.ObjectSchema<{ do: v.LiteralSchema<Verb, undefined> } & Details, undefined> =>
  v.object({ do: v.literal(verb), ...details });

const Handful = v.pipe(
  v.array(v.number()),
  v.minLength(1, 'must be at least one die'),
  v.maxLength(MOST_DICE, `must be at most ${MOST_DICE} dice`),
);

const Word = {
  /** What the player changed in the campaign on the GM's word, to be told with the rest. */
  amended: v.optional(v.array(Text)),
  text: Text,
  rewards: list(Reward),
  items: v.optional(v.array(Item)),
  moves: v.optional(v.array(Move)),
};

/** Everything that can be asked of a pawn. Dice and time come beside an action, never inside it. */
export const Action = v.variant('do', [
  // Naming the day makes it end once, whoever ends it.
  action('end-day', { day: whole(1), by: v.picklist(['tap', 'clock', 'gm']) }),
  action('skip', { minutes: whole(1) }),
  action('wake', {}),

  action('roll-move', {}),
  action('stride', { shoes: Name }),
  action('move', { to: Square }),
  action('land', { at: v.optional(Square), zone: maybe(Name), called: v.optional(Name) }),
  action('stay', {}),
  action('name-zone', { name: Name }),

  action('explore', { sides: Handful }),
  action('tell-row', { row: maybe(ExploreRow) }),
  action('look-for', { text: Text }),

  action('ambush', { enemies: v.pipe(v.array(Name), v.minLength(1, 'must be at least one')) }),
  action('size-up', { enemy: maybe(Foe) }),
  action('size-up-again', {}),
  action('round', { move: Name }),
  action('flee', {}),
  action('tell-move', {
    move: maybe(EnemyMove),
    rolls: maybe(v.object({ from: whole(1, 100), to: whole(1, 100) })),
    conditions: maybe(Conditions),
    /** The free-text row comes to this move from now on. */
    always: v.optional(v.boolean()),
  }),
  action('challenge', { opponent: Id, pawn: Duellist, friendly: Flag }),
  action('duel-round', { mine: v.nullable(Name), theirs: v.nullable(Name) }),
  action('duel-result', { result: DuelResult }),

  action('heal', { dice: whole(1, MOST_DICE) }),
  // With `all`, the other corpses here get the same general attempt.
  action('loot', { corpse: Count, target: Text, drop: maybe(QuestDrop), all: v.optional(v.boolean()) }),
  action('harvest', { pool: Name }),
  // With no offer, `rewards` are what the player says that the place gives and takes, and `items` describe them.
  action('visit', {
    place: Name,
    offer: maybe(Name),
    rewards: v.optional(v.array(Reward)),
    items: v.optional(v.array(Item)),
  }),
  action('finish-quest', { name: Name }),
  action('equip', { item: Name, on: v.boolean() }),
  action('use', { item: Name }),
  action('trade', {
    how: v.picklist(['trade', 'craft']),
    gives: list(Stack),
    gets: list(Stack),
    partner: v.optional(Text.wrapped),
    /** What it gives was recorded as a gift in error, and goes to nobody. */
    undoes: v.optional(v.boolean()),
    /** On the GM's delivery of a gift: the last entry of this pawn's that the GM had seen. */
    since: v.optional(Count),
    note: Text,
  }),
  action('bundle', {}),
  action('level-down', { question: maybe(v.string()) }),
  action('new-life', { stats: maybe(Stats) }),

  action('answer', {
    question: v.string(),
    saw: v.optional(Matter),
    totals: v.optional(v.boolean()),
    /** Other questions that the same words answer. */
    also: v.optional(v.array(v.string())),
    ...Word,
  }),
  action('grant', Word),
  action('update', { number: whole(1), day: whole(1) }),
  action('settle-pool', { zone: Id, name: Name, shift: Signed, gain: Signed }),
  action('note-item', { item: Item, count: Count, was: maybe(Name) }),
  action('note-move', { move: maybe(Move), was: maybe(Name) }),
  action('note-quest', { quest: maybe(Quest), was: maybe(Name) }),
  /** `was` is its old name, when that is being mended. */
  action('note-pool', { pool: KnownPool, was: v.optional(Name) }),
  action('note-place', { place: KnownPlace, forget: Flag }),
  action('correct', { what: Correctable, value: Count, reason: Text }),
  action('put', { at: maybe(Square), zone: maybe(Name), reason: Text }),
  action('call-off', { reason: Text }),
  action('join', { day: whole(1) }),
  action('catch-up', { day: whole(1) }),
  action('rename', { name: Name }),
  // The player's own words. One that `asks` waits on the sheet for the GM's answer.
  action('say', { text: Text, asks: Flag }),
  action('pin', { text: Text, was: Text }),
]);
export type Action = v.InferOutput<typeof Action>;
export type ActionInput = v.InferInput<typeof Action>;
export type Verb = Action['do'];
export type ActionOf<Of extends Verb> = Extract<Action, { do: Of }>;

/** What surrounds the pawn while a rule runs. `time` is the phone's; rules read game time from the pawn. */
export interface Scene {
  readonly campaign: Campaign;
  readonly hand: Hand;
  readonly time: number;
}

export type Rule<Of extends Verb> = (pawn: Pawn, scene: Scene, action: ActionOf<Of>) => Pawn | Refusal;

/** Undo stops at these: another pawn, the GM or the clock had a part in them. */
export const isFinal = (action: ActionInput): boolean =>
  ['wake', 'join', 'update', 'duel-round', 'duel-result'].includes(action.do) ||
  (action.do === 'end-day' && action.by !== 'tap');
