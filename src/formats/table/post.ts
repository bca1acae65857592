// A post may hold several tables: a zone's, then one for each of its enemies.
import { TABLE_ROLLS } from '../../rules/pawn/zone';
import { mentions, sameName } from '../../rules/words';
import { aboutEnemy } from './about';
import { errorsOf, type Reading } from './check';
import { ENEMY, type EnemyEffect } from './enemy';
import { type ExploreEffect, hasEffect } from './explore';
import { figuresIn } from './figures';
import { literally, withoutSignOff } from './plain';
import { problemText, type Rolls } from './problem';
import { FOOTER, type Line, NOTE, plainLines } from './prose';
import { MOST_LINES, readEnemyTable, readExploreTable, readTown, withParityApart, withParitySpeltOut } from './read';
import { readRolls } from './rolls';
import { enemyIn, nameIn } from './title';
import { NO_TABLE, townEdges } from './towns';

const MOST_TABLES = 30;
const LONGEST_POST = 100_000;
const LONGEST_GAP = 200;
const UNNAMED = 'another zone';
const SMALLEST_DIE = 4;
const GROUP = /^\W*(?:the )?(?:enem(?:y|ies)|monsters?|foes|bestiary)(?: tables| stats)?\W*$/i;
const EXPLORES = /explor|\b(?:EN|DP)\b|[\s(|][-+−]\d+\b(?! ?[HA]P)/i;
const NAME = /^(?!(?:rolls?|moves|moveset|actions|attacks|table)\b)\p{Lu}[\p{L}'’-]*(?:,? [\p{L}'’-]+){0,4}$/iu;

const bare = (name: string): string => name.replace(/^the /i, '');

const hasFigures = (line: Line | undefined): boolean => Object.keys(figuresIn(line?.plain ?? '')).length > 0;

function rollsOf({ opening, plain }: Line): Rolls[] {
  const isRow = opening && !ENEMY.opensWithEffect(plain) && !(opening.runsOn && /^\p{Ll}/u.test(opening.rest));
  return (isRow && readRolls(opening.roll)) || [];
}

/** Under an enemy's heading with its HP, "1 misses" opens a row although nothing follows its number, and so do the lines after. */
function withTerseRows(lines: readonly Line[]): Line[] {
  let [isTable, hasRows] = [false, false];
  return lines.map((line) => {
    if (!line.opening && line.plain) isTable = (isTable && !hasRows) || figuresIn(line.plain).hp !== undefined;
    if (line.plain) hasRows = Boolean(line.opening);
    return isTable && line.opening ? { ...line, opening: { ...line.opening, runsOn: false } } : line;
  });
}

/** The lines between two tables may end the one and open the other. A name with figures is the surest title. */
function titleAmong(gap: readonly Line[]): Line | undefined {
  const standsApart = (at: number): boolean => at > 0 && (!gap[at - 1]?.plain || GROUP.test(gap[at - 1]?.plain ?? ''));
  const scores = gap.map((line, at) => {
    if (!line.plain || GROUP.test(line.plain)) return 0;
    const { name } = enemyIn(line.plain);
    const isName = NAME.test(name) && /^\p{Lu}/u.test(name) && !FOOTER.test(name);
    const isRanked = hasFigures(line) || (hasFigures(gap[at + 1]) && !enemyIn(gap[at + 1]?.plain ?? '').name);
    return 1 + (standsApart(at) ? 1 : 0) + (isName && isRanked ? 4 : isName && !line.plain.endsWith('.') ? 2 : 0);
  });
  const best = Math.max(0, ...scores);
  const title = best > 0 ? gap[scores.lastIndexOf(best)] : undefined;
  return title && !NOTE.test(title.plain) ? title : undefined;
}

