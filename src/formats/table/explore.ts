import { isSame } from '../../rules/changes';
import { type ExploreRow, rowFor } from '../../rules/pawn/zone';
import { sameName } from '../../rules/words';
import { BUILDING } from '../told/items';
import { readRolledChange } from './change';
import { figuresOf, readEnemies } from './enemy-list';
import { LABELS } from './explore-columns';
import { readExploreProse, type Told } from './explore-prose';
import { withoutRanks } from './figures';
import type { RawRow } from './kind';
import { CAPITALISED, isDash, isNothing, shown, simple, tidy, withoutMarkup } from './plain';
import { type Problem, type Report, reportTo } from './problem';
import { readRewards } from './rewards';
import { readRolls } from './rolls';
import { attackersIn, hasEnemyTag, questionFights, questionGains } from './story';

export type ExploreEffect = Omit<ExploreRow, 'from' | 'to'>;

export const hasEffect = ({ change, changeDice, resets, lostFor }: ExploreEffect): boolean =>
  Boolean(change || changeDice || resets || lostFor);

function readNumber(cell: string | undefined, what: string, report: Report): number | undefined {
  if (cell === undefined || isNothing(cell)) return undefined;
  const unit = what === LABELS.change ? /explor(?:e|ation)|\ben\b/ : /discovery|points?|dps?|pts?/g;
  const text = simple(cell)
    .replace(unit, '')
    .replace(/^=|['": ](?!\d)|(?<!\d)['" ]|^\((?=[-+])|(?<=[-+]\d+)\)$/g, '');
  if (/^(?:\+|-|±|minus|plus)?\d{1,9}(?:[.,]0{1,2})?$/.test(text)) {
    const size = Number(/\d+/.exec(text)?.[0]);
    return /^(?:-|minus)/.test(text) ? 0 - size : size;
  }
  report.error('number', `${shown(cell)} is not a whole number, which is needed for ${what}.`);
  return undefined;
}

/** What the rest of the table shows. */
interface Habits {
  readonly known: readonly string[];
  /** The rows in which a change with no word for it may be something else. */
  readonly doubtsBare: readonly RawRow[];
  /** Most rows open with a name, such as “Mossy Hollow”, so one more is no enemy. */
  readonly namesSights: boolean;
}

function readRow(row: RawRow, habits: Habits, report: Report): ExploreEffect {
  const { cells } = row;
  const rewards = readRewards(cells.rewards ?? '');
  if (!rewards)
    report.doubt(
      'reward',
      `${shown(cells.rewards ?? '')} is not a reward that the app can give, so it was kept as story.`,
    );
  const story = tidy(
    [isDash(cells.text ?? '') ? '' : cells.text, rewards ? '' : cells.rewards].filter(Boolean).join('\n'),
  );
  const listed = readEnemies(cells.enemies ?? '', habits.known, report);
  const count = readNumber(cells.count, 'the number of enemies', report) ?? 1;
  const countable = count === 1 || (listed.length === 1 && count > 0 && count <= 100);
  if (!countable) report.error('enemy', `The count ${count} needs one enemy beside it.`);
  const lostFor = readNumber(cells.lostFor, 'the minutes lost', report);
  const resetsInstead = /^resets?(?: to (?:0|zero))?$/.test(simple(cells.change ?? ''));
  const effect = {
    ...(readRolledChange(cells.change ?? '') ?? {
      change: resetsInstead ? 0 : (readNumber(cells.change, 'the Explore change', report) ?? 0),
    }),
    ...((resetsInstead || !isNothing(cells.resets ?? '')) && { resets: true }),
    ...(lostFor && { lostFor }),
    discovery: readNumber(cells.discovery, 'Discovery Points', report) ?? 0,
    enemies: countable ? Array.from({ length: count }, () => listed).flat() : listed,
    text: story,
    rewards: rewards ?? [],
  };
  return withStory(effect, row, habits, report);
}

type Cells = RawRow['cells'];

/** The story supplies what the table has no column for. */
const filledIn = (effect: ExploreEffect, told: Told, cells: Cells): ExploreEffect => ({
  ...effect,
  ...(cells.change === undefined && { change: told.change ?? 0, ...told.rolled, text: told.text }),
  // “1 DP” is no story, once it has been read.
  ...(cells.discovery === undefined && told.discovery && !told.text && { text: '' }),
  ...(cells.lostFor === undefined && cells.resets === undefined && told.straying),
  ...(cells.discovery === undefined && { discovery: told.discovery ?? 0 }),
  ...(cells.enemies === undefined && { enemies: told.enemies }),
  ...(cells.rewards === undefined && { rewards: told.rewards }),
});

/** A story's problems matter only as far as the story is used. */
function thoseThatMatter(problems: readonly Problem[], told: Told, cells: Cells): readonly Problem[] {
  const supplies = {
    change: true,
    discovery: told.discovery,
    enemies: told.enemies.length,
    rewards: told.rewards.length,
  };
  if (!Object.entries(supplies).some(([column, some]) => some && cells[column] === undefined)) return [];
  const isFull = [cells.change, cells.discovery, cells.enemies].every((cell) => cell !== undefined);
  return isFull ? problems.filter(({ code }) => code === 'reward') : problems;
}

function questionAmounts(read: ExploreEffect, told: Told, doubtsBare: boolean, report: Report): void {
  if (told.bare && doubtsBare)
    report.doubt(
      'unclear',
      `${shown(told.bare)} was taken as the Explore change, here and in any row like it. For an item, write it like “Item: Peat x2”.`,
    );
  if ((told.change ?? read.change) !== read.change || (told.discovery ?? read.discovery) !== read.discovery)
    report.doubt('unclear', 'The story has another amount than its column. The column was used.');
}

function questionEnemies(
  read: ExploreEffect,
  told: Told,
  cells: Cells,
  known: readonly string[],
  report: Report,
): void {
  const unfought = told.enemies.filter((name) => !read.enemies.some((other) => sameName(name, other)));
  if (unfought.length > 0) questionFights(read.text, unfought, report);
  else if (read.enemies.length === 0 && !told.rewards.some(({ kind }) => kind === 'fight'))
    questionFights(told.unread, known, report);
  else if (cells.enemies === undefined && hasEnemyTag(told.unread)) questionFights(told.unread, [], report);
}

const BARE_NAME = /^(\p{Lu}[\p{L}'’]+(?: \p{Lu}\p{L}+){1,3})[.!]*(?: \([\p{Ll}, ]*\)\.?)?$/u;

/** A column is never overruled by the story, but a story that says otherwise is pointed out. */
function withStory(
  effect: ExploreEffect,
  row: RawRow,
  { known, doubtsBare, namesSights }: Habits,
  report: Report,
): ExploreEffect {
  const { cells } = row;
  const story = withoutMarkup(effect.text);
  const found: Problem[] = [];
  const told = readExploreProse(story, known, reportTo(found, null));
  const problems = thoseThatMatter(found, told, cells);
  for (const { level, code, message, line, ...more } of problems) report[level](code, message, more);
  const read = filledIn(effect, told, cells);
  questionAmounts(read, told, cells.change === undefined && doubtsBare.includes(row), report);
  if (problems.some(({ level }) => level === 'error')) return read;

  const attackers =
    cells.enemies === undefined && read.enemies.length === 0 ? attackersIn(told.unread, known, report) : [];
  if (attackers.length === 0) questionEnemies({ ...read, text: story }, told, cells, known, report);
  const isUnfought = cells.enemies === undefined && read.enemies.length + problems.length + attackers.length === 0;
  const stranger = isUnfought && !namesSights && BARE_NAME.exec(read.text.replace(/(?<=!) .*/, ''))?.[1];
  if (stranger && !known.some((name) => sameName(name, stranger)) && !BUILDING.test(stranger))
    report.doubt('enemy', `${shown(stranger)} was kept as story.`, { enemies: [stranger] });
  const isGiven = told.rewards.every((reward) => read.rewards.some((other) => isSame(reward, other)));
  if (!isGiven) questionGains(story, report);
  // Beside a filled Rewards cell, the story is likely to tell of that reward.
  else if (isNothing(cells.rewards ?? ''))
    questionGains(
      withoutRanks(
        attackers[0] ? told.unread.replace(/ [x×]\d+|(?:\d+x?|and an?) (?=\p{Lu}\p{Ll})/u, '') : told.unread,
      ),
      report,
    );
  return { ...read, enemies: [...read.enemies, ...attackers] };
}

const toldBy = (text: string): Told => readExploreProse(withoutMarkup(tidy(text)), [], reportTo([], null));

/** Whether a story would give something if its table had no Rewards column. */
export const storyGives = (text: string): boolean => toldBy(text).rewards.length > 0;

/** Whether a story would reset the number or lose the pawn if its table had no columns for that. */
export const storyStrays = (text: string): boolean => Object.keys(toldBy(text).straying).length > 0;

const LIKE_A_FIND = new RegExp(String.raw`^${CAPITALISED} ?\+`, 'u');

/** Nothing tells "Peat +2" from "Scree +2". Where that is the table's way, asking once is enough. */
function bareInDoubt(rows: readonly RawRow[]): readonly RawRow[] {
  if (rows.filter(({ text }) => /explor/i.test(text)).length * 2 > rows.length) return rows;
  const alike = rows.filter(({ cells }) => LIKE_A_FIND.test(toldBy(cells.text ?? '').bare ?? ''));
  return alike.length > 2 ? alike.slice(0, 1) : alike;
}

/** A row holds only names, so its story keeps a level for whoever is asked for it in play. */
function levelKeeper(): (effect: ExploreEffect, row: RawRow, report: Report) => ExploreEffect {
  const levels = new Map<string, number>();
  return (effect, row, report) => {
    let { text } = effect;
    for (const name of new Set(effect.enemies)) {
      const { level } = figuresOf(name, row.text);
      if (level === undefined) continue;
      if ((levels.get(name) ?? level) !== level)
        report.doubt('enemy', `${shown(name)} has another level above. For two kinds, give each its own name.`);
      levels.set(name, level);
      if (figuresOf(name, text).level !== level)
        text = `${text.replace(/[\p{L}\d]$/u, '$&.')} ${name}: level ${level}.`.trim();
    }
    return { ...effect, text };
  };
}

const SAME_AS =
  /\b(?:same as|as (?:for|in)|see|treat (?:it )?as)(?: row| an?)? (\d\d?)(?:[-–]\d\d?)?(?=$|[,.)]| but| except)/i;

/** "Same as 7-10 but Explore -3" takes from that row whatever it does not say itself. */
const likeRow = (own: ExploreEffect, said: string, other: ExploreEffect): ExploreEffect => ({
  ...(hasEffect(own) ? own : other),
  text: other.text,
  discovery: /\bDP|discovery/i.test(said) ? own.discovery : other.discovery,
  enemies: own.enemies[0] || /\bno (?:fight|enem)/i.test(said) ? own.enemies : other.enemies,
  rewards: own.rewards[0] ? own.rewards : other.rewards,
});

/** An enemy that appears alone in one row shows how its name is spelt in the singular. */
export function exploreReader(
  rows: readonly RawRow[],
  campaign: readonly string[],
): (row: RawRow, report: Report) => ExploreEffect {
  const named = rows.filter(({ cells }) => /^\p{Lu}\p{Ll}+ (?!Explore|DP)\p{Lu}/u.test(cells.text ?? ''));
  const habits = { doubtsBare: bareInDoubt(rows), namesSights: named.length > Math.max(3, rows.length / 2) };
  const alone = rows.flatMap((row) => {
    const { enemies: listed, rewards } = readRow(row, { ...habits, known: campaign }, reportTo([], null));
    // One that is only rolled for is a guess, unless another row names it too.
    const isNamedAgain = ({ name }: { name: string }): boolean =>
      rows.some((other) => other !== row && other.text.includes(name));
    const enemies = [
      ...listed,
      ...rewards.flatMap((gift) => (gift.kind === 'fight' && isNamedAgain(gift) ? gift.name : [])),
    ];
    return enemies.filter(
      (name) =>
        /^[\p{L} '-]+$/u.test(name) && !/\band\b/i.test(name) && enemies.indexOf(name) === enemies.lastIndexOf(name),
    );
  });
  const known = [...new Set([...campaign, ...alone.slice(0, 100)])];
  const withLevels = levelKeeper();
  return (row, report) => {
    const problems: Problem[] = [];
    const effect = readRow(row, { ...habits, known }, reportTo(problems, null));
    // A fight needs no second look when the row names, in full, enemies that have their own tables.
    const isPlain =
      effect.enemies.length > 0 &&
      effect.enemies.every((name) => campaign.includes(name) && row.text.toLowerCase().includes(name.toLowerCase()));
    const face = SAME_AS.exec(row.text)?.[1];
    const model = face && rows.find((other) => other !== row && rowFor(readRolls(other.roll) ?? [], Number(face)));
    for (const { level, code, message, line, ...more } of problems)
      if (!(isPlain && more.isGuess) && !(model && code === 'unclear')) report[level](code, message, more);
    if (!model) return withLevels(effect, row, report);
    report.doubt('unclear', `What it does not say was taken from the row for ${model.roll}.`);
    return likeRow(effect, row.text, readRow(model, { ...habits, known }, reportTo([], null)));
  };
}
