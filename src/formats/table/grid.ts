import { type CellRow, type Grid, gridsOf } from './cells';
import type { Kind, RawRow, RawTable } from './kind';
import { isNothing, simple } from './plain';
import { type Problem, reportTo, type Source } from './problem';
import { looksLikeRoll, readRolls } from './rolls';

const MOST_COLUMNS = 40;
const HEADER_WITHIN = 200;
const ROLL_HEADINGS = {
  from: /^(?:rolls? |range )?(?:from|min(?:imum)?|low(?:est|er)?|lo|start|first)(?: roll)?$/,
  to: /^(?:rolls? |range )?(?:to|max(?:imum)?|high(?:est)?|hi|upper|end|last|through)(?: roll)?$/,
  roll: /^(?:(?:die|dice|your|on a|explore|exploration|enemy) )?(?:roll(?:s|ed)?|die|dice|range|faces?|throw|from to)(?: (?:range|results?|value|number|#))?$/,
};
const DIE = /\b1?d ?\d{1,3}\b/g;
/** "1,3,5: Bite" has its commas among the rolls. */
const ROLL_LIST = /^\W*\d[\d, -]{0,60}(?:[:)=]| [-–—] )/;

type Names = (string | undefined)[];

function columnNamed(cell: string, kind: Kind): string | undefined {
  if (cell.length > 60) return undefined;
  const text = simple(cell);
  const words = (part: string): string =>
    part
      .replace(DIE, '')
      .replace(/[^\p{L}#]+/gu, ' ')
      .trim();
  if (text.search(DIE) >= 0 && /^(?:results?|value)?$/.test(words(text))) return 'roll';
  if (/^[-+]?\d|: ?\S/.test(text)) return undefined;
  const spellings = [words(text.replace(/\(s\)/g, 's')), words(text.replace(/\([^()]*\)/g, '')), text];
  const headings = Object.entries({ ...ROLL_HEADINGS, ...kind.headings });
  return spellings.flatMap((spelling) => headings.filter(([, pattern]) => pattern.test(spelling)))[0]?.[0];
}

const namesOf = (cells: readonly string[], kind: Kind): Names =>
  cells.slice(0, MOST_COLUMNS).map((cell) => (cell ? columnNamed(cell, kind) : undefined));

function headerScore(cells: readonly string[], kind: Kind): number {
  if (cells.length < 2 || cells.slice(0, MOST_COLUMNS).some((cell) => /\d/.test(cell) && readRolls(cell))) return 0;
  const known = new Set(namesOf(cells, kind).filter(Boolean));
  return known.size > 1 || known.has('roll') ? known.size : 0;
}

const filled = (row: CellRow): string[] => row.cells.filter(Boolean);
const cellsAt = (rows: readonly CellRow[], index: number): string[] => rows.map((row) => row.cells[index] ?? '');
const isNumber = (cell: string): boolean => /^[-+±]? ?\d+(?:[.,]0+)?$/.test(simple(cell));
export const holdsNumbers = (cells: readonly string[]): boolean =>
  cells.some(isNumber) && cells.every((cell) => isNumber(cell) || isNothing(cell));

/** Finds the rolls by what the cells hold, when no heading says where they are. */
function withRollColumns(names: Names, rows: readonly CellRow[]): Names | undefined {
  const sample = rows.filter((row) => filled(row).length > 1).slice(0, HEADER_WITHIN);
  const holdsRolls = (index: number): boolean =>
    cellsAt(sample, index).filter(looksLikeRoll).length > sample.length / 2;
  if (names.includes('from') && names.includes('to')) return names.map((name) => (name === 'roll' ? 'dice' : name));
  const headed = names.findIndex((name) => name === 'roll' || name === 'from');
  const at = headed >= 0 ? headed : names.findIndex((name, index) => (!name || name === 'text') && holdsRolls(index));
  if (at < 0 || (sample.length > 0 && !cellsAt(sample, at).some(looksLikeRoll))) return undefined;
  const ends = sample.map(({ cells }) => [Number(cells[at]), Number(cells[at + 1] || cells[at])]);
  const meeting = ends.filter(([from = 0, to = 0]) => from <= to && ends.some(([next]) => next === to + 1));
  const paired =
    !names[at + 1] && cellsAt(sample, at + 1).some(isNumber) && meeting.length >= Math.max(1, ends.length - 2);
  return names.map((name, index) => {
    if (index === at) return paired ? 'from' : 'roll';
    if (index === at + 1 && paired) return 'to';
    return name === 'roll' ? 'dice' : name;
  });
}

interface Layout {
  readonly grid: Grid;
  readonly header: CellRow | undefined;
  readonly body: readonly CellRow[];
  readonly names: Names;
  readonly score: number;
}

function layoutOf(grid: Grid, kind: Kind): Layout | undefined {
  const scores = grid.rows.slice(0, HEADER_WITHIN).map((row) => headerScore(row.cells, kind));
  const score = Math.max(0, ...scores);
  const at = score > 0 ? scores.indexOf(score) : -1;
  const header = grid.rows[at];
  const body = grid.rows.slice(at + 1);
  const width = Math.min(
    MOST_COLUMNS,
    body.reduce((most, row) => Math.max(most, row.cells.length), 0),
  );
  const names = withRollColumns(header ? namesOf(header.cells, kind) : Array(width).fill(undefined), body);
  if (!names) return undefined;
  const rolled = body.filter((row) => looksLikeRoll(rollOf(row, names)));
  const cut = rolled.filter((row) => row.cells.length > 1);
  const numbered = body.filter((row) => /^\W{0,4}(?:roll\W{0,3})?\d/i.test(row.text));
  if (score < 3 && body.length > 0 && cut.length * 2 <= numbered.length) return undefined;
  if (header) return { grid, header, body, names, score: score * 1000 + cut.length };
  // Sentences have commas too: with no headings, it takes a column of numbers to make them cells.
  const numeric = names.some((name, index) => name === 'to' || (!name && holdsNumbers(cellsAt(cut, index))));
  const isGrid =
    cut.length > 0 &&
    !cut.every(({ text }) => ROLL_LIST.test(text)) &&
    grid.joint !== ' ' &&
    (numeric || grid.joint === 'tags');
  return isGrid ? { grid, header, body, names, score: cut.length } : undefined;
}

function rollOf({ cells }: CellRow, names: Names): string {
  const cell = (name: string): string => cells[names.indexOf(name)] ?? '';
  if (!names.includes('to')) return cell('roll');
  const [from = '', to = ''] = [cell('from'), cell('to')].map((end) =>
    (/\dE\+/i.test(end) ? simple(end) : end).replace(/^(\d+)[.,]0+$/, '$1'),
  );
  if (isNothing(to) && to !== '0') return from;
  return from === '' ? to : `${from}${to === '+' ? '' : ' to '}${to}`;
}

function rawRow(row: CellRow, names: readonly string[], roll: string, joint: string): RawRow {
  const problems: Problem[] = [];
  const report = reportTo(problems, row.line);
  const cells: Record<string, string> = {};
  for (const [index, name] of names.entries()) {
    const cell = row.cells[index] ?? '';
    const before = cells[name];
    cells[name] = before && !isNothing(before) ? (isNothing(cell) ? before : `${before}\n${cell}`) : cell;
  }
  const spare = row.cells.slice(names.length).filter(Boolean);
  const last = names.at(-1) ?? '';
  const spills = (last === 'text' && isNothing(cells.enemies ?? '')) || (last === 'enemies' && !names.includes('text'));
  if (row.brokenQuotes) report.error('cells', 'A quotation mark opens a cell and does not close it.');
  else if (spare.length > 0 && spills)
    cells[last] = [cells[last], ...spare].filter(Boolean).join(`${joint.length > 1 ? ',' : joint} `);
  else if (spare.length > 0) {
    report.error(
      'cells',
      'This row has more cells than there are headings. Put quotes around a cell that holds a separator.',
    );
  }
  return { line: row.line, lastLine: row.lastLine, text: row.text, roll, cells, problems };
}

/** The table in the text's cells, or undefined if it is not laid out in cells. */
export function readGrid(text: string, kind: Kind): RawTable | undefined {
  const [layout] = gridsOf(text, (cells) => headerScore(cells, kind) > 2)
    .flatMap((grid) => layoutOf(grid, kind) ?? [])
    .filter(({ grid, header }) => grid.joint !== ' ' || headerScore(header?.cells ?? [], kind) > 2)
    .sort((one, other) => other.score - one.score);
  if (!layout) return undefined;
  const { grid, header, body, names } = layout;

  const rolled = body.filter((row) => looksLikeRoll(rollOf(row, names)));
  const [top, bottom] = [rolled[0]?.line ?? 0, rolled.at(-1)?.line ?? 0];
  const isRow = (row: CellRow): boolean => {
    const roll = rollOf(row, names);
    if (looksLikeRoll(roll)) return true;
    if (headerScore(row.cells, kind) > 0 && filled(row).join() === (header && filled(header).join())) return false;
    const isAside = row.cells.every((cell, at) => !cell || !names[at] || names[at] === 'text');
    if (header && isAside) return false;
    if (header && row.line < top && row.cells.some(isNumber)) return true;
    if (row.line > top && row.line < bottom) return filled(row).length > 1 || roll === '' || /^\d/.test(roll);
    return filled(row).length > 1 && (/^\d\S*$/.test(roll) || (roll === '' && row.line === bottom + 1));
  };
  const rows = new Set(body.filter(isRow));

  const problems: Problem[] = [];
  const sample = rolled.slice(0, HEADER_WITHIN);
  const columns = names.map((name, index) => ({
    name,
    heading: header?.cells[index] ?? '',
    cells: cellsAt(sample, index),
  }));
  const named = kind.nameColumns(columns, reportTo(problems, header?.line ?? top));
  const note = (row: CellRow): Source => ({ line: row.line, lastLine: row.lastLine, text: filled(row).join(' ') });
  return {
    rows: [...rows].map((row) => rawRow(row, named, rollOf(row, names), grid.joint)),
    around: grid.rows.filter((row) => row !== header && !rows.has(row)).map(note),
    heading: header?.cells[names.findIndex((name) => name === 'roll' || name === 'from')] ?? '',
    problems,
  };
}
