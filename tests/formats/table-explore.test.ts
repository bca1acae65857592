import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { dropRow, errorsOf, fixRow, problemsOf, rowsOf } from '../../src/formats/table/check';
import { problemText } from '../../src/formats/table/problem';
import { MOST_BYTES, readExploreTable } from '../../src/formats/table/read';
import { rowFor } from '../../src/rules/pawn/zone';

const folder = new URL('tables/', import.meta.url);
const file = (name: string) => readFileSync(new URL(name, folder));
const samples = (kind: string) => readdirSync(new URL(kind, folder)).map((name) => `${kind}/${name}`);
const errors = (input: string | Uint8Array) => errorsOf(readExploreTable(input));

function rows(input: string | Uint8Array, known: string[] = []) {
  const reading = readExploreTable(input, known);
  expect(errorsOf(reading).map(problemText)).toEqual([]);
  return rowsOf(reading);
}
const brief = (input: string) =>
  rows(input).map((row) => [row.from, row.to, row.change, row.discovery, ...row.enemies].join());

test.each(samples('good'))('%s reads as expected', (name) => {
  const expected = JSON.parse(file('expected.json').toString());
  const read = rows(file(name));
  expect(expected.map(({ roll }) => ({ roll, ...rowFor(read, roll) }))).toMatchObject(expected);
});

test.each([
  ['date', 3],
  ['gap', 6],
  ['overlap', 4],
  ['range', 8],
])('a %s is named with its line', (cause, line) => {
  expect(problemText(errors(file(`bad/${cause}.csv`))[0])).toMatch(new RegExp(`^Line ${line}: .*${cause}`));
});

const CELLS = [
  ['Roll', 'Explore', 'DP', 'Enemies'],
  ['1', '-3', '', ''],
  ['2-4', '+2', '1', ''],
  ['5-20', '+8', '', '2x Bog Rat'],
];
const table = (row: (cells: string[]) => string, joint = '\n', cells = CELLS) => cells.map(row).join(joint);
const tr = (cells: string[]) => `[tr]${cells.map((cell) => `[td]${cell}[/td]`).join('')}[/tr]`;
const CSV = table((cells) => cells.join());
const LINES = '1: Explore -3\n2-4: Explore +2, 1 DP\n5-20: Explore +8. Fight: 2x Bog Rat';

