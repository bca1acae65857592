import type { JSX } from 'preact';
import type { Hand } from '../../../rules/dice';
import { NO_DEED, strike } from '../../../rules/pawn/clash';
import { isDamaging, pawnDeed } from '../../../rules/pawn/deeds';
import type { Fighter } from '../../../rules/pawn/fight';
import type { Move, Resistance } from '../../../rules/pawn/item';
import { Icon, type IconName } from '../../kit/icon';

const ICONS: Record<Move['kind'], IconName> = {
  attack: 'sword',
  plunge: 'bolt',
  defend: 'shield',
  special: 'flag',
  heal: 'heart',
};

const LUCKIEST: Hand = { roll: (sides) => ({ sides, face: sides }), say: () => undefined };

interface Props {
  fighter: Fighter;
  move: Move;
  ap: number;
  resists?: readonly Resistance[];
  /** The damage that it deals on average, to show instead. */
  mean?: number;
  /** No more than this can be dealt, so it is named beside a mean that it holds down. */
  enemyHp?: number;
}

/** What the move does at its best, with so much AP in hand, against those resistances. */
export function MoveLabel({
  fighter,
  move,
  ap,
  resists = [],
  mean,
  enemyHp = Number.POSITIVE_INFINITY,
}: Props): JSX.Element {
  const deed = pawnDeed(fighter, move, Math.max(ap, move.ap), LUCKIEST);
  const { kind } = deed;
  const amount = isDamaging(deed)
    ? strike({ ...fighter, deed }, { resists, deed: NO_DEED }, LUCKIEST).dealt
    : deed.amount;
  const verb = { blow: 'hits', plunge: 'hits', guard: 'blocks', heal: 'heals', stumble: '', nothing: '' }[kind];
  const effect =
    mean !== undefined && kind !== 'heal' && (mean > 0 || kind !== 'guard')
      ? kind === 'guard'
        ? `hits back ${mean.toFixed(1)}`
        : `deals ${mean.toFixed(1)}${amount > enemyHp ? ` of ${enemyHp}` : ''}`
      : verb && `${verb} ${move.dice.length > 0 ? 'up to ' : ''}${amount}`;
  return (
    <>
      <span>
        <Icon name={ICONS[move.kind]} /> {move.name} {move.ap > 0 && <small>{move.ap}&nbsp;AP</small>}
      </span>{' '}
      <small>{effect}</small>
    </>
  );
}
