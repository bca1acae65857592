import { expect, test } from 'vitest';
import { itemCalled } from '../../src/formats/told/items';
import { moveCalled } from '../../src/formats/told/moves';
import { rewardsToldIn } from '../../src/formats/told/rewards';
import { amountsLeftIn } from '../../src/formats/told/unread';
import { rewardText } from '../../src/rules/pawn/giving';

test.each([
  ['You find 3 Trinkets.', ['3 × Trinket']],
  ['You find a Cider Jug.', ['Cider Jug']],
  ['You discover a pool of Applewood (150 units, PUBLIC).', ['a pool of Applewood (150)']],
  ['You learn Stomp: Attack + d6 Bash, 1 AP.', ['the move Stomp']],
  ['A trap! You lose 2 HP, but gain 5 EXP.', ['−2 HP', '+5 EXP']],
  ['Sorry, you find Nothing.', []],
  ['You find an Apple.', ['Apple']],
  ['You find a PRIVATE pool of 45 Ironwood, and a Shiny Acorn trinket', ['Shiny Acorn', 'a pool of Ironwood (45)']],
  ['You found a HUGE pool of Bog Iron, 150 Units!', ['a pool of Bog Iron (150)']],
  ['You discover a PUBLIC pool of 150 BOG IRON! Also 2 FROG PEARLS.', ['2 × FROG PEARL', 'a pool of BOG IRON (150)']],
  ['You find a SECRET ROUTE to the Whispering Woods!', []],
  ['No luck, you do NOT find the GOLDEN FROG.', []],
  ['You find 2 Buttons, 3 Figs and a Cup.', ['2 × Button', '3 × Fig', 'Cup']],
  ['You find a vein of Saltglass (40 units).', ['a pool of Saltglass (40)']],
  ['Your 8 DP turn up a Peat pool (60 units).', ['a pool of Peat (60)']],
  ['You lose 6 max hp, 1 atk and 3 AP.', ['−6 Max HP', '−1 Attack', '−3 Max AP']],
  ['Take 1 damage. Gran gives you 5 EXP and you get a Pie (food, heals 5 HP).', ['Pie', '−1 HP', '+5 EXP']],
  ['You find 2 trinkets: a Spoon and a Cup.', ['Spoon', 'Cup']],
  ['It rains, and a Bugbear watches.', []],
])('%s', (said, read) => {
  expect(rewardsToldIn(said, false).map(rewardText)).toEqual(read);
});

test.each([
  ['The pie gives you back 1 AP.', ['+1 Max AP']],
  ['Pie gives you back 1 Attack and 2 max HP.', ['+1 Attack', '+2 Max HP']],
  ['It restores 3 HP.', ['+3 Max HP']],
  ['Sorry, the pie restores no stats.', []],
])('of food: %s', (said, read) => {
  expect(rewardsToldIn(said, true).map(rewardText)).toEqual(read);
});

test.each([
  ['Barge: costs 2 AP, deals Attack + 2d6 Bash.', { kind: 'attack', dice: [6, 6], ap: 2, types: ['bash'] }],
  ['Barge (1d8+2 Sonic damage)', { kind: 'special', dice: [8], bonus: 2, ap: 0, types: ['sonic'] }],
  ['Barge, which heals 2d4', { kind: 'heal', dice: [4, 4] }],
  ['something new', { kind: 'attack', dice: [6] }],
])('guesses the move in “You learn %s”', (said, move) => {
  expect(moveCalled('Barge', `You learn ${said}`)).toMatchObject(move);
});

test('reads “MaxHP”, and armour that blocks', () => {
  expect(itemCalled('Lid', 'You got: Lid (Armor: +3 MaxHP, blocks 1 Bash damage)')).toMatchObject({
    maxHp: 3,
    resists: [{ type: 'bash', amount: 1 }],
  });
});

test.each([
  ['Hobb owes 15 gold, and you find a Rope.', ['15 gold']],
  ['You rolled 45 so you find 2 Figs. Day 3 starts now.', []],
  ['You find 2 Figs. Hobb takes 2 Sea Beads.', ['2 Sea Beads']],
  ['You find a Hook (+3 atk, slash) and 2 wishes.', ['2 wishes']],
  ['You find a Lid (armour, +3 Max HP).', []],
])('points out the amounts that are not read in “%s”', (said, left) => {
  expect(amountsLeftIn(said, rewardsToldIn(said, false))).toEqual(left);
});

test('a find that is called an NPC is a place', () => {
  expect(rewardsToldIn('You discover Gran’s Hut (NPC, heals you).', false)).toMatchObject([
    { kind: 'place', name: 'Gran’s Hut', type: 'npc', note: 'heals you' },
  ]);
});

test('one of an item does not account for one of a stat', () => {
  expect(amountsLeftIn('The Shiv has 1 Attack.', [{ kind: 'item', name: 'Shiv', count: 1 }])).toEqual(['1 Attack']);
});
