import { type Refusal, refuse } from '../refusal';
import { type Square, sameSquare, squareName } from './grid';
import { type Figure, isFighting, type Skirmish } from './skirmish';
import type { Terrain } from './terrain';

export const NO_GRID: Refusal = refuse('no-grid', 'This fight has no grid.');

export const terrainOf = (fight: Skirmish, symbol: string | undefined): Terrain | undefined =>
  fight.terrains.find((terrain) => terrain.symbol === symbol);

/** Undefined beyond the edge. */
export const terrainAt = (fight: Skirmish, [x, y]: Square): Terrain | undefined =>
  terrainOf(fight, fight.map?.[y]?.[x]);

export const squaresOf = ({ map }: Skirmish): Square[] =>
  (map ?? []).flatMap((row, y) => [...row].map((_, x): Square => [x, y]));

/** The living figure on a square. The dead are in nobody's way. */
export const standingAt = (fight: Skirmish, square: Square): Figure | undefined =>
  fight.figures.find((figure) => sameSquare(figure.at, square) && isFighting(figure));

export const OFF_THE_MAP: Refusal = refuse('off-the-map', 'That is beyond the edge of the map.');

/** What keeps figure `id` out of a square, however it gets there. */
export function obstacleAt(fight: Skirmish, square: Square, id: string): Refusal | null {
  const terrain = terrainAt(fight, square);
  if (!terrain) return OFF_THE_MAP;
  if (terrain.wall) return refuse('wall', `There is a wall at ${squareName(square)}.`);
  const other = standingAt(fight, square);
  return other && other.id !== id ? refuse('occupied', `${other.name} is at ${squareName(square)}.`) : null;
}

/** Puts a figure on the chosen square if it is free, or else nearby, on ground that can be walked while there is any. */
export function setDown(fight: Skirmish, figure: Figure, chosen: Square | null): Figure | Refusal {
  const near = chosen ?? rallyPoint(fight, figure.side);
  const free = squaresOf(fight).filter((square) => !obstacleAt(fight, square, figure.id));
  const firm = free.filter((square) => terrainAt(fight, square)?.ways.some(({ by }) => by === 'walk'));
  const away = ([x, y]: Square): number => Math.hypot(x - near[0], y - near[1]);
  const [nearest] = (firm.length > 0 ? firm : free).sort((a, b) => away(a) - away(b));
  const at = free.find((square) => sameSquare(chosen, square)) ?? nearest;
  return at ? { ...figure, at } : refuse('no-room', `The map has no free square for ${figure.name}.`);
}

/** Beside its own side. Failing that, sides start at the west, east, north and south edges in turn. */
function rallyPoint(fight: Skirmish, side: string): Square {
  const friend = fight.figures.find((figure) => figure.side === side && figure.at !== null);
  if (friend?.at) return friend.at;
  const [right, bottom] = squaresOf(fight).at(-1) ?? [0, 0];
  const [x, y] = [Math.floor(right / 2), Math.floor(bottom / 2)];
  const edges: Square[] = [
    [0, y],
    [right, y],
    [x, 0],
    [x, bottom],
  ];
  const sidesPlaced = new Set(fight.figures.filter(({ at }) => at !== null).map((figure) => figure.side));
  return edges[sidesPlaced.size] ?? [x, y];
}
