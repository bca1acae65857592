import { expect, it } from 'vitest';
import { discoveriesLeft, emptyAnswer, rolledAnswer, suggestion } from '../../src/desk/suggestions';
import { withDice } from '../../src/rules/dice';
import { poolText } from '../../src/rules/pawn/materials';
import { correct, STATS } from '../rules/pawn/table';
import { gameMaster, player } from './phones';
import { vale } from './vale';

const DICE = { pawn: 'Ada', question: 'level-down:1:1', faces: [1, 3, 5], isPublic: true };
const END = { do: 'end-day', day: 1, by: 'tap' };

async function postAfter(actions, rulings) {
  const [gm, ada] = [await gameMaster(vale), await player(vale, 'Ada')];
  for (const action of actions) await ada.do(action);
  await gm.file(await ada.report());
  await gm.draft({ rulings });
  await gm.close();
  return gm.post();
}

it('posts a level-down as certain only once it can no longer be bundled away', async () => {
  expect(await postAfter([correct('exp', 10)], [DICE])).toContain(
    'Ada takes a mandatory level-down, unless they have bundled since reporting: Rolled 1',
  );
  expect(await postAfter([correct('exp', 10), END], [DICE])).toContain('Ada takes a mandatory level-down: Rolled 1');
});

it('does not post a ruling that the reported sheet is sure to leave out', async () => {
  const life = { pawn: 'Ada', question: 'new-life:2', stats: STATS, isPublic: true };
  const post = await postAfter([correct('exp', 10), END, correct('hp', 0)], [DICE, life]);
  expect(post).toContain('Ada begins a new life');
  expect(post).not.toContain('level-down');
});

it.each([
  [1, 3, 0],
  [1, 4, 1],
  [3, 4, 1],
  [15, 30, 0],
])('rounds a day’s Discovery Points up once: %i reported of %i leave %i rolls', async (reported, earned, rolls) => {
  const [gm, ada] = [await gameMaster(vale), await player(vale, 'Ada')];
  await ada.do(correct('discovery', reported));
  await gm.file(await ada.report());
  await gm.draft({ rulings: (await gm.list()).items.map(emptyAnswer) });
  await gm.close();
  await ada.do(correct('discovery', earned));
  await ada.apply(await gm.update('Ada'));
  await gm.file(await ada.report());

  const [item] = (await gm.list()).items;
  const table = discoveriesLeft(item, [], (await gm.office()).desk, vale);
  expect(withDice({ faces: [], more: () => 1 }, (hand) => rolledAnswer(item, table, vale, hand)).dice).toHaveLength(
    rolls,
  );
  expect([table.length, suggestion(item, vale)?.rewards]).toEqual(rolls > 0 ? [1, undefined] : [0, []]);
});

it('makes a small pool public when it is given to everyone, and only then', async () => {
  const [gm, ada, dee] = [await gameMaster(vale), await player(vale, 'Ada'), await player(vale, 'Dee')];
  const pool = (name) => [{ kind: 'pool', zone: 'A', name, units: 40 }];
  await gm.file(await ada.report());
  await gm.draft({ rulings: [{ rewards: pool('Wax') }, { pawn: 'Ada', rewards: pool('Tin') }] });
  await gm.close();
  await ada.apply(await gm.update('Ada'));
  expect((await ada.pawn()).pools.map(poolText)).toEqual(['40 left, public', '40 left, private']);

  for (const name of ['Wax', 'Tin']) await ada.do({ do: 'harvest', pool: name }, 1);
  await gm.file(await ada.report());
  expect((await gm.audit('Ada')).fault).toBeNull();
  await gm.file(await dee.report());
  await gm.close();
  expect(await gm.post()).not.toContain('Tin');
  await dee.apply(await gm.update('Dee'));
  expect((await dee.pawn()).pools.map(poolText)).toEqual(['39 left, public']);
});
