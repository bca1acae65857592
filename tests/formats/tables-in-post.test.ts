import { expect, test } from 'vitest';
import { aboutEnemy, aboutZone } from '../../src/formats/table/about';
import { errorsOf, problemsOf, rowsOf } from '../../src/formats/table/check';
import { flawIn, readEnemyPost, readZonePost } from '../../src/formats/table/post';
import { readEnemyTable, readExploreTable } from '../../src/formats/table/read';
import { enemyIn } from '../../src/formats/table/title';

const ZONE = 'Tea Caves\n1-10: Steam (+2)\n11-17: Tea Leech! (+1)\n18-20: Spoon Serpent and a Tea Leech! (+4, 2 DP)';
const MOVES = '1-2: Misses\n3-6: Suck, 2 damage';
const LEECH = `Tea Leech (Lv 2) 8 HP\n${MOVES}`;
const SERPENT = 'Spoon Serpent (Lv 7) 22 HP, 4 AP\nResists Soft damage (-1)\n1-6: Bite, 4 damage';
const nameOf = ({ title }) => enemyIn(title).name;
const codes = (problems) => problems.map(({ code }) => code);

test.each([
  `${ZONE}\n\nENEMIES\n${LEECH}\n${SERPENT}`,
  `${ZONE.replace(/^\d/gm, 'Roll $&')}\n${LEECH}\nImmune to Fire\n\n${SERPENT}`,
  `${ZONE}\n\n[b]Enemies:[/b]\n\n[b]Tea Leech[/b]\nLevel 2, 8 HP\nIt lurks in cups.\nMoves:\n${MOVES}\n\nBoss: ${SERPENT}`,
  `${ZONE}\n\n--- Tea Leech ---\n| Roll | Move |\n|---|---|\n| 1-2 | Misses |\n| 3-6 | Suck, 2 damage |\n\n${SERPENT}`,
])('reads a zone and the enemies under it: %j', (post) => {
  const { reading, others } = readZonePost(post, []);
  expect(errorsOf(reading)).toEqual([]);
  expect(reading.skipped).toHaveLength(1);
  expect(rowsOf(reading).map(({ change, enemies }) => [change, ...enemies])).toEqual([
    [2],
    [1, 'Tea Leech'],
    [4, 'Spoon Serpent', 'Tea Leech'],
  ]);
  expect(others.map((other) => [nameOf(other), other.rows.length, flawIn(other)])).toEqual([
    ['Tea Leech', 2, undefined],
    ['Spoon Serpent', 1, undefined],
  ]);
  expect(others[1].rows[0].line).toBe(post.split('\n').length);
  expect(aboutEnemy(others[1], '').told.resists).toEqual([{ type: 'soft', amount: 1 }]);
});

test.each([
  '1-10: Explore +1\n1-20: Explore +2',
  '1-10: Explore +1\n\nDeep Caves\n1-14: Explore +2\n15-20: Explore +3',
  '1-10: Explore +1\nHag (Lv 4)\n1-20: Explore +2',
  '1-10: Explore +1\n11-20: Explore +2\n1-2: Explore +3\n3-4: Explore +1',
])('a mistyped roll is still an overlap: %j', (post) => {
  const { reading, others } = readZonePost(post, []);
  expect(others).toEqual([]);
  expect(codes(errorsOf(reading))).toContain('overlap');
});

test('reads an enemy with nothing after its rolls, and the rows that meet it', () => {
  const rows =
    '1-5: a Bosun rows up. FIGHT! (explore +1)\n6-10: Bosun attacks! exp# +2\n11-20: Ambushed by 1d3 Bosuns. Explore +3';
  const post = `Posted by Marrow - Today\n[b]Shore[/b]\n${rows}\n\nBosun (level 6) HP 24\n1 misses\n2-6 belaying pin, 4 bash`;
  const { reading, others } = readZonePost(post, []);
  expect([reading.title, errorsOf(reading)]).toEqual(['Shore', []]);
  expect(rowsOf(reading)).toMatchObject([
    { change: 1, enemies: ['Bosun'] },
    { change: 2, enemies: ['Bosun'] },
    { change: 3, rewards: [{ kind: 'fight', name: 'Bosun', die: 3 }] },
  ]);
  expect(others.map((other) => [nameOf(other), other.rows.length, flawIn(other)])).toEqual([['Bosun', 2, undefined]]);
});

test('reads what a type does less, and keeps an unread rule in the description', () => {
  const { told, unread } = aboutEnemy(
    readEnemyTable(`Crab (Lv 2) 8 HP\nImmune to Soft, Slash does 2 less\nWeak to fire\n${MOVES}`),
    'Crab',
  );
  expect(told).toEqual({
    resists: [
      { type: 'soft', amount: 'total' },
      { type: 'slash', amount: 2 },
    ],
    text: 'Apply by hand: Weak to fire.',
  });
  expect(unread).toHaveLength(1);
});

test.each([
  ['Resists Pierce by 2, weak to fire (x2)', { pierce: 2, fire: 'double' }],
  ['Immune to soft, -1 from slash', { soft: 'total', slash: 1 }],
])('reads both halves of “%s”', (line, amounts) => {
  const { told } = aboutEnemy(readEnemyTable(`Crab (Lv 2) 8 HP\n${line}\n${MOVES}`), 'Crab');
  expect(told).toEqual({ resists: Object.entries(amounts).map(([type, amount]) => ({ type, amount })) });
});

