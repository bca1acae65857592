import { expect, test } from 'vitest';
import { aboutEnemy, aboutZone, resistsIn } from '../../src/formats/table/about';
import { fixRow } from '../../src/formats/table/check';
import { guessMove, readMove } from '../../src/formats/table/move';
import { moveText } from '../../src/formats/table/move-cell';
import { readEnemyPost, readZonePost } from '../../src/formats/table/post';
import { readEnemyTable, readExploreTable } from '../../src/formats/table/read';
import { readRewards, rewardsText } from '../../src/formats/table/rewards';
import { enemyIn, nameIn, squareIn } from '../../src/formats/table/title';
import { writeEnemyTable, writeExploreTable } from '../../src/formats/table/write';
import { toldTo } from '../../src/formats/told/addressee';
import { dealIn, tollIn, waresIn } from '../../src/formats/told/deal';
import { errataIn, houseRulesIn, rowChangesIn } from '../../src/formats/told/errata';
import { guessesIn } from '../../src/formats/told/guesses';
import { itemCalled, itemsToldIn, itemWithAside } from '../../src/formats/told/items';
import { lossesToldIn } from '../../src/formats/told/losses';
import { countsToldIn } from '../../src/formats/told/pools';
import { rewardsToldIn, routesToldIn } from '../../src/formats/told/rewards';
import { tablesApart, withoutAnswers } from '../../src/formats/told/tables';
import { amountsLeftIn, namesLeftIn, sentencesLeftIn } from '../../src/formats/told/unread';

const rowOf = (story) => readExploreTable(`1-19: Explore +1\n20: ${story}`).rows[1];

test.each([
  ["Fog rolls in, you're lost for 30 min", { lostFor: 30 }],
  ['Explore +1. You are LOST for 2 hours.', { lostFor: 120, change: 1 }],
  ['A maze. Lost for half an hour', { lostFor: 30 }],
  ['A signpost! Explore number resets to 0', { resets: true, change: 0 }],
  ['Reset your Explore Number. 1 DP', { resets: true, discovery: 1 }],
  ['Shrine. Gain three discovery points and 2 EXP. Explore +7', { text: 'Shrine.', rewards: [{ amount: 2 }] }],
])('reads the row “%s”', (story, effect) => {
  expect(rowOf(story)).toMatchObject({ effect, problems: [] });
});

test.each(['A ring, lost for 20 years. Explore +2', 'If it rains you are lost for an hour. Explore +2'])(
  'loses nobody on “%s”',
  (story) => expect(rowOf(story).effect.lostFor).toBeUndefined(),
);

test('leaves no half sentence where the effects were', () => {
  expect(
    rowOf('Jackpot, root cellar. 5 DP but you have to fight the Cellar Hog. no change to explore').effect,
  ).toMatchObject({
    text: 'Jackpot, root cellar.',
    discovery: 5,
    enemies: ['Cellar Hog'],
  });
});

test.each(['csv', 'markdown', 'bbcode'])('rows that reset or lose the pawn survive %s', (format) => {
  const row = (from, to, more) => ({ from, to, change: 0, discovery: 0, enemies: [], text: '', rewards: [], ...more });
  const table = [
    row(1, 5, { resets: true, change: 2 }),
    row(6, 9, { lostFor: 45 }),
    row(10, 20, { text: 'Lost for 2 hours.' }),
  ];
  const { rows } = readExploreTable(writeExploreTable(table, format));
  expect(rows.map(({ effect }) => effect)).toEqual(table.map(({ from, to, ...effect }) => effect));
});

test.each([
  ['Big Pinch (plunge) 3+AP', { act: 'plunge', amount: 3, text: 'Big Pinch' }],
  ['CHARGE!! (Plunge) 3 + his AP, Bash', { act: 'plunge', amount: 3, types: ['Bash'] }],
  ['Winds up, gains 1 extra AP', { act: 'idle', text: 'Winds up', gainsAp: 1 }],
  ['Gains 2 AP', { act: 'idle', gainsAp: 2 }],
  ['Web, 2 Soft damage and you lose 1 AP', { act: 'attack', amount: 2, drainsAp: 1 }],
  ['Braces (defends 2), +1 AP', { act: 'defend', amount: 2, gainsAp: 1 }],
  ['pinch for 3', { act: 'attack', amount: 3 }],
  ['caws at you. Miss', { act: 'idle' }],
  ["Hex for 3 damage, can't be defended", { act: 'attack', amount: 3, types: ['Soft', 'Unblockable'] }],
  ['Jab, 2 Pierce damage (ignores defence)', { amount: 2, types: ['Pierce', 'Unblockable'] }],
])('reads the move “%s”', (words, move) => expect(readMove(words)).toMatchObject(move));

test('AP alone does not make a plunge', () => expect(readMove('Grows by 3+AP')).toBeUndefined());

test.each([
  ['Stomps twice for 2 Bash each', { act: 'attack', amount: 4 }],
  ['Cackles. Gains an extra AP', { act: 'idle' }],
])('starts the answer to “%s”', (words, move) => expect(guessMove(words)).toMatchObject(move));

test.each([
  ['Immune to Soft, weak to Slash (double dmg).', ['soft total', 'slash double']],
  ['Resists Slash and Pierce (-2)', ['slash 2', 'pierce 2']],
  ['Thick hide: takes 1 less from Bash and Soft.', ['bash 1', 'soft 1']],
])('reads “%s”', (words, resists) => {
  expect(resistsIn(words).map(({ type, amount }) => `${type} ${amount}`)).toEqual(resists);
});

test('finds the title under a line of chat, and between flourishes', () => {
  const { title } = readEnemyTable(
    'Forgot the hog, sorry! Here he is:\nCELLAR HOG - level 5 - 16 HP\n1-6: Bites for 3',
  );
  expect(enemyIn(title)).toEqual({ name: 'CELLAR HOG', level: 5, hp: 16 });
  expect(nameIn('~ The Downs ~')).toBe('The Downs');
});

test('an item keeps what its brackets say', () => {
  expect(itemCalled('Pot Helm', 'You get a Pot Helm (blocks 1 Bash dmg).')).toMatchObject({
    kind: 'armour',
    resists: [{ type: 'bash', amount: 1 }],
  });
  expect(itemWithAside('Orb', 'You get an Orb (glows near gold).').text).toBe('glows near gold');
});

test('passes over what is another’s, or not yet earned', () => {
  const post =
    "Mira gets a Dagger (+1 atk). Bran finds 2 Eel Pies. Tod loses 3 HP. If you beat the Hag you'll get a Sickle.";
  const { mine, others } = toldTo('Bran the Bold', post);
  expect(rewardsToldIn(mine, false)).toEqual([{ kind: 'item', name: 'Eel Pie', count: 2 }]);
  expect(others).toHaveLength(3);
});

test('reads a lost item and a spare D20, and takes no change to an item for the pawn’s', () => {
  const pack = [{ name: 'Pearl' }, { name: 'Bog Pearl' }, { name: 'Rope' }];
  expect(lossesToldIn('You lose the Bog Pearl in the muck but find Rope.', pack)).toEqual([
    { kind: 'loss', name: 'Bog Pearl', count: 1 },
  ]);
  expect(rewardsToldIn('Everyone gets a bonus D20 today!', false)).toEqual([{ kind: 'stat', stat: 'd20', amount: 1 }]);
  expect(rewardsToldIn('Nerfing the Club, it is +1 Attack now, sorry', false)).toEqual([]);
});

test('takes no count of hits for a name', () => {
  expect(readMove('Peck peck! Two hits of 2 Pierce')).toBeUndefined();
  expect(guessMove('Peck peck! Two hits of 2 Pierce')).toMatchObject({ amount: 4, types: ['Pierce'] });
  expect(guessMove('drains 2 HP from you and heals itself the same')).toMatchObject({
    act: 'attack',
    amount: 2,
    heals: 2,
  });
});

test('reads being lost after a “but”, and flags a change in words', () => {
  expect(rowOf("Shrine: gain 4 DP but you're lost for an hour").effect).toMatchObject({ discovery: 4, lostFor: 60 });
  expect(rowOf('Subtract three. 1 DP').problems).toMatchObject([
    { message: expect.stringContaining('Subtract three') },
  ]);
});

test.each([
  ['You get Crow Feather x2.', { kind: 'item', name: 'Crow Feather', count: 2 }],
  ["You also discover Neep's Hut - she sells soup.", { kind: 'place', name: "Neep's Hut", note: 'she sells soup' }],
  ['You meet Granny Neep (NPC).', { kind: 'place', type: 'npc' }],
  ['You heal 5 HP from resting.', { stat: 'hp', amount: 5 }],
  ['knock off 3 HP', { stat: 'hp', amount: -3 }],
  ['give yourself 2 more EXP', { stat: 'exp', amount: 2 }],
])('suggests from “%s”', (words, reward) => expect(rewardsToldIn(words, false)).toMatchObject([reward]));

test('quotes a sentence that sounds like a gift and gave nothing', () => {
  const words = 'Nice roll! You also find a secret route to the Flats. You find a pool of Tin, 40 units.';
  expect(sentencesLeftIn(words, (sentence) => rewardsToldIn(sentence, false))).toEqual([
    'You also find a secret route to the Flats',
  ]);
});

test.each([
  ['Loot: 2x Bat Wing', { name: 'Bat Wing', count: 2 }],
  ['Bran: 2x Bat Wing', { name: 'Bat Wing', count: 2 }],
  ['You take 2 more damage.', { stat: 'hp', amount: -2 }],
  ['Everyone gets 5 exp for the festival.', { stat: 'exp', amount: 5 }],
])('suggests to Bran from “%s”', (words, reward) => {
  expect(rewardsToldIn(toldTo('Bran', words).mine, false)).toMatchObject([reward]);
});

test('takes no shop’s price list for a gift, and doubts no stat that it has read', () => {
  expect(rewardsToldIn('She heals 5 HP for a trinket.', false)).toEqual([]);
  expect(amountsLeftIn('You get Rusty Pick (+2 ATK, Bash) instead', [])).toEqual([]);
});

test('reads an enemy under unpunctuated chat, with a reason beside its immunity', () => {
  const { title } = readEnemyTable(
    'oops forgot to post him, here you go\nSTRAW KING - Lvl 6, 22hp, 4ap\n1-6: Bites for 3',
  );
  expect(enemyIn(title)).toMatchObject({ level: 6, hp: 22, maxAp: 4 });
  expect(resistsIn("Immune to Pierce (he's straw).")).toEqual([{ type: 'pierce', amount: 'total' }]);
  expect(readMove('Restuffs himself, +3 HP')).toMatchObject({ act: 'heal', amount: 3 });
  expect(readMove('Punch - 6 in Bash damage')).toMatchObject({ act: 'attack', amount: 6, types: ['Bash'] });
});

test('keeps a lost Discovery Point as story, and can still be saved', () => {
  expect(rowOf('Explore +1, -2 DP').problems).toContainEqual(
    expect.objectContaining({ message: expect.stringContaining('takes points away') }),
  );
  expect(rowOf('lose 1 DP (a crow), +5 explore')).toMatchObject({
    effect: { change: 5, discovery: 0, text: expect.stringContaining('lose 1 DP') },
    problems: expect.not.arrayContaining([expect.objectContaining({ level: 'error' })]),
  });
});

test.each(['Dodges! Your attack misses', 'Evades your attack', 'Sidesteps, takes no damage this round'])(
  'reads “%s” as a dodge, and writes it back',
  (words) => {
    const [{ effect }] = readEnemyTable(`1-6: ${words}`).rows;
    expect(effect.act).toBe('dodge');
    expect(readEnemyTable(writeEnemyTable([{ ...effect, from: 1, to: 6 }], 6, 'csv')).rows[0].effect).toEqual(effect);
  },
);

test('a dodge that does more is left to the player', () => expect(readMove('Dodges and bites')).toBeUndefined());

test('“Exp. Number” is not experience', () => {
  expect(rowOf('Nettles. +4 Exp. Number').effect).toMatchObject({ change: 4, rewards: [] });
});

