import type { JSX } from 'preact';
import { COMPASS, FACINGS, type Facing } from '../../../rules/core/grid';
import type { Figure } from '../../../rules/core/skirmish';
import { Dialog } from '../../kit/dialog';
import { useFight } from './context';
import { Token } from './token';

export function Compass({ figure, onFace }: { figure: Figure; onFace: (facing: Facing) => unknown }): JSX.Element {
  const { fight } = useFight();
  return (
    <fieldset class="core-compass" aria-label={`Turn ${figure.name}`}>
      <Token fight={fight} figure={figure} />
      {FACINGS.map((facing, eighths) => (
        <button
          key={facing}
          type="button"
          aria-label={`Face ${COMPASS[facing].word}`}
          aria-pressed={facing === figure.facing}
          style={{ gridArea: `${2 + COMPASS[facing].dy} / ${2 + COMPASS[facing].dx}` }}
          onClick={() => onFace(facing)}
        >
          <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d="M12 20V4M6 10l6-6 6 6" transform={`rotate(${45 * eighths} 12 12)`} />
          </svg>
        </button>
      ))}
    </fieldset>
  );
}

export function FaceDialog({ figure, onClose }: { figure: Figure; onClose: () => void }): JSX.Element {
  const { act } = useFight();
  return (
    <Dialog title={`Which way does ${figure.name} face?`} onClose={onClose}>
      <Compass
        figure={figure}
        onFace={async (facing) => (await act({ do: 'place', who: figure.id, facing })) && onClose()}
      />
    </Dialog>
  );
}
