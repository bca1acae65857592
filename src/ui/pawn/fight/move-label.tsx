import type { JSX } from 'preact';
import type { Hand } from '../../../rules/dice';
import { pawnDeed } from '../../../rules/pawn/deeds';
import type { Fighter } from '../../../rules/pawn/fight';
import type { Move } from '../../../rules/pawn/item';
import { Icon, type IconName } from '../../kit/icon';

const ICONS: Record<Move['kind'], IconName> = {
  attack: 'sword',
  plunge: 'bolt',
  defend: 'shield',
  special: 'flag',
  heal: 'heart',
};

const LUCKIEST: Hand = { roll: (sides) => ({ sides, face: sides }), say: () => undefined };

/** What the move does at its best, with so much AP in hand. */
export function MoveLabel({ fighter, move, ap }: { fighter: Fighter; move: Move; ap: number }): JSX.Element {
  const { kind, amount } = pawnDeed(fighter, move, Math.max(ap, move.ap), LUCKIEST);
  const verb = { blow: 'hits', plunge: 'hits', guard: 'blocks', heal: 'heals', nothing: '' }[kind];
  const effect = verb && `${verb} ${move.dice.length > 0 ? 'up to ' : ''}${amount}`;
  return (
    <>
      <span>
        <Icon name={ICONS[move.kind]} /> {move.name}
      </span>{' '}
      <small>{[effect, move.ap > 0 && `${move.ap} AP`].filter(Boolean).join(', ')}</small>
    </>
  );
}
