import type { Problem, Report, Source } from './problem';

/** A row cut from its container, not yet understood. Prose has only a `text` cell. */
export interface RawRow extends Source {
  readonly roll: string;
  readonly cells: Readonly<Record<string, string>>;
  readonly problems: readonly Problem[];
}

export interface RawTable {
  readonly rows: readonly RawRow[];
  /** Titles and notes, without their markup. */
  readonly around: readonly Source[];
  readonly heading: string;
  readonly problems: readonly Problem[];
}

/** What tells the two kinds of table apart while rows are being found. */
export interface Kind {
  /** Each column with the words that may head it. The first to match wins. */
  readonly headings: Readonly<Record<string, RegExp>>;
  /** Names the columns that have no known heading, and says so. */
  nameColumns(columns: readonly Column[], report: Report): string[];
  /** Whether a line opens with an effect, and so belongs to the row above. */
  opensWithEffect(line: string): boolean;
}

export interface Column {
  readonly name: string | undefined;
  readonly heading: string;
  readonly cells: readonly string[];
}
