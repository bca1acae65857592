import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rewardText } from '../../src/rules/pawn/giving';
import { newPawn } from '../../src/rules/pawn/new-life';
import { heardIn } from '../../src/ui/pawn/day/heard';
import { campaignWith, zone } from '../rules/pawn/table';

const sting = { from: 3, to: 5, act: 'attack', amount: 3, text: 'Sting!' };
const campaign = campaignWith({
  zones: [zone('A', { name: 'Lantern Fen', square: 'D5' })],
  enemies: [{ name: 'Cider Wasp', level: 2, hp: 8, rows: [sting] }],
});
const pawn = { ...newPawn(campaign, { name: 'Marrow' }, 0), pack: [{ name: 'Leech Oil', count: 2 }] };
const hear = (text) => heardIn({ text, rewards: [], items: {}, moves: {} }, false, pawn, campaign);

test('offers no item for a zone that is named with one of its rolls', () => {
  const { suggestions, guesses, rowChanges } = hear('Also EDIT: Lantern 14 is the crab, sunburn is 15-17.');
  expect([suggestions, guesses, rowChanges.length]).toEqual([[], [], 1]);
});

test.each([
  ['Marrow - 12 gold.\nTibbs - Rubber Boots (shoe), and you lose 2 max HP', ['12 × Gold']],
  ['Marrow: 12 gold.\nWasp: you get a Stinger', ['12 × Gold', 'Stinger']],
  ['EDIT: oops I gave you 2 Leech Oil on day 3, should be 1. take one off', ['lose Leech Oil']],
  ['Hobb pays you 15 gold.', ['15 × Gold']],
  ['Marrow finds 1 trinket (Bent Spoon) and a PUBLIC pool of Peat (150).', ['Bent Spoon', 'a pool of Peat (150)']],
  ['Marrow: Nice! You find a RARE Silver Ring (trinket)', ['Silver Ring']],
  ['Marrow - Success! Toad Skin.', ['Toad Skin']],
  ['Marrow: eat the Leech Oil', ['lose Leech Oil']],
  ['Marrow: 2x Bandage (heals 3 HP each)', ['2 × Bandage']],
  ['Nightly: Marrow discovers a PUBLIC Red Clay pool (250 units).', ['a pool of Red Clay (250)']],
  ['Marrow: you find a PRIVATE pool of Red Clay, 50 units.', ['a pool of Red Clay (50)']],
  ['Marrow: your DP turn up 2 Trinkets (Bent Bell, Glass Marble).', ['Bent Bell', 'Glass Marble']],
  ['Update. Marrow, your 6 points turn up a Goat Bell, trinket.', ['Goat Bell']],
  ['Marrow: Wasp (40) Stinger', ['Stinger']],
  ['Marrow gets a Melted Key and a Glass Bead. Both trinkets.', ['Melted Key', 'Glass Bead']],
  ['Marrow: trade 2 Leech Oil to the miller for a Meat Pie.', ['Meat Pie', 'lose 2 × Leech Oil']],
  ['Marrow you ate the acorn, +2 Max HP.', ['+2 Max HP']],
  ['Marrow: Scorpion, 62 → Glass Stinger', ['Glass Stinger']],
  ['MARROW ..... Gargoyle, 67 ..... Stone Ear\nLUX ..... Cat, 45 ..... Frayed Collar', ['Stone Ear']],
  ['Marrow: Cider Wasp (40) - Stale Flour.', ['Stale Flour']],
  ['marrow: 8 dp -> copper wire, 48 units, private', ['a pool of Copper Wire (48)']],
  ['You get a Rope.\n- **1–4:** +1 Explore\n- **5–10:** Chomp, +2 Explore\n- **11–20:** lose 2 HP', ['Rope']],
  ['Marrow: you find a Rope.\n- Hen', ['Rope']],
  ['You find:\n- Rope', ['Rope']],
  ['Marrow, have a Fair Mallet! +2 Attack, Bash! The horse dropped nothing.', ['Fair Mallet']],
  ['You found a Roll of Tickets and a Plastic Ring (both trinkets)!', ['Roll of Tickets', 'Plastic Ring']],
  ['No luck on the hat. Discovered the Leaning Shed (building, public)', ['Leaning Shed']],
  ['Also Marrow take 2 HP off.', ['−2 HP']],
  ['Marrow, take off 2 HP.', ['−2 HP']],
  ['Marrow, knock 2 HP off.', ['−2 HP']],
  ['Everyone gets +1 D20 for the downtime', ['+1 D20']],
  ['You discover a Material pool: Wool, 140 units, public.', ['a pool of Wool (140)']],
  ['LOOT\nMarrow - Wasp, 80 - Chipped Knife +1 ATK slash', ['Chipped Knife']],
  ['Marrow: Loot 91 -> Crab Claw, weapon, +1 Attack, Slash', ['Crab Claw']],
  ['Marrow: a Rope\nokra_pod: Green Bottle (Trinket)', ['Rope']],
  ['Your DP turned up a trinket, Bent Spoon.', ['Bent Spoon']],
  ['Marrow - discoveries: Cider Shed (building, public), Applewood x140.', ['Cider Shed', 'a pool of Applewood (140)']],
  ['+ 2x Hare Pelt\n+ Fur Coat\n- 1x Leech Oil', ['2 × Hare Pelt', 'Fur Coat', 'lose Leech Oil']],
  ['Meet Old Fenwick (NPC), eel catcher.', ['Old Fenwick']],
  ['Day 1 Report\nLoot (Beetle, 47): Beetle Plate x1\nLoot (Beetle, 12): Failed', ['Beetle Plate']],
  ['Loot (Beetle, 59): Beetle Plate x1\nLoot (Beetle, 73): Beetle Plate x1', ['2 × Beetle Plate']],
  ['Discovery: Abandoned Forge [Building, Public]', ['Abandoned Forge']],
  ['marrow: wight 83: grey shawl (armor, +2 max hp)', ['Grey Shawl']],
  ['You find a Mourning Brooch, a trinket.', ['Mourning Brooch']],
  ['You found Sea Glass x65 (pool, private).', ['a pool of Sea Glass (65)']],
  ['Marrow you miscounted yesterday, you should have 2 less HP.', ['−2 HP']],
  ['You should have 2 more EXP.', ['+2 EXP']],
  ['Errata for the Fen: 14 is now Explore -2, 1 Scrap.\nMarrow: Loot: a Rope', ['Rope']],
  ['Also discovered the Old Well (building, public): drink once a day to heal 3 HP.', ['Old Well']],
  ['A thief took 1 Leech Oil from your pack.', ['lose Leech Oil']],
  ['Marrow, you get a Rope and 2 more Glow Apples (heal 4 each).', ['2 × Glow Apple', 'Rope']],
  ['You find 2 trinkets (a Bent Spoon and a Glass Eye).', ['Bent Spoon', 'Glass Eye']],
  ['marrow you forgot the thistles, take 2 dmg.', ['−2 HP']],
  ['You get a Rope. Also errata, Cider Wasps have 9 HP not 8, they were dying too fast.', ['Rope']],
  [
    'Marrow uncovers a secret route from the Fen to C4! Also Peat x40 (private).',
    ['a pool of Peat (40)', 'a secret route from D5 to C4'],
  ],
  ['The Leech Oil has gone mouldy, lose it.', ['lose Leech Oil']],
  ['Marrow: 95, nice! Crab Shell Buckler (shield, blocks 1 bash).', ['Crab Shell Buckler']],
  ['Marrow, the hermit swaps your 2 Leech Oil for a pair of Bog Boots.', ['Bog Boots', 'lose 2 × Leech Oil']],
  ['Race results: Pip wins 20 Gold and the Gilded Bell, Marrow comes second and gets 10 Gold.', ['10 × Gold']],
  ['Yara trips the alarm and loses 4 HP. Marrow slips past and finds a Lamp.', ['Lamp']],
  ['Marrow and Tobin each get 8 EXP, and the Ladle (+2 Attack) goes to Tobin.', ['+8 EXP']],
  ['Marrow is fined 2 Leech Oil.', ['lose 2 × Leech Oil']],
  ['You find a Bent Spoon and 120 units of Bogwood.', ['Bent Spoon', 'a pool of Bogwood (120)']],
  [
    'Marrow - you find the Hermit’s Hut (public, rest there to heal 5 HP once a day) and 120 units of Bogwood.',
    ['Hermit’s Hut', 'a pool of Bogwood (120)'],
  ],
  [
    'Marrow: no Newt Eye, sorry, but have 12 gold and Newt Jerky x3 (food, heals 3 HP each).',
    ['3 × Newt Jerky', '12 × Gold'],
  ],
  ['Marrow turns up a Rope.\nHalvard turns up a Horseshoe.', ['Rope']],
  ['Marrow: the hermit trades your Leech Oil for a Leather Cap (+2 Max HP).', ['Leather Cap', 'lose Leech Oil']],
  ['The hermit swaps your Leech Oil for a Rope.', ['Rope', 'lose Leech Oil']],
  ['Everybody gets a free extra D20 for me being late.', ['+1 D20']],
  ['Also I goofed on day 4, take back 1 Max HP.', ['+1 Max HP']],
  ['I goofed on day 4, have 1 Max HP back.', ['+1 Max HP']],
  ['I goofed, so I take back 1 Max HP.', ['−1 Max HP']],
  ['You find 2 trinkets: Bent Spoon, Glass Marble.', ['Bent Spoon', 'Glass Marble']],
  ['Marrow hands in the cat. Reward: 25 Gold, 5 EXP.', ['25 × Gold', '+5 EXP']],
  ['The pedlar buys both your leech oil for 9 gold, Marrow.', ['9 × Gold', 'lose 2 × Leech Oil']],
  ['Your Leech Oil is ruined by the rain.', ['lose Leech Oil']],
  ['Marrow uses up 2 Leech Oil and gets a Lamp.', ['Lamp', 'lose 2 × Leech Oil']],
  ['Marrow -1 Attack, Tibbs -3 MaxHP', ['−1 Attack']],
  ['Marrow’s max AP goes up by 1.', ['+1 Max AP']],
  ['Marrow finds:\n- Bone Die\n- Bone Die\n- Candle x4', ['2 × Bone Die', '4 × Candle']],
  ['[spoiler=Marrow]Cracked Buckler[/spoiler]\n[spoiler=Tibbs]3 Gold[/spoiler]', ['Cracked Buckler']],
  ['Tibbs finds a Hat. Nice. You also get 2 Rope.\nMarrow meets Nan Tuckett.', ['Nan Tuckett']],
  ['Marrow finds a stand of birch, 130u', ['a pool of Birch (130)']],
  ['The hermit teaches you Low Sweep.', ['the move Low Sweep']],
  [
    '[b]Marrow[/b]\n- Loot: 5 gold\n\n[b]Tibbs[/b]\n- Loot: Lucky Button\n- lose 2 HP\nEveryone gets 1 EXP',
    ['5 × Gold', '+1 EXP'],
  ],
  ['Marrow - a Whistle Stone (trinket), +3 EXP for the writeup.', ['Whistle Stone', '+3 EXP']],
  ['Marrow - a Whistle Stone (trinket), +3 HP', ['Whistle Stone', '+3 HP']],
  ['A troll nicks 2 Leech Oil from you.', ['lose 2 × Leech Oil']],
  ['Also have a Frog Whistle, its a trinket.', ['Frog Whistle']],
  ['take 2 Leech Oil off', ['lose 2 × Leech Oil']],
  ['You find a trinket: Brass Tap.', ['Brass Tap']],
  ['You find a Windfall Pile (40 units of Bruised Apples, private)', ['a pool of Bruised Apples (40)']],
  ['Your DP turns up a Peat Bank (150 Peat, public).', ['a pool of Peat (150)']],
])('offers just what “%s” gives', (text, offers) => {
  const { suggestions, guesses, left } = hear(text);
  expect([suggestions.map(({ reward }) => rewardText(reward)), guesses, left]).toEqual([offers, [], []]);
});

