// A GM's second thoughts about an enemy: "Sock Rats have 10 HP now".
import type { Foe } from '../rules/pawn/enemy';
import { mentions } from '../rules/words';
import { type Figures, figuresIn } from './table/figures';
import { withoutMarkup } from './table/plain';

export type Erratum = Pick<Foe, 'name'> & Partial<Pick<Foe, 'hp' | 'level'>>;

const CHANGES = /\b(?:now|errat\w+|correction|from (?:now|today)|buff\w*|nerf\w*|should (?:be|have)|actually)\b/i;

const erratumOf = (name: string, { hp, level }: Figures): Erratum => ({
  name,
  ...(hp && { hp }),
  ...(level && { level }),
});

/** `rest` is the words less the sentences that were read. */
export function errataIn(words: string, enemies: readonly Foe[]): { changes: Erratum[]; rest: string } {
  const changes: Erratum[] = [];
  const rest = withoutMarkup(words).replace(/[^.!?\n]+/g, (sentence) => {
    const has = (part: string): boolean => sentence.toLowerCase().includes(part.toLowerCase());
    const inFull = enemies.filter(({ name }) => has(name));
    const [enemy, other] =
      inFull.length > 0 ? inFull : enemies.filter(({ name }) => mentions(sentence, name.split(' ').at(-1) ?? name));
    if (!enemy || other || !CHANGES.test(sentence) || /\byour?\b/i.test(sentence)) return sentence;
    const erratum = erratumOf(
      enemy.name,
      figuresIn(
        sentence
          .replace(/ not \d+(?: ?HP)?/i, '')
          .replace(/\b(HP|level) (?:should be|is(?: now| actually)?) /i, '$1: '),
      ),
    );
    if (!erratum.hp && !erratum.level) return sentence;
    changes.push(erratum);
    return '';
  });
  return { changes, rest };
}

/** Sentences that seem to change a row of a table, which only its editor can do. */
export const rowChangesIn = (words: string): string[] =>
  withoutMarkup(words)
    .split(/[.!?\n]/)
    .filter(
      (sentence) => /\b(?:table|row)\b/i.test(sentence) && /\d.*\b(?:is|are|should|now|becomes)\b/i.test(sentence),
    )
    .map((sentence) => sentence.trim());
