import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { chanceOf, everyOutcome, meanOf } from '../../src/odds/enumerate';
import { bundleOdds } from '../../src/odds/pawn/bundling';
import { dropOdds, harvestOdds, reachOdds, scarOdds } from '../../src/odds/pawn/errands';
import { exploreOdds, zoneYields } from '../../src/odds/pawn/explore';
import { percent } from '../../src/odds/percent';
import { explore } from '../../src/rules/pawn/exploring';
import { isLost, lostMinutes } from '../../src/rules/pawn/lost';
import { momentOf } from '../cases/pawn';

const near = (value) => expect.closeTo(value, 9);

it('shows 0% and 100% only for what is sure', () => {
  const chances = [0, 1e-200, 0.0049, 0.005, 1 / 3, 0.994, 0.995, 1 - Number.EPSILON, 1];
  expect(chances.map(percent)).toEqual(['0%', '<1%', '<1%', '1%', '33%', '99%', '>99%', '>99%', '100%']);
});

describe('exploring', () => {
  const oddsOn = (rows, sizes, settings = {}) => {
    const { pawn, campaign } = momentOf({ tables: { A: rows }, settings });
    return exploreOdds(pawn, campaign, sizes);
  };
  const upOrDown = [
    { rolls: [1, 2], change: -1 },
    { rolls: [3, 20], change: 1, enemies: ['rat'] },
  ];

  it('agrees with every real throw', () => {
    const row = fc.record({
      change: fc.integer({ min: -12, max: 15 }),
      discovery: fc.nat(2),
      enemies: fc.subarray(['rat']),
      rewards: fc.subarray([{ kind: 'fight', name: 'rat' }]),
    });
    const rows = fc.array(row, { minLength: 6, maxLength: 6 });
    const handful = fc.array(fc.constantFrom(4, 6), { minLength: 1, maxLength: 3 });
    const agrees = (table, sides, number, lostCheck) => {
      const tables = { A: table.map((one, index) => ({ ...one, rolls: [index + 1, index + 1] })) };
      const { pawn: born, campaign } = momentOf({ tables, settings: { lostCheck } });
      const pawn = { ...born, number };
      const ends = [...everyOutcome((hand) => explore(pawn, { campaign, hand, time: 0 }, { sides }))];
      expect(exploreOdds(pawn, campaign, sides)).toMatchObject({
        lost: near(chanceOf(ends, isLost)),
        lostMinutes: near(meanOf(ends, lostMinutes)),
        fight: near(chanceOf(ends, ({ fight }) => fight !== null)),
        discovery: near(meanOf(ends, ({ searches }) => searches[0]?.points ?? 0)),
      });
    };
    fc.assert(fc.property(rows, handful, fc.nat(20), fc.constantFrom('throw', 'worst'), agrees), {
      seed: 7,
      numRuns: 60,
    });
  });

  it('spreads the final numbers, with the part of each that got lost on the way', () => {
    expect(oddsOn(upOrDown, [4, 4], { lostCheck: 'worst' }).spread).toEqual([
      { number: -2, chance: 0.25, lost: 0.25 },
      { number: 0, chance: 0.5, lost: 0.25 },
      { number: 2, chance: 0.25, lost: 0 },
    ]);
  });

  it('matches the ballot theorem for twenty dice', () => {
    expect(oddsOn(upOrDown, Array(20).fill(4), { lostCheck: 'worst' }).lost).toEqual(near(1 - 184_756 / 2 ** 20));
  });

  it('tells the sure from the nearly sure', () => {
    const { lost, fight } = oddsOn(upOrDown, Array(200).fill(20));
    expect([percent(lost), percent(fight)]).toEqual(['>99%', '>99%']);
    expect(oddsOn([{ rolls: [1, 20], change: 7 }], [6, 10, 12])).toMatchObject({ lost: 1, fight: 0 });
  });

  it('gives a zone’s yield for each die that its rows cover', () => {
    const { campaign } = momentOf({ tables: { A: [{ rolls: [1, 3] }, { rolls: [4, 6], discovery: 2 }] } });
    const yields = zoneYields(campaign.zones[0], campaign.settings).map(({ odds }) => odds.discovery ?? odds.reason);
    expect(yields).toEqual([0.5, near(1), ...Array(4).fill('No odds: the row for 7 is still to be entered.')]);
  });
});

it('gives the chance to reach each square', () => {
  const { pawn, campaign } = momentOf({ board: ['AAAAA'] });
  expect(reachOdds(pawn, campaign)).toEqual([1, 2, 3].map((column) => ({ square: [column, 0], chance: near(7 / 20) })));
  const ring = momentOf({ board: ['AA', 'AA'] });
  expect(reachOdds(ring.pawn, ring.campaign).map(({ chance }) => chance)).toEqual([13, 13, 7].map((n) => near(n / 20)));
});

it('counts scars by the throw or by the die', () => {
  const scars = (setting, maxHp = 20) => scarOdds(momentOf({ pawn: { maxHp } }).pawn, { scars: setting }, 3);
  expect(scars('throw')).toEqual({ scarred: near(91 / 216), scars: near(91 / 216) });
  expect(scars('die')).toEqual({ scarred: near(91 / 216), scars: near(0.5) });
  expect(scars('die', 2).scars).toEqual(near(91 / 216));
});

it('weighs a harvest, a whole pool and a quest drop', () => {
  const { pawn } = momentOf({});
  expect(harvestOdds(pawn, 40)).toEqual({ works: near(0.4), haul: near(8.2) });
  expect(harvestOdds(pawn, 150)).toEqual({ works: 1, haul: near(51 + 49.5) });
  expect(harvestOdds(pawn, 0)).toEqual({ works: 0, haul: 0 });
  expect(harvestOdds(pawn, null)).toEqual({ works: 1, haul: null });
  expect([0, 35, 100].map((failure) => dropOdds({ name: 'Fluff', failure }))).toEqual([1, near(0.65), 0]);
});

describe('bundling', () => {
  const oddsFor = (stats) => {
    const { pawn, campaign } = momentOf({ pawn: stats });
    return bundleOdds(pawn, campaign.settings);
  };
  const levelsOf = (levels) => ({ levels, maxHp: near(3 * levels), attack: near(levels), maxAp: near(levels) });

  it('sets each number of bundles against waiting', () => {
    expect(oddsFor({ level: 9, maxHp: 60, attack: 20, maxAp: 20, exp: 45 })).toEqual({
      waiting: levelsOf(4),
      bundling: [levelsOf(4), levelsOf(2)],
    });
  });

  it('cushions a bundle but not a fall', () => {
    expect(oddsFor({ maxHp: 12, attack: 1, maxAp: 3, exp: 10 })).toEqual({
      waiting: { ...levelsOf(1), attack: near(19 / 27) },
      bundling: [{ levels: 1, maxHp: 0, attack: 0, maxAp: 0 }],
    });
  });

  it('has nothing to weigh under a full bundle, and gives up on absurd sums', () => {
    expect(oddsFor({ exp: 9 })).toEqual({ waiting: levelsOf(0), bundling: [] });
    expect(oddsFor({ level: 1000, exp: 1_000_000 }).code).toBe('too-large');
  });
});