test.each(
  Object.entries({
    'BBCode on one line': `[b]Marsh[/b][table]${table(tr, '')}[/table]Have fun!`,
    'BBCode, a cell a line': `[TABLE="width: 500"]\n${table((cells) => `[TR]\n${cells.map((cell) => `[TD="align: center"][B]${cell}[/B][/TD]\n`).join('')}[/TR]`)}\n[/TABLE]`,
    'BBCode with pipes': `[table="head"]${table((cells) => cells.join('|'))}[/table]`,
    'BBCode without headings': `[table]${table(tr, '\n', CELLS.slice(1))}[/table]`,
    HTML: `<table>${table(tr).replaceAll('[', '<').replaceAll(']', '>')}</table>`,
    'Markdown without outer pipes': table((cells) => cells.join(' | ')).replace('\n', '\n--- | --- | --- | ---\n'),
    'Markdown in a fence, with a note': `# Marsh\n\`\`\`\n${table((cells) => `|${cells.join('|')}|`)}\n\`\`\`\n2 players may share a roll.`,
    tabs: table((cells) => cells.join('\t')),
    'a separator line': `sep=;\n${table((cells) => cells.join(';'))}`,
    'an empty first column': table((cells) => `,${cells.join()},,`),
    'spaces around quoted cells': table((cells) => cells.map((cell) => ` "${cell}" `).join()),
    'non-breaking spaces': table((cells) => cells.map((cell) => `\u00a0${cell.replace(' ', '\u00a0')}\u00a0`).join()),
    'no headings': table((cells) => cells.join(), '\n', CELLS.slice(1)),
    'no headings, from and to': '1,1,-3,0,\n2,4,2,1,\n5,20,8,0,2x Bog Rat',
    'columns and rows backwards': table((cells) => cells.toReversed().join(), '\n', [
      CELLS[0],
      ...CELLS.slice(1).toReversed(),
    ]),
    'notes and a repeated heading': `Marsh, by Ann\n${CSV.replace('\n2-4', '\nRoll,Explore,DP,Enemies\n2-4')}\n\nNote: roll twice, keep 1\nTotal,7,1,`,
    'other headings': CSV.replace(/.*/, 'D20 ROLL,Explore # Change,Discovery Pts.,Monster(s)'),
    'a Result column of rolls': CSV.replace(/.*/, 'Result,+/-,Disc.,Fight'),
    decimals: 'Min,Max,Change,DP,Enemy\n1.0,1.0,-3.0,0.0,\n2.0,4.0,2.0,1.0,N/A\n5.0,20.0,8.0,,2 Bog Rats',
    'an empty To': 'From,To,Change,DP,Enemy\n1,,-3,,\n2,4,2,1,\n5+,,8,,Bog Rat (2)',
    'rolls guarded from the spreadsheet': CSV.replace('2-4', "'2-4").replace('5-20', '="5-20"'),
    'a count column': 'Roll,Change,DP,Enemy,Qty\n1,-3,,,0\n2-4,2,1,,\n5-20,8,,Bog Rat,2',
    'two enemy columns': 'Roll,Change,DP,Enemy 1,Enemy 2\n1,-3,,,\n2-4,2,1,-,-\n5-20,8,,Bog Rat,Bog Rat',
    'aligned columns':
      '[code]\nRoll   Explore   DP   Enemies\n----   -------   --   -------\n1      -3\n2-4    +2        1\n5-20   +8             2x Bog Rat\n[/code]',
    'effects in one column': `| d20 | Result |\n|-|-|\n${LINES.replace(/^(\S+): (.*)/gm, '| $1 | $2 |')}`,
    'effects under Encounter': `Roll;Encounter\n${LINES.replace(/^(\S+): /gm, '$1;')}`,
    'sentences after tabs': LINES.replace(/^(\S+): /gm, '$1\t'),
    'sentences in cells with no headings': LINES.replace(/^(\S+): (.*)/gm, '$1,"$2"'),
    'sentences between pipes': LINES.replace(/^(\S+): (.*)/gm, '| $1 | $2 |'),
    'a BBCode list on one line': `[list]${LINES.replace(/^/gm, '[*]').replaceAll('\n', '')}[/list]`,
    bullets: LINES.replace(/^(\S+)/gm, '- **$1**'),
    'star bullets': LINES.replace(/^(\S+):/gm, '* $1 –'),
    'no separator': LINES.replace(/^(\S+):/gm, '$1'),
    brackets: LINES.replace(/^(\S+):/gm, '> [$1]'),
    capitals: LINES.replace(/^/gm, 'Roll ').toUpperCase().replace('BOG RAT', 'Bog Rat'),
    'a note underneath': `20 things in the marsh\n${LINES}\n\nSpend 5 DP to find the shrine.`,
    'a note right underneath': `${LINES}\nNote: Explore +1 at night.`,
    'a remark right underneath': `${LINES}\nGood Luck`.replace('Good Luck', 'Good luck, all 4 of you!'),
    'numbered notes': `${LINES}\n\nNotes:\n1. Roll once.`,
    'wrapped lines that open with a number':
      '1: Mud with\n3 eggs. Explore\n-3\n2-4: Explore +2,\n1 DP\n5-20: Explore +8. Fight:\n2 Bog Rats',
    'an effect a line':
      'Roll 1\nExplore: -3\nDP: 0\nEnemies: none\n\nRoll 2, 3 or 4\nExplore: 2\nDP: 1\n\nRoll 5 or more\nExplore: 8\nEnemies: Bog Rat x2',
    'a count after a dash': '1 - 3 eggs. Explore -3\n2 - 4 - 1 DP, Explore +2\n5 - 20 - Explore +8. Fight: 2x Bog Rats',
    'bare changes': '1 -3\n2-4: Reeds (+2), 1 DP\n5-20: +8, fight two Bog Rats',
  }),
)('reads %s', (_, text) => {
  expect(brief(text)).toEqual(['1,1,-3,0', '2,4,2,1', '5,20,8,0,Bog Rat,Bog Rat']);
});

