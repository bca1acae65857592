import * as v from 'valibot';
import { Sides } from '../../rules/dice';
import { EnemyRow } from '../../rules/pawn/enemy';
import { ExploreRow, TABLE_ROLLS } from '../../rules/pawn/zone';
import { describeIssue, LONGEST_NAME } from '../../rules/shapes';
import { decodeText } from '../text';
import { type Reading, recheck } from './check';
import { byFace, ENEMY, type EnemyEffect, readEnemyRow, withAttack, withFallbacks } from './enemy';
import { withExpAsExplore } from './exp';
import { type ExploreEffect, exploreReader, hasEffect } from './explore';
import { EXPLORE } from './explore-columns';
import { readGrid } from './grid';
import { titleAmong } from './heading';
import type { Kind, RawRow, RawTable } from './kind';
import { withListNumbers, withoutNumberedLists } from './numbered';
import { oneLine, shown, withoutMarkup } from './plain';
import { type Problem, type ProblemCode, type Report, reportTo } from './problem';
import { readProse } from './prose';
import { readRolls } from './rolls';

export const MOST_BYTES = 1024 * 1024;
export const MOST_LINES = 5000;
const MOST_ROWS = 300;
const LONGEST_ROW = 30_000;
const LONGEST_LINE = 100_000;
const USUAL_DICE = [4, 6, 8, 10, 12, 20, 100];

/** Pasted text, or the bytes of a file. */
export type TableInput = string | Uint8Array;

function refused(code: ProblemCode, message: string, line: number | null = null): RawTable {
  return { rows: [], around: [], heading: '', problems: [{ code, level: 'error', line, message }] };
}

function readLines(text: string, kind: Kind, sides: number): RawTable {
  const numbered = withListNumbers(text);
  // Beside a table that has its own rolls, a numbered list is only notes.
  if (numbered === text || readProse(withoutNumberedLists(text), kind, sides).rows.length > 1)
    return readProse(text, kind, sides);
  const list = readProse(numbered, kind, sides);
  const message = 'The list names no rolls, so its items were read as rolls 1, 2, 3 and so on.';
  return { ...list, problems: [{ code: 'numbered', level: 'doubt', line: list.rows[0]?.line ?? null, message }] };
}

