import { isSame } from '../../rules/changes';
import type { ExploreRow } from '../../rules/pawn/zone';
import { and, sameName } from '../../rules/words';
import { readEnemies } from './enemy-list';
import { opensWithEffect, readExploreProse } from './explore-prose';
import { holdsNumbers } from './grid';
import type { Column, Kind, RawRow } from './kind';
import { isDash, isNothing, shown, simple, tidy, withoutMarkup } from './plain';
import { type Problem, type Report, reportTo } from './problem';
import { readRewards } from './rewards';
import { attackersIn, hasEnemyTag, questionFights, questionGains } from './story';

export type ExploreEffect = Omit<ExploreRow, 'from' | 'to'>;

export const hasEffect = ({ change }: ExploreEffect): boolean => change !== 0;

const LABELS: Readonly<Record<string, string>> = {
  change: 'the Explore change',
  discovery: 'Discovery Points',
  enemies: 'enemies',
  text: 'story',
};
const isSigned = ({ cells }: Column): boolean => cells.some((cell) => /^[-+] ?\d/.test(simple(cell)));
const isNegative = ({ cells }: Column): boolean => cells.some((cell) => /^- ?\d/.test(simple(cell)));
const isSparse = ({ cells }: Column): boolean => cells.filter(isNothing).length * 4 >= cells.length;
const holdsNames = ({ cells }: Column): boolean =>
  !cells.some((cell) => /^\p{Lu}\p{L}* (?!of |and |the )\p{Ll}{3}/u.test(cell));
const tellsEffects = ({ cells }: Column): boolean =>
  cells.some((cell) => /explore:? ?[-+]\d|\d explore/.test(simple(cell)));

function nameColumns(columns: readonly Column[], report: Report): string[] {
  const names = new Map<Column, string>();
  for (const column of columns) {
    const isStory =
      tellsEffects(column) ||
      (column.name === 'discovery' && !column.cells.some((cell) => /\d/.test(cell)) && !isSparse(column));
    const isChange = column.name === 'text' && holdsNumbers(column.cells) && isSigned(column);
    if (column.name && !isChange && column.name !== 'dice') {
      names.set(
        column,
        isStory && column.name !== 'change' && !columns.some(({ name }) => name === 'change') ? 'text' : column.name,
      );
    }
  }
  const lacks = (name: string): boolean => ![...names.values()].includes(name);
  const unnamed = columns.filter((column) => !names.has(column) && !column.cells.every(isNothing));
  const numeric = unnamed.filter(({ cells }) => holdsNumbers(cells));
  const wordy = unnamed.filter((column) => !numeric.includes(column));
  const label = (column: Column): string =>
    column.heading ? shown(column.heading) : `column ${columns.indexOf(column) + 1}`;

  const signed = numeric.some(isNegative) ? numeric.filter(isNegative) : numeric.filter(isSigned);
  if (lacks('change') && signed[0] && signed.length === 1) names.set(signed[0], 'change');
  const counts = numeric.filter((column) => !names.has(column));
  if (!lacks('change') && lacks('discovery') && counts.length === 1 && counts[0]?.heading === '')
    names.set(counts[0], 'discovery');
  const sparse = wordy.filter((column) => isSparse(column) && !tellsEffects(column));
  if (lacks('enemies') && sparse.length === 1 && sparse[0]?.heading === '' && holdsNames(sparse[0]))
    names.set(sparse[0], 'enemies');

  const unsure = unnamed.filter(
    (column) =>
      !names.has(column) &&
      (numeric.includes(column)
        ? lacks('change') || lacks('discovery')
        : lacks('enemies') && (sparse.includes(column) || (holdsNames(column) && wordy.length > 1))),
  );
  for (const column of wordy) if (!names.has(column)) names.set(column, 'text');
  if (unsure.length > 0) {
    report.error(
      'columns',
      `It is not clear what is in ${and(unsure.map(label))}. Head the columns Roll, Explore, DP, Enemies and Text.`,
    );
  } else if (unnamed.length > 0) {
    const taken = unnamed.map(
      (column) => `${label(column)} as ${LABELS[names.get(column) ?? ''] ?? 'no part of the table'}`,
    );
    report.doubt('columns', `Some columns have no usual heading. Read ${and(taken)}.`);
  }
  return columns.map((column) => names.get(column) ?? 'unused');
}

