import { simple } from './plain';
import type { Rolls } from './problem';

/** How month names begin in the languages that spreadsheets most often use. */
const MONTHS = [
  'jan|ene|gen|jän|sty|янв',
  'feb|fév|fev|lut|фев',
  'mar|mär|mrz|mrt|maa|мар',
  'apr|avr|abr|kwi|апр',
  'may|mai|mag|mei|maj|ма[йя]',
  'jun|juin|giu|cze|июн',
  'jul|juil|lug|lip|июл',
  'aug|aoû|ago|sie|авг',
  'sep|set|wrz|сен',
  'oct|okt|ott|out|paź|окт',
  'nov|lis|ноя',
  'dec|déc|dez|dic|gru|дек',
];
const MONTH = String.raw`(?:${MONTHS.join('|')})\p{L}{0,7}`;
const ENGLISH_MONTH = '(?:jan|feb|mar|apr|may|jun|jul|aug|sept?|oct|nov|dec)';
const NAMED = new RegExp(
  String.raw`\d(?:st|nd|rd|th)?[-/., ]{0,2}(?:de |of )?(${MONTH})|(?<!\p{L})(${MONTH})[-/., ]{0,2}\d`,
  'u',
);
const NUMERIC = /^\d{1,4}(?:([-/.]) ?\d{1,2}\1 ?\d{1,4}|\/\d{1,4}|\.\d{1,2}\.?|[年月].{1,8})(?:,?[ t]\d\d?:.*)?$/;
const SERIAL = /^[2-6]\d,?\d{3}(?:\.0+)?$/;
const SPREADSHEET_EPOCH = Date.UTC(1899, 11, 30);

/** A date at the start of a line of prose, where only the surest forms count. */
export const LEADING_DATE = String.raw`\d\d?[-/]${ENGLISH_MONTH}(?:[-/]\d{2,4})?\b|${ENGLISH_MONTH}-\d\d?\b|\d\d?[/.]\d\d?[/.]\d{4}\b|\d{4}-\d\d-\d\d\b`;

/** The day, month and year of a cell that holds a date, in no sure order. */
export function dateNumbers(cell: string): number[] | undefined {
  const text = simple(cell).slice(0, 60);
  if (SERIAL.test(text)) {
    const date = new Date(SPREADSHEET_EPOCH + Number(text.replace(',', '')) * 86_400_000);
    return [date.getUTCMonth() + 1, date.getUTCDate(), date.getUTCFullYear()];
  }
  const [, after, before] = NAMED.exec(text) ?? [];
  const name = after ?? before;
  if (!name && !NUMERIC.test(text)) return undefined;
  const numbers = (text.replace(/[ t]\d\d?:.*/, '').match(/\d+/g) ?? []).map(Number);
  return name ? [MONTHS.findIndex((month) => new RegExp(`^(?:${month})`).test(name)) + 1, ...numbers] : numbers;
}

/** The ranges that a date may have been: those of its own numbers that fit a gap, or else the gaps. */
export function rangesForDate(numbers: readonly number[], gaps: readonly Rolls[]): Rolls[] {
  const faces = [...new Set([...numbers.filter((number) => number <= 100), ...numbers.map((number) => number % 100)])];
  const fitting = faces
    .flatMap((one, index) =>
      faces.slice(0, index).map((other) => ({ from: Math.min(one, other), to: Math.max(one, other) })),
    )
    .filter(({ from, to }) => gaps.some((gap) => gap.from <= from && to <= gap.to));
  return fitting.length > 0 ? fitting : [...gaps];
}
