import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { STARTING_ARMOURY } from '../../../src/content/core/armoury';
import { SAMPLE_CHARACTERS, SAMPLE_MONSTERS } from '../../../src/content/core/samples';
import { playArmoury } from '../../../src/rules/core/armoury';
import { newCharacter, playCharacter } from '../../../src/rules/core/character';
import { Profile, pointsWarning } from '../../../src/rules/core/creature';
import { weaponLines } from '../../../src/rules/core/equipment';
import { healthText } from '../../../src/rules/core/health';
import { armorOf, defenseOf, explain, fullVitality, fullWounds, situationsFor } from '../../../src/rules/core/numbers';
import { begun, DEFAULT_SETTINGS, special, tableWith } from './table';

const [ash] = SAMPLE_CHARACTERS;
const sheetOf = (profile) => tableWith(playCharacter, newCharacter(v.parse(Profile, profile), DEFAULT_SETTINGS));

describe('a character', () => {
  it('shows the sum of each derived number', () => {
    expect([defenseOf(ash), armorOf(ash, DEFAULT_SETTINGS), fullVitality(ash), fullWounds(ash)].map(explain)).toEqual([
      '5 +2 Power −1 Medium = 6',
      '6 Medium +1 Endurance = 7',
      '20 +2 (2×Endurance) = 22',
      '20 +4 (2×Power) +2 (2×Endurance) = 26',
    ]);
  });

  it('is warned about a total other than 3, which no sample is', () => {
    expect(pointsWarning({ ...ash, power: 4 })).toBe('The stats add up to 5 points. A new character has 3.');
    expect([...SAMPLE_CHARACTERS, ...SAMPLE_MONSTERS].filter((one) => pointsWarning(one) || !one.sample)).toEqual([]);
  });

  it('has its numbers overridden only as a monster', () => {
    const { state } = sheetOf({ name: 'Ogre', power: 3, overrides: { defense: 4 } });
    expect([defenseOf(state).total, defenseOf({ ...state, monster: true }).total]).toEqual([8, 4]);
  });

  it('switches a dynamic modifier on for one check', () => {
    const sheet = sheetOf({ name: 'Wren', modifiers: [{ to: 'check', amount: 2, when: 'with a rope' }] });
    const check = { do: 'check', stat: 'agility', challenge: 8 };
    expect(sheet.do({ ...check, situations: situationsFor(sheet.state, ['check']) }, 3, 3).said).toBe(
      'Wren’s Agility check: 3+3 +2 with a rope = 8 against 8. Success.',
    );
    expect(sheet.do(check, 3, 3).said).toContain('Failure');
  });

  it('is hurt, restored and corrected by hand', () => {
    const sheet = sheetOf(ash).do({ do: 'hurt', damage: 25 }).do({ do: 'restore', what: 'vitality', amount: 5 });
    expect(healthText(sheet.state)).toBe('Vitality 5/22, Wounds 23/26');
    expect(healthText(sheet.do({ do: 'edit', profile: { ...ash, endurance: 2 } }).state)).toBe(
      'Vitality 7/24, Wounds 25/28',
    );
    expect(sheet.do({ do: 'restore', what: 'both' }).refusal({ do: 'restore', what: 'wounds' }).code).toBe(
      'nothing-lost',
    );
    expect(sheet.refusal({ do: 'correct', reason: ' ', wounds: 1 }).reason).toBe('Reason must not be empty.');
    expect(sheet.refusal({ do: 'correct', reason: 'Potion', wounds: 99 }).code).toBe('over-full');
    expect(sheet.do({ do: 'correct', reason: 'Trap', wounds: 20 }).said).toContain('(Trap).\nAsh: Wounds 28−8 = 20.');
  });
});

describe('the armoury', () => {
  it('lets a table finish the Flail', () => {
    const item = { name: 'Flail', critical: ['slowed', 'stunned'], special: { name: 'Trip', effects: ['down'] } };
    const armoury = tableWith(playArmoury, STARTING_ARMOURY).do({
      do: 'save',
      shelf: 'weapons',
      replaces: 'Flail',
      item,
    });
    const weapon = armoury.state.weapons[2];
    expect(weaponLines(weapon)).toEqual([
      'Critical: the target is slowed and stunned',
      'Trip: the target is knocked down',
    ]);
    const table = begun(['...'], { a: { at: [0, 0] }, b: { at: [1, 0] } });
    table.do({ do: 'edit', who: 'a', profile: { name: 'a', weapon } }).do(special('b'), 4, 4);
    expect(table.of('b')).toMatchObject({ at: [1, 0], effects: ['down', 'slowed', 'stunned'] });
  });

  it('adds, removes and changes settings', () => {
    const armoury = tableWith(playArmoury, STARTING_ARMOURY)
      .do({ do: 'save', shelf: 'armors', item: { name: 'Hide', armor: 3 } })
      .do({ do: 'remove', shelf: 'armors', name: 'heavy' })
      .do({ do: 'set-settings', settings: { bleed: 1 } });
    expect(armoury.state.armors.map(({ name }) => name)).toEqual(['Light', 'Medium', 'Hide']);
    expect(armoury.state.settings).toEqual({ ...DEFAULT_SETTINGS, bleed: 1 });
  });

  it.each([
    [{ do: 'save', shelf: 'weapons', item: { name: 'maul' } }, 'already has maul'],
    [{ do: 'save', shelf: 'actions', item: { name: 'Pray', cost: -1 } }, 'cost must be at least 0'],
    [{ do: 'save', shelf: 'terrains', item: { name: 'Mud', symbol: '~' } }, 'must each have their own symbol'],
    [{ do: 'remove', shelf: 'terrains', name: 'Floor' }, 'must include a floor'],
    [{ do: 'remove', shelf: 'traits', name: 'Lucky' }, 'has no Lucky'],
  ])('names what is wrong with %j', (action, reason) => {
    expect(tableWith(playArmoury, STARTING_ARMOURY).refusal(action).reason).toContain(reason);
  });
});
