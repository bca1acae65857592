import { expect, test } from 'vitest';
import { rewardText } from '../../src/rules/pawn/giving';
import { newPawn } from '../../src/rules/pawn/new-life';
import { heardIn } from '../../src/ui/pawn/day/heard';
import { campaignWith } from '../rules/pawn/table';

const sting = { from: 3, to: 5, act: 'attack', amount: 3, text: 'Sting!' };
const campaign = campaignWith({ enemies: [{ name: 'Cider Wasp', level: 2, hp: 8, rows: [sting] }] });
const pawn = { ...newPawn(campaign, { name: 'Marrow' }, 0), pack: [{ name: 'Leech Oil', count: 2 }] };
const hear = (text) => heardIn({ text, rewards: [], items: {}, moves: {} }, false, pawn, campaign);

test.each([
  ['Marrow - 12 gold.\nTibbs - Rubber Boots (shoe), and you lose 2 max HP', ['12 × Gold']],
  ['Marrow: 12 gold.\nWasp: you get a Stinger', ['12 × Gold', 'Stinger']],
  ['EDIT: oops I gave you 2 Leech Oil on day 3, should be 1. take one off', ['lose Leech Oil']],
  ['take 2 Leech Oil off', ['lose 2 × Leech Oil']],
  ['You find a trinket: Brass Tap.', ['Brass Tap']],
  ['You find a Windfall Pile (40 units of Bruised Apples, private)', ['a pool of Bruised Apples (40)']],
  ['Your DP turns up a Peat Bank (150 Peat, public).', ['a pool of Peat (150)']],
])('offers just what “%s” gives', (text, offers) => {
  const { suggestions, guesses, left } = hear(text);
  expect([suggestions.map(({ reward }) => rewardText(reward)), guesses, left]).toEqual([offers, [], []]);
});

test('takes both halves of an erratum, or names the half that it cannot', () => {
  expect(hear('The wasp was too weak, it has 10 HP now and Sting does 4.')).toMatchObject({
    errata: [{ hp: 10 }, { row: { from: 3, amount: 4 } }],
    unmended: [],
  });
  expect(hear('The wasp has 10 HP now and acts 2 times.')).toMatchObject({ unmended: ['acts 2 times'] });
});