test('reads stats that follow a kind in brackets, and passes over another player’s label', () => {
  expect(itemCalled('Pickaxe', 'Pickaxe [Weapon] Atk +3, Bash/Pierce. Enjoy')).toMatchObject({
    attack: 3,
    types: ['bash', 'pierce'],
  });
  const { mine } = toldTo('Bran', 'Bran: -1 Attack. Tilda: +2 Max HP');
  expect(rewardsToldIn(mine, false)).toEqual([{ kind: 'stat', stat: 'attack', amount: -1 }]);
});

test.each([
  ['imp #1 nothing, imp #2 gave Lump of Coal. +15 gold', ['1 Lump of Coal', '15 Gold']],
  ['Under the crab: Crab Claw x2, some Mud and a Wasp Wing.', ['2 Crab Claw', '1 Mud', '1 Wasp Wing']],
  ['Tobble, a Mud Crab watches you from the Old Mill.', []],
  ['It costs 15 gold, and you do not see a Rope. Day 3 Results', []],
  ['oh and EDIT: wasps should be 9 HP not 8', []],
])('guesses at the items in “%s”', (words, items) => {
  expect(guessesIn(words, ['Tobble', 'Mud Crab']).map(({ count, name }) => `${count} ${name}`)).toEqual(items);
});

test('reads finds told in the past tense, and passes over a line to another player', () => {
  const post = '@Tobble: crab dropped a Crab Claw x1 and 3 Mud. Also heal 2 HP.\n@Marge: you get a Hat';
  expect(rewardsToldIn(toldTo('Tobble', post).mine, false)).toMatchObject([
    { name: 'Crab Claw' },
    { name: 'Mud', count: 3 },
    { stat: 'hp', amount: 2 },
  ]);
  expect(itemCalled('Apple', '2x Apple (eat: heals 3 HP)').use).toMatchObject([{ amount: 3 }]);
});

test('takes counted attackers for a fight', () => {
  expect(rowOf('2x Mud Crab attack!! Explore +1').effect.enemies).toEqual(['Mud Crab', 'Mud Crab']);
});

test('takes an amount that is public for a pool, and a route for a route', () => {
  const words = 'you find the Bait Shop (NPC, sells worms) and a secret route to C4. also 150 Scrap Tin, public';
  expect(rewardsToldIn(words, false)).toMatchObject([
    { kind: 'place', name: 'Bait Shop' },
    { kind: 'pool', name: 'Scrap Tin', units: 150, private: false },
  ]);
  expect(routesToldIn(words, [3, 3])).toEqual([{ kind: 'route', from: [3, 3], to: [2, 3] }]);
  expect(routesToldIn(words, null)).toEqual([]);
  expect(sentencesLeftIn(words, (sentence) => rewardsToldIn(sentence, false))).toEqual([
    expect.stringMatching(/to C4$/),
  ]);
});

test('knows a carried item by its last word', () => {
  expect(lossesToldIn('Also the crab steals your shiv lol', [{ name: 'Rat Tooth Shiv' }, { name: 'Gold' }])).toEqual([
    { kind: 'loss', name: 'Rat Tooth Shiv', count: 1 },
  ]);
});

test('gives money that a row writes with no capital', () => {
  expect(rowOf('+4 Explore / 2 DP / find 3 gold')).toMatchObject({
    effect: { change: 4, discovery: 2, rewards: [{ kind: 'item', name: 'Gold', count: 3 }] },
    problems: [],
  });
});

test.each([
  ['Shell up - DEFENSE, blocks all Soft damage', { text: 'Shell up', types: ['Soft'] }],
  ['Curls up and blocks all damage this turn', { text: 'Curls up', types: [] }],
])('reads “%s” as a defence of any size', (words, move) => {
  expect(readMove(words)).toMatchObject({ act: 'block-all', ...move });
});

test.each(['If hurt, blocks all damage', 'Bites for 3 and blocks all damage'])('leaves “%s” to the player', (words) => {
  expect(readMove(words)).toBeUndefined();
});

test('reads a change to an enemy, but not a gift beside its name', () => {
  const enemies = [{ name: 'Sock Rat' }];
  expect(errataIn('ERRATA Sock Rats have 10 HP now, they were too easy. Bo finds 2 Buns', enemies)).toEqual({
    changes: [{ name: 'Sock Rat', hp: 10 }],
    rest: '. Bo finds 2 Buns',
    unread: [],
  });
  expect(errataIn('The Sock Rat bit you, so you have 10 HP now', enemies).changes).toEqual([]);
});

test('takes “Exp” for Explore only where nothing else changes the number, and says so', () => {
  const rows = '1-3 Dead end, -1 Exp\n4-6 Drip. +2 Exp, 1 DP\n7-19 Wrong turn +7 Exp\n20 Home, Explore resets to 0';
  const reading = readExploreTable(rows);
  expect(reading.rows.map(({ effect }) => [effect.change, effect.rewards])).toEqual([-1, 2, 7, 0].map((n) => [n, []]));
  expect(reading.problems).toMatchObject([{ level: 'doubt', message: expect.stringContaining('taken as Explore') }]);
  const earned = readExploreTable('1-3 Explore +1, +1 Exp\n4-6 Explore +2, +1 Exp\n7-20 Explore +3, +2 Exp');
  expect(earned.rows[2].effect).toMatchObject({ change: 3, rewards: [{ stat: 'exp', amount: 2 }] });
});

test('keeps a title between spaced tildes, which strike nothing out', () => {
  expect(nameIn(readExploreTable('~~ THE MEADOW (B3) ~~\nWet grass.\n1-20: Explore +1').title)).toBe('THE MEADOW');
});

test.each(['(loot 40+)', '(40+)', '(quest, 40+)', '(beat 39)'])('reads a drop marked %s', (need) => {
  const reading = readEnemyTable(`Goose (Lv 2)\n1-6: Peck, 3 damage\nDrops: Goose Feather ${need}`);
  expect(aboutEnemy(reading, 'Goose').told.drops).toEqual([{ name: 'Goose Feather', failure: 39 }]);
});

test('knows an enemy by its last word, if no other shares it, and asks only then', () => {
  const rowWith = (story, known) => readExploreTable(`1-19: Explore +1\n20: ${story}, +3 EN`, known).rows[1];
  expect(rowWith('Sprite x2', ['Pine Sprite'])).toMatchObject({
    effect: { enemies: ['Pine Sprite', 'Pine Sprite'] },
    problems: [{ level: 'doubt' }],
  });
  expect(rowWith('Sprite x2', ['Pine Sprite', 'Bog Sprite']).effect.enemies).toEqual([]);
  expect(rowWith('Fight a Pine Sprite', ['Pine Sprite'])).toMatchObject({
    effect: { enemies: ['Pine Sprite'] },
    problems: [],
  });
  expect(errataIn('Oops crab HP should be 7 not 9, sorry.', [{ name: 'Mud Crab' }]).changes).toEqual([
    { name: 'Mud Crab', hp: 7 },
  ]);
});

test('adds the roll to the damage, whichever is written first', () => {
  const { rows } = readEnemyTable(
    '1 - misses\n2,3 - needle toss, roll +1 damage (pierce)\n4-5 - roll +1 damage\n6 - misses',
  );
  expect(rows.map(({ effect }) => effect.amount)).toEqual([0, 3, 4, 5, 6, 0]);
});

test('reads a pool that is named first, and leaves the day out of a zone’s name', () => {
  expect(rewardsToldIn('Amber pool 120 units public.', false)).toMatchObject([
    { kind: 'pool', name: 'Amber', units: 120 },
  ]);
  expect(nameIn('DAY 1 - THE MUDFLATS (C4)')).toBe('THE MUDFLATS');
});

test('gives a trinket that follows a row’s points, and flags any other such thing', () => {
  expect(rowOf('EUREKA! 5 DP and a trinket, explore +6').effect.rewards).toEqual([
    { kind: 'item', name: 'Trinket', count: 1 },
  ]);
  expect(rowOf('5 DP and a shiny rock, explore +6').problems).toMatchObject([{ code: 'reward' }]);
  expect(guessesIn('and 2 trinkets. You forgot your trinket too', [])).toMatchObject([
    { count: 2 },
    { name: 'Trinket', count: 1 },
  ]);
});

test('passes over a line that says “you” to another player', () => {
  const words = 'Tobble: no shell.\nDiscoveries: you find a Rope.\nMira: you get a Glass Shield and 5 gold';
  expect(toldTo('Tobble', words).others).toEqual(['Mira: you get a Glass Shield and 5 gold']);
});

test('keeps what a building offers as its note, and not as a gift', () => {
  const words = "You discover Granny Wort's Hut (she heals 5 HP for 1 gold).";
  const rewards = rewardsToldIn(words, false);
  expect(rewards).toMatchObject([{ kind: 'place', note: 'she heals 5 HP for 1 gold' }]);
  expect(amountsLeftIn(words, rewards)).toEqual([]);
});

const LEECHES = { from: 17, to: 19, change: 5, discovery: 2, text: 'Leeches' };
const FEN = { id: 'fen', name: 'Mudwhistle Fen', table: [LEECHES] };

test.each([
  ['EDIT: rats were weak. also Fen 17-19 is only +4 explore now', { change: 4 }],
  ['Mudwhistle Fen row 17–19 should be explore −2 and 3 DP', { change: -2, discovery: 3 }],
  ['Fen 17-19 is now +4 explore and lose 2 HP', undefined],
  ['Fen 17-18 is now +4 explore', undefined],
  ['whoops. And 7 on the Hollow table is explore -2. A table is laid for 2.', undefined],
])('reads a row’s new amounts only when that is all that is said: %s', (words, changed) => {
  expect(rowChangesIn(words, [FEN]).map(({ row }) => row)).toEqual([changed && { ...LEECHES, ...changed }]);
});

test('tells a building from a cure, and reads loot after an equals sign', () => {
  const words = "golem loot = 3 Flint. Your discovery: a Hermit's Hut (rest here to heal 5 HP once a day).";
  expect(itemsToldIn(words)).toEqual([]);
  expect(rewardsToldIn(words, false)).toMatchObject([
    { kind: 'item', name: 'Flint', count: 3 },
    { kind: 'place', name: "Hermit's Hut", note: 'rest here to heal 5 HP once a day' },
  ]);
});

test('names an item whose kind comes first', () => {
  const words = 'Wren found 1 trinket (Glass Eye)';
  expect(itemsToldIn(words)).toMatchObject([{ item: { name: 'Glass Eye', kind: 'trinket' }, count: 1 }]);
  expect(guessesIn(words, ['Glass Eye'])).toEqual([]);
});

test('keeps both halves of an encounter that is shouted', () => {
  const { rows } = readExploreTable('1-18 +1\n19-20 Golem AND a Bog Rat, +4 explore', ['Pebble Golem', 'Bog Rat']);
  expect(rows[1].effect.enemies).toEqual(['Pebble Golem', 'Bog Rat']);
});

test('reads a quest drop that needs so much on a D100', () => {
  const post = 'Golem lvl 3, 15hp\n1-6 Punch 3 bash\nQuest drop: Golem Heart, 60+ on d100';
  expect(aboutEnemy(readEnemyTable(post), 'Golem').told.drops).toEqual([{ name: 'Golem Heart', failure: 59 }]);
});

const HAG =
  'Marsh Hag, lvl 6, 25 HP. Immune to soft\n1 - cackles\n2-4 - Hex, 2 dmg and you lose 1 AP\n5-6 - Mud wall (def 4)';

test('takes a table out of the GM’s words, but not a list of gifts', () => {
  expect(tablesApart(`fine\n${HAG}\nYou get 3 Straw`)).toEqual({ table: 'enemy', rest: 'fine\nYou get 3 Straw' });
  expect(tablesApart('Stair\n1-5 Steps +2\n6-16 Slip -3\n17+ A landing')).toEqual({ table: 'zone', rest: '' });
  const gifts = 'You get:\n1 Rope\n2 Flint\n3 Straw';
  expect(tablesApart(gifts)).toEqual({ table: null, rest: gifts });
});

