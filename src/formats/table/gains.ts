// What a row's story gives or takes: "lose 2 HP", "Find 1 Peat".
import type { Reward } from '../../rules/pawn/reward';
import { sameName } from '../../rules/words';
import { itemCalled } from '../told/items';
import { readRolledChange } from './change';
import {
  BARE_CHANGE,
  CAPITALISED,
  CLAUSE_END,
  CLAUSE_START,
  clauseAround,
  countOf,
  DASHES,
  hasCondition,
  isMoney,
  moneyName,
  NUMBER_WORD,
  shown,
} from './plain';
import { singulars } from './plurals';
import type { Report } from './problem';

const COUNT = String.raw`(?:\d{1,6}|${NUMBER_WORD})`;
const DICE = String.raw`[1-3]?d(?:4|6|8|10|12|20)(?:\+\d{1,3})?\b`;
const SIGNED = String.raw`[+${DASHES}](?:${DICE}|\d{1,6})`;
const HP = '(?:hp|hit ?points?|health)';
const STAT = String.raw`(?:max(?:imum|\.)? ?${HP}|max(?:imum|\.)? ?ap|${HP}|e?xp|experience(?: points?)?)`;
const DAMAGE = '(?:(?:points? of )?(?:[a-z]{2,12} )?(?:damage|dmg)|(?<=take \\d+ )(?:bash|slash|pierce))';
const LOSES = 'lose|suffer';
const HEALS = 'heal|regain|recover|restore';
const GETS = 'gain|get|earn|receive|obtain|collect|pick up|find';

/** With any other subject, it may be the rat that takes 2 damage. */
const YOURS = String.raw`(?<=${CLAUSE_START}(?:(?:and|but|then) )?|\byou\b[^.!?;¦]{0,80} (?:and|but) )(?:you )?`;
const STAT_CHANGE = [
  `(?:${LOSES}|${HEALS}|gain|get|earn|receive) (?:${SIGNED}|${DICE}|${COUNT}) ?${STAT}`,
  // Beside a fight, bare damage may be the enemy's.
  `(?:(?:${LOSES}|take) |(?<!(?:fight|enem|encounter|attack).*))(?:${DICE}|${COUNT}) ?(?:${HP} )?${DAMAGE}`,
  String.raw`${SIGNED} ?${STAT}|${STAT}:? ?${SIGNED}|heal \d{1,6}`,
  String.raw`(?:(?:gain|get|earn) )?\+?${DICE} (?:dps?|discovery points?)`,
].join('|');
const ITEM = String.raw`(?:(?:(?:${GETS}) |(?<=¦,? and ))(?<count>${COUNT}|an?)(?: ?[x×])? |(?:item|loot): ?(?:(?<before>\d{1,6})(?: ?[x×])? )?|(?:${GETS}) (?=[^,.;]{1,80}[x×]\d))(?<name>\p{L}[\p{L}' -]{0,60}?)(?:,? [x×] ?(?<after>\d{1,6}))?`;
const ENDS = `(?=${CLAUSE_END}| and | ${BARE_CHANGE})`;
const CAUSE =
  ' (?:from|due to|to(?! (?:a max|pass|gain|get|enter|cross|escape|open|avoid))|in the|on the|as (?:you|it|the)) (?!(?:your |the )?max)';
const SPOT = ' (?:in|on|under|behind) ';
const GAIN = new RegExp(
  `${YOURS}(?:(?<stat>${STAT_CHANGE})(?:(?=${CAUSE})|${ENDS})|${ITEM}(?:${ENDS}|(?<= gold| coins)(?=${SPOT})))`,
  'giu',
);
const NAME = new RegExp(`^${CAPITALISED}$`, 'u');
/** What is found and cannot be carried off. */
const SCENERY =
  '(?:foot)?path|trail|track|footprint|road|way|route|shortcut|sign|spot|place|clearing|cave|camp|campsite|ruin|shrine|stream|river|pond|spring|bridge|view|dead end';
