import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { play } from '../../machines/pawn';
import { everyOutcome, meanOf } from '../../src/odds/enumerate';
import { FightSolver } from '../../src/odds/pawn/fight';
import { openingAgainst } from '../../src/odds/pawn/position';
import { everyThrow } from '../../src/odds/pawn/throws';
import { rollEach, total } from '../../src/rules/dice';
import { fightRound, flee } from '../../src/rules/pawn/fighting';
import { isDead } from '../../src/rules/pawn/life';
import { enqueue } from '../../src/rules/pawn/queue';
import { always, BUGBEAR, facing, oddsAt, positionAt, winsAt } from './pawn-table';

const after = (moment, move, faces) => ({ ...moment, pawn: play(moment, { do: 'round', move }, { faces }).state });
const MEND = { name: 'Mend', kind: 'heal', bonus: 5 };

describe('known answers', () => {
  it('counts a kill that costs your life as a loss', () => {
    const half = [
      { rolls: [1, 3], act: 'idle' },
      { rolls: [4, 6], act: 'attack', amount: 99 },
    ];
    const wins = winsAt(facing([{ hp: 1, rows: half }]));
    expect(wins.Plunge).toBeCloseTo(1 / 2, 12);
    expect(wins.Attack).toBeCloseTo((1 / 2) * (5 / 6 + 1 / 12), 12);
    expect(wins.Defend).toBeCloseTo(1 / 4, 12);
  });

  it('wins by reversal alone', () => {
    const { fight } = oddsAt(
      facing([{ hp: 30, resists: { soft: 'total' }, rows: always({ act: 'plunge', amount: 30 }) }]),
    );
    expect(fight.moves.map(({ win }) => win)).toEqual([0, 0, 1]);
    expect(fight.best).toBe('Defend');
  });

  it('turns back a sure plunge, though a blow would do a little more', () => {
    const { fight } = oddsAt(
      facing([{ hp: 23, maxAp: 0, rows: always({ act: 'plunge', amount: 7 }) }], { attack: 7, maxAp: 0 }),
    );
    expect(fight.moves.map(({ damage }) => damage.toFixed(1))).toEqual(['9.2', '10.5', '7.0']);
    expect(fight.best).toBe('Defend');
  });

  it('counts what a leech regains as it bites, unless it has fallen', () => {
    const leech = { hp: 30, rows: always({ act: 'attack', amount: 4, heals: 2 }) };
    const { pawn } = after(facing([leech]), 'Attack', [4, 1]);
    expect([pawn.hp, pawn.fight.enemyHp]).toEqual([16, 30 - (3 + 4) + 2]);
    expect(after(facing([{ ...leech, hp: 7 }]), 'Attack', [4, 1]).pawn.fight).toBeNull();
    expect(winsAt(facing([{ hp: 16, rows: always({ act: 'attack', amount: 1, heals: 16 }) }])).Attack).toBe(0);
  });

  it('does not win a fight that cannot end', () => {
    const ghost = { hp: 5, resists: { soft: 'total' }, rows: always({ act: 'idle' }) };
    const troll = { hp: 15, rows: always({ act: 'heal', amount: 15 }) };
    for (const foe of [ghost, troll]) {
      const { fight } = oddsAt(facing([foe], { moves: [MEND] }));
      expect(fight.moves.map(({ win }) => win)).toEqual([0, 0, 0, 0]);
      expect(fight.best).toBeNull();
    }
  });

  it('is exactly certain of a win that may take any number of rounds, and does not stall', () => {
    const { fight } = oddsAt(facing([{ hp: 60, rows: always({ act: 'heal', dice: [20] }) }]));
    expect(fight.moves.map(({ win }) => win)).toEqual([1, 1, 1]);
    expect(fight.best).toBe('Plunge');
  });

  it('is certain only with the healing that makes it so', () => {
    const gnat = { hp: 60, rows: always({ act: 'attack', amount: 2 }) };
    expect(winsAt(facing([gnat], { hp: 6 })).Attack).toBeLessThan(0.9);
    expect(winsAt(facing([gnat], { hp: 6, moves: [MEND] })).Attack).toBe(1);
  });

  it('never lets rounding turn a long shot into 0 or 1', () => {
    const foe = (hp) => ({
      hp,
      maxAp: 0,
      rows: [
        { rolls: [1, 1], act: 'idle' },
        { rolls: [2, 6], act: 'attack', amount: 1 },
      ],
    });
    expect(winsAt(facing([foe(9000)], { hp: 1, maxHp: 1, maxAp: 0 })).Attack).toBeGreaterThan(0);
    const guard = {
      hp: 4,
      rows: [
        { rolls: [1, 1], act: 'attack', amount: 1 },
        { rolls: [2, 6], act: 'defend' },
      ],
    };
    const { Attack } = winsAt(facing([guard], { hp: 40, maxHp: 40 }));
    expect(Attack).toBeGreaterThan(1 - 1e-12);
    expect(Attack).toBeLessThan(1);
  });

  it('gives odds for a learned move once it can be paid for', () => {
    const moves = [{ name: 'Smite', kind: 'special', bonus: 99, ap: 1 }];
    expect(winsAt(facing([BUGBEAR], { moves }))).not.toHaveProperty('Smite');
    expect(winsAt(facing([BUGBEAR], { moves, settings: { apGain: 'start' } })).Smite).toBe(1);
  });

  it('charts the chance by starting HP', () => {
    const { pawn, campaign } = facing([BUGBEAR]);
    const opening = openingAgainst({ ...pawn, fight: null }, campaign.enemies[0], campaign.settings);
    const { byHp } = new FightSolver().oddsAt(opening).fight;
    expect(byHp).toHaveLength(20);
    expect(byHp[19]).toEqual({ hp: 20, win: expect.closeTo(0.867164925, 8) });
    expect(byHp[6].win).toBeCloseTo(Math.max(...Object.values(winsAt(facing([BUGBEAR], { hp: 7 })))), 12);
  });
});

