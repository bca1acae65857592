import { expect, it } from 'vitest';
import { exploreOdds } from '../../../src/odds/pawn/explore';
import { lostMinutes } from '../../../src/rules/pawn/lost';
import { campaignWith, correct, explore, tableOf, zone } from './table';

const table = [
  { from: 1, to: 2, change: -2 },
  { from: 3, to: 20, change: 23 },
];
const campaign = campaignWith({
  settings: { lostAbove: 5, lostBelow: 30, nightHeal: 3 },
  zones: [zone('A', { table })],
});

it.each([
  [1, 60],
  [3, 15],
])('loses a pawn at the campaign’s own rate, on a %i', (face, minutes) => {
  expect(lostMinutes(tableOf(campaign).do(explore(4), face).pawn)).toBe(minutes);
});

it('gives the odds at those rates', () => {
  expect(exploreOdds(tableOf(campaign).pawn, campaign, [4])).toMatchObject({ lost: 1, lostMinutes: 37.5 });
});

it.each([
  [10, 13],
  [19, 20],
  [0, 0],
])('heals %i HP to %i overnight', (hp, healed) => {
  expect(tableOf(campaign).do(correct('hp', hp)).do({ do: 'end-day', day: 1, by: 'tap' }).pawn.hp).toBe(healed);
});
