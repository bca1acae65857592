import type { Board, Cell } from '../../rules/pawn/campaign';
import type { Route } from '../../rules/pawn/square';

const ZONE_IDS: Record<string, string> = {
  H: 'home',
  T: 'town',
  W: 'wood',
  F: 'meadow',
  M: 'marsh',
  P: 'ford',
  D: 'downs',
  C: 'caves',
  R: 'ruin',
  Z: 'waste',
  A: 'mountain',
  E: 'eighth',
  B: 'box',
};

// A dot is a hole, and a small letter is an unexplored square.
const MAP = [
  'b . E e e E A A',
  '. . Z Z . A A a',
  'R R Z z . C c A',
  'R r . D D C . P',
  'M M F F D D P P',
  'M . F H H W W p',
  'm M H H T W w .',
  '. M H H T W W W',
];

function cellOf(letter: string): Cell {
  const zone = ZONE_IDS[letter.toUpperCase()];
  return zone ? { zone, unexplored: letter !== letter.toUpperCase() } : null;
}

const POST_ROAD: Route = { from: [4, 7], to: [6, 4] };
export const BADGER_RUN: Route = { from: [7, 7], to: [4, 3] };
export const OLD_DRAIN: Route = { from: [0, 4], to: [5, 2] };
export const LOOSE_HINGE: Route = { from: [0, 2], to: [0, 0] };

export const board: Board = {
  rows: MAP.map((row) => row.split(' ').map(cellOf)),
  routes: [POST_ROAD, BADGER_RUN, OLD_DRAIN, LOOSE_HINGE].map((ends) => ({ ...ends, known: ends === POST_ROAD })),
};
