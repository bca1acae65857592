import type { Board, Campaign } from './campaign';
import type { Pawn, RolledMove } from './pawn';
import { hasSquare, type Route, type Square, sameSquare } from './square';

/** The squares stepped on, the start included. */
export type Path = readonly Square[];

export const knownRoutes = (pawn: Pawn, board: Board): Route[] => [
  ...board.routes.filter((route) => route.known),
  ...pawn.routes,
];

function neighbours(board: Board, routes: readonly Route[], square: Square): Square[] {
  const [column, row] = square;
  const sides: Square[] = [
    [column, row - 1],
    [column + 1, row],
    [column, row + 1],
    [column - 1, row],
  ];
  const farEnds = routes.flatMap(({ from, to }) =>
    sameSquare(from, square) ? [to] : sameSquare(to, square) ? [from] : [],
  );
  return [...sides, ...farEnds].filter(([x, y]) => board.rows[y]?.[x]);
}

export const endOf = (path: Path): Square => path.at(-1) ?? [0, 0];

/** One shortest legal path to each square where the move may end, by column and then row. */
export function pathsFor(pawn: Pawn, { board }: Campaign, move: Pick<RolledMove, 'shortest' | 'longest'>): Path[] {
  if (!board || !pawn.at) return [];
  const routes = knownRoutes(pawn, board);
  const found = new Map<string, Path>();
  let paths: Path[] = [[pawn.at]];
  for (let steps = 1; steps <= move.longest; steps++) {
    paths = paths.flatMap((path) =>
      neighbours(board, routes, endOf(path))
        .filter((square) => !hasSquare(path, square))
        .map((square) => [...path, square]),
    );
    if (steps < move.shortest) continue;
    for (const path of paths) if (!found.has(`${endOf(path)}`)) found.set(`${endOf(path)}`, path);
  }
  return [...found.values()].sort((a, b) => endOf(a)[0] - endOf(b)[0] || endOf(a)[1] - endOf(b)[1]);
}

export const openPaths = (pawn: Pawn, campaign: Campaign): Path[] =>
  pawn.rolledMove ? pathsFor(pawn, campaign, pawn.rolledMove) : [];
