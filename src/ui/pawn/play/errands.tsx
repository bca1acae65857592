import './dice.css';
import type { ComponentChildren, JSX } from 'preact';
import { barred, whyNot } from '../../../../machines/pawn';
import { totalOf } from '../../../rules/pawn/gear';
import { shoesReady } from '../../../rules/pawn/moving';
import { Icon } from '../../kit/icon';
import { lazy } from '../../kit/lazy';
import { Opener } from '../../kit/opener';
import { href } from '../../kit/route';
import { usePawn } from '../context';
import { ActButton } from '../parts';

const HealDialog = lazy(async () => (await import('./heal')).HealDialog);
const WaysToMove = lazy(async () => (await import('./ways-to-move')).WaysToMove);

export function MoveButton({ class: look }: { class?: string }): JSX.Element {
  const { pawn, moment } = usePawn();
  const hasShoes = shoesReady(pawn).length > 0;
  const label = (
    <>
      <span class="d20-held">
        <Icon name="boot" /> {!look && <small aria-hidden="true">{hasShoes ? 'free' : `${pawn.d20} held`}</small>}
      </span>{' '}
      Move
    </>
  );
  return hasShoes ? (
    <Opener class={look} label={label} barred={barred(moment, 'stride')}>
      {(close) => <WaysToMove onClose={close} />}
    </Opener>
  ) : (
    <ActButton class={look} action={{ do: 'roll-move' }} name="Move: roll a D20">
      {label}
    </ActButton>
  );
}

/** The row under the thumb whenever the pawn is not fighting. With Make camp above it, End day would be its twin. */
export function Errands({ children, hasCamp }: { children?: ComponentChildren; hasCamp?: boolean }): JSX.Element {
  const { pawn, moment } = usePawn();
  return (
    <div class="errands">
      <MoveButton />
      <Opener
        class={pawn.hp * 4 <= totalOf(pawn, 'maxHp') ? 'urgent' : ''}
        barred={whyNot(moment, { do: 'heal', dice: 1 })}
        label={
          <>
            <Icon name="heart" /> Heal
          </>
        }
      >
        {(close) => <HealDialog onClose={close} />}
      </Opener>
      {children}
      <a class="button" href={href('here')}>
        <Icon name="compass" /> Nearby
      </a>
      {!hasCamp && (
        <a class="button" href={href('day')}>
          <Icon name="moon" /> End day
        </a>
      )}
    </div>
  );
}
