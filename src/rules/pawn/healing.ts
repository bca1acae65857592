import { rollMany } from '../dice';
import { refuse } from '../refusal';
import { plural } from '../words';
import type { Rule } from './action';
import type { Settings } from './campaign';
import { shiftStat, totalOf } from './gear';
import { setHp } from './life';

export const HEAL_DIE = 6;

export const isScarring = (face: number): boolean => face === 1;

/** Scars for a throw in which so many dice showed a 1. */
export const scarsFor = (ones: number, dice: number, { scars, safeDice }: Settings): number =>
  dice <= safeDice ? 0 : scars === 'die' ? ones : Math.min(1, ones);

export const safeDiceText = (dice: number): string =>
  `a healing throw of up to ${plural(dice, 'die', 'dice')} never scars`;

export const fieldHeal: Rule<'heal'> = (pawn, { campaign, hand }, action) => {
  if (pawn.hp >= totalOf(pawn, 'maxHp')) return refuse('unhurt', 'You are at full HP.');
  const dice = rollMany(hand, action.dice, HEAL_DIE, 'Field Heal');
  const ones = dice.filter((die) => isScarring(die.face)).length;
  const scarred = shiftStat(pawn, 'maxHp', -scarsFor(ones, dice.length, campaign.settings));
  const scars = pawn.maxHp - scarred.maxHp;
  const healed = setHp(
    { ...scarred, scars: pawn.scars + scars },
    scarred.hp + dice.length * campaign.settings.healPerDie,
    '',
    hand,
  );
  hand.say(`Field Heal: HP ${pawn.hp} → ${healed.hp}.`, { dice, tone: 'good' });
  if (scars > 0) {
    hand.say(`${plural(scars, 'scar')}: Max HP ${totalOf(pawn, 'maxHp')} → ${totalOf(healed, 'maxHp')}.`, {
      tone: 'bad',
    });
  }
  return healed;
};

/** So much healing overnight stands for all that there is to heal. */
export const TO_FULL = 999;

export const nightHealText = (hp: number): string =>
  `${hp >= TO_FULL ? 'HP heals to full' : hp > 0 ? `${hp} HP heal` : 'Nothing heals'} overnight`;