test.each([
  'By my count you have 2 Leech Oil and 20 Gold.',
  'She sells Healing Tea for 8 Gold.',
  'If you bring me 5 Wolf Fangs you get 30 Gold.',
  'Marrow, Tibbs left early. Tibbs takes 5 damage.',
  'Marrow: Jackpot, nearly.',
  'Also Marsh 17-19 is only 1 HP now, not 2.',
  'It gives +3 Attack when equipped.',
])('offers nothing for “%s”', (text) => {
  expect(hear(text)).toMatchObject({ suggestions: [], guesses: [] });
});

test.each([
  ['Rusty Pete', 'Pete finds a Rusty Knife.', 'Rusty Knife'],
  ['Rose', 'Rose finds a Rose.', 'Rose'],
  ['Pawn (2)', 'You find 2 Figs.', '2 × Fig'],
])('tells %s from what they find', (name, text, offer) => {
  const { suggestions } = heardIn({ text, rewards: [], items: {}, moves: {} }, false, { ...pawn, name }, campaign);
  expect(suggestions.map(({ reward }) => rewardText(reward))).toEqual([offer]);
});

test.each([
  ['RULING: from now on everyone heals 3 HP overnight.', { setting: 'nightHeal', value: 3 }],
  ['Ruling - being lost above 20 is only 5 min per point now', { setting: 'lostAbove', value: 5 }],
  ['from now on getting lost below 0 is 30 min per point, not an hour.', { setting: 'lostBelow', value: 30 }],
])('offers “%s” as a house rule', (text, rule) => {
  expect(hear(text)).toMatchObject({ houseRules: [rule], suggestions: [], left: [] });
});

