// Times the odds against their targets, and against simulating a million fights through the same rules.
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { exploreOdds } from '../../src/odds/pawn/explore';
import { FightSolver } from '../../src/odds/pawn/fight';
import { positionOf } from '../../src/odds/pawn/position';
import { hpAfter } from '../../src/rules/pawn/clash';
import { exchange } from '../../src/rules/pawn/round';
import examples from '../cases/odds.json';
import { momentOf } from '../cases/pawn';

const { given } = examples.find(({ name }) => name === 'one explore die');
const FIGHTS = 1_000_000;

function against(hp, enemyHp, rows = given.enemies.bugbear.rows) {
  const enemies = { bugbear: { ...given.enemies.bugbear, hp: enemyHp, rows } };
  const { pawn, campaign } = momentOf({ pawn: { hp, maxHp: hp }, enemies, fighting: ['bugbear'] });
  return positionOf(pawn, campaign.settings);
}

function timed(job) {
  const start = performance.now();
  job();
  return performance.now() - start;
}

function measure(job) {
  const first = timed(job);
  const later = Array.from({ length: 5 }, () => timed(job)).sort((a, b) => a - b);
  return { first, median: later[2] };
}

/** The cheapest honest baseline: bare rounds with no machine or journal, always attacking, so no search for best play. */
function simulate({ fighter, hp: startHp, fight, settings }) {
  const bout = { fighter, foe: fight.roster[0], settings };
  const hand = { roll: (sides) => ({ sides, face: 1 + Math.floor(Math.random() * sides) }), say() {} };
  let wins = 0;
  for (let count = 0; count < FIGHTS; count++) {
    let [hp, { enemyHp, stance }] = [startHp, fight];
    while (hp > 0 && enemyHp > 0) {
      const round = exchange(bout, stance, fighter.moves[0], hand);
      hp = hpAfter(hp, fighter.maxHp, round.pawn);
      enemyHp = hpAfter(enemyHp, bout.foe.hp, round.enemy);
      stance = round.stance;
    }
    if (hp > 0) wins++;
  }
  return wins / FIGHTS;
}

function solved(position, solver = new FightSolver()) {
  const { fight } = solver.oddsAt(position);
  if (fight.reason) throw new Error(fight.reason);
}

/** An upper bound: it counts the tables, and whatever garbage has not been collected yet. */
function megabytesFor(job) {
  const used = () => process.memoryUsage().heapUsed + process.memoryUsage().arrayBuffers;
  // Garbage from before, collected during the job, would be taken off its bill.
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  collect();
  collect();
  const before = used();
  job();
  return (used() - before) / 2 ** 20;
}

function twentyDice(lostCheck) {
  const { pawn, campaign } = momentOf({ ...given, settings: { lostCheck } });
  return () => exploreOdds(pawn, campaign, Array(20).fill(20));
}

export async function benchOdds() {
  const [small, large] = [against(20, 24), against(200, 240)];
  const healer = against(20, 24, [{ rolls: [1, 1], act: 'heal', amount: 4 }, ...given.enemies.bugbear.rows.slice(1)]);
  const kept = new FightSolver();
  const rows = {};
  const row = (name, job, target) => {
    const { first, median } = measure(job);
    rows[name] = { first: `${first.toFixed(1)} ms`, 'median of 5 more': `${median.toFixed(1)} ms`, target };
    return first;
  };

  const solving = row('Solve 20 HP against 24', () => solved(small), '50 ms');
  row('Solve 200 HP against 240', () => solved(large), '600 ms');
  rows['Memory for 200 against 240'] = {
    first: `${megabytesFor(() => solved(large, kept)).toFixed(1)} MB`,
    target: '64 MB',
  };
  row('Look up a later round of it', () => solved({ ...large, hp: 150 }, kept), '');
  row('Solve 20 against 24 that heals', () => solved(healer), '');
  row('Twenty d20, lost by the throw', twentyDice('throw'), '');
  row('Twenty d20, lost by the worst', twentyDice('worst'), '');
  const baseline = timed(() => simulate(small));
  rows['Simulate 20 against 24 a million times'] = { first: `${baseline.toFixed(0)} ms` };
  rows['Solving it is faster by'] = { first: `${(baseline / solving).toFixed(0)} times`, target: '20 times' };
  console.log('Odds');
  console.table(rows);
}
