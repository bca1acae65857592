// Fills a table from low HP upward, so that whatever a round leads to is already known. Where play can come back to
// a position (healing, or AP spent for nothing), the positions that can reach each other are settled as one block.
import { share } from './chance';
import { canHeal } from './stances';
import { cellAfter, cellAt, type Flat, flatten, quietOrder, type Table } from './table';

/**
 * A block is settled when a sweep moves no chance by more than this part of itself, divided by the sweeps so far:
 * the slower that a block settles, the more is still to come after a small move.
 */
const SETTLED = 1e-8;
/** Stands in `wins` for "may be a certain win" while that is being decided. */
const HOPEFUL = 2;

export interface Budget {
  steps: number;
}

interface Work extends Flat {
  readonly table: Table;
  readonly wins: Float64Array;
  readonly order: Int32Array;
  /** By toll, the cell that it leads to from the cell in hand. */
  readonly cells: Int32Array;
  readonly budget: Budget;
}

type Span = readonly [from: number, to: number];
type Block = readonly [hp: Span, enemyHp: Span];

/** The new value of the position `here`, which has the given stance. */
type Judge = (work: Work, stance: number, here: number) => number;

/** A round that changes nothing is as good as not played, so it is left out; if all are, the fight is not won. */
const bestChance: Judge = ({ firstChoice, firstTurn, toll, stance, chance, cells, wins, budget }, from, here) => {
  if (wins[here] === 1) return 1;
  let best = 0;
  const lastChoice = firstChoice[from + 1] ?? 0;
  for (let choice = firstChoice[from] ?? 0; choice < lastChoice; choice++) {
    let won = 0;
    let lost = 0;
    const lastTurn = firstTurn[choice + 1] ?? 0;
    for (let turn = firstTurn[choice] ?? 0; turn < lastTurn; turn++) {
      const next = (cells[toll[turn] ?? 0] ?? 0) + (stance[turn] ?? 0);
      if (next === here) continue;
      const win = wins[next] ?? 0;
      const weight = chance[turn] ?? 0;
      won += weight * win;
      lost += weight * (1 - win);
    }
    budget.steps -= lastTurn - (firstTurn[choice] ?? 0);
    const value = share(won, lost);
    if (value > best) best = value;
  }
  return best;
};

/** A hopeful position is won for certain once some move risks nothing and can lead to a certain win. */
const certainty: Judge = ({ firstChoice, firstTurn, toll, stance, cells, wins, budget }, from, here) => {
  if (wins[here] !== HOPEFUL) return wins[here] ?? 0;
  let verdict = 0;
  for (let choice = firstChoice[from] ?? 0; choice < (firstChoice[from + 1] ?? 0); choice++) {
    let worst = HOPEFUL;
    for (let turn = firstTurn[choice] ?? 0; worst >= 1 && turn < (firstTurn[choice + 1] ?? 0); turn++) {
      budget.steps--;
      worst = Math.min(worst, wins[(cells[toll[turn] ?? 0] ?? 0) + (stance[turn] ?? 0)] ?? 0);
    }
    if (worst === 1) return 1;
    if (worst === HOPEFUL) verdict = HOPEFUL;
  }
  return verdict;
};

/** Judges every position of one cell, and says whether any moved. */
function sweepCell(work: Work, hp: number, enemyHp: number, judge: Judge, slack: number): boolean {
  const { table, wins, order, cells } = work;
  let toll = 0;
  for (const tolls of table.stances.tolls) cells[toll++] = cellAfter(table, hp, enemyHp, tolls);
  const cell = cellAt(table, hp, enemyHp);
  let moved = false;
  for (let place = 0; place < order.length; place++) {
    const stance = order[place] ?? 0;
    const win = judge(work, stance, cell + stance);
    if (Math.abs(win - (wins[cell + stance] ?? 0)) > win * slack) moved = true;
    wins[cell + stance] = win;
  }
  return moved;
}

function sweep(work: Work, [hps, enemyHps]: Block, judge: Judge, slack: number = 0): boolean {
  let moved = false;
  for (let hp = hps[0]; hp <= hps[1]; hp++) {
    for (let enemyHp = enemyHps[0]; enemyHp <= enemyHps[1]; enemyHp++) {
      work.budget.steps -= work.cells.length + work.order.length;
      if (work.budget.steps < 0) return false;
      if (sweepCell(work, hp, enemyHp, judge, slack)) moved = true;
    }
  }
  return moved;
}

/** Changes every `old` in a block, and counts them. */
function replace({ table, wins }: Work, [hps, enemyHps]: Block, old: number, value: number): number {
  let count = 0;
  for (let hp = hps[0]; hp <= hps[1]; hp++) {
    const end = cellAt(table, hp, enemyHps[1] + 1);
    for (let here = cellAt(table, hp, enemyHps[0]); here < end; here++) {
      if (wins[here] !== old) continue;
      wins[here] = value;
      count++;
    }
  }
  return count;
}

/** Sums only ever approach 1, so certain wins are found first, from what can happen and not from how likely it is. */
function settle(work: Work, block: Block): void {
  // A proof may lean on a hope that fails later, so the wins are proved afresh until none is lost.
  let hopes = replace(work, block, 0, HOPEFUL);
  while (hopes > 0) {
    while (sweep(work, block, certainty));
    replace(work, block, HOPEFUL, 0);
    const proved = replace(work, block, 1, HOPEFUL);
    hopes = proved === hopes ? 0 : proved;
  }
  replace(work, block, HOPEFUL, 1);
  for (let sweeps = 1; sweep(work, block, bestChance, SETTLED / sweeps); sweeps++);
}

const spans = (most: number, heals: boolean): Span[] =>
  heals ? [[1, most]] : Array.from({ length: most }, (_, below): Span => [below + 1, below + 1]);

/** `afterwards` is the chance to win the rest of the queue with so much HP. False if the budget ran out. */
export function solve(table: Table, afterwards: (hp: number) => number, budget: Budget): boolean {
  const { stances, wins, maxHp, enemyMaxHp } = table;
  for (let hp = 1; hp <= maxHp; hp++) wins.fill(afterwards(hp), cellAt(table, hp, 0), cellAt(table, hp, 1));

  const { order, loops } = quietOrder(stances);
  const work = { ...flatten(stances), table, wins, order, cells: new Int32Array(stances.tolls.length), budget };
  const pawnHeals = canHeal(stances, 'pawn');
  const enemyHeals = canHeal(stances, 'enemy');
  if (loops || pawnHeals || enemyHeals) {
    const enemySpans = spans(enemyMaxHp, enemyHeals);
    for (const hps of spans(maxHp, pawnHeals)) for (const enemyHps of enemySpans) settle(work, [hps, enemyHps]);
  } else {
    const everything: Block = [
      [1, maxHp],
      [1, enemyMaxHp],
    ];
    sweep(work, everything, bestChance);
  }
  return budget.steps >= 0;
}
