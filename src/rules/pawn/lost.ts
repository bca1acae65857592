import type { Hand } from '../dice';
import { duration } from '../words';
import type { Settings } from './campaign';
import { DAY, MINUTE, minutesUntil } from './clock';
import { HIGHEST_SAFE_NUMBER, type Pawn } from './pawn';
import { ask } from './question';

/** Minutes lost for an Explore Number. */
export const spellFor = (number: number): number =>
  number < 0 ? -number * 60 : Math.max(0, number - HIGHEST_SAFE_NUMBER) * 10;

/** An Explore Number part-way through a throw, with the spell it would bring if the throw ended there. */
export interface Bearing {
  readonly number: number;
  readonly spell: number;
}

export function afterRow(bearing: Bearing, change: number, check: Settings['lostCheck']): Bearing {
  const number = bearing.number + change;
  return { number, spell: Math.max(spellFor(number), check === 'worst' ? bearing.spell : 0) };
}

export const lostMinutes = (pawn: Pawn): number => (pawn.lost ? minutesUntil(pawn, pawn.lost.until) : 0);

export const isLost = (pawn: Pawn): boolean => lostMinutes(pawn) > 0;

export const lostFor = (pawn: Pawn, minutes: number, since: number = pawn.clock.now): Pawn => ({
  ...pawn,
  lost: minutes > 0 ? { since, until: since + minutes * MINUTE } : null,
});

export function getLost(pawn: Pawn, minutes: number, thrownAt: number, hand: Hand): Pawn {
  hand.say(`Lost for ${duration(minutes)}!`, { tone: 'bad' });
  const lost = { ...lostFor(pawn, minutes, thrownAt), number: 0 };
  return minutes * MINUTE >= DAY ? ask(lost, { kind: 'long-lost', minutes }) : lost;
}
