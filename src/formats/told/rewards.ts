// What a GM's answer seems to give, besides described items. The player confirms each with a tap.
import * as v from 'valibot';
import { isSame } from '../../rules/changes';
import { Reward } from '../../rules/pawn/reward';
import { type Square, squareNamed } from '../../rules/pawn/square';
import type { Zone } from '../../rules/pawn/zone';
import { mentions } from '../../rules/words';
import { CAPITALISED, withoutMarkup } from '../table/plain';
import { isSameItem } from '../table/plurals';
import { BUILDING, itemsToldIn, withKindsLast, withoutItemStats } from './items';
import { movesIn } from './moves';
import { poolsIn, withUsualPools } from './pools';
import { statsIn } from './stats';
import { thingsIn } from './things';

/** A sentence that goes on to say what the place is for. */
const USE = String.raw`(?:(?:It|S?[Hh]e|They)\b|[^.!\n]*\b(?:t?here|once (?:a|per) day)\b(?<!There|Here))(?![^.!\n]*\b(?:you (?:find|found|get|got|lose|take)|(?:give|hand|take|pay)s your?)\b)`;
const PLACE = String.raw` \((?:an? )?(npc|NPC|[Bb]uilding|(?=(?:shelter|shop|inn|landmark|location|place)\b))\b[,:]? ?([^()]*)\)(?:(?:: | [–—-] |[.!] (?=${USE}))([^.!\n]+))?`;
const LABELLED_PLACE = new RegExp(
  `(?!(?:An?|Also|Found|Meet|Discover\\w*|Finds?) )(?<!\\p{L})(${CAPITALISED})${PLACE}`,
  'gu',
);
const CALLED_A_PLACE = new RegExp(
  String.raw`(?<![\p{L}(])(?!You|It|Th(?:at|is|ere)|S?[Hh]e)(${CAPITALISED})(?:,| is)[^.!\n\p{Lu}]{0,50}\b(NPC|building)\b\)?`,
  'gu',
);
const OPEN_TO_VISITORS = new RegExp(
  String.raw`(?<=\b(?:discover|find|found)s? (?:the|an?) )${CAPITALISED}(?=[.!] (?:\w+ (?:can|may) )?(?:[Rr]est|sleep|shop|craft|visit|buy|trade)\b[^.!\n]*\bt?here\b)`,
  'gu',
);
const MET = new RegExp(String.raw`(?<=\b(?:meets?|met) )(?=(${CAPITALISED}))\1(?! \()`, 'gu');
/** "Barnaby the Cartographer", but not "Eye of the Storm". */
const isPerson = (name: string): boolean => /^\S+ the /.test(name);
const NOTE = /^(?:(?: [–—-]|[,:]) ([^.!\n]+)| \(([^()]+)\))/;
const IS_A_PLACE = /^[^.\p{Lu}]{0,30}\b(?:(?:any|every)(?:one|body) can|open to|building|public(?! pool| \p{Lu}))/u;

export function rewardsToldIn(words: string, isLasting: boolean): Reward[] {
  const text = withUsualPools(withKindsLast(withoutMarkup(words)))
    .replace(CALLED_A_PLACE, '$1 ($2)')
    .replace(OPEN_TO_VISITORS, '$& (building)')
    .replace(MET, '$& (NPC)');
  // Said to be a building or an NPC, it needs no verb.
  const places = [...text.matchAll(LABELLED_PLACE)].map(([, name, type = '', aside, more]) => ({
    kind: 'place',
    name,
    type: type.toLowerCase() || 'building',
    more,
    note: [aside, more].filter(Boolean).join('; '),
  }));
  const [pools, moves] = [poolsIn(text), movesIn(text)];
  const read = [...places, ...pools, ...moves].map(({ name = '' }) => name);
  const finds = thingsIn(text)
    .filter(
      ({ name, stance }) =>
        stance === 'gain' &&
        !read.some(
          (other) =>
            isSameItem(name.replace(/ (?:Bank|Bed|Pile|Grove|Field|Patch|Bog|Pit)$/, ''), other) ||
            isSameItem(name, other),
        ),
    )
    .map(({ name, count, after }) =>
      BUILDING.test(name) || IS_A_PLACE.test(after) || isPerson(name)
        ? {
            kind: 'place',
            name,
            type: isPerson(name) ? 'npc' : 'building',
            note: NOTE.exec(after)?.slice(1).find(Boolean) ?? '',
          }
        : { kind: 'item', name, count },
    );
  const described = [...finds, ...places, ...moves, ...itemsToldIn(text).map(({ item }) => item)];
  const besides = places.reduce((words, { more = '' }) => words.replace(more, ''), text);
  const stats = statsIn(withoutItemStats(besides), isLasting, (sentence) =>
    described.some(({ name = '' }) => sentence.includes(name)),
  );
  return [...finds, ...places, ...pools, ...moves, ...stats].flatMap((told) => {
    const reward = v.safeParse(Reward, told);
    return reward.success ? reward.output : [];
  });
}

const ROUTE_END = new RegExp(
  String.raw`(?<=\b(?:route|shortcut|passage|tunnel)\b[^.!\n]*\b(?:from|to|between|and) )(?:the )?(${CAPITALISED})`,
  'gu',
);
const ROUTE =
  /\b(?:route|shortcut|passage|tunnel|path)\b[^\n]{0,60}?\b(?!x)([A-Z]\d{1,2})\b(?:[^\n.!?]{1,20}?\b(?!x)([A-Z]\d{1,2})\b)?/gi;

/** "A route from the Fen to C4" names the Fen's square, where a post has given it one. */
export const withSquares = (words: string, zones: readonly Zone[]): string =>
  words.replace(ROUTE_END, (end, name: string) => zones.find((zone) => mentions(zone.name, name))?.square || end);

/** One with no start named begins `here`. */
export const routesToldIn = (words: string, here: Square | null): Reward[] =>
  [...withoutMarkup(words).matchAll(ROUTE)].flatMap(([, first = '', second]): Reward[] => {
    const [from, to] = second ? [squareNamed(first), squareNamed(second)] : [here, squareNamed(first)];
    return from && to && !isSame(from, to) ? [{ kind: 'route', from, to }] : [];
  });
