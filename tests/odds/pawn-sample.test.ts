import * as v from 'valibot';
import { expect, it } from 'vitest';
import { play } from '../../machines/pawn';
import { sampleCampaign as campaign } from '../../src/content/sample';
import { FightSolver } from '../../src/odds/pawn/fight';
import { Item } from '../../src/rules/pawn/item';
import { isDead } from '../../src/rules/pawn/life';
import { newPawn } from '../../src/rules/pawn/new-life';
import { enqueue } from '../../src/rules/pawn/queue';
import { seededDice } from '../rules/pawn/table';
import { oddsAt } from './pawn-table';

const FIGHTS = Number(process.env.FIGHTS ?? 120);

const isByHand = ({ rows }) =>
  rows.flatMap((row) => [row, row.otherwise, row.next]).some((move) => move?.act === 'text');
const bestOf = ({ moves, best }) => moves.find(({ name }) => name === best).win;

/** An armed pawn that hits hard enough for short fights, with the HP that comes nearest to an even one. */
function evenFight({ name, hp: enemyHp }, solver) {
  const stats = { level: 5, maxHp: 40, attack: Math.ceil(enemyHp / 8), maxAp: 4 };
  const sword = { ...v.parse(Item, { name: 'Pin', kind: 'weapon', types: ['pierce'] }), count: 1, equipped: true };
  const born = { ...newPawn(campaign, { name: 'Pawn', stats }, 0), pack: [sword], moves: campaign.moves.slice(0, 3) };
  const pawn = enqueue(born, campaign, [name]);
  const { byHp } = oddsAt({ pawn, campaign }, solver).fight;
  const [{ hp }] = byHp.toSorted((a, b) => Math.abs(a.win - 0.5) - Math.abs(b.win - 0.5));
  return { ...pawn, hp };
}

it.each(campaign.enemies.filter((enemy) => !isByHand(enemy)))('$name is beaten as often as the odds say', (enemy) => {
  const solver = new FightSolver();
  const dice = { faces: [], more: seededDice(20_300_101) };
  const start = evenFight(enemy, solver);
  const chance = bestOf(oddsAt({ pawn: start, campaign }, solver).fight);
  let wins = 0;
  for (let count = 0; count < FIGHTS; count++) {
    let pawn = start;
    while (pawn.fight) {
      const move = oddsAt({ pawn, campaign }, solver).fight.best ?? 'Attack';
      pawn = play({ pawn, campaign, time: 0 }, { do: 'round', move }, dice).state;
    }
    if (!isDead(pawn)) wins++;
  }
  expect(chance).toBeGreaterThan(0.2);
  expect(chance).toBeLessThan(0.9);
  expect(Math.abs(wins / FIGHTS - chance)).toBeLessThan(3.5 * Math.sqrt((chance * (1 - chance)) / FIGHTS));
  expect(solver.solves).toBe(1);
});

it('does not stall to heal in a fight that is all but won', () => {
  const stats = { level: 5, maxHp: 21, attack: 5, maxAp: 3 };
  const moves = campaign.moves.filter(({ name }) => name === 'Second Wind');
  const born = { ...newPawn(campaign, { name: 'Pawn', stats }, 0), hp: 16, moves };
  const solver = new FightSolver();
  const dice = { faces: [], more: seededDice(7) };
  let pawn = enqueue(born, campaign, ['Woodworm', 'Woodworm']);
  for (let round = 0; round < 8 && pawn.fight; round++) {
    const move = oddsAt({ pawn, campaign }, solver).fight.best;
    pawn = play({ pawn, campaign, time: 0 }, { do: 'round', move }, dice).state;
  }
  expect([pawn.fight, isDead(pawn)]).toEqual([null, false]);
});

it('names a bolder move only when a pawn that heals is told to play for time', () => {
  const against = (moves) => {
    const born = newPawn(campaign, { name: 'Pawn', stats: { level: 4, maxHp: 25, attack: 4, maxAp: 4 } }, 0);
    const pawn = enqueue({ ...born, hp: 17, moves }, campaign, ['Kibitzer', 'Kibitzer', 'Kibitzer']);
    return oddsAt({ pawn, campaign }).fight;
  };
  const secondWind = campaign.moves.filter(({ name }) => name === 'Second Wind');
  expect(against(secondWind)).toMatchObject({ best: 'Defend', isStalling: true, bolder: 'Plunge' });
  expect(against([]).bolder).toBeNull();
});

it.each([1, 2, 3])('does not risk a reversed Plunge on a Woodworm with %i HP', (enemyHp) => {
  const pawn = enqueue(newPawn(campaign, { name: 'Pawn' }, 0), campaign, ['Woodworm']);
  const fight = { ...pawn.fight, enemyHp, stance: { ...pawn.fight.stance, ap: 2 } };
  expect(oddsAt({ pawn: { ...pawn, fight }, campaign }).fight.best).toBe('Attack');
});

it.each(campaign.enemies.filter(isByHand))('$name has no odds', ({ name }) => {
  const pawn = enqueue(newPawn(campaign, { name: 'Pawn' }, 0), campaign, [name]);
  expect(oddsAt({ pawn, campaign }).fight.code).toBe('free-text');
});

it('points out a faster move when the safest is to wait behind a defence', () => {
  const born = newPawn(campaign, { name: 'Pawn', stats: { level: 2, maxHp: 22, attack: 3, maxAp: 5 } }, 0);
  const moves = campaign.moves.filter(({ name }) => name === 'Stonewall');
  const { fight } = oddsAt({ pawn: enqueue({ ...born, hp: 21, moves }, campaign, ['Clock Beetle']), campaign });
  expect(fight).toMatchObject({ best: 'Defend', isStalling: true, bolder: 'Attack' });
});
