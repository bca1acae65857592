import { expect, test } from 'vitest';
import { blankCampaign } from '../../src/content/blank';
import { sampleCampaign as sample } from '../../src/content/sample';
import {
  addZone,
  changeZone,
  inTurn,
  newZone,
  putThing,
  removeThing,
  removeZone,
  revert,
} from '../../src/rules/pawn/editing/edits';
import { withJottings } from '../../src/rules/pawn/editing/jottings';
import { paint, putRoute, resizeBoard } from '../../src/rules/pawn/editing/painting';
import { problemsIn } from '../../src/rules/pawn/editing/problems';
import { putRow } from '../../src/rules/pawn/editing/rows';
import { campaignWith, zone } from '../rules/pawn/table';

const blank = blankCampaign('c', 'Fens');
const row = (from, to) => ({ from, to, change: 1, discovery: 0, enemies: [], text: '', rewards: [] });
const texts = (campaign) => problemsIn(campaign).map(({ text }) => text);

test('the sample has no problems', () => expect(problemsIn(sample)).toEqual([]));

test.each(['enemies', 'items', 'moves', 'quests'])('renaming %s carries every mention along', (shelf) => {
  const renames = sample[shelf].map((thing) => putThing(shelf, thing.name, { ...thing, name: `${thing.name} II` }));
  const renamed = inTurn(renames)(sample);
  expect(problemsIn(renamed)).toEqual([]);
  // A discovery's own name is a title, and no mention.
  const zones = renamed.zones.map((zone) => ({ ...zone, discoveries: zone.discoveries.map(({ rewards }) => rewards) }));
  for (const { name } of sample[shelf]) expect(JSON.stringify([zones, renamed.start])).not.toContain(`"${name}"`);
});

test('names, rows and limits are guarded', () => {
  const [first, second] = sample.enemies;
  expect(putThing('enemies', first.name, { ...first, name: second.name.toUpperCase() })(sample).code).toBe(
    'name-taken',
  );
  expect(putRow([row(1, 4)], null, row(4, 6)).code).toBe('overlap');
  const crowded = { ...blank, zones: Array.from({ length: 1000 }, (_, n) => newZone(`${n}`, `${n}`)) };
  expect(addZone(newZone('x', 'x'))(crowded).reason).toBe('A campaign holds at most 1,000 zones.');
  expect(resizeBoard(101, 1)(blank).code).toBe('too-large');
  expect(revert(blank, sample)({ ...sample, name: 'Other' }).code).toBe('changed');
});

test('problems name a gap, an unknown enemy and a route into a hole', () => {
  const gappy = changeZone('start', (zone) => ({ ...zone, table: [row(1, 4), row(9, 20)] }))(blank);
  expect(problemsIn(gappy)).toMatchObject([{ place: ['zones', 'start'], text: expect.stringContaining('5–8') }]);
  expect(texts(removeThing('enemies', 'Woodworm')(sample))).toContain('It names an unknown enemy, Woodworm.');
  const route = putRoute({ from: [0, 0], to: [2, 2], known: false });
  const holed = inTurn([resizeBoard(3, 3), route, paint({ kind: 'hole' }, [2, 2], [2, 0])])(blank);
  expect(holed.board.rows.flat().filter((cell) => !cell)).toHaveLength(3);
  expect(texts(holed)).toContain('The route from A1 to C3 leads into a hole or off the board.');
  expect(removeZone('start')(holed).board.rows[1][1]).toEqual({ zone: null, unexplored: false });
});

test('what a player entered is taken in once', () => {
  const { loot, ...foe } = sample.enemies[0];
  const jottings = {
    zones: [
      { id: 'start', name: 'Old name', rows: [row(2, 3)] },
      { id: '~bog', name: 'Bog', rows: [] },
    ],
    enemies: [foe],
    squares: [{ at: [1, 0], zone: '~bog' }],
  };
  const taken = withJottings(resizeBoard(2, 1)(blank), jottings);
  expect(taken.zones).toMatchObject([
    { id: 'start', table: [row(2, 3)] },
    { id: '~bog', terrain: 'marsh' },
  ]);
  expect(taken.board.rows[0].map(({ zone }) => zone)).toEqual(['start', '~bog']);
  expect(taken.enemies).toEqual([{ ...foe, loot: [] }]);
  expect(withJottings(taken, jottings)).toEqual(taken);
});

test('points out a row that opens with an enemy but starts no fight', () => {
  const campaign = campaignWith({
    zones: [zone('A', { table: [{ from: 1, to: 20, text: 'Hag, at last' }] })],
    enemies: [{ name: 'Hag', level: 1, hp: 1 }],
  });
  expect(problemsIn(campaign).map(({ text }) => text)).toContain(
    'The row for 1–20 opens with Hag, but starts no fight.',
  );
});