test('finds an enemy’s name under a day’s heading', () => {
  expect(enemyIn(readEnemyTable(`[b]DAY 5[/b]\nfine\n${HAG}`).title)).toEqual({ name: 'Marsh Hag', level: 6, hp: 25 });
});

test.each([
  ['Mud wall (def 4)', 'Mud wall', 4],
  ['turns to stone (defend 5)', 'turns to stone', 5],
])('reads a defence: %s', (words, text, amount) => {
  expect(readMove(words)).toMatchObject({ act: 'defend', text, amount });
});

test('takes a lone loss of “Exp” as Explore, says so, and flags one who finds you', () => {
  const reading = readExploreTable(
    '1-4: +2 explore\n5-8: +3 explore\n9-11: Fog (-2 Exp, +1 DP)\n12-19: A lesson, +2 Exp\n20: the Hag finds you, +6 explore',
  );
  expect(reading.rows.map(({ effect }) => effect.change)).toEqual([2, 3, -2, 0, 6]);
  expect(reading.problems).toMatchObject([{ code: 'unclear', line: 3 }]);
  expect(reading.rows[4].problems).toMatchObject([{ code: 'enemy' }]);
});

test('offers no building as food', () => {
  expect(itemsToldIn('you found the Cider Press (building, drink to heal 3hp once a day)')).toEqual([]);
});

test.each([
  ['Reed Knight appears. Explore +6, 3 Discovery Pts', [], ['Reed Knight']],
  ['Two Reed Knights emerge from the fog, Explore +1', [], ['Reed Knight', 'Reed Knight']],
  ['The Foreman and a Rust Bat. Explore +1', ['Rust Bat'], ['The Foreman', 'Rust Bat']],
  ['Fog appears. Explore +1', [], undefined],
])('offers a fight with one who has no table yet: %s', (story, known, enemies) => {
  const { problems } = readExploreTable(`1-19: Explore +1\n20: ${story}`, known).rows[1];
  expect(problems.find(({ code }) => code === 'enemy')?.enemies).toEqual(enemies);
});

test('keeps a row’s other checks when its fight is settled', () => {
  const reading = readExploreTable('1-19: Explore +1\n20: Reed Knight appears. Explore number doubles');
  const { effect, problems } = reading.rows[1];
  const others = problems.filter(({ code }) => code !== 'enemy');
  expect([others.length > 0, others.length < problems.length]).toEqual([true, true]);
  expect(fixRow(reading, 1, { effect, settles: 'enemy' }).rows[1].problems).toEqual(others);
});

test.each([
  ['flutters, dodges all Soft damage', ['Soft']],
  ['Evades Slash and Bash attacks', ['Slash', 'Bash']],
  ['Dodges all damage', []],
])('reads what a dodge avoids: %s', (words, types) => {
  const move = readMove(words);
  expect(move).toMatchObject({ act: 'dodge', types });
  expect(readMove(moveText(move))).toEqual(move);
});

test('reads an enemy’s new row from an erratum', () => {
  const toad = { name: 'Mud Toad', rows: [{ from: 5, to: 5 }] };
  const { changes } = errataIn('Mud Toad should be 10 HP not 8. And its 5 is now: Puffs up (Defends 3)', [toad]);
  expect(changes).toMatchObject([{ hp: 10 }, { row: { from: 5, to: 5, act: 'defend', amount: 3 } }]);
});

test('takes a lone row for a correction, not a gift', () => {
  expect(tablesApart('For the Mine\n14-15 ... Find 5 gold. Explore +4')).toEqual({
    table: 'zone',
    rest: 'For the Mine',
  });
});

test('takes no gift from a ruling on rates', () => {
  expect(rewardsToldIn('From now on Field Heal restores 2 HP per die', false)).toEqual([]);
});

test.each([
  ['Material: Applewood (112 units, public)', { name: 'Applewood', units: 112, private: false }],
  ['Tin vein: 43 units (private, Mossy found it)', { name: 'Tin', units: 43, private: true }],
  ['Primary resource: Peat', { name: 'Peat', units: null, private: false }],
])('reads a pool right under a zone’s last row: %s', (line, pool) => {
  const reading = readExploreTable(`ZONE C4 - Fen\n1-19: Explore +1\n20: Explore +2\n${line}`);
  expect([nameIn(reading.title), aboutZone(reading, 'Fen').told.pools]).toEqual(['Fen', [pool]]);
  expect(reading.rows[1]).toMatchObject({ effect: { text: '' }, problems: [] });
});

test('takes neither a seam nor an NPC for an item', () => {
  const words = 'you discover a Copper seam (60 units, private) and an NPC, Old Gus the prospector. Have 3 HP back';
  expect(rewardsToldIn(words, false)).toMatchObject([
    { kind: 'place', type: 'npc', name: 'Old Gus' },
    { kind: 'pool', name: 'Copper', units: 60, private: true },
    { kind: 'stat', stat: 'hp', amount: 3 },
  ]);
});

test('reads a place that is called one, whatever the verb, and the deal in its note', () => {
  const [place, ...others] = rewardsToldIn('8 DP nets the Hermit’s Kiln (building, heals 5 HP for 1 Obsidian).', false);
  expect([place, others]).toMatchObject([{ kind: 'place', name: 'Hermit’s Kiln', type: 'building' }, []]);
  expect(dealIn(place.note)).toEqual([
    { kind: 'stat', stat: 'hp', amount: 5 },
    { kind: 'loss', name: 'Obsidian', count: 1 },
  ]);
});

test('reads a row’s erratum that says what it was, and flags one for an unknown zone', () => {
  const name = nameIn('~~ MUDLARK FENS ~~ (square C4)');
  expect(name).toBe('MUDLARK FENS');
  const fens = { name, table: [{ from: 14, to: 16, change: 6, discovery: 2 }] };
  const words = 'Also Fens 14-16 is Explore +5, not +6';
  expect(rowChangesIn(words, [fens])).toMatchObject([{ row: { change: 5, discovery: 2 } }]);
  expect(rowChangesIn(words, [])).toMatchObject([{ row: undefined }]);
});

test('reads a quest drop under Loot', () => {
  const post = 'Rat lvl 1, 5hp\n1-6 Bite 1 pierce\n\nLoot: Rat Tail (quest drop, 40+ on d100)';
  expect(aboutEnemy(readEnemyTable(post), 'Rat').told.drops).toEqual([{ name: 'Rat Tail', failure: 39 }]);
});

test.each([
  ['New pool: Bog Iron - 80 units, private', [{ kind: 'pool', name: 'Bog Iron', units: 80 }]],
  ['You found Bog Iron (material pool, 80 units)', [{ kind: 'pool', name: 'Bog Iron', units: 80 }]],
  ['Discovery: a Silver vein! 45 units, private to you', [{ kind: 'pool', name: 'Silver', units: 45 }]],
  ['You find a pool of Bog Iron, 35 units', [{ kind: 'pool', name: 'Bog Iron', units: 35 }]],
  ['You meet Old Gus, an NPC who trades', [{ kind: 'place', name: 'Old Gus', type: 'npc' }]],
  ['You harvested Bog Iron, 3 units', []],
])('reads: %s', (words, rewards) => {
  expect(rewardsToldIn(words, false)).toMatchObject(rewards);
});

test('keeps a pool’s whole name', () => {
  expect(rewardsToldIn('a private pool of Bog Iron (22 units)', false)).toMatchObject([
    { name: 'Bog Iron', units: 22 },
  ]);
});

test('reads all the pools on a line, or none', () => {
  const about = (line) => aboutZone(readExploreTable(`Fen\n1-20: Explore +1\n\n${line}`), 'Fen');
  expect(about('Materials: Peat (140 units, public), Glowcap x35').told.pools).toMatchObject([
    { name: 'Peat', units: 140 },
    { name: 'Glowcap', units: 35 },
  ]);
  for (const line of ['Materials: Peat (140 units), Glowcap', 'Glowcap x35'])
    expect(about(line)).toEqual({ told: {}, unread: [expect.objectContaining({ text: line })] });
});

test('reads flat armour', () => {
  expect(itemsToldIn('Rusty Plate (armor, blocks 1 dmg)')[0].item.resists).toEqual([{ type: 'all', amount: 1 }]);
});

test('takes no house rule from a ruling for one zone', () => {
  expect(houseRulesIn('field heal restores 2 HP per die in the orchard.')).toEqual([]);
});

test('reads a miniboss as a fight, and takes no change for none', () => {
  expect(rowOf('Scarecrow Knight (miniboss), explore number doesnt change')).toMatchObject({
    effect: { change: 0, enemies: ['Scarecrow Knight'] },
    problems: [],
  });
});

test('reads what the GM takes in a trade', () => {
  expect(lossesToldIn('I’ll take that Straw Heart off you, heres 20 gold', [{ name: 'Straw Heart' }])).toEqual([
    { kind: 'loss', name: 'Straw Heart', count: 1 },
  ]);
});

test.each([
  ['Day 6: Wren finds Bog Iron (120 units). Loot - Wisp Dust, Flint. PVP goes ON', ['Wisp Dust', 'Flint']],
  ['Wren: Loot: Wisp Dust and Glass Bead.', ['Wisp Dust', 'Glass Bead']],
  ['oops, Mud Toad should be weaker. Ruling: no more Field Heal', []],
  ['the crab coughed up Glass Bead, lucky you', ['Glass Bead']],
  ['Loot: Nothing. He sells Iron Sword, Wood Shield. You wake in Rusted Quarry', []],
])('guesses at the uncounted items in “%s”', (words, names) => {
  expect(guessesIn(words, ['Wren', 'Bog Iron']).map(({ name }) => name)).toEqual(names);
});

test.each(['1,3,5: flickers, does nothing\n2,4,6: zap for 2', 'odd: flickers, does nothing\neven: zap for 2'])(
  'reads alternate rolls in “%s”',
  (rows) => {
    const reading = readEnemyTable(`Wisp L2 HP 6\n${rows}`);
    expect(reading.problems).toEqual([]);
    expect(reading.rows.map(({ rolls, effect }) => [effect.act, ...rolls.map(({ from }) => from)])).toEqual([
      ['idle', 1, 3, 5],
      ['attack', 2, 4, 6],
    ]);
  },
);

test('reads an enemy between a line of chat and its drop', () => {
  const post =
    'Enemies for the hollow, sorry forgot these\n\nGolem (Lv 5) - 30 HP\n1-5 Slam, 5 Bash\n6 Plunge for 6+AP';
  const reading = readEnemyTable(`${post}\nDrops Rusty Cog (quest) on 60+`);
  expect(reading.rows[1].effect.act).toBe('plunge');
  expect(aboutEnemy(reading, 'Golem')).toEqual({
    figures: { level: 5, hp: 30 },
    told: { drops: [{ name: 'Rusty Cog', failure: 59 }] },
    unread: [],
  });
});

test('takes a ruling for everyone’s, and an enemy by its plural', () => {
  const { mine } = toldTo('Wren', 'Wren: a Hat\nBo: no\nRULING: halves round down. And rats are 10 HP from now on.');
  expect(mine).toContain('RULING: halves round down.');
  expect(errataIn(mine, [{ name: 'Moss Rat', rows: [] }]).changes).toEqual([{ name: 'Moss Rat', hp: 10 }]);
});

test('takes a shelter for a place', () => {
  expect(rewardsToldIn('your DP turned up a Hollow Log (shelter, anyone can use it)', false)).toEqual([
    { kind: 'place', name: 'Hollow Log', zone: null, type: 'building', note: 'shelter, anyone can use it' },
  ]);
});

test('questions an “Exp” that stands where other rows have Explore', () => {
  const { rows, problems } = readExploreTable(
    '1-5 Explore -2\n6 +2 Explore\n7-9 +3 Exp, 1 Discovery\n10-20 Explore +1',
  );
  expect(rows[2].effect).toMatchObject({ change: 3, discovery: 1 });
  expect(problems).toMatchObject([{ code: 'unclear', line: 3 }]);
});

