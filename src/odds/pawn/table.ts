// The chance to win from every position against one enemy, laid out flat for speed.
import { hpAfter, type Toll } from '../../rules/pawn/clash';
import type { Stances, Tolls } from './stances';

export interface Table {
  readonly stances: Stances;
  readonly maxHp: number;
  readonly enemyMaxHp: number;
  /** By the pawn's HP, then the enemy's, then the stance. */
  readonly wins: Float64Array;
}

/** Where the stances at these HP begin in `wins`. */
export const cellAt = ({ stances, enemyMaxHp }: Table, hp: number, enemyHp: number): number =>
  (hp * (enemyMaxHp + 1) + enemyHp) * stances.choices.length;

export const cellAfter = (table: Table, hp: number, enemyHp: number, { pawn, enemy }: Tolls): number =>
  cellAt(table, hpAfter(hp, table.maxHp, pawn), hpAfter(enemyHp, table.enemyMaxHp, enemy));

export const positionsIn = (stances: Stances, maxHp: number, enemyMaxHp: number): number =>
  (maxHp + 1) * (enemyMaxHp + 1) * stances.choices.length;

/** A stance's choices run from `firstChoice[stance]` to the next stance's, and a choice's turns likewise. */
export interface Flat {
  readonly firstChoice: Int32Array;
  readonly firstTurn: Int32Array;
  readonly toll: Int32Array;
  readonly stance: Int32Array;
  readonly chance: Float64Array;
}

function startsOf(lengths: readonly number[]): Int32Array {
  const starts = new Int32Array(lengths.length + 1);
  for (const [index, length] of lengths.entries()) starts[index + 1] = (starts[index] ?? 0) + length;
  return starts;
}

export function flatten({ choices }: Stances): Flat {
  const all = choices.flat();
  const turns = all.flatMap((choice) => choice.turns);
  return {
    firstChoice: startsOf(choices.map((open) => open.length)),
    firstTurn: startsOf(all.map((choice) => choice.turns.length)),
    toll: new Int32Array(turns.map((turn) => turn.toll)),
    stance: new Int32Array(turns.map((turn) => turn.stance)),
    chance: new Float64Array(turns.map((turn) => turn.chance)),
  };
}

const isQuiet = (toll: Toll): boolean => toll.damage === 0 && toll.healing === 0 && !toll.flees;

/** Orders the stances so that a round which changes no HP leads to an earlier one, unless such rounds make a loop. */
export function quietOrder({ choices, tolls }: Stances): { order: Int32Array; loops: boolean } {
  const quiet = tolls.findIndex(({ pawn, enemy }) => isQuiet(pawn) && isQuiet(enemy));
  const waits = choices.map(() => 0);
  const leadHere = choices.map((): number[] => []);
  for (const [from, open] of choices.entries()) {
    for (const { toll, stance } of open.flatMap((choice) => choice.turns)) {
      if (toll !== quiet || stance === from) continue;
      waits[from] = (waits[from] ?? 0) + 1;
      leadHere[stance]?.push(from);
    }
  }
  const order = [...waits.keys()].filter((stance) => waits[stance] === 0);
  for (const stance of order) {
    for (const from of leadHere[stance] ?? []) {
      waits[from] = (waits[from] ?? 0) - 1;
      if (waits[from] === 0) order.push(from);
    }
  }
  // Stances found later tend to have more AP, and so to be the ones led to.
  const looping = [...waits.keys()].filter((stance) => waits[stance] !== 0).reverse();
  return { order: new Int32Array([...order, ...looping]), loops: looping.length > 0 };
}
