import './board.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { columnName, hasSquare, type Route, type Square, sameSquare, squareName } from '../../../rules/pawn/square';
import type { Terrain } from '../../../rules/pawn/zone';
import { Icon } from '../../kit/icon';
import { TerrainGlyph } from './terrain';

/** How a square is drawn. With no terrain it shows a question mark; a hole is null. */
export type Look = { name: string; terrain: Terrain | null; unexplored: boolean; flagged?: boolean } | null;

interface Props {
  columns: number;
  rows: number;
  look: (square: Square) => Look;
  routes: readonly Route[];
  tokens: readonly { name: string; at: Square; initial?: string }[];
  /** The square to open on. */
  centre: Square;
  lit?: readonly Square[];
  path?: readonly Square[];
  picked?: Square | null;
  onPick: (square: Square) => void;
}

const SMALLEST = 44;
const LARGEST = 72;
const STEPS: Record<string, Square> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** The indexes in view, with a margin so that scrolling and the arrow keys never meet a gap. */
function inView(scrolled: number, span: number, size: number, count: number): number[] {
  const first = Math.max(0, Math.floor(scrolled / size) - 3);
  const last = Math.min(count, Math.ceil((scrolled + span) / size) + 3);
  return Array.from({ length: Math.max(0, last - first) }, (_, index) => first + index);
}

const middle = ([column, row]: Square): string => `${column + 0.5} ${row + 0.5}`;

/** A bow to one side, so that a route is never mistaken for a walked path. */
const arc = ({ from, to }: Route): string =>
  `M${middle(from)}Q${middle([(from[0] + to[0]) / 2 + (from[1] - to[1]) / 5, (from[1] + to[1]) / 2 + (to[0] - from[0]) / 5])} ${middle(to)}`;

/** The sides of a square that part it from another zone. */
function borders([column, row]: Square, look: Props['look']): string {
  const name = look([column, row])?.name;
  const parts = (x: number, y: number): boolean => name !== undefined && look([x, y])?.name !== name;
  return [
    parts(column, row - 1) ? `M${column} ${row}h1` : '',
    parts(column, row + 1) ? `M${column} ${row + 1}h1` : '',
    parts(column - 1, row) ? `M${column} ${row}v1` : '',
    parts(column + 1, row) ? `M${column + 1} ${row}v1` : '',
  ].join('');
}

/** An inked map that knows no rules: it is handed its lit squares. Only the squares in view are drawn. */
export function BoardMap({
  columns,
  rows,
  look,
  routes,
  tokens,
  centre,
  lit = [],
  path = [],
  picked,
  onPick,
}: Props): JSX.Element {
  const scroller = useRef<HTMLDivElement>(null);
  const [view, setView] = useState({ left: 0, top: 0, width: 352, height: 640 });
  const size = Math.max(SMALLEST, Math.floor(Math.min(LARGEST, view.width / columns, (0.6 * innerHeight) / rows)));
  const [shownColumns, shownRows] = [
    inView(view.left, view.width, size, columns),
    inView(view.top, view.height, size, rows),
  ];
  const shown = shownRows.flatMap((row) => shownColumns.map((column): Square => [column, row]));
  const [centreColumn, centreRow] = centre;

  function measure(): void {
    const box = scroller.current;
    if (box?.clientWidth)
      setView({ left: box.scrollLeft, top: box.scrollTop, width: box.clientWidth, height: box.clientHeight });
  }

  useLayoutEffect(() => {
    const box = scroller.current;
    if (!box) return undefined;
    box.scrollLeft = (centreColumn + 0.5) * size - box.clientWidth / 2;
    box.scrollTop = (centreRow + 0.5) * size - box.clientHeight / 2;
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(box);
    return () => observer.disconnect();
  }, [centreColumn, centreRow, size]);

  function onKeyDown(event: KeyboardEvent, [column, row]: Square): void {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    scroller.current?.querySelector<HTMLElement>(`[data-square="${column + step[0]},${row + step[1]}"]`)?.focus();
  }

  // Tab stops at the lit squares, or else once; the arrow keys reach the rest.
  const wanted = picked ?? centre;
  const stop: Square =
    shownColumns.includes(wanted[0]) && shownRows.includes(wanted[1])
      ? wanted
      : [shownColumns[0] ?? 0, shownRows[0] ?? 0];

  function drawSquare(square: Square): JSX.Element {
    const [column, row] = square;
    const seen = look(square);
    const here = tokens.filter(({ at }) => sameSquare(at, square));
    const isLit = hasSquare(lit, square);
    const classes = [
      'square',
      !seen && 'hole',
      (column + row) % 2 && 'black',
      seen?.unexplored && 'fog',
      isLit && 'lit',
    ];
    const words = [
      squareName(square),
      seen?.name ?? 'hole',
      ...here.map(({ name }) => `${name} is here`),
      seen?.flagged && 'named by your quest',
      isLit && 'in reach',
    ];
    return (
      <button
        key={`${square}`}
        type="button"
        class={classes.filter(Boolean).join(' ')}
        style={{ left: `${column * size}px`, top: `${row * size}px` }}
        data-terrain={seen?.terrain}
        data-square={`${square}`}
        data-edge={
          row === 0 || column === 0 ? `${row === 0 ? columnName(column) : ''}${column === 0 ? row + 1 : ''}` : undefined
        }
        aria-label={words.filter(Boolean).join(', ')}
        aria-current={picked && sameSquare(picked, square) ? 'location' : undefined}
        tabIndex={isLit || sameSquare(stop, square) ? 0 : -1}
        onClick={() => onPick(square)}
        onKeyDown={(event) => onKeyDown(event, square)}
      >
        {seen && <>{seen.terrain ? <TerrainGlyph terrain={seen.terrain} /> : <span class="query" />}</>}
        {seen?.flagged && (
          <span class="lead">
            <Icon name="flag" />
          </span>
        )}
        {here.length > 0 && (
          <span class="token" data-count={here.length > 1 ? here.length : undefined}>
            {here[0]?.initial ?? <Icon name="pawn" />}
          </span>
        )}
      </button>
    );
  }

  return (
    <div class="board" ref={scroller} onScroll={measure}>
      <fieldset
        class={lit.length > 0 ? 'choosing' : ''}
        aria-label="Board"
        style={{ '--size': `${size}px`, width: `${columns * size}px`, height: `${rows * size}px` }}
      >
        {shown.map(drawSquare)}
        <svg class="trails" viewBox={`0 0 ${columns} ${rows}`} aria-hidden="true">
          <path class="border" d={shown.map((square) => borders(square, look)).join('')} />
          <path class="route" d={routes.map(arc).join('')} />
          <path class="walk" d={path.map((square, step) => `${step === 0 ? 'M' : 'L'}${middle(square)}`).join('')} />
        </svg>
      </fieldset>
    </div>
  );
}
