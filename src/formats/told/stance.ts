// Whether a sentence gives, takes or only mentions what stands at a place in it. The last verb before it decides.
import { sentencesOf } from '../table/plain';

export type Stance = 'gain' | 'loss' | 'void' | 'none';

const GAINS = String.raw`(?:get|gain|find|discover|rec(?:ei|ie)ve|earn|loot|drop|gather|collect|add|heal|recover|regain|restore|yield|meet|net|reward|award|buy|grab|win|obtain|prize|item)(?:s|p?e?d|ing|y|ies)?|got(?:ten)?|found|bought|won|had|held|gave|carrying|(?:turn|di|du|pick|cough)\w* up|stumbles? \w+|(?:give|hand|pay|paid|trade|toss|leave)s? you(?:rself)?|hands over|gives up|pays out|owed|here['’]?s|(?<=^|you )take(?! off)|take back|(?<=, |, but |, so )have|^(?:you:|have|(?:also|plus|and)(?!.* (?:is|are|was) ))|inside`;
const LOSSES = `(?:lose|pay|spend|deduct|subtract|dock|remove|confiscate)(?:s|e?d|ing)?(?<!pays?(?= you| out))|losing|(?<!(?:got|get|are|were|re|was|being) )lost|minus|spent|fined|forfeits?|(?<=, |and )paid(?! you)|that['’]?ll be|(?<=^|you: )(?:trade|give|swap|sell|sold|eat)(?! you| me| for)|you (?:paid|drop(?:ped)?|sell|sold|eat|ate|used?|trade|give|gave)s?(?! you)|(?:cost|fine|charge|bill)s? you|us(?:e[sd]?|ing) up|(?:knock|cross|mark) (?:off|out)|take off|hand over|hands? in|you turn in|give me|taking back|I(?:['’]ll| will|['’]m)? tak(?:e|ing)`;
/** Done by someone else, so perhaps to someone else. */
const THEFTS =
  'buys|nicks|steals?|stole|takes|took|eats|ate|breaks|broke|snatch(?:es|ed)|(?:makes|made|runs|ran) off with';
const MENTIONS = String.raw`(?:not|never|\w+n['’]t|(?:di|do|does|ca|wo|is)d?nt)(?: \w+){0,2}|(?:cost|sell|want|need|bring|fight|offer|ambush|harvest)(?:s|es|ed|ing)?(?! you\b)|mined|look(?:s|ed|ing)? for|you ha(?:ve|s)|I (?:only )?(?:gave|paid|said)|should`;

const CUE = new RegExp(
  String.raw`(?<![\p{L}'’])(?:(?<void>${MENTIONS})|(?<denied>no(?: loot)?|nothing)|(?<loss>${LOSSES})|(?<theft>${THEFTS})|(?<gain>${GAINS}))(?![\p{L}'’])`,
  'giu',
);
/** What may yet happen: a ware, a recipe or a reward to come. */
const PROMISE = /(?<!\bI|that)['’]ll\b|(?<!\bI )\b(?:will (?!take)|s?he (?:pays|trades|swaps)(?! you)|craft:)/i;
const CONDITION = /\b(?:(?<!as |even )if|unless|whoever|would|will(?! take)|bounty)\b/i;

/** "Healing Tea" is a name. */
const cuesIn = (text: string): RegExpExecArray[] =>
  [...text.matchAll(CUE)].filter(
    ({ index }) => !/^[\p{Ll},] \p{Lu}\p{Ll}+ \p{Lu}/u.test(text.slice(Math.max(0, index - 2))),
  );

export const endsInVerb = (text: string): boolean =>
  cuesIn(text).some(({ 0: verb, index }) => index + verb.length === text.trimEnd().length);

export function stanceAt(sentence: string, at: number): Stance {
  const before = sentence
    .slice(0, at)
    .replace(/\([^()]*\)/g, '')
    .trimStart();
  if (CONDITION.test(before) || PROMISE.test(before)) return 'void';
  const last = cuesIn(before).at(-1);
  const { gain, loss, theft, denied } = last?.groups ?? {};
  if (!last) return 'none';
  // "No luck on the Hag, just a Rope."
  if (denied) return /[,:;]/.test(before.slice(last.index)) ? 'none' : 'void';
  if (!gain && /, (?!an? |and |some )\p{Ll}+\S* \p{Ll}/u.test(before.slice(last.index))) return 'none';
  return gain ? 'gain' : loss || (theft && /\byour?\b/i.test(sentence)) ? 'loss' : 'void';
}

/** "You should have 2 less HP" is a correction, whatever its verb. */
export const isOwed = (before: string): boolean => /\byou(?: should| now| can)? have $/i.test(before);

/** Of the words `told` of a stat, such as "2 more HP". */
export function stanceOfChange(sentence: string, at: number, told: string): Stance {
  const [before, after] = [sentence.slice(0, at), sentence.slice(at + told.length)];
  if (/^ (?:back )?off\b/.test(after) && /(?:take|knock) (?:those |the )?$/i.test(before)) return 'loss';
  if (isOwed(before) && /less|fewer/.test(told)) return 'loss';
  return isOwed(before) && (/more|extra|bonus|free|stored/.test(told) || /^ back\b/.test(after))
    ? 'gain'
    : stanceAt(sentence, at);
}

/** These say nothing of the rest of their sentence, as in "He sells hats, and gives you one". */
const DEALS = /(?<!\bI )\b(?:sells|buys(?! you)|bring (?!you)|turns \d)/i;

/** "He'll give you a Spear (+3 Attack) for 3 Eels" describes a ware, and gives nothing yet. */
export const isPromised = (name: string, words: string): boolean =>
  sentencesOf(words).some((sentence) => {
    const [before = '', after] = sentence.split(name);
    return after !== undefined && (PROMISE.test(before) || DEALS.test(before));
  });
