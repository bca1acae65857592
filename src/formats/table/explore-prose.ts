import type { Reward } from '../../rules/pawn/reward';
import { capital, sameName } from '../../rules/words';
import { type Change, ROLLED, readRolledChange } from './change';
import { readEnemies, withKnownCapitals } from './enemy-list';
import { withoutRanks } from './figures';
import { GAIN_START, takeGains } from './gains';
import { BARE_CHANGE, CLAUSE_START, clauseAround, countOf, DASHES, NUMBER_WORD, oneLine, shown } from './plain';
import { type Report, reportTo } from './problem';
import { BY_HAND, takenAsFight, takeRolledFight, withTagsSpeltOut } from './story';
import { type Straying, takeStraying } from './straying';

const SIGN = `(?:[+±＋${DASHES}] ?|plus |minus )`;
const NUMBER = String.raw`\d{1,7}(?:\.0+)?(?![\d%]|[./]\d|,\d+(?!\d| ?dp)|d\d|[${DASHES}]\d)`;
const EXPLORE = String.raw`(?:explor(?:e|ation)(?: (?:number|num|no\.?|score|value|change|points?)| ?#)?|expl\.(?= )|expl?\.? ?(?:#|number)|expl|ex|EN|change)(?![a-z])`;
const DISCOVERY = String.raw`(?:disc(?:overy|\.)?(?:(?: (?:points?|pts?))|(?! (?!and\b|fight|encounter|enem|explor|none)[a-z]))(?:\(s\))?|discoveries|d\.p\.|dps?)(?![a-z])`;
const FALLS =
  '(?:(?:goe?s?|slide|move|step|sets? you) )?(?<!get )back|costs? you|remove|negative|lose|loses|subtract|reduce|decrease|lower|minus|down|drops?|falls?|decreases|reduced';
const VERB = `(?:${FALLS}|gain|gains|get|earn|add|increases?|raise|rises?|up)`;
const EDGE = String.raw`(?<![\p{L}\d])`;
const ENDS = String.raw`(?= ?(?:$|[.,;:!|/&()\]\n\t+${DASHES}]|\d|and\b|${DISCOVERY}|fight|encounter|enem))`;
const NOT_A_LABEL = String.raw`(?! ?[:=] ?${SIGN}?\d)`;

