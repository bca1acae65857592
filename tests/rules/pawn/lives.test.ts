import { describe, expect, it } from 'vitest';
import { play } from '../../../machines/pawn';
import { NO_DICE } from '../../../src/rules/dice';
import { ambush, boardOf, correct, explore, grant, item, stat, tableOf, zone } from './table';

const DIE = grant(stat('hp', -99));
const newLife = { expPerLevel: 10, hpPerLevel: 2, levelsPerAttack: 2, levelsPerAp: 3 };
const board = { board: boardOf('AB.'), zones: [zone('A', { table: [] }), zone('B')], start: { at: [0, 0] } };
const put = (at) => ({ do: 'put', at, reason: 'Agreed' });

describe('a new life', () => {
  it('banks all the EXP, bundled or not, and starts afresh with the pack', () => {
    const table = tableOf({ ...board, newLife, run: 'solo' })
      .do(grant(stat('exp', 25), item('Hat')))
      .do('bundle', 1, 3, 5);
    expect(table.refusal('new-life')).toBe('alive');
    table
      .endDay()
      .do(put([1, 0]))
      .do(correct('lostMinutes', 30))
      .do(DIE)
      .do('new-life');
    expect(table.pawn).toMatchObject({
      ...{ level: 5, hp: 24, maxHp: 24, attack: 4, maxAp: 5, exp: 0, nextBundle: 10, bankedExp: 25 },
      ...{ at: [0, 0], lost: null, day: 2, pack: [{ name: 'Hat' }], questions: [] },
      lives: [{ fromDay: 1, toDay: 2, level: 2, exp: 25, cause: 'misadventure' }],
    });
    expect(
      table
        .do(grant(stat('exp', 5)))
        .do(DIE)
        .do('new-life').pawn,
    ).toMatchObject({ level: 6, maxAp: 6 });
  });

  it('waits for the GM where the campaign has no rule, and drops the old life’s owed dice', () => {
    const table = tableOf({}, { exp: 10 }).endDay().do(DIE);
    expect([table.asked(), table.refusal('new-life')]).toEqual([['level-down:1:1', 'new-life:2'], 'gm-decides']);
    table.do({ do: 'new-life', stats: { level: 7, maxHp: 31, attack: 5, maxAp: 6 } });
    expect(table.pawn).toMatchObject({ level: 7, hp: 31, questions: [] });
  });

  it('is the GM’s to give in a campaign that they run, even where it has a rule', () => {
    expect(tableOf({ newLife }).do(DIE).refusal('new-life')).toBe('gm-decides');
  });

  it('is not begun by a gift of HP, but a death can be corrected', () => {
    const table = tableOf()
      .do(DIE)
      .do(grant(stat('hp', 5)));
    expect(table.pawn.hp).toBe(0);
    expect(table.do(correct('hp', 3)).pawn).toMatchObject({ hp: 3, causeOfDeath: null, questions: [], lives: [] });
  });
});

describe('a correction', () => {
  it('needs a reason, a number in play and a value in range', () => {
    const tries = [
      { ...correct('hp', 5), reason: ' ' },
      correct('enemyHp', 5),
      correct('hp', 21),
      correct('d20', 4),
      put([2, 0]),
    ];
    expect(tries.map(tableOf(board).refusal).join(' ')).toBe(
      'no-reason no-such-number out-of-range out-of-range no-square',
    );
  });

  it('says what changed, and keeps the numbers that depend on it right', () => {
    const table = tableOf().do(correct('maxHp', 12));
    expect(table.said).toBe('Corrected by hand (Agreed): Max HP without gear 20 → 12.');
    expect(table.do(correct('exp', 6)).pawn).toMatchObject({ hp: 12, lifeExp: 6 });
    expect(table.do(correct('scars', 2)).pawn).toMatchObject({ scars: 2, maxHp: 10, hp: 10 });
    expect(table.do(correct('scars', 1)).said).toContain('Max HP 10 → 11.');
  });

  it('calls off a throw or a fight, with nothing gained or lost', () => {
    const callOff = { do: 'call-off', reason: 'A slip' };
    const table = tableOf(board);
    const before = table.pawn;
    expect(table.do(explore(4), 1).do(callOff).do(ambush('Imp')).do(callOff).pawn).toEqual(before);
    expect(table.refusal(callOff)).toBe('nothing-to-call-off');
  });
});

it.each([
  [{ do: 'heal', dice: 0 }, 'Dice must be at least 1.'],
  [{ do: 'rename', name: '  ' }, 'Name must not be empty.'],
  [{ do: 'move' }, 'To is missing.'],
  [
    grant(item('Coin', 1_000_000), item('Coin')),
    'The sheet cannot hold that: pack › 1 › count must be at most 1000000.',
  ],
])('names what is wrong with %j', (action, reason) => {
  expect(play(tableOf().moment(), action, NO_DICE).reason).toBe(reason);
});