describe('a sentence', () => {
  const after = (sentence: string) => `1-19: Explore +1\nRoll: 20, ${sentence}`;
  test.each([
    ['5 DP, Explore − 3', '-3,5'],
    ['You explore 3 caves in 2 hours. Explore +4', '4,0'],
    ['Room 3 Explore +5', '5,0'],
    ['It is -5 degrees. +2 Explore', '2,0'],
    ['Lose 3 Explore and gain a Discovery Point', '-3,1'],
    ['Your Explore Number drops by 4; two DP', '-4,2'],
    ['Explore +5 DP +1', '5,1'],
    ['Explore +5 1 DP', '5,1'],
    ['-1 Explore +2 DP', '-1,2'],
    ['Explore +5 - 2 DP', '5,2'],
    ['Explore -3 Discovery 2', '-3,2'],
    ['A discovery! 3 coins. Explore 0, no DP', '0,0'],
    ['~~Explore +3~~ Explore +6', '6,0'],
    ['Nothing happens.', '0,0'],
    ['You find 3 discovery stones. Explore +2', '2,0'],
    ['Bells ring 1, 2, 3. Explore +2', '2,0'],
    ['+2 EXP. Explore -1,1DP', '-1,1'],
    ['Explore +2. Fight: Rat and 1 DP', '2,1,Rat'],
    ['Explore +2\n- Enemies:\n  - Bog Rat\n  - Imp', '2,0,Bog Rat,Imp'],
    ['Signs of a fight: 2 broken spears. Explore +1', '1,0'],
    ['Fight: Wolf, Explore +2', '2,0,Wolf'],
    ['Fight: Wolf x2, 1 DP, +2 Explore', '2,1,Wolf,Wolf'],
    ['Explore +2 (Encounter: Wolf & 2 Elves). Run!', '2,0,Wolf,Elf,Elf'],
    ['Explore +2. Enemy: Wolf. Enemy: Imp', '2,0,Wolf,Imp'],
    ['Explore +2. Fight: Bog\n  Rat x2,\n  Imp\nThe water is cold.', '2,0,Bog Rat,Bog Rat,Imp'],
    ['Explore +2. Fight a Wolf!', '2,0,Wolf'],
  ])('%s', (sentence, read) => {
    expect(brief(after(sentence))[1]).toBe(`20,20,${read}`);
  });

  test.each([
    'Explore +4d6',
    'Explore +d100',
    'If it rains, Explore +d4',
    'Explore +d4 or Explore -d4',
    'Explore +2.5',
    'Explore +2 or Explore -2',
    'Explore +1, 1-4 DP',
    'Explore +1, 1-3 DP',
    'If it rains, Explore +3',
    'Mud, -3, 2',
    'Explore +8, Bog Rat',
    'Explore +8. Fight: 2d4 Rats',
    'Explore +8. Fight: Rat or Wolf',
  ])('is questioned: %s', (sentence) => {
    expect(errors(after(sentence))[0]).toMatchObject({ line: 2 });
  });
});

test.each([
  ['Bog Rat (2)', 'Bog Rat|Bog Rat'],
  ['Bog Rat (x2) & Imp', 'Bog Rat|Bog Rat|Imp'],
  ['two Bog Rats, and an Imp', 'Bog Rat|Bog Rat|Imp'],
  ['x2 Imp + Fox×2', 'Imp|Imp|Fox|Fox'],
  ['2xImp; Imp*2', 'Imp|Imp|Imp|Imp'],
  ['2 Xorn, 2 Wolves', 'Xorn|Xorn|Wolf|Wolf'],
  ['2 Zombies, 2 Cyclops', 'Zombie|Zombie|Cyclops|Cyclops'],
  ['Болотная крыса x2', 'Болотная крыса|Болотная крыса'],
  ['Sand Wyrm and Bandit', 'Sand Wyrm|Bandit'],
  ['Fée Ébène, Ogre Level 2', 'Fée Ébène|Ogre'],
  ['2x salt and pepper and Imp', 'Salt and Pepper|Salt and Pepper|Imp'],
  ['"Cat and Mouse", Imp', 'Cat and Mouse|Imp'],
])('reads the enemies %s', (cell, names) => {
  const [row] = rows(`Roll|Explore|Enemies\n1-20|1|${cell}`, ['Salt and Pepper']);
  expect(row.enemies.join('|')).toBe(names);
});

