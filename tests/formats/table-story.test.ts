import * as v from 'valibot';
import { expect, test } from 'vitest';
import { problemsOf, rowsOf } from '../../src/formats/table/check';
import { figuresOf } from '../../src/formats/table/enemy-list';
import { readEnemyTable, readExploreTable } from '../../src/formats/table/read';
import { writeExploreTable } from '../../src/formats/table/write';
import { effectsText } from '../../src/rules/pawn/exploring';
import { ExploreRow } from '../../src/rules/pawn/zone';

function lastRow(table: string) {
  const reading = readExploreTable(table, ['Marsh Hag']);
  const row = rowsOf(reading).at(-1);
  return { effects: effectsText(row), text: row.text, codes: problemsOf(reading).map(({ code }) => code) };
}
const line = (words: string) => lastRow(`1-19: +1\n20: ${words}`);
const cell = (words: string) => lastRow(`Roll|Explore|DP|Text\n1-20|0|0|${words}`);

test.each([
  ['Loose scree +2', '+2', 'Loose scree'],
  ['Goat track -4, 1 DP', '−4, 1 Discovery Point', 'Goat track'],
  ['Fight: Bog Rat, +3, 1 DP', '+3, 1 Discovery Point, fight Bog Rat', ''],
  ['Fight: Wolf (+3)', '+3, fight Wolf', ''],
  ['Fight: Bog Rat, lose 2 HP, +1', '+1, fight Bog Rat, −2 HP', ''],
  ['Thorns, lose 2 HP. +1', '+1, −2 HP', 'Thorns'],
  ['You slip and lose 2 HP -1', '−1, −2 HP', 'You slip and lose 2 HP'],
  ['Rockfall! Take 3 Bash damage', '+0, −3 HP', 'Rockfall!'],
  ['Heal 3 HP, +5 XP, gain +1 Max HP', '+0, +3 HP, +5 EXP, +1 Max HP', ''],
  ['Get 1 Peat', '+0, gain Peat', ''],
  ['Loot: Salt Crystal x2', '+0, gain 2 × Salt Crystal', ''],
  ['Bog Rat (enemy) +4', '+4, fight Bog Rat', ''],
  ['Enemy: Bog Rat (enemy)', '+0, fight Bog Rat', ''],
  ['Mud. Imp x2 [enemies]', '+0, fight 2 × Imp', 'Mud.'],
  ['A Marsh Hag (enemy) rises.', '+0, fight Marsh Hag', 'A Marsh Hag rises.'],
])('%s is read', (words, effects, text) => {
  expect(line(words)).toEqual({ effects, text, codes: [] });
});

test.each([
  ['lose 2 HP', '+0, −2 HP'],
  ['Get 1 Peat', '+0, gain Peat'],
  ['Bog Rat (enemy)', '+0, fight Bog Rat'],
])('%s is read in a cell', (words, effects) => {
  expect(cell(words)).toEqual({ effects, text: words, codes: [] });
});

test.each([
  'Lose 1d100 HP',
  'If you have no boots, lose 2 HP',
  'Roll a d6. Odd: lose 2 HP',
  'The vulture takes 2 damage.',
  'You find a rusty sword!',
  'You find an old boot',
  'While you sleep, a Ghoul attacks',
  'You might gain 1 Peat',
  'Find 1 Iron Ore, 2 Coal and a Pick.',
  'mushrooms (get 2 glowcap)',
  'A trader gives you a compass.',
  'lose a D20',
  '+1 Attack until tomorrow',
  'Roll again.',
  'your progress resets to 0',
  'A wolf attacks!',
  'If it is night, a Ghoul attacks',
  'A Troll blocks the bridge',
  'a goblin jumps you',
  'bog rat (enemy)',
  'Scorpion, Vulture (enemies)',
  'cave troll (lvl 8)',
])('%s is flagged, and does nothing', (words) => {
  for (const read of [line, cell])
    expect(read(words)).toEqual({ effects: '+0', text: words, codes: [expect.any(String)] });
});

