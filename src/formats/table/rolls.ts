import { dateNumbers, LEADING_DATE } from './dates';
import { DASHES, simple } from './plain';
import type { Rolls } from './problem';

const LABEL = String.raw`(?:(?:on )?(?:an? )?(?:roll(?:s|ed)?(?: of)?(?: an?)?|result|nat(?:ural)?|1?d\d{1,3}(?!\d))|on(?: an?)?) ?[:=#]? ?`;
const THROUGH = String.raw`(?:[${DASHES}~]{1,2}|to|through|thru|\.{2,3}|…)`;
const UP = String.raw`\+|(?:or|and|&) (?:more|higher|above|up|over|greater|better)`;
const DOWN = '(?:or|and|&) (?:less|lower|below|under|fewer)';
const CELL_LABEL = new RegExp(`^${LABEL}`);
const PART = new RegExp(
  String.raw`^(?:([<>]=?|[≤≥]|up to) ?)?(-?\d{1,4})(?: ?${THROUGH} ?(\d{1,4}))? ?(?:(${UP})|(${DOWN}))?$`,
);
const JOINER = new RegExp(`(?!${UP}|${DOWN})(?:[,;&/]|\\band\\b|\\bor\\b)`);

function readPart(part: string): Rolls | undefined {
  const [, sign = '', first, last, up, down] = PART.exec(part) ?? [];
  if (first === undefined) return undefined;
  const from = Number(first);
  if (up || /[>≥]/.test(sign)) return { from: sign === '>' ? from + 1 : from, to: Number.POSITIVE_INFINITY };
  if (down || sign) return { from: 1, to: sign === '<' ? from - 1 : from };
  return { from, to: Number(last ?? first) };
}

function merged(parts: readonly Rolls[]): Rolls[] {
  const ranges: Rolls[] = [];
  for (const part of parts) {
    const last = ranges.at(-1);
    const follows = last && last.to + 1 === part.from && last.from <= last.to && part.from <= part.to;
    if (follows) ranges[ranges.length - 1] = { from: last.from, to: part.to };
    else ranges.push(part);
  }
  return ranges;
}

const bare = (cell: string): string =>
  simple(cell)
    .replace(/^[='"([# ]{1,4}|['")\]:. ]{1,4}$/g, '')
    .replace(CELL_LABEL, '')
    .replace(/(?<=^\d{1,4})[.,]0{1,3}$/, '');

/** Reads "2-4", "02, 03, 04", "19+" and their like. An open end is Infinity. A date is never read. */
export function readRolls(cell: string): Rolls[] | undefined {
  if (cell.length > 500) return undefined;
  const text = bare(cell);
  const parts = (/^\d+(?: \d+)+$/.test(text) ? text.split(' ') : text.split(JOINER)).map((part) => part.trim());
  const read = parts.filter(Boolean).map(readPart);
  if (read.length === 0 || !read.every((part) => part !== undefined)) return undefined;
  const ranges = merged(read);
  const isRun = read.length > 2 && ranges.length === 1;
  return dateNumbers(text) && !isRun ? undefined : ranges;
}

export const looksLikeRoll = (cell: string): boolean =>
  /\d/.test(cell) && (readRolls(cell) !== undefined || (cell.length < 40 && dateNumbers(cell) !== undefined));

/** "1 -3" is a roll and a change; "1-3" and "1 - 3" are ranges. */
const ITEM = String.raw`(?:[<>]=?|[≤≥])?\d{1,3}(?!\d)(?:(?:${THROUGH} ?| ${THROUGH} )\d{1,3}(?!\d))?(?:\+(?!\d)| (?!\+)(?:${UP}|${DOWN}))?`;
const FIRST = new RegExp(String.raw`^["([#]?(${LABEL})?(${LEADING_DATE}|${ITEM})(?![\p{L}\d%]| ?×| x )`, 'iu');
const MORE = new RegExp(String.raw`^(?: ?[,/&] ?(?:and |or )?| and | or )(${ITEM})(?![\p{L}\d%])`, 'iu');
const SEPARATOR = new RegExp(
  String.raw`^(?: ?(?:[${DASHES}=]{1,2}>|[:.,;)\]|="→⇒»>•\t]|~(?= |$)|[${DASHES}]{1,2}(?![\d${DASHES}]))){1,4} ?|^$`,
);

const STORY_AFTER_DASH = new RegExp(
  String.raw`^(\D{0,8}\d{1,3}) [${DASHES}](?= \d{1,4}(?: (?!explor|fight|or |and )\p{Ll}| DP| Discovery P|x ))`,
  'u',
);

export interface Opening {
  readonly roll: string;
  readonly rest: string;
  /** It says "Roll". */
  readonly labelled: boolean;
  /** Nothing but a space parts the number from what follows. */
  readonly runsOn: boolean;
}

/** The roll that a line of prose opens with. In "Roll: 20, 5 DP" the 5 is not one of a list. */
export function openingRoll(text: string): Opening | undefined {
  // In "1 - 3 eggs lie here" and "19 - 2 Leeches" the dash parts the roll from its story.
  const line = text.replace(STORY_AFTER_DASH, '$1:').replace(/^(\d\d) - (?=[2-9] \p{L})/u, '$1: ');
  const [opening, label, first] = FIRST.exec(line) ?? [];
  if (!opening || !first) return undefined;
  let roll = first;
  let rest = line.slice(opening.length);
  for (let more = MORE.exec(rest); more?.[1]; more = MORE.exec(rest)) {
    const after = rest.slice(more[0].length);
    const step = Number.parseInt(more[1], 10) - (readRolls(roll)?.at(-1)?.to ?? Number.NaN);
    const counts = /^ (?:[a-z×]|DP|Discovery|\w+ damage)/.test(after);
    if (!(step > 0 && (SEPARATOR.test(after) || MORE.test(after) || (step === 1 && (!counts || /^,\d/.test(rest))))))
      break;
    roll += `, ${more[1]}`;
    rest = after;
  }
  const separator = SEPARATOR.exec(rest)?.[0];
  return {
    roll,
    rest: rest.slice(separator?.length).trim(),
    labelled: Boolean(label),
    runsOn: separator === undefined,
  };
}
