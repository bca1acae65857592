import * as v from 'valibot';
import { Count, Flag, list, maybe, Name, Text, whole } from '../shapes';
import { capital, plural, sum } from '../words';
import { Amount, Armor, Modifier, Trait, Weapon } from './equipment';
import { COMMON_MOVEMENTS, MOVEMENTS, type Movement } from './terrain';

export const STATS = ['power', 'agility', 'endurance'] as const;
export const Stat = v.picklist(STATS);
export type Stat = v.InferOutput<typeof Stat>;

const STARTING_POINTS = 3;

/** All that the editor sets. Equipment is held by copy, so a sheet can travel without its armoury. */
export const Profile = v.object({
  name: Name,
  note: Text,
  monster: Flag,
  sample: Flag,
  power: v.optional(Amount, 0),
  agility: v.optional(Amount, 0),
  endurance: v.optional(Amount, 0),
  wears: maybe(Armor),
  weapon: maybe(Weapon),
  traits: list(Trait),
  modifiers: list(Modifier),
  /** Only a monster's count. */
  overrides: v.optional(
    v.object({ defense: maybe(Amount), armor: maybe(Amount), vitality: maybe(Count), wounds: maybe(whole(1)) }),
    {},
  ),
});
export type Profile = v.InferOutput<typeof Profile>;

/** Harm is kept as what was lost, so that changing a stat neither hurts nor heals. */
export const Harm = v.object({ lostVitality: v.optional(Count, 0), lostWounds: v.optional(Count, 0) });
export type Harm = v.InferOutput<typeof Harm>;

/** What a character and a figure in a fight have in common. */
export const Creature = v.object({ ...Profile.entries, ...Harm.entries });
export type Creature = v.InferOutput<typeof Creature>;

export const profileOf = (creature: Profile): Profile => v.parse(Profile, creature);

export function movementsOf({ traits }: Profile): Movement[] {
  const known = [...COMMON_MOVEMENTS, ...traits.flatMap((trait) => trait.movements)];
  return MOVEMENTS.filter((movement) => known.includes(movement));
}

/** Other totals are allowed, so this is a warning and never a refusal. */
export function pointsWarning(profile: Profile): string | null {
  const spent = sum(STATS.map((stat) => profile[stat]));
  if (profile.monster || spent === STARTING_POINTS) return null;
  if (spent < STARTING_POINTS) return `${plural(STARTING_POINTS - spent, 'point')} left to share out.`;
  return `The stats add up to ${plural(spent, 'point')}. A new character has ${STARTING_POINTS}.`;
}

export const statsText = (who: Profile): string => STATS.map((stat) => `${capital(stat)} ${who[stat]}`).join(', ');
