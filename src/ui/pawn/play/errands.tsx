import './dice.css';
import type { ComponentChildren, JSX } from 'preact';
import { whyNot } from '../../../../machines/pawn';
import { Icon } from '../../kit/icon';
import { lazy } from '../../kit/lazy';
import { Opener } from '../../kit/opener';
import { href } from '../../kit/route';
import { usePawn } from '../context';
import { ActButton } from '../parts';

const HealDialog = lazy(async () => (await import('./heal')).HealDialog);

/** The row under the thumb whenever the pawn is not fighting. */
export function Errands({ children }: { children?: ComponentChildren }): JSX.Element {
  const { moment } = usePawn();
  return (
    <div class="errands">
      <ActButton action={{ do: 'roll-move' }} name="Move: roll a D20">
        <Icon name="boot" /> Move
      </ActButton>
      <Opener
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
        <Icon name="bag" /> Nearby
      </a>
      <a class="button" href={href('day')}>
        <Icon name="moon" /> End day
      </a>
    </div>
  );
}
