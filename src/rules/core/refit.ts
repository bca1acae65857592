import { isSame } from '../changes';
import { named } from '../words';
import type { SkirmishAction } from './actions';
import { type Armoury, tableRulesOf } from './armoury';
import type { Character, CharacterAction } from './character';
import { type Creature, type Profile, profileOf } from './creature';
import { vitalityOf, woundsOf } from './health';
import type { Figure, Skirmish } from './skirmish';

/** With the armoury's version of each thing that it carries. What the armoury lacks is kept. */
function refitted(profile: Profile, { weapons, armors, traits }: Armoury): Profile {
  const { weapon, wears } = profile;
  return {
    ...profileOf(profile),
    weapon: weapon && (named(weapons, weapon.name) ?? weapon),
    wears: wears && (named(armors, wears.name) ?? wears),
    traits: profile.traits.map((trait) => named(traits, trait.name) ?? trait),
  };
}

/** What would bring a sheet into line with the armoury: nothing, when it already is. */
export function refitCharacter(who: Character, armoury: Armoury): CharacterAction[] {
  const actions: CharacterAction[] = [];
  const profile = refitted(who, armoury);
  if (!isSame(profile, profileOf(who))) actions.push({ do: 'edit', profile });
  if (!isSame(who.settings, armoury.settings)) actions.push({ do: 'set-settings', settings: armoury.settings });
  return actions;
}

function editTo(figure: Figure, profile: Profile): SkirmishAction[] {
  return !figure.left && !isSame(profile, profileOf(figure)) ? [{ do: 'edit', who: figure.id, profile }] : [];
}

export function refitFight(fight: Skirmish, armoury: Armoury): SkirmishAction[] {
  const rules = tableRulesOf(armoury);
  const edits = fight.figures.flatMap((figure) => editTo(figure, refitted(figure, armoury)));
  return !isSame(rules, tableRulesOf(fight)) ? [{ do: 'set-rules', rules }, ...edits] : edits;
}

/** What would make a figure match its own sheet, which may have rested or been edited since it joined. */
export function catchUp(figure: Figure, sheet: Creature): SkirmishAction[] {
  const edits = editTo(figure, { ...profileOf(sheet), name: figure.name });
  if (figure.lostVitality === sheet.lostVitality && figure.lostWounds === sheet.lostWounds) return edits;
  const health = { vitality: vitalityOf(sheet), wounds: woundsOf(sheet) };
  return [...edits, { do: 'correct', who: figure.id, reason: 'as on the character’s sheet', ...health }];
}
