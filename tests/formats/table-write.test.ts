import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import Papa from 'papaparse';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { escapeBbcode, escapeMarkdown } from '../../src/formats/markup';
import { errorsOf, rowsOf } from '../../src/formats/table/check';
import { tidy } from '../../src/formats/table/plain';
import { readEnemyTable, readExploreTable } from '../../src/formats/table/read';
import { writeEnemyTable, writeExploreTable } from '../../src/formats/table/write';
import { EnemyRow } from '../../src/rules/pawn/enemy';
import { RewardStat } from '../../src/rules/pawn/reward';
import { ExploreRow } from '../../src/rules/pawn/zone';

const RUNS = { seed: 4, numRuns: Number(process.env.TABLE_RUNS ?? 100) };
const PIECES = [
  ...' \n\t\r,;|"\'\\*_-—=+@#&<>[]():.`~\u00a0\u200b\ue000é🐀',
  ...[
    'Rat',
    'Rats',
    'rat',
    'Imp',
    'None',
    'Two ',
    'A ',
    ' and ',
    ' x2',
    '2',
    '2-4',
    '04-Feb',
    'Explore +3',
    '1 DP',
    'Fight: ',
  ],
  ...['[b]', '[/td]', '[tr][td]', '<br>', '&amp;', 'Roll', 'Attack', '5 damage', 'd6', 'otherwise', 'sep=', '=SUM(A1)'],
];
const words = fc.oneof(
  fc.array(fc.constantFrom(...PIECES), { maxLength: 6 }).map((pieces) => pieces.join('')),
  fc.string({ unit: 'grapheme', maxLength: 6 }),
);
const text = words.map(tidy);
const name = words.filter((word) => /\S/.test(word));
const few = (item) => fc.array(item, { maxLength: 3 });
const record = (fields) => fc.record(fields, { noNullPrototype: true });
const kind = fc.constantFrom;
const count = fc.oneof(fc.nat(3), fc.nat(1_000_000));
const signed = fc.integer({ min: -1_000_000, max: 1_000_000 });
const square = fc.tuple(fc.nat(99), fc.nat(99));
const zone = fc.option(name);
const reward = fc.oneof(
  record({ kind: kind('item'), name, count: fc.integer({ min: 1, max: 9 }) }),
  record({ kind: kind('loss'), name, count: fc.integer({ min: 1, max: 9 }) }),
  record({ kind: kind('move', 'quest', 'fight'), name }),
  record({ kind: kind('pool'), zone, name, units: fc.option(count), private: fc.boolean() }),
  record({ kind: kind('place'), zone, name, type: kind('building', 'npc', 'find'), note: words }),
  record({ kind: kind('route'), from: square, to: square }),
  record({ kind: kind('reveal'), at: square }),
  record({ kind: kind('stat'), stat: kind(...RewardStat.options), amount: signed }),
);
const enemies = few(fc.tuple(name, fc.integer({ min: 1, max: 3 }))).map((groups) =>
  groups.flatMap(([one, many]) => Array(many).fill(one)),
);
const exploreEffect = record({ change: signed, discovery: count, enemies, text, rewards: few(reward) });
const moveFields = {
  act: kind('attack', 'plunge', 'flat-plunge', 'defend', 'heal', 'idle', 'text'),
  text,
  amount: count,
  dice: few(kind(4, 6, 100)),
  types: few(name),
  heals: kind(undefined, undefined, 3),
  gainsAp: kind(undefined, undefined, 1),
  drainsAp: kind(undefined, undefined, 2),
};
const move = fc.option(record(moveFields));
const needsPrevious = kind(null, { from: 2, to: 2 }, { from: 1, to: 3 });
const enemyEffect = record({ ...moveFields, needsAp: count, needsPrevious, otherwise: move, next: move });

