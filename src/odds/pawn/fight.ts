import type { Foe } from '../../rules/pawn/enemy';
import type { Stance } from '../../rules/pawn/fight';
import { foesOf, OPENING_STANCE, strangerIn } from '../../rules/pawn/queue';
import { isRefusal, type Refusal } from '../../rules/refusal';
import { sum } from '../../rules/words';
import { remembered, share } from './chance';
import { fleeOdds } from './flee';
import { MOST_POSITIONS, MOST_STEPS, puzzled, TOO_LARGE, TOO_LONG, unknownEnemy } from './no-odds';
import type { FightOdds, Position, Prospects } from './position';
import { solve } from './solve';
import { type Choice, canHeal, stanceKey, stancesOf } from './stances';
import { cellAfter, cellAt, positionsIn, type Table } from './table';

/** Chances this close differ only by rounding. */
const TIE = 1e-10;
/** From here up, every chance short of certainty reads ">99%". */
const NEARLY_SURE = 0.995;
/** A move that does this share of the hardest hitter's damage is as good, if it costs the pawn less. */
const HARD_ENOUGH = 0.75;
/** The share that will do for the move whose damage dealt most exceeds its damage taken. */
const WORTH_IT = 0.5;
/** A move that does more than this many times the damage of the best is worth pointing out. */
const FAR_HARDER = 2;
/** The chance that a player may gladly give up to be done sooner. */
const NEARLY_AS_SAFE = 0.03;

/** The tables for a queue, the last enemy's first: each needs the one before it. */
function solveQueue({ fighter, fight, settings }: Position): Table[] | Refusal {
  const foes = foesOf(fight);
  const { maxHp } = fighter;
  const stancesFor = remembered((foe: Foe) =>
    stancesOf({ fighter, foe, settings }, foe === foes[0] ? [OPENING_STANCE, fight.stance] : [OPENING_STANCE]),
  );
  const tables: Table[] = [];
  let positions = 0;
  let steps = 0;
  for (const foe of foes) {
    const stances = stancesFor(foe);
    if (isRefusal(stances)) return stances;
    const size = positionsIn(stances, maxHp, foe.hp);
    positions += size;
    steps += maxHp * foe.hp * sum(stances.choices.flat().map(({ turns }) => turns.length));
    if (positions > MOST_POSITIONS || steps > MOST_STEPS) return TOO_LARGE;
    tables.unshift({ stances, maxHp, enemyMaxHp: foe.hp, wins: new Float64Array(size) });
  }
  const budget = { steps: MOST_STEPS };
  for (const [place, table] of tables.entries()) {
    const next = tables[place - 1];
    // The opening stance is numbered first.
    const afterwards = (hp: number): number => (next ? (next.wins[cellAt(next, hp, next.enemyMaxHp)] ?? 0) : 1);
    if (!solve(table, afterwards, budget)) return TOO_LONG;
  }
  return tables;
}

interface Weight {
  readonly win: number;
  /** This round's means: the HP that the enemy loses, and the damage to the pawn. */
  readonly damage: number;
  readonly harm: number;
}

function weigh(table: Table, hp: number, enemyHp: number, { turns }: Choice): Weight {
  let won = 0;
  let lost = 0;
  let damage = 0;
  let harm = 0;
  for (const { toll, stance, chance } of turns) {
    const tolls = table.stances.tolls[toll];
    if (!tolls) continue;
    const win = table.wins[cellAfter(table, hp, enemyHp, tolls) + stance] ?? 0;
    won += chance * win;
    lost += chance * (1 - win);
    damage += chance * Math.min(enemyHp, tolls.enemy.damage);
    harm += chance * tolls.pawn.damage;
  }
  return { win: share(won, lost), damage, harm };
}

const gap = (a: number, b: number): number => (Math.abs(a - b) < TIE ? 0 : a - b);

