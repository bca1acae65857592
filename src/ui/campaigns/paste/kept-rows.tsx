import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Reading, rowsOf } from '../../../formats/table/check';
import { fillGaps, gapsIn } from '../../../rules/pawn/editing/rows';
import type { Rolls } from '../../../rules/pawn/zone';
import { plural } from '../../../rules/words';
import { CheckField } from '../../kit/fields';

export interface Table<Effect> {
  readonly rows: (Rolls & Effect)[];
  readonly sides: number;
}

interface Merged<Effect> extends Table<Effect> {
  /** Without the gaps that the old rows fill. */
  readonly reading: Reading<Effect>;
  /** Says what becomes of the old rows. */
  readonly field: JSX.Element | null;
}

/** A paste with gaps, onto a table that has rows, is most likely a change to a few of them. */
export function useKeptRows<Effect>(reading: Reading<Effect>, name: string, old: Table<Effect> | null): Merged<Effect> {
  const [keeps, setKeeps] = useState(true);
  const pasted = { reading, rows: rowsOf(reading), sides: reading.sides };
  if (!old?.rows.length) return { ...pasted, field: null };
  const replaces = (
    <b>
      This replaces the {plural(old.rows.length, 'row')} that {name} has now.
    </b>
  );
  const isPart = reading.problems.some(({ code }) => code === 'gap') && pasted.rows.every(({ to }) => to <= old.sides);
  if (!isPart) return { ...pasted, field: replaces };

  const field = (
    <>
      <CheckField label={`Keep the other rows of ${name}`} value={keeps} onChange={setKeeps} />
      {!keeps && replaces}
    </>
  );
  if (!keeps) return { ...pasted, field };
  const rows = fillGaps(pasted.rows, old.rows);
  const problems = reading.problems.filter(
    ({ code, ranges = [] }) =>
      code !== 'gap' || ranges.some((gap) => gapsIn(rows, { ...gap, to: Math.min(gap.to, old.sides) }).length > 0),
  );
  return { reading: { ...reading, problems }, rows, sides: old.sides, field };
}