test.each([
  '04-Feb',
  'Feb-04',
  '4-Feb-24',
  '2/4',
  '2/4/2024',
  '04/02/24',
  '2024-02-04',
  '2024-02-04 00:00:00',
  '04.02.2024',
  '04. Feb',
  'February 4',
  '04-févr.',
  '2月4日',
  '45326',
])('%s is a date, and the range that fills the gap is offered', (date) => {
  expect(errors(CSV.replace('2-4', date))).toMatchObject([{ code: 'date', line: 3, ranges: [{ from: 2, to: 4 }] }]);
});

test.each([
  ['date', 2, LINES.replace('2-4', '04-Feb')],
  ['range', 1, LINES.replace('1:', '0-1:')],
  ['range', 4, `${LINES}\n21: Explore +1`],
  ['range', 3, CSV.replace('2-4', '4-2')],
  ['gap', 3, LINES.replace('5-20', '5-19')],
  ['overlap', 4, `${LINES}\n7 Explore +1`],
  ['overlap', 3, LINES.replace('5-20', '4+')],
  ['roll', 3, CSV.replace('2-4', 'a few')],
  ['number', 3, CSV.replace('+2', '#NAME?')],
  ['number', 3, CSV.replace('+2', '1.5')],
  ['cells', 3, 'Roll,Change,Enemies,Text\n1,1,,\n2-20,2,Rat, Wolf,Howls'],
  ['cells', 2, 'Roll,Change,Text\n1-20,2,"Howls\n'],
  ['enemy', 2, 'Roll,Explore,Encounter\n1-20,2,Sinking mud pulls at your boots'],
  ['columns', 1, '1,-3,0,Rat,Mud\n2-20,2,1,Imp,Reeds'],
  ['too-big', null, '1: Explore +1\n'.repeat(6000)],
  ['columns', 1, '1,3,1\n2-20,2,0'],
  ['columns', 1, 'Roll,Change,Luck\n1-20,2,1'],
  ['gap', 4, 'Roll,Change,Text\n1,1,"two\nlines"\n3-20,2,'],
  ['unclear', 1, '1-10: Reeds\n11-20: Mud'],
  ['no-table', null, 'Hello, world'],
  ['too-big', null, 'é'.repeat(MOST_BYTES / 2 + 1)],
])('names a problem of %s at line %s', (code, line, text) => {
  expect(errors(text)[0]).toMatchObject({ code, line });
});

test('a preview has the title, each row as written, and the notes left out', () => {
  const reading = readExploreTable(`${file('good/wrapped.txt')}\nHave fun!`);
  expect(reading.title).toBe('Reed Marsh (d20)');
  expect(reading.rows[0]).toMatchObject({
    line: 3,
    lastLine: 5,
    text: '01\nSinking mud.\nExplore -3',
    effect: { text: 'Sinking mud.' },
  });
  expect(problemsOf(reading)).toMatchObject([{ code: 'skipped', level: 'doubt' }]);
});

test('fixing rows in the preview checks them afresh', () => {
  const read = readExploreTable(CSV.replace('2-4,+2', '4-Feb,?'));
  const codes = (reading) => errorsOf(reading).map(({ code }) => code);
  expect(codes(read)).toEqual(['date', 'number']);
  expect(codes(fixRow(read, 1, { rolls: [{ from: 1, to: 4 }] }))).toEqual(['overlap', 'number']);
  expect(codes(fixRow(read, 1, { rolls: [{ from: 2, to: 4 }], effect: read.rows[1].effect }))).toEqual([]);
  expect(codes(dropRow(read, 1))).toEqual(['gap']);
});

test.each([
  ['Ambush! Fight 2 Gorse Imps. -3 Explore', 'Gorse Imp|Gorse Imp'],
  ['Ambush! Fight a Salt Crab. +1', 'Salt Crab'],
  ['Ambush! You fight 2 Imps. +2', 'Imp|Imp'],
  ['Encounter: Fighting Cock. +2', 'Fighting Cock'],
])('takes no second word for a fight as part of a name: %s', (text, names) => {
  expect(rows(`1-20: ${text}`)[0].enemies.join('|')).toBe(names);
});
