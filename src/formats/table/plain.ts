import { capital } from '../../rules/words';

const TAGS =
  'b|i|u|s|em|strong|colou?r|size|font|center|centre|left|right|align|justify|indent|url|quote|code|pre|tt|spoiler|' +
  'hide|list|ul|ol|li|table|thead|tbody|tr|td|th|h[1-6]?|heading|hr|sub|sup|highlight|glow|shadow|noparse|plain|span|div|p|a';
const FORUM = [
  String.raw`\[(?:s|strike|img)\][^[]{0,300}\[/(?:s|strike|img)\]`,
  String.raw`\[/?(?:${TAGS}|\*)(?:[= ][^[\]\n]{0,300})?\]`,
  String.raw`</?(?:${TAGS})(?: [^<>\n]{0,300})?>`,
  String.raw`(?<newline><br ?/?>|\[br\])`,
  String.raw`&(?<entity>#\d{1,5}|#x[\da-f]{1,4}|[a-z]{2,6});`,
];
const MARKDOWN = [
  String.raw`\\(?<kept>[!-/:-@[-\x60{-~])`,
  String.raw`\[(?!/?(?:${TAGS})[\]=])(?<link>[^[\]\n]{1,200})\]\([^()\s]{1,500}\)`,
  // With spaces inside them, tildes only decorate.
  String.raw`~{2,9} (?<framed>[^~\n]{1,200}) ~{2,9}`,
  String.raw`~~[^~\n]{1,200}~~`,
  String.raw`(?<times>(?<=\d)\*(?=\p{L})|(?<=\p{L})\*(?=\d)|(?<=\S )\*(?= \S))`,
  String.raw`[*\x60]|__|(?<![\p{L}\d])_|_(?![\p{L}\d])`,
];
const ENTITIES = new Map(
  Object.entries({
    amp: '&',
    lt: '<',
    gt: '>',
    quot: '"',
    apos: "'",
    nbsp: ' ',
    ndash: '–',
    mdash: '—',
    minus: '−',
    times: '×',
  }),
);

function character(entity: string): string {
  if (entity.startsWith('#')) return String.fromCharCode(Number(`0${entity.slice(1)}`));
  return ENTITIES.get(entity.toLowerCase()) ?? `&${entity};`;
}

/** One pass, so that what an escape gives back is never taken for markup. */
function remover(patterns: readonly string[]): (text: string) => string {
  const markup = new RegExp(patterns.join('|'), 'giu');
  return (text) => {
    let plain = '';
    let end = 0;
    for (const match of text.matchAll(markup)) {
      const { kept, link, framed, times, newline, entity } = match.groups ?? {};
      plain +=
        text.slice(end, match.index) +
        (kept ?? link ?? framed ?? times ?? (newline ? '\n' : entity ? character(entity) : ''));
      end = match.index + match[0].length;
    }
    return plain + text.slice(end);
  };
}

export const withoutTags = remover(FORUM);
export const withoutMarkup = remover([...MARKDOWN, ...FORUM]);

/** Story text as it is kept. */
export const tidy = (text: string): string =>
  text
    .replace(/[\0\u200b\ufeff]/g, '')
    .replace(/\r\n?/g, '\n')
    .trim();

export const oneLine = (text: string): string => tidy(text).replace(/\s+/g, ' ');

/** For use inside a character class. */
export const DASHES = '\\-‐‑‒–—―−﹣－';
const DASH = new RegExp(`[${DASHES}]`, 'g');
const ONLY_DASHES = new RegExp(`^[${DASHES}]+$`);

/** One spelling of each sign, digit and space, for text that is parsed rather than kept. */
export const simple = (text: string): string =>
  oneLine(withoutMarkup(text).normalize('NFKC'))
    .replace(DASH, '-')
    .toLowerCase()
    .replace(/^[-+]?\d(?:\.\d+)?e\+\d\d$/, (number) => `${Number(number)}`);

export const isDash = (text: string): boolean => ONLY_DASHES.test(text);

export const isNothing = (text: string): boolean =>
  /^\(?(?:-*|[./ø∅]|0|none|nothing|nil|null|n\/?a|no|no (?:change|effect|enem(?:y|ies)|encounters?|fight|dp))\.?\)?$/.test(
    simple(text),
  );

export const splitTypes = (text: string): string[] =>
  text
    .split(/[/+&,]| (?:and|or) /i)
    .map((type) => type.trim())
    .filter(Boolean);

