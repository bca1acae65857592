export type ProblemCode =
  | 'too-big'
  | 'no-table'
  | 'gap'
  | 'overlap'
  | 'date'
  | 'range'
  | 'roll'
  | 'cells'
  | 'columns'
  | 'number'
  | 'enemy'
  | 'reward'
  | 'unclear'
  | 'by-hand'
  | 'idle'
  | 'plunge'
  | 'die'
  | 'numbered'
  | 'limit'
  | 'skipped';

export interface Rolls {
  readonly from: number;
  readonly to: number;
}

export interface Problem {
  readonly code: ProblemCode;
  /** An error must be fixed. A doubt says how something was read, for the user to confirm. */
  readonly level: 'error' | 'doubt';
  /** Null when it concerns no one line. */
  readonly line: number | null;
  readonly message: string;
  /** For a gap, the missing rolls. For a date or an overlap, the ranges that it may have been, the likeliest first. */
  readonly ranges?: readonly Rolls[];
  /** The fight that a story may have meant. */
  readonly enemies?: readonly string[];
  /** The story was taken as a fight, with no label to say so. */
  readonly isGuess?: boolean;
  /** Its line stands under the last row, and may be no part of it. */
  readonly isStray?: boolean;
}

/** What reads a row reports to this, and need not know where the row stands. */
export interface Report {
  error(code: ProblemCode, message: string, offer?: Pick<Problem, 'enemies' | 'ranges'>): void;
  doubt(code: ProblemCode, message: string, offer?: Pick<Problem, 'enemies' | 'isGuess'>): void;
}

export const reportTo = (problems: Problem[], line: number | null): Report => ({
  error: (code, message, offer) => void problems.push({ code, level: 'error', line, message, ...offer }),
  doubt: (code, message, offer) => void problems.push({ code, level: 'doubt', line, message, ...offer }),
});

export const problemText = ({ line, message }: Problem): string =>
  line === null ? message : `Line ${line}: ${message}`;

/** A stretch of what was pasted. Lines count from 1. */
export interface Source {
  readonly line: number;
  readonly lastLine: number;
  readonly text: string;
}