test('points out the amount that was missed, and not one of the same size', () => {
  const trinket = { kind: 'item', name: 'Trinket', count: 1 };
  expect(amountsLeftIn('Everyone gets 1 cookie. You get 1 trinket.', [trinket])).toEqual(['1 cookie']);
  const words = 'Everyone gets 1 extra move die, sorry.';
  expect(rewardsToldIn(words, false)).toEqual([{ kind: 'stat', stat: 'd20', amount: 1 }]);
  expect(amountsLeftIn(words, rewardsToldIn(words, false))).toEqual([]);
});

test.each(['Looted: Cap (+2 Max HP), Toad Leg x2.', 'Loot: Cap (+2 Max HP)', 'it coughs up Iron Cap (+2 Max HP)'])(
  'reads the gear in “%s”',
  (words) => expect(itemsToldIn(words)).toMatchObject([{ item: { kind: 'armour', maxHp: 2 } }]),
);

test.each([
  ['Entering costs 1 HP (leeches).', [{ kind: 'stat', stat: 'hp', amount: -1 }]],
  ['Pay 2 gold to leave.', [{ kind: 'loss', name: 'Gold', count: 2 }]],
  ['Leaving takes 2 days, and you lose 1 Max HP.', []],
])('reads the toll in “%s”', (rule, rewards) => expect(tollIn(rule)).toEqual(rewards));

test('reads a labelled zone, a harmless yell, a late attacker, a drop’s number and a terse erratum', () => {
  expect(nameIn('ZONE: Thistledown Meadow (C4)')).toBe('Thistledown Meadow');
  expect(readMove('Yells at you, no damage').act).toBe('idle');
  expect(rowOf('EUREKA +6 Explore, 5 DP and a Scarecrow attacks').effect.enemies).toEqual(['Scarecrow']);
  const toad = readEnemyTable('Toad\n1-6: 2 damage\n\nQuest drop: Toad Wart, 60 or higher');
  expect(aboutEnemy(toad, 'Toad').told.drops).toEqual([{ name: 'Toad Wart', failure: 59 }]);
  expect(errataIn('Also bees have 6 HP not 8', [{ name: 'Angry Bee', rows: [] }]).changes).toMatchObject([{ hp: 6 }]);
});

test('takes another’s harvest for a new count of the pool, and no gift', () => {
  const words = 'Btw Brenna took 10 copper so the vein is at 109';
  const copper = { zone: 'A', name: 'Copper', units: 119, private: false };
  expect(guessesIn(words, [])).toEqual([]);
  expect(countsToldIn(words, [copper])).toMatchObject([{ zone: 'A', name: 'Copper', units: 109, shared: true }]);
  expect(countsToldIn('Copper is shiny. You are at 3 Copper', [copper])).toEqual([]);
});

test('reads an NPC with a trade, another trinket, and the stats that go with a level', () => {
  const words = 'Your 4 DP turn up Old Meg the leech seller (NPC) and another trinket.';
  expect(rewardsToldIn(words, false)).toMatchObject([
    { name: 'Trinket', count: 1 },
    { kind: 'place', name: 'Old Meg', note: 'the leech seller' },
  ]);
  expect(guessesIn(words, ['Old Meg'])).toMatchObject([{ name: 'Trinket', count: 1 }]);
  expect(rewardsToldIn('you lose 1 level and 3 max HP.', true)).toEqual([{ kind: 'stat', stat: 'maxHp', amount: -3 }]);
});

test.each([
  ['you find some rope and a lantern', ['1 Rope', '1 Lantern']],
  ['loot: 3 rat tails, cheese x2', ['3 Rat Tail', '2 Cheese']],
  ['you get nothing, sorry. You got lost and found the way back', []],
])('guesses at what “%s” gives in small letters', (words, stacks) => {
  expect(guessesIn(words, []).map(({ count, name }) => `${count} ${name}`)).toEqual(stacks);
});

test('reads gear, a pool and a building in small letters', () => {
  expect(itemsToldIn('you get a rusty dagger (+1 attack)')).toMatchObject([
    { item: { name: 'Rusty Dagger', attack: 1 } },
  ]);
  expect(rewardsToldIn('you find an iron deposit, 80 units', false)).toMatchObject([{ kind: 'pool', name: 'Iron' }]);
  expect(rewardsToldIn('you discover a hidden shrine, it heals 4 hp', false)).toMatchObject([{ kind: 'place' }]);
});

test('passes over what another player found', () => {
  expect(toldTo('Wren', 'Marla found a Sword. Wren got a Hat.').mine.trim()).toBe('You got a Hat.');
});

test('takes a fallback from the row that it names', () => {
  const { rows } = readEnemyTable('1-5 Claws, 4 slash\n6 if she has 2+ AP, Plunge for 4+AP, otherwise claws');
  expect(rows[1].effect).toMatchObject({ act: 'plunge', needsAp: 2, otherwise: { amount: 4, types: ['Slash'] } });
});

test('reads a toll for anyone, a payment, an attacker before brackets and a bare new change', () => {
  expect(tollIn('Anyone leaving the fen loses 1 HP to leeches.')).toEqual([{ kind: 'stat', stat: 'hp', amount: -1 }]);
  expect(lossesToldIn('He takes 2 trinkets off you and heals you.', [{ name: 'Trinket' }])).toMatchObject([
    { count: 2 },
  ]);
  const { rows } = readExploreTable('1-9 +1\n10-20 Bog Toad attacks (+3)', ['Bog Toad']);
  expect(rows[1].effect.enemies).toEqual(['Bog Toad']);
  const fen = { name: 'Whisper Fen', table: [{ from: 4, to: 6, change: -3, discovery: 0 }] };
  expect(rowChangesIn('Also in the fen, 4-6 is now -2 not -3, people kept getting lost.', [fen])[0].row.change).toBe(
    -2,
  );
});

test('leaves no bracket open in a story', () => {
  expect(rowOf('Sunken shrine! (explore resets to 0, 5 DP)').effect.text).toBe('Sunken shrine! (explore resets to 0)');
});

test('reads going back as a fall, a blow with a bare amount, and questions a counted enemy', () => {
  expect(rowOf('go back 2 explore').effect.change).toBe(-2);
  for (const words of ['bite 2', 'Big Bite (2)', 'atk 2'])
    expect(readMove(words)).toMatchObject({ act: 'attack', amount: 2 });
  expect(readExploreTable('1-20 2 toads, explore +1', ['Bog Toad']).rows[0].problems).toMatchObject([
    { code: 'enemy' },
  ]);
});

test('reads a stare as nothing, and a fight before a comma or an aside', () => {
  expect(readEnemyTable('1-6 Stares at you').rows[0].effect.act).toBe('idle');
  const { rows } = readExploreTable('1-9: Leech Swarm attacks, -4 Explore\n10-20: Leech Swarm (run lol). +1', [
    'Leech Swarm',
  ]);
  expect(rows.map(({ effect }) => effect.enemies)).toEqual([['Leech Swarm'], ['Leech Swarm']]);
});

test('lets one verb lose both HP and Explore, in either order', () => {
  for (const words of ['Cave in! Lose 3 HP and 4 Explore', 'Lose 4 Explore and 3 HP'])
    expect(rowOf(words).effect).toMatchObject({ change: -4, rewards: [{ stat: 'hp', amount: -3 }] });
  expect(rowOf('Lose 3 HP, +4 Explore').effect.change).toBe(4);
});

test('questions a row that is only a name, and takes “Exp. number” whole', () => {
  expect(rowOf('Foreman’s Ghost (sorry)').problems).toMatchObject([{ code: 'enemy', enemies: ['Foreman’s Ghost'] }]);
  expect(rowOf('Old Camp +2').problems.filter(({ code }) => code === 'enemy')).toEqual([]);
  const { rows } = readExploreTable('1 Explore +1\n2 Explore +2\n3 Explore -1\n4-20 +2 Exp. number');
  expect(rows[3].effect).toMatchObject({ change: 2, text: '' });
});

test('keeps a loss that follows a find, and takes no D20 for it', () => {
  const words = 'You discover Eel Hut (NPC). You also lose 1 Max HP from fever.';
  expect(rewardsToldIn(words, false)).toMatchObject([{ kind: 'place' }, { stat: 'maxHp', amount: -1 }]);
  expect(amountsLeftIn('Gain 1 Max HP', [{ kind: 'stat', stat: 'd20', amount: 1 }])).toEqual(['1 Max HP']);
});

test.each([
  'costs you 3 explore',
  'sets you back 3 Explore',
  'knock 3 off your Explore',
  '3 explore lost',
  '3 less explore',
  'Explore 3 down',
  'remove 3 explore',
])('reads “%s” as a fall', (words) => expect(rowOf(words).effect).toMatchObject({ change: -3, text: '' }));

test('questions a change to Explore that it cannot read', () => {
  expect(rowOf('halve your explore').problems).toMatchObject([{ code: 'reward' }]);
});

test('reads a rolled defence, a move made instead, and an enemy by an odd plural', () => {
  const post =
    '1-4 Bite, 2 pierce\n5 - Defend (roll)\n6 - Divebomb (Plunge) 4+AP, if it has less than 2 AP it bites instead';
  const [, guard, dive] = readEnemyTable(post).rows.map(({ effect }) => effect);
  expect(guard).toMatchObject({ act: 'defend', amount: 0, dice: [6] });
  expect(dive).toMatchObject({ act: 'plunge', text: 'Divebomb', amount: 4, needsAp: 2, otherwise: { amount: 2 } });
  expect(errataIn('Also Geese are 8 HP not 6', [{ name: 'ANGRY GOOSE', rows: [] }]).changes).toMatchObject([{ hp: 8 }]);
});

test('reads a table that is typed on one line', () => {
  const rat = 'Tin Rat, lvl 1, 6 HP. 1-3 bite for 1, 4-5 scratches for 2, 6 curls up (defend 3)';
  const rows = [
    { rolls: [{ from: 1, to: 3 }], effect: { act: 'attack', amount: 1 } },
    { rolls: [{ from: 4, to: 5 }], effect: { act: 'attack', amount: 2 } },
    { rolls: [{ from: 6, to: 6 }], effect: { act: 'defend', amount: 3 } },
  ];
  expect(readEnemyTable(rat)).toMatchObject({ rows, problems: [] });
  expect(enemyIn(readEnemyTable(rat).title)).toEqual({ name: 'Tin Rat', level: 1, hp: 6 });

  const { reading, others } = readZonePost(`Mines\n1-6 dead end, -1\n7-10 Tin Rat, +1\n11-20 shiny, +4\n\n${rat}`, []);
  expect(reading.rows[1].effect).toMatchObject({ change: 1, enemies: ['Tin Rat'] });
  expect(others).toMatchObject([{ rows }]);
  expect(readEnemyTable('Imp: 1: misses / 2-5: 2 damage / 6: heals 1').rows).toHaveLength(3);
  expect(readExploreTable('1-5 Explore +1, 6-19 Explore +2, 1 DP, 20 Explore -3').rows).toMatchObject([
    { effect: { change: 1 } },
    { effect: { change: 2, discovery: 1 } },
    { effect: { change: -3 } },
  ]);
});

test('takes no amounts for rolls', () => {
  const { rows } = readExploreTable('1-2 A cache, Explore +1, 3 DP, 4 EXP\n3-20 Explore +2');
  expect(rows).toMatchObject([{ effect: { change: 1, discovery: 3 } }, { effect: { change: 2 } }]);
});

test('questions a beast beside a change, and reads a change beside a point', () => {
  expect(rowOf('Tin Rat, +1').problems).toMatchObject([{ code: 'enemy', enemies: ['Tin Rat'] }]);
  expect(rowOf('rails go deeper, +2 and a discovery point')).toMatchObject({
    effect: { change: 2, discovery: 1, text: 'rails go deeper' },
    problems: [],
  });
});

