// What a table's title says of its owner.
import { LONGEST_NAME } from '../../rules/shapes';
import { FIGURE, type Figures, figuresIn } from './figures';

export const SENTENCE_END =
  /(?<=[.!?])(?<!\b(?:St|Mt|Mrs?|Dr|[Ll]vl?|LVL?|vs)\.) (?!(?!takes |ignores |resists |immune |weak to )\p{Ll})| \| | [–—-] (?=[Pp]rimary )/u;
const LABEL = /^(?:enemy|monster|boss|name)(?: #?\d+)?: |^[-=—]{2,}|(?<![-=—])[-=—]{2,}$/gi;
const RESISTS = /(?<=[(,;:–—-]) ?(?:immun|resist|takes (?:\d|no |half ))/i;
/** Stands where a figure was. */
const GAP = '\ue000';
const LOOSE = String.raw`[${GAP}\s,;:/|–—-]`;

export const SQUARE_LABEL =
  /^(?:(?:Zone|ZONE|Square) )?[A-Z]{1,2}\d{1,3}(?:(?:(?: is)? revealed)?(?::| [–—-])| is(?= \p{Lu})| =) /u;

/** "C4: Reed Marsh", "Reed Marsh (C4)". A die is written with a small d, or comes after "table". */
export const squareIn = (title: string): string | undefined =>
  /(?<=[–—-] square )[A-Z]\d\d?|[A-Z]\d\d?(?=(?:,| [–—-]) revealed)|(?<=, )(?!D20)[A-Z]\d\d?(?=$|\. )|(?<=^|^(?:Zone|ZONE|Square) )[A-Z]\d\d?(?=:| revealed| [–—=-] | is [A-Z])|(?<=(?<![Tt]able|TABLE) [([](?:[Ss]quare |at )?)(?!D20)[A-Za-ce-z]\d\d?(?=[)\]])/
    .exec(title)?.[0]
    .toUpperCase();

/** "Reed Marsh: exploration table (d20)" is for Reed Marsh. */
export const nameIn = (title: string | null): string =>
  (title ?? '')
    .replace(/ ?\p{Extended_Pictographic}\ufe0f?/gu, '')
    .replace(/ [–—-] primary .*/i, '')
    .replace(/^day \d+(?::| [–—-]) (?=\S)/i, '')
    .replace(/^\W*(?:new )?(?:zone|area|region)(?: \d+| revealed| unlocked)?(?:[:!]+| [–—-]) /i, '')
    .replace(/(?<=^\P{Ll}+) \([\p{Ll}, ]+\)$| \((?:[^()]* (?!\p{Ll}*\d)\p{Ll}[^()]*|miniboss)\)$/u, '')
    .replace(SQUARE_LABEL, '')
    .replace(/(?:, [A-Z]\d\d?(?:\. .*)?)?(?:(?:,| [–—-]) revealed\b.*)?$/, '')
    .replace(/ [([](?:(?:[Ss]quare|at) )?[A-Za-z]{1,2}\d{1,3}[)\]]$|,? [–—-] (?:square )?[A-Za-ce-z]\d\d?$/, '')
    .replace(/\(?\b1?d\d+\b\)?|\b(?:explor\w+|roll) table\b(?: for\b)?/gi, '')
    .replace(/^[\s:,~=–—-]+|[\s:,~=–—-]+$/g, '');

/** Closes the gaps that figures leave, and opens the brackets that they were in. */
const closedUp = (text: string): string =>
  text
    .replace(/[([]([^()[\]]*)[)\]]/g, (all, inner: string, at: number) =>
      at === 0 || inner.includes(GAP) ? `${GAP}${inner}${GAP}` : all,
    )
    .replace(new RegExp(`${LOOSE}+`, 'g'), (run) => (run.includes(GAP) ? ', ' : run))
    .replace(new RegExp(`^(?:${LOOSE}|[.!])+|, (?=[.!]|$)`, 'g'), '');

/** An enemy's name ends at its first figure, resistance or full stop. The `rest` has no figures left in it. */
export function splitTitle(title: string): { name: string; rest: string } {
  const text = title
    .replace(LABEL, '')
    .replace(FIGURE, GAP)
    .replace(new RegExp(String.raw`^(?:${LOOSE}|[.()[\]])+`), (lead) => (lead.includes(GAP) ? '' : lead));
  // After a line's figures, a resistance is no name.
  if (/^(?:immune|resists|takes|weak to|half from)\b/i.test(text)) return { name: '', rest: closedUp(text) };
  const ends = [text.indexOf(GAP), text.search(RESISTS), text.search(SENTENCE_END)].filter((at) => at > 0);
  const head = text.slice(0, Math.min(LONGEST_NAME, ...ends));
  // A bracket that the figures share is no part of the name: "Wight (undead, Lv 8)".
  const name = head === text ? head : head.replace(/[([][^)\]]*$/, '');
  return {
    name: nameIn(nameIn(name).replace(/(?: is| has|, an?)?[\s,;/|.!]*$/, '')),
    rest: closedUp(text.slice(name.length).trim()),
  };
}

/** "Bog Rat (level 2, 7 HP)". The figures go into a form, where they are seen before they are saved. */
export const enemyIn = (title: string | null): { name: string } & Figures => ({
  name: splitTitle(title ?? '').name,
  ...figuresIn(title ?? ''),
});
