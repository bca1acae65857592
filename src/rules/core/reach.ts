import { isRefusal, type Refusal, refuse } from '../refusal';
import { plural } from '../words';
import type { Aim } from './actions';
import { ahead, directionTo, distance, isInFront, neighbours, type Square } from './grid';
import { obstacleAt, squaresOf, terrainAt } from './ground';
import { isDead } from './health';
import { actorOf, type Figure, NO_SUCH_FIGURE, presentFigure, type Skirmish } from './skirmish';

export const reachOf = (figure: Figure): number => 1 + (figure.weapon?.reach ?? 0);

const isOpen = (fight: Skirmish, square: Square): boolean => terrainAt(fight, square)?.wall === false;

/** The line from centre to centre, a step at a time. Where it runs midway between two squares, either will do. */
function isLineClear(fight: Skirmish, from: Square, to: Square): boolean {
  const steps = distance(from, to);
  const along = (axis: 0 | 1, step: number): number => from[axis] + ((to[axis] - from[axis]) * step) / steps;
  for (let step = 1; step < steps; step++) {
    const [x, y] = [along(0, step), along(1, step)];
    const nearest = [Math.round, (exact: number): number => Math.ceil(exact - 0.5)];
    if (!nearest.some((round) => isOpen(fight, [round(x), round(y)]))) return false;
  }
  return true;
}

/**
 * Whichever way the figure faces, and through other figures. Two steps may bend round a wall, as a spear does at a
 * corner. Anything longer needs a clear line.
 */
export function reaches(fight: Skirmish, figure: Figure, square: Square | null): boolean {
  const { at } = figure;
  if (!at || !square) return false;
  const steps = distance(at, square);
  if (steps === 0 || steps > reachOf(figure) || !isOpen(fight, square)) return false;
  return steps === 2
    ? neighbours(at).some((between) => distance(between, square) === 1 && isOpen(fight, between))
    : isLineClear(fight, at, square);
}

export const squaresInReach = (fight: Skirmish, figure: Figure): Square[] =>
  squaresOf(fight).filter((square) => reaches(fight, figure, square));

export const arcOf = ({ at, facing }: Figure, square: Square): 'front' | 'back' =>
  at === null || isInFront(at, facing, square) ? 'front' : 'back';

/** Two figures as an attack finds them. */
export interface Clash {
  readonly attacker: Figure;
  readonly target: Figure;
  readonly fromBehind: boolean;
  readonly situations: readonly string[];
  readonly targetSituations: readonly string[];
  readonly bonus: Aim['bonus'];
}

export function clashOf(fight: Skirmish, aim: Aim): Clash | Refusal {
  const attacker = actorOf(fight);
  const target = presentFigure(fight, aim.target);
  if (!attacker) return NO_SUCH_FIGURE;
  if (isRefusal(target)) return target;
  const fromBehind = attacker.at ? arcOf(target, attacker.at) === 'back' : aim.fromBehind;
  const { situations, targetSituations, bonus } = aim;
  return { attacker, target, fromBehind, situations, targetSituations, bonus };
}

/** Why the figure whose turn it is cannot strike at this target. */
export function whyNoTarget(fight: Skirmish, aim: Aim): Refusal | null {
  const clash = clashOf(fight, aim);
  if (isRefusal(clash)) return clash;
  const { attacker, target } = clash;
  if (target === attacker) return refuse('self', `${attacker.name} needs someone else to attack.`);
  if (isDead(target)) return refuse('target-dead', `${target.name} is already dead.`);
  const { at } = target;
  if (!(at ? reaches(fight, attacker, at) : aim.inReach)) {
    if (at && attacker.at && distance(attacker.at, at) <= reachOf(attacker)) {
      return refuse('out-of-reach', `There is a wall between ${attacker.name} and ${target.name}.`);
    }
    const reach = plural(reachOf(attacker), 'square');
    return refuse('out-of-reach', `${target.name} is beyond ${attacker.name}’s reach of ${reach}.`);
  }
  if (at && arcOf(attacker, at) === 'back') {
    return refuse('behind', `${target.name} is behind ${attacker.name}. Turn first: it is free.`);
  }
  return null;
}

/** The squares that a push carries the target through, stopping before a wall, the edge or a living figure. */
export function pushPath(fight: Skirmish, attacker: Figure, target: Figure, squares: number): Square[] {
  if (!attacker.at || !target.at) return [];
  const away = directionTo(attacker.at, target.at);
  const path: Square[] = [];
  for (let next = ahead(target.at, away); path.length < squares; next = ahead(next, away)) {
    if (obstacleAt(fight, next, target.id)) break;
    path.push(next);
  }
  return path;
}

/** Where the attacker's special can leave the target: along `path`, and at least `least` squares of it. */
export function pushPreview(fight: Skirmish, attacker: Figure, target: Figure): { path: Square[]; least: number } {
  const { squares = 0, dice = 0 } = attacker.weapon?.special ?? {};
  const path = pushPath(fight, attacker, target, squares + 6 * dice);
  return { path, least: Math.min(path.length, squares + dice) };
}
