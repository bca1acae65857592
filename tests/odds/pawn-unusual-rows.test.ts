import { expect, it } from 'vitest';
import { exploreOdds } from '../../src/odds/pawn/explore';
import { FightSolver } from '../../src/odds/pawn/fight';
import { positionOf } from '../../src/odds/pawn/position';
import { ambush, campaignWith, explore, round, tableOf, zone } from '../rules/pawn/table';

const fog = campaignWith({
  zones: [{ id: 'A', name: 'Fog', table: [{ from: 1, to: 20, change: 3, changeDice: [-4] }] }],
});

it('rolls a row’s dice afresh each time', () => {
  const table = tableOf(fog);
  table.do(explore(4), 2, 1);
  table.do(explore(4), 2, 2);
  expect(table.pawn.number).toBe(3);
});

it('counts a row’s dice in the odds', () => {
  const odds = exploreOdds(tableOf(fog).pawn, fog, [4]);
  expect(odds.lost).toBeCloseTo(1 / 4, 12);
  expect(odds.spread.filter(({ number }) => number > 0).map(({ chance }) => chance)).toEqual([1 / 4, 1 / 4]);
});

it('rolls the dice of a row’s damage', () => {
  const rewards = [{ kind: 'stat', stat: 'hp', amount: -1, dice: [-4] }];
  const table = tableOf(campaignWith({ zones: [{ id: 'A', name: 'Glass', table: [{ from: 1, to: 20, rewards }] }] }));
  const { hp } = table.pawn;
  table.do(explore(4), 2, 3);
  expect(table.pawn.hp).toBe(hp - 4);
});

it('rolls how many enemies come, and counts that as a fight', () => {
  const rewards = [{ kind: 'fight', name: 'Leech', die: 3 }];
  const bog = campaignWith({ zones: [{ id: 'A', name: 'Bog', table: [{ from: 1, to: 20, rewards }] }] });
  const table = tableOf(bog);
  expect(exploreOdds(table.pawn, bog, [4]).fight).toBe(1);
  table.do(explore(4), 2, 3);
  expect(table.pawn.fight.queue).toEqual(['Leech', 'Leech', 'Leech']);
});

const maze = (settings = {}) =>
  campaignWith({
    settings,
    zones: [
      {
        id: 'A',
        name: 'Maze',
        table: [
          { from: 1, to: 1, lostFor: 40 },
          { from: 2, to: 2, resets: true },
          { from: 3, to: 20, change: 12 },
        ],
      },
    ],
  });

it('a row can reset the number, or lose the pawn whatever follows', () => {
  const table = tableOf(maze()).do(explore(4, 4, 4, 4), 3, 3, 2, 3);
  expect(table.pawn).toMatchObject({ number: 12, lost: null });
  expect(table.do(explore(4, 4), 1, 2).said).toContain('Lost for 40 minutes!');
});

it('counts both in the odds', () => {
  // Of 16 throws, 7 have a 1, and 4 reach 24. Both are 40 minutes.
  const odds = exploreOdds(tableOf(maze()).pawn, maze(), [4, 4]);
  expect(odds.lost).toBeCloseTo(11 / 16, 12);
  expect(odds.lostMinutes).toBeCloseTo((40 * 11) / 16, 10);
});

it('dusk falls once the day’s spells add up to the daylight, where a campaign limits it', () => {
  const loseTwice = (table) => [1, 2].reduce((at) => at.do(explore(4), 1).do({ do: 'skip', minutes: 40 }), table);
  expect(loseTwice(tableOf(maze())).refusal(explore(4))).toBeUndefined();
  const table = loseTwice(tableOf(maze({ daylight: 1 })));
  expect(table.refusal(explore(4))).toBe('dusk');
  expect(table.endDay().refusal(explore(4))).toBeUndefined();
});

it('a dodge avoids an Attack but not a Plunge', () => {
  const bat = { name: 'Bat', level: 1, hp: 30, rows: [{ from: 1, to: 6, act: 'dodge' }] };
  const table = tableOf({ zones: [zone('A')], enemies: [bat] }).do(ambush('Bat'));
  expect(table.do(round('Attack'), 6, 1).pawn.fight.enemyHp).toBe(30);
  expect(table.do(round('Plunge'), 6, 1).pawn.fight.enemyHp).toBe(30 - (3 + 6 + 1));
});