export const NO_ITEM = new RegExp(
  String.raw`\b(?:${STAT}|ap|attack|damage|dmg|levels?|turns?|days?|dps?|discovery|explore|none|nothing|${SCENERY})\b`,
  'i',
);

/** Where a list of enemies stops, since something else begins. */
export const GAIN_START = `(?:[Yy]ou )?(?:${`${LOSES}|${HEALS}|${GETS}|take`.replace(/(?<=^|\|)\w/g, (first) => `[${first}${first.toUpperCase()}]`)}) `;

/** Half of a list of finds is worse than none. */
const MORE_ITEMS = new RegExp(
  String.raw`^(?:,| and|, and) (?!${GAIN_START}|Fight|Encounter|Enem)(?:[\p{Lu}\d]|(?:an?|some|${NUMBER_WORD}) )`,
  'u',
);

function statChange(phrase: string): Reward {
  const size = countOf(new RegExp(String.raw`\d+|\b(?:${NUMBER_WORD})`, 'i').exec(phrase)?.[0] ?? '0');
  const falls = new RegExp(String.raw`^(?:${LOSES}|take)|[${DASHES}]d?\d|damage|dmg`, 'i').test(phrase);
  const maximum = /ap\b/i.test(phrase) ? 'maxAp' : 'maxHp';
  const stat = /max/i.test(phrase)
    ? maximum
    : /xp\b|experience/i.test(phrase)
      ? 'exp'
      : / d(?:p|is)/i.test(phrase)
        ? 'dp'
        : 'hp';
  const signed = (number: number): number => (falls ? 0 - number : number);
  const rolled = readRolledChange(new RegExp(DICE, 'i').exec(phrase)?.[0] ?? '');
  const dice = rolled?.changeDice?.map(signed);
  return { kind: 'stat', stat, amount: signed(rolled?.change ?? size), ...(dice && { dice }) };
}

function itemFound(name: string, count: number, enemies: readonly string[], report: Report): Reward | undefined {
  if (isMoney(name) && count > 0) return { kind: 'item', name: moneyName(name), count };
  const forms = count > 1 ? singulars(name) : [];
  const isEnemy = [name, ...forms].some((form) => enemies.some((enemy) => sameName(enemy, form)));
  if (count < 1 || isEnemy || !NAME.test(name) || NO_ITEM.test(name)) return undefined;
  if (forms[0]) report.doubt('reward', `${shown(name)} was taken as the plural of the item ${shown(forms[0])}.`);
  return { kind: 'item', name: forms[0] ?? name, count };
}

export interface Gains {
  readonly rewards: Reward[];
  /** With ¦ for a gain that was a clause of its own. One that a sentence needs stays, between ⟦ and ⟧. */
  readonly rest: string;
}

/** Takes only what is sure: an amount, for the pawn, in a row with no condition. */
export function takeGains(text: string, enemies: readonly string[], report: Report): Gains {
  const rewards: Reward[] = [];
  let rest = '';
  let end = 0;
  for (const match of hasCondition(text) ? [] : text.matchAll(GAIN)) {
    if (match.index < end) continue;
    const { stat, name = '', count, before, after } = match.groups ?? {};
    const sequel = text.slice(match.index + match[0].length);
    if (!stat && MORE_ITEMS.test(sequel)) continue;
    // In "a Hat (armour, +2 Max HP)" the stats are the item's, and the row does not give them.
    const aside = /^ ?\([^()¦]*\)/.exec(sequel)?.[0] ?? '';
    const stats = !stat && itemCalled(name, name + aside) ? aside : '';
    const reward = stat ? statChange(stat) : itemFound(name, countOf(count ?? before ?? after ?? '1'), enemies, report);
    if (!reward) continue;
    if (reward.kind === 'item' && !stats && !isMoney(name) && /\bfind |^(?:an?|\d+) /i.test(match[0]))
      report.doubt(
        'reward',
        `${shown(reward.name)} was taken as an item. If it is an enemy, write “Fight:” before it.`,
      );
    rewards.push(reward);
    rest += text.slice(end, match.index);
    end = match.index + match[0].length + stats.length;
    const isNeeded =
      stats ||
      /[^¦ ] (?:and|but|then) $/.test(rest) ||
      new RegExp(`^(?: and (?!¦)| \\((?!¦)|${CAUSE}|${SPOT})`).test(text.slice(end));
    rest += isNeeded ? `⟦${match[0]}${stats}⟧` : '¦';
  }
  return { rewards, rest: rest + text.slice(end) };
}