const tableOf = (effect, sides: number) =>
  fc
    .uniqueArray(fc.tuple(fc.integer({ min: 1, max: sides }), effect), {
      minLength: 1,
      maxLength: 5,
      selector: ([from]) => from,
    })
    .map((rows) =>
      rows
        .sort(([a], [b]) => a - b)
        .map(([from, rest], at) => ({ from: at ? from : 1, to: (rows[at + 1]?.[0] ?? sides + 1) - 1, ...rest })),
    );

describe.each(['csv', 'markdown', 'bbcode'] as const)('%s', (format) => {
  test('an exploration table reads back the same', () => {
    const property = fc.property(tableOf(exploreEffect, 20), words, (rows, title) => {
      const reading = readExploreTable(writeExploreTable(rows, format, title));
      expect(errorsOf(reading)).toEqual([]);
      expect(rowsOf(reading)).toEqual(rows);
    });
    fc.assert(property, RUNS);
  });

  test('a roll table reads back the same, with its die', () => {
    const tables = kind(2, 6, 7, 20, 100).chain((sides) => fc.tuple(fc.constant(sides), tableOf(enemyEffect, sides)));
    const property = fc.property(tables, words, ([sides, rows], title) => {
      const reading = readEnemyTable(writeEnemyTable(rows, sides, format, title));
      expect(errorsOf(reading)).toEqual([]);
      expect([reading.sides, rowsOf(reading)]).toEqual([sides, rows]);
    });
    fc.assert(property, RUNS);
  });
});

test('no CSV cell but a number opens as a formula does', () => {
  const property = fc.property(tableOf(exploreEffect, 20), (rows) => {
    const cells = Papa.parse<string[]>(writeExploreTable(rows, 'csv'), { delimiter: ',' }).data.flat();
    expect(cells.filter((cell) => /^\s*[=+\-@]/.test(cell) && !/^-\d+$/.test(cell))).toEqual([]);
  });
  fc.assert(property, RUNS);
});

test('a plain table is written plainly', () => {
  const rows = [
    v.parse(ExploreRow, {
      from: 1,
      to: 20,
      change: -3,
      enemies: ['Imp', 'Imp'],
      text: 'Mud',
      rewards: [{ kind: 'item', name: 'Rope' }],
    }),
  ];
  expect(writeExploreTable(rows, 'csv')).toBe(
    '\ufeffFrom (d20),To,Explore,DP,Enemies,Text,Rewards\r\n1,20,-3,0,2x Imp,Mud,Item: Rope\r\n',
  );
  expect(readExploreTable(writeExploreTable(rows, 'markdown', 'Marsh')).title).toBe('Marsh');
});

test("users' text stays text in a post", () => {
  expect(escapeMarkdown('- *a* [b](c)\n1. <d>')).toBe('\\- \\*a\\* \\[b\\](c)\n1\\. \\<d\\>');
  expect(escapeBbcode('[b]a[/b]')).not.toMatch(/\[\/?b]/);
});

test('damaged tables never crash the reader, and what it accepts is sound', () => {
  const folder = new URL('tables/good/', import.meta.url);
  const samples = readdirSync(folder).map((file) => readFileSync(new URL(file, folder), 'utf8'));
  const edits = fc.array(fc.tuple(fc.nat(500), fc.nat(6), words), { maxLength: 6 });
  const damaged = fc
    .tuple(kind(...samples), edits)
    .map(([sample, changes]) =>
      changes.reduce((all, [at, cut, put]) => all.slice(0, at) + put + all.slice(at + cut), sample),
    );
  const property = fc.property(fc.oneof(damaged, damaged, fc.uint8Array({ maxLength: 200 })), (input) => {
    for (const [reading, schema] of [
      [readExploreTable(input), ExploreRow],
      [readEnemyTable(input), EnemyRow],
    ] as const) {
      if (errorsOf(reading).length > 0) continue;
      const rows = v.parse(v.array(schema), rowsOf(reading));
      expect(rows.map((row) => row.from)).toEqual([1, ...rows.slice(0, -1).map((row) => row.to + 1)]);
      expect(rows.at(-1)?.to).toBe(reading.sides);
    }
  });
  fc.assert(property, { ...RUNS, numRuns: RUNS.numRuns * 4 });
});