test.each([
  'Lose 2 HP and 1 Peat',
  'Find 2 Torches',
  'Luck +2',
  'Fight: Imp. Then a wolf (enemy).',
  'Find a Dagger +1',
  'Summit - 5',
  'Tomb +2 / 3 DP / Mummy',
  'Fight: Bog Rat, 6 HP',
  'Fight: Golem (drops 2 Salt)',
])('%s is flagged', (words) => {
  expect(line(words).codes).not.toEqual([]);
});

test.each([
  'You find yourself in tall grass.',
  'You lose sight of the road.',
  'Signs of a fight, long ago.',
  'You gain the ridge at noon.',
  'A nest with 3 eggs.',
  'You find two paths.',
  'You find a quiet spot.',
  'Storm damage everywhere.',
  'You pick up the pace.',
  'A hermit drinks to your health.',
  'A rainbow appears.',
  'Take a rest.',
])('%s is only story', (words) => {
  for (const read of [line, cell]) expect(read(words)).toEqual({ effects: '+0', text: words, codes: [] });
});

test('an enemy that is found is no item', () => {
  expect(line('Find 1 Marsh Hag')).toMatchObject({ effects: '+0', codes: ['enemy', 'reward'] });
});

test('a bare change is doubted where other rows label theirs', () => {
  expect(lastRow('1-9: Explore +1\n10-19: Explore +1\n20: Salt +2')).toMatchObject({
    effects: '+2',
    codes: ['unclear'],
  });
});

test.each([
  ['Fight: Bog Rat', 'enemy'],
  ['Gain 2 DP', 'unclear'],
  ['Lose 2 HP', 'reward'],
])('a column is not overruled by “%s”, but the row is flagged', (words, code) => {
  expect(lastRow(`Roll,Explore,DP,Enemies,Text,Rewards\n1-20,1,0,,${words},`)).toMatchObject({
    effects: '+1',
    codes: [code],
  });
});

test.each(['csv', 'markdown', 'bbcode'] as const)(
  'story that sounds like a reward stays story through %s',
  (format) => {
    const rows = [v.parse(ExploreRow, { from: 1, to: 20, change: 1, text: 'Lose 2 HP. Find 1 Peat. Imp (enemy)' })];
    expect(rowsOf(readExploreTable(writeExploreTable(rows, format)))).toEqual(rows);
  },
);

test.each([
  '[list=1]\n[*]Trees. +1\n[*]3 crows. +2\n[*]-3, mud\n[/list]',
  '<ol><li>Trees. +1</li><li>3 crows. +2</li><li>-3, mud</li></ol>',
])('a numbered list is read in order, and says so: %s', (list) => {
  const reading = readExploreTable(list);
  expect(rowsOf(reading).map(({ from, change }) => `${from} ${change}`)).toEqual(['1 1', '2 2', '3 -3']);
  expect(reading.problems.map(({ code }) => code)).toEqual(['numbered', 'gap']);
});

test('a numbered list neither replaces written rolls nor adds notes to them', () => {
  for (const text of ['[list=1][*]1-5: +1[*]6-20: +2[/list]', '1-5: +1\n6-20: +2\n\nNotes:\n[list=1][*]Be kind[/list]'])
    expect(rowsOf(readExploreTable(text)).map(({ to }) => to)).toEqual([5, 20]);
});

test('amounts that open a numbered list’s items are not its rolls', () => {
  const rows = rowsOf(readEnemyTable('[list=1][*]3 damage[*]1 damage[*]2 damage[*]4 damage[/list]'));
  expect(rows.map(({ amount }) => amount)).toEqual([3, 1, 2, 4]);
});

test('an enemy that runs away is settled by hand', () => {
  expect(rowsOf(readEnemyTable('1-6: Roars and runs away, 0 damage'))).toMatchObject([{ act: 'text' }]);
});

