import type { Hand } from '../dice';
import { totalOf } from './gear';
import type { Pawn } from './pawn';
import { ask, questionsOf, settle } from './question';

export const isDead = (pawn: Pawn): boolean => pawn.causeOfDeath !== null;

export function gainExp(pawn: Pawn, amount: number): Pawn {
  return { ...pawn, exp: Math.max(0, pawn.exp + amount), lifeExp: Math.max(0, pawn.lifeExp + amount) };
}

/** The one way that HP changes, and so the one way to die (or, by a correction, to turn out alive). */
export function setHp(pawn: Pawn, wanted: number, cause: string, hand: Hand): Pawn {
  const hp = Math.max(0, Math.min(wanted, totalOf(pawn, 'maxHp')));
  if (hp > 0)
    return isDead(pawn) ? settle({ ...pawn, hp, causeOfDeath: null }, questionsOf(pawn, 'new-life')) : { ...pawn, hp };
  if (isDead(pawn)) return pawn;
  hand.say(`${pawn.name} has fallen.`, { tone: 'bad' });
  const dead = { ...pawn, hp, causeOfDeath: cause, fight: null, duel: null, rolledMove: null, unread: null };
  return ask(dead, { kind: 'new-life', exp: pawn.lifeExp });
}

/** A life stops on the day of the fall, however long the pawn then waits for the GM. */
export const lastDayOf = (pawn: Pawn): number => (questionsOf(pawn, 'new-life')[0] ?? pawn).day;
