// Plays every round that one enemy can give, once, through the rules. HP comes later: it never changes a round.

import { apAtEnd, type Toll } from '../../rules/pawn/clash';
import { pawnDeed } from '../../rules/pawn/deeds';
import type { Foe } from '../../rules/pawn/enemy';
import type { Fighter, Stance } from '../../rules/pawn/fight';
import { chooseMove } from '../../rules/pawn/fighting';
import type { Move } from '../../rules/pawn/item';
import { apInHand, type Bout, exchange, isPuzzle } from '../../rules/pawn/round';
import { rowFor } from '../../rules/pawn/zone';
import { isRefusal, type Refusal } from '../../rules/refusal';
import { sum } from '../../rules/words';
import type { Branch } from '../enumerate';
import { remembered } from './chance';
import { MOST_ROUNDS, puzzled, TOO_LARGE } from './no-odds';
import { attempt, everyThrow } from './throws';

export interface Tolls {
  readonly pawn: Toll;
  readonly enemy: Toll;
}

/** One way that a round can go: its place among the `tolls`, and the stance that follows. */
export interface Turn {
  readonly toll: number;
  readonly stance: number;
  readonly chance: number;
}

export interface Choice {
  readonly move: string;
  readonly turns: readonly Turn[];
}

export interface Stances {
  /** Each stance's number, by its key. */
  readonly numbers: ReadonlyMap<string, number>;
  /** By stance, the moves that the pawn can afford. */
  readonly choices: readonly (readonly Choice[])[];
  readonly tolls: readonly Tolls[];
}

export const canHeal = ({ tolls }: Stances, side: 'pawn' | 'enemy'): boolean =>
  tolls.some((toll) => toll[side].healing > 0);

/** Previous rolls that fall in the same ranges are one stance, or a d20 would make twenty times as many. */
export function stanceKey({ rows }: Foe, { ap, enemyAp, previous, fixed }: Stance): string {
  const key = `${ap} ${enemyAp} ${fixed ? JSON.stringify(fixed) : ''}`;
  if (previous === null) return key;
  const met = rows.map(({ needsPrevious }, row) =>
    needsPrevious && rowFor([needsPrevious], previous) ? `${row},` : '',
  );
  return key + met.join('');
}

/** One throw of a move's dice for each deed that they can make. */
function throwsFor(fighter: Fighter, move: Move): Branch<readonly number[]>[] {
  const alike = new Map<string, Branch<readonly number[]>>();
  for (const { result, chance, faces } of everyThrow((hand) => pawnDeed(fighter, move, move.ap, hand))) {
    const key = `${result.kind} ${result.amount} ${sum(faces)}`;
    alike.set(key, { result: faces, chance: chance + (alike.get(key)?.chance ?? 0) });
  }
  return [...alike.values()];
}

/** Gives each distinct thing a number, in the order in which they turn up. */
function numbering<Thing>(keyOf: (thing: Thing) => string): {
  things: Thing[];
  numbers: Map<string, number>;
  numberOf: (thing: Thing) => number;
} {
  const things: Thing[] = [];
  const numbers = new Map<string, number>();
  const numberOf = (thing: Thing): number => {
    const key = keyOf(thing);
    if (!numbers.has(key)) numbers.set(key, things.push(thing) - 1);
    return numbers.get(key) ?? 0;
  };
  return { things, numbers, numberOf };
}

/** How the enemy can meet one deed. It does not depend on the pawn's AP, so only its own side of `stance` counts. */
interface Reply {
  readonly toll: number;
  readonly stance: Stance;
  readonly drained: number;
  readonly chance: number;
}

/** Every stance that can follow from `starts`, which are numbered first. */
export function stancesOf(bout: Bout, starts: readonly Stance[]): Stances | Refusal {
  const { fighter, foe, settings } = bout;
  const stances = numbering((stance: Stance) => stanceKey(foe, stance));
  const tolls = numbering(
    ({ pawn, enemy }: Tolls) => `${pawn.damage} ${pawn.healing} ${enemy.damage} ${enemy.healing} ${enemy.flees}`,
  );
  const throwsOf = remembered((move: Move) => throwsFor(fighter, move));
  const knownReplies = new Map<string, Reply[]>();
  let rounds = 0;

  function repliesTo(stance: Stance, move: Move, faces: readonly number[]): Reply[] | Refusal {
    const replies: Reply[] = [];
    for (const { result, chance } of everyThrow((hand) => exchange(bout, stance, move, hand), faces)) {
      if (isPuzzle(result)) return puzzled(result);
      replies.push({ toll: tolls.numberOf(result), stance: result.stance, drained: result.drained, chance });
    }
    return replies;
  }

  function turnsOf(stance: Stance, move: Move, inHand: number): Turn[] | Refusal {
    const enemySide = stanceKey(foe, { ...stance, ap: 0 });
    const turns = new Map<number, Turn>();
    for (const mine of throwsOf(move)) {
      const deed = attempt((hand) => pawnDeed(fighter, move, inHand, hand), mine.result).result;
      const key = `${deed.kind} ${deed.amount} ${enemySide} ${move.name}`;
      const replies = knownReplies.get(key) ?? repliesTo(stance, move, mine.result);
      if (isRefusal(replies)) return replies;
      knownReplies.set(key, replies);
      rounds += replies.length;
      if (rounds > MOST_ROUNDS) return TOO_LARGE;

      for (const { toll, stance: after, drained, chance } of replies) {
        const ap = apAtEnd(deed.apLeft - drained, fighter.maxAp, settings);
        const next = stances.numberOf({ ...after, ap });
        const turn = next * MOST_ROUNDS + toll;
        turns.set(turn, { toll, stance: next, chance: mine.chance * chance + (turns.get(turn)?.chance ?? 0) });
      }
    }
    return [...turns.values()];
  }

  for (const start of starts) stances.numberOf(start);
  const choices: Choice[][] = [];
  // The list grows as it is walked.
  for (const stance of stances.things) {
    const inHand = apInHand(fighter, stance, settings);
    const open: Choice[] = [];
    for (const move of fighter.moves) {
      if (isRefusal(chooseMove(fighter, move.name, inHand))) continue;
      const turns = turnsOf(stance, move, inHand);
      if (isRefusal(turns)) return turns;
      open.push({ move: move.name, turns });
    }
    choices.push(open);
  }
  return { numbers: stances.numbers, choices, tolls: tolls.things };
}
