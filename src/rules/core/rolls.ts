import * as v from 'valibot';
import { type Die, facesOf, type Hand, rollEach } from '../dice';
import { list, Name } from '../shapes';
import { capital } from '../words';
import { type Creature, Stat } from './creature';
import { Amount, type RollKind } from './equipment';
import { isWounded } from './health';
import { dynamicParts, explain, type Part, type Sum, staticParts, statPart, sumOf } from './numbers';
import type { Settings } from './settings';

/** The situations switched on for one roll. */
export const Situations = list(Name);

export interface Roll extends Sum {
  readonly dice: Die[];
  /** The face that both dice show, if they match. */
  readonly double: number | null;
}

export interface Rolling {
  readonly kind: RollKind;
  readonly stat: Stat;
  readonly situations: readonly string[];
  readonly extra?: readonly Part[];
  /** For real dice: what the roll is called, where that is not its kind. */
  readonly called?: string;
  /** For real dice: what they must show, given all that is added to them. */
  readonly need?: (added: number) => string;
}

/** 2D6 + stat + static + dynamic: every roll of the game. */
export function roll2D6(who: Creature, settings: Settings, rolling: Rolling, hand: Hand): Roll {
  const { kind, stat, situations, extra = [], need, called = kind } = rolling;
  const added = [
    statPart(who, stat),
    ...staticParts(who, kind),
    ...dynamicParts(who, kind, situations),
    ...extra,
    { label: 'wounded', amount: isWounded(who) ? -settings.woundedPenalty : 0 },
  ];
  const dice = rollEach(hand, [6, 6], `${who.name}’s ${called}`, need?.(sumOf(added).total));
  const [first = 0, second] = facesOf(dice);
  const parts = [...dice.map(({ face }) => ({ label: '', amount: face })), ...added];
  return { ...sumOf(parts), dice, double: first === second ? first : null };
}

export const CHALLENGES = { Easy: 6, Normal: 8, Hard: 10 } as const;

export const Check = v.object({
  stat: Stat,
  challenge: v.union(
    [Amount, v.picklist(['trivial', 'near-impossible'])],
    'must be a whole number, trivial or near-impossible',
  ),
  bonus: v.optional(Amount, 0),
  situations: Situations,
});
export type Check = v.InferOutput<typeof Check>;

function meets(roll: Roll, challenge: Check['challenge']): boolean {
  if (challenge === 'trivial') return roll.double !== 1;
  if (challenge === 'near-impossible') return roll.double === 6;
  return roll.total >= challenge;
}

function checkText(roll: Roll, challenge: Check['challenge']): string {
  if (typeof challenge === 'number') return `${explain(roll)} against ${challenge}`;
  const rule = challenge === 'trivial' ? 'only 1+1 fails' : 'only 6+6 works';
  return `${facesOf(roll.dice).join('+')} on a ${challenge} task, where ${rule}`;
}

/** Whether the check succeeds. The line that it says is toned `good` or `bad` to match. */
export function rollCheck(who: Creature, settings: Settings, check: Check, hand: Hand): boolean {
  const { stat, situations, bonus, challenge } = check;
  const extra = [{ label: 'bonus', amount: bonus }];
  const roll = roll2D6(who, settings, { kind: 'check', stat, situations, extra }, hand);
  const success = meets(roll, challenge);
  hand.say(`${who.name}’s ${capital(stat)} check: ${checkText(roll, challenge)}. ${success ? 'Success' : 'Failure'}.`, {
    dice: roll.dice,
    tone: success ? 'good' : 'bad',
  });
  return success;
}