test('takes both halves of an erratum, or names the half that it cannot', () => {
  expect(hear('The wasp was too weak, it has 10 HP now and Sting does 4.')).toMatchObject({
    errata: [{ hp: 10 }, { row: { from: 3, amount: 4 } }],
    unmended: [],
  });
  expect(hear('The wasp has 10 HP now and acts 2 times.')).toMatchObject({ unmended: ['acts 2 times'] });
});

test('reads the same gift whatever signs are in the names of the pawn and its pack', () => {
  const odd = fc.string({ unit: fc.constantFrom(...'?*.+()[]{}|/\\^$-🍎'), minLength: 1, maxLength: 4 });
  const word = { text: 'You get a Hat and 2 Figs.', rewards: [], items: {}, moves: {} };
  const reads = (name, item) => {
    const { suggestions } = heardIn(word, false, { ...pawn, name, pack: [{ name: item, count: 1 }] }, campaign);
    expect(suggestions.map(({ reward }) => rewardText(reward))).toEqual(['Hat', '2 × Fig']);
  };
  fc.assert(fc.property(odd, odd, reads), { seed: 1, numRuns: 100 });
});

test('quotes a gift of a D20 that it cannot read', () => {
  expect(hear('Everybody gets a shiny new D20.').left).toEqual(['Everybody gets a shiny new D20']);
});

