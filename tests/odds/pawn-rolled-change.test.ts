import { expect, it } from 'vitest';
import { exploreOdds } from '../../src/odds/pawn/explore';
import { campaignWith, explore, tableOf } from '../rules/pawn/table';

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
