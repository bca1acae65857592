// No list of verbs is complete, so whatever is named or counted like an item is offered as a guess.
import type { Reward, Stack } from '../../rules/pawn/reward';
import { mentions } from '../../rules/words';
import { countOf, isMoney, sentencesOf, titled } from '../table/plain';
import { isSameItem, singulars } from '../table/plurals';
import { BUILDING, withoutItemStats } from './items';
import { stanceAt } from './stance';
import { COUNT, NO_ITEM, thingsIn } from './things';

const SMALL = new RegExp(
  String.raw`(?<=(?:\b(?:gets?|got|finds?|found|receives?|looted|drops|dropped|up|you|and|is)|[,:&+=–—-]) )(?:(?<size>${COUNT}|an?|some)x? |(?=[\p{Ll} ]+ ?x\d))(?<name>\p{Ll}{3,}(?: \p{Ll}{3,}){0,2}?)(?: ?x(?<times>\d{1,4}))?(?= (?:from|off|on|in|and|&|\+) |[,.!]| ?$)`,
  'gu',
);
const NO_THING =
  /\b(?:no\w*thing|you\w*|the\w*|that|this|back|lost|more|extra|bonus|lol|luck\w*|day|hours?|dice|die|rolls?|points?|rest|way|too|but|and|chance|\w+ly|very|bust|dud|fail\w*|attempts?|private|public|units?|pool)\b/;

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
