import * as v from 'valibot';
import { Armoury } from '../../rules/core/armoury';

const FLY = { by: 'fly', cost: 'stepCost' } as const;

/** The weapons and armors are the draft's. It gives no traits, other actions or terrains, so those are samples. */
export const STARTING_ARMOURY: Armoury = v.parse(Armoury, {
  name: 'Core armoury',
  settings: {},
  weapons: [
    {
      name: 'Maul',
      note: 'A damage weapon.',
      wrecker: 1,
      critical: ['stunned'],
      special: { name: 'Launch', dice: 1, effects: ['down'] },
    },
    { name: 'Spear', note: 'A support weapon.', reach: 1, critical: ['slowed'], special: { name: 'Push', squares: 1 } },
    { name: 'Flail', note: 'A control weapon.' },
  ],
  armors: [
    { name: 'Light', armor: 5 },
    { name: 'Medium', armor: 6, defense: -1 },
    { name: 'Heavy', armor: 7, defense: -2 },
  ],
  traits: [
    { name: 'Keen', note: 'A sample trait.', modifiers: [{ to: 'attack', amount: 1 }] },
    { name: 'Duelist', note: 'A sample trait.', modifiers: [{ to: 'defense', amount: 1, when: 'against melee' }] },
    { name: 'Sure-footed', note: 'A sample trait.', terrainCosts: [{ terrain: 'Rough ground', cost: 1 }] },
    { name: 'Swimmer', note: 'A sample trait.', movements: ['swim'] },
    { name: 'Burrower', note: 'A sample trait.', movements: ['dig'] },
    { name: 'Winged', note: 'A sample trait.', movements: ['fly'] },
  ],
  actions: [
    { name: 'Use an item', note: 'A sample action.', cost: 3 },
    { name: 'Open a door', note: 'A sample action.', cost: 2 },
  ],
  terrains: [
    { name: 'Floor', symbol: '.', ways: [{ by: 'walk', cost: 'stepCost' }, FLY] },
    { name: 'Rough ground', symbol: '~', ways: [{ by: 'walk', cost: 'roughCost' }, FLY] },
    { name: 'Wall', symbol: '#', wall: true },
    { name: 'Ledge', symbol: '^', ways: [{ by: 'climb' }, FLY] },
    { name: 'Gap', symbol: ':', ways: [{ by: 'jump' }, FLY] },
    { name: 'Packed earth', symbol: '%', ways: [{ by: 'dig' }] },
    { name: 'Deep water', symbol: '=', ways: [{ by: 'swim' }, FLY] },
    { name: 'Chasm', symbol: '!', ways: [FLY] },
  ],
} satisfies v.InferInput<typeof Armoury>);