test.each(['Discoveries: Tin vein (140, public)', 'you find a Tin vein (140, public)'])(
  'finds a pool in “%s”',
  (words) =>
    expect(rewardsToldIn(words, false)).toMatchObject([{ kind: 'pool', name: 'Tin', units: 140, private: false }]),
);

test('reads which way a half is rounded', () => {
  expect(resistsIn('Takes half damage from Soft (round down)')).toEqual([{ type: 'soft', amount: 'half-down' }]);
  expect(resistsIn('Half from Slash, rounded up')).toEqual([{ type: 'slash', amount: 'half' }]);
});

test('reads a flight, and only guesses at one that does more', () => {
  for (const words of ['Flees!', 'Runs away (no XP)', 'Flies off, fight ends'])
    expect(readMove(words).act).toBe('flee');
  const thief = 'Steals your lunch and flies off, fight ends';
  expect([readMove(thief), guessMove(thief)]).toEqual([undefined, { act: 'flee' }]);
  expect(readMove('Bites for 2 and runs away')).toBeUndefined();
  expect(readMove('Bites for 2, then flies off')).toBeUndefined();
});

test('reads rolled Discovery Points, and writes them back', () => {
  const { effect, problems } = rowOf('+4 Explore, 1d4 DP');
  expect(problems).toEqual([]);
  expect(effect).toMatchObject({ change: 4, discovery: 0, text: '', rewards: [{ stat: 'dp', amount: 0, dice: [4] }] });
  expect(readRewards(rewardsText(effect.rewards))).toEqual(effect.rewards);
  expect(rowOf('Ruins. Gain 1d6+1 Discovery Points. Explore +2').effect.rewards).toMatchObject([
    { stat: 'dp', amount: 1 },
  ]);
});

test.each(['eat one to heal 4 HP', 'heals you for 4hp', 'restores 4 HP when eaten'])(
  'reads food that says “%s”',
  (words) =>
    expect(itemCalled('Sugar Cube', `Sugar Cube x3 (${words})`)).toMatchObject({
      kind: 'food',
      use: [{ amount: 4 }],
      text: '',
    }),
);

test('takes a fallback’s type from the row of the same name and size', () => {
  const fallback = (amount) =>
    readEnemyTable(`1-5 Jab: 3 Pierce dmg\n6 If it has 2+ AP, Plunges for 5. Otherwise jabs for ${amount}`).rows[1]
      .effect.otherwise;
  expect([fallback(3), fallback(1)]).toMatchObject([
    { amount: 3, types: ['Pierce'] },
    { amount: 1, types: [] },
  ]);
});

test('reads a quest drop’s least roll, a harvest in a sentence, and no loot', () => {
  const post = 'Tack\nQuest drop: Brass Point (60 or higher on loot roll)\n1-6: 2 damage';
  expect(aboutEnemy(readEnemyTable(post), 'Tack').told.drops).toEqual([{ name: 'Brass Point', failure: 59 }]);
  const zone = readExploreTable('Lagoon\nYou can harvest Water here.\n1-20: Explore +1');
  expect(aboutZone(zone, 'Lagoon').told.pools).toMatchObject([{ name: 'Water', units: null }]);
  expect(guessesIn('Loot: Nope', [])).toEqual([]);
  expect(guessesIn('Loot: nope', [])).toEqual([]);
});

test('reads trinkets named in brackets, an NPC after a cry, and another’s harvest of the pawn’s pool', () => {
  const trinkets = itemsToldIn('your DP turns up 2 trinkets (Sea Glass, Bent Fishhook)');
  expect(trinkets).toMatchObject([{ item: { name: 'Sea Glass' } }, { item: { name: 'Bent Fishhook' } }]);
  expect(guessesIn('your DP turns up 2 trinkets (Sea Glass, Bent Fishhook)', ['Sea Glass', 'Bent Fishhook'])).toEqual(
    [],
  );
  expect(rewardsToldIn('you found the Eel Shack! (NPC, sells stew, heals 5 HP)', false)).toMatchObject([
    { kind: 'place', name: 'Eel Shack', type: 'npc', note: 'sells stew, heals 5 HP' },
  ]);
  const mined = 'Also Otto mined your Bog Iron, its down to 28.';
  expect(countsToldIn(mined, [{ zone: 'A', name: 'Bog Iron', units: 34 }])).toMatchObject([{ units: 28 }]);
  expect(sentencesLeftIn(mined, () => [])).toHaveLength(1);
});

test('reads a pool under a label, and takes no news of a square for a description', () => {
  const post = 'New square revealed, D4 is...\nYard\nMaterial pool: Scrap Tin x140 (public)\n1-20: Explore +1';
  const { told } = aboutZone(readExploreTable(post), 'Yard');
  expect(told).toEqual({ pools: [{ name: 'Scrap Tin', units: 140, private: false }] });
});

test('reads a fallback that names another row', () => {
  const post =
    '1 misses\n2-3 Club, 3 Bash\n4-5 defends 2\n6 - PLUNGE: 4+AP Bash. If he has less than 2 AP, treat as 2-3';
  expect(readEnemyTable(post).rows[3]).toMatchObject({
    effect: { act: 'plunge', amount: 4, needsAp: 2, otherwise: { act: 'attack', amount: 3, types: ['Bash'] } },
    problems: [],
  });
});

test.each(['', 'roll | explore | result\n'])('takes points and a known enemy from one cell, under “%s”', (heading) => {
  const post = `${heading}1-10 | +1 | -\n11-17 | +2 | nothing\n18+ | +8 | 4 DP, Fen Wisp`;
  expect(readExploreTable(post, ['Fen Wisp']).rows[2]).toMatchObject({
    effect: { change: 8, discovery: 4, enemies: ['Fen Wisp'] },
    problems: [],
  });
});

test('does not call a fight story', () => {
  expect(readExploreTable('1-20 Explore +4, 2 DPs, and a Cog Goblin', ['Cog Goblin']).rows).toMatchObject([
    { effect: { change: 4, enemies: ['Cog Goblin'] }, problems: [] },
  ]);
});

test('reads a resistance in damage, a free stride, and no toll', () => {
  expect(resistsIn('Resists Soft (-1 dmg)')).toEqual([{ type: 'soft', amount: 1 }]);
  const boots = itemCalled('Wading Boots', 'Wading Boots (SHOE, move 1 square free once per day)');
  expect(boots).toMatchObject({ stride: { distance: 1, uses: 1 }, text: '' });
  const works = readExploreTable('Works\nEntering costs nothing, but mind the edges.\n1-20: Explore +1');
  expect(aboutZone(works, 'Works').told.entering).toBeUndefined();
});

test('takes no stats for an item from a correction that follows it', () => {
  const words = 'He gives you Crabshell Boots. Oops, the knife should have been +2 Attack, fix your sheet.';
  expect(itemCalled('Crabshell Boots', words)).toBeUndefined();
});

test('names an enemy by the line above its figures, and lets it wake', () => {
  const stump = 'OLD STUMP\nLevel 4, HP 22, max AP 3. Takes half from Soft\n1-3: 2 damage\n4-6: defend for the roll';
  const post = `Wood\n1-19: explore +1\n20: JACKPOT 3 DPs, explore +6 and the Old Stump wakes up\n\n${stump}`;
  const { reading, others } = readZonePost(post, []);
  expect(reading.rows[1].effect).toMatchObject({ change: 6, discovery: 3, enemies: ['OLD STUMP'] });
  expect(others).toMatchObject([{ title: 'OLD STUMP', rows: [{}, { effect: { act: 'defend', dice: [6] } }] }]);
  expect(aboutEnemy(others[0], 'OLD STUMP')).toMatchObject({
    figures: { hp: 22 },
    told: { resists: [{ amount: 'half' }] },
  });
});

test('finds a pool in units, and healing for everyone', () => {
  expect(rewardsToldIn('You also find 60 units of Sea Salt. Everyone heals 5 HP overnight.', false)).toMatchObject([
    { kind: 'pool', name: 'Sea Salt', units: 60 },
    { stat: 'hp', amount: 5 },
  ]);
});

test('passes over a line that a dash gives to another player', () => {
  const { others } = toldTo('Tilly', 'Tilly - found a Rusty Knife.\nBork - found 150 Clay (public)');
  expect(others).toEqual(['Bork - found 150 Clay (public)']);
});

test.each(['(Soft only)', 'vs Soft only', '(only against Soft)'])('limits a defence that is “%s”', (words) =>
  expect(readMove(`Hunkers down, defends 3 ${words}`)).toMatchObject({
    text: 'Hunkers down',
    amount: 3,
    types: ['Soft'],
  }),
);

test('leaves any other “only” to be settled by hand', () =>
  expect(readMove('Bites, 3 damage (Night only)')).toBeUndefined());

test('keeps a gain that shares its sentence with a loss', () => {
  const words = 'Odo you lose 1 Tick Shell and gain +2 Max HP. Also you discover Puddle Boots.';
  expect(rewardsToldIn(words, false)).toMatchObject([{ name: 'Puddle Boots' }, { stat: 'maxHp', amount: 2 }]);
});

test('reads a known enemy’s attack after the amounts, a winding up, and a stride with no roll', () => {
  const { rows } = readExploreTable('1-20: Explore +8, 3 DP and the Heron Knight attacks!', ['Heron Knight']);
  expect(rows[0].effect.enemies).toEqual(['Heron Knight']);
  expect(readMove('winds itself up (+1 AP)')).toMatchObject({ act: 'idle', gainsAp: 1 });
  const boots = itemCalled('Puddle Boots', 'Puddle Boots (shoes, once a day move 1 square without rolling)');
  expect(boots.stride).toEqual({ distance: 1, uses: 1 });
});

test('reads a defence of either type, a fallback of two words, trinkets counted in words, and a ledge', () => {
  expect(readMove('Hunkers down, defends 3 Soft or Bash damage')).toMatchObject({
    act: 'defend',
    types: ['Soft', 'Bash'],
  });
  const post = '1-5 - Tail slap for 4 bash\n6 - Flop (Plunge) 5+AP Bash. If he has less than 2 AP he just tail slaps';
  expect(readEnemyTable(post).rows[1].effect).toMatchObject({ needsAp: 2, otherwise: { amount: 4, types: ['Bash'] } });
  expect(guessesIn('You find three trinkets.', [])).toEqual([{ kind: 'item', name: 'Trinket', count: 3 }]);
  expect(rewardsToldIn("you found the Hermit's Ledge, everybody can use it", false)).toMatchObject([{ kind: 'place' }]);
});

test.each([
  ['Loot roll got you a Crab Shell.', { kind: 'item', name: 'Crab Shell' }],
  ['Everybody gets +1 movement die for putting up with me.', { stat: 'd20', amount: 1 }],
  ['You find the Cider Press, a building anyone can use.', { kind: 'place', name: 'Cider Press' }],
])('reads what “%s” gives', (words, reward) => expect(rewardsToldIn(words, false)).toMatchObject([reward]));

test('reads a loot roll’s prize, coins as “5g”, and a theft of part of a stack', () => {
  expect(guessesIn('loot: 71 = Gull Feather x3, and 5g', [])).toMatchObject([
    { name: 'Gull Feather', count: 3 },
    { name: 'Gold', count: 5 },
  ]);
  expect(lossesToldIn('The crow took 2 of your Sea Glass, lol.', [{ name: 'Sea Glass' }])).toEqual([
    { kind: 'loss', name: 'Sea Glass', count: 2 },
  ]);
});

test('points out a name that nothing accounts for, whatever its verb', () => {
  const words = 'A magpie makes off with your Shiny Button in the Flats. You get a Rope. You didn’t find the Scythe.';
  expect(namesLeftIn(words, ['Rope'])).toEqual(['Shiny Button']);
  expect(amountsLeftIn('A Rope, and 1 wish', [{ kind: 'item', name: 'Rope', count: 1 }])).toEqual(['1 wish']);
});

