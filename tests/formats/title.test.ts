import { expect, it } from 'vitest';
import { enemyIn } from '../../src/formats/table/title';

it.each([
  ['Bog Rat, level 2, HP 4', { name: 'Bog Rat', level: 2, hp: 4 }],
  ['Bugbear (Lv. 6, 24 HP, 3 AP) roll table d8', { name: 'Bugbear', level: 6, hp: 24, maxAp: 3 }],
  ['Wolf L3 HP: 12 Max AP 4', { name: 'Wolf', level: 3, hp: 12, maxAp: 4 }],
  ['Wight level 5 30 HP', { name: 'Wight', level: 5, hp: 30 }],
  ['Wight level 5 HP 30', { name: 'Wight', level: 5, hp: 30 }],
  ['Unit 7 of the Apple Guard', { name: 'Unit 7 of the Apple Guard' }],
  [null, { name: '' }],
])('reads the title %s', (title, enemy) => {
  expect(enemyIn(title)).toEqual(enemy);
});