function findRows(input: TableInput, kind: Kind, sides: number): RawTable {
  const bytes = typeof input === 'string' ? new TextEncoder().encode(input.slice(0, MOST_BYTES + 1)) : input;
  if (bytes.length > MOST_BYTES)
    return refused('too-big', 'That is over 1 MB, the most that can be read. Copy only the table.');
  // A spreadsheet can end with thousands of empty rows.
  const lines = decodeText(bytes)
    .replace(/^"?sep=.*/i, '')
    .split('\n');
  const text = lines.slice(0, lines.findLastIndex((line) => /[^\s,;]/.test(line)) + 1).join('\n');
  if (text.split(/\n|\[\*\]|[[<](?:t[rdh]|li|br|\/p)\b/i, MOST_LINES + 1).length > MOST_LINES) {
    return refused('too-big', `That is over ${MOST_LINES} lines. Copy only the table.`);
  }
  if (/^(?:PK\p{Cc}{2}|%PDF|ÐÏ|\{\\rtf)/su.test(text)) {
    return refused('no-table', 'This is a document, not plain text. Save it as CSV, or copy the table and paste it.');
  }
  const endless = lines.findIndex((line) => line.length > LONGEST_LINE);
  if (endless >= 0) return refused('too-big', 'This line is too long to be part of a table.', endless + 1);
  const table = readGrid(text, kind) ?? readLines(text, kind, sides);
  const long = table.rows.find((row) => row.text.length > LONGEST_ROW);
  if (long) return refused('too-big', 'This row is too long to be part of a table.', long.line);
  if (table.rows.length > MOST_ROWS) return refused('too-big', `That is over ${MOST_ROWS} rows. Copy only one table.`);
  if (table.rows.length > 0) return table;
  return refused(
    'no-table',
    'No table was found. Each row needs a roll, such as 5 or 2-4, at its start or in a Roll column.',
  );
}

function understand<Effect>(
  table: RawTable,
  sides: number,
  schema: v.GenericSchema,
  read: (row: RawRow, report: Report) => Effect,
): Reading<Effect> {
  const rows = table.rows.map((row) => {
    const problems = [...row.problems];
    const report = reportTo(problems, row.line);
    const effect = read(row, report);
    const { issues } = v.safeParse(schema, { ...effect, from: 1, to: 1 });
    if (issues) report.error('limit', `Its ${describeIssue(issues)}.`);
    const rolls = (readRolls(row.roll) ?? []).map(({ from, to }) => ({
      from,
      to: Number.isFinite(to) ? to : Math.max(from, sides),
    }));
    return { line: row.line, lastLine: row.lastLine, text: row.text, roll: row.roll, rolls, effect, problems };
  });
  const top = rows[0]?.line ?? Number.POSITIVE_INFINITY;
  const above = table.around.filter(({ line }) => line <= top).slice(0, 30);
  const title =
    titleAmong(above.map(({ text }) => oneLine(withoutMarkup(text.slice(0, 500)).replace(/^#+ /, '')))).slice(
      0,
      LONGEST_NAME,
    ) || null;
  const problems: Problem[] = [...table.problems];
  for (const { line, text } of table.around.filter((note) => note.line > top).slice(0, 20)) {
    reportTo(problems, line).doubt('skipped', `${shown(text)} was taken for a note, and left out.`);
  }
  return recheck({ title, sides, rows, skipped: table.around, problems });
}

/** `enemies` are the campaign's: they settle plurals, letter case and names that contain "and". */
export function readExploreTable(input: TableInput, enemies: readonly string[] = []): Reading<ExploreEffect> {
  const read = (raw: RawTable): Reading<ExploreEffect> =>
    understand(raw, TABLE_ROLLS, ExploreRow, exploreReader(raw.rows, enemies));
  const table = findRows(input, EXPLORE, TABLE_ROLLS);
  const asWritten = read(table);
  const speltOut = withExpAsExplore(table, asWritten.rows.filter(({ effect }) => effect.change !== 0).length);
  const reading = speltOut ? read(speltOut) : asWritten;
  const problems = [...reading.problems];
  const [first] = table.rows;
  if (first && first.cells.change === undefined && !reading.rows.some((row) => hasEffect(row.effect))) {
    reportTo(problems, first.line).error(
      'unclear',
      'No row changes the Explore Number. Write changes as “Explore +2”, or head their column “Explore”.',
    );
  }
  return { ...reading, problems };
}

/** The post of a zone that has no table. All of it is notes. */
export function readTown(text: string): Reading<ExploreEffect> {
  return understand(readProse(text, EXPLORE, TABLE_ROLLS), TABLE_ROLLS, ExploreRow, exploreReader([], []));
}

function dieOf(table: RawTable, report: Report): number {
  const above = table.around.filter(({ line }) => line <= (table.rows[0]?.line ?? 0)).map(({ text }) => text);
  const named = [
    /\b1?d(\d+)\b/i.exec(table.heading),
    ...above.map((text) => /(?:^|\(|rolls? (?:an? )?|die:? |table:? )1?d(\d+)\b/i.exec(text)),
  ];
  const said = Number(named.find(Boolean)?.[1]);
  if (v.is(Sides, said)) return said;
  const rolls = table.rows.flatMap((row) => readRolls(row.roll) ?? []);
  const highest = Math.max(0, ...rolls.map(({ from, to }) => (Number.isFinite(to) ? to : from + 1)));
  const sides = highest === 0 ? 6 : (USUAL_DICE.find((size) => size >= highest) ?? 100);
  if (sides !== 6 || rolls.some(({ to }) => !Number.isFinite(to)))
    report.doubt('die', `No die is named, so it was taken to be a d${sides}.`);
  return sides;
}

/** "Moth, 6 HP. Odds: miss. Evens: 2 damage" becomes three lines. */
export const withParityApart = (text: string): string => text.replace(/(?<=[.,;]) (?=(?:odd|even)s?:)/gi, '\n');

/** "Odd: Bite" becomes "1, 3, 5: Bite". */
export function withParitySpeltOut(input: string, sides?: number): string {
  const die = sides ?? Number(/(?:^|\(|rolls? (?:an? )?)1?d(4|6|8|10|12|20)\b/im.exec(input)?.[1] ?? 6);
  return withParityApart(input).replace(
    /^(?:on )?(odd|even)s?(?: rolls?| numbers?)?(?= ?[-–—:=])/gim,
    (_, parity: string) =>
      Array.from({ length: die / 2 }, (_, at) => 2 * at + (/odd/i.test(parity) ? 1 : 2)).join(', '),
  );
}

/** Without `sides`, the die is the one that the table names, or else the smallest usual one that fits. */
export function readEnemyTable(input: TableInput, sides?: number): Reading<EnemyEffect> {
  const table = findRows(
    typeof input === 'string' ? withParitySpeltOut(input, sides) : input,
    ENEMY,
    sides ?? TABLE_ROLLS,
  );
  const problems = [...table.problems];
  const die = sides ?? dieOf(table, reportTo(problems, null));
  return understand(
    { ...table, rows: withAttack(withFallbacks(table.rows), table.around).flatMap(byFace), problems },
    die,
    EnemyRow,
    readEnemyRow,
  );
}