it.each([
  ['Soft', 30],
  ['Slash', 30 - (3 + 6)],
])('a dodge of %s alone leaves %i HP after a soft blow', (type, hp) => {
  const bat = { name: 'Bat', level: 1, hp: 30, rows: [{ from: 1, to: 6, act: 'dodge', types: [type] }] };
  const table = tableOf({ zones: [zone('A')], enemies: [bat] }).do(ambush('Bat'));
  expect(table.do(round('Attack'), 6, 1).pawn.fight.enemyHp).toBe(hp);
});

it('takes no payment for a move that is already known', () => {
  const offers = [{ name: 'Learn', rewards: [{ kind: 'move', name: 'Feint' }] }];
  const table = tableOf({ zones: [zone('A', { places: [{ name: 'Master', type: 'npc', offers }] })] });
  const learn = { do: 'visit', place: 'Master', offer: 'Learn' };
  expect(table.do(learn).endDay().refusal(learn)).toBe('no-use');
});

it.each([
  ['all', 18],
  ['soft, slash', 18],
  ['bash', 17],
])('armour that resists 1 of “%s” leaves %i HP after 3 Slash', (type, hp) => {
  const rat = { name: 'Rat', level: 1, hp: 30, rows: [{ from: 1, to: 6, act: 'attack', amount: 3, types: ['Slash'] }] };
  const table = tableOf({ enemies: [rat], items: [{ name: 'Plate', kind: 'armour', resists: [{ type, amount: 1 }] }] })
    .do({ do: 'grant', rewards: [{ kind: 'item', name: 'Plate' }] })
    .do({ do: 'equip', item: 'Plate', on: true });
  expect(table.do(ambush('Rat')).do(round('Attack'), 6, 1).pawn.hp).toBe(hp);
});

const hare = { name: 'Hare', level: 2, hp: 9, rows: [{ from: 1, to: 6, act: 'flee' }] };

it('an enemy that flees takes the blow first, and leaves only its own place in the queue', () => {
  const table = tableOf({ zones: [zone('A')], enemies: [hare] }).do(ambush('Hare', 'Hare'));
  expect(table.do(round('Attack'), 5, 1).pawn).toMatchObject({
    exp: 0,
    corpses: [],
    fight: { queue: ['Hare'], enemyHp: 9 },
  });
  expect(table.do(round('Attack'), 6, 1).pawn).toMatchObject({ exp: 2, corpses: [{ name: 'Hare' }], fight: null });
});

it('counts a flight as the end of the danger', () => {
  const rows = [
    { from: 1, to: 2, act: 'flee' },
    { from: 3, to: 3, act: 'idle' },
    { from: 4, to: 6, act: 'attack', amount: 999 },
  ];
  const table = tableOf({ zones: [zone('A')], enemies: [{ ...hare, hp: 400, rows }] }).do(ambush('Hare'));
  const { fight } = new FightSolver().oddsAt(positionOf(table.pawn, table.campaign.settings));
  for (const { win } of fight.moves) expect(win).toBeCloseTo(2 / 5, 9);
});

it.each([
  ['half', 4],
  ['half-down', 3],
])('a resistance of %s lets %i of 7 through', (amount, dealt) => {
  const straw = { ...hare, rows: [{ from: 1, to: 6, act: 'idle' }], resists: [{ type: 'soft', amount }] };
  const table = tableOf({ zones: [zone('A')], enemies: [straw] }).do(ambush('Hare'));
  expect(table.do(round('Attack'), 4, 1).pawn.fight.enemyHp).toBe(9 - dealt);
});

it('rolls a row’s Discovery Points, and counts them in the odds', () => {
  const rewards = [{ kind: 'stat', stat: 'dp', amount: 0, dice: [4] }];
  const ruins = campaignWith({
    zones: [{ id: 'A', name: 'Ruins', table: [{ from: 1, to: 20, discovery: 1, rewards }] }],
  });
  expect(tableOf(ruins).do(explore(4), 2, 3).pawn.searches).toMatchObject([{ zone: 'A', points: 4 }]);
  expect(exploreOdds(tableOf(ruins).pawn, ruins, [4]).discovery).toBeCloseTo(3.5, 12);
});