test('leaves out a player’s quoted question, and keeps a GM’s quoted answer', () => {
  expect(tablesApart('[quote="Mira"]can I loot a Beak?[/quote]\nNo.').rest).toBe('\nNo.');
  expect(tablesApart('[quote="GM"]You get a Beak. Happy?[/quote]\nThanks').rest).toContain('Beak');
});

test.each([
  ['A Brine Crab scuttles out! (+1 explore)', ['Brine Crab']],
  ['Up by 2. You meet a Snow Stoat.', ['Snow Stoat']],
])('offers a fight with the stranger in “%s”', (story, enemies) => {
  expect(rowOf(story).problems).toMatchObject([{ code: 'enemy', enemies }]);
});

test('reads rolled strangers as a fight to check, and bare damage as a wound', () => {
  expect(rowOf('1d3 Wasps')).toMatchObject({
    effect: { rewards: [{ kind: 'fight', name: 'Wasp', die: 3 }] },
    problems: [{ level: 'doubt' }],
  });
  expect(rowOf('Slip! Explore -2, 2 damage').effect.rewards).toMatchObject([{ stat: 'hp', amount: -2 }]);
  expect(rowOf('Explore -2. Fight: Rat. 2 damage').effect.rewards).toEqual([]);
});

test('passes over an aside on a resistance, unless it is a rule', () => {
  expect(resistsIn('Immune to Pierce (its straw).')).toEqual([{ type: 'pierce', amount: 'total' }]);
  expect(resistsIn('Immune to Pierce (at night)')).toBeUndefined();
});

test('reads an erratum’s resistance, or leaves it to be pointed out', () => {
  const foes = [{ name: 'Scarecrow', rows: [] }];
  expect(
    errataIn('oops Scarecrow should be 12 HP not 16, and its only resistant to pierce (half), not immune', foes)
      .changes,
  ).toEqual([{ name: 'Scarecrow', hp: 12, resists: [{ type: 'pierce', amount: 'half' }] }]);
  const { unread } = errataIn('Scarecrow should be 12 HP, and immune to mean words', foes);
  expect(unread).toEqual(['immune to mean words']);
});

test('reads rows that a tilde parts from their rolls, “no AP”, and a drop “on the d100”', () => {
  expect(readExploreTable('1-19 ~ Mud. Explore +4\n20 ~ Explore +1').rows.map(({ effect }) => effect.text)).toEqual([
    'Mud.',
    '',
  ]);
  const reading = readEnemyTable(
    'Wasp (Lv 2)\nHP 8 / no AP\n1-6: Sting, 3 damage\nQuest drop: Hat, beat 60 on the d100',
  );
  expect(aboutEnemy(reading, 'Wasp')).toMatchObject({
    figures: { hp: 8, maxAp: 0 },
    told: { drops: [{ name: 'Hat', failure: 60 }] },
    unread: [],
  });
});

test.each([
  ['Slips and loses its turn.', { act: 'idle' }],
  ['Preens and ignores you', { act: 'idle' }],
  ['Hides in shell (Defense, -2 damage)', { act: 'defend', amount: 2, text: 'Hides in shell' }],
  ['regrows 1 hp', { act: 'heal', amount: 1 }],
  ['Restuffs, and gets 4 HP back', { act: 'heal', amount: 4 }],
  ['Ice wall. Defends against 4 damage.', { act: 'defend', amount: 4 }],
])('reads the enemy’s “%s”', (words, move) => expect(readMove(words)).toMatchObject(move));

test.each([
  ['Two Grey Wolves have your scent. Explore# +4', ['Grey Wolf', 'Grey Wolf']],
  ['Skeleton appears! Explore +2', ['Skeleton']],
  ['You run into an Angry Goose. Explore +2', ['Angry Goose']],
])('asks whether “%s” is a fight', (story, enemies) => {
  expect(rowOf(story).problems).toMatchObject([{ code: 'enemy', enemies }]);
});

test('fights a known enemy that is tagged, or that drops on you', () => {
  const post = '1-9: Salt Hermit wants a word (fight). EN -1\n10-20: two Bog Ticks drop on you. EN +1';
  expect(readExploreTable(post, ['Salt Hermit', 'Bog Tick']).rows.map(({ effect }) => effect.enemies)).toEqual([
    ['Salt Hermit'],
    ['Bog Tick', 'Bog Tick'],
  ]);
});

test('guesses a defence that reverses plunges to be a defence', () => {
  expect(guessMove('defends, reverses plunges').act).toBe('defend');
});

test.each([
  ['Alright we’re LIVE. Sorry for the wait, work was nuts\n\n[b]Thistle Commons[/b] (D4)', 'Thistle Commons'],
  ['[quote="Odo"]can I look for boots?[/quote]\nSure. Odo finds Old Waders.\n[b]E5 - KILN ROAD[/b]', 'KILN ROAD'],
])('finds a zone’s heading under the chatter “%s”', (top, name) => {
  const reading = readExploreTable(`${top}\nSheep and hedges.\n1-20: Explore +1`);
  expect([nameIn(reading.title), aboutZone(reading, name).told.text]).toEqual([name, 'Sheep and hedges.']);
});

test('passes over the reason for an immunity', () => {
  expect(resistsIn('Immune to Soft, its made of straw')).toEqual([{ type: 'soft', amount: 'total' }]);
});

test('keeps in its row an enemy that a zone’s row describes', () => {
  const post = '1-10: Explore +1\n11-20: Scarecrow! (Lv3, 12 HP, 1-3 swipes for 3, 4-5 defends 2, 6 plunge 4+AP)';
  expect(readExploreTable(post).rows.map(({ roll }) => roll)).toEqual(['1-10', '11-20']);
});

test('reads an enemy that fights with the rulebook’s own moves', () => {
  const { rows } = readEnemyTable(
    'Goblin\nHP 14 / Atk 2\n1-4 - Throws rock: Atk + roll Bash damage\n5-6 - Cowers. Defend',
  );
  expect(rows.map(({ effect }) => moveText(effect))).toEqual([
    ...[3, 4, 5, 6].map((amount) => `Attack ${amount} (Bash) "Throws rock"`),
    'Defend 5 "Cowers"',
    'Defend 6 "Cowers"',
  ]);
  expect(rows.flatMap(({ problems }) => problems.map(({ message }) => message))).toEqual([
    'It names no amount, so it blocks what its die shows.',
  ]);
});

test('finds an enemy of odds and evens under a zone’s table', () => {
  const post =
    'Woods\n1-10: Explore +1\n11-20: Explore +2\n\nGloom Moth L2 10hp\nOdd: flutters, no damage\nEven: Screech for 2 Sonic damage';
  const { others } = readZonePost(post, []);
  expect(others.map(({ rows }) => rows.map(({ effect }) => effect.act))).toEqual([['idle', 'attack']]);
});

test('starts a row that is settled by hand on the type that it names', () => {
  expect(guessMove('Throws a rock for lots of Bash damage').types).toEqual(['Bash']);
});

test('takes no dressed-up name for a zone’s description', () => {
  const reading = readExploreTable('D4 is revealed!! ~ The Quarry ~\n1-20: Explore +1');
  expect(aboutZone(reading, 'The Quarry').told).toEqual({ square: 'D4' });
});

test('reads a shop’s price list, on its line or under it', () => {
  const post =
    'Pebbleton\nNo exploration table.\nBuildings:\nStore - sells Rope for 5 gold. Buys Pelts for 2 gold\nSmithy - weapons:\nIron Sword (weapon, +2 Attack) - 20g\nDagger: 8 Gold\nInn - heals 10 HP for 3 gold';
  const { places } = aboutZone(readZonePost(post, []).reading, 'Pebbleton').told;
  expect(
    places.map(({ name, note }) => [
      name,
      ...waresIn(note).map(({ name, price }) => `${name} ${price.count} ${price.name}`),
    ]),
  ).toEqual([['Store', 'Rope 5 Gold'], ['Smithy', 'Iron Sword 20 Gold', 'Dagger 8 Gold'], ['Inn']]);
});

test.each([
  ['[b]MILDEW MEADOW[/b] (C4)', 'C4'],
  ['D6: Whisper Woods', 'D6'],
  ['Reed Marsh (D20)', undefined],
  ['Reed Marsh exploration table (D12)', undefined],
])('takes from the title “%s” the square %s', (title, square) => {
  expect(aboutZone(readExploreTable(`${title}\n1-20: Explore +1`), 'Any').told.square).toBe(square);
});

test('keeps a rule under a zone’s table for the player to apply', () => {
  const reading = readExploreTable('Woods\n1-20: Explore +1\n\nGetting lost here takes twice as long.\nHave fun!');
  expect(aboutZone(reading, 'Woods').told.text).toBe('Apply by hand: Getting lost here takes twice as long.');
});

test('reads a blow after which “he” heals', () => {
  expect(moveText(readMove('Calls a crow, 2 pierce and he heals 2'))).toMatch(/^Attack 2 \(Pierce\) heals 2/);
});

test('fills in a row from the one that it is the same as', () => {
  const { rows } = readExploreTable(
    '1-10: Fossils! Explore +1, DP +2\n11-19: Same as 1-10 but Explore -3\n20: Same as 1',
  );
  expect(
    rows.map(({ effect: { change, discovery, text }, problems }) => [change, discovery, text, problems.length]),
  ).toEqual([
    [1, 2, 'Fossils!', 0],
    [-3, 2, 'Fossils!', 1],
    [1, 2, 'Fossils!', 1],
  ]);
});

test.each([
  ['[b]Old Quarry[/b] (D5) - costs 1 HP to enter', { square: 'D5', entering: 'Costs 1 HP to enter.' }],
  ['D5 is revealed! It’s the OLD QUARRY', { square: 'D5' }],
])('leaves a zone’s own name out of what “%s” says', (title, told) => {
  expect(aboutZone(readExploreTable(`${title}\n1-20: Explore +1`), 'Old Quarry').told).toEqual(told);
});

test('reads a boss, and a reset of “EN”', () => {
  const { rows } = readExploreTable('1-19) Trail, +2 EN\n20) Old Man Timber (boss), EN resets to 0');
  expect(rows[1]).toMatchObject({ effect: { resets: true, enemies: ['Old Man Timber'] }, problems: [] });
});

test('reads an Explore Number that is set to 10', () => {
  expect(rowOf('EUREKA +5 DP, explore number goes back to 10')).toMatchObject({
    effect: { resets: true, change: 10, discovery: 5 },
    problems: [],
  });
});

test('lets an enemy that “otherwise defends” block what its die shows', () => {
  const { rows } = readEnemyTable('1-5 Bite, 2 damage\n6 If he has 3+ AP, Plunges for 6+AP. otherwise defends');
  expect(rows[1].effect).toMatchObject({
    act: 'plunge',
    amount: 6,
    needsAp: 3,
    otherwise: { act: 'defend', amount: 6 },
  });
});

test('takes a square, and no loot, from the lines above a zone’s title', () => {
  const post =
    'Day 2 is up, sorry.\nLoot: the rat gave you 2 Rat Tails.\n\nD3 is revealed:\nSOGGY HOLLOW\n1-20: Explore +1';
  expect(aboutZone(readExploreTable(post), 'SOGGY HOLLOW').told).toEqual({ square: 'D3' });
});

test('reads a harmless move that is done to “you”', () => {
  expect(readMove('Doodles on you, no damage').act).toBe('idle');
});

test('knows an enemy by the row that rolls for its number', () => {
  const table = 'Roll | Explore | DP | What happens\n1-12 | +2 | 0 | Lantern Moth\n13-20 | -3 | 1 | 1d3 Lantern Moths';
  expect(readExploreTable(table).rows[0].effect.enemies).toEqual(['Lantern Moth']);
});

test('reads odds and evens on an enemy’s own line', () => {
  const moth = 'Lantern Moth, L2, 6 HP. odds: flutters (miss). evens: dust, 2 dmg';
  const { others } = readZonePost(`Fen\n1-10: Explore +1\n11-20: Explore +2\n\n${moth}`, []);
  for (const { title, rows } of [readEnemyTable(moth), others[0]])
    expect([enemyIn(title), rows.map(({ effect }) => effect.act)]).toEqual([
      { name: 'Lantern Moth', level: 2, hp: 6 },
      ['idle', 'attack'],
    ]);
});

