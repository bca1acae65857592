import Papa from 'papaparse';
import { unescapeFormula } from '../markup';
import { isDash, withoutMarkup, withoutTags } from './plain';
import type { Source } from './problem';

const MOST_CELLS = 100;

export interface CellRow extends Source {
  readonly cells: readonly string[];
  readonly brokenQuotes?: boolean;
}

/** One way of cutting the text into cells. `joint` is what stood between them. */
export interface Grid {
  readonly joint: string;
  readonly rows: readonly CellRow[];
}

/** Hands out consecutive stretches of the text with their line numbers. */
function cutter(text: string): (end: number) => Source {
  let start = 0;
  let line = 1;
  const breaks = (part: string): number => part.split('\n').length - 1;
  return (end) => {
    const part = text.slice(start, end);
    const first = line + breaks(part.slice(0, part.length - part.trimStart().length));
    line += breaks(part);
    start = end;
    return { line: first, lastLine: first + breaks(part.trim()), text: part.trim() };
  };
}

export const linesOf = (text: string): Source[] =>
  text.split('\n').map((line, index) => ({ line: index + 1, lastLine: index + 1, text: line }));

function delimited(original: string, delimiter: string, quoteChar: string = '"'): CellRow[] {
  // A quote opens a cell only when no space comes before it. Spreadsheets, which double quotes, write no such spaces.
  const isSpaced =
    !/[^\s,;]""|""[^\s,;]/.test(original) && new RegExp(`${delimiter} +"[^"\n${delimiter}]`).test(original);
  const text = isSpaced
    ? original.replace(new RegExp(`(?<=^|${delimiter}) +"|(?<=") +$`, 'gm'), (part) => part.trim())
    : original;
  const cut = cutter(text);
  const rows: CellRow[] = [];
  Papa.parse<string[]>(text, {
    delimiter,
    quoteChar,
    newline: '\n',
    step({ data, errors, meta }) {
      const cells = data.map((cell) => unescapeFormula(cell.trim()));
      rows.push({ ...cut(meta.cursor), cells, brokenQuotes: errors.length > 0 });
    },
  });
  // Cells copied from a page are never quoted, though their text may open with a quote.
  const unquoted = delimiter === '\t' && quoteChar === '"' && rows.some((row) => row.brokenQuotes);
  return unquoted ? delimited(original, delimiter, '\0') : rows;
}

function piped(text: string): CellRow[] {
  const lines = linesOf(text);
  return lines.map((source) => {
    const line = source.text.trim().replace(/^(?:> ?){1,5}/, '');
    const cells = line.replace(/\\.|\|/g, (mark) => (mark === '|' ? '\n' : mark)).split('\n', MOST_CELLS);
    if (line.startsWith('|')) cells.shift();
    const isRule = /^[-:=+| ]*$/.test(line);
    return { ...source, cells: isRule ? [] : cells.map((cell) => withoutMarkup(cell).trim()) };
  });
}

const ROW_EDGE = /(?=[[<]tr\b)|(?<=[[<]\/(?:tr|table)[\]>])/i;
const CELL_START = /[[<]t[dh](?:[= ][^[\]<>]{0,300})?[\]>]/i;

function tagged(text: string): CellRow[] {
  const cut = cutter(text);
  let end = 0;
  return text.split(ROW_EDGE).flatMap((part) => {
    const cells = part.split(CELL_START).slice(1);
    if (cells.length > 0) {
      end += part.length;
      return [{ ...cut(end), cells: cells.map((cell) => withoutTags(cell).trim()) }];
    }
    return part.split(/(?<=\n)/).map((line) => {
      end += line.length;
      return { ...cut(end), cells: [withoutTags(line).trim()] };
    });
  });
}

/** Columns lined up with spaces. An empty cell leaves no mark, so each goes under the nearest heading. */
function aligned(text: string, isHeader: (cells: readonly string[]) => boolean): CellRow[] {
  let headings: RegExpExecArray[] = [];
  return linesOf(text).map((source) => {
    const line = withoutMarkup(source.text.slice(0, 3000)).replace(/[^\S\t]/g, ' ');
    const parts = isDash(line.replace(/[\s=]/g, '')) ? [] : [...line.matchAll(/\S+(?: \S+)*/g)];
    const words = parts.map(([part]) => part);
    if (headings.length === 0 && words.length <= 20 && isHeader(words)) headings = parts;
    if (headings.length === 0 || parts.length >= headings.length) return { ...source, cells: words };
    const cells = headings.map(() => '');
    let next = 0;
    for (const part of parts) {
      const apart = headings.map((heading) =>
        Math.max(
          0,
          heading.index - part.index - part[0].length + 1,
          part.index - heading.index - heading[0].length + 1,
        ),
      );
      const column = Math.max(next, apart.indexOf(Math.min(...apart)));
      cells[column] = part[0];
      next = column + 1;
    }
    return { ...source, cells: Array.from(cells, (cell) => cell ?? '') };
  });
}

/** Every way that the text might be a grid. Blank rows are dropped. */
export function gridsOf(text: string, isHeader: (cells: readonly string[]) => boolean): Grid[] {
  const grids: Grid[] = [];
  const add = (joint: string, rows: CellRow[]): void => {
    grids.push({ joint, rows: rows.filter((row) => row.cells.some(Boolean)) });
  };
  if (CELL_START.test(text)) add('tags', tagged(text));
  if (text.includes('|')) add('|', piped(text));
  for (const joint of ['\t', ';', ',']) if (text.includes(joint)) add(joint, delimited(text, joint));
  if (/\S[^\S\n\t]{2}/.test(text)) add(' ', aligned(text, isHeader));
  return grids;
}