test('lists the sentences in which it found nothing', () => {
  const { chatter } = hear('Sorry for the wait. You find 3 Rope. Your legs feel twice as springy. Take 2 damage.');
  expect(chatter).toEqual(['Sorry for the wait.', 'Your legs feel twice as springy.']);
});

test('takes the EXP that caused a level-down for no gift', () => {
  const { suggestions } = hear('Marrow you earned 11 EXP and didn’t bundle, so you level down. -1 Attack.');
  expect(suggestions.map(({ reward }) => rewardText(reward))).toEqual(['−1 Attack']);
});

test('quotes nothing more once its offers are taken', () => {
  const text = 'You find a pool of Clay, 40 units, private. The rat gave you 2 Rat Tails. Everyone gets an extra D20.';
  const rewards = hear(text).suggestions.map(({ reward }) => reward);
  const taken = heardIn(
    { text, rewards, tapped: { ...hear(text).suggestions }, items: {}, moves: {} },
    false,
    pawn,
    campaign,
  );
  expect([rewards.length, taken.suggestions, taken.left, taken.chatter]).toEqual([3, [], [], []]);
});

test('takes a table’s heading and an enemy’s drops for no gift', () => {
  const zone =
    '**D4 - Cinder Steps**\nHot underfoot.\n[u]The Chalk Stair[/u]\nRoll | Explore | DP | What\n1-2 | -3 | 0 | Slip\n3-19 | +2 | 0 | Steps\n20 | +7 | 4 | A view';
  const imp = 'Chalk Imp (L4) 11HP\n1-2 Doodles\n3-5 Scratch: 3 slash\n6 Hides\nDrops: Chalk Nub (quest item, beat 40)';
  const { table, suggestions, guesses, others } = hear(`${zone}\n\n${imp}\n\nMarrow - you find a Rope`);
  expect([table, suggestions.map(({ reward }) => reward.name), guesses, others]).toEqual(['zone', ['Rope'], [], []]);
});