test.each(['Ok folks, day 1 is UP! Sorry its late, cat was sick.', 'Morning all!', 'Moth wrote: Tue 8:02 pm'])(
  'passes over “%s”',
  (chat) => {
    const { reading } = readZonePost(`${chat}\n\n${ZONE.replace('\n', ' (C4)\nFlat and wet.\n')}`, []);
    expect([reading.title, aboutZone(reading, 'Tea Caves').told]).toEqual([
      'Tea Caves (C4)',
      { square: 'C4', text: 'Flat and wet.' },
    ]);
  },
);

test('keeps a resource that is told to one player, and no apology', () => {
  const post = `Sorry for the late update guys, work was nuts.\n@Bo: D5 is the QUARRY. Primary resource: Stone\n1-10: Explore +1\n11-20: 2 Tea Leeches!! +2 Explore`;
  const { reading } = readZonePost(post, ['Tea Leech']);
  expect(aboutZone(reading, 'Quarry').told).toEqual({
    square: 'D5',
    pools: [{ name: 'Stone', units: null, private: false }],
  });
  expect(reading.rows[1]).toMatchObject({ effect: { enemies: ['Tea Leech', 'Tea Leech'] }, problems: [] });
});

test('numbered notes are no table', () => {
  expect(readZonePost(`${ZONE}\nNotes:\n1. Bring a cup\n2. Be kind`, []).others).toEqual([]);
});

test.each([
  ['Loot table:\n1-3: Fur\n4-6: Fang', /does not read as an enemy/],
  ['Imp, 3 HP\n1-3: Misses\n3-6: Bite, 1 damage', /Line 8: There is an overlap with line 7/],
])('says why a later table cannot be saved: %j', (table, flaw) => {
  const { reading, others } = readZonePost(`${ZONE}\n\n${table}`, []);
  expect(errorsOf(reading)).toEqual([]);
  expect(flawIn(others[0])).toMatch(flaw);
});

test.each([
  ['', 'Tea Leech', 'Spoon Serpent'],
  ['spoon serpent', 'Spoon Serpent', 'Tea Leech'],
])('an enemy’s page for %j takes the table of %s', (wanted, own, other) => {
  const { reading, others } = readEnemyPost(`${LEECH}\n\n${SERPENT}`, wanted);
  expect([reading, ...others].map(nameOf)).toEqual([own, other]);
  expect(errorsOf(reading)).toEqual([]);
});

test.each([
  ['Shield Up (Defense, blocks 4)', 'Shield Up'],
  ['Shield Up (oak, blocks 4)', 'Shield Up (oak)'],
])('leaves no bracket open in %j', (move, text) => {
  expect(rowsOf(readEnemyTable(`1-6: ${move}`))).toMatchObject([{ act: 'defend', amount: 4, text }]);
});

test('a subheading joins no row', () => {
  const reading = readExploreTable('1-10: Steam. Explore +1\n--- Deep caves ---\n11-20: Explore +2');
  expect(reading.rows[0].effect.text).toBe('Steam.');
  expect(codes(problemsOf(reading))).toEqual(['skipped']);
});

test.each(['A slide! It resets to 0', 'If wet, your Explore resets to 0', 'Reset your progress to zero'])(
  'flags %j',
  (story) => {
    const { rows } = readExploreTable(`1-19: Explore +1\n20: ${story}`);
    expect(rows[1].problems).toMatchObject([{ message: expect.stringMatching(/reset/i) }]);
  },
);

test.each(['18-19: Clear skies. Explore +1', '1-2: Fog. Explore +1'])(
  'keeps an enemy apart from the changed row %j',
  (row) => {
    const { reading, others } = readZonePost(`Marsh update!\n${row}\n17: Explore +2. Fight: Tea Leech\n\n${LEECH}`, []);
    expect(rowsOf(reading)).toHaveLength(2);
    expect(others.map(nameOf)).toEqual(['Tea Leech']);
  },
);

test.each(['Takes half damage from Slash and Bash', 'Resists Slash and Bash damage (takes half).'])(
  'reads “%s”',
  (line) => {
    const reading = readEnemyTable(`Tea Leech (Lv 2) 8 HP\n${line}\n${MOVES}`);
    expect(aboutEnemy(reading, 'Tea Leech').told.resists).toEqual([
      { type: 'slash', amount: 'half' },
      { type: 'bash', amount: 'half' },
    ]);
  },
);

test('finds a zone’s name under a greeting, and its primary resource', () => {
  const reading = readExploreTable(
    'DAY 1 - Welcome, Pawns!\nReed Marsh\nWet. Primary Resource: Peat\n1-20: Explore +1',
  );
  expect(reading.title).toBe('Reed Marsh');
  expect(aboutZone(reading, 'Reed Marsh').told).toMatchObject({ text: 'Wet.', pools: [{ name: 'Peat', units: null }] });
});

test.each([
  ['Takes double damage from Bash.', 'double'],
  ['Weak to Bash (+2 damage)', -2],
  ['Takes 3 more from Bash', -3],
  ['Weak to Bash', undefined],
])('reads the weakness in “%s”', (line, amount) => {
  const { told } = aboutEnemy(readEnemyTable(`Tea Leech (Lv 2) 8 HP\n${line}\n${MOVES}`), 'Tea Leech');
  expect(told.resists).toEqual(amount && [{ type: 'bash', amount }]);
});
