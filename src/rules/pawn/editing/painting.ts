// Changes to a campaign's board.
import { type Refusal, refuse } from '../../refusal';
import type { Board, Campaign, Cell } from '../campaign';
import { LARGEST_BOARD, type Route, type Square, sameRoute, sameSquare, squareName } from '../square';
import type { Edit } from './edits';

export type Brush =
  | { readonly kind: 'zone'; readonly zone: string | null }
  | { readonly kind: 'hole' }
  | { readonly kind: 'fog'; readonly unexplored: boolean };

export const cellOn = (board: Board | null, [column, row]: Square): Cell => board?.rows[row]?.[column] ?? null;

const onBoard =
  (change: (board: Board) => Partial<Board>): Edit =>
  (campaign) =>
    campaign.board
      ? { ...campaign, board: { ...campaign.board, ...change(campaign.board) } }
      : refuse('no-board', 'This campaign has no board.');

function painted(cell: Cell, brush: Brush): Cell {
  if (brush.kind === 'hole') return null;
  if (brush.kind === 'fog') return cell && { ...cell, unexplored: brush.unexplored };
  return { zone: brush.zone, unexplored: cell?.unexplored ?? false };
}

const between = (at: number, a: number, b: number): boolean => Math.min(a, b) <= at && at <= Math.max(a, b);

/** Paints the block with these opposite corners. */
export const paint = (brush: Brush, from: Square, to: Square = from): Edit =>
  onBoard(({ rows }) => ({
    rows: rows.map((cells, row) =>
      between(row, from[1], to[1])
        ? cells.map((cell, column) => (between(column, from[0], to[0]) ? painted(cell, brush) : cell))
        : cells,
    ),
  }));

/** Grows or cuts the board at its right and bottom edges. A first board starts with the first zone in its middle. */
export const resizeBoard =
  (columns: number, rows: number): Edit =>
  (campaign) => {
    if (Math.max(columns, rows) > LARGEST_BOARD)
      return refuse('too-large', `A board is at most ${LARGEST_BOARD} squares each way.`);
    const { board, start } = campaign;
    const fits = ([column, row]: Square): boolean => column < columns && row < rows;
    const at: Square | null = board ? start.at : [Math.floor((columns - 1) / 2), Math.floor((rows - 1) / 2)];
    function cellFor(square: Square): Cell {
      const old = board?.rows[square[1]]?.[square[0]];
      const isStart = !board && at && sameSquare(at, square);
      return old !== undefined ? old : { zone: (isStart && campaign.zones[0]?.id) || null, unexplored: false };
    }
    return {
      ...campaign,
      start: { ...start, at: at && fits(at) ? at : null },
      board: {
        rows: Array.from({ length: rows }, (_, row) => Array.from({ length: columns }, (_, x) => cellFor([x, row]))),
        routes: board?.routes.filter(({ from, to }) => fits(from) && fits(to)) ?? [],
      },
    };
  };

export const removeBoard = (campaign: Campaign): Campaign => ({
  ...campaign,
  board: null,
  start: { ...campaign.start, at: null },
});

const hole = (square: Square): Refusal => refuse('hole', `${squareName(square)} is a hole.`);

export const startAt =
  (at: Square): Edit =>
  (campaign) =>
    cellOn(campaign.board, at) ? { ...campaign, start: { ...campaign.start, at } } : hole(at);

export const removeRoute = (route: Route): Edit =>
  onBoard(({ routes }) => ({ routes: routes.filter((other) => !sameRoute(other, route)) }));

export const putRoute =
  (route: Board['routes'][number]): Edit =>
  (campaign) => {
    if (sameSquare(route.from, route.to)) return refuse('no-route', 'A route joins two different squares.');
    const missing = [route.from, route.to].find((end) => !cellOn(campaign.board, end));
    if (missing) return hole(missing);
    return onBoard(({ routes }) => ({
      routes: routes.some((other) => sameRoute(other, route))
        ? routes.map((other) => (sameRoute(other, route) ? route : other))
        : [...routes, route],
    }))(campaign);
  };