test.each([
  ['A Cinder Rat attacks! (+4 Explore)', ['Cinder Rat']],
  ['Two Field Rats jump out! Explore +4', ['Field Rat', 'Field Rat']],
  ['Tall grass. An Ogre ambushes you. Explore +4', ['Ogre']],
])('%s is a fight, and is flagged as one', (words, enemies) => {
  const [{ effect, problems }] = readExploreTable(`1-20: ${words}`).rows;
  expect(effect).toMatchObject({ change: 4, enemies });
  expect(problems[0].message).toContain('was taken as a fight');
});

test.each([
  ['Find 1 Goblin', '+0, gain Goblin', 'reward'],
  ['Peat +2', '+2', 'unclear'],
  ['Hag (Lv 4)', '+0, fight Hag', 'enemy'],
  ['A Hag (Lv 4) attacks!', '+0, fight Hag', 'enemy'],
])('%s could mean something else, so it is read and flagged', (words, effects, code) => {
  expect(line(words)).toMatchObject({ effects, codes: [code] });
});

test('a table full of changes with no word is asked about once', () => {
  const reading = readExploreTable('1-5: Fight: Imp +1\n6-9: Scree +2\n10-15: Peat +2\n16-20: Bog +3');
  expect(problemsOf(reading)).toMatchObject([{ line: 2, message: expect.stringContaining('“Scree +2”') }]);
});

test.each([
  ['Hag (Lv 4)', ['Hag']],
  ['Hag [level 4]', ['Hag']],
  ['Hag Lv4', ['Hag']],
  ['Hag, Lv 4', ['Hag']],
  ['a level 4 Hag', ['Hag']],
  ['Imp, Level 4 Hag', ['Imp', 'Hag']],
  ['Hag (Lv. 4) x2', ['Hag', 'Hag']],
  ['Hag (Lv 4, 12 HP) and Imp', ['Hag', 'Imp']],
])('the level in “%s” is no part of a name, and the story keeps it', (list, enemies) => {
  for (const table of [`1-20: Mud. +1. Fight: ${list}`, `Roll|Explore|Enemies|Text\n1-20|1|${list}|Mud`]) {
    const reading = readExploreTable(table);
    expect(problemsOf(reading)).toEqual([]);
    const rows = rowsOf(reading);
    expect(rows).toMatchObject([{ enemies, text: 'Mud. Hag: level 4.' }]);
    expect(rowsOf(readExploreTable(writeExploreTable(rows, 'csv')))).toEqual(rows);
  }
});

test('each enemy has the figures that stand beside it', () => {
  const text = 'Fight: two Dire Wolves (Lv 3, 9 HP), Imp, level 4 Hag';
  expect(['Dire Wolf', 'Imp', 'Hag'].map((name) => figuresOf(name, text))).toEqual([
    { level: 3, hp: 9 },
    {},
    { level: 4 },
  ]);
});

test('a level stays in a name that is quoted, or that the campaign has', () => {
  const rows = rowsOf(readExploreTable('1-9: +1. Fight: "Imp (Lv 2)"\n10-20: +1. Fight: Hag (Lv 4)', ['Hag (Lv 4)']));
  expect(rows).toMatchObject([
    { enemies: ['Imp (Lv 2)'], text: '' },
    { enemies: ['Hag (Lv 4)'], text: '' },
  ]);
});

test('one name at two levels is flagged', () => {
  const reading = readExploreTable('1-9: +1. Fight: Hag (Lv 2)\n10-20: +1. Fight: Hag (Lv 4)');
  expect(problemsOf(reading)).toMatchObject([{ line: 2, code: 'enemy' }]);
});

test('running into someone is a fight only if they are a known enemy', () => {
  expect(line('You run into a Marsh Hag! Explore +1').effects).toBe('+1, fight Marsh Hag');
  expect(line('You run into a Pedlar! Explore +1')).toMatchObject({ effects: '+1', codes: ['enemy'] });
});

test('leaves no scrap of “Your Explore number” in the story', () => {
  expect(line('You double back. Your Explore number goes DOWN 4.')).toEqual({
    effects: '−4',
    text: 'You double back.',
    codes: [],
  });
});
