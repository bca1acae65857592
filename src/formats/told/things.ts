// Whatever a GM's words name or count like an item, and what becomes of it.
import type { Reward, Stack } from '../../rules/pawn/reward';
import { mentions, sum } from '../../rules/words';
import {
  CAPITALISED,
  countOf,
  isMoney,
  MONEY,
  moneyName,
  NUMBER_WORD,
  sentencesOf,
  withoutMarkup,
} from '../table/plain';
import { isSameItem, singulars } from '../table/plurals';
import { BUILDING, titled, withoutItemStats } from './items';
import { endsInVerb, type Stance, stanceAt } from './stance';

const COUNT = String.raw`\d{1,4}|${NUMBER_WORD}`;
const LEAD = String.raw`(?<![#\p{L}\d.]|(?:[Dd]ay|[Nn]ight|[Ll]evel) )(?<lead>${COUNT}|[Aa]n?|some|[Tt]he|[Yy]our|his|her|that|both)(?: ?[x×])? ?(?<=[ \d])(?:more |extra )?(?:(?:\p{Ll}+ )?of )?(?:your |her |his )?`;
const THING = new RegExp(
  String.raw`(?:${LEAD})?(?<![\p{L}@])(?:(?<money>${MONEY})\b|(?<name>${CAPITALISED}))(?:(?: ?[x×] ?| \((?=\d\)))(?<times>\d{1,4})\)?)?`,
  'gu',
);
export const NO_ITEM =
  /^(?:hp|ap|e?xp|attack|atk|damage|levels?|explore|nothing|nope|none|nada|units?|dps?|loots?|discovery|npc|you|i|pvp|field heal|\w*day|\w)\b|^max|\b(?:jackpot|level down|pool|route|rolls?|results?)\b/i;
/** Where something happens, or whose it was. */
const SETTING = /\b(?:in|at|to|from|on|by|off|of|like|under|behind|near|into|around) $/i;
/** It does something, so it is someone. */
const ACTS = /^ (?:is|was|are|has|had|have|gave|held|should|(?!plus)\p{Ll}{2,}(?:ed|(?<!s)s))\b/u;
const PERISHES =
  /^(?: \p{Ll}+ly)? (?:(?:snap|break|shatter|burn|rot|dissolve|crumble)s?|vanish(?:es)?|broke|(?:is|are|gets?) (?:gone|destroyed|stolen|lost|ruined|used up))\b/u;
const TAKEN_OFF = /^ (?:off(?: you\w*|\W*$)|from you\b|back\b)/;
const ARRIVES = /^(?: (?:goes|go) to you|,? which you keep| (?:is|are) yours)\b/;
/** With no article, a name ends its clause. */
const RUNS_ON = /^,? (?!(?:and|plus|an?|some|from|off|for|in|on|too|which|lucky)\b)\p{Ll}/u;
const IN_A_LIST = /(?:[,:=>&+–—-]|\b(?:and|plus|also|just)) $/;
/** No more than this is found at once, so a larger number is the loot roll. */
const MOST_FOUND = 20;

export interface Thing extends Stack {
  readonly stance: Stance;
  /** A count or an article marks it out, and not only its capitals. */
  readonly isCounted: boolean;
  /** The rest of its sentence. */
  readonly after: string;
}