describe('many dice', () => {
  it('weighs totals as walking every face does', () => {
    const rule = (hand) => {
      const dice = rollEach(hand, [4, 6, 3, 8], '');
      return dice[0].face === 1 ? 0 : total(dice) ** 2;
    };
    expect(meanOf(everyThrow(rule), Number)).toBeCloseTo(meanOf(everyOutcome(rule), Number), 9);
  });

  it('solves ten dice a side', () => {
    const ten = Array(10).fill(6);
    const giant = { hp: 35, rows: always({ act: 'attack', dice: ten }) };
    const moment = facing([giant], { hp: 36, maxHp: 36, moves: [{ name: 'Storm', kind: 'special', dice: ten }] });
    // Of the 6^10 throws, 4,395,456 make 35, and the rest fall evenly on either side.
    const upTo35 = (1 + 4_395_456 / 6 ** 10) / 2;
    expect(oddsAt(moment).flee).toBeCloseTo(upTo35, 12);
    expect(winsAt(moment).Storm).toBeCloseTo(upTo35 ** 2, 3);
  });
});

describe('no odds', () => {
  const why = (moment) => oddsAt(moment).fight.reason;

  it('says which row is the trouble', () => {
    expect(why(facing([BUGBEAR, { hp: 5, rows: always({ act: 'text', text: 'Sings' }) }]))).toBe(
      'No odds: B’s row for 1 is settled by hand.',
    );
    const gap = facing([{ hp: 5, rows: [{ rolls: [1, 4], act: 'idle' }] }]);
    expect(why(gap)).toBe('No odds: A’s row for 5 is still to be entered.');
    expect(oddsAt(gap).flee.code).toBe('missing-row');
    expect(why(after(gap, 'Attack', [2, 6]))).toBe('No odds: A’s row for 6 is still to be entered.');
  });

  it('names an unknown enemy', () => {
    const moment = facing([BUGBEAR]);
    const pawn = enqueue(moment.pawn, moment.campaign, ['Grue']);
    expect(why({ ...moment, pawn })).toBe('No odds: nothing is known about Grue yet.');
  });

  it('still weighs running from a fight that is too large', () => {
    const { fight, flee } = oddsAt(facing([{ ...BUGBEAR, hp: 1_000_000 }], { hp: 5 }));
    expect(fight.code).toBe('too-large');
    expect(flee).toBeCloseTo(2 / 3, 12);
  });
});

