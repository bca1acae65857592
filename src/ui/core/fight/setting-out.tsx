import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Square, sameSquare } from '../../../rules/core/grid';
import { standingAt } from '../../../rules/core/ground';
import { situationsFor } from '../../../rules/core/numbers';
import { figureIn, sidesStanding } from '../../../rules/core/skirmish';
import { Stage } from '../../kit/frame';
import { Opener } from '../../kit/opener';
import { AddDialog, FaceDialog, SheetsOffer } from '../on-demand';
import { Switches } from '../parts/switches';
import { useFight } from './context';
import { Deed } from './deed';
import { Grid } from './grid';
import { Roster } from './roster';

/** Before the fight, and whenever the GM places figures freely. */
export function SettingOut(): JSX.Element {
  const { fight, situation, act, setTool } = useFight();
  const [heldId, hold] = useState<string | null>(null);
  const [situations, setSituations] = useState<string[]>([]);
  const held = figureIn(fight, heldId);
  const preparing = situation === 'preparing';
  const offered = [...new Set(fight.figures.flatMap((figure) => situationsFor(figure, ['initiative'])))];

  function onPick(square: Square): unknown {
    const standing = standingAt(fight, square);
    if (held && !standing && !sameSquare(held.at, square)) return act({ do: 'place', who: held.id, at: square });
    const figure = standing ?? fight.figures.find(({ at }) => sameSquare(at, square));
    return hold(figure && figure !== held ? figure.id : null);
  }

  const sides = sidesStanding(fight).length;
  const isShort = preparing && sides < 2;
  const hint = isShort
    ? `Add ${sides === 0 ? 'someone to begin' : 'someone for them to fight'}.`
    : 'Tap a figure, then a square, to place it.';
  return (
    <>
      {fight.map ? (
        <Grid
          fight={fight}
          follow={(held ?? fight.figures.at(-1))?.at}
          marks={(square) => (sameSquare(held?.at ?? null, square) ? [{ look: 'actor', says: 'picked' }] : [])}
          onPick={onPick}
        />
      ) : (
        <Stage label="Who fights">
          <Roster />
        </Stage>
      )}
      <div class="dock core-dock">
        {preparing && fight.figures.some(({ sheet }) => sheet !== null) && <SheetsOffer />}
        {preparing && offered.length > 0 && (
          <div class="row core-switches">
            <Switches situations={offered} value={situations} onChange={setSituations} />
          </div>
        )}
        {fight.map && (
          <p class="core-line" aria-live="polite">
            <span>{held ? `Tap a square for ${held.name}.` : hint}</span>
          </p>
        )}
        <div class="core-deeds">
          {preparing ? (
            <Deed
              primary={!isShort}
              label="Roll initiative"
              actions={[{ do: 'initiative', situations }]}
              onDone={() => setTool(null)}
            />
          ) : (
            <button type="button" class="core-deed primary" onClick={() => setTool(null)}>
              Done placing
            </button>
          )}
          {held?.at && (
            <Opener class="core-deed" label="Face">
              {(close) => <FaceDialog figure={held} onClose={close} />}
            </Opener>
          )}
          {preparing && fight.map && (
            <button type="button" class="core-deed" onClick={() => setTool('paint')}>
              Paint
            </button>
          )}
          <Opener class={isShort ? 'core-deed primary' : 'core-deed'} label="Add" name="Add figures">
            {(close) => <AddDialog onClose={close} />}
          </Opener>
        </div>
      </div>
    </>
  );
}
