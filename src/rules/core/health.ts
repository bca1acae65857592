import * as v from 'valibot';
import type { Hand } from '../dice';
import { type Refusal, refuse } from '../refusal';
import { Count, maybe } from '../shapes';
import type { Creature } from './creature';
import { fullVitality, fullWounds } from './numbers';

export const vitalityOf = (who: Creature): number => Math.max(0, fullVitality(who).total - who.lostVitality);
export const woundsOf = (who: Creature): number => Math.max(0, fullWounds(who).total - who.lostWounds);
export const isWounded = (who: Creature): boolean => who.lostWounds > 0;
export const isDead = (who: Creature): boolean => isWounded(who) && woundsOf(who) === 0;

export const healthText = (who: Creature): string =>
  `Vitality ${vitalityOf(who)}/${fullVitality(who).total}, Wounds ${woundsOf(who)}/${fullWounds(who).total}`;

export const healthChanges = (before: Creature, after: Creature): { label: string; from: number; to: number }[] =>
  [
    { label: 'Vitality', from: vitalityOf(before), to: vitalityOf(after) },
    { label: 'Wounds', from: woundsOf(before), to: woundsOf(after) },
  ].filter(({ from, to }) => from !== to);

function sayChange(before: Creature, after: Creature, hand: Hand): void {
  const changes = healthChanges(before, after);
  if (changes.length === 0) return;
  const sums = changes.map(({ label, from, to }) =>
    // A blow may be more than was left, and a sum would then disagree with it.
    to === 0 && isDead(after)
      ? `${label} ${from} → 0`
      : `${label} ${from}${to < from ? '−' : '+'}${Math.abs(to - from)} = ${to}`,
  );
  hand.say(`${after.name}: ${sums.join(', ')}.`);
  if (isDead(after) && !isDead(before))
    hand.say(`${after.name} is dead.`, { tone: after.monster ? 'good' : 'bad', gist: `${after.name} dead` });
  else if (isWounded(after) && !isWounded(before))
    hand.say(`${after.name} is wounded.`, { tone: 'bad', gist: 'wounded' });
}

/** Damage comes off Vitality and spills into Wounds, unless it goes straight to `wounds`. */
export function hurt<Who extends Creature>(who: Who, damage: number, first: 'vitality' | 'wounds', hand: Hand): Who {
  const offVitality = first === 'vitality' ? Math.min(damage, vitalityOf(who)) : 0;
  const offWounds = Math.min(damage - offVitality, woundsOf(who));
  const after = { ...who, lostVitality: who.lostVitality + offVitality, lostWounds: who.lostWounds + offWounds };
  sayChange(who, after, hand);
  return after;
}

/** New totals, where null leaves one as it is. */
export const Health = v.object({ vitality: maybe(Count), wounds: maybe(Count) });
export type Health = v.InferOutput<typeof Health>;

export function setHealth<Who extends Creature>(who: Who, health: Health, hand: Hand): Who | Refusal {
  const most = { vitality: fullVitality(who).total, wounds: fullWounds(who).total };
  const lostVitality = most.vitality - (health.vitality ?? vitalityOf(who));
  const lostWounds = most.wounds - (health.wounds ?? woundsOf(who));
  if (lostVitality < 0 || lostWounds < 0) {
    return refuse('over-full', `${who.name} has at most ${most.vitality} Vitality and ${most.wounds} Wounds.`);
  }
  const after = { ...who, lostVitality, lostWounds };
  sayChange(who, after, hand);
  return after;
}