test('counts a pool again when another draws on it, and leaves the pack alone', () => {
  const pools = [{ zone: 'A', name: 'Leech Oil', units: 33, private: true }];
  const word = { text: 'Tessa took 5 Leech Oil from your patch so theres 28 left.', rewards: [], items: {}, moves: {} };
  const { suggestions } = heardIn(word, false, { ...pawn, pools }, campaign);
  expect(suggestions).toMatchObject([{ reward: { kind: 'pool', units: 28 } }]);
});

test.each(['Loot (kobold): Dented Bucket - hat, +2 Max HP', 'Loot (kobold) - Dented Bucket (hat, +2 Max HP)'])(
  'keeps the stats in “%s”',
  (text) => {
    expect(hear(text)).toMatchObject({ suggestions: [{ item: { kind: 'armour', maxHp: 2 } }], left: [] });
  },
);

test.each([
  'He’ll give you an Eel Spear (+3 Atk, Pierce) for 3 Leech Oil.',
  'Also the hoe should have been +1 Attack not +2.',
  'Helmet is +3 max hp by the way, not 2.',
])('quotes “%s”, and offers nothing', (text) => {
  expect(hear(text)).toMatchObject({ suggestions: [], left: expect.arrayContaining([expect.any(String)]) });
});

test.each([
  ['a Broken Oar [Weapon | Atk +2 | Bash]', { attack: 2, types: ['bash'] }],
  ['an Ice Axe (ATK+2, Pierce)', { attack: 2 }],
  ['a Thorn Rapier (+2 att, pierce)', { attack: 2 }],
  ['a Bun (Food, HP+3)', { use: [{ amount: 3 }] }],
  ['three Russet Apples (Food: 2 HP apiece)', { use: [{ amount: 2 }] }],
])('reads all the stats of %s', (words, stats) => {
  expect(hear(`You find ${words}.`).suggestions).toMatchObject([{ item: { ...stats, text: '' } }]);
});

test('takes the later figure of an erratum with an arrow', () => {
  expect(hear('Cider Wasp HP 8 -> 12 now.').errata).toMatchObject([{ hp: 12 }]);
});

test('begins a route on the square that a pawn with no board has named', () => {
  const word = { text: 'You also discover a secret route to Lantern Fen.', rewards: [], items: {}, moves: {} };
  const wanderer = { ...pawn, at: null, offBoard: { ...pawn.offBoard, called: 'C4' } };
  const { suggestions } = heardIn(word, false, wanderer, campaign);
  expect(suggestions.map(({ reward }) => rewardText(reward))).toEqual(['a secret route from C4 to D5']);
});

test('keeps the stats of an item that follows its loot roll', () => {
  const [boots] = hear('Loot: 87 -> Springheel Boots (SHOE: move 1 square once a day without rolling)').suggestions;
  expect(boots.item).toMatchObject({ name: 'Springheel Boots', kind: 'shoes', stride: { distance: 1, uses: 1 } });
});

test.each([
  ['Rest there to heal 5 HP once a day.', 'public; Rest there to heal 5 HP once a day', 1],
  ['It sells cider for 3 Gold.', 'public; It sells cider for 3 Gold', 1],
  ['There you find a Rope.', 'public', 2],
  ['You also heal 5 HP.', 'public', 2],
])('notes what a building is for, and nothing else: %s', (more, note, offers) => {
  const rewards = hear(`You discover the Cider Press (building, public). ${more}`).suggestions.map((one) => one.reward);
  expect(rewards).toHaveLength(offers);
  expect(rewards.find(({ kind }) => kind === 'place')).toMatchObject({ name: 'Cider Press', note });
});

test('does not put the player’s quoted deed in the GM’s mouth', () => {
  expect(hear('[quote=Marrow]looting the crab for its shell[/quote]\nNo luck.').said.trim()).toBe('No luck.');
});

test.each([
  ['Borin took 5 of your Leech Oil pool so its down to 38.', []],
  ['Marrow - discoveries: 2x Shiny Button, and you found the Old Pump (building).', ['2 × Shiny Button', 'Old Pump']],
])('keeps a pool and a place apart from the pack: %s', (text, offers) => {
  expect(hear(text).suggestions.map(({ reward }) => rewardText(reward))).toEqual(offers);
});

