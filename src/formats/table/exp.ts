// "Exp" is experience, except in a table or a row that changes the Explore Number in no other way.
import type { RawRow, RawTable } from './kind';
import { DASHES } from './plain';
import type { Problem } from './problem';

const EXP = new RegExp(
  String.raw`(?<=[+${DASHES}] ?\d{1,3} ?)exp\b(?!\.? ?(?:#|number))|\bexp\b\.?(?=:? ?[+${DASHES}] ?\d)`,
  'gi',
);
const FEWEST_ROWS = 3;

const hasExp = ({ cells }: RawRow): boolean => cells.change === undefined && (cells.text ?? '').search(EXP) >= 0;

/** Experience is seldom taken away or given with no story, and seldom written in small letters. */
const isSlip = (text: string): boolean =>
  new RegExp(String.raw`(?:^\+|[${DASHES}]) ?\d+ ?[Ee]xp\b`).test(text) && !/explor/i.test(text);

/** `changing` is how many rows change the Explore Number as the table is written. */
export function withExpAsExplore(table: RawTable, changing: number): RawTable | undefined {
  const all = table.rows.filter(hasExp);
  const isHabit = all.length >= Math.max(FEWEST_ROWS, 2 * changing + 1);
  const using = isHabit ? all : all.filter(({ cells }) => changing >= FEWEST_ROWS && isSlip(cells.text ?? ''));
  if (using.length === 0) return undefined;
  const doubt: Problem = {
    code: 'unclear',
    level: 'doubt',
    line: using[0]?.line ?? null,
    message: '“Exp” was taken as Explore, here and in any row like it. If it is experience, write “XP”.',
  };
  const rows = table.rows.map((row) =>
    using.includes(row)
      ? { ...row, cells: { ...row.cells, text: (row.cells.text ?? '').replace(EXP, ' Explore') } }
      : row,
  );
  return { ...table, rows, problems: [...table.problems, doubt] };
}