function lookUp(table: Table, stance: number, { hp, fight, fighter }: Position): Prospects {
  const weighed = (table.stances.choices[stance] ?? []).map((choice) => ({
    name: choice.move,
    ...weigh(table, hp, fight.enemyHp, choice),
  }));
  const most = Math.max(...weighed.map(({ win }) => win));
  // A hard hitter among those that are safe enough: a pawn that heals could stall for 100 rounds to gain a millionth.
  const enough = most === 1 ? 1 : Math.min(NEARLY_SURE, most * (1 - TIE));
  const safe = weighed.filter(({ win }) => win > 0 && win >= enough);
  const hardest = Math.max(...safe.map(({ damage }) => damage));
  const bargain = Math.max(...safe.map(({ damage, harm }) => damage - harm));
  const [best] = safe
    .filter(({ damage, harm }) => damage >= hardest * (damage - harm === bargain ? WORTH_IT : HARD_ENOUGH))
    // The free moves are listed first, so they win a tie.
    .sort((a, b) => gap(a.harm, b.harm) || gap(b.damage, a.damage));
  // The safest play can be to wait for a dozen rounds, for a heal or for a plunge to reverse.
  // A guard may turn a plunge back, but nobody would call it fast.
  const [bolder] = weighed
    .filter(({ name }) => !fighter.moves.some((move) => move.name === name && move.kind === 'defend'))
    .filter(({ win, damage }) => best && damage > best.damage * FAR_HARDER && win > 0 && win >= most - NEARLY_AS_SAFE)
    .sort((a, b) => b.win - a.win);
  const isStalling = bolder !== undefined || (best?.damage === 0 && canHeal(table.stances, 'pawn'));
  const enemyHp = Math.min(fight.enemyHp, table.enemyMaxHp);
  return {
    moves: weighed.map((move) => ({ ...move, isSure: move.win >= NEARLY_SURE })),
    best: best?.name ?? null,
    isStalling,
    bolder: bolder?.name ?? null,
    byHp: Array.from({ length: table.maxHp }, (_, below) => ({
      hp: below + 1,
      win: table.wins[cellAt(table, below + 1, enemyHp) + stance] ?? 0,
    })),
  };
}

/** Answers positions, and keeps its last solution for later rounds and later enemies of the same queue. */
export class FightSolver {
  /** How many times a queue had to be solved. */
  solves = 0;
  /** The fighter and settings, then the enemies from the last: a later position's keys begin the same way. */
  private keys: string[] = [];
  private solution: Table[] | Refusal = [];

  oddsAt(position: Position): FightOdds {
    const { fight } = position;
    const stranger = strangerIn(fight);
    const trouble = fight.pause ? puzzled(fight.pause.puzzle) : stranger !== undefined && unknownEnemy(stranger);
    if (trouble) return { fight: trouble, flee: trouble };
    return { fight: this.recall(position) ?? this.solveAfresh(position), flee: fleeOdds(position) };
  }

  private recall(position: Position): Prospects | Refusal | undefined {
    const keys = keysOf(position);
    if (!keys.every((key, place) => key === this.keys[place])) return undefined;
    // The trouble may have been with an enemy that has since been beaten.
    if (isRefusal(this.solution)) return keys.length === this.keys.length ? this.solution : undefined;
    const { fight } = position;
    const table = this.solution[fight.queue.length - 1];
    const stance = table && numberIn(table, foesOf(fight)[0], fight.stance);
    return table && stance !== undefined ? lookUp(table, stance, position) : undefined;
  }

  private solveAfresh(position: Position): Prospects | Refusal {
    this.solves++;
    // Lets go of the old tables before the new ones are made.
    this.keys = [];
    this.solution = [];
    this.solution = solveQueue(position);
    this.keys = keysOf(position);
    return this.recall(position) ?? TOO_LARGE;
  }
}

const keysOf = ({ fighter, settings, fight }: Position): string[] =>
  [{ fighter, settings }, ...foesOf(fight).reverse()].map((part) => JSON.stringify(part));

const numberIn = (table: Table, foe: Foe | undefined, stance: Stance): number | undefined =>
  foe && table.stances.numbers.get(stanceKey(foe, stance));