test.each(['shield, +1 to defense rolls', '+1 DEF', 'Armor, Defense +1'])('reads a bonus to Defend: %s', (stats) => {
  expect(hear(`You get a Chipped Saucer (${stats})`).suggestions[0].item).toMatchObject({
    kind: 'armour',
    defend: 1,
    text: '',
  });
});

test('offers back the points of a search that carry over', () => {
  const about = { kind: 'discovery', zone: 'A', zoneName: 'Lantern Fen', points: 3, lookingFor: '' };
  const searcher = { ...pawn, questions: [{ id: 'q', day: 1, about }] };
  const word = { text: 'no discoveries tonight, your points carry over.', rewards: [], items: {}, moves: {} };
  expect(heardIn(word, false, searcher, campaign).suggestions.map(({ reward }) => rewardText(reward))).toEqual([
    '+3 DP',
  ]);
});

test.each([
  ['Marrow, Wasp, 78: Stinger Shiv (Weapon, +2 Attack)\nOdette, Rat, 84: Rake (Weapon, +3 Attack)', ['Stinger Shiv']],
  ['Marrow, Wasp (94): you get a Rope\nAnouk (8): Lapis, 30 units, private', ['Rope']],
  ['Marrow 12 DP!! You find a Rope\nPickle mime loot 93 Invisible Sword!! +3 attack', ['Rope']],
  ['Marrow: 3 DP, a Rope\nSecond roll 71: you get a Lamp', ['Rope', 'Lamp']],
  ['@Marrow (9 DP)\n+ 2x Hare Pelt\n@Dax (5 DP)\n+ Trail Jerky x3 (Food, HP+3)', ['2 × Hare Pelt']],
  ['Marrow - Wasp (49): Wasp Wing x1\nMarrow - Wasp (82): Wasp Wing x2', ['3 × Wasp Wing']],
  ['You meet Pell (NPC). Trade is slow. She pays 1 Oat Loaf (Food, heals 4 HP) for 3 Tails.', ['Pell']],
  ['Marrow: Papyrus at Palm Rest, 55 units, private', ['a pool of Papyrus (55)']],
])('reads a list of results: %s', (text, offers) => {
  expect(hear(text).suggestions.map(({ reward }) => rewardText(reward))).toEqual(offers);
});

test('recounts each pool of a list', () => {
  const pools = ['Tin', 'Coal'].map((name) => ({ zone: 'A', name, units: 300, private: false }));
  const word = { text: 'Pools: Tin 71, Coal 288.', rewards: [], items: {}, moves: {} };
  const { suggestions, guesses } = heardIn(word, false, { ...pawn, pools }, campaign);
  expect(suggestions.map(({ reward }) => reward.units)).toEqual([71, 288]);
  expect(guesses).toEqual([]);
});

test('takes a fine, and a pool’s size that was miscounted', () => {
  const payer = {
    ...pawn,
    pack: [{ name: 'Gold', count: 15 }],
    pools: [{ zone: 'A', name: 'Clay', units: 40, private: true }],
  };
  const word = {
    text: 'The librarian fines you 5 gold. Oh and the Clay pool is 30 not 40.',
    rewards: [],
    items: {},
    moves: {},
  };
  const { suggestions, guesses } = heardIn(word, false, payer, campaign);
  expect(suggestions.map(({ reward }) => reward)).toMatchObject([
    { kind: 'loss', count: 5 },
    { zone: 'A', units: 30 },
  ]);
  expect(guesses).toEqual([]);
});

test('reads a labelled pool, and a stat that follows its reason', () => {
  const { suggestions } = hear('Pool: Saltglass (80). Also you ate so +2 max HP.');
  expect(suggestions.map(({ reward }) => rewardText(reward))).toEqual(['a pool of Saltglass (80)', '+2 Max HP']);
});

test.each([
  ["RULING: everybody heals to full overnight from now on, I can't be bothered.", [999]],
  ['From now on everyone heals 3 HP overnight.', [3]],
  ['You heal 2 HP every night.', [2]],
  ['You heal to full overnight.', []],
])('knows a rule of healing overnight from one night’s gift: %s', (text, values) => {
  expect(hear(text).houseRules.map(({ value }) => value)).toEqual(values);
});

