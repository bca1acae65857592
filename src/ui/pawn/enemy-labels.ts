// How an enemy is put to a player. The first screen needs these, and not the rest of labels.ts.
import { diceText } from '../../rules/dice';
import { besidesOf, enemyMoveName, isNamed, othersText, typesText } from '../../rules/pawn/deeds';
import type { EnemyMove, EnemyRow } from '../../rules/pawn/enemy';
import type { Resistance } from '../../rules/pawn/item';
import { rollsText } from '../../rules/pawn/zone';
import { capital } from '../../rules/words';

export const joined = (parts: readonly (string | false | 0 | null)[], glue: string = ', '): string =>
  parts.filter(Boolean).join(glue);

const SHARES = {
  half: 'takes half from',
  'half-down': 'takes half, rounded down, from',
  total: 'immune to',
  double: 'takes double from',
};

export function resistText({ type, amount }: Resistance): string {
  if (typeof amount !== 'number') return `${SHARES[amount]} ${capital(type)}`;
  return `${amount < 0 ? `takes ${-amount} more from` : `resists ${amount}`} ${capital(type)}`;
}

export function enemyMoveText(move: EnemyMove): string {
  if (move.act === 'text') return `${move.text} (settled by hand)`;
  const amount = joined([(move.amount > 0 || move.dice.length === 0) && `${move.amount}`, diceText(move.dice)], '+');
  const types = typesText(move.types);
  const effect = {
    attack: `${amount} ${types || 'Soft'}`,
    plunge: `plunges ${amount}+AP ${types || 'Soft'}`,
    'flat-plunge': `plunges ${amount} ${types || 'Soft'}`,
    defend: `defends ${amount} ${types}`,
    'block-all': `defends all ${types}${othersText(move)}`,
    'block-half': `defends half ${types}`,
    heal: `heals ${amount}`,
    stumble: `hurts itself for ${amount}`,
    dodge: `dodges ${types ? `${types},` : 'all'} but ${types && 'not '}a plunge`,
    flee: 'flees',
    idle: isNamed(move) || besidesOf(move).length > 0 ? '' : 'does nothing',
  }[move.act];
  return capital(joined([isNamed(move) && enemyMoveName(move), effect.trim(), ...besidesOf(move)]));
}

/** A row's conditions and sequel, if it has any. */
export function enemyRowNotes(row: EnemyRow): string {
  const needs = joined(
    [
      row.needsAp > 0 && `with ${row.needsAp} AP`,
      row.needsPrevious && `right after it rolls ${rollsText(row.needsPrevious)}`,
    ],
    ' and ',
  );
  return joined(
    [
      needs && `Only ${needs}; otherwise: ${row.otherwise ? enemyMoveText(row.otherwise) : 'nothing'}.`,
      row.next && `Next round: ${enemyMoveText(row.next)}.`,
    ],
    ' ',
  );
}