test('reads shoes that move “w/o rolling”', () => {
  expect(itemCalled('Slippers', 'Slippers (shoes, move 1 square once a day w/o rolling)').stride).toEqual({
    distance: 1,
    uses: 1,
  });
});

test('asks whether a name with a warning beside it is an enemy', () => {
  for (const story of ['Angry Goose (run, lol). -1 Explore', 'Angry Goose! -1 Explore'])
    expect(rowOf(story).problems).toMatchObject([{ code: 'enemy', enemies: ['Angry Goose'] }]);
});

test('changes a row that is called a typo', () => {
  const zones = [{ name: 'Mildew Meadow', table: [{ from: 19, to: 19, change: -1, discovery: 0 }] }];
  expect(rowChangesIn('Also meadow 19 is now +1 Explore not -1, typo.', zones)).toMatchObject([{ row: { change: 1 } }]);
});

test('takes the square and the name from “D3 is GLASS BEACH”', () => {
  expect([squareIn('D3 is GLASS BEACH'), nameIn('D3 is GLASS BEACH')]).toEqual(['D3', 'GLASS BEACH']);
});

test('keeps no story that is only the row’s points', () => {
  const { rows } = readExploreTable('Roll | Explore | Result\n1-10 | +2 | 1 DP\n11-20 | +3 | Sand');
  expect(rows).toMatchObject([{ effect: { discovery: 1, text: '' } }, { effect: { text: 'Sand' } }]);
});

test.each([
  ['ANGRY GOOSE!! explore resets to 0', ['ANGRY GOOSE']],
  ['Rust Mite x2, Explore -1', ['Rust Mite', 'Rust Mite']],
])('offers the fight in “%s”', (story, enemies) => {
  expect(rowOf(story).problems.find(({ code }) => code === 'enemy')).toMatchObject({ enemies });
});

test('finds an enemy’s title under a short aside', () => {
  const { title } = readEnemyTable('forgot these lol\n[b]Rust Mite[/b] Lvl 2 | HP: 8\n1 - misses\n2-6 - bites for 2');
  expect(enemyIn(title)).toEqual({ name: 'Rust Mite', level: 2, hp: 8 });
});

test.each([
  ['Shells up, defends equal to its roll', 'defend'],
  ['Pinch, damage equal to the roll', 'attack'],
])('reads “%s” as a row for each roll', (words, act) => {
  const { rows } = readEnemyTable(`1-4: 2 dmg\n5-6 - ${words}`);
  expect(rows.slice(1)).toMatchObject([5, 6].map((amount) => ({ effect: { act, amount }, problems: [] })));
});

test.each([
  ['Tracks in the snow. Up by 2, and 1 discovery point.', { change: 2, discovery: 1 }],
  ['A cairn. Down by 4.', { change: -4 }],
  ['Gain 3 Explore and fight two Tipsy Wasps, sorry!', { enemies: ['Tipsy Wasp', 'Tipsy Wasp'] }],
  ['-4 Explore, 3 DP, Scarecrow attacks', { enemies: ['Scarecrow'] }],
  ['Bell Ghost encounter, Explore -1', { enemies: ['Bell Ghost'] }],
  ['You double back (-3 explore) and run into 2 Cider Wasps', { enemies: ['Cider Wasp', 'Cider Wasp'] }],
  ['Something attacks. Explore +1', { enemies: [] }],
])('reads “%s”', (story, effect) => expect(rowOf(story).effect).toMatchObject(effect));

test('stops at a number in a row that has no change', () => {
  expect(rowOf('Onward by 2. A cairn.').problems).toMatchObject([{ level: 'error', code: 'unclear' }]);
});

test.each([
  ['Lantern Bazaar [G10]', 'Lantern Bazaar', 'G10'],
  ['salt flats (f2)', 'salt flats', 'F2'],
  ['D4 revealed: Saltglass Flats', 'Saltglass Flats', 'D4'],
  ['ZONE 11: CINDER QUARRY\nCoordinates: H6', 'CINDER QUARRY', 'H6'],
  ['Okay!! Kids are in bed, so please welcome... Grandmother’s Orchard!', 'Grandmother’s Orchard', undefined],
])('names the zone under “%s”', (title, name, square) => {
  const reading = readExploreTable(`${title}\n1-20: Explore +1`);
  expect([nameIn(reading.title), aboutZone(reading, name).told.square]).toEqual([name, square]);
});

test('keeps the figures that open a line which it cannot finish', () => {
  const reading = readEnemyTable('Tire Turtle (lvl 3)\n18 hp, bash bounces off him\n1-6: 2 dmg');
  expect(aboutEnemy(reading, 'Tire Turtle')).toMatchObject({ figures: { level: 3, hp: 18 }, unread: [{ line: 2 }] });
});

test('reads shoes that move exactly so far', () => {
  const [{ item }] = itemsToldIn('Springy Boots (SHOE: move exactly 1 square once a day without rolling)');
  expect(item).toMatchObject({ stride: { distance: 1, uses: 1 }, text: '' });
});

test('keeps “ex +2 dp +1” in order', () => {
  expect(rowOf('ex +2 dp +1').effect).toMatchObject({ change: 2, discovery: 1 });
});

test('questions a name beside a change, unless most rows open with one', () => {
  expect(rowOf('Drowned Sailor, Explore -2').problems).toMatchObject([{ enemies: ['Drowned Sailor'] }]);
  const sights = ['Mossy Hollow', 'Tall Grass', 'Old Wall', 'Dry Ditch'].map(
    (name, at) => `${5 * at + 1}-${5 * at + 5}: ${name}, Explore +1`,
  );
  expect(readExploreTable(sights.join('\n')).rows.flatMap(({ problems }) => problems)).toEqual([]);
});

test.each(['Bite, 3 damage, twice', 'Stings twice, 3 damage each'])('adds up “%s”, and says so', (words) => {
  const [row] = readEnemyTable(`1-6: ${words}`).rows;
  expect(row).toMatchObject({ effect: { act: 'attack', amount: 6 }, problems: [{ level: 'doubt' }] });
});

test('leaves an aside out of a name', () => {
  expect(enemyIn('Snail Knight (Sir Gastropod to you)').name).toBe('Snail Knight');
});

test('takes a defence that only reverses plunges for the basic one', () => {
  const { rows } = readEnemyTable('1-4: 2 dmg\n5: Defend (reverses plunges as usual)');
  expect(rows[1].effect).toMatchObject({ act: 'defend', amount: 5 });
});

test('reads a defence of some against most types and all against one, and writes it so that it reads back', () => {
  const [{ effect }] = readEnemyTable('1-6: Curls up, blocks 3 damage (all of it if Soft)').rows;
  expect(effect).toMatchObject({ act: 'block-all', amount: 3, types: ['Soft'] });
  const written = writeEnemyTable([{ ...effect, from: 1, to: 6 }], 6, 'csv');
  expect(readEnemyTable(written).rows[0].effect).toEqual(effect);
});

test('reads a list of rolls with no sign after it', () => {
  const { rows } = readEnemyTable('1 miss\n2,3,4 slime 3 dmg\n5,6 defends for 2');
  expect(rows.slice(1)).toMatchObject([
    { rolls: [{ from: 2, to: 4 }], effect: { act: 'attack' } },
    { rolls: [{ from: 5, to: 6 }], effect: { act: 'defend' } },
  ]);
});

test('takes a plus between two gains for “and”', () => {
  expect(rowOf('Gain 5 explore + 2 discovery points')).toMatchObject({
    effect: { change: 5, discovery: 2 },
    problems: [],
  });
});

test('fights both of two enemies with a tag between them', () => {
  expect(rowOf('The Foreman (boss) + a Bolt Rat. Explore resets to 0').effect.enemies).toEqual([
    'The Foreman',
    'Bolt Rat',
  ]);
});

test('reads a defence that halves', () => {
  expect(readMove('curls up, takes half damage this round')).toMatchObject({ act: 'block-half', text: 'curls up' });
});

test('knows a trailing enemy in any letter case, and offers a stranger’s fight', () => {
  const post = '1-19: Explore +1\n20: +3 Explore, Bog Goose';
  expect(readExploreTable(post, ['BOG GOOSE']).rows[1].effect.enemies).toEqual(['BOG GOOSE']);
  expect(readExploreTable(post).rows[1].problems).toMatchObject([{ level: 'error', enemies: ['Bog Goose'] }]);
});

test('gives money that is found somewhere', () => {
  expect(rowOf('find 5 gold in a lunchpail, +4 Explore')).toMatchObject({
    effect: { change: 4, text: 'find 5 gold in a lunchpail', rewards: [{ name: 'Gold', count: 5 }] },
    problems: [],
  });
});

test.each([
  ['EDIT: crow has 9 hp', 9],
  ['Edit - it should be 9 HP, not 7', 9],
  ['EDIT: the rat has 9 hp', 7],
])('takes a second thought under an enemy’s table: %s', (edit, hp) => {
  const reading = readEnemyTable(`Tin Crow, lvl 2, 7 HP\n1-6: Peck, 3 damage\n\n${edit}`);
  const { figures, unread } = aboutEnemy(reading, 'Tin Crow');
  expect(figures).toEqual({ level: 2, hp });
  expect(unread).toHaveLength(hp === 9 ? 0 : 1);
});

test('fights a known boss whose row is only its name and an aside', () => {
  const [, row] = readExploreTable('1-19: Explore +1\n20+ ... The Landlord (boss, good luck lol)', [
    'THE LANDLORD',
  ]).rows;
  expect(row.effect.enemies).toEqual(['THE LANDLORD']);
});

test.each([
  ['[b]Cinderfall Quarry[/b] [i](E5)[/i]', 'Cinderfall Quarry', 'E5'],
  ['GUMDROP GULCH (F1) 🍭', 'GUMDROP GULCH', 'F1'],
])('finds a zone’s name and square in %s', (title, name, square) => {
  const reading = readExploreTable(`${title}\n1-10) plus 2, one discovery pt\n11-20) minus 3`);
  expect([nameIn(reading.title), aboutZone(reading, name).told.square]).toEqual([name, square]);
  expect(reading.rows.map(({ effect }) => effect.change)).toEqual([2, -3]);
});

test('finds an enemy in small letters under an apology', () => {
  const reading = readEnemyTable(
    'forgot to post the sailor sorry\ndrowned sailor lvl 5, hp 24\nResists: Soft (all), Slash (2)\n1-6 cutlass 4 peirce damge',
  );
  expect(enemyIn(reading.title)).toEqual({ name: 'drowned sailor', level: 5, hp: 24 });
  expect(aboutEnemy(reading, 'drowned sailor').told.resists).toEqual([
    { type: 'soft', amount: 'total' },
    { type: 'slash', amount: 2 },
  ]);
  expect(reading.rows[0].effect).toMatchObject({ amount: 4, types: ['Pierce'] });
});

test('keeps two enemies apart when the second has terse rows under its resistance, and an edit names the first', () => {
  const post =
    'Cranky Goose - Lv 2, 12 HP\n1-4: Peck, 3 Pierce dmg\n5-6: takes a swig, heals 3 HP\n\nMud Crab (lvl 1)\nHP: 7\nTakes half damage from Soft\n1-2 hides (Defense, blocks 3)\n3-6 pinch for 2 slash\n\nEDIT: goose is 10 hp not 12, typo';
  const { reading, others } = readEnemyPost(post, 'Cranky Goose');
  expect(reading.rows.map(({ effect }) => effect.act)).toEqual(['attack', 'heal']);
  expect(aboutEnemy(reading, 'Cranky Goose')).toEqual({ figures: { level: 2, hp: 10 }, told: {}, unread: [] });
  expect(aboutEnemy(others[0], 'Mud Crab')).toMatchObject({
    figures: { hp: 7 },
    told: { resists: [{ type: 'soft' }] },
    unread: [],
  });
});

