import * as v from 'valibot';
import type { Hand } from '../dice';
import type { SheetKind } from '../journal';
import { type Refusal, refuse } from '../refusal';
import { Flag, maybe, Name, whole } from '../shapes';
import { Creature, Harm, Profile } from './creature';
import { Health, healthText, hurt, isDead, setHealth, vitalityOf, woundsOf } from './health';
import { fullVitality, fullWounds } from './numbers';
import { playBy } from './play';
import { Check, rollCheck } from './rolls';
import { Settings } from './settings';

export const Character = v.object({ ...Creature.entries, settings: Settings });
export type Character = v.InferOutput<typeof Character>;

export const characterKind: SheetKind<Character> = {
  id: 'core-character',
  shape: Character,
  chapter: () => 'The story so far',
};

export const newCharacter = (profile: Profile, settings: Settings): Character => ({
  ...profile,
  lostVitality: 0,
  lostWounds: 0,
  settings,
});

export const CharacterAction = v.variant('do', [
  v.object({ do: v.literal('check'), ...Check.entries }),
  v.object({ do: v.literal('edit'), profile: Profile }),
  v.object({ do: v.literal('set-settings'), settings: Settings }),
  v.object({ do: v.literal('hurt'), damage: whole(1) }),
  /** Without an amount, all of it comes back. */
  v.object({ do: v.literal('restore'), what: v.picklist(['vitality', 'wounds', 'both']), amount: maybe(whole(1)) }),
  v.object({ do: v.literal('correct'), reason: Name, ...Health.entries }),
  /** It `amends` an earlier return when the fight has since been corrected, or its end undone: then the fight `goesOn`. */
  v.object({ do: v.literal('return'), from: Name, amends: Flag, goesOn: Flag, ...Harm.entries }),
]);
export type CharacterAction = v.InferInput<typeof CharacterAction>;
type Action = v.InferOutput<typeof CharacterAction>;

function restore(
  who: Character,
  { what, amount }: Extract<Action, { do: 'restore' }>,
  hand: Hand,
): Character | Refusal {
  const raised = (now: number, full: number): number => Math.min(full, now + (amount ?? full));
  const vitality = what === 'wounds' ? vitalityOf(who) : raised(vitalityOf(who), fullVitality(who).total);
  const wounds = what === 'vitality' ? woundsOf(who) : raised(woundsOf(who), fullWounds(who).total);
  if (vitality === vitalityOf(who) && wounds === woundsOf(who)) {
    return refuse('nothing-lost', `${who.name} has nothing to restore there.`);
  }
  return setHealth(who, { vitality, wounds }, hand);
}

function change(who: Character, action: Action, hand: Hand): Character | Refusal {
  switch (action.do) {
    case 'check':
      rollCheck(who, who.settings, action, hand);
      return who;
    case 'edit':
      hand.say(`Edited ${action.profile.name}.`);
      return { ...who, ...action.profile };
    case 'set-settings':
      hand.say('Took up the table’s settings.');
      return { ...who, settings: action.settings };
    case 'hurt':
      if (isDead(who)) return refuse('dead', `${who.name} is already dead.`);
      return hurt(who, action.damage, 'vitality', hand);
    case 'restore':
      return restore(who, action, hand);
    case 'correct':
      hand.say(`Corrected by hand (${action.reason}).`);
      return setHealth(who, action, hand);
    case 'return': {
      const back = { ...who, lostVitality: action.lostVitality, lostWounds: action.lostWounds };
      const why = action.goesOn
        ? `${action.from} is not over after all. Until it is, the sheet stands as before`
        : `${action.amends ? 'After a change to' : 'Back from'} ${action.from}`;
      hand.say(`${why}: ${healthText(back)}.`);
      return back;
    }
  }
}

export const playCharacter = playBy(CharacterAction, change);
