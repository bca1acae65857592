import { expect, it } from 'vitest';
import { receiveEdition } from '../../src/store/campaign-edits';
import { correct, explore, item, STATS } from '../rules/pawn/table';
import { gameMaster, player } from './phones';
import { vale } from './vale';

it('sends a gift to its pawn alone, and leaves the day, its answers and its pools for the closing', async () => {
  const [gm, ada, bo] = [await gameMaster(vale), await player(vale, 'Ada'), await player(vale, 'Bo')];
  await ada.do(explore(4), 1);
  await ada.do({ do: 'harvest', pool: 'Clay' });
  for (const who of [ada, bo]) await gm.file(await who.report());
  const answer = { pawn: 'Ada', question: 'discovery:1:A', text: 'Moss' };
  await gm.draft({ rulings: [answer, { pawn: 'Ada', rewards: [item('Rope')], isPublic: true }] });
  await gm.sendNow();
  expect((await gm.office()).desk).toMatchObject({
    issued: [{ pawn: 'Ada' }],
    posts: [],
    draft: { rulings: [answer] },
  });
  expect((await gm.sendNow()).code).toBe('nothing-to-send');
  await ada.apply(await gm.update('Ada'));
  const pack = [{ name: 'Clay' }, { name: 'Rope', count: 1 }];
  expect(await ada.pawn()).toMatchObject({ day: 1, pack });

  await gm.close();
  expect(await gm.post()).toMatch(/^For Ada: Rope\.\nThe pool of Clay.*100 left\.\nDay 2 begins\.$/);
  await ada.apply(await gm.update('Ada'));
  expect(await ada.pawn()).toMatchObject({ day: 2, pack, questions: [] });
  await gm.file(await ada.report());
  expect(await gm.audit('Ada')).toMatchObject({ fault: null, remarks: [] });
  await gm.close();
  expect(await gm.post()).toBe('Day 3 begins.');
});

it('ambushes everyone at once, with a pawn on the GM’s phone', async () => {
  const [gm, ada] = [await gameMaster(vale), await player(vale, 'Ada')];
  const guest = await player(vale, 'Guest', gm.phone);
  await gm.file(await ada.report());
  await gm.draft({ rulings: [{ rewards: [{ kind: 'fight', name: 'Wight' }] }] });
  await gm.sendNow();
  await ada.apply(await gm.update('Ada'));
  for (const who of [ada, guest]) expect(await who.pawn()).toMatchObject({ day: 1, fight: { enemyHp: 30 } });
});

it('answers what already waits on a sheet, once, and leaves the day open', async () => {
  const [gm, ada] = [await gameMaster(vale), await player(vale, 'Ada')];
  await ada.do(explore(4), 1);
  await ada.do({ do: 'end-day', day: 1, by: 'tap' });
  await gm.file(await ada.report());
  await gm.draft({ rulings: [{ pawn: 'Ada', question: 'discovery:1:A', text: 'A glint', finds: ['A glint'] }] });
  await gm.sendNow();
  expect((await gm.office()).desk).toMatchObject({ found: [{ name: 'A glint' }], draft: { rulings: [] } });
  expect(await gm.list()).toMatchObject({ day: 1, items: [] });
  await ada.apply(await gm.update('Ada'));
  expect(await ada.pawn()).toMatchObject({ day: 2, questions: [] });
});

it('begins a new life during the day, for a pawn that fell the day before', async () => {
  const [gm, eve] = [await gameMaster(vale), await player(vale, 'Eve')];
  await gm.file(await eve.report());
  await eve.do(correct('hp', 0));
  await gm.close();
  await eve.apply(await gm.update('Eve'));
  await gm.file(await eve.report());
  await gm.draft({ rulings: [{ pawn: 'Eve', question: 'new-life:1', stats: STATS, isPublic: true }] });
  await gm.sendNow();
  await eve.apply(await gm.update('Eve'));
  expect(await eve.pawn()).toMatchObject({ day: 2, causeOfDeath: null, bornOn: 2, lives: [{ fromDay: 1, toDay: 1 }] });
  await gm.file(await eve.report());
  expect((await gm.audit('Eve')).fault).toBeNull();
  await gm.close();
  expect(await gm.post()).toMatch(/^Eve fell to .*\nEve begins a new life[^\n]*\nDay 3 begins/);
});

it('describes an item after giving it, takes one back, and still passes the audit', async () => {
  const [gm, ada] = [await gameMaster(vale), await player(vale, 'Ada')];
  await gm.file(await ada.report());
  await gm.draft({ rulings: [{ pawn: 'Ada', rewards: [item('Pin', 3), item('Rope')] }] });
  await gm.sendNow();
  await ada.apply(await gm.update('Ada'));
  await gm.file(await ada.report());

  const pin = { ...vale.items[0], name: 'Pin' };
  await gm.run(() =>
    receiveEdition({ campaign: { ...vale, edition: 2, items: [...vale.items, pin] }, players: false }, 0),
  );
  const losses = [
    { kind: 'loss', name: 'Pin', count: 2 },
    { kind: 'loss', name: 'Rope', count: 5 },
    { kind: 'loss', name: 'Crown', count: 1 },
  ];
  await gm.draft({ rulings: [{ pawn: 'Ada', rewards: losses }] });
  await gm.close();
  await ada.apply(await gm.update('Ada'));
  expect((await ada.pawn()).pack).toMatchObject([{ name: 'Pin', kind: 'weapon', attack: 2, count: 1 }]);
  await gm.file(await ada.report());
  expect((await gm.audit('Ada')).fault).toBeNull();
});

it('lists what a player says that a place gave and took', async () => {
  const [gm, ada] = [await gameMaster(vale), await player(vale, 'Ada')];
  await ada.do({ do: 'note-place', place: { zone: 'A', name: 'Granny', type: 'npc', note: '' } });
  await ada.do({ do: 'harvest', pool: 'Clay' });
  await ada.do({ do: 'visit', place: 'Granny', rewards: [{ kind: 'loss', name: 'Clay' }, item('Bun')] });
  expect((await ada.pawn()).pack).toMatchObject([{ name: 'Bun' }]);
  await gm.file(await ada.report());
  expect(await gm.audit('Ada')).toMatchObject({
    fault: null,
    remarks: [{ topic: 'by-hand', entry: { lines: [{ text: 'Visited Granny: Bun; lose Clay.' }] } }],
  });
});

it.each([
  [0, 0, 2],
  [500, 1, 3],
])('leaves a pawn what it harvested before the pool was set to %i', async (units, attempts, count) => {
  const [gm, ada] = [await gameMaster(vale), await player(vale, 'Ada')];
  const harvest = () => ada.do({ do: 'harvest', pool: 'Clay' });
  await harvest();
  await harvest();
  await gm.file(await ada.report());
  await gm.draft({ rulings: [{ pawn: 'Ada', rewards: [{ kind: 'pool', name: 'Clay', units }] }] });
  await gm.sendNow();
  await ada.apply(await gm.update('Ada'));
  if (attempts) await harvest();
  await gm.file(await ada.report());
  await gm.close();
  await ada.apply(await gm.update('Ada'));
  expect(await ada.pawn()).toMatchObject({ pack: [{ name: 'Clay', count }], pools: [{ units: units - attempts }] });
});