/** A slip of the finger can start a row at 1 too, so a new table must show it in two more ways. */
function titlesIn(lines: readonly Line[], isZone: boolean): Line[] {
  const rows = lines.flatMap((line, at) =>
    rollsOf(line)
      .slice(0, 1)
      .map((rolls) => ({ ...rolls, at, top: rollsOf(line).at(-1)?.to ?? 0, explores: EXPLORES.test(line.plain) })),
  );
  const titles: Line[] = [];
  let seen: typeof rows = [];
  const isSeen = (face = 0): boolean => seen.some(({ from, top }) => from <= face && face <= top);
  for (const [index, row] of rows.entries()) {
    const gap = row.from === 1 && seen.length > 0 ? lines.slice((seen.at(-1)?.at ?? 0) + 1, row.at) : [];
    const title = titleAmong(gap);
    const last = isZone && titles.length === 0 ? TABLE_ROLLS : SMALLEST_DIE;
    const isOtherKind = gap.some(hasFigures) || (row.explores && !seen.some(({ explores }) => explores));
    const signs = title && [seen.some(({ top }) => top >= last), isSeen(rows[index + 1]?.from), isOtherKind];
    // A few changed rows give none of those signs, so an enemy's HP over a run of low rolls is enough.
    const isRun = row.top <= SMALLEST_DIE && rows[index + 1]?.from === row.top + 1;
    const isEnemys = isRun && gap.some(({ plain }) => figuresIn(plain).hp !== undefined);
    if (title && signs && (isEnemys || (isSeen(1) && signs.filter(Boolean).length > 1))) {
      titles.push(title);
      seen = [];
    }
    seen.push(row);
  }
  return titles.slice(0, MOST_TABLES);
}

/** The first line of each table or town, but for the one that opens the post. */
function startsIn(lines: readonly Line[], isZone: boolean): Line[] {
  const titles = titlesIn(lines, isZone);
  if (!isZone) return titles;
  const gaps: Line[][] = [[]];
  for (const line of lines) {
    if (rollsOf(line).length > 0) gaps.push([]);
    else gaps.at(-1)?.push(line);
  }
  return gaps
    .flatMap((gap, at) => {
      const isLast = at === gaps.length - 1;
      const edges = gap.length > LONGEST_GAP ? [] : townEdges(gap, isLast ? () => undefined : titleAmong);
      if (edges.length === 0) return titles.filter((title) => gap.includes(title));
      return gap.filter((line) => edges.includes(line)).slice(at === 0 ? 1 : 0);
    })
    .slice(0, MOST_TABLES);
}

const EDIT = /\n\W*edit\W+(?:the )?(\p{L}{3,}).*\s*$/iu;

/** An "EDIT:" at the foot of a post belongs under the enemy that it names. */
function withEditMoved(tables: string[]): string[] {
  const [edit = '', word] = EDIT.exec(tables.at(-1) ?? '') ?? [];
  const owner = word ? tables.findLastIndex((text) => mentions(enemyIn(readEnemyTable(text).title).name, word)) : -1;
  if (owner < 0 || owner === tables.length - 1) return tables;
  return tables.map((text, at) => (at === owner ? `${text.trimEnd()}\n${edit}` : text.replace(edit, '')));
}

const SLIP = /\n\W*edit\b\D*(\d\d?(?:-\d\d?)?) should be ([+-]\d+)(?: explore)?,? not ([+-]\d+)[^\d\n]*(?=\n|$)/i;

/** "EDIT: 4-7 should be +2, not +3" mends its row, if just one row of the post fits. */
function withSlipMended(post: string): string {
  const [edit = '', rolls, meant = '', slip = ''] = SLIP.exec(post) ?? [];
  if (!edit) return post;
  const row = new RegExp(String.raw`(?<=^\W*${rolls}[:.) ].*)${literally(slip)}(?!\d)`, 'gm');
  const rest = post.replace(edit, '\n');
  return rest.match(row)?.length === 1 ? rest.replace(row, meant) : post;
}

/** The text of each table. The lines of those before it are left empty, so that its own keep their numbers. */
function tablesIn(written: string, isZone: boolean): string[] {
  const post = withParityApart(withSlipMended(withoutSignOff(written)));
  const lines = post.split('\n');
  if (post.length > LONGEST_POST || lines.length > MOST_LINES) return [post];
  const plain = withTerseRows(plainLines(withParitySpeltOut(post).replace(/[[<]\/t[dh][\]>]/gi, '\t')));
  const starts = [0, ...new Set(startsIn(plain, isZone).map(({ line }) => line - 1))];
  // Rows that share a line with their title, as HTML can, are not divided.
  if (starts[1] === 0) return [post];
  const tables = starts.map((start, at) => {
    const end = starts[at + 1];
    const above = plain.findLast((line) => line.plain && line.line <= (end ?? 0));
    const stop = above && GROUP.test(above.plain) ? above.line - 1 : end;
    return '\n'.repeat(start) + lines.slice(start, stop).join('\n');
  });
  return withEditMoved(tables);
}

