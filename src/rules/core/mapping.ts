import { type Hand, ROUTINE } from '../dice';
import { isRefusal, type Refusal, refuse } from '../refusal';
import { plural } from '../words';
import type { Doing } from './actions';
import { squareKey, squareName } from './grid';
import { NO_GRID, OFF_THE_MAP, setDown, terrainAt, terrainOf } from './ground';
import { noSuchTerrain } from './movement';
import { isFighting, type Skirmish, strangeSymbol, withFigure } from './skirmish';
import { FLOOR } from './terrain';

/** Resizes from the top left, keeping what was painted. Figures left outside move in. */
export function setMap(fight: Skirmish, { size }: Doing<'set-map'>, hand: Hand): Skirmish | Refusal {
  if (!size) {
    hand.say('The fight is played without a grid.');
    return { ...fight, map: null, figures: fight.figures.map((figure) => ({ ...figure, at: null })) };
  }
  const { columns, rows } = size;
  const map = Array.from({ length: rows }, (_, y) => (fight.map?.[y] ?? '').slice(0, columns).padEnd(columns, FLOOR));
  let next: Skirmish = { ...fight, map };
  for (const figure of fight.figures) {
    if (figure.left || (figure.at && terrainAt(next, figure.at))) continue;
    const placed = setDown(next, figure, figure.at);
    if (isRefusal(placed)) return placed;
    next = withFigure(next, placed);
  }
  hand.say(`The map is ${columns} by ${rows} squares.`, ROUTINE);
  return next;
}

function walledIn(fight: Skirmish): Refusal | null {
  const figure = fight.figures.find((one) => one.at && terrainAt(fight, one.at)?.wall && isFighting(one));
  if (!figure?.at) return null;
  return refuse('occupied', `${figure.name} is at ${squareName(figure.at)}, so that cannot become a wall.`);
}

export function paint(fight: Skirmish, { squares, symbol }: Doing<'paint'>, hand: Hand): Skirmish | Refusal {
  const terrain = terrainOf(fight, symbol);
  if (!fight.map) return NO_GRID;
  if (!terrain) return noSuchTerrain(symbol);
  if (squares.some((square) => !terrainAt(fight, square))) return OFF_THE_MAP;
  const painted = new Set(squares.map(squareKey));
  const map = fight.map.map((row, y) =>
    [...row].map((old, x) => (painted.has(squareKey([x, y])) ? symbol : old)).join(''),
  );
  hand.say(`${terrain.name} on ${plural(painted.size, 'square')}.`, ROUTINE);
  const next = { ...fight, map };
  return walledIn(next) ?? next;
}

export function setRules(fight: Skirmish, { rules }: Doing<'set-rules'>, hand: Hand): Skirmish | Refusal {
  const next = { ...fight, ...rules };
  const lost = terrainOf(fight, strangeSymbol(next));
  if (lost) return refuse('terrain-in-use', `The map has ${lost.name}, which those rules lack. Paint over it first.`);
  hand.say('Took up the table’s settings, terrains and actions.');
  return walledIn(next) ?? next;
}
