import type { SkirmishAction } from './actions';
import { directionTo, distance, LARGEST_MAP, squareKey } from './grid';
import { type Route, reachable } from './movement';
import { pricesFor } from './prices';
import { arcOf, reaches, squaresInReach } from './reach';
import { FULL_AP } from './settings';
import { type Figure, isFighting, type Skirmish } from './skirmish';

/** Whichever way the attacker faces. Always false without a grid, where the table decides. */
export const isInReach = (fight: Skirmish, attacker: Figure, target: Figure): boolean =>
  reaches(fight, attacker, target.at);

/** The enemy to offer first: one in reach before one that is not, then one in front, then the nearest. */
export function likelyTarget(fight: Skirmish, attacker: Figure): Figure | undefined {
  const remoteness = (enemy: Figure): number => {
    if (!attacker.at || !enemy.at) return 0;
    const behind = arcOf(attacker, enemy.at) === 'back';
    const rank = isInReach(fight, attacker, enemy) ? Number(behind) : 2;
    return rank * LARGEST_MAP * 2 + distance(attacker.at, enemy.at);
  };
  const enemies = fight.figures.filter((other) => isFighting(other) && other.side !== attacker.side);
  return enemies.sort((a, b) => remoteness(a) - remoteness(b))[0];
}

/** The cheapest of these routes that ends with the target in reach. Reach is the same in both directions. */
export function approach(
  fight: Skirmish,
  attacker: Figure,
  target: Figure,
  routes: ReadonlyMap<string, Route>,
): Route | undefined {
  const spots = new Set(squaresInReach(fight, { ...attacker, at: target.at }).map(squareKey));
  return [...routes.values()].filter(({ to }) => spots.has(squareKey(to))).sort((a, b) => a.cost - b.cost)[0];
}

/** Whether the AP left buy an attack, and any steps that it needs first. */
export function canStrikeThisTurn(
  fight: Skirmish,
  attacker: Figure,
  target: Figure,
  routes: ReadonlyMap<string, Route>,
): boolean {
  const steps = isInReach(fight, attacker, target) ? 0 : approach(fight, attacker, target, routes)?.cost;
  return steps !== undefined && steps + pricesFor(fight, attacker).attack <= fight.ap;
}

/** The search runs on every tap, and grows with how far it looks. */
const TURNS_AHEAD = 3;

/** Into reach if the AP left can buy that, or else as far along the way there as they go. */
export function advance(
  fight: Skirmish,
  attacker: Figure,
  target: Figure,
  routes: ReadonlyMap<string, Route>,
): Route | undefined {
  const now = approach(fight, attacker, target, routes);
  if (now || routes.size === 0) return now;
  const later = approach(fight, attacker, target, reachable({ ...fight, ap: TURNS_AHEAD * FULL_AP }));
  return later?.path.flatMap((square) => routes.get(squareKey(square)) ?? []).at(-1);
}

/** The free turn that an attack on someone behind needs first. */
export const turnToward = (attacker: Figure, { at }: Figure): SkirmishAction[] =>
  attacker.at && at && arcOf(attacker, at) === 'back' ? [{ do: 'face', facing: directionTo(attacker.at, at) }] : [];