const AMOUNT = String.raw`(?:[+${DASHES}]?(?:\d?d)?\d{1,6}|\b(?:${NUMBER_WORD}|half|all|full)(?: of)?(?: your)?)`;
const ANY_STAT = `(?:${STAT}|${DAMAGE}|ap|attack)`;
const HINTS = [
  new RegExp(
    [
      String.raw`${AMOUNT} ?${ANY_STAT}\b|\b${ANY_STAT}:? ?[+${DASHES}] ?\d|\b(?:hp|e?xp|ap|d20s?)\b|\btakes? ${DAMAGE}`,
      String.raw`\b(?:${GETS}|${LOSES}|${HEALS}|found|take|pay|drop|harvest|loot|steal|give|grant)s?:? (?:you )?(?:[+${DASHES}]|\d*d)?\d+`,
      String.raw`\b(?:gain|receive|obtain|collect|pick up|learn|(?:give|hand)s? you)s? (?:an?|some|${NUMBER_WORD}) \p{L}+`,
      String.raw`(?<=${CLAUSE_START})(?:find|get|lose) (?:an?|some|${NUMBER_WORD}) \p{L}+`,
      String.raw`\byou (?:find|found|dig up) (?:an?|some|${NUMBER_WORD}) (?!(?:\p{L}+ ){0,2}(?:${SCENERY})s?\b)\p{L}+`,
      String.raw`\b(?:lose|miss|skip) (?:an?|one|your)(?: next| random)? (?:turn|day|item|level|weapon)|\b(?:become|are(?: now)?|you['’]re|get) (?:lost|poisoned|stunned)`,
      String.raw`\b(?:add|subtract|plus|minus|(?:up|down)(?: by)?) (?:${NUMBER_WORD})(?=${CLAUSE_END})`,
      String.raw`\b(?:roll (?:again|twice)|re-?roll|resets?(?: \p{L}+){0,3} to (?:\d+|zero)|explor(?:e|ation) number|your explore|\d (?:\p{L}+ ){0,3}explore|for \d+ (?:turn|round|day)s?)\b|⟧ and (?:\d|an? |${NUMBER_WORD})`,
      String.raw`\b(?:full(?:y)? heal|heal(?:ed)? (?:fully|to full))|(?<=${CLAUSE_START})(?:items?|loot|rewards?|treasure|quest|move|pool|place|reveal|route|stat): ?(?!none|nothing)[\p{L}\d]+`,
      String.raw`(?<=¦,? and )(?:an?|some|${NUMBER_WORD}) \p{L}+(?: \p{L}+)?(?=${CLAUSE_END})`,
      String.raw`\((?:item|loot)\)|\b\d+ ?[x×] \p{L}+|\p{L} [x×]\d|\b\d+ (?:gold|gp)\b`,
    ].join('|'),
    'iu',
  ),
  new RegExp(
    String.raw`(?:${GAIN_START}|[Ff]ound )(?:(?:an?|the|some|your|${NUMBER_WORD}) )?(?:\p{Ll}+ of )?${CAPITALISED}|(?<=${CLAUSE_START})\d+ ${CAPITALISED}(?=${CLAUSE_END}| and )`,
    'u',
  ),
];

/** The first words that sound like a gain or a loss. */
export function gainHint(story: string): string | undefined {
  const at = HINTS.map((hint) => story.search(hint)).find((index) => index >= 0);
  return at === undefined ? undefined : clauseAround(story, at);
}
