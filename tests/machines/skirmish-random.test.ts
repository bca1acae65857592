import fc from 'fast-check';
import * as v from 'valibot';
import { expect, it } from 'vitest';
import { playSkirmish, situationOf } from '../../machines/skirmish';
import { SAMPLE_FIGHT, SAMPLE_MONSTERS } from '../../src/content/core/samples';
import { FACINGS, squareKey } from '../../src/rules/core/grid';
import { terrainAt } from '../../src/rules/core/ground';
import { isDead, vitalityOf, woundsOf } from '../../src/rules/core/health';
import { reachable } from '../../src/rules/core/movement';
import { actorOf, figureIn, isFighting, Skirmish } from '../../src/rules/core/skirmish';
import { facesOf } from '../../src/rules/dice';

const STEPS = 500;

function randomAction(fight, pick) {
  const situation = situationOf(fight);
  if (situation === 'preparing') return { do: 'initiative' };
  const who = pick(fight.figures).id;
  if (situation === 'tied') return pick([{ do: 'win-tie', who }, { do: 'settle-ties' }]);
  const square = [pick([0, 1, 2, 3, 4, 5]), pick([0, 1, 2, 3, 4, 5])];
  const near = fight.figures.find(({ id }) => !playSkirmish(fight, { do: 'attack', target: id }, { faces: [] }).reason);
  const gm = [
    { do: 'add', creature: pick(SAMPLE_MONSTERS), side: 'Monsters', near: square },
    { do: 'place', who, at: square },
    { do: 'paint', squares: [square], symbol: pick([...'.~#=']) },
    pick([
      { do: 'remove', who },
      { do: 'set-map', size: { columns: pick([4, 5, 6]), rows: 5 } },
    ]),
  ];
  return pick([
    { do: 'attack', target: near?.id ?? who },
    { do: 'attack', target: near?.id ?? who },
    { do: 'special', target: near?.id ?? who },
    { do: 'walk', path: pick([...reachable(fight).values()])?.path ?? [square] },
    pick([{ do: 'face', facing: pick(FACINGS) }, { do: 'stand' }]),
    { do: 'end-turn' },
    pick(gm),
  ]);
}

function expectInvariants(before, action, after) {
  expect(v.parse(Skirmish, JSON.parse(JSON.stringify(after)))).toEqual(after);
  const squares = after.figures.filter(isFighting).map(({ at }) => at);
  expect(new Set(squares.map(squareKey)).size).toBe(squares.length);
  expect(squares.filter((square) => terrainAt(after, square).wall)).toEqual([]);
  for (const was of before.figures) {
    const now = figureIn(after, was.id);
    expect(vitalityOf(now) <= vitalityOf(was) && woundsOf(now) <= woundsOf(was)).toBe(true);
    expect(new Set(now.effects.map(({ effect }) => effect)).size).toBe(now.effects.length);
  }
  if (before.round === 0) return;
  if (action.do !== 'win-tie') {
    const old = before.order.map(({ who }) => who);
    expect(after.order.map(({ who }) => who).filter((who) => old.includes(who))).toEqual(old);
  }
  if (action.do !== 'end-turn') {
    expect([after.turn, after.round, after.ap <= before.ap]).toEqual([before.turn, before.round, true]);
  } else if (squares.length > 0) {
    expect([isFighting(actorOf(after)), after.ap]).toEqual([true, 10]);
    expect(after.figures.flatMap(({ effects }) => effects).filter(({ until }) => until === after.turn)).toEqual([]);
  }
}

it.each([1, 2, 3, 4])('holds the invariants through random play, seed %i', (seed) => {
  const numbers = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: STEPS * 40 });
  const pick = (choices) => choices[numbers.pop() % choices.length];
  let fight = { ...SAMPLE_FIGHT, settings: { ...SAMPLE_FIGHT.settings, bleed: seed % 2, woundedPenalty: seed % 3 } };
  for (let step = 0; step < STEPS; step++) {
    const action = randomAction(fight, pick);
    const saved = JSON.stringify(fight);
    const outcome = playSkirmish(fight, action, { faces: [], more: () => pick([1, 2, 3, 4, 5, 6]) });
    expect(JSON.stringify(fight)).toBe(saved);
    if (outcome.kind === 'refused') {
      expect(outcome.reason).toMatch(/^[A-Z].*\.$/);
      continue;
    }
    expect(playSkirmish(fight, action, { faces: facesOf(outcome.dice) }).lines).toEqual(outcome.lines);
    expectInvariants(fight, action, outcome.state);
    fight = outcome.state;
  }
  expect(fight.round).toBeGreaterThan(3);
  expect(fight.figures.some(isDead)).toBe(true);
});
