import Papa from 'papaparse';
import { changeText } from '../../rules/pawn/change';
import type { EnemyRow } from '../../rules/pawn/enemy';
import { type ExploreRow, rollsText, TABLE_ROLLS } from '../../rules/pawn/zone';
import { capital } from '../../rules/words';
import { escapeBbcode, escapeFormula, escapeMarkdownLine, ZERO_WIDTH } from '../markup';
import { enemiesText } from './enemy-list';
import { storyGives, storyStrays } from './explore';
import { amountText, moveText, typesText } from './move-cell';
import { isDash, oneLine, tidy } from './plain';
import type { Rolls } from './problem';
import { rewardsText } from './rewards';

export type TableFormat = 'csv' | 'markdown' | 'bbcode';

type Cell = string | number;
type Columns<Row> = Readonly<Record<string, (row: Row) => Cell>>;

/** A lone dash would read back as no text. */
const story = ({ text }: { text: string }): string => (isDash(tidy(text)) ? ZERO_WIDTH : '') + tidy(text);

function write<Row extends Rolls>(
  rows: readonly Row[],
  sides: number,
  rest: Columns<Row>,
  format: TableFormat,
  title: string,
): string {
  const rolls: Columns<Row> =
    format === 'csv'
      ? { [`From (d${sides})`]: (row) => row.from, To: (row) => row.to }
      : { [`Roll (d${sides})`]: rollsText };
  const columns = { ...rolls, ...rest };
  const headings = Object.keys(columns);
  const body = (escaped: (text: string) => string): string[][] =>
    rows.map((row) =>
      Object.values(columns)
        .map((cellOf) => cellOf(row))
        .map((cell) => (typeof cell === 'number' ? `${cell}` : escaped(cell))),
    );
  const name = oneLine(title);
  // The mark tells a spreadsheet that the file is UTF-8.
  if (format === 'csv') return `\ufeff${Papa.unparse([headings, ...body(escapeFormula)])}\r\n`;
  if (format === 'markdown') {
    const lines = [headings, headings.map(() => '---'), ...body(escapeMarkdownLine)].map(
      (cells) => `| ${cells.join(' | ')} |\n`,
    );
    return `${name && `## ${escapeMarkdownLine(name)}\n\n`}${lines.join('')}`;
  }
  const lines = [headings.map((heading) => `[b]${heading}[/b]`), ...body(escapeBbcode)].map(
    (cells) => `[tr]${cells.map((cell) => `[td]${cell}[/td]`).join('')}[/tr]\n`,
  );
  return `${name && `[b]${escapeBbcode(name)}[/b]\n`}[table]\n${lines.join('')}[/table]\n`;
}

/** CSV has no title, so that its first row is the headings. */
export function writeExploreTable(rows: readonly ExploreRow[], format: TableFormat, title: string = ''): string {
  const all = rows.flatMap((row) => row.enemies);
  const columns: Columns<ExploreRow> = {
    Explore: (row) =>
      row.changeDice?.length ? changeText(row.change, row.changeDice).replaceAll('−', '-') : row.change,
    ...(rows.some((row) => row.resets || row.lostFor || storyStrays(row.text)) && {
      Resets: (row) => (row.resets ? 'yes' : ''),
      'Minutes lost': (row) => row.lostFor ?? 0,
    }),
    DP: (row) => row.discovery,
    Enemies: (row) => enemiesText(row.enemies, all),
    Text: story,
    ...(rows.some((row) => row.rewards.length > 0 || storyGives(row.text)) && {
      Rewards: (row) => rewardsText(row.rewards),
    }),
  };
  return write(rows, TABLE_ROLLS, columns, format, title);
}

const needsText = ({ needsAp, needsPrevious }: EnemyRow): string =>
  [needsAp > 0 && `${needsAp} AP`, needsPrevious && `previous roll ${rollsText(needsPrevious)}`]
    .filter(Boolean)
    .join(', ');

export function writeEnemyTable(
  rows: readonly EnemyRow[],
  sides: number,
  format: TableFormat,
  title: string = '',
): string {
  const columns: Columns<EnemyRow> = {
    Action: (row) => capital(row.act),
    Amount: amountText,
    Types: (row) => typesText(row.types),
    ...(rows.some((row) => row.heals) && { 'Also heals': (row) => row.heals ?? 0 }),
    ...(rows.some((row) => row.gainsAp) && { 'Gains AP': (row) => row.gainsAp ?? 0 }),
    ...(rows.some((row) => row.drainsAp) && { 'Drains AP': (row) => row.drainsAp ?? 0 }),
    Text: story,
    ...(rows.some(needsText) && { Needs: needsText }),
    ...(rows.some((row) => row.otherwise) && { Otherwise: (row) => (row.otherwise ? moveText(row.otherwise) : '') }),
    ...(rows.some((row) => row.next) && { Next: (row) => (row.next ? moveText(row.next) : '') }),
  };
  return write(rows, sides, columns, format, title);
}
