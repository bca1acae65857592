// Which of the lines above a table is its title.
import { enemyIn, nameIn } from './title';

/** "Please welcome... Grandmother's Orchard!" */
const NAME_IN_SPEECH = /(?<=[\p{Ll}.!] )(?!It['’]s)\p{Lu}[\p{L}'’]+(?: \p{Lu}[\p{L}'’]+)+/u;
/** "A3, Vine Temple. Harder than the others." */
const SQUARE_AND_NAME = /^([A-Z]\d\d?), (\p{Lu}[^.!]{2,40})[.!].*/u;
const GREETS =
  /^\W*(?:re(?=:)|posted by|(?:day|night) \w+|welcome|hello|good morning)\b|\b(?:is|are|has) revealed\b|^\S+ (?:wrote|said):|\bday \d+\W*$|\b(?:folks|all|every(?:one|body)|guys|gang|hi|hey|sorry|day \d+)\b.*[.!?]$/i;
const TALKS = /\p{L}{3}[.!?]|(?: \p{Ll}+){4}|, \p{Ll}/u;

const isName = (line: string): boolean =>
  /^(?:(?:(?:Zone )?[A-Z]\d+|Zone|Name): )?\p{Lu}[^.!?:]{0,50}$/u.test(line) && !/\b(?:table|roll)\b/i.test(line);

const isRanked = (line: string): boolean =>
  enemyIn(line).level !== undefined && /^\p{Lu}[^.!?]*$|^\p{Ll}+(?: \p{Ll}+)?$/u.test(enemyIn(line).name);

const isPlainName = (line: string): boolean => isName(line) && !/explor|enem|resourc|\b[HD]P\b/i.test(line);

/** In capitals, or with its square or a label. */
const isHeading = (line: string): boolean =>
  isPlainName(line) && /^\P{Ll}{4,}$|^[A-Z]\d\d?\b|^(?:Zone|Name)\b.*:|\([A-Z]\d\d?\)$/u.test(line);

const isTitleCase = (line: string): boolean =>
  isPlainName(line) && /^\S+(?: (?:of |the )*\p{Lu}\S+)+$/u.test(nameIn(line));

/** The first line, unless that only speaks to the players and a name follows. */
export function titleAmong([first = '', ...rest]: readonly string[]): string {
  const talks = TALKS.test(first) && !isRanked(first);
  const isSpeech = /^\p{Lu}\S*(?: \p{Ll}|!|, )/u.test(first) && (talks || first.includes('! '));
  return (
    (talks && rest.find(isHeading)) ||
    (SQUARE_AND_NAME.test(first) && first.replace(SQUARE_AND_NAME, '$1: $2')) ||
    (/^\p{Ll}+(?: \p{Ll}+){3}/u.test(first) && isName(rest[0] ?? '') && rest[0]) ||
    (GREETS.test(first) && rest.find(isName)) ||
    (enemyIn(first).level === undefined && (talks || rest[1] || / \p{Ll}/u.test(first)) && rest.findLast(isRanked)) ||
    (isSpeech && NAME_IN_SPEECH.exec(first)?.[0]) ||
    (talks && rest.find(isTitleCase)) ||
    first
  );
}
