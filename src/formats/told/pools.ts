// The pools that a GM's words reveal, or count again.
import type { KnownPool } from '../../rules/pawn/pawn';
import type { Reward } from '../../rules/pawn/reward';
import { mentions } from '../../rules/words';
import { CAPITALISED, DASHES, literally, POOL_SIZE, POOL_WORD, sentencesOf, titled } from '../table/plain';

const POOL_AFTER = new RegExp(
  String.raw`(?:(?<=\ban? (?:\p{Ll}+ )?)|(?<![\p{L}@])(?!(?:An?|The|New|Public|Private) )(?=${CAPITALISED} pool\W{1,3}\d))(${CAPITALISED}) pool\b(?! of)`,
  'gu',
);
const POOL = new RegExp(
  String.raw`\b(?:Pool|POOL|${POOL_WORD}) (?:of|OF) (?:(?<before>\d{1,6}) (?:[Uu]nits of )?(?<counted>${CAPITALISED})|(?<name>${CAPITALISED})\D{0,30}(?<after>\d{1,6}))`,
  'gu',
);
/** "150 Scrap Tin, public": only a pool is said to be so. */
const POOL_IMPLIED = new RegExp(
  String.raw`(?<!\b(?:of|OF) )\b(?=\d{1,6} (?:[Uu]nits of )?${CAPITALISED}(?:,| [${DASHES}])? \(?(?:public|private)\b)|(?<=\b(?:find|found|discover)s? |(?<!harvest.*)(?:\band|\bplus|[,:]) )(?=\d{2,6} units of )`,
  'gu',
);
const POOL_SIZED = new RegExp(
  `(?<!(?:of|harvest\\w*|\\b(?:in|at) the|\\p{Lu}\\p{L}+(?<!Found|Discovered)) )\\b${POOL_SIZE}(?! of \\p{Lu})`,
  'gu',
);

/** "Discoveries: Applewood x140" is too many to carry off. */
const PLENTY_FOUND = new RegExp(
  String.raw`(?<=(?:[Dd]iscover|DP)[^\n]*[:,] )(?!Gold|Coin)(${CAPITALISED}) [x×]([3-9]\d|\d{3,})\b`,
  'gu',
);

/** "Papyrus at Palm Rest, some 55 units". */
const WHERE_IT_LIES = new RegExp(String.raw` (?:in|at) (?:the )?${CAPITALISED}, (?:some |about )?(?=\d+ units)`, 'gu');

/** "A stand of birch, 130u" becomes "a pool of Birch, 130 units". */
export const withUsualPools = (text: string): string =>
  text
    // That is a new count of an old pool.
    .replace(/[^.!\n]*\bdown to \d+ units/g, '')
    .replace(/(?<=\d)u\b/g, ' units')
    .replace(/(?<=\ban? )\p{Lu}[\p{L} ]{2,30} with (?=\d+ units of )/gu, 'pool of ')
    .replace(WHERE_IT_LIES, ', ')
    .replace(/ in [A-Z]\d\d?(?= \(\d+ units)/g, '')
    .replace(/(?<=finds? )\p{Ll}+(?=, \d+ units)/gu, titled)
    .replace(/\bmaterial pool[:,] |\bpool: (?=[\p{L} ]+ \(\d+[),])/giu, 'pool of ')
    .replace(/^edit:/gim, 'edit:')
    .replace(/(?<=\w of )\p{Ll}+(?: \p{Ll}+)?(?=,? (?:about |\()?\d+ units)/gu, titled)
    .replace(new RegExp(String.raw`\b\w+(?= of ${CAPITALISED}[^\d.\n]{1,20}\d+ units)`, 'gu'), 'pool')
    .replace(PLENTY_FOUND, 'pool of $1 $2')
    .replace(POOL_IMPLIED, 'pool of ')
    .replace(POOL_SIZED, 'pool of $1 $2');

/** Of a text `withUsualPools`. */
export const poolsIn = (text: string): Extract<Reward, { kind: 'pool' }>[] =>
  [...text.replace(POOL_AFTER, 'pool of $1').matchAll(POOL)].map(({ groups = {} }) => ({
    kind: 'pool',
    zone: null,
    name: groups.counted ?? groups.name ?? '',
    units: Number(groups.before ?? groups.after),
    private: /\bprivate\b/i.test(text),
  }));

const COUNTED_DOWN =
  /\b(?:(?:is|are|now|down) (?:at|to) |(?=\d+ (?:units )?left)|(?:is|be) (?=\d+(?: units)?,? not \d))(\d{1,6})\b/;
const OF_THE_PACK = new RegExp(String.raw`\byou(?!r\b.*(?:down to|${POOL_WORD}))`, 'i');

const recounted = ({ zone, name, ...pool }: KnownPool, units: number): Reward[] =>
  pool.units && units >= 0 && units !== pool.units
    ? [{ kind: 'pool', zone, name, units, private: pool.private, shared: !pool.private }]
    : [];

/** The GM's new count of a known pool: "Bo took 10 copper so the vein is at 109", "Pools: Tin 71, Coal 288". */
export const countsToldIn = (words: string, pools: readonly KnownPool[]): Reward[] =>
  sentencesOf(words).flatMap((sentence): Reward[] => {
    if (OF_THE_PACK.test(sentence)) return [];
    const inFull = pools.filter(({ name }) => mentions(sentence, name.replace(new RegExp(` ${POOL_WORD}$`, 'i'), '')));
    const told = inFull[0] ? inFull : pools.filter(({ name }) => mentions(sentence, `the ${name.replace(/.* /, '')}`));
    const isList = told.length > 1 || /^pools?:/i.test(sentence);
    const patternFor = (name: string): RegExp =>
      isList ? new RegExp(String.raw`${literally(name)}(?: is)?(?: at|:)? (\d{1,6})(?=[,.]|$)`, 'i') : COUNTED_DOWN;
    return told.flatMap((pool) => recounted(pool, Number(patternFor(pool.name).exec(sentence)?.[1])));
  });
