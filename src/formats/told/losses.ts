// What a GM's words take from the pack.
import type { Reward } from '../../rules/pawn/reward';
import { literally } from '../table/plain';
import { isSameItem } from '../table/plurals';
import { thingsIn } from './things';

/** What the pawn carries needs no capital to be known, and after "your" its last word will do. */
export const withPackNames = (words: string, pack: readonly { name: string }[]): string =>
  pack.reduce((text, { name }) => {
    const pattern = literally(name);
    return text.replace(
      new RegExp(String.raw`\b${pattern}(?=e?s\b|\b)|(?<=\byour )${pattern.replace(/.* /, '')}\b`, 'giu'),
      () => name,
    );
  }, words);

/** "You lose the Bog Pearl in the muck." */
export const lossesToldIn = (words: string, pack: readonly { name: string }[]): Reward[] =>
  thingsIn(withPackNames(words, pack)).flatMap(({ name, count, stance }): Reward[] => {
    const carried = stance === 'loss' && pack.find((item) => isSameItem(name, item.name));
    return carried ? [{ kind: 'loss', name: carried.name, count }] : [];
  });