/** A cell as a message shows it. */
export function shown(text: string): string {
  const line = oneLine(text);
  return `“${line.length > 40 ? `${line.slice(0, 40)}…` : line}”`;
}

const NUMBER_WORDS = [
  'one',
  'two',
  'three',
  'four',
  'five',
  'six',
  'seven',
  'eight',
  'nine',
  'ten',
  'eleven',
  'twelve',
];
export const NUMBER_WORD = NUMBER_WORDS.join('|');

/** Reads digits, "two", "a" or "no". */
export function countOf(word: string): number {
  const lower = word.toLowerCase();
  if (/^an?$/.test(lower)) return 1;
  if (/pair|couple/.test(lower)) return 2;
  return /^\d/.test(lower) ? Number(lower) : NUMBER_WORDS.indexOf(lower) + 1;
}

/** Items that GMs write with no capital. */
export const MONEY = '(?:gold|silver|copper|coins?|gp|(?<=\\d)g|trinkets?)';
export const moneyName = (word: string): string => capital(word.replace(/(?<=trinket)s$/i, '').replace(/^g$/, 'gold'));
export const isMoney = (name: string): boolean => new RegExp(`^${MONEY}$`, 'i').test(name.trim());
/** For patterns. ¦ marks where an effect was cut out of a sentence. */
export const CLAUSE_START = String.raw`(?:^|[.,;:!?|([¦•\n\t]| [${DASHES}/]) ?`;
export const CLAUSE_END = String.raw` ?(?:$|[,;:!|()[\]¦\n\t]|\.(?!\d)|[${DASHES}/] )`;
export const BARE_CHANGE = String.raw`(?:\+ ?|[${DASHES}])\d{1,7}(?=${CLAUSE_END}| (?:and|&) (?:¦|an? ))`;
const CAPITAL_WORD = String.raw`\p{Lu}[\p{L}'’-]{0,30}`;
export const CAPITALISED = `${CAPITAL_WORD}(?: (?:of |the |of the )?${CAPITAL_WORD}){0,4}`;

/** Whether what a story tells of may not always happen. */
export const hasCondition = (story: string): boolean =>
  /\b(?:(?<!as )if|unless|or|may|might|can|chance|when|while|until|per|each|every|next|roll|on an? \d|check|save|choose|otherwise|fail\w*|succe\w+|pay|buy|trade|without|only(?=[:)]| at | during )|win|beat|defeat\w*|kill\w*|\d?d\d+(?!(?:\+\d+)? (?:\w+ )?(?:hp|e?xp|damage|dmg|dp|discovery)))\b|[%?]|(?:fight|enem).{0,200}loot/is.test(
    story,
  );

/** The words from just before `at` to the end of their clause, for a message to quote. */
export function clauseAround(text: string, at: number): string {
  const before =
    text
      .slice(Math.max(0, at - 70), at)
      .split(/[.,;:!?¦|⟧\n]/)
      .at(-1) ?? '';
  return (
    before.split(' ').slice(-3).join(' ') +
    text
      .slice(at)
      .replace(/^⟧/, '')
      .split(/[.,;!?¦|⟧\n]/, 1)
      .join('')
  );
}

/** "Tin vein: 43 units", "Applewood (112 units": the last name before the size. */
export const POOL_WORD = '(?:pool|vein|seam|deposit|patch)';
export const POOL_SIZE = String.raw`(?!(?:You|It|The|There|New|Pool|Only)\b)(${CAPITALISED})(?: [^\p{Lu}\d.\n]{0,24}|[,:] )(\d{1,6})(?: units\b|(?<=pool.{1,9}) left\b|(?=(?: left)?,? \(?(?:public|private)\b))`;

export const sentencesOf = (words: string): string[] =>
  withoutMarkup(words)
    .split(/(?<=[.!?])\s+(?!\()|\n+/)
    .map((sentence) => sentence.trim().replace(/\s+/g, ' '));

/** For patterns: matches just these characters. */
export const literally = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');

export const titled = (words: string): string =>
  words.replace(/(?<!\S)(?!of )\p{Ll}/gu, (letter) => letter.toUpperCase());

const SIGN_OFF =
  /\n(?:(?<=[.!?]\n+)(?<!\n[-–~] .*\n)[-–~] ?|(?:Cheers|Thanks|Regards|Yours|[Xx][OoXx]+)\b(?: all)?[,!]?\s)\p{Lu}\p{Ll}*\.?\s*$/u;

/** "- Hen" ends a post, unless it ends a list. */
export const withoutSignOff = (post: string): string => post.replace(SIGN_OFF, '');
