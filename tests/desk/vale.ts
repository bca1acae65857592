// A small GM-run campaign with one secret of every sort.
import { boardOf, campaignWith } from '../rules/pawn/table';

export const vale = campaignWith({
  id: 'vale',
  name: 'The Vale',
  settings: { clock: 'post', pvpFromDay: 1 },
  start: { at: [1, 0] },
  board: { ...boardOf('AAb', 'A.c'), routes: [{ from: [0, 1], to: [2, 1] }] },
  zones: [
    {
      id: 'A',
      name: 'Green',
      table: [
        { from: 1, to: 2, change: 1, discovery: 3 },
        { from: 3, to: 20, enemies: ['Rat'] },
      ],
      pools: [{ name: 'Clay', units: 101 }],
      discoveries: [
        { name: 'A glint', chance: 100, once: true, rewards: [{ kind: 'pool', name: 'Silver', units: 2 }] },
      ],
    },
    { id: 'B', name: 'Barrow', terrain: 'ruin', table: [{ from: 1, to: 20, enemies: ['Wight'] }] },
    { id: 'C', name: 'Crypt', terrain: 'cave' },
  ],
  enemies: [
    {
      name: 'Rat',
      level: 1,
      hp: 4,
      rows: [{ from: 1, to: 6, act: 'attack', amount: 1 }],
      loot: [{ name: 'Fang', chance: 50 }],
    },
    { name: 'Wight', level: 5, hp: 30, rows: [{ from: 1, to: 6, act: 'attack', amount: 3 }] },
  ],
  items: [{ name: 'Fang', kind: 'weapon', attack: 2 }],
});
