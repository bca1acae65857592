import { expect, test } from 'vitest';
import { aboutEnemy } from '../../src/formats/table/about';
import { errorsOf, rowsOf } from '../../src/formats/table/check';
import { readEnemyTable, readExploreTable } from '../../src/formats/table/read';
import { writeExploreTable } from '../../src/formats/table/write';

function rows(text) {
  const reading = readExploreTable(text);
  expect(errorsOf(reading)).toEqual([]);
  return rowsOf(reading);
}

test.each([
  ['Fog. Explore +1d6', 0, [6]],
  ['Fog. Explore: −d4, 1 DP', 0, [-4]],
  ['Fog. +2d6 Explore', 0, [6, 6]],
  ['Fog. Explore +1d6-2', -2, [6]],
  ['Fog. Explore +2+d4. Fight: Imp', 2, [4]],
])('reads the dice in “%s”, and writes them back', (sentence, change, changeDice) => {
  const table = rows(`1-19: Explore +1\n20: ${sentence}`);
  expect(table[1]).toMatchObject({ change, changeDice, text: 'Fog.' });
  for (const format of ['csv', 'markdown', 'bbcode']) expect(rows(writeExploreTable(table, format))).toEqual(table);
});

test('reads “2 or more AP”', () => {
  const [row] = rowsOf(
    readEnemyTable('1-6: If it has 2 or more AP, Plunge for 3 + AP Bash. Otherwise Slam for 4 Bash.'),
  );
  expect(row).toMatchObject({ act: 'plunge', amount: 3, needsAp: 2, otherwise: { amount: 4 } });
});

test('reads a previous roll that is “hers”', () => {
  const [, hex] = rowsOf(
    readEnemyTable('1-5: Claw, 1 damage\n6: If her last roll was 4, Hex for 6 damage. Otherwise 2 damage.'),
  );
  expect(hex).toMatchObject({ text: 'Hex', amount: 6, needsPrevious: { from: 4, to: 4 }, otherwise: { amount: 2 } });
});

test.each(['Picks its nose.', 'Creaks in place', 'Cackles'])('takes “%s” to do nothing, and says so', (words) => {
  expect(readEnemyTable(`1-6: ${words}`).rows).toMatchObject([
    { effect: { act: 'idle' }, problems: [{ code: 'idle' }] },
  ]);
});

test.each([
  ['Shards! Lose 1d4 HP. +4 EN', 0, [-4]],
  ['Shards! You take 2d6+1 damage. +4 EN', -1, [-6, -6]],
  ['Shards! Heal d6 HP. +4 EN', 0, [6]],
])('reads the dice of a stat in “%s”, and writes them back', (sentence, amount, dice) => {
  const table = rows(`1-19: Explore +1\n20: ${sentence}`);
  expect(table[1]).toMatchObject({ change: 4, text: 'Shards!', rewards: [{ stat: 'hp', amount, dice }] });
  for (const format of ['csv', 'markdown', 'bbcode']) expect(rows(writeExploreTable(table, format))).toEqual(table);
});

test('says how to play what no row can hold', () => {
  const [{ problems }] = readExploreTable('1-20: Explore +1. You are poisoned for 2 rounds.').rows;
  expect(problems).toMatchObject([{ message: expect.stringContaining('you apply it on the Sheet') }]);
});

test.each([
  ['Hisses at you (does nothing)', 'idle'],
  ['Circles you. Nothing happens.', 'idle'],
  ['Stares at you and does nothing', 'idle'],
  ['Blinds you (no damage)', 'text'],
  ['Does nothing, and you fall over', 'text'],
])('reads “%s” as %s', (words, act) => {
  expect(readEnemyTable(`1-6: ${words}`).rows[0].effect.act).toBe(act);
});

