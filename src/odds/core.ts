import * as v from 'valibot';
import { Aim } from '../rules/core/actions';
import { type Blow, isCritical, isHit, rollDamage, rollToHit } from '../rules/core/attack';
import type { Creature } from '../rules/core/creature';
import { clashOf } from '../rules/core/reach';
import { Check, rollCheck } from '../rules/core/rolls';
import type { Settings } from '../rules/core/settings';
import type { Skirmish } from '../rules/core/skirmish';
import { isRefusal, type Refusal } from '../rules/refusal';
import { chanceOf, everyOutcome, meanOf, merged } from './enumerate';

/** The chance that a check succeeds, or null while the check is not a valid one. */
export function checkOdds(who: Creature, settings: Settings, check: v.InferInput<typeof Check>): number | null {
  const read = v.safeParse(Check, check);
  if (!read.success) return null;
  const results = everyOutcome((hand) => rollCheck(who, settings, read.output, hand));
  return chanceOf(results, (success) => success);
}

export interface AttackOdds {
  /** These two hold for a special as well, which makes the same roll. */
  readonly hit: number;
  readonly critical: number;
  /** The mean after Armor, misses included, however little the target has left. */
  readonly damage: number;
}

/** For the figure whose turn it is. Reach and AP are not asked, so a player can weigh an attack before closing in. */
export function attackOdds(fight: Skirmish, aim: v.InferInput<typeof Aim>): AttackOdds | Refusal {
  const clash = clashOf(fight, v.parse(Aim, aim));
  if (isRefusal(clash)) return clash;
  const blows = merged(everyOutcome((hand) => rollToHit(clash, fight.settings, hand)));
  const damageAfter = (blow: Blow): number => {
    if (!isHit(blow)) return 0;
    const damages = everyOutcome((hand) => rollDamage(clash, fight.settings, blow, hand));
    return meanOf(damages, (damage) => damage);
  };
  return { hit: chanceOf(blows, isHit), critical: chanceOf(blows, isCritical), damage: meanOf(blows, damageAfter) };
}