/** The table that was asked for, and the enemies' tables that came with it. */
export interface Post<Effect> {
  readonly reading: Reading<Effect>;
  readonly others: readonly Reading<EnemyEffect>[];
  /** The post from its second zone on, to be read in its turn. */
  readonly rest?: { readonly zone: string; readonly text: string } | undefined;
}

/** A part of a post that has no rolls is a town if it says so, or if it stands beside other parts. */
function readZone(text: string, enemies: readonly string[], isPart: boolean): Reading<ExploreEffect> {
  const reading = readExploreTable(text, enemies);
  const isBare = reading.problems.some(({ code }) => code === 'no-table');
  return isBare && (isPart || NO_TABLE.test(text)) ? readTown(text) : reading;
}

function zoneNamedIn(table: string): string | undefined {
  const reading = readZone(withParitySpeltOut(table), [], true);
  const { title, rows } = reading;
  const explores = rows.filter(({ effect }) => hasEffect(effect)).length * 2 > rows.length;
  return isTown(reading) || (explores && !isEnemy(readEnemyTable(table))) ? nameIn(title) || UNNAMED : undefined;
}

export const isTown = ({ rows, problems }: Reading<unknown>): boolean =>
  rows.length === 0 && problems.every(({ level }) => level === 'doubt');

/** The zone asked for is the one with the `wanted` name, or else the first. Its enemies follow it, or are named in its rows. */
export function readZonePost(post: string, enemies: readonly string[], wanted = ''): Post<ExploreEffect> {
  const parts = tablesIn(post, true).map((text, at, all) => ({
    text,
    name: all.length > 1 ? (zoneNamedIn(text) ?? (at === 0 ? UNNAMED : undefined)) : undefined,
    enemy: at > 0 ? [readEnemyTable(text)] : [],
  }));
  const start = Math.max(
    0,
    parts.findIndex(({ name }) => name && sameName(bare(name), bare(wanted))),
  );
  const [zone, ...later] = [...parts.slice(start), ...parts.slice(0, start)];
  const defined = parts.flatMap(({ enemy }) => enemy.filter(isEnemy).flatMap(({ title }) => enemyIn(title).name || []));
  const reading = readZone(zone?.text ?? '', [...enemies, ...defined], later.length > 0);
  const next = later.findIndex(({ name }) => name);
  const isMet = (enemy: Reading<EnemyEffect>): boolean =>
    reading.rows.some(({ effect }) => effect.enemies.some((name) => sameName(name, enemyIn(enemy.title).name)));
  const others = later.flatMap(({ enemy }, at) => (next < 0 || at < next ? enemy : enemy.filter(isMet)));
  if (next < 0) return { reading, others };
  const text = later
    .slice(next)
    .map((part) => part.text.trim())
    .join('\n\n');
  return { reading, others, rest: { zone: later[next]?.name ?? '', text } };
}

/** The table asked for is the one with the `wanted` name, or else the first enemy's. */
export function readEnemyPost(post: string, wanted: string): Post<EnemyEffect> {
  const [first = '', ...rest] = tablesIn(post, false);
  const top = readEnemyTable(first);
  const all = [top, ...rest.map((text) => readEnemyTable(text))];
  const reading = all.find(({ title }) => wanted && sameName(enemyIn(title).name, wanted)) ?? all.find(isEnemy) ?? top;
  return { reading, others: all.filter((other) => other !== reading) };
}

export function isEnemy(reading: Reading<EnemyEffect>): boolean {
  const understood = reading.rows.filter(
    ({ effect, problems }) => effect.act !== 'text' && !problems.some(({ code }) => code === 'idle'),
  );
  return understood.length * 2 > reading.rows.length || aboutEnemy(reading, '').figures.hp !== undefined;
}

/** Why a table cannot be saved as an enemy's. Gaps are no reason, since play asks for those. */
export function flawIn(reading: Reading<EnemyEffect>): string | undefined {
  if (!enemyIn(reading.title).name || !isEnemy(reading))
    return 'It does not read as an enemy’s table. Paste it by itself.';
  const fault = errorsOf(reading).find(({ code }) => code !== 'gap');
  return fault && problemText(fault);
}
