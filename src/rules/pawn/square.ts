import * as v from 'valibot';
import { whole } from '../shapes';

export const LARGEST_BOARD = 100;

/** [column, row], from the top left. */
export const Square = v.tuple([whole(0, LARGEST_BOARD - 1), whole(0, LARGEST_BOARD - 1)]);
export type Square = v.InferOutput<typeof Square>;

export const Route = v.object({ from: Square, to: Square });
export type Route = v.InferOutput<typeof Route>;

export const sameSquare = (a: Square, b: Square): boolean => a[0] === b[0] && a[1] === b[1];

export const hasSquare = (squares: readonly Square[], square: Square): boolean =>
  squares.some((other) => sameSquare(other, square));

export const sameRoute = (a: Route, b: Route): boolean =>
  hasSquare([b.from, b.to], a.from) && hasSquare([b.from, b.to], a.to);

/** A to Z, then AA, as in a spreadsheet. */
export const columnName = (column: number): string =>
  (column >= 26 ? columnName(Math.floor(column / 26) - 1) : '') + String.fromCharCode(65 + (column % 26));

export const squareName = ([column, row]: Square): string => `${columnName(column)}${row + 1}`;

/** Reads "c4" or "AB 12". */
export function squareNamed(name: string): Square | undefined {
  const [, letters, digits] = /^\s*([A-Z]{1,2})\s*(\d{1,3})\s*$/.exec(name.toUpperCase()) ?? [];
  if (!letters) return undefined;
  const column = [...letters].reduce((count, letter) => count * 26 + letter.charCodeAt(0) - 64, 0) - 1;
  const square = [column, Number(digits) - 1];
  return v.is(Square, square) ? square : undefined;
}
