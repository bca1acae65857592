import * as v from 'valibot';
import { expect, it } from 'vitest';
import { SAMPLE_CHARACTERS } from '../../src/content/core/samples';
import { attackOdds, checkOdds } from '../../src/odds/core';
import { chanceOf, everyOutcome, meanOf, merged } from '../../src/odds/enumerate';
import { SkirmishAction } from '../../src/rules/core/actions';
import { attack as playAttack } from '../../src/rules/core/attack';
import { has } from '../../src/rules/core/skirmish';
import { attack, begun, correct, DEFAULT_SETTINGS, trait } from '../rules/core/table';

it('walks dice that depend on earlier faces', () => {
  const branches = [...everyOutcome((hand) => (hand.roll(2, '').face === 1 ? hand.roll(4, '').face : 4))];
  expect(branches).toHaveLength(5);
  expect(merged(branches).map(({ result, chance }) => [result, chance * 8])).toEqual([
    [1, 1],
    [2, 1],
    [3, 1],
    [4, 5],
  ]);
  expect([...everyOutcome(() => 'no dice')]).toEqual([{ result: 'no dice', chance: 1 }]);
});

it('gives the chance of a check, exactly 0 or 1 when it is certain', () => {
  const odds = (challenge) => checkOdds(SAMPLE_CHARACTERS[0], DEFAULT_SETTINGS, { stat: 'power', challenge });
  const ways = [
    [6, 33],
    [8, 26],
    [10, 15],
    ['trivial', 35],
    ['near-impossible', 1],
  ];
  for (const [challenge, of36] of ways) expect(odds(challenge)).toBeCloseTo(of36 / 36, 12);
  expect([odds(4), odds(15), odds(Number.NaN)]).toEqual([1, 0, null]);
});

it.each([
  [{}, []],
  [{ rearBonus: 2, woundedPenalty: 1, armorAddsEndurance: false }, ['down']],
])('agrees with every way that a whole attack can fall, under %j', (settings, effects) => {
  const a = { at: [0, 0], power: 1, weapon: 'maul', traits: [trait('Keen')] };
  const b = { at: [1, 0], facing: 'e', power: 2, endurance: 2, wears: 'medium', traits: [trait('Duelist')] };
  const { state } = begun(['..'], { a, b }, settings)
    .do(correct('a', { wounds: 9 }))
    .do(correct('b', { effects }));
  const aim = v.parse(SkirmishAction, attack('b', { targetSituations: ['against melee'] }));
  const results = [...everyOutcome((hand) => playAttack(state, aim, hand))];
  const odds = attackOdds(state, aim);
  expect(odds.hit).toBeCloseTo(
    chanceOf(results, (after) => after !== state),
    10,
  );
  expect(odds.critical).toBeCloseTo(
    chanceOf(results, ({ figures }) => has(figures[1], 'stunned')),
    10,
  );
  expect(odds.damage).toBeCloseTo(
    meanOf(results, ({ figures }) => figures[1].lostVitality + figures[1].lostWounds),
    10,
  );
});
