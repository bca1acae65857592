import type { Hand } from '../dice';
import { sum } from '../words';
import type { Settings } from './campaign';
import { apAtEnd, apAtStart, clash, NO_DEED, strike, type Toll } from './clash';
import { enemyDeed, enemyMoveHurts, enemyMoveName, type Picked, pawnDeed } from './deeds';
import type { EnemyMove, EnemyRow, Foe } from './enemy';
import type { Fighter, Puzzle, Stance } from './fight';
import type { Move } from './item';
import { OPENING_STANCE } from './queue';
import { rowFor } from './zone';

const IDLE: EnemyMove = { act: 'idle', text: '', amount: 0, dice: [], types: [] };

/** Hands over the player's word on each free-text row, in turn, for as long as there is one. */
export type Told = () => EnemyMove | undefined;

export const isPuzzle = (value: object | number): value is Puzzle => typeof value === 'object' && 'face' in value;

function isMet({ needsAp, needsPrevious }: EnemyRow, ap: number, previous: number | null): boolean {
  return ap >= needsAp && (!needsPrevious || (previous !== null && rowFor([needsPrevious], previous) !== undefined));
}

function pickRow(
  foe: Foe,
  stance: Stance,
  ap: number,
  hand: Hand,
  told: Told,
): (Picked & { next: EnemyMove | null }) | Puzzle {
  const die = stance.fixed ? null : hand.roll(foe.die, `${foe.name}’s die`);
  const row = die && rowFor(foe.rows, die.face);
  const puzzle = { enemy: foe.name, face: die?.face ?? null };
  if (die && !row) return { ...puzzle, text: null };

  const met = row && isMet(row, ap, stance.previous) ? row : null;
  const written = stance.fixed ?? met ?? row?.otherwise ?? IDLE;
  const move = written.act === 'text' ? told() : written;
  if (!move) return { ...puzzle, text: written.text };
  return { move, cost: met?.needsAp ?? 0, dice: die ? [die] : [], next: met?.next ?? null };
}

/** The previous roll is tracked only where a row needs it, or one still to be entered might. */
const mayBeClever = ({ rows, die }: Foe): boolean =>
  rows.some((row) => row.needsPrevious) || sum(rows.map(({ from, to }) => to - from + 1)) < die;

export interface Bout {
  readonly fighter: Fighter;
  readonly foe: Foe;
  readonly settings: Settings;
}

export interface Exchange {
  readonly stance: Stance;
  readonly pawn: Toll;
  readonly enemy: Toll;
  /** AP taken from the pawn. */
  readonly drained: number;
}

/** The AP that the pawn can spend in the coming round. */
export const apInHand = (fighter: Fighter, stance: Stance, settings: Settings): number =>
  apAtStart(stance.ap, fighter.maxAp, settings);

/** One round. It knows nothing of HP, so the odds can work each stance out once. */
export function exchange(
  { fighter, foe, settings }: Bout,
  stance: Stance,
  move: Move,
  hand: Hand,
  told: Told = () => undefined,
): Exchange | Puzzle {
  const mine = pawnDeed(fighter, move, apInHand(fighter, stance, settings), hand);
  const enemyAp = apAtStart(stance.enemyAp, foe.maxAp, settings);
  const picked = pickRow(foe, stance, enemyAp, hand, told);
  if (isPuzzle(picked)) return picked;
  const theirs = enemyDeed(foe.name, picked, enemyAp, hand);

  const [pawn, enemy] = clash({ ...fighter, deed: mine }, { ...foe, deed: theirs }, hand);
  const drained = picked.move.drainsAp ?? 0;
  return {
    pawn,
    enemy,
    drained,
    stance: {
      ap: apAtEnd(mine.apLeft - drained, fighter.maxAp, settings),
      enemyAp: apAtEnd(theirs.apLeft, foe.maxAp, settings),
      previous: mayBeClever(foe) ? (picked.dice[0]?.face ?? null) : null,
      fixed: picked.next,
    },
  };
}

/** The damage of one enemy's last attack at a fleeing back. One that was still waiting has no stance. */
export function partingBlow(
  fighter: Fighter,
  foe: Foe,
  stance: Stance | null,
  hand: Hand,
  told: Told = () => undefined,
): number | Puzzle {
  const { enemyAp } = stance ?? OPENING_STANCE;
  const picked = pickRow(foe, stance ?? OPENING_STANCE, enemyAp, hand, told);
  if (isPuzzle(picked)) return picked;
  if (!enemyMoveHurts(picked.move)) {
    hand.say(`${foe.name}: ${enemyMoveName(picked.move)}. No harm.`, { dice: [...picked.dice] });
    return 0;
  }
  return strike({ ...foe, deed: enemyDeed(foe.name, picked, enemyAp, hand) }, { ...fighter, deed: NO_DEED }, hand)
    .dealt;
}
