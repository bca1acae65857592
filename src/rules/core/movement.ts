import type { Hand } from '../dice';
import { isRefusal, type Refusal, refuse } from '../refusal';
import { and, capital, plural, sameName } from '../words';
import type { Doing } from './actions';
import { movementsOf } from './creature';
import { surcharged, without } from './effects';
import { COMPASS, directionTo, distance, neighbours, type Square, squareKey, squareName } from './grid';
import { NO_GRID, OFF_THE_MAP, obstacleAt, terrainAt, terrainOf } from './ground';
import { actorOf, type Figure, has, NO_SUCH_FIGURE, type Skirmish, withFigure } from './skirmish';
import { type Movement, type Terrain, wayCost } from './terrain';

export interface Step {
  readonly by: Movement;
  readonly cost: number;
}

/** The cheapest way for a figure to take one step onto a terrain. */
export function stepOnto(fight: Skirmish, figure: Figure, terrain: Terrain, by: Movement | null): Step | Refusal {
  const ways = terrain.wall ? [] : terrain.ways;
  const known = movementsOf(figure);
  const open = ways.filter((way) => known.includes(way.by) && (by === null || way.by === by));
  const [cheapest] = open
    .filter((way) => way.by !== 'walk' || !has(figure, 'down'))
    .map((way) => ({ by: way.by, cost: wayCost(way, fight.settings) }))
    .sort((a, b) => a.cost - b.cost);
  if (!cheapest) {
    if (open.length > 0) return refuse('down', `${figure.name} is knocked down, and must stand up to walk.`);
    const needs = ways.map((way) => capital(way.by)).join(' or ');
    return refuse('no-way-in', needs ? `${terrain.name} needs ${needs}.` : `Nobody can enter ${terrain.name}.`);
  }
  const own = figure.traits.flatMap((trait) => trait.terrainCosts).filter((one) => sameName(one.terrain, terrain.name));
  const cost = own.length > 0 ? Math.min(...own.map((one) => one.cost)) : cheapest.cost;
  return { by: cheapest.by, cost: surcharged(figure, cost, true) };
}

function stepTo(fight: Skirmish, figure: Figure, square: Square, by: Movement | null): Step | Refusal {
  const terrain = terrainAt(fight, square);
  return terrain ? (obstacleAt(fight, square, figure.id) ?? stepOnto(fight, figure, terrain, by)) : OFF_THE_MAP;
}

/** The steps of a move by the figure whose turn it is, or what is in its way. */
export function stepsOf(fight: Skirmish, action: Doing<'walk' | 'pace'>): Step[] | Refusal {
  const figure = actorOf(fight);
  if (!figure) return NO_SUCH_FIGURE;
  if (action.do === 'pace') {
    if (fight.map) return refuse('has-grid', 'This fight has a grid. Pick a square on it.');
    const terrain = terrainOf(fight, action.symbol);
    const step = terrain ? stepOnto(fight, figure, terrain, action.by) : noSuchTerrain(action.symbol);
    return isRefusal(step) ? step : Array<Step>(action.steps).fill(step);
  }
  if (!figure.at) return NO_GRID;
  const steps: Step[] = [];
  for (const [index, square] of action.path.entries()) {
    const from = action.path[index - 1] ?? figure.at;
    if (distance(from, square) !== 1) {
      return refuse('not-a-step', `${squareName(square)} is not next to ${squareName(from)}.`);
    }
    const step = stepTo(fight, figure, square, action.by);
    if (isRefusal(step)) return step;
    steps.push(step);
  }
  return steps;
}

export const noSuchTerrain = (symbol: string): Refusal =>
  refuse('no-such-terrain', `No terrain has the symbol "${symbol}".`);

export interface Route {
  readonly to: Square;
  /** Each square entered, as `walk` takes it. */
  readonly path: Square[];
  readonly cost: number;
}

/** Every square that the AP left can buy, by `squareKey`, with a cheapest path. Of those it takes the straightest. */
export function reachable(fight: Skirmish, by: Movement | null = null): Map<string, Route> {
  const figure = actorOf(fight);
  const routes = new Map<string, Route>();
  if (!figure?.at) return routes;
  const frontier: (Route & { length: number })[] = [{ to: figure.at, path: [], cost: 0, length: 0 }];
  for (let route = frontier.pop(); route; route = frontier.pop()) {
    const { to, path, cost, length } = route;
    if (routes.has(squareKey(to))) continue;
    routes.set(squareKey(to), { to, path, cost });
    for (const next of neighbours(to).filter((square) => !routes.has(squareKey(square)))) {
      const step = stepTo(fight, figure, next, by);
      if (isRefusal(step) || cost + step.cost > fight.ap) continue;
      const stride = Math.hypot(next[0] - to[0], next[1] - to[1]);
      frontier.push({ to: next, path: [...path, next], cost: cost + step.cost, length: length + stride });
    }
    frontier.sort((a, b) => b.cost - a.cost || b.length - a.length);
  }
  routes.delete(squareKey(figure.at));
  return routes;
}

const MOVES: Record<Movement, string> = {
  walk: 'walks',
  climb: 'climbs',
  jump: 'jumps',
  dig: 'digs',
  swim: 'swims',
  fly: 'flies',
};

export function move(fight: Skirmish, action: Doing<'walk' | 'pace'>, hand: Hand): Skirmish | Refusal {
  const figure = actorOf(fight);
  const steps = stepsOf(fight, action);
  if (!figure) return NO_SUCH_FIGURE;
  if (isRefusal(steps)) return steps;
  // A flier that keeps low for a square is not said to walk it.
  const ways = steps.map(({ by }) => (by === 'walk' && steps.some((step) => step.by === 'fly') ? 'fly' : by));
  const verbs = and([...new Set(ways)].map((way) => MOVES[way]));
  const [to, from] = action.do === 'walk' ? [figure.at, ...action.path].reverse() : [];
  hand.say(`${figure.name} ${verbs} ${plural(steps.length, 'square')}${to ? ` to ${squareName(to)}` : ''}.`);
  if (has(figure, 'down')) hand.say('Still knocked down, which bars only walking.');
  return to && from ? withFigure(fight, { ...figure, at: to, facing: directionTo(from, to) }) : fight;
}

export function face(fight: Skirmish, { facing }: Doing<'face'>, hand: Hand): Skirmish | Refusal {
  const figure = actorOf(fight);
  if (!figure) return NO_SUCH_FIGURE;
  hand.say(`${figure.name} faces ${COMPASS[facing].word}.`);
  return withFigure(fight, { ...figure, facing });
}

export function stand(fight: Skirmish, _action: Doing<'stand'>, hand: Hand): Skirmish | Refusal {
  const figure = actorOf(fight);
  if (!figure) return NO_SUCH_FIGURE;
  hand.say(`${figure.name} stands up.`);
  return withFigure(fight, without(figure, ['down']));
}
