// What a GM's answer seems to give, besides described items. The player confirms each with a tap.
import * as v from 'valibot';
import { isSame } from '../../rules/changes';
import { Move } from '../../rules/pawn/item';
import type { KnownPool } from '../../rules/pawn/pawn';
import { Reward } from '../../rules/pawn/reward';
import { type Square, squareNamed } from '../../rules/pawn/square';
import { mentions } from '../../rules/words';
import { TYPE } from '../table/move';
import { readAmount } from '../table/move-cell';
import { CAPITALISED, DASHES, POOL_SIZE, sentencesOf, withoutMarkup } from '../table/plain';
import { isSameItem } from '../table/plurals';
import { BUILDING, itemsToldIn, titled, withKindsLast, withoutItemStats } from './items';
import { statsIn } from './stats';
import { thingsIn } from './things';

const POOL_AFTER = new RegExp(
  String.raw`(?:(?<=\ban? (?:\p{Ll}+ )?)|(?<![\p{L}@])(?!(?:An?|The|New|Public|Private) )(?=${CAPITALISED} pool\W{1,3}\d))(${CAPITALISED}) pool\b(?! of)`,
  'gu',
);
const POOL = new RegExp(
  String.raw`\b(?:[Pp]ool|POOL|vein|seam|deposit|patch) (?:of|OF) (?:(?<before>\d{1,6}) (?:[Uu]nits of )?(?<counted>${CAPITALISED})|(?<name>${CAPITALISED})\D{0,30}(?<after>\d{1,6}))`,
  'gu',
);
/** "150 Scrap Tin, public": only a pool is said to be so. */
const POOL_IMPLIED = new RegExp(
  String.raw`(?<!\b(?:of|OF) )\b(?=\d{1,6} (?:[Uu]nits of )?${CAPITALISED}(?:,| [${DASHES}])? \(?(?:public|private)\b)|(?<=\b(?:find|found|discover)s? )(?=\d{2,6} units of )`,
  'gu',
);
const POOL_SIZED = new RegExp(
  `(?<!(?:of|harvest\\w*|\\b(?:in|at) the|\\p{Lu}\\p{L}+(?<!Found|Discovered)) )\\b${POOL_SIZE}`,
  'gu',
);
const PLACE = String.raw` \((?:an? )?(npc|NPC|[Bb]uilding|(?=(?:shelter|shop|inn|landmark|location|place)\b))\b[,:]? ?([^()]*)\)`;
const LABELLED_PLACE = new RegExp(`(?!(?:An?|Also|Found) )(?<!\\p{L})(${CAPITALISED})${PLACE}`, 'gu');
const CALLED_A_PLACE = new RegExp(
  String.raw`(?<![\p{L}(])(?!You|It|Th(?:at|is|ere)|S?[Hh]e)(${CAPITALISED})(?:,| is)[^.!\n\p{Lu}]{0,50}\b(NPC|building)\b\)?`,
  'gu',
);
const MET = new RegExp(String.raw`(?<=\b(?:meets?|met) )(?=(${CAPITALISED}))\1(?! \()`, 'gu');
/** "Barnaby the Cartographer", but not "Eye of the Storm". */
const isPerson = (name: string): boolean => /^\S+ the /.test(name);
const NOTE = /^(?:(?: [–—-]|[,:]) ([^.!\n]+)| \(([^()]+)\))/;
const IS_A_PLACE = /^[^.]{0,30}\b(?:(?:any|every)(?:one|body) can|open to|building|public)/;
const LEARNS = new RegExp(
  String.raw`\b(?:[Ll]earn(?:s|ed|t)?|teach(?:es)? you|taught you|[Nn]ew (?:move|attack|plunge|skill)(?: \w+ed)?|the move)[:,!]? (?:(?:the|a new|a) move[:,!]? (?:called )?)?["“]?(${CAPITALISED})`,
  'gu',
);
export function rewardsToldIn(words: string, isLasting: boolean): Reward[] {
  const text = withKindsLast(withoutMarkup(words))
    // That is a new count of an old pool.
    .replace(/[^.!\n]*\bdown to \d+ units/g, '')
    .replace(/(?<=\d)u\b/g, ' units')
    .replace(/(?<=\w of )\p{Ll}+(?: \p{Ll}+)?(?=,? (?:about |\()?\d+ units)/gu, titled)
    .replace(new RegExp(String.raw`\b\w+(?= of ${CAPITALISED}[^\d.\n]{1,20}\d+ units)`, 'gu'), 'pool')
    .replace(CALLED_A_PLACE, '$1 ($2)')
    .replace(MET, '$& (NPC)')
    .replace(POOL_IMPLIED, 'pool of ')
    .replace(POOL_SIZED, 'pool of $1 $2');
  // Said to be a building or an NPC, it needs no verb.
  const places = [...text.matchAll(LABELLED_PLACE)].map(([, name, type = '', note]) => ({
    kind: 'place',
    name,
    type: type.toLowerCase() || 'building',
    note,
  }));
  const pools = [...text.replace(POOL_AFTER, 'pool of $1').matchAll(POOL)].map(({ groups = {} }) => ({
    kind: 'pool',
    name: groups.counted ?? groups.name,
    units: Number(groups.before ?? groups.after),
    private: /\bprivate\b/i.test(text),
  }));
  const moves = [...text.matchAll(LEARNS)].map(([, name]) => ({ kind: 'move', name }));
  const read = [...places, ...pools, ...moves].map(({ name = '' }) => name);
  const finds = thingsIn(text)
    .filter(({ name, stance }) => stance === 'gain' && !read.some((other) => isSameItem(name, other)))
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
  const stats = statsIn(withoutItemStats(text), isLasting, (sentence) =>
    described.some(({ name = '' }) => sentence.includes(name)),
  );
  return [...finds, ...places, ...pools, ...moves, ...stats].flatMap((told) => {
    const reward = v.safeParse(Reward, told);
    return reward.success ? reward.output : [];
  });
}

const ROUTE =
  /\b(?:route|shortcut|passage|tunnel|path)\b[^\n]{0,60}?\b([A-Z]\d{1,2})\b(?:[^\n.]{1,20}?\b([A-Z]\d{1,2})\b)?/gi;

/** One with no start named begins `here`. */
export const routesToldIn = (words: string, here: Square | null): Reward[] =>
  [...withoutMarkup(words).matchAll(ROUTE)].flatMap(([, first = '', second]): Reward[] => {
    const [from, to] = second ? [squareNamed(first), squareNamed(second)] : [here, squareNamed(first)];
    return from && to && !isSame(from, to) ? [{ kind: 'route', from, to }] : [];
  });

const COUNTED_DOWN = /\b(?:(?:is|are|now|down) (?:at|to) |(?=\d+ (?:units )?left))(\d{1,6})\b/;

/** The GM's new count of a known pool: "Bo took 10 copper so the vein is at 109". */
export const countsToldIn = (words: string, pools: readonly KnownPool[]): Reward[] =>
  sentencesOf(words).flatMap((sentence): Reward[] => {
    const [pool, other] = pools.filter(({ name }) => mentions(sentence, name.replace(/ (?:vein|patch|seam)$/i, '')));
    const units = Number(COUNTED_DOWN.exec(sentence)?.[1] ?? pool?.units);
    if (!pool?.units || other || units === pool.units || /\byou(?!r\b.*down to)/i.test(sentence)) return [];
    return [{ kind: 'pool', zone: pool.zone, name: pool.name, units, private: pool.private, shared: !pool.private }];
  });

const MOVE_KINDS: readonly (readonly [Move['kind'], RegExp])[] = [
  ['plunge', /\bplunge\b/],
  ['attack', /\battack ?(?:\+|plus)|\+ ?(?:your )?attack\b/],
  ['heal', /\b(?:heals?|restores?)\b/],
  ['defend', /\b(?:blocks?|defends?|defen[cs]e)\b/],
  ['special', /\bd\d|\dd\d/],
];

/** A first guess at a move, from what follows its name: "costs 2 AP, deals Attack + 2d6 Bash". */
export function moveCalled(name: string, words: string): Move {
  const text = withoutMarkup(words).toLowerCase();
  const at = text.indexOf(name.trim().toLowerCase());
  const said = at < 0 ? '' : text.slice(at + name.trim().length);
  const amount = readAmount(/\b\d?d\d{1,3}(?: ?\+ ?\d{0,2}d?\d{1,3}\b)*/.exec(said)?.[0] ?? 'd6');
  const move = v.safeParse(Move, {
    name,
    kind: MOVE_KINDS.find(([, sign]) => sign.test(said))?.[0] ?? 'attack',
    dice: amount?.dice,
    bonus: amount?.amount,
    ap: Number(/(\d{1,4}) ?ap\b/.exec(said)?.[1] ?? 0),
    types: [...new Set(said.match(new RegExp(String.raw`\b${TYPE}\b`, 'g')))],
  });
  return move.success ? move.output : { name, kind: 'attack', dice: [6], bonus: 0, ap: 0, types: [], text: '' };
}
