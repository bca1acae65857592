// No list of verbs is complete, so whatever is named or counted like an item is offered as a guess.
import type { Reward, Stack } from '../rules/pawn/reward';
import { mentions } from '../rules/words';
import { CAPITALISED, countOf, isMoney, MONEY, moneyName, NUMBER_WORD, withoutMarkup } from './table/plain';
import { isFormOf, singulars } from './table/plurals';
import { titled, withoutItemStats } from './told-items';
import { NO_ITEM } from './told-rewards';

const NAMED = String.raw`(?:(?<![#\p{L}\d.:])(?<size>\d{1,4}|${NUMBER_WORD}|an?|some)(?: ?[x×])? |(?<=\b(?:gave|held|dropped|yields|was carrying) )|(?=${CAPITALISED} ?[x×]\d)|(?<=\d = ))(?<![\p{L}@])(?<name>${CAPITALISED})(?: ?[x×] ?(?<times>\d{1,4}))?`;
const PAID = String.raw`(?<![\p{L}\d.:−-])(?<paid>\d{1,4} ?|(?:an?|your|${NUMBER_WORD}) (?=trinket))(?<money>${MONEY})\b`;
const THING = new RegExp(`${NAMED}|${PAID}`, 'gu');
const NO_GIFT =
  /\b(?:not?|never|los[et]|costs?|pay|steals?|takes?|sells?|(?<!(?:re|get) )paid|spent|sold|(?<!you )(?:took|stole|harvest\w*|mined)|wants?|needs?|bring|for|if|I gave|fight|attacks?|ambush\w*|level|day|(?<!loot )roll)\b|n['’]t\b/i;

const LISTED = new RegExp(
  String.raw`(?<=\b(?:[Ll]oot(?:ed)?|[Dd]rops|[Ff]inds|[Ff]ound|[Rr]ewards?|[Ii]tems)(?: rolls?)?(?::| [-–—=])(?: [^,:.!?\n]{1,40}(?:,|,? and| [&+]))* )${CAPITALISED}`,
  'gu',
);
/** Two capitals in the midst of a sentence name something. */
const TITLED = new RegExp(
  String.raw`(?<=[\p{Ll},:&+–—-] )(?<!\p{Lu}\S* |\b(?:the|in|at|to|of|from) )(?=\p{Lu}\p{Ll}+ \p{Lu}\p{Ll})(?!Field Heal|${CAPITALISED} (?:is|are|should|has|have|now)\b)${CAPITALISED}`,
  'gu',
);

const GIVES = /\b(?:gets?|got|finds?|found|receives?|looted|drops|dropped|pick up|loot(?: is|:| [-–—=])) (.+)/i;
const SMALL = new RegExp(
  String.raw`^(?:(?<size>\d{1,4}|${NUMBER_WORD}|an?|some)x? )?(?<name>\p{Ll}{3,}(?: \p{Ll}{3,}){0,2}?)(?: ?x(?<times>\d{1,4}))?(?: (?:from|off|on|in) .*)?$`,
  'u',
);
const NO_THING =
  /\b(?:no\w*thing|none|nada|you\w*|the\w*|that|this|its?|back|lost|more|extra|bonus|sorry|lol|luck\w*|any\w*|day|dice|die|rolls?|points?|rest|way|too|but|chance|\w+ly|hurt|away|out|better|both|same|private|public|units?|pool)\b/;

/** What is given in small letters: "you find some rope and a lantern". */
function smallOnesIn(sentence: string, isNew: (name: string, before: string) => boolean): Stack[] {
  const given = GIVES.exec(sentence);
  return (given?.[1] ?? '').split(/, | and | [&+] /).flatMap((part) => {
    const { size = '1', name = '', times } = SMALL.exec(part.trim())?.groups ?? {};
    const count = countOf(times ?? size) || 1;
    if (!name || NO_THING.test(name) || isMoney(name) || !isNew(name, sentence.slice(0, given?.index))) return [];
    return { name: titled((count > 1 && !times && singulars(name)[0]) || name), count };
  });
}

/** `known` are the names that are accounted for: rewards already read, enemies, zones and pawns. */
export function guessesIn(words: string, known: readonly string[]): Reward[] {
  const sentences = withoutItemStats(withoutMarkup(words))
    .replace(/\([^()]*\)/g, '')
    .split(/[.!?;\n]/);
  const isNew = (name: string, before: string): boolean =>
    !known.some((other) => isFormOf(name, other) || mentions(name, other)) &&
    !NO_ITEM.test(name) &&
    /\p{Ll}/u.test(name) &&
    !NO_GIFT.test(before);
  const counted = sentences
    .flatMap((sentence) => sentence.split(/, | but /))
    .flatMap((clause) =>
      [...clause.matchAll(THING)].flatMap(({ index, groups = {} }) => {
        const { size, times, paid, money, name = moneyName(money ?? '') } = groups;
        const count = countOf(times ?? paid?.trim() ?? size ?? '1') || 1;
        if (!isNew(name, clause.slice(0, index))) return [];
        return { name: (count > 1 && !times && singulars(name)[0]) || name, count };
      }),
    );
  const bare = sentences.flatMap((sentence) => [
    ...[...sentence.matchAll(LISTED)].filter(([name]) => isNew(name, '')),
    ...[...sentence.matchAll(TITLED)].filter(({ 0: name, index }) => isNew(name, sentence.slice(0, index))),
  ]);
  const others = [...new Set(bare.map(([name]) => name))].filter(
    (name) => !counted.some((one) => isFormOf(name, one.name)),
  );
  const small = sentences.flatMap((sentence) => smallOnesIn(sentence, isNew));
  return [...counted, ...others.map((name) => ({ name, count: 1 })), ...small].map((stack) => ({
    kind: 'item',
    ...stack,
  }));
}

const MID_SENTENCE = new RegExp(
  String.raw`(?<=[\p{Ll}\d=,] )(?<!\b(?:in|at|to|from|on|by|for|like)(?: the)? )(?=\p{Lu}\p{Ll})${CAPITALISED}`,
  'gu',
);
const WITHHELD = /\b(?:not?|never|if|unless)\b|n['’]t\b/i;

/** Names that are neither `known` nor said to be withheld, whatever verb they came with. */
export const namesLeftIn = (words: string, known: readonly string[]): string[] =>
  withoutItemStats(withoutMarkup(words))
    .replace(/\([^()]*\)/g, '')
    .split(/[.!?;\n]| but /)
    .flatMap((clause) => clause.split(WITHHELD, 1)[0]?.match(MID_SENTENCE) ?? [])
    .filter(
      (name) =>
        !NO_ITEM.test(name) &&
        !/^Field Heal|day$/.test(name) &&
        !known.some((other) => isFormOf(name, other) || mentions(other, name) || mentions(name, other)),
    );

/** Whether it stands in a list under a label such as "Loot:". */
export const isListed = (name: string, words: string): boolean =>
  withoutMarkup(words).match(LISTED)?.includes(name) ?? false;