test.each([
  ['Explore +6, 3 DP. If you have a lamp, 5 DP instead.', { discovery: 3, text: 'If you have a lamp, 5 DP instead.' }],
  ['A shelf. Explore goes up by 5 and you get two Discovery Points.', { change: 5, discovery: 2, text: 'A shelf.' }],
  ['+3 Explore. Lose 2 HP from the heat.', { rewards: [{ amount: -2 }], text: 'Lose 2 HP from the heat.' }],
  ['+3 Explore. Lose 2 HP from your Max.', { rewards: [] }],
  ['A door! Your Explore number resets to 0.', { change: 0, text: 'A door! Your Explore number resets to 0.' }],
  ['You find a Rusty Cog! +3 Explore', { rewards: [{ kind: 'item', name: 'Rusty Cog', count: 1 }] }],
  ['You find a Hidden Path! +3 Explore', { rewards: [] }],
  ['AMBUSH! 2 Turnip Imps attack. +6 Explore', { enemies: ['Turnip Imp', 'Turnip Imp'] }],
  ['Ambush! A Salt Crab attacks. +2 Explore', { enemies: ['Salt Crab'] }],
  ['Jackpot! +4 Explore, 5 DP and a Trinket', { text: 'Jackpot!', rewards: [{ name: 'Trinket', count: 1 }] }],
  ['+2 Explore, 2 DP and 2 Trinkets', { text: '', rewards: [{ name: 'Trinket', count: 2 }] }],
  ['Fight 1d3 Leeches. Explore +4', { text: '', rewards: [{ kind: 'fight', name: 'Leech', die: 3 }] }],
  ['1d4 Rust Mites attack! Explore +4', { text: '1d4 Rust Mites attack!', rewards: [{ name: 'Rust Mite', die: 4 }] }],
  ['Scree! Lose 3 Explore and 2 HP.', { change: -3, text: 'Scree!', rewards: [{ stat: 'hp', amount: -2 }] }],
  ['BOSS: Quarry Golem! (+0)', { enemies: ['Quarry Golem'] }],
  ['A Hag (Lv 4) drops on your head! Explore +1', { enemies: ['Hag'] }],
  ['Two Angry Geese attack! Explore +1', { enemies: ['Angry Goose', 'Angry Goose'] }],
])('keeps the sense of “%s”', (sentence, read) => {
  const table = rows(`1-19: Explore +1\n20: ${sentence}`);
  expect(table[1]).toMatchObject(read);
  expect(rows(writeExploreTable(table, 'csv'))).toEqual(table);
});

test('asks about a plunge’s AP when only its condition names AP', () => {
  const [row] = readEnemyTable('1-6: If it has 3+ AP, Crush (Plunge) for 10 damage. Otherwise attacks for 4.').rows;
  expect(row.problems).toMatchObject([{ code: 'plunge' }]);
});

test.each(['Chomp: 2 + roll damage (Pierce)', 'Chomp, 2 Pierce damage plus the roll'])(
  'adds the die in “%s”',
  (words) => {
    const table = rowsOf(readEnemyTable(`1-3: Misses\n4-6: ${words}`)).slice(1);
    expect(table).toMatchObject(
      [6, 7, 8].map((amount) => ({ from: amount - 2, act: 'attack', amount, types: ['Pierce'] })),
    );
  },
);

test.each([
  ['A Drowned Picker lurches out!', ['Drowned Picker']],
  ['A Drowned Picker lies dead.', []],
  ['A Tall Wave rolls in!', []],
])('finds a known enemy’s entrance in “%s”', (story, enemies) => {
  expect(readExploreTable(`1-20: ${story} +1 Explore`, ['Drowned Picker']).rows[0].effect.enemies).toEqual(enemies);
});

const BANDIT = '1-2: Attack + D6\n3-6: Stab, deals its Attack + 2 damage';

test.each(['HP: 9  Attack: 4  Max AP: 5', 'HP 9, ATK 4, AP 5', '9 HP, 4 Attack, 5 AP'])(
  'adds the Attack in “%s”',
  (stats) => {
    const reading = readEnemyTable(`Bandit (Level 3)\n${stats}\n${BANDIT}`);
    expect(aboutEnemy(reading, 'Bandit')).toMatchObject({ figures: { level: 3, hp: 9, maxAp: 5 }, unread: [] });
    expect(rowsOf(reading)).toMatchObject([
      { act: 'attack', amount: 4, dice: [6] },
      { act: 'attack', amount: 6, text: 'Stab' },
    ]);
  },
);

test('leaves to the player a row that adds an unknown Attack, and flags an Attack that no row adds', () => {
  expect(rowsOf(readEnemyTable(BANDIT)).map(({ act }) => act)).toEqual(['text', 'text']);
  expect(aboutEnemy(readEnemyTable('Toad\nHP 9, Attack 1\n1-6: Bite, 2 damage'), 'Toad')).toMatchObject({
    figures: { hp: 9 },
    unread: [{ text: 'Attack 1' }],
  });
});

test.each([
  ['Scandal! (PLUNGE) 4 damage + AP, Sonic', 'Scandal', 'Sonic'],
  ['Bite, 3 damage, Pierce', 'Bite', 'Pierce'],
  ['Bite 4 damage, Bash type', 'Bite', 'Bash'],
])('reads the type that ends “%s”', (words, text, type) => {
  expect(readEnemyTable(`1-6: ${words}`).rows[0].effect).toMatchObject({ text, types: [type] });
});

test.each([
  ['Defends 2 Soft damage', ['soft']],
  ['Defends 2 against Bash and Soft', ['bash', 'soft']],
])('reads “%s” above the rows as a resistance', (words, types) => {
  const { told } = aboutEnemy(readEnemyTable(`Wisp\n${words}\n1-6: Bite, 2 damage`), 'Wisp');
  expect(told.resists).toEqual(types.map((type) => ({ type, amount: 2 })));
});
