import { isRefusal, type Refusal, refuse } from '../refusal';
import { plural } from '../words';
import type { Aim } from './actions';
import { ahead, directionTo, isInFront, neighbours, type Square, sameSquare, squareKey } from './grid';
import { obstacleAt, terrainAt } from './ground';
import { isDead } from './health';
import { actorOf, type Figure, NO_SUCH_FIGURE, presentFigure, type Skirmish } from './skirmish';

export const reachOf = (figure: Figure): number => 1 + (figure.weapon?.reach ?? 0);

/** The squares within a figure's reach, whichever way it faces: steps around walls, and through figures. */
export function squaresInReach(fight: Skirmish, figure: Figure): Square[] {
  if (!figure.at) return [];
  const found = new Map([[squareKey(figure.at), figure.at]]);
  for (let steps = 0; steps < reachOf(figure); steps++) {
    for (const square of [...found.values()].flatMap(neighbours)) {
      if (terrainAt(fight, square)?.wall === false) found.set(squareKey(square), square);
    }
  }
  return [...found.values()].slice(1);
}

export const arcOf = ({ at, facing }: Figure, square: Square): 'front' | 'back' =>
  at === null || isInFront(at, facing, square) ? 'front' : 'back';

/** Two figures as an attack finds them. */
export interface Clash {
  readonly attacker: Figure;
  readonly target: Figure;
  readonly fromBehind: boolean;
  readonly situations: readonly string[];
  readonly targetSituations: readonly string[];
}

export function clashOf(fight: Skirmish, aim: Aim): Clash | Refusal {
  const attacker = actorOf(fight);
  const target = presentFigure(fight, aim.target);
  if (!attacker) return NO_SUCH_FIGURE;
  if (isRefusal(target)) return target;
  const fromBehind = attacker.at ? arcOf(target, attacker.at) === 'back' : aim.fromBehind;
  return { attacker, target, fromBehind, situations: aim.situations, targetSituations: aim.targetSituations };
}

/** Why the figure whose turn it is cannot strike at this target. */
export function whyNoTarget(fight: Skirmish, aim: Aim): Refusal | null {
  const clash = clashOf(fight, aim);
  if (isRefusal(clash)) return clash;
  const { attacker, target } = clash;
  if (target === attacker) return refuse('self', `${attacker.name} needs someone else to attack.`);
  if (isDead(target)) return refuse('target-dead', `${target.name} is already dead.`);
  const { at } = target;
  if (!(at ? squaresInReach(fight, attacker).some((square) => sameSquare(square, at)) : aim.inReach)) {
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