const EFFECT = new RegExp(
  [
    `(?<change>${EDGE}(?:${VERB} (?:your |the )?)?${EXPLORE}(?: (?:goes |is )?${VERB})?(?: by)?(?: ?[:=(]| [${DASHES}](?= ?${SIGN}))? ?(?:${SIGN}${NUMBER}|${NUMBER}${ENDS})`,
    String.raw`${EDGE}(?:(?:${VERB} )?${SIGN}${NUMBER}|(?:${VERB} )?${NUMBER}(?! ?${EXPLORE} ?${SIGN}?\d))(?: (?:to|from|on))?(?: your| the)? ?${EXPLORE}${NOT_A_LABEL})`,
    String.raw`(?<discovery>${EDGE}(?:(?:${VERB}|spend|costs?|pay) )?(?:(?<!\d[./${DASHES}]?|d\d\d?\+)(?:\+ ?|[${DASHES}])?${NUMBER}x? ?|(?:${NUMBER_WORD}|no) |an? (?=discovery p|dp))${DISCOVERY}${NOT_A_LABEL}`,
    `${EDGE}${DISCOVERY}(?: ?[:=x×])? ?(?:${SIGN}?${NUMBER}|none))`,
    `${EDGE}(?:${EXPLORE}|${DISCOVERY}) ?: ?(?:none|[${DASHES}](?! ?\\d))`,
    `${EDGE}(?:your )?${EXPLORE} (?:does(?:n['’]?t| not) change|(?:is )?unchanged|stays the same)${ENDS}`,
    `${EDGE}no (?:change (?:to|in) (?:your )?${EXPLORE}|${EXPLORE}|encounter|enemies|fight)${ENDS}`,
  ].join('|'),
  'giu',
);
const WITH_DICE = new RegExp(`${EDGE}(?:${EXPLORE}:? ?(?=${SIGN})(${ROLLED})|(?=${SIGN})(${ROLLED}) ${EXPLORE})`, 'iu');
/** "Explore goes up by 1d6", "lose d4 from your Explore Number". */
const DICE_BY_VERB = new RegExp(
  `${EDGE}(?:(?:${EXPLORE} (?:goes |is )?${VERB}|${VERB} (?:your )?${EXPLORE})(?: by)? (?:an? )?(${ROLLED})|${VERB} (?:an? )?(${ROLLED}) (?:(?:to|from) )?(?:your )?${EXPLORE})`,
  'iu',
);
const FIGHT_WORDS = String.raw`(?:fights?|encounters?|enemy|enemies|battle|combat|monsters?|foes?|boss(?=:)|ambush|attacked by|ambushed by|vs\.?|versus)`;
const FIGHT = new RegExp(
  String.raw`${EDGE}${FIGHT_WORDS}(?:\(s\))?(?<colon> ?[:=]| [${DASHES}](?= )|!(?= ))?(?: (?:you (?:must )?)?fight(?= ))?(?: with| against| vs\.?)?(?:(?<=:)\s?|\s)`,
  'giu',
);
const NAMED = new RegExp(String.raw`^(?:(?:an?|the|${NUMBER_WORD}|a pair of) )?[\p{Lu}\d"]`, 'u');
const OPENS = new RegExp(`^(?:${EFFECT.source}|${FIGHT_WORDS} ?:)`, 'iu');
const LIST_END = new RegExp(
  String.raw`(?<!\b(?:Mr|Mrs|Dr|St|Lv|Lvl))[.!](?=\s|$)|[¦|\t⟦]| [${DASHES}/] |[,;]? \(?${BARE_CHANGE}|(?:[,;]| and| then) ${GAIN_START}|$`,
);
/** "Lose 3 Explore and 2 HP", in either order. */
const SHARED_VERB = new RegExp(
  String.raw`\b(lose|gain) (?:\d+|${NUMBER_WORD}) (?:${EXPLORE}|discovery points?|dps?|HP|E?XP)(?:,| and| &) (?=[\dd]+ (?:HP|E?XP|${EXPLORE})\b)`,
  'i',
);
const TAKEN_OFF =
  /\b(?:(?:take|knock) )?(\d+) (?:off|less)(?: your)? explore\b|\b(\d+) explore lost\b|\bexplore (\d+) down\b/i;
const ATTACKS = / (?:attack|appear|ambush|jump|leap|charge|burst|spring|pounce|swoop|emerge|block)(?:e?s)?\b[^,\n]*$/;
const SIGNED = new RegExp(String.raw`(?<![\p{L}\d])[+${DASHES}]\d{1,7}(?!\d| ?(?:HP|E?XP|AP|Attack)\b)`, 'u');
const LONE_SIGNED = new RegExp(`(?<=${CLAUSE_START})${BARE_CHANGE}`);
/** "Scree +2", but not "Luck +2" or "Find a Sword +1". */
const SIGNED_LAST = new RegExp(
  String.raw`(?=[+${DASHES}])(?<!(?:\b(?:hp|ap|e?xp|health|attack|damage|dmg|defen[cs]e|armou?r|luck|gold|level|rolls?|is|at|to|by|of|an?|or)|\b(?:find|gain|get|lose|loot|item|if|unless)\b[^.,;!¦⟧]{0,60}) ?)(?<=[\p{L})"”'⟧] |\p{L}(?=\+))${BARE_CHANGE}`,
  'iu',
);
const UNREAD = new RegExp(
  String.raw`${EDGE}(?:dps?\b|discovery points?|${EXPLORE} ?(?:[:=+${DASHES}]|to |by |is |resets?|becomes)\s?(?:to )?[\d?]|${EXPLORE} ?[+${DASHES}]d\d|d\d+ ${EXPLORE})`,
  'iu',
);

/** Something else is reset, or only sometimes, so it is flagged with the rest of the story. */
const RESET = /\bresets?(?: \p{L}+){0,3} to (?:0|zero)\b/iu;

export const opensWithEffect = (line: string): boolean => OPENS.test(line);

function amountOf(phrase: string): number {
  const word = new RegExp(`\\d+|\\b(?:${NUMBER_WORD}|an?)\\b`, 'i').exec(phrase)?.[0] ?? '0';
  const negative = new RegExp(`[${DASHES}] ?\\d|\\b(?:${FALLS}|spend|costs?|pay)\\b`, 'i').test(phrase);
  return negative ? 0 - countOf(word) : countOf(word);
}