test('gives an enemy no resistance that stands under another’s HP', () => {
  const reading = readEnemyTable('Goose, Lv 2, 12 HP\n1-6: Peck, 3 damage\nMud Crab\nHP: 7\nImmune to Soft');
  expect(aboutEnemy(reading, 'Goose').told.resists).toBeUndefined();
});

test('loses HP to a cause', () => {
  expect(readExploreTable('1-20: Explore +5, lose 1 HP to nettles').rows[0].effect.rewards).toEqual([
    { kind: 'stat', stat: 'hp', amount: -1 },
  ]);
});

test.each([
  ['nibbles for 1', { act: 'attack', amount: 1 }],
  ['heals for 2', { act: 'heal', amount: 2 }],
  ['guards, immune to Soft this round', { act: 'block-all', types: ['Soft'] }],
])('reads the move “%s”', (words, move) => {
  expect(readMove(words)).toMatchObject(move);
});

test.each(['D4 is revealed: THE PITS', 'Zone D4 revealed - THE PITS'])('names the zone of “%s”', (title) => {
  expect(nameIn(title)).toBe('THE PITS');
});

test.each([
  ['Zone 7 - Frostbite Pass', 'Frostbite Pass'],
  ['New area revealed: Ruined Chapel', 'Ruined Chapel'],
  ['A3, Vine Temple. Harder than the other two.', 'Vine Temple'],
  ['Alright, B2 is Tanglevine Jungle. Hot, loud, full of bugs.', 'Tanglevine Jungle'],
  ['ok new square is up\nDarkpine Woods', 'Darkpine Woods'],
  ['[spoiler=The Fen]', 'The Fen'],
])('finds the zone’s name in “%s”', (head, name) => {
  expect(nameIn(readExploreTable(`${head}\n1-20: Explore +1`).title)).toBe(name);
});

test.each([
  ['Wool: takes 1 less from Soft.', [{ type: 'soft', amount: 1 }]],
  ['you can run from this guys, no shame', undefined],
])('keeps a last row apart from the note “%s”', (note, resists) => {
  const reading = readEnemyTable(
    `The RAM is level 4 with 18 HP\n1: Watches you.\n2-5: Double butt, 3 Bash\n6: plunge 3+ap bash (max 3 ap)\n${note}`,
  );
  expect(reading.rows.map(({ effect }) => effect.act)).toEqual(['idle', 'attack', 'plunge']);
  expect(enemyIn(reading.title).name).toBe('The RAM');
  expect(aboutEnemy(reading, 'The RAM').told.resists).toEqual(resists);
});

test('warns that points for a win are given either way', () => {
  const [row] = readExploreTable('1-20: Fight: Goose. +4 explore and 3 DP if you win').rows;
  expect(row.effect).toMatchObject({ discovery: 3, text: expect.stringContaining('3 DP if you win') });
  expect(row.problems.map(({ message }) => message).join()).toContain('either way');
});

test.each([
  ['Crumbles a bit, loses 1 HP', { act: 'stumble', amount: 1 }],
  ['Drains 1 AP and heals 2', { act: 'heal', amount: 2, drainsAp: 1 }],
])('reads the enemy’s own loss or gain in “%s”', (words, move) => {
  expect(readMove(words)).toMatchObject(move);
});

test('reads changes that are added and subtracted, and offers a fight in small letters', () => {
  const { rows } = readExploreTable(
    '1-5: Add 2. You get a Discovery Point.\n6-9: Signpost. Subtract 3.\n10-20: +3, fight a sand bandit and a jackal',
  );
  expect(rows.map(({ effect }) => effect.change)).toEqual([2, -3, 3]);
  expect(rows[2].problems).toMatchObject([{ enemies: ['Sand Bandit', 'Jackal'] }]);
});

test('reads columns with no headings whose cells name their unit', () => {
  const { rows, problems } = readExploreTable('1-3 | -1 | 0 DP | Mud. just mud.\n4-20 | +2 | 1 DP | Shiny reeds');
  expect(rows.map(({ effect }) => [effect.change, effect.discovery, effect.text])).toEqual([
    [-1, 0, 'Mud. just mud.'],
    [2, 1, 'Shiny reeds'],
  ]);
  expect(problems.filter(({ level }) => level === 'error')).toEqual([]);
});

test.each([
  ['Conveyor, explore number goes up by 1d6', [6]],
  ['Mud. Lose 2d4 from your Explore Number', [-4, -4]],
  ['Add a d6 to your explore, 1 DP', [6]],
])('reads the dice of “%s”', (story, changeDice) => {
  expect(rowOf(story)).toMatchObject({ effect: { change: 0, changeDice }, problems: [] });
});

const STEPPE = 'Whistling Steppe (D5)\n1-10: wind. +1 explore\n11-17: +4 Explore\n18-20: Cairn! 3DP, +7 Explore';

test('keeps a greeting and an answer out of the table between them', () => {
  const { title, rows } = readExploreTable(`Night 4, sorry late\n${STEPPE}\nBo finds a Shrine (+2 max HP, one time)`);
  expect([title, rows[2].effect.text, rows[2].effect.rewards]).toEqual(['Whistling Steppe (D5)', 'Cairn!', []]);
});

test('hands on a table without the answers under it', () => {
  const post = `Bo finds a new zone.\n${STEPPE}\n[b]bo[/b]: +2 max HP\nBog rules apply`;
  expect(withoutAnswers(`${STEPPE}\nBog Rat\nLevel 2`, 'Bog')).toContain('Bog Rat');
  expect(withoutAnswers(post, 'Bo the Bold')).toBe(`Bo finds a new zone.\n${STEPPE}\n\nBog rules apply`);
});

test('finds no rule in a zone that is free to enter', () => {
  expect(
    aboutZone(readExploreTable('Works\nCosts nothing to enter.\n1-20: Explore +1'), 'Works').told.entering,
  ).toBeUndefined();
});

test.each([
  ['Greetings, Pawns! Pray wipe your feet.\n[b]The Drowned Abbey[/b]\nIt is wet.', 'The Drowned Abbey'],
  ['Hi. Taking over from today.\nZone: Slatecut Quarry (F2)', 'Slatecut Quarry'],
  ['Reed Marsh\nHome of the Bog Rat', 'Reed Marsh'],
])('finds the zone’s name in %j', (above, name) => {
  expect(nameIn(readExploreTable(`${above}\n1-20: Explore +1`).title)).toBe(name);
});

test('finds an enemy’s name under the night’s answers, and nothing in a sign-off', () => {
  const post = 'The Fourth Night\nBo woke him.\nTHE ABBOT (lv. 8)\n38 HP\n1-6: Crozier, 5 Bash\n\nCheers, Col';
  const { reading } = readEnemyPost(post, '');
  expect(enemyIn(reading.title).name).toBe('THE ABBOT');
  expect(aboutEnemy(reading, 'THE ABBOT')).toEqual({ told: {}, unread: [], figures: { level: 8, hp: 38 } });
});

test('knows an enemy in small letters', () => {
  const { rows } = readExploreTable('1-10: +2 explore, fight a boiler hog\n11-20: +1 explore, a boiler hog attacks', [
    'boiler hog',
  ]);
  expect(rows.map(({ effect, problems }) => [effect.enemies, problems])).toEqual(Array(2).fill([['boiler hog'], []]));
});

test('knows a one-word enemy in small letters only after “fight”', () => {
  const { rows } = readExploreTable('1-10: +2 explore, fight a bat\n11-20: a battered bat box. +1 explore', ['bat']);
  expect(rows.map(({ effect }) => [effect.text, ...effect.enemies])).toEqual([['', 'bat'], ['a battered bat box.']]);
});

test('takes “fight a Feral Ram” at its word', () => {
  expect(rowOf('Explore +2, fight a Feral Ram')).toMatchObject({ effect: { enemies: ['Feral Ram'] }, problems: [] });
});

test.each([
  ['Scratches itself. Does nothing.', 'idle'],
  ['Reads you the warrant. Nothing.', 'idle'],
  ['Steals your hat if you defend, otherwise, nothing', undefined],
])('reads the idle row “%s”', (words, act) => expect(readMove(words)?.act).toBe(act));

test.each([
  ['Slash for 4', ['Slash']],
  ['Bashes you for 4 damage.', ['Bash']],
  ['Slash, 4 Fire damage', ['Fire']],
])('takes the type of “%s” from its verb only if it has no other', (words, types) => {
  expect(readMove(words)).toMatchObject({ act: 'attack', amount: 4, types });
});

test.each([
  'Clatterwood, D4 - revealed!',
  'Clatterwood, D4. A small one',
  'Clatterwood (D4) - revealed by Bo',
  'Clatterwood, D4',
  'Clatterwood - D4, revealed!',
])('parts “%s” into a name and a square', (title) => {
  expect([nameIn(title), squareIn(title)]).toEqual(['Clatterwood', 'D4']);
});

test('offers an overlapping row the rolls that are its own', () => {
  const { rows } = readExploreTable('1-10: Explore +1\n10-20: Explore +2');
  expect(rows[1].problems).toMatchObject([{ code: 'overlap', ranges: [{ from: 11, to: 20 }] }]);
});

test('has no doubt of a known enemy with a count before it', () => {
  const [row] = readExploreTable('1-20: 2x Bog Toad, +2', ['Bog Toad']).rows;
  expect([row.effect.enemies, row.problems]).toEqual([['Bog Toad', 'Bog Toad'], []]);
});

test('takes a primary resource out of a title', () => {
  const reading = readExploreTable('[b]MILDEW MEADOW[/b] (C4) - Primary resource: Straw\n1-20: Explore +1');
  expect(nameIn(reading.title)).toBe('MILDEW MEADOW');
  expect(aboutZone(reading, 'MILDEW MEADOW').told).toMatchObject({ square: 'C4', pools: [{ name: 'Straw' }] });
});

test('reads an enemy’s notes however loudly they are written', () => {
  const post =
    'Salt Crab, lvl 3. 12hp. Immune to Soft damage!!\n1-6: Pinch, 2 Slash\nQuest drop: Crab Shell, 60+ on the d100';
  expect(aboutEnemy(readEnemyTable(post), 'Salt Crab').told).toEqual({
    resists: [{ type: 'soft', amount: 'total' }],
    drops: [{ name: 'Crab Shell', failure: 59 }],
  });
});

test('reads a count after a dash, and effects in square brackets', () => {
  const { rows } = readExploreTable('1-18: [Encounter: Wisp] [+2 Explore]\n19 - 2 Leeches\n20: +1 Explore', ['Leech']);
  expect(rows.slice(0, 2)).toMatchObject([
    { effect: { change: 2, enemies: ['Wisp'] } },
    { rolls: [{ from: 19, to: 19 }], effect: { enemies: ['Leech', 'Leech'] } },
  ]);
});

test.each(['Soft can’t hit it', 'Soft damage does nothing, it’s a ghost'])('reads “%s” as an immunity', (words) => {
  expect(resistsIn(words)).toEqual([{ type: 'soft', amount: 'total' }]);
});

test('reads “roll a fight with” as one', () => {
  expect(rowOf('+5 DP and roll a fight with Cranky Ram. Explore +6').effect.enemies).toEqual(['Cranky Ram']);
});

test.each([
  ['4-7 should be +2 not +3, oops', 2, 0],
  ['4-7 should be +2 not +5', 3, 1],
])('takes “EDIT: %s” only where it fits its row', (edit, change, flags) => {
  const { reading } = readZonePost(`1-3: +3 Explore\n4-7: +3 Explore, 1 DP\n8-20: -1 Explore\nEDIT: ${edit}`, []);
  expect([reading.rows.map(({ effect }) => effect.change), reading.problems.length]).toEqual([[3, change, -1], flags]);
});

test('takes a potion to win back no stats, so that nobody need ask', () => {
  expect(itemCalled('Healing Potion', 'a Healing Potion (heals 5 HP)').restores).toEqual({
    maxHp: 0,
    attack: 0,
    maxAp: 0,
  });
});
