import { expect, test } from 'vitest';
import { aboutZone } from '../../src/formats/table/about';
import { errorsOf } from '../../src/formats/table/check';
import { readZonePost } from '../../src/formats/table/post';
import { enemyIn, nameIn } from '../../src/formats/table/title';

const ROWS = '1-10: Mud. +2 Explore\n11-20: Gas. -2 Explore, 1 DP';
const RAT = 'Bog Rat (Level 1, 4 HP)\n1-3: Bite, 2 Pierce\n4-6: Defends 2';
const TOWN = 'Oakham\nA sleepy village. No exploration table.\nPrimary resource: Timber';

/** Each zone in its turn, with its number of rows and its enemies. */
function zonesIn(post, wanted) {
  const { reading, others, rest } = readZonePost(post, [], wanted);
  expect([reading, ...others].flatMap(errorsOf)).toEqual([]);
  const zone = [nameIn(reading.title), reading.rows.length, ...others.map(({ title }) => enemyIn(title).name)];
  return [zone.join(' '), ...(rest ? zonesIn(rest.text) : [])];
}

test.each([
  [TOWN, ['Oakham 0']],
  [`${TOWN}\n\nSump\n${ROWS}`, ['Oakham 0', 'Sump 2']],
  [`Sump\n${ROWS}\n\n${TOWN}`, ['Sump 2', 'Oakham 0']],
  [`Fen\n${ROWS}\n\n${RAT}\n\nSump\n${ROWS}`, ['Fen 2 Bog Rat', 'Sump 2']],
  [`Fen\n${ROWS}\n\n${RAT}\n\n${TOWN}\n\nSump\n${ROWS}`, ['Fen 2 Bog Rat', 'Oakham 0', 'Sump 2']],
  [`[b]D3: Oakham[/b]\nA market town.\n\n[b]D4: Sump[/b]\n${ROWS}\n${RAT}`, ['Oakham 0', 'Sump 2 Bog Rat']],
  [`Day 4. Revealed:\nC3: Fen\nC4: Sump\n\nFen\n${ROWS}`, ['Fen 2']],
])('finds the zones of %j', (post, zones) => {
  expect(zonesIn(post)).toEqual(zones);
});

test('starts with the zone that was asked for', () => {
  const post = `${TOWN}\n\nC4 - The Sump\n${ROWS}\n\n${RAT}`;
  expect(zonesIn(post, 'Sump')).toEqual(['The Sump 2 Bog Rat', 'Oakham 0']);
});

test('reads a town’s places, and what follows their list', () => {
  const post = `Oakham\nIt cannot be explored.\nNPCs: Old Tom (sells bait), Wick\nBuildings:\n* The Kettle (Inn) - rest here\n* Smithy\nPrimary resource: Timber`;
  expect(aboutZone(readZonePost(post, []).reading, 'Oakham')).toMatchObject({
    unread: [],
    told: {
      text: 'It cannot be explored.',
      pools: [{ name: 'Timber', units: null }],
      places: [
        { name: 'Old Tom', type: 'npc', note: 'sells bait' },
        { name: 'Wick', type: 'npc' },
        { name: 'The Kettle', type: 'building', note: 'Inn: rest here' },
        { name: 'Smithy', type: 'building' },
      ],
    },
  });
});

test('reads a town’s places with no heading over them', () => {
  const post = 'Oakham (E4)\nNo exploration table.\n* The Inn - beds.\n* Granny Awl (NPC) - trades wax.';
  expect(aboutZone(readZonePost(post, []).reading, 'Oakham').told.places).toMatchObject([
    { name: 'The Inn', type: 'building', note: 'beds.' },
    { name: 'Granny Awl', type: 'npc', note: 'trades wax.' },
  ]);
});

test('passes over the chatter above a zone’s name, but not a rule', () => {
  const { reading } = readZonePost(`D4 is revealed!\nEntering costs 1 HP.\n\nSump\nWet.\n${ROWS}`, []);
  expect([reading.title, aboutZone(reading, 'Sump').told]).toEqual([
    'Sump',
    { square: 'D4', text: 'Wet.', entering: 'Entering costs 1 HP.' },
  ]);
});

test('brings an enemy that the first zone names from the end of the post', () => {
  const post = `Fen\n1-10: +1 Explore\n11-20: +2 Explore. Fight: Bog Rat\n\nSump\n${ROWS}\n\n${RAT}`;
  expect(zonesIn(post)).toEqual(['Fen 2 Bog Rat', 'Sump 2 Bog Rat']);
});