/** A list of enemies may be wrapped, but story may also start on the next line. */
function listAfter(text: string, known: readonly string[], report: Report): string {
  const [first = '', ...rest] = text.slice(0, text.search(LIST_END)).split('\n', 20);
  let list = first;
  for (const line of rest) {
    const isOpen = /(?:^|[,+&×:]|\band|\dx|(?:^|[,+&] ?|and )\d+)$/i.test(list);
    const carriesOn = isOpen || /^(?:[,+&]|and\b|\(?[x×] ?\d|\(\d+\))/i.test(line);
    const endsWithName = /\d\)?$/.test(list) || known.some((name) => list.endsWith(name));
    const words = line.replace(/^• /, '').split(/,? |,$/);
    const isNames = words.every((word) => /^(?:\p{Lu}|[x×(]?\d|[+&×x]?$|and$)/u.test(word));
    if (!carriesOn && !isNames && (endsWithName || !/^\p{Ll}/u.test(line))) break;
    if (!carriesOn) report.doubt('enemy', `${shown(line)} was taken as more of the enemies on the line above.`);
    list += `${!carriesOn && (endsWithName || /^\d/.test(line)) ? ',' : ' '}${line}`;
  }
  const opened = list.split('(').length < list.split(')').length;
  return opened ? list.slice(0, list.lastIndexOf(')')) : list.replace(/^([^[]*)\]$/, '$1');
}

function takeEnemies(text: string, known: readonly string[], report: Report): { enemies: string[]; rest: string } {
  const enemies: string[] = [];
  let rest = '';
  let end = 0;
  for (const match of [...text.matchAll(FIGHT)].slice(0, 20)) {
    if (match.index < end) continue;
    const start = match.index + match[0].length;
    const after = text.slice(start);
    const opensClause = /(?:^|[.,;:!?|([¦•\n\t–—-])$/.test(text.slice(0, match.index).replace(/ $/, '').slice(-1));
    if (
      /\b(?:(?<!(?:roll|start|and) )an?|the|old|of) $/i.test(text.slice(Math.max(0, match.index - 10), match.index)) &&
      /^\p{Ll}/u.test(match[0])
    )
      continue;
    const labelled = (opensClause || /^\p{Lu}/u.test(match[0])) && /[:=–—-]/.test(match.groups?.colon ?? '');
    if (
      !labelled &&
      !(
        NAMED.test(withoutRanks(after.slice(0, 100))) &&
        (opensClause || match.groups?.colon || /^(?:fight|encounter|\w+ (?:by|with)|v)/i.test(match[0]))
      )
    ) {
      const isTerse =
        opensClause && /^(?:fight|encounter) $/i.test(match[0]) && /^\p{L}+(?: \p{L}+)?(?:$|[,¦\n])/u.test(after);
      if (isTerse || /^(?:fight|encounter|\w+ by) (?:an?|two|three) /i.test(match[0] + after.slice(0, 6))) {
        const names = (after.split(/[,.¦\n]/, 1)[0] ?? '').replace(/\b(?!(?:an?|and|two|three)\b)\p{Ll}/gu, capital);
        report.error(
          'enemy',
          `Is ${shown(text.slice(match.index))} a fight? If so, write “Fight:” and the enemy's name.`,
          { enemies: readEnemies(names, known, reportTo([], null)) },
        );
      }
      continue;
    }
    const whole = listAfter(after, known, report);
    const next = [...whole.matchAll(FIGHT)].find((label) => label.groups?.colon)?.index;
    const list = whole.slice(0, next);
    if (!labelled && !/^(?:fight|encounter) (?:an?|two|\d) /i.test(match[0] + list) && match[0] !== 'FIGHT ')
      takenAsFight(match[0] + list, report);
    enemies.push(
      ...readEnemies(
        list
          .replace(/(?:[([]| and) ?$/, '')
          .replace(ATTACKS, '')
          .replace(/, (?:sorry|lol|oops|ouch|good luck|have fun)$/, '')
          .replaceAll('•', ','),
        known,
        report,
      ),
    );
    rest += `${text.slice(end, match.index)}¦`;
    end = start + list.length;
  }
  return { enemies, rest: rest + text.slice(end) };
}

/** What is left once the effects, marked ¦, are cut out. */
const storyOf = (rest: string): string =>
  oneLine(
    rest
      .replace(/[⟦⟧]/g, '')
      .split(/[¦|•\t]/)
      .map((part, index) => (index > 0 ? part.replace(/^[\s.,;:!)\]/&–—-]+/, '') : part))
      .map((part, index, all) =>
        index < all.length - 1 ? part.replace(/(?:(?:^| )(?:and|but|you|[Yy]our|must|have to|take))+ $/, '') : part,
      )
      .map((part) => oneLine(part).replace(/(?: ?[,;:([/&–—-]){1,4}$/, ''))
      .filter((part) => !/^(?:and|you)?$/i.test(part))
      .join(' ')
      .replace(/^(?:and|also) /, '')
      .replace(/(?<=[.!] )and (\p{L})/u, (_, first: string) => capital(first))
      .replace(/\([^()]+$/, '$&)'),
  );

export interface Told {
  readonly change: number | undefined;
  /** The whole change, if it has dice. */
  readonly rolled: Change | undefined;
  readonly straying: Straying;
  readonly discovery: number | undefined;
  readonly enemies: string[];
  readonly rewards: Reward[];
  readonly text: string;
  /** The story, less every word that was understood. */
  readonly unread: string;
  /** A change that only follows a word, with that word: "Scree +2". */
  readonly bare: string | undefined;
}

function questionLeftovers(told: Told, known: readonly string[], report: Report): void {
  const rest = told.unread;
  const unread = RESET.test(rest) ? null : UNREAD.exec(rest);
  const signed = SIGNED.exec(rest);
  const number =
    /(?:^|[,;|¦\t(]) ?(\d+) ?(?:$|[,;|¦\t)])/.exec(rest)?.[1] ??
    (told.change === undefined
      ? /(?:^|[.:!–—-] )(\d+)(?=\.?$| ?[,;¦]|\. )|\p{L}(?<![Rr]esets? to) (\d+)(?:\.?$|[.,] )/u
          .exec(rest)
          ?.slice(1)
          .find(Boolean)
      : undefined);
  const trailing =
    /¦\)? ?[,;|/\t+–—-] ?((?:\d+ ?[x×]? ?)?\p{Lu}\p{L}+(?:,? (?:\p{Lu}\p{L}+|and|[x×]\d+)){0,8}) ?\|?$/u.exec(
      rest,
    )?.[1];
  if (unread)
    report.error(
      'unclear',
      `${shown(rest.slice(unread.index).replaceAll('¦', ''))} has no amount that can be read. Write it like “Explore +2, 1 DP”.`,
    );
  else if (number && (told.change === undefined || /¦[ ,;|\t(]*\d|^\d/.test(rest)))
    report.error('unclear', `Nothing says what ${number} is. Write it like “Explore +2, 1 DP”.`);
  else if (signed) {
    const isStory = told.change !== undefined || /^ \p{Ll}|^°/u.test(rest.slice(signed.index + signed[0].length));
    report[isStory ? 'doubt' : 'error'](
      'unclear',
      `${shown(signed[0])} was kept as story. If it is the change, write “Explore ${signed[0]}”.`,
    );
  }
  if (told.enemies.length > 0) return;
  if (trailing && trailing !== 'FIGHT' && !known.some((name) => sameName(name, trailing)))
    report.error(
      'enemy',
      `Is ${shown(trailing)} an enemy? If not, write “Item:” before an item, or end story with a full stop.`,
      { enemies: readEnemies(trailing, known, reportTo([], null)) },
    );
}

/** Picks the effects out of a sentence. A number counts only beside a word that says what it is. */
export function readExploreProse(prose: string, known: readonly string[], report: Report): Told {
  const plain = withKnownCapitals(prose, known)
    .replace(/[^\S\n\t]+/g, ' ')
    .replace(/[¦⟦⟧]/g, '|')
    .replace(/\] \[/g, ', ')
    .replace(/(?<=^|[,.] )(?:(plus|add)|minus|subtract) (?=\d+(?:[,.]|$| and ))/gi, (_, plus) => (plus ? '+' : '-'))
    .replace(SHARED_VERB, '$&$1 ')
    .replace(TAKEN_OFF, '-$1$2$3 Explore')
    .replace(DICE_BY_VERB, (words, last, first) =>
      /^\d?d\d+$/i.test(last ?? first) ? `Explore ${amountOf(words) < 0 ? '-' : '+'}${last ?? first}` : words,
    )
    .replace(/(?<=^|[.!,] )(?=(?:up|down)(?: by)? \d+(?:[.,]|$))/i, 'Explore ')
    .replace(/(?<=\d explore) \+ (?=\d+ (?:disc|dp))/i, ', ');
  const [, after, before] = WITH_DICE.exec(plain) ?? [];
  const rolled = readRolledChange(after ?? before ?? '');
  // Its flat part stands in for it, so that it is questioned as any change is.
  const text = rolled ? plain.replace(WITH_DICE, `Explore ${rolled.change < 0 ? '' : '+'}${rolled.change}`) : plain;
  const found: { change: number[]; discovery: number[] } = { change: [], discovery: [] };
  let cut = '';
  let end = 0;
  // A line may be wrapped in the middle of an effect, but "Explore +5" and "DP 1" on two lines are two effects.
  const unwrapped = text.replace(/\n(?=(.{0,60}))/g, (_, next) => (opensWithEffect(next) ? '\n' : ' '));
  for (const match of unwrapped.matchAll(EFFECT)) {
    const { change, discovery } = match.groups ?? {};
    const before = text.slice(end, match.index);
    const isIf = /\b(?:(?<!as )if|unless)\b[^.!?]{0,60}$/i.test(before);
    const hasProviso = /^ (?:if|unless)\b/i.test(text.slice(match.index + match[0].length));
    if (hasProviso)
      report.doubt(
        'unclear',
        `${shown(match[0])} is given either way, since a row has no conditions. When it is not due, correct it on the Sheet.`,
      );
    // The row has its usual amount already.
    const isException = isIf && found[change ? 'change' : 'discovery'].length > 0;
    const takesPoints = discovery !== undefined && amountOf(discovery.replace(/ [–—-] /, ' ')) < 0;
    if (isException || takesPoints)
      report.doubt(
        'unclear',
        `${shown(match[0])} ${takesPoints ? 'takes points away' : 'has a condition'}, so it was kept as story. ${BY_HAND}.`,
      );
    else {
      if (change) found.change.push(amountOf(change));
      if (discovery) found.discovery.push(amountOf(discovery.replace(/ [–—-] /, ' ')));
      if (isIf || /\b(?:or|may|chance|when|per|each)\b[^.!?¦]*$/i.test(before.slice(-60)))
        report[isIf ? 'error' : 'doubt'](
          'unclear',
          `${shown(match[0])} may not always apply, and a row has no conditions.`,
        );
    }
    cut += before + (isIf || hasProviso || takesPoints ? `⟦${match[0]}⟧` : '¦');
    end = match.index + match[0].length;
  }
  const { straying, rest: steady } = takeStraying(cut + text.slice(end));
  const { fights, rest: calm } = takeRolledFight(steady, known, report);
  const { rewards, rest: given } = takeGains(calm, known, report);
  const { enemies, rest: left } = takeEnemies(withTagsSpeltOut(given), known, report);
  const alone = found.change.length === 0 ? [LONE_SIGNED, SIGNED_LAST].find((form) => form.test(left)) : undefined;
  const lone = alone?.exec(left)?.[0];
  if (lone) found.change.push(amountOf(lone));
  const rest = alone ? left.replace(alone, '¦') : left;
  if (found.change.length > 1)
    report.error('unclear', 'This row changes the Explore Number more than once. Keep one change.');
  if (found.discovery.length > 1)
    report.error('unclear', 'This row gives Discovery Points more than once. Keep one amount.');
  const told = {
    change: found.change[0],
    rolled,
    straying,
    discovery: found.discovery[0],
    enemies,
    rewards: [...fights, ...rewards],
    text: storyOf(rest),
    unread: rest.replace(/⟦[^⟧]*⟧/g, '⟧'),
    bare: alone === SIGNED_LAST ? clauseAround(left, left.search(SIGNED_LAST)).trim() : undefined,
  };
  questionLeftovers(told, known, report);
  return told;
}