test('takes for a building whatever one can rest at', () => {
  const [{ reward }] = hear('You discover the Leaning Gazebo! Anyone can rest there.').suggestions;
  expect(reward).toMatchObject({ kind: 'place', name: 'Leaning Gazebo', note: 'Anyone can rest there' });
});

test.each([
  ['Marrow: With 9 DP you discover a patch of Wild Flax! 60 units, so it’s private.', ['a pool of Wild Flax (60)']],
  ['Marrow: DP 5. Found: Frozen Mitten (trinket).\nHalvard: DP 4. Found: Bone Hook (trinket).', ['Frozen Mitten']],
  ['Marrow (10 DP): Salt Deposit [Material, 180 units, PUBLIC]', ['a pool of Salt Deposit (180)']],
  ['Marrow finds a Peat Bog with 140 units of Peat.', ['a pool of Peat (140)']],
  ['Marrow - loot 76, CHIPPED DAGGER, +1 atk pierce.', ['Chipped Dagger']],
  ['Marrow, 8 pts, Bamboo with 160 units, public. Kit, 5 pts, Jade Chip (trinket).', ['a pool of Bamboo (160)']],
  ['Marrow, that puts you at 11 HP not 13.', ['−2 HP']],
  ['No EXP and no loot, Halvard.', []],
])('reads an ordinary night: %s', (text, offers) => {
  expect(hear(text).suggestions.map(({ reward }) => rewardText(reward))).toEqual(offers);
});

test.each([
  ['RULING: from now on field healing only scars on a 1 if you roll more than 2 dice in a post.', [['safeDice', 2]]],
  ['Also field heal only scars on a 1 if you roll more than one dice.', [['safeDice', 1]]],
  ['Field healing only scars on a 1 if you roll more than 3 dice a day.', []],
  ['RULING: field heal only scars you once per post no matter how many 1s you roll.', [['scars', 'throw']]],
])('reads a ruling on scars: %s', (text, rules) => {
  expect(hear(text).houseRules.map(({ setting, value }) => [setting, value])).toEqual(rules);
});

test('gives HP back, and takes a salve for no meal', () => {
  const [salve, hp] = hear('Marrow have 2 HP back. You get two Healing Salves (heal 5 HP each).').suggestions;
  expect(salve.item.restores).toEqual({ maxHp: 0, attack: 0, maxAp: 0 });
  expect(hp.reward).toMatchObject({ stat: 'hp', amount: 2 });
});

test.each([
  ['You get a Rusty Sickle. +1 Attack, Slash damage.', ['Rusty Sickle']],
  ['Marrow discovers a CLAY BANK in the meadow! 140 units of Clay, public.', ['a pool of Clay (140)']],
  ['Marrow, 10 discovery: 60 units of Velvet (the curtains), private.', ['a pool of Velvet (60)']],
  ['Marrow: 7 DP -> Copper Ore vein in B7 (120 units, public)', ['a pool of Copper Ore (120)']],
  ['Marrow, Hare, 55: Hare Pelt\nKestrel had 6 and finds 40 Scrap Iron, private.', ['Hare Pelt']],
  ['Take those 3 HP back off.', ['−3 HP']],
])('tells a find from its stats and its setting: %s', (text, offers) => {
  expect(hear(text).suggestions.map(({ reward }) => rewardText(reward))).toEqual(offers);
});

test.each([
  ['Marrow discovers Glass Sand x150 (PUBLIC).', ['a pool of Glass Sand (150)']],
  ['You forgot to bundle so mandatory level down: -1 Attack', ['−1 Attack', '−1 Level']],
])('leaves out nothing of “%s”', (text, offers) => {
  expect(hear(text).suggestions.map(({ reward }) => rewardText(reward))).toEqual(offers);
});

test('neither guesses at a revealed zone nor pins a gift for today', () => {
  const heard = hear('Everyone: D4 is revealed, its the Glass Fen. Ruling: everyone gets an extra move D20 today.');
  expect(heard).toMatchObject({ guesses: [], rulings: [], suggestions: [{ reward: { stat: 'd20' } }] });
});
