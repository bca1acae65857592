import './grid.css';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { ahead, COMPASS, type Facing, type Square, sameSquare, squareKey, squareName } from '../../../rules/core/grid';
import { squaresOf, standingAt, terrainAt } from '../../../rules/core/ground';
import { isDead } from '../../../rules/core/health';
import { conditionWords } from '../../../rules/core/map-text';
import type { Figure, Skirmish } from '../../../rules/core/skirmish';
import { FLOOR } from '../../../rules/core/terrain';
import { Token } from './token';
import { useZoom, ZOOM_STEP, zoomBy } from './use-zoom';

/** How a square stands out: its classes, what is written on it, and the same in words. */
export interface Mark {
  readonly look: string;
  readonly text?: number;
  readonly says: string;
}

interface Props {
  fight: Skirmish;
  marks?: (square: Square) => Mark[];
  /** Kept in view, and where the keyboard starts. */
  follow?: Square | null;
  /** Also brought into view, as far as there is room. */
  toward?: Square | null;
  onPick?: (square: Square) => unknown;
  /** A square's side in pixels, in place of fitting and zooming. */
  side?: number;
  /** Drawn over the ground and under the tokens, in units of one square. */
  children?: ComponentChildren;
}

const ARROWS: Record<string, Facing> = { ArrowUp: 'n', ArrowRight: 'e', ArrowDown: 's', ArrowLeft: 'w' };
const ZOOM_KEYS: Record<string, number> = { '+': ZOOM_STEP, '=': ZOOM_STEP, '-': 1 / ZOOM_STEP };

const figureWords = (figure: Figure): string =>
  isDead(figure)
    ? `${figure.name}, dead`
    : [figure.name, figure.side, `facing ${COMPASS[figure.facing].word}`, ...conditionWords(figure)].join(', ');

export const Trail = ({ squares, look }: { squares: readonly Square[]; look: string }): JSX.Element => (
  <polyline class={look} points={squares.map(([x, y]) => `${x + 0.5},${y + 0.5}`).join(' ')} />
);

/** The map. It knows no rules: it is told how to mark each square, and reports which was picked. */
export function Grid({ fight, marks, follow = null, toward, onPick, side, children }: Props): JSX.Element {
  const view = useRef<HTMLDivElement>(null);
  const [columns, rows] = [fight.map?.[0]?.length ?? 1, fight.map?.length ?? 1];
  const zoomed = useZoom(view, columns, rows);
  const size = side ?? zoomed;
  const [wanted, setCursor] = useState<Square>([0, 0]);
  const cursor: Square = terrainAt(fight, wanted) ? wanted : [0, 0];
  const buttonAt = ([x, y]: Square): HTMLElement | undefined =>
    view.current?.querySelectorAll('button')[y * columns + x];

  useLayoutEffect(() => {
    if (!follow) return;
    setCursor(follow);
    for (const square of [toward ?? follow, follow])
      buttonAt(square)?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [follow && squareKey(follow)]);

  function onKeyDown(event: KeyboardEvent, square: Square): void {
    const [facing, factor] = [ARROWS[event.key], ZOOM_KEYS[event.key]];
    if (event.ctrlKey || event.metaKey || event.altKey || !(facing || factor)) return;
    event.preventDefault();
    if (factor) zoomBy(factor);
    if (facing && terrainAt(fight, ahead(square, facing))) buttonAt(ahead(square, facing))?.focus();
  }

  const placed = fight.figures.flatMap((figure) => (figure.at ? [{ figure, at: figure.at }] : []));

  function squareButton(square: Square): JSX.Element {
    const terrain = terrainAt(fight, square);
    const own = marks?.(square) ?? [];
    const words = [
      squareName(square),
      ...placed.filter(({ at }) => sameSquare(at, square)).map(({ figure }) => figureWords(figure)),
      ...(terrain && terrain.symbol !== FLOOR ? [terrain.name] : []),
      ...own.map(({ says }) => says),
    ];
    return (
      <button
        key={squareKey(square)}
        type="button"
        class={['core-ground', ...own.map(({ look }) => `core-${look}`)].join(' ')}
        data-ground={terrain?.wall ? '#' : terrain?.symbol}
        data-text={own.find(({ text }) => text !== undefined)?.text}
        data-edge={square[0] === 0 || square[1] === 0 ? squareName(square) : undefined}
        aria-label={words.join(', ')}
        tabIndex={sameSquare(cursor, square) ? 0 : -1}
        onFocus={() => setCursor(square)}
        onKeyDown={(event) => onKeyDown(event, square)}
        onClick={() => onPick?.(square)}
      />
    );
  }

  return (
    <div class="core-window" ref={view}>
      <fieldset
        class="core-grid"
        aria-label="Map: arrow keys move, Enter picks"
        data-small={size < 28}
        style={{ '--size': `${size}px`, '--columns': `${columns}` }}
      >
        {squaresOf(fight).map(squareButton)}
        <svg class="core-trails" viewBox={`0 0 ${columns} ${rows}`} aria-hidden="true">
          {children}
        </svg>
        {/* The living hide the dead whom they stand on. */}
        {placed
          .filter(({ figure, at }) => (standingAt(fight, at) ?? figure) === figure)
          .map(({ figure, at: [x, y] }) => (
            <span key={figure.id} class="core-piece" style={{ translate: `${100 * x}% ${100 * y}%` }}>
              <Token fight={fight} figure={figure} />
            </span>
          ))}
      </fieldset>
    </div>
  );
}
