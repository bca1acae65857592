import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Square, sameSquare } from '../../../rules/core/grid';
import { squaresOf, terrainOf } from '../../../rules/core/ground';
import { FLOOR, terrainText } from '../../../rules/core/terrain';
import { useFight } from './context';
import { Grid } from './grid';

const isBetween = (a: number, b: number, value: number): boolean => Math.min(a, b) <= value && value <= Math.max(a, b);

/** Painting is by taps, never by dragging, so that a drag always pans the map. */
export function Painting(): JSX.Element {
  const { fight, act, setTool } = useFight();
  const [symbol, setSymbol] = useState(fight.terrains.find(({ wall }) => wall)?.symbol ?? FLOOR);
  const [byCorners, setByCorners] = useState(false);
  const [corner, setCorner] = useState<Square | null>(null);
  const terrain = terrainOf(fight, symbol);

  function onPick(square: Square): unknown {
    if (byCorners && !corner) return setCorner(square);
    const [left, top] = corner ?? square;
    const squares = squaresOf(fight).filter(([x, y]) => isBetween(left, square[0], x) && isBetween(top, square[1], y));
    setCorner(null);
    return act({ do: 'paint', squares, symbol });
  }

  return (
    <>
      <Grid
        fight={fight}
        marks={(square) => (sameSquare(corner, square) ? [{ look: 'picked', says: 'first corner' }] : [])}
        onPick={onPick}
      />
      <div class="dock core-dock core-painting">
        <fieldset class="core-palette" aria-label="Terrain">
          {fight.terrains.map((one) => (
            <button
              key={one.symbol}
              type="button"
              class={one === terrain ? 'core-ground core-picked' : 'core-ground'}
              data-ground={one.wall ? '#' : one.symbol}
              aria-label={one.name}
              aria-pressed={one === terrain}
              onClick={() => setSymbol(one.symbol)}
            />
          ))}
        </fieldset>
        <p class="core-line" aria-live="polite">
          <b>{terrain?.name}.</b>{' '}
          <span>
            {byCorners
              ? `Tap ${corner ? 'the opposite' : 'one'} corner.`
              : terrain && terrainText(terrain, fight.settings)}
          </span>
        </p>
        <div class="core-deeds">
          <button type="button" class="core-deed primary" onClick={() => setTool(null)}>
            Done painting
          </button>
          <button
            type="button"
            class="core-deed"
            aria-pressed={byCorners}
            onClick={() => {
              setByCorners(!byCorners);
              setCorner(null);
            }}
          >
            Rectangles
          </button>
        </div>
      </div>
    </>
  );
}
