import { foesOf } from '../../rules/pawn/queue';
import { isPuzzle, partingBlow } from '../../rules/pawn/round';
import type { Refusal } from '../../rules/refusal';
import { type Branch, merged } from '../enumerate';
import { advance, certainly, chanceThat, shifted } from './chance';
import { MOST_ROUNDS, puzzled, TOO_LARGE } from './no-odds';
import type { Position } from './position';
import { everyThrow } from './throws';

const MOST_SUMS = 10 * MOST_ROUNDS;

/** The chance to live through every queued enemy's parting blow. */
export function fleeOdds({ fighter, hp, fight }: Position): number | Refusal {
  let left = certainly(hp);
  let sums = 0;
  for (const [place, foe] of foesOf(fight).entries()) {
    const stance = place === 0 ? fight.stance : null;
    const blows: Branch<number>[] = [];
    for (const { result, chance } of everyThrow((hand) => partingBlow(fighter, foe, stance, hand))) {
      if (isPuzzle(result)) return puzzled(result);
      blows.push({ result, chance });
    }
    const damages = merged(blows);
    sums += left.size * damages.length;
    if (sums > MOST_SUMS) return TOO_LARGE;
    left = advance(left, (before) => shifted(damages, (damage) => Math.max(0, before - damage)));
  }
  return chanceThat(left, (after) => after > 0);
}
