import type { JSX } from 'preact';
import { shoesReady } from '../../../rules/pawn/moving';
import { plural } from '../../../rules/words';
import { Dialog } from '../../kit/dialog';
import { Icon } from '../../kit/icon';
import { usePawn } from '../context';
import { ActButton } from '../parts';

/** Asked while shoes have a use left, so that a D20 is never spent by habit. */
export function WaysToMove({ onClose }: { onClose: () => void }): JSX.Element {
  const { pawn } = usePawn();
  return (
    <Dialog title="Move" onClose={onClose}>
      {shoesReady(pawn).map(({ name, stride }) => (
        <ActButton key={name} class="primary" action={{ do: 'stride', shoes: name }} onDone={onClose}>
          <Icon name="boot" /> {name}: {plural(stride?.distance ?? 0, 'square')}, no D20
        </ActButton>
      ))}
      <ActButton action={{ do: 'roll-move' }} onDone={onClose}>
        <Icon name="die" /> Roll a D20 for up to 3 squares (you hold {pawn.d20})
      </ActButton>
    </Dialog>
  );
}
