// Turns a Pawn case into the app's own data and taps. It holds no rules.
import * as v from 'valibot';
import { play } from '../../machines/pawn';
import { exploreOdds } from '../../src/odds/pawn/explore';
import { FightSolver } from '../../src/odds/pawn/fight';
import { positionOf } from '../../src/odds/pawn/position';
import { Campaign } from '../../src/rules/pawn/campaign';
import { atTime, MINUTE } from '../../src/rules/pawn/clock';
import { NO_ENEMY } from '../../src/rules/pawn/fighting';
import { isDead } from '../../src/rules/pawn/life';
import { lostMinutes } from '../../src/rules/pawn/lost';
import { foundPool } from '../../src/rules/pawn/materials';
import { newPawn } from '../../src/rules/pawn/new-life';
import { countOf } from '../../src/rules/pawn/pack';
import { endOf, openPaths } from '../../src/rules/pawn/paths';
import { questionsOf } from '../../src/rules/pawn/question';
import { enqueue } from '../../src/rules/pawn/queue';
import { corpsesHere } from '../../src/rules/pawn/spoils';
import { cellHere } from '../../src/rules/pawn/whereabouts';
import { isRefusal } from '../../src/rules/refusal';
import { sum } from '../../src/rules/words';

const DROP = 'Quest drop';
const START = Date.UTC(2030, 0, 1);

const rowsOf = (rows) => rows.map(({ rolls: [from, to], ...row }) => ({ from, to, ...row }));
const resistsOf = (resists = {}) => Object.entries(resists).map(([type, amount]) => ({ type, amount }));

function campaignOf({ pawn = {}, board = ['A'], routes = [], tables = {}, enemies = {}, settings = {} }) {
  const width = Math.max(...board.map((row) => row.length));
  const cellOf = (letter) =>
    letter === '.' ? null : { zone: letter.toUpperCase(), unexplored: letter !== letter.toUpperCase() };
  const zones = [...new Set(board.join('').replaceAll('.', '').toUpperCase())];
  const { level = 3, maxHp = 20, attack = 3, maxAp = 5, at = [0, 0], types = ['soft'], resists } = pawn;
  return v.parse(Campaign, {
    id: 'case',
    name: 'Case',
    run: 'gm',
    settings: { clock: 'post', ...settings },
    start: { level, maxHp, attack, maxAp, at, items: [{ name: 'Gear' }] },
    items: [{ name: 'Gear', kind: 'weapon', types, resists: resistsOf(resists) }],
    board: {
      rows: board.map((row) => [...row.padEnd(width, '.')].map(cellOf)),
      routes: routes.map(([from, to]) => ({ from, to, known: true })),
    },
    zones: zones.map((id) => ({ id, name: id, table: tables[id] ? rowsOf(tables[id]) : null })),
    enemies: Object.entries(enemies).map(([name, enemy]) => ({
      ...enemy,
      name,
      resists: resistsOf(enemy.resists),
      rows: rowsOf(enemy.rows ?? []),
    })),
  });
}

/** The moment that a case's `given` describes. */
export function momentOf(given) {
  const campaign = campaignOf(given);
  const born = newPawn(campaign, { name: 'Pawn' }, START);
  const { hp = Math.min(20, born.hp), d20 = 1, exp = 0, nextBundle = 10 } = given.pawn ?? {};
  const pools = Object.entries(given.pools ?? {}).map(([name, units]) =>
    foundPool(cellHere(born, campaign).zone, { name, units, private: false }),
  );
  const pawn = enqueue({ ...born, hp, d20, exp, lifeExp: exp, nextBundle, pools }, campaign, given.fighting ?? []);
  return { pawn, campaign, time: START };
}

function actionOf(step, { pawn, campaign }) {
  switch (step.do) {
    case 'attack':
    case 'plunge':
    case 'defend':
      return { do: 'round', move: step.do };
    case 'heal':
      return { do: 'heal', dice: step.dice.length };
    case 'end-day':
      return { do: 'end-day', day: pawn.day, by: 'tap' };
    case 'loot': {
      const corpse = corpsesHere(pawn, campaign).find(({ name }) => name === step.corpse)?.id ?? 0;
      return { do: 'loot', corpse, drop: step.failure === undefined ? null : { name: DROP, failure: step.failure } };
    }
    default:
      return step;
  }
}

function read({ pawn, campaign }) {
  const { at, d20, number, hp, maxHp, attack, maxAp, level, exp, nextBundle, fight } = pawn;
  return {
    ...{ at, d20, number, hp, maxHp, attack, maxAp, level, exp, nextBundle },
    destinations: openPaths(pawn, campaign).map(endOf),
    lostMinutes: lostMinutes(pawn),
    discovery: sum(pawn.searches.map(({ points }) => points)),
    lootAttempts: pawn.today.loot.length,
    enemies: fight?.queue ?? [],
    ap: fight?.stance.ap ?? 0,
    enemyHp: fight?.enemyHp ?? 0,
    enemyAp: fight?.stance.enemyAp ?? 0,
    owed: questionsOf(pawn, 'level-down').length,
    dead: isDead(pawn),
    pools: Object.fromEntries(pawn.pools.map(({ name, units }) => [name, units])),
    harvested: sum(pawn.pools.map(({ name }) => countOf(pawn, name))),
    questDrops: countOf(pawn, DROP),
  };
}

function fightAnswers({ pawn, campaign }, solver) {
  const position = positionOf(pawn, campaign.settings);
  if (!position) return NO_ENEMY;
  const { fight, flee } = solver.oddsAt(position);
  if (isRefusal(fight)) return fight;
  return { ...Object.fromEntries(fight.moves.map(({ name, win }) => [name.toLowerCase(), win])), flee };
}

const answered = (answers) => (isRefusal(answers) ? { refused: answers.reason } : { answers });

export function start(given) {
  let moment = momentOf(given);
  const solver = new FightSolver();
  return {
    state: () => moment.pawn,
    read: () => read(moment),
    step(step) {
      if (step.do === 'odds-explore') return answered(exploreOdds(moment.pawn, moment.campaign, step.sides));
      if (step.do === 'odds-fight') return answered(fightAnswers(moment, solver));
      if (step.do === 'wait') {
        const time = moment.time + step.minutes * MINUTE;
        moment = { ...moment, time, pawn: atTime(moment.pawn, moment.campaign.settings, time) };
        return {};
      }
      const outcome = play(moment, actionOf(step, moment), { faces: step.dice ?? [] });
      if (outcome.kind !== 'done') return { refused: outcome.reason ?? `another d${outcome.sides} is needed` };
      moment = { ...moment, pawn: outcome.state };
      return {};
    },
  };
}