export const EXPLORE: Kind = {
  headings: {
    discovery:
      /^(?:\w+ )?(?:disc(?:overy|overies)?|dps?|d p)(?: ?(?:points?|pts?|gain(?:ed)?|earned|reward))*$|^(?:points|pts)$/,
    change:
      /^(?:(?:change (?:in|to) |δ ?)?(?:explor(?:e|ation|ing)|expl|en|e#) ?(?:(?:number|num|no|#|change|mod(?:ifier)?|delta|δ|value|score|points|adj(?:ustment)?|effect|shift) ?)*|change|chg|delta|δ|mod(?:ifier)?|adjust(?:ment)?|shift|\+ ?\/? ?-|±)$/,
    count: /^(?:count|qty|quantity|how many|(?:number|no|#) of (?:enemies|monsters)|(?:enemy|monster) count)$/,
    enemies:
      /^(?:enem(?:y|ies)|encounters?|fights?|monsters?|foes?|battles?|combat|creatures?|mobs?|opponents?|hostiles?)(?: (?:names?|enem(?:y|ies)|encounter(?:s|ed)?))?$/,
    rewards: /^(?:other )?(?:rewards?|loot|items?|treasure|finds?)$/,
    text: /^(?:text|story|desc(?:ription)?|flavou?r|events?|results?|outcome|effects?|notes?|details?|narrative|comments?|name|what happens|what you find|scene)(?: (?:text|description))?$/,
  },
  nameColumns,
  opensWithEffect,
};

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
  readonly labelsChanges: boolean;
}

function readRow({ cells }: RawRow, habits: Habits, report: Report): ExploreEffect {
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
  const effect = {
    change: readNumber(cells.change, 'the Explore change', report) ?? 0,
    discovery: readNumber(cells.discovery, 'Discovery Points', report) ?? 0,
    enemies: countable ? Array.from({ length: count }, () => listed).flat() : listed,
    text: story,
    rewards: rewards ?? [],
  };
  return withStory(effect, cells, habits, report);
}

/** A column is never overruled by the story, but a story that says otherwise is pointed out. */
function withStory(
  effect: ExploreEffect,
  cells: RawRow['cells'],
  { known, labelsChanges }: Habits,
  report: Report,
): ExploreEffect {
  const inStory = (column: string): boolean => cells[column] === undefined;
  const story = withoutMarkup(effect.text);
  const problems: Problem[] = [];
  const told = readExploreProse(story, known, reportTo(problems, null));
  const isUsed =
    inStory('change') ||
    (inStory('discovery') && told.discovery) ||
    (inStory('enemies') && told.enemies.length > 0) ||
    (inStory('rewards') && told.rewards.length > 0);
  const isFull = ['change', 'discovery', 'enemies'].every((column) => !inStory(column));
  for (const { level, code, message } of isUsed ? problems : [])
    if (!isFull || code === 'reward') report[level](code, message);
  const read = {
    change: inStory('change') ? (told.change ?? 0) : effect.change,
    discovery: inStory('discovery') ? (told.discovery ?? 0) : effect.discovery,
    enemies: inStory('enemies') ? told.enemies : effect.enemies,
    text: inStory('change') ? told.text : effect.text,
    rewards: inStory('rewards') ? told.rewards : effect.rewards,
  };
  if (told.bare && labelsChanges && inStory('change'))
    report.doubt('unclear', `${shown(told.bare)} was taken as the change, though other rows say “Explore”.`);
  if ((told.change ?? read.change) !== read.change || (told.discovery ?? read.discovery) !== read.discovery)
    report.doubt('unclear', 'The story has another amount than its column. The column was used.');
  const isAsked = isUsed && !isFull && problems.some(({ level }) => level === 'error');
  if (isAsked) return read;
  const unfought = told.enemies.filter((name) => !read.enemies.some((other) => sameName(name, other)));
  const attackers = inStory('enemies') && read.enemies.length === 0 ? attackersIn(told.unread, known, report) : [];
  if (attackers.length > 0) read.enemies = attackers;
  else if (unfought.length > 0) questionFights(story, unfought, report);
  else if (read.enemies.length === 0) questionFights(told.unread, known, report);
  else if (inStory('enemies') && hasEnemyTag(told.unread)) questionFights(told.unread, [], report);
  const isGiven = told.rewards.every((reward) => read.rewards.some((other) => isSame(reward, other)));
  // Beside a filled Rewards cell, the story is likely to tell of that reward.
  if (!isGiven || inStory('rewards') || isNothing(cells.rewards ?? ''))
    questionGains(isGiven ? told.unread : story, report);
  return read;
}

/** Whether a story would give something if its table had no Rewards column. */
export const storyGives = (text: string): boolean =>
  readExploreProse(withoutMarkup(tidy(text)), [], reportTo([], null)).rewards.length > 0;

/** An enemy that appears alone in one row shows how its name is spelt in the singular. */
export function exploreReader(
  rows: readonly RawRow[],
  campaign: readonly string[],
): (row: RawRow, report: Report) => ExploreEffect {
  const labelsChanges = rows.filter(({ text }) => /explor/i.test(text)).length * 2 > rows.length;
  const alone = rows.flatMap((row) => {
    const { enemies } = readRow(row, { known: campaign, labelsChanges }, reportTo([], null));
    return enemies.filter(
      (name) =>
        /^[\p{L} '-]+$/u.test(name) && !/\band\b/i.test(name) && enemies.indexOf(name) === enemies.lastIndexOf(name),
    );
  });
  const known = [...new Set([...campaign, ...alone.slice(0, 100)])];
  return (row, report) => readRow(row, { known, labelsChanges }, report);
}
