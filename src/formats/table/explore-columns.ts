// Which column of an exploration table holds what.
import { and } from '../../rules/words';
import { opensWithEffect } from './explore-prose';
import { holdsNumbers } from './grid';
import type { Column, Kind } from './kind';
import { isNothing, shown, simple } from './plain';
import type { Report } from './problem';

export const LABELS: Readonly<Record<string, string>> = {
  change: 'the Explore change',
  discovery: 'Discovery Points',
  enemies: 'enemies',
  text: 'story',
};
const UNITS = [
  ['discovery', /^\+?\d+ ?dps?$/],
  ['change', /^[-+]?\d+ (?:explore|en)$/],
] as const;
const isSigned = ({ cells }: Column): boolean => cells.some((cell) => /^[-+] ?\d/.test(simple(cell)));
const isNegative = ({ cells }: Column): boolean => cells.some((cell) => /^- ?\d/.test(simple(cell)));
const isSparse = ({ cells }: Column): boolean => cells.filter(isNothing).length * 4 >= cells.length;
const holdsNames = ({ cells }: Column): boolean =>
  !cells.some((cell) => /^\p{Lu}\p{L}* (?!of |and |the )\p{Ll}{3}/u.test(cell));
const tellsEffects = ({ cells }: Column): boolean =>
  cells.some((cell) => /explore:? ?[-+]\d|\d explore/.test(simple(cell)));
const tellsPoints = ({ cells }: Column): boolean => cells.some((cell) => /\d (?:dp|discovery)/i.test(cell));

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
  // Cells such as "1 DP" head their own column.
  for (const [name, unit] of UNITS) {
    const column = unnamed.find(({ cells }) => cells.every((cell) => isNothing(cell) || unit.test(simple(cell))));
    if (column && lacks(name)) names.set(column, name);
  }
  const numeric = unnamed.filter((column) => !names.has(column) && holdsNumbers(column.cells));
  const wordy = unnamed.filter((column) => !names.has(column) && !numeric.includes(column));
  const label = (column: Column): string =>
    column.heading ? shown(column.heading) : `column ${columns.indexOf(column) + 1}`;

  const signed = numeric.some(isNegative) ? numeric.filter(isNegative) : numeric.filter(isSigned);
  if (lacks('change') && signed[0] && signed.length === 1) names.set(signed[0], 'change');
  const counts = numeric.filter((column) => !names.has(column));
  if (!lacks('change') && lacks('discovery') && counts.length === 1 && counts[0]?.heading === '')
    names.set(counts[0], 'discovery');
  const sparse = wordy.filter((column) => isSparse(column) && !tellsEffects(column) && !tellsPoints(column));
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
    lostFor: /^minutes lost$/,
    resets: /^resets$/,
    count: /^(?:count|qty|quantity|how many|(?:number|no|#) of (?:enemies|monsters)|(?:enemy|monster) count)$/,
    enemies:
      /^(?:enem(?:y|ies)|encounters?|fights?|monsters?|foes?|battles?|combat|creatures?|mobs?|opponents?|hostiles?)(?: (?:names?|enem(?:y|ies)|encounter(?:s|ed)?))?$/,
    rewards: /^(?:other )?(?:rewards?|loot|items?|treasure|finds?)$/,
    text: /^(?:text|story|desc(?:ription)?|flavou?r|events?|results?|outcome|effects?|notes?|details?|narrative|comments?|name|what(?: happens)?|what you find|scene)(?: (?:text|description))?$/,
  },
  nameColumns,
  opensWithEffect,
};
