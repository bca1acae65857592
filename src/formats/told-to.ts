// A GM's post speaks to the whole table, and of what may yet happen.
import { mentions, sameName } from '../rules/words';
import { withoutMarkup } from './table/plain';

const GETS =
  /^@?(\p{Lu}[\p{L}'’-]*)(?: also)? ((?:get|gain|lose|find|receive|take|learn|heal|regain)(?=s)|found|got|bought|looted|received)s?\b/u;
const LABEL = /^@?(\p{Lu}[\p{L}'’-]*)(?::| [–—-](?= \p{Ll}))/u;
const HEAD = /^@?(\p{Lu}[\p{L}'’-]*)(?::| [–—-]) /u;
/** "Bo: 2x Bat Wing". */
const LISTS = new RegExp(String.raw`${LABEL.source} (?=(?:\d{1,4} ?[x×]?|an?) \p{Lu})`, 'u');
const NO_NAME =
  /^(?:You|I|We|And|Then|It|This|That|Everyone|Everybody|Each|He|She|All|Also|Loot|Note|Quest|Rewards?|Discover(?:y|ies)|DP|PS|Edit|Rul(?:e|ing)s?|Errat\w+|Update|Reminder|News|FYI|BTW|Finds?|Drops?|Items?|Pools?|Results?|Bonus|Oops|Correction|Level|Food)$/i;
const YET_TO_EARN =
  /^(?:if|when|once|should) you\b.*\b(?:will|['’]ll|can)\b|^(?:if|when|once) you\b.*['’]ll\b|^whoever\b/i;

export interface Addressed {
  /** What holds for this pawn now, as if said to its player. */
  readonly mine: string;
  readonly others: readonly string[];
}

/** `things` are the names that may label a line and be no player's, such as an enemy's. */
export function toldTo(pawn: string, words: string, things: readonly string[] = []): Addressed {
  const others: string[] = [];
  const isMe = (name: string): boolean => pawn.split(/\s+/).some((part) => sameName(part, name));
  const labelOf = (sentence: string): string => LABEL.exec(sentence.trim())?.[1] ?? '';
  // Only where this pawn's own part has a label is another label likely to be a player's.
  const isByLabel = withoutMarkup(words)
    .split(/[.!?\n]/)
    .some((part) => labelOf(part) && isMe(labelOf(part)));
  const isForAnother = (line: string): boolean =>
    /^@\p{Lu}/u.test(line) &&
    !NO_NAME.test(line.slice(1).split(/\P{L}/u)[0] ?? '') &&
    !line.split(/\P{L}+/u).some(isMe);
  const lines = withoutMarkup(words).split('\n');
  // A pawn's player may go by another name, so a line is another's only if this pawn is called on too.
  const isCalledOn = lines.some((line) => line.startsWith('@') && !isForAnother(line));
  const headOf = (line: string): string => HEAD.exec(line)?.[1] ?? '';
  const isByLine = lines.some((line) => isMe(headOf(line)));
  const speaksToAnother = (line: string): boolean =>
    (isByLine || (isByLabel && /^\S+: you\b/i.test(line))) &&
    headOf(line) !== '' &&
    !NO_NAME.test(headOf(line)) &&
    !things.some((name) => mentions(name, headOf(line))) &&
    !line.split(/\P{L}+/u).some(isMe);
  others.push(...lines.filter((line) => (isCalledOn && isForAnother(line)) || speaksToAnother(line)));
  const mine = lines
    .filter((line) => !others.includes(line))
    .join('\n')
    .replace(/(?:\([^()]*\)|[^.!?\n])+[.!?]*/g, (spaced) => {
      const sentence = spaced.trim();
      const [label, named = ''] = LISTS.exec(sentence) ?? [];
      if (label && isMe(named)) return spaced.replace(label, 'You get ');
      const [opening, who = '', verb] = GETS.exec(sentence) ?? [];
      if (opening && isMe(who)) return spaced.replace(opening, `You ${verb}`);
      const subject = who || (isByLabel ? labelOf(sentence) : '');
      const isAnothers =
        subject && !NO_NAME.test(subject) && !/\byour?\b/i.test(sentence) && !sentence.split(/\P{L}+/u).some(isMe);
      if (!isAnothers && !YET_TO_EARN.test(sentence)) return spaced;
      others.push(sentence);
      return '';
    });
  return { mine, others };
}
