import { expect, test } from 'vitest';
import { aboutEnemy, aboutZone, withUnread } from '../../src/formats/table/about';
import { problemsOf, rowsOf } from '../../src/formats/table/check';
import { readEnemyTable, readExploreTable } from '../../src/formats/table/read';

const ZONE = '1-10: Quiet. Explore +1\n11-20: Feathers. Explore +3, 1 DP';
const ENEMY = '1-5: Club, 3 Bash damage\n6: Bear Hug, 6 Bash damage';
const texts = (sentences) => sentences.map(({ text }) => text);

test.each([
  [`${ZONE}\nEnemies: Bugbear, Rook Knight`, [], ['skipped']],
  [`${ZONE}\n\nEnemies: Bugbear, Rook Knight`, [], ['skipped']],
  ['1: Explore +1\nsee 3 crows\n2-10: Explore +2\n11-20: Explore +3\nResting gives +1 DP', [], ['unclear']],
  ['1-10: Explore +1 (low tide only: gain 1 HP)\n11-20: Explore +3', [], ['reward']],
  [`${ZONE}\nFight: Bugbear`, ['Bugbear'], ['unclear']],
  [`${ZONE}\n  Enemies: Bugbear`, ['Bugbear'], []],
  [`${ZONE}. Fight: Imp,\nBugbear`, ['Imp', 'Bugbear'], expect.any(Array)],
  ['1-10: Explore +1\nEnemies: Imp\n11-20: Explore +3\nEnemies: Bugbear', ['Bugbear'], []],
  ['1-10: Explore +1\nEnemies: Imp\n11-20: Explore +3\nEnemies: Hag\nEnemies: Imp, Hag', ['Hag'], ['skipped']],
  ['1: Explore +1\nEnemies: Imp\n2-10: Explore +2\n11-20: Explore +3\nEnemies: Hag', ['Hag'], ['unclear']],
])('tells a footer from the last row: %j', (text, enemies, codes) => {
  const reading = readExploreTable(text);
  expect(rowsOf(reading).at(-1)?.enemies).toEqual(enemies);
  expect(problemsOf(reading).map(({ code }) => code)).toEqual(codes);
});

test.each([
  ['Resists Soft.', { text: 'Apply by hand: Resists Soft.' }],
  ['Drops: Fur, Fang', {}],
  ['Loot: Fang 40%', {}],
  ['Quest drop: Fang (60%)', {}],
  ['Immune to plunges', { text: 'Apply by hand: Immune to plunges.' }],
  ['Resists 2 Slash and Bash', { text: 'Apply by hand: Resists 2 Slash and Bash.' }],
  ['Immune to Soft when wet', { text: 'Apply by hand: Immune to Soft when wet.' }],
])('%s is flagged, above the rows or below', (line, kept) => {
  for (const text of [`Bugbear\n${line}\n${ENEMY}`, `Bugbear\n${ENEMY}\n${line}`]) {
    const reading = readEnemyTable(text);
    const { told, unread } = aboutEnemy(reading, 'Bugbear');
    expect(rowsOf(reading)).toEqual(rowsOf(readEnemyTable(ENEMY)));
    expect(told).toEqual(kept);
    expect(problemsOf(withUnread(reading, unread))).toMatchObject([{ message: expect.stringContaining(line) }]);
  }
});

const resists = (...pairs) => ({ resists: pairs.map(([type, amount]) => ({ type, amount })) });
test.each([
  ['Immune to Soft and Fire.', resists(['soft', 'total'], ['fire', 'total'])],
  ['Resistances:\n- Slash 2\n- Bash 1', resists(['slash', 2], ['bash', 1])],
  ['Takes 2 less from Slash', resists(['slash', 2])],
  ['Resist: Bash 2, Pierce 1', resists(['bash', 2], ['pierce', 1])],
  ['Resists 3 Soft damage; immune to Ice', resists(['soft', 3], ['ice', 'total'])],
  ['Quest drop: Bugbear Fang (beat 60)', { drops: [{ name: 'Bugbear Fang', failure: 60 }] }],
])('%s is read, above the rows or below', (line, told) => {
  for (const text of [`Bugbear\n${line}\n${ENEMY}`, `Bugbear\n${ENEMY}\n${line}`, `${line}\n${ENEMY}`]) {
    const reading = readEnemyTable(text);
    const about = aboutEnemy(reading, 'Bugbear');
    expect(about.told).toEqual(told);
    expect(problemsOf(withUnread(reading, about.unread))).toEqual([]);
  }
});

test('an enemy’s story is its description, and a second HP is flagged', () => {
  const about = aboutEnemy(readEnemyTable(`Bugbear, 24 HP\nAll fur.\nMoves:\n${ENEMY}\nHP: 30`), 'Bugbear');
  expect([about.told, about.figures, texts(about.unread)]).toEqual([{ text: 'All fur.' }, { hp: 24 }, ['HP: 30']]);
});

test.each([
  [
    'Rookwood\nGloomy pines. Entering costs 1 HP (brambles).',
    { text: 'Gloomy pines.', entering: 'Entering costs 1 HP (brambles).' },
  ],
  ['Gloomy pines.\nRoll a d20:', { text: 'Gloomy pines.' }],
  [
    'Rookwood\nOn leaving: roll a d6. On a 1, lose 2 HP.\nDead leaves',
    { leaving: 'roll a d6. On a 1, lose 2 HP.', text: 'Dead leaves.' },
  ],
  ['Rookwood\nOn entering:\nLose 1 HP', { entering: 'Lose 1 HP.' }],
])('reads what is above a zone’s rows: %j', (above, told) => {
  expect(aboutZone(readExploreTable(`${above}\n${ZONE}`), 'Rookwood')).toEqual({ told, unread: [] });
});

test('a description that would be too long is flagged', () => {
  const { told, unread } = aboutZone(readExploreTable(`Rookwood\nPines.\n${'Ha'.repeat(1000)}\n${ZONE}`), 'Rookwood');
  expect([told, unread.length]).toEqual([{ text: 'Pines.' }, 1]);
});

test('reads an enemy’s figures from a sentence that introduces it', () => {
  const words = 'A level 8 menace with 20 HP and 4 AP. He defends 2 against SOFT damage.';
  expect(aboutEnemy(readEnemyTable(`- THORN KNIGHT -\n${words}\n${ENEMY}`), 'Thorn Knight')).toEqual({
    figures: { level: 8, hp: 20, maxAp: 4 },
    told: { resists: [{ type: 'soft', amount: 2 }] },
    unread: [],
  });
});
