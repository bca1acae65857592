// Whatever a GM's words name or count like an item, and what becomes of it.
import type { Stack } from '../../rules/pawn/reward';
import { sum } from '../../rules/words';
import {
  CAPITALISED,
  countOf,
  isMoney,
  MONEY,
  moneyName,
  NUMBER_WORD,
  POOL_WORD,
  sentencesOf,
  withoutMarkup,
} from '../table/plain';
import { singulars } from '../table/plurals';
import { endsInVerb, type Stance, stanceAt } from './stance';

export const COUNT = String.raw`\d{1,4}|${NUMBER_WORD}`;
const LEAD = String.raw`(?<![#\p{L}\d.]|(?:[Dd]ay|[Nn]ight|[Ll]evel) )(?<lead>${COUNT}|[Aa]n?|some|[Tt]he|[Yy]our|his|her|that|both)(?: ?[x×])? ?(?<=[ \d])(?:more |extra )?(?:(?:\p{Ll}+ )?of )?(?:your |her |his )?`;
const THING = new RegExp(
  String.raw`(?:${LEAD})?(?<![\p{L}@])(?:(?<money>${MONEY})\b|(?<name>${CAPITALISED}))(?:(?: ?[x×] ?| \((?=\d\)))(?<times>\d{1,4})\)?)?`,
  'gu',
);
export const NO_ITEM =
  /^(?:hp|ap|e?xp|attack|atk|damage|levels?|explore|nothing|nope|none|nada|(?:fail(?:ed|ure)?|success|nice|congrats|ouch|sorry|yes|public|private|lost|edit|building|material|slash|bash|pierce)$|units?|dps?|loots?|disc(?:overy|$)|npc|you|i|pvp|field heal|\w*day|\w)\b|^max|\b(?:jackpot|level down|pool|route|rolls?(?! of)|results?|report|update|(?:day|night)$)\b/i;
/** Where something happens, or whose it was. */
const SETTING = /\b(?:in|at|to|from|on|by|off|of|like|under|behind|near|into|around) $/i;
/** It does something, so it is someone. */
const ACTS = /^ (?:is|was|are|has|had|have|gave|held|should|(?!plus)\p{Ll}{2,}(?:ed|(?<!s)s))\b/u;
const PERISHES =
  /^(?: \p{Ll}+ly)? (?:(?:snap|break|shatter|burn|rot|dissolve|crumble)s?|vanish(?:es)?|broke|(?:is|are|gets?) (?:gone|destroyed|stolen|lost|ruined|used up))\b/u;
const isSpoilt = (after: string): boolean =>
  PERISHES.test(after) || /^[\p{Ll} ]*, (?:so )?(?:lose|remove|cross) (?:it|them)\b/u.test(after);
const TAKEN_OFF = /^ (?:off(?: you\w*|\W*$)|from you\b|back\b)/;
const FROM_A_POOL = new RegExp(`^ (?:(?:from|off|out of) \\w+ (?:\\S+ )?)?${POOL_WORD}`, 'i');
const ARRIVES = /^(?: (?:goes|go) to you| for you too|,? which you keep| (?:is|are) yours)\b/;
/** With no article, a name ends its clause. */
const RUNS_ON = /^,? (?!(?:and|plus|an?|some|from|off|for|in|on|too|which|lucky|open|no\w+)\b)\p{Ll}|^ \d+ ?[-–]/u;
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
  if (stance === 'loss' && FROM_A_POOL.test(after)) return 'void';
  if (isSpoilt(after) || (/\btak/i.test(before) && TAKEN_OFF.test(after))) return 'loss';
  // Whatever the verb, "your Rope for a Hat" is a bargain.
  if (/\byour $|^your /im.test(`${before}\n${sentence.slice(at)}`) && /^ for (?:an?|some|\d+) /.test(after))
    return 'loss';
  if (/\byour [\p{L}\d ]+ for $/iu.test(before)) return 'gain';
  if (ARRIVES.test(after) || before.endsWith('+')) return 'gain';
  // The other side of a bargain.
  if (before.endsWith(' for ')) return stance === 'gain' ? 'loss' : stance === 'loss' ? 'gain' : stance;
  if (stance !== 'none') return stance;
  // What follows a loot roll is what it won.
  if (/(?:, |\()\d{1,3}\)?: $/.test(before)) return 'gain';
  if (/^your (?!trinket)/i.test(sentence.slice(at))) return 'void';
  // A list needs no verb, but "4 Gold for the room" may be a price.
  if (/^ (?:for|to|buys?) /.test(after)) return 'void';
  return /(?:^|: )\d/.test(sentence) && /^$|(?:[,:]|and) $/.test(before) ? 'gain' : stance;
}

function thingsOf(sentence: string): Thing[] {
  return [...sentence.matchAll(THING)].flatMap(({ 0: told, index, groups = {} }): Thing[] => {
    const { lead = '', times, money } = groups;
    const [before, after] = [sentence.slice(0, index), sentence.slice(index + told.length)];
    const name = money ? moneyName(money) : (groups.name ?? '');
    const size = lead === 'both' ? 2 : countOf(times ?? lead) || 1;
    const isRoll = size > MOST_FOUND && !times && !isMoney(name) && /loot|roll|\d no/i.test(sentence);
    const isCounted = Boolean(times) || /^(?!the|that|$)/i.test(lead);
    const stance = stanceOf(sentence, index, after);
    const isAside = before.lastIndexOf('(') > before.lastIndexOf(')');
    const isActor = ACTS.test(after) && !isSpoilt(after) && !ARRIVES.test(after) && !/^\d/.test(lead);
    const isBare =
      !lead && !times && (Boolean(money) || RUNS_ON.test(after) || !(IN_A_LIST.test(before) || endsInVerb(before)));
    const isShouted = !/\p{Ll}/u.test(name) && !(isCounted && /^(?!,? \p{Ll})/u.test(after));
    if (
      NO_ITEM.test(name) ||
      isBare ||
      isShouted ||
      isActor ||
      /^(?: \(\d\d\))?:/.test(after) ||
      (isAside && stance !== 'loss')
    )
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
    endsInVerb(word) ||
    countOf(word) > 0 ||
    /^(?:Learned|Just|Both|With|After|For|From|On|At|In|So|And|But)$/.test(word)
      ? word.toLowerCase()
      : word,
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
      .replace(LISTED, ', ')
      .replace(/(?<=^Loot\b.*)\n(?=Loot\b)|(?<=\(\d+\): .*[^.!])\nYou: (?=[^()\n]*\(\d+\): )/gm, ', '),
  ).flatMap((sentence) => addedUp(thingsOf(withSmallOpening(sentence))));
