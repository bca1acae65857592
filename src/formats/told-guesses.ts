// No list of verbs is complete, so whatever is named or counted like an item is offered as a guess.
import type { Reward } from '../rules/pawn/reward';
import { mentions } from '../rules/words';
import { CAPITALISED, countOf, MONEY, moneyName, NUMBER_WORD, withoutMarkup } from './table/plain';
import { isFormOf, singulars } from './table/plurals';
import { withoutItemStats } from './told-items';
import { NO_ITEM } from './told-rewards';

const NAMED = String.raw`(?:(?<![#\p{L}\d.:])(?<size>\d{1,4}|${NUMBER_WORD}|an?|some)(?: ?[x×])? |(?<=\b(?:gave|held|dropped|yields|was carrying) )|(?=${CAPITALISED} ?[x×]\d))(?<![\p{L}@])(?<name>${CAPITALISED})(?: ?[x×] ?(?<times>\d{1,4}))?`;
const PAID = String.raw`(?<![\p{L}\d.:−-])(?<paid>\d{1,4} ?|(?:an?|your) (?=trinket))(?<money>${MONEY})\b`;
const THING = new RegExp(`${NAMED}|${PAID}`, 'gu');
const NO_GIFT =
  /\b(?:not?|never|los[et]|costs?|pay|steals?|takes?|sells?|wants?|needs?|bring|for|if|fight|attacks?|ambush\w*|level|day|roll)\b|n['’]t\b/i;

/** `known` are the names that are accounted for: rewards already read, enemies, zones and pawns. */
export function guessesIn(words: string, known: readonly string[]): Reward[] {
  const clauses = withoutItemStats(withoutMarkup(words))
    .replace(/\([^()]*\)/g, '')
    .split(/[.!?;\n]|, | but /);
  return clauses.flatMap((clause) =>
    [...clause.matchAll(THING)].flatMap(({ index, groups = {} }): Reward[] => {
      const { size, times, paid, money, name = moneyName(money ?? '') } = groups;
      const count = countOf(times ?? paid?.trim() ?? size ?? '1') || 1;
      const isKnown = known.some((other) => isFormOf(name, other) || mentions(name, other));
      if (isKnown || NO_ITEM.test(name) || !/\p{Ll}/u.test(name) || NO_GIFT.test(clause.slice(0, index))) return [];
      return [{ kind: 'item', name: (count > 1 && !times && singulars(name)[0]) || name, count }];
    }),
  );
}
