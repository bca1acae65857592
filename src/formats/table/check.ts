import { rollsText } from '../../rules/pawn/zone';
import { and } from '../../rules/words';
import { dateNumbers, rangesForDate } from './dates';
import { shown } from './plain';
import { type Problem, type ProblemCode, type Rolls, reportTo, type Source } from './problem';

export interface ReadRow<Effect> extends Source {
  /** The roll as it was written. */
  readonly roll: string;
  /** Empty if the roll could not be read. */
  readonly rolls: readonly Rolls[];
  /** As much as was understood. */
  readonly effect: Effect;
  readonly problems: readonly Problem[];
}

export interface Reading<Effect> {
  readonly title: string | null;
  readonly sides: number;
  readonly rows: readonly ReadRow<Effect>[];
  /** Titles and notes that are no part of any row. */
  readonly skipped: readonly Source[];
  /** Those of the whole table; each row has its own. */
  readonly problems: readonly Problem[];
}

const ROLL_CODES = new Set(['gap', 'overlap', 'date', 'range', 'roll']);
const aboutRolls = (problem: Problem): boolean => ROLL_CODES.has(problem.code);
const covers = (rolls: readonly Rolls[], face: number): boolean =>
  rolls.some(({ from, to }) => from <= face && face <= to);

function runsOf(faces: readonly number[]): Rolls[] {
  const ends = faces.filter((face) => !faces.includes(face + 1));
  return faces.filter((face) => !faces.includes(face - 1)).map((from, index) => ({ from, to: ends[index] ?? from }));
}

function unreadRoll({ roll, line }: ReadRow<unknown>, gaps: readonly Rolls[]): Problem {
  const date = dateNumbers(roll);
  if (!date) {
    const cause = roll ? `${shown(roll)} is not a roll or a range of rolls.` : 'This row has no roll.';
    return { code: 'roll', level: 'error', line, message: `${cause} Write one such as 5, 2-4 or 19+.`, ranges: gaps };
  }
  const ranges = rangesForDate(date, gaps);
  const offer = ranges.length > 0 ? ` Was it ${ranges.map(rollsText).join(' or ')}?` : '';
  const message = `${shown(roll)} is a date, which a spreadsheet makes of rolls such as 2-4.${offer}`;
  return { code: 'date', level: 'error', line, message, ranges };
}

/** Works out afresh every problem with the rolls. Call it after any change to the rows or the die. */
export function recheck<Effect>(reading: Reading<Effect>): Reading<Effect> {
  const { sides } = reading;
  const faces = Array.from({ length: sides }, (_, index) => index + 1);
  const owners = faces.map((face) => reading.rows.find((row) => covers(row.rolls, face)));
  const gaps = runsOf(faces.filter((face) => !owners[face - 1]));

  const rows = reading.rows.map((row) => {
    const problems = row.rolls.length === 0 ? [unreadRoll(row, gaps)] : [];
    const report = reportTo(problems, row.line);
    for (const rolls of row.rolls) {
      if (rolls.from < 1 || rolls.to > sides || rolls.from > sides) {
        report.error('range', `${rollsText(rolls)} is out of range: a d${sides} rolls 1 to ${sides}.`);
      } else if (rolls.from > rolls.to) report.error('range', `The range ${rollsText(rolls)} runs backwards.`);
    }
    const repeats = (face: number): boolean => row.rolls.filter((rolls) => covers([rolls], face)).length > 1;
    const shared = faces.filter((face) => covers(row.rolls, face) && (owners[face - 1] !== row || repeats(face)));
    if (shared.length > 0) {
      const others = [...new Set(shared.map((face) => `line ${owners[face - 1]?.line}`))];
      const own = runsOf(faces.filter((face) => covers(row.rolls, face) && !shared.includes(face)));
      report.error(
        'overlap',
        `There is an overlap with ${and(others)}: more than one row for ${and(runsOf(shared).map(rollsText))}.`,
        { ranges: own.length === 1 ? own : [] },
      );
    }
    return { ...row, problems: [...problems, ...row.problems.filter((problem) => !aboutRolls(problem))] };
  });

  // A row with no usable roll explains a gap, and has been reported.
  const explained = rows.length === 0 || rows.some((row) => row.rolls.every(({ from, to }) => from > to));
  const missing = (explained ? [] : gaps).map((gap): Problem => {
    const [before, after] = [owners[gap.from - 2], owners[gap.to]];
    const place = after && before ? ` between line ${before.line} and this one` : '';
    const message = `There is a gap${place}: no row for ${rollsText(gap)}.`;
    return { code: 'gap', level: 'error', line: (after ?? before ?? rows[0])?.line ?? null, message, ranges: [gap] };
  });
  return { ...reading, rows, problems: [...reading.problems.filter((problem) => !aboutRolls(problem)), ...missing] };
}

/** Gives a row new rolls or a new effect. An effect, even the same one, ends every problem, or the sort it `settles`. */
export function fixRow<Effect>(
  reading: Reading<Effect>,
  index: number,
  fix: { readonly rolls?: readonly Rolls[]; readonly effect?: Effect; readonly settles?: ProblemCode },
): Reading<Effect> {
  const { settles, ...given } = fix;
  const isLeft = ({ code }: Problem): boolean => !fix.effect || (settles !== undefined && code !== settles);
  const rows = reading.rows.map((row, at) =>
    at === index ? { ...row, ...given, problems: row.problems.filter(isLeft) } : row,
  );
  return recheck({ ...reading, rows });
}

export const dropRow = <Effect>(reading: Reading<Effect>, index: number): Reading<Effect> =>
  recheck({ ...reading, rows: reading.rows.filter((_, at) => at !== index) });

/** Every problem, in the order of the lines. */
export const problemsOf = (reading: Reading<unknown>): Problem[] =>
  [...reading.problems, ...reading.rows.flatMap((row) => row.problems)].sort((a, b) => (a.line ?? 0) - (b.line ?? 0));

export const errorsOf = (reading: Reading<unknown>): Problem[] =>
  problemsOf(reading).filter((problem) => problem.level === 'error');

/** The rows as a campaign keeps them. They are sound when there are no errors but gaps. */
export const rowsOf = <Effect>(reading: Reading<Effect>): (Rolls & Effect)[] =>
  reading.rows
    .flatMap((row) => row.rolls.map((rolls) => ({ ...row.effect, ...rolls })))
    .sort((a, b) => a.from - b.from);
