import type { JSX } from 'preact';
import type { Move } from '../../../rules/pawn/item';
import { Icon, type IconName } from '../../kit/icon';

const ICONS: Record<Move['kind'], IconName> = {
  attack: 'sword',
  plunge: 'bolt',
  defend: 'shield',
  special: 'flag',
  heal: 'heart',
};

export const MoveLabel = ({ move, note }: { move: Move; note: string }): JSX.Element => (
  <>
    <span>
      <Icon name={ICONS[move.kind]} /> {move.name}
    </span>{' '}
    <small>{[move.ap > 0 && `${move.ap} AP`, note].filter(Boolean).join(', ')}</small>
  </>
);
