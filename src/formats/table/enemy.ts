import type { EnemyMove, EnemyRow } from '../../rules/pawn/enemy';
import { rowFor } from '../../rules/pawn/zone';
import { ADDS_ATTACK, ATTACK_STAT } from './figures';
import type { Column, Kind, RawRow } from './kind';
import { byHand, isMereStory, opensWithMove, readMove, withoutLooseEnds } from './move';
import { actNamed, readAmount, readTypes, withBesides } from './move-cell';
import { DASHES, isDash, isNothing, oneLine, shown, tidy, withoutMarkup } from './plain';
import { type Report, reportTo, type Source } from './problem';
import { readRolls } from './rolls';

export type EnemyEffect = Omit<EnemyRow, 'from' | 'to'>;
type Needs = Pick<EnemyRow, 'needsAp' | 'needsPrevious'>;
type Cells = RawRow['cells'];

const AP =
  /\b(?:(?:only )?(?:needs?|requires?|costs?|spends?|uses?|with|(?<!(?:cap|max)\w* )at|(?:if|when)(?: (?:it|s?he) has| they have| it's at)?)(?: at least)?:? |(?<=^|[([]))(\d{1,7})(?:\+| or more)? ?AP\b(?: or more)?/i;
const PREVIOUS = new RegExp(
  String.raw`\b(?:(?:only )?(?:if|needs?|requires?|and) )?(?:(?:its|her|his|their|the|a) )?(?:(?:previous|last|prev)(?: roll)?(?: was| is| of|:)?|after(?: rolling| a roll of)?)(?: an?)? (\d{1,3}(?:(?: ?[${DASHES}] ?| to | or )\d{1,3})?)\b`,
  'i',
);
const OTHERWISE = /\b(?:otherwise|or else|else|if not)\b[:,]?/i;
const NEXT = /(?:\b(?:then|and),? )?\b(?:next (?:round|turn|move)\b[:,]?|next:)(?: it)?/i;
const NO_NEEDS = { needsAp: 0, needsPrevious: null, otherwise: null, next: null };

function nameColumns(columns: readonly Column[], report: Report): string[] {
  return columns.map(({ name, heading, cells }) => {
    if (name === 'types' && cells.every((cell) => actNamed(cell) || cell === '') && cells.some(Boolean)) return 'act';
    if (name === 'act' && !cells.some(actNamed)) return 'text';
    if (name) return name;
    if (cells.every(isNothing)) return 'unused';
    if (heading)
      report.doubt('columns', `The heading ${shown(heading)} is not a usual one, so its cells were read as text.`);
    return 'text';
  });
}

export const ENEMY: Kind = {
  headings: {
    act: /^(?:act(?:ion)?|kind|(?:action|move) type)$/,
    amount: /^(?:amount|value|power|flat|flat amount)$/,
    damage: /^(?:damage|dmg)$/,
    dice: /^(?:extra|bonus|damage) (?:dice|die)$/,
    types: /^(?:(?:damage|dmg) )?(?:types?|elements?)$/,
    heals: /^also heals$/,
    gains: /^gains ap$/,
    drains: /^drains ap$/,
    ap: /^(?:(?:needs )?ap(?: cost| needed)?|cost)$/,
    needs: /^(?:needs?|requires?|requirements?|conditions?|if)$/,
    previous: /^(?:needs )?(?:previous|last|prev)(?: roll)?$/,
    otherwise: /^(?:otherwise|else|fallback|if not)$/,
    next: /^(?:next|then|follow up)(?: (?:move|round|turn))?$/,
    text: /^(?:text|moves?|name|attacks?|desc(?:ription)?|effects?|results?|outcome|notes?|details?|flavou?r|what it does|behaviou?r)(?: name)?$/,
  },
  nameColumns,
  opensWithEffect: opensWithMove,
};

function takeNeeds(text: string): Needs & { rest: string } {
  const [rolls, ...others] = readRolls(PREVIOUS.exec(text)?.[1] ?? '') ?? [];
  const needsPrevious = rolls && others.length === 0 && rolls.from <= rolls.to ? rolls : null;
  const rest = (needsPrevious ? text.replace(PREVIOUS, '') : text).trim();
  return { needsAp: Number(AP.exec(rest)?.[1] ?? 0), needsPrevious, rest: withoutLooseEnds(rest.replace(AP, '')) };
}

/** The text before a marker, and what follows it. */
function splitAt(text: string, marker: RegExp): [string, string | undefined] {
  const match = marker.exec(text);
  return match ? [text.slice(0, match.index), text.slice(match.index + match[0].length)] : [text, undefined];
}

function fromProse(text: string): EnemyEffect | undefined {
  const [first, fallback] = splitAt(oneLine(withoutMarkup(text)), OTHERWISE);
  const [now, later] = splitAt(first, NEXT);
  const { rest, ...needs } = takeNeeds(now);
  const [otherwise, next] = [fallback, later].map((part) =>
    part === undefined ? null : withoutLooseEnds(part) ? readMove(withoutLooseEnds(part)) : undefined,
  );
  const windsUp = next && /^[^\d]*\b(?:winds? up|charges?|prepares?|readies|rears?|gathers?)\b[^\d]*$/i.test(rest);
  const move = readMove(rest) ?? (windsUp ? { ...byHand(rest), act: 'idle' as const } : undefined);
  const pointless = otherwise && !needs.needsAp && !needs.needsPrevious;
  return move && otherwise !== undefined && next !== undefined && !pointless
    ? { ...move, ...needs, otherwise, next }
    : undefined;
}

const given = (cell: string | undefined): string => (cell === undefined || isNothing(cell) ? '' : cell);
const storyOf = ({ text = '' }: Cells): string => (isDash(text) ? '' : tidy(text));

function moveInCells(cells: Cells): EnemyMove | EnemyEffect | undefined {
  const named = actNamed(cells.act ?? '');
  const sum = [cells.amount, cells.damage, cells.dice].map(given).filter(Boolean).join('+');
  const amount = readAmount(sum);
  const types = readTypes(cells.types ?? '');
  if (named && amount && (sum || cells.amount !== undefined))
    return { act: named, text: storyOf(cells), ...amount, types };
  const words = [given(cells.act), storyOf(cells)].filter(Boolean).join(' ');
  const unit = given(cells.damage) && amount ? ' damage' : '';
  const read = fromProse(sum ? `${words}, ${sum}${unit}` : words);
  return read && types.length > 0 ? { ...read, types } : read;
}

function fromCells(cells: Cells): EnemyEffect | undefined {
  const move = moveInCells(cells);
  const ap = given(cells.ap).replace(/^\d+$/, '$& AP');
  const { rest, ...needs } = takeNeeds(
    oneLine(`${ap} ${given(cells.needs)} ${given(cells.previous).replace(/^\d/, 'previous $&')}`),
  );
  const [otherwise, next] = [given(cells.otherwise), given(cells.next)].map((cell) => (cell ? readMove(cell) : null));
  const [heals = 0, gainsAp = 0, drainsAp = 0] = [cells.heals, cells.gains, cells.drains].map((cell) =>
    Number(given(cell)),
  );
  if (!move || rest || !(Math.min(heals, gainsAp, drainsAp) >= 0) || otherwise === undefined || next === undefined)
    return undefined;
  const told = { ...NO_NEEDS, ...withBesides(move, { heals, gainsAp, drainsAp }) };
  return {
    ...told,
    needsAp: needs.needsAp || told.needsAp,
    needsPrevious: needs.needsPrevious ?? told.needsPrevious,
    otherwise: otherwise ?? told.otherwise,
    next: next ?? told.next,
  };
}

/** "Attack + d6" becomes "4 + d6 damage" where the lines around the rows give an Attack of 4. */
export function withAttack(rows: readonly RawRow[], around: readonly Source[]): readonly RawRow[] {
  const [, after, before] = around.map(({ text }) => ATTACK_STAT.exec(text)).find(Boolean) ?? [];
  const attack = after ?? before;
  const added = (text: string): string =>
    text.replace(ADDS_ATTACK, `${/\b(?:damage|dmg)\b|\bdeals\b/i.test(text) ? '' : 'deals '}${attack} + `);
  return rows.map((row) =>
    attack && row.cells.text ? { ...row, cells: { ...row.cells, text: added(row.cells.text) } } : row,
  );
}

const INSTEAD =
  /[,.;] (?:but )?if (?:it|s?he) has (?:less than|fewer than|under) (\d+) AP,? (?:(?:it|s?he) )?(?:just )?(.+?)(?: instead)?[.!]?$/i;
const AS_ROW =
  /(?<=\b(?:otherwise|else),? )(?:(?:treat|count)s? (?:it |this )?as|use|same as|see)(?: an?| row)? (\d\d?)(?:[-–]\d\d?)?[.!]?$/i;
const FALLBACK =
  /(?<=\b(?:otherwise|else),? )(?:(?:it|s?he) )?(?:just )?((?:\p{L}{3,} )?\p{L}{3,}?)(?:e?s)?(?: for (\d+))?[.!]?$/iu;

/** "Otherwise claws" means the row that says what its claws do, and "otherwise treat as 2" the row for 2. */
export const withFallbacks = (rows: readonly RawRow[]): RawRow[] =>
  rows.map((row) => {
    const text = row.cells.text
      ?.replace(INSTEAD, ' (needs $1 AP), otherwise $2')
      .replace(AS_ROW, (words, face: string) => {
        const meant = rows.find((other) => other !== row && rowFor(readRolls(other.roll) ?? [], Number(face)));
        return meant?.cells.text ?? words;
      })
      .replace(FALLBACK, (words, stem: string, amount: string = '\\d+') => {
        const isNamed = (other = ''): boolean =>
          other.toLowerCase().startsWith(stem.toLowerCase()) && new RegExp(`^\\D*${amount}(?!\\d)`).test(other);
        return rows.find((other) => other !== row && isNamed(other.cells.text))?.cells.text ?? words;
      });
    return text ? { ...row, cells: { ...row.cells, text } } : row;
  });

const ADDS_ROLL = /\b(\d{1,4})((?: \p{L}+){0,2}?) ?(?:\+|plus) ?(?:the |its )?(?:die )?roll\b/iu;
const ROLL_FIRST = /\b(?:(?:the|its) )?(?:die )?roll ?(?:\+|plus) ?(\d{1,4})\b/i;
const IS_ROLL = /(?:(damage|dmg) )?(?:equal to |as much as |(?<=blocks ))(?:the|its|his|her) (?:die )?roll\b/i;
/** The rulebook's Basic Defense, which blocks what the die shows. */
const BASIC_DEFENCE = /(?<=^\D*|\b(?:otherwise|else)\b\D*)\b(?:basic defen[cs]e|defends?)(?:\W+reverses [a-z ]*)?\W*$/i;
const MOST_FACES = 20;

/** "2-4: 2 + roll damage" is a row for each roll. */
export function byFace(row: RawRow): RawRow[] {
  const { text: written = '', ...figures } = row.cells;
  const isBasic = BASIC_DEFENCE.test(written) && Object.keys(figures).length === 0;
  const text = isBasic
    ? written.replace(BASIC_DEFENCE, 'defends 0 + roll')
    : written.replace(ROLL_FIRST, '$1 + roll').replace(IS_ROLL, '0 + roll $1');
  const problems = [...row.problems];
  if (isBasic) reportTo(problems, row.line).doubt('number', 'It names no amount, so it blocks what its die shows.');
  const ranges = (ADDS_ROLL.test(text) && readRolls(row.roll)) || [];
  if (ranges.length === 0 || ranges.some(({ from, to }) => from > to || to > MOST_FACES)) return [row];
  const faces = ranges.flatMap(({ from, to }) => Array.from({ length: to - from + 1 }, (_, step) => from + step));
  return faces.slice(0, MOST_FACES).map((face, at) => {
    const added = text.replace(ADDS_ROLL, (_all, base: string, unit: string) => `${Number(base) + face}${unit}`);
    return { ...row, problems: at === 0 ? problems : [], roll: `${face}`, cells: { ...row.cells, text: added } };
  });
}

const TWICE = /(\d{1,4})((?: \p{L}+){1,2}),? twice\b/u;
const EACH = / twice([,:]?(?: for)? \d+(?: \p{L}+){1,2}) each\b/u;

export function readEnemyRow({ cells }: RawRow, report: Report): EnemyEffect {
  const doubled = cells.text
    ?.replace(EACH, '$1 twice')
    .replace(TWICE, (_, amount: string, unit: string) => `${2 * Number(amount)}${unit}`);
  const effect = fromCells(doubled ? { ...cells, text: doubled } : cells);
  if (effect && doubled !== cells.text) report.doubt('number', 'Its two blows were added up, and are blocked as one.');
  const leavesApOpen =
    cells.act === undefined && !/(?:\+|plus|adds?) ?(?:\w+ ){0,2}AP\b/i.test(takeNeeds(cells.text ?? '').rest);
  if (effect?.act === 'plunge' && leavesApOpen)
    report.doubt(
      'plunge',
      'Its AP will be added to this plunge, as to yours. If the amount is all, write “exactly” before it.',
    );
  if (effect) return effect;
  const words = Object.entries(cells)
    .filter(([name, cell]) => !['roll', 'from', 'to'].includes(name) && !isNothing(cell))
    .map(([name, cell]) => (name === 'text' || name === 'act' ? oneLine(cell) : `${name}: ${oneLine(cell)}`));
  const kept = { ...byHand(words.join(', ')), ...NO_NEEDS };
  if (words.length === 1 && cells.text !== undefined && isMereStory(kept.text)) {
    report.doubt('idle', 'This row names no effect, so it was taken to do nothing.');
    return { ...kept, act: 'idle' };
  }
  report.doubt('by-hand', 'What this row does was not understood. It is kept as text, to be settled by hand.');
  return kept;
}
