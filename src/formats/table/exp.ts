// "Exp" is experience, except in a table that changes the Explore Number in no other way.
import type { RawRow, RawTable } from './kind';
import { DASHES } from './plain';
import type { Problem } from './problem';

const EXP = new RegExp(String.raw`(?<=[+${DASHES}] ?\d{1,3} ?)exp\b|\bexp\b\.?(?=:? ?[+${DASHES}] ?\d)`, 'gi');
const FEWEST_ROWS = 3;

const hasExp = ({ cells }: RawRow): boolean => cells.change === undefined && (cells.text ?? '').search(EXP) >= 0;

/** `changing` is how many rows change the Explore Number as the table is written. */
export function withExpAsExplore(table: RawTable, changing: number): RawTable | undefined {
  const using = table.rows.filter(hasExp);
  if (using.length < Math.max(FEWEST_ROWS, 2 * changing + 1)) return undefined;
  const doubt: Problem = {
    code: 'unclear',
    level: 'doubt',
    line: using[0]?.line ?? null,
    message: '“Exp” was taken as Explore, here and in every row. If it is experience, write “XP”.',
  };
  const rows = table.rows.map((row) =>
    hasExp(row) ? { ...row, cells: { ...row.cells, text: (row.cells.text ?? '').replace(EXP, ' Explore') } } : row,
  );
  return { ...table, rows, problems: [...table.problems, doubt] };
}
