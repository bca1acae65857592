import * as v from 'valibot';
import { Creature } from '../../rules/core/creature';
import { newSkirmish, Skirmish } from '../../rules/core/skirmish';
import { named } from '../../rules/words';
import { STARTING_ARMOURY } from './armoury';

const { weapons, armors, traits } = STARTING_ARMOURY;

function sample(profile: v.InferInput<typeof Creature>, traitName: string): Creature {
  return v.parse(Creature, { ...profile, sample: true, traits: [named(traits, traitName)] });
}

const ash = sample(
  { name: 'Ash', power: 2, endurance: 1, wears: named(armors, 'Medium'), weapon: named(weapons, 'Maul') },
  'Keen',
);
const birch = sample(
  { name: 'Birch', power: 1, agility: 2, wears: named(armors, 'Light'), weapon: named(weapons, 'Spear') },
  'Duelist',
);
const cedar = sample(
  { name: 'Cedar', power: 1, agility: 1, endurance: 1, wears: named(armors, 'Heavy'), weapon: named(weapons, 'Flail') },
  'Swimmer',
);

const raider = sample(
  {
    name: 'Raider',
    monster: true,
    power: 1,
    agility: 1,
    weapon: named(weapons, 'Spear'),
    overrides: { armor: 3, vitality: 6, wounds: 6 },
  },
  'Sure-footed',
);
const bat = sample(
  { name: 'Cave bat', monster: true, agility: 2, overrides: { defense: 8, vitality: 2, wounds: 4 } },
  'Winged',
);
const troll = sample(
  {
    name: 'River troll',
    monster: true,
    power: 4,
    endurance: 2,
    weapon: named(weapons, 'Maul'),
    overrides: { defense: 6, armor: 4, vitality: 12, wounds: 14 },
  },
  'Swimmer',
);

export const SAMPLE_CHARACTERS: readonly Creature[] = [ash, birch, cedar];
export const SAMPLE_MONSTERS: readonly Creature[] = [raider, bat, troll];

/** Set out and ready for initiative. It fits a phone without zooming. */
export const SAMPLE_FIGHT: Skirmish = v.parse(Skirmish, {
  ...newSkirmish('Ambush at the ford', STARTING_ARMOURY),
  sample: true,
  map: ['##....^^', '#.......', '...#....', '==~~~===', '==~~~===', '.....#..', '.~......', '.......#'],
  figures: [
    { ...ash, id: '1', token: 'A', side: 'Heroes', at: [3, 6], facing: 'n' },
    { ...birch, id: '2', token: 'B', side: 'Heroes', at: [4, 6], facing: 'n' },
    { ...raider, id: '3', token: 'R', side: 'Monsters', at: [2, 1], facing: 's' },
    { ...troll, id: '4', token: 'T', side: 'Monsters', at: [5, 2], facing: 'sw' },
  ],
});