it('solves once for a whole queue, and again when the pawn changes', () => {
  const solver = new FightSolver();
  let moment = facing([{ ...BUGBEAR, hp: 10 }, BUGBEAR]);
  for (let round = 0; round < 4; round++) {
    expect(oddsAt(moment, solver)).toEqual(oddsAt(moment));
    moment = after(moment, 'Attack', [3, 2 - (round % 2)]);
  }
  expect(moment.pawn.fight.queue).toEqual(['B']);
  expect(solver.solves).toBe(1);
  const stronger = { ...moment, pawn: { ...moment.pawn, attack: 4 } };
  expect(oddsAt(stronger, solver)).toEqual(oddsAt(stronger));
  expect(solver.solves).toBe(2);
});

it('agrees with every face of one real round, in any small fight', () => {
  const small = (max) => fc.integer({ min: 0, max });
  const dice = fc.array(fc.constantFrom(2, 3), { maxLength: 2 });
  const types = fc.subarray(['soft', 'fire']);
  const act = {
    act: fc.constantFrom(
      'attack',
      'plunge',
      'flat-plunge',
      'defend',
      'block-all',
      'block-half',
      'heal',
      'stumble',
      'idle',
    ),
    amount: small(4),
    dice,
    types,
    heals: fc.constantFrom(0, 0, 0, 2),
    gainsAp: fc.constantFrom(0, 0, 0, 2),
    drainsAp: fc.constantFrom(0, 0, 0, 1),
  };
  const row = fc.record({
    ...act,
    needsAp: small(2),
    needsPrevious: fc.option(fc.constant({ from: 1, to: 2 }), { freq: 2 }),
    otherwise: fc.option(fc.record(act)),
    next: fc.option(fc.record(act), { freq: 2 }),
  });
  const foe = fc.record({
    hp: small(9).map((hp) => hp + 1),
    maxAp: small(2),
    die: fc.constant(3),
    resists: fc.record({ soft: small(7) }),
    rows: fc.tuple(row, row, row).map((rows) => rows.map((one, index) => ({ ...one, rolls: [index + 1, index + 1] }))),
  });
  const kind = fc.constantFrom('attack', 'plunge', 'defend', 'special', 'heal');
  const move = fc.record({
    name: fc.constant('Trick'),
    kind,
    dice,
    types,
    ap: small(2),
    bonus: fc.integer({ min: -3, max: 3 }),
  });
  const pawn = fc.record({
    maxHp: small(6).map((hp) => hp + 1),
    attack: small(2),
    maxAp: small(2),
    moves: fc.tuple(move),
    settings: fc.record({ apGain: fc.constantFrom('start', 'end') }),
  });

  const agrees = (foes, stats, pick) => {
    const solver = new FightSolver();
    let moment = facing(foes, stats);
    const { campaign } = moment;
    const worth = (state) => {
      if (isDead(state) || !state.fight) return isDead(state) ? 0 : 1;
      return Math.max(...oddsAt({ pawn: state, campaign }, solver).fight.moves.map(({ win }) => win));
    };
    for (let round = 0; round < 3 && positionAt(moment); round++) {
      const odds = oddsAt(moment, solver);
      const ends = (rule, action) => [
        ...everyOutcome((hand) => rule(moment.pawn, { campaign, hand, time: 0 }, action)),
      ];
      expect(odds.flee).toBeCloseTo(
        meanOf(ends(flee, {}), (state) => Number(!isDead(state))),
        12,
      );
      const followers = odds.fight.moves.flatMap(({ name, win }) => {
        const states = ends(fightRound, { move: name });
        expect(win).toBeCloseTo(meanOf(states, worth), 9);
        return states;
      });
      moment = { ...moment, pawn: followers[pick % followers.length].result };
    }
  };
  fc.assert(fc.property(fc.array(foe, { minLength: 1, maxLength: 2 }), pawn, fc.nat(), agrees), {
    seed: 7,
    numRuns: 40,
  });
});
