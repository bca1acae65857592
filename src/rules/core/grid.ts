import * as v from 'valibot';
import { whole } from '../shapes';

export const LARGEST_MAP = 40;

/** Column and row, from the top left. */
export const Square = v.tuple([whole(0, LARGEST_MAP - 1), whole(0, LARGEST_MAP - 1)]);
export type Square = v.InferOutput<typeof Square>;

/** Clockwise, with north up. */
export const FACINGS = ['n', 'ne', 'e', 'se', 's', 'sw', 'w', 'nw'] as const;
export const Facing = v.picklist(FACINGS);
export type Facing = v.InferOutput<typeof Facing>;

export const COMPASS: Record<Facing, { dx: number; dy: number; word: string; arrow: string }> = {
  n: { dx: 0, dy: -1, word: 'north', arrow: '↑' },
  ne: { dx: 1, dy: -1, word: 'north-east', arrow: '↗' },
  e: { dx: 1, dy: 0, word: 'east', arrow: '→' },
  se: { dx: 1, dy: 1, word: 'south-east', arrow: '↘' },
  s: { dx: 0, dy: 1, word: 'south', arrow: '↓' },
  sw: { dx: -1, dy: 1, word: 'south-west', arrow: '↙' },
  w: { dx: -1, dy: 0, word: 'west', arrow: '←' },
  nw: { dx: -1, dy: -1, word: 'north-west', arrow: '↖' },
};

export const squareKey = ([x, y]: Square): string => `${x},${y}`;
export const sameSquare = (a: Square | null, b: Square): boolean => a !== null && a[0] === b[0] && a[1] === b[1];
export const ahead = ([x, y]: Square, facing: Facing): Square => [x + COMPASS[facing].dx, y + COMPASS[facing].dy];
export const neighbours = (square: Square): Square[] => FACINGS.map((facing) => ahead(square, facing));

/** Steps between two squares on open ground. */
export const distance = (a: Square, b: Square): number => Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]));

export const isInFront = (at: Square, facing: Facing, square: Square): boolean =>
  COMPASS[facing].dx * (square[0] - at[0]) + COMPASS[facing].dy * (square[1] - at[1]) >= 0;

/** The nearest of the eight directions from one square to another. */
export function directionTo(from: Square, to: Square): Facing {
  const eighths = Math.round(Math.atan2(to[0] - from[0], from[1] - to[1]) / (Math.PI / 4));
  return FACINGS.at(eighths) ?? 'n';
}

/** A to Z, then AA. */
export const columnName = (x: number): string =>
  (x < 26 ? '' : columnName(Math.floor(x / 26) - 1)) + String.fromCharCode(65 + (x % 26));

export const squareName = ([x, y]: Square): string => `${columnName(x)}${y + 1}`;