function stanceOf(sentence: string, at: number, after: string): Stance {
  const before = sentence.slice(0, at);
  const stance = stanceAt(sentence, at);
  if (/(?:^|[ (])[−-]$/.test(before)) return 'loss';
  if (stance === 'void') return stance;
  if (PERISHES.test(after) || (/\btak/i.test(before) && TAKEN_OFF.test(after))) return 'loss';
  if (ARRIVES.test(after) || before.endsWith('+')) return 'gain';
  // The other side of a bargain.
  if (before.endsWith(' for ')) return stance === 'gain' ? 'loss' : stance === 'loss' ? 'gain' : stance;
  if (stance !== 'none') return stance;
  if (/^your (?!trinket)/i.test(sentence.slice(at))) return 'void';
  // A list needs no verb, but "4 Gold for the room" may be a price.
  if (/^ (?:for|to) /.test(after)) return 'void';
  return /(?:^|: )\d/.test(sentence) && /^$|(?:[,:]|and) $/.test(before) ? 'gain' : stance;
}

function thingsOf(sentence: string): Thing[] {
  return [...sentence.matchAll(THING)].flatMap(({ 0: told, index, groups = {} }): Thing[] => {
    const { lead = '', times, money } = groups;
    const [before, after] = [sentence.slice(0, index), sentence.slice(index + told.length)];
    const name = money ? moneyName(money) : (groups.name ?? '');
    const size = lead === 'both' ? 2 : countOf(times ?? lead) || 1;
    const isRoll = size > MOST_FOUND && !times && !isMoney(name) && /loot|roll/i.test(sentence);
    const isCounted = Boolean(times) || /^(?!the|that|$)/i.test(lead);
    const stance = stanceOf(sentence, index, after);
    const isAside = before.lastIndexOf('(') > before.lastIndexOf(')');
    const isActor = ACTS.test(after) && !PERISHES.test(after) && !ARRIVES.test(after) && !/^\d/.test(lead);
    const isBare =
      !lead && !times && (Boolean(money) || RUNS_ON.test(after) || !(IN_A_LIST.test(before) || endsInVerb(before)));
    const isShouted = !/\p{Ll}/u.test(name) && !(isCounted && /^(?!,? \p{Ll})/u.test(after));
    if (NO_ITEM.test(name) || isBare || isShouted || isActor || /^:/.test(after) || (isAside && stance !== 'loss'))
      return [];
    if (!isCounted && SETTING.test(before) && !endsInVerb(before) && stance !== 'loss') return [];
    const single = (size > 1 && !times && singulars(name)[0]) || name;
    return [{ name: single, count: isRoll ? 1 : size, stance, isCounted, after }];
  });
}

/** A line that only names something, perhaps after its loot roll, goes on with the line above. */
const LISTED = new RegExp(String.raw`\n(?:\d+ ?[-–=:] )?(?=(?:(?:${COUNT})x? )?${CAPITALISED}(?: ?x\d+)? *$)`, 'gmu');

/** A sentence's first word has a capital anyway: "Learned Pincer Jab", "Two Rope". */
const withSmallOpening = (sentence: string): string =>
  sentence.replace(/(?<=^|^You: )\p{Lu}\p{Ll}+(?= )/u, (word) =>
    endsInVerb(word) || countOf(word) > 0 || /^(?:Learned|Just|Both)$/.test(word) ? word.toLowerCase() : word,
  );

/** Two loot rolls may give the same thing. */
const addedUp = (things: readonly Thing[]): Thing[] =>
  things.flatMap((thing) => {
    const alike = things.filter(({ name, stance }) => name === thing.name && stance === thing.stance);
    return alike[0] === thing ? { ...thing, count: sum(alike.map(({ count }) => count)) } : [];
  });

export const thingsIn = (words: string): Thing[] =>
  sentencesOf(
    withoutMarkup(words)
      .replace(/\n\d+ ?[-–=:] nothing$/gim, '')
      .replace(LISTED, ', '),
  ).flatMap((sentence) => addedUp(thingsOf(withSmallOpening(sentence))));

/** What the pawn carries needs no capital to be known, and after "your" its last word will do. */
export const withPackNames = (words: string, pack: readonly { name: string }[]): string =>
  pack.reduce((text, { name }) => {
    const pattern = name.replace(/[^\p{L}\d ]/gu, '.');
    return text.replace(
      new RegExp(String.raw`\b${pattern}(?=e?s\b|\b)|(?<=\byour )${pattern.replace(/.* /, '')}\b`, 'giu'),
      () => name,
    );
  }, words);

/** What the words take from a pack: "You lose the Bog Pearl in the muck". */
export const lossesToldIn = (words: string, pack: readonly { name: string }[]): Reward[] =>
  thingsIn(withPackNames(words, pack)).flatMap(({ name, count, stance }): Reward[] => {
    const carried = stance === 'loss' && pack.find((item) => isSameItem(name, item.name));
    return carried ? [{ kind: 'loss', name: carried.name, count }] : [];
  });

const SMALL = new RegExp(
  String.raw`(?<=(?:\b(?:gets?|got|finds?|found|receives?|looted|drops|dropped|up|you|and|is)|[,:&+=–—-]) )(?:(?<size>${COUNT}|an?|some)x? |(?=[\p{Ll} ]+ ?x\d))(?<name>\p{Ll}{3,}(?: \p{Ll}{3,}){0,2}?)(?: ?x(?<times>\d{1,4}))?(?= (?:from|off|on|in|and|&|\+) |[,.!]| ?$)`,
  'gu',
);
const NO_THING =
  /\b(?:no\w*thing|you\w*|the\w*|that|this|back|lost|more|extra|bonus|lol|luck\w*|day|dice|die|rolls?|points?|rest|way|too|but|and|chance|\w+ly|very|bust|dud|fail\w*|attempts?|private|public|units?|pool)\b/;

/** What is given in small letters: "you find some rope and a lantern". */
const smallOnesIn = (sentence: string): Stack[] =>
  [...sentence.matchAll(SMALL)].flatMap(({ index, groups: { size = '1', name = '', times } = {} }) => {
    const count = countOf(times ?? size) || 1;
    if (NO_THING.test(name) || NO_ITEM.test(name) || isMoney(name) || stanceAt(sentence, index) !== 'gain') return [];
    return { name: titled((count > 1 && !times && singulars(name)[0]) || name), count };
  });

/** All that may be an item. `known` are the names that are accounted for: rewards, enemies, zones and pawns. */
export function guessesIn(words: string, known: readonly string[]): Reward[] {
  const text = withoutItemStats(words);
  const named = thingsIn(text).filter(
    ({ name, stance, isCounted }) =>
      /\p{Ll}/u.test(name) && (stance === 'gain' || (stance === 'none' && (isCounted || name.includes(' ')))),
  );
  return [...named, ...sentencesOf(text.replace(/\([^()]*\)/g, '')).flatMap(smallOnesIn)]
    .filter(({ name }) => !known.some((other) => isSameItem(name, other) || mentions(name, other)))
    .filter(({ name, count }, at, all) => all.findIndex((other) => other.name === name && other.count === count) === at)
    .map(({ name, count }) =>
      BUILDING.test(name)
        ? { kind: 'place', name, type: 'building', zone: null, note: '' }
        : { kind: 'item', name, count },
    );
}
