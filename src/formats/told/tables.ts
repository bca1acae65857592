// A GM's post may hold a table among its answers. Its rows give the reader nothing, and belong in the paste box.
import { answersTo } from '../../rules/words';
import { figuresIn } from '../table/figures';
import { withoutMarkup, withoutSignOff } from '../table/plain';
import type { Rolls } from '../table/problem';
import { plainLines } from '../table/prose';
import { readRolls } from '../table/rolls';
import { SQUARE_LABEL, squareIn } from '../table/title';

const CHANGE = /explor\w+:? ?[+−–-]\d|[+−–-]\d+ explor/i;
/** A player's question or deed, quoted above its answer. */
const ASKED =
  /\[quote[^\]]*\](?![^[]*\byou(?: \w+)? (?:get|find|gain|lose))(?:\s*(?:can|may|could|do|does|is|I|I['’]\w+|\w+ing) |(?=[^[]*\?\s*\[))[^[]{1,300}\[\/quote\](?=\s*\S)/gi;
/** What stands right above or below a table, and is part of it: a name, column headings, a rule of the zone or the enemy. */
const TRIMMINGS =
  /^\p{Lu}[\p{L}'’-]*(?: \p{Lu}[\p{L}'’-]*){0,4}$|^Roll \||^(?:Entering|Leaving|Drops?:|Quest drop|Resists|Immune|Weak to)/u;
const FEWEST_ROWS = 3;
const LARGEST_ENEMY_DIE = 12;

export interface Sorted {
  /** Whose table comes first, if there is one. */
  readonly table: 'zone' | 'enemy' | null;
  readonly rest: string;
}

/** The rolls that a line opens with, in any form that the paste box reads. */
function rollsOf(line: string): Rolls | undefined {
  const rolls = readRolls(plainLines(line)[0]?.opening?.roll ?? '');
  return rolls?.[0] && { from: rolls[0].from, to: rolls.at(-1)?.to ?? 0 };
}

/** A table is a run of lines whose rolls go up from 1, which a list such as "2 Rope, 3 Flint" does not. */
export function tablesApart(words: string): Sorted {
  const lines = withoutSignOff(words).replace(ASKED, '').split('\n');
  const rolls = lines.map(rollsOf);
  const isTrimming = (at: number): boolean => TRIMMINGS.test(withoutMarkup(lines[at] ?? '').trim());
  const taken = new Set<number>();
  let table: Sorted['table'] = null;
  for (const [first, roll] of rolls.entries()) {
    if (roll?.from !== 1) continue;
    let end = first + 1;
    while (Number(rolls[end]?.from) > Number(rolls[end - 1]?.from)) end++;
    const top = Number(rolls[end - 1]?.to);
    const heading = [first - 1, first - 2].find((at) => figuresIn(lines[at] ?? '').hp);
    const isZone = top > LARGEST_ENEMY_DIE;
    if (end - first < FEWEST_ROWS || (!isZone && heading === undefined)) continue;
    table ??= isZone ? 'zone' : 'enemy';
    let start = heading ?? first;
    while (isTrimming(start - 1)) start--;
    while (isTrimming(end) && /:|^\w+ \p{Ll}/u.test(lines[end] ?? '')) end++;
    for (let at = start; at < end; at++) taken.add(at);
  }
  // A zone's title may stand apart from its rows, and a lone row is a correction.
  for (const [at, line] of lines.entries()) {
    if (table === 'zone' && SQUARE_LABEL.test(withoutMarkup(line))) taken.add(at);
    if (!rolls[at] || !CHANGE.test(line)) continue;
    table ??= 'zone';
    taken.add(at);
  }
  return { table, rest: lines.filter((_, at) => !taken.has(at)).join('\n') };
}

/** Under the first row or about loot, a line that opens with the pawn's name is an answer, unless it reveals a zone or an enemy. */
export function withoutAnswers(words: string, pawn: string): string {
  const lines = words.split('\n');
  const first = lines.findIndex(rollsOf);
  const isAnswer = (line: string): boolean =>
    answersTo(pawn, line.replace(/ .*/, '')) &&
    !/^\p{L}+ \p{Lu}/u.test(line) &&
    !squareIn(line) &&
    !figuresIn(line).level;
  return lines
    .map((line, at) => ((at > first || /loot/i.test(line)) && isAnswer(withoutMarkup(line)) ? '' : line))
    .join('\n');
}
