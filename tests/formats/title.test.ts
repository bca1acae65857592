import { expect, it } from 'vitest';
import { aboutEnemy } from '../../src/formats/table/about';
import { readEnemyTable } from '../../src/formats/table/read';
import { enemyIn } from '../../src/formats/table/title';

it.each([
  ['Bog Rat, level 2, HP 4', { name: 'Bog Rat', level: 2, hp: 4 }],
  ['Bugbear (Lv. 6, 24 HP, 3 AP) roll table d8', { name: 'Bugbear', level: 6, hp: 24, maxAp: 3 }],
  ['Wolf L3 HP: 12 Max AP 4', { name: 'Wolf', level: 3, hp: 12, maxAp: 4 }],
  ['Hag (Lv 4) HP 12/12', { name: 'Hag', level: 4, hp: 12 }],
  ['Wight level 5 30 HP', { name: 'Wight', level: 5, hp: 30 }],
  ['Wight level 5 HP 30', { name: 'Wight', level: 5, hp: 30 }],
  ['Unit 7 of the Apple Guard', { name: 'Unit 7 of the Apple Guard' }],
  ['Wight (Lv 8, 30 HP, undead)', { name: 'Wight', level: 8, hp: 30 }],
  ['Wight (undead) Lv 8', { name: 'Wight (undead)', level: 8 }],
  ['[Lv 4] St. Agnes, 12 HP', { name: 'St. Agnes', level: 4, hp: 12 }],
  [null, { name: '' }],
])('reads the title %s', (title, enemy) => {
  expect(enemyIn(title)).toEqual(enemy);
});

it.each([
  ['Imp\nLevel: 2\nHP: 9\nMax AP: 5', { level: 2, hp: 9, maxAp: 5 }, []],
  ['[b]Imp (Level 2)[/b]\n\n[b]HP:[/b] 9 | [b]AP:[/b] 5\nRoll table (d6):', { level: 2, hp: 9, maxAp: 5 }, []],
  ['Imp\n- Level 2\n- 9 HP', { level: 2, hp: 9 }, []],
  ['Imp\nFlees at 3 HP\nLevel 2', { level: 2 }, ['Flees at 3 HP']],
])('reads the lines above a table: %j', (lines, figures, unread) => {
  const reading = readEnemyTable(`${lines}\n1-3: Misses\n4-6: Bite, 3 damage`);
  expect(enemyIn(reading.title).name).toBe('Imp');
  expect(aboutEnemy(reading, 'Imp')).toEqual({
    told: {},
    figures,
    unread: unread.map((text) => expect.objectContaining({ text })),
  });
});

const IMMUNE = { resists: [{ type: 'soft', amount: 'total' }] };

it.each([
  ['Bog Troll (Lv. 7) 30 HP, 4 AP. Immune to Soft.', IMMUNE],
  ['Bog Troll - Lv 7, 30 HP, immune to Soft', IMMUNE],
  ['Bog Troll (Lv 7, 30 HP, immune to Soft)', IMMUNE],
  ['Bog Troll (immune to Soft)', IMMUNE],
  ['Bog Troll. Immune to Soft.', IMMUNE],
  ['Bog Troll (Lv 7) - a huge, mossy brute.', { text: 'A huge, mossy brute.' }],
  ['Bog Troll | HP 30 | Resists Soft (takes 1 less damage)', { resists: [{ type: 'soft', amount: 1 }] }],
  ['Bog Troll: Level 7. Roll a d6 each round:', {}],
])('reads what follows the name in %s', (title, told) => {
  const reading = readEnemyTable(`${title}\n1-3: Misses\n4-6: Bite, 3 damage`);
  expect(enemyIn(reading.title).name).toBe('Bog Troll');
  expect(aboutEnemy(reading, 'Bog Troll')).toEqual({ told, figures: expect.anything(), unread: [] });
});
