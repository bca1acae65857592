// Roll tables, whether a zone's or an enemy's.
import { isSame } from '../../changes';
import { type Refusal, refuse } from '../../refusal';
import { misfit, type Rolls, rowFor } from '../zone';

export const inOrder = <Row extends Rolls>(rows: readonly Row[]): Row[] => rows.toSorted((a, b) => a.from - b.from);

/** The runs of rolls within `span` that no row covers. */
export function gapsIn(rows: readonly Rolls[], span: Rolls): Rolls[] {
  const gaps: Rolls[] = [];
  for (let face = span.from; face <= span.to; face++) {
    if (rowFor(rows, face)) continue;
    const from = gaps.at(-1)?.to === face - 1 ? gaps.pop()?.from : face;
    gaps.push({ from: from ?? face, to: face });
  }
  return gaps;
}

/** `rows`, and whichever of `extra` fall in its gaps, cut to fit. */
export function fillGaps<Row extends Rolls>(rows: readonly Row[], extra: readonly Row[]): Row[] {
  const filled = [...rows];
  for (const row of extra) filled.push(...gapsIn(filled, row).map((gap) => ({ ...row, ...gap })));
  return filled.length === rows.length ? filled : inOrder(filled);
}

/** The list without the first thing that equals `old`. */
export function without<Thing>(things: readonly Thing[], old: Thing | null): Thing[] {
  const at = things.findIndex((thing) => isSame(thing, old));
  return things.filter((_, index) => index !== at);
}

/** Puts `row` in place of `old`, or adds it, unless it would overlap another. */
export function putRow<Row extends Rolls>(rows: readonly Row[], old: Row | null, row: Row): Row[] | Refusal {
  if (row.from > row.to) return refuse('backwards', 'The rolls run backwards.');
  const others = without(rows, old);
  return misfit(others, row, row.from) ?? inOrder([...others, row]);
}
