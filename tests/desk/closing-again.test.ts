import { expect, it } from 'vitest';
import { mayBeUnplayed } from '../../src/desk/attendance';
import { closeDay } from '../../src/desk/closing';
import { countOf } from '../../src/rules/pawn/pack';
import { gameMaster, player } from './phones';
import { vale } from './vale';

const CLAY = { do: 'harvest', pool: 'Clay' };
const attempts = async (gm) => (await gm.list()).pools.flatMap(({ draws }) => draws.map(({ harvest }) => harvest.pawn));
const counted = async (who) => (await who.pawn()).pools[0].units;

it('leaves the open day’s harvests for the open day', async () => {
  const [gm, ada, bo] = [await gameMaster(vale), await player(vale, 'Ada'), await player(vale, 'Bo')];
  for (const who of [ada, bo]) await gm.file(await who.report());
  await bo.do(CLAY);
  await gm.close();
  await ada.apply(await gm.update('Ada'));
  await ada.do(CLAY);
  for (const who of [ada, bo]) await gm.file(await who.report());

  await gm.draft({ day: 1 });
  expect(await attempts(gm)).toEqual(['Bo']);
  await gm.close();
  expect(await gm.post()).toBe('The pool of Clay in Green: Bo got 1 in 1 attempt. 100 left.');
  expect((await gm.office()).desk.issued.map(({ pawn }) => pawn)).toEqual(['Ada', 'Bo']);

  expect(await attempts(gm)).toEqual(['Ada']);
  await gm.close();
  await ada.apply(await gm.update('Ada'));
  await bo.apply(await gm.update('Bo'));
  expect([await counted(ada), await counted(bo), await attempts(gm)]).toEqual([99, 99, []]);
});

it('settles once the harvests of a missing report that comes after the closing', async () => {
  const [gm, ada] = [await gameMaster(vale), await player(vale, 'Ada')];
  const reports = [];
  for (const day of [1, 2, 3]) {
    await ada.do(CLAY, ...(day === 3 ? [1] : []));
    await ada.do({ do: 'rename', name: 'Ada' });
    reports.push(await ada.report());
    await ada.do({ do: 'end-day', day, by: 'tap' });
  }
  for (const report of [reports[0], reports[2]]) await gm.file(report);
  await gm.draft({ day: 3 });
  expect(await attempts(gm)).toHaveLength(2);
  await gm.close();
  await gm.close();

  expect(await gm.file(reports[1])).toBe('earlier');
  expect(await attempts(gm)).toHaveLength(1);
  await gm.draft({ poolDice: [{ harvest: (await gm.list()).pools[0].draws[0].harvest.key, face: 100 }] });
  await gm.close();
  await ada.apply(await gm.update('Ada'));
  expect([await counted(ada), countOf(await ada.pawn(), 'Clay'), await attempts(gm)]).toEqual([98, 2, []]);
});

it('makes the late player’s update first, and another only for one who has news', async () => {
  const [gm, ada, bo] = [await gameMaster(vale), await player(vale, 'Ada'), await player(vale, 'Bo')];
  for (const who of [ada, bo]) await gm.file(await who.report());
  await gm.close();
  await ada.apply(await gm.update('Ada'));
  await bo.do(CLAY);
  await gm.file(await bo.report());
  const rewards = [{ kind: 'route', from: [0, 1], to: [2, 1] }];
  await gm.draft({ day: 1, rulings: [{ pawn: 'Bo', isPublic: true, rewards }] });
  await gm.close();
  expect((await gm.office()).desk.issued.map(({ pawn }) => pawn)).toEqual(['Ada', 'Bo', 'Bo', 'Ada']);
  const { deeds } = await ada.apply(await gm.update('Ada'));
  expect(deeds.at(-1).done.lines[0].text).toBe('From the GM: News from Bo. A secret route from A2 to C2.');

  await gm.file(await ada.report());
  await gm.close();
  expect(await ada.apply(await gm.update('Ada'))).toMatchObject({ changes: [], campaign: { board: { routes: [{}] } } });
});

it('sends everyone the count that a late harvest left, if the GM asks', async () => {
  const [gm, ada, bo] = [await gameMaster(vale), await player(vale, 'Ada'), await player(vale, 'Bo')];
  await ada.do(CLAY);
  for (const who of [ada, bo]) await gm.file(await who.report());
  await gm.close();
  await bo.do(CLAY);
  await gm.file(await bo.report());
  await gm.draft({ day: 1 });
  const { desk, campaign } = await gm.office();
  const list = await gm.list();
  const lastTo = (tellsAll) => closeDay({ ...list, tellsAll }, desk, campaign).issued.at(-1);
  expect(lastTo(false).pawn).toBe('Bo');
  expect(lastTo(true)).toMatchObject({ pawn: 'Ada', steps: [{ action: { do: 'settle-pool', shift: -1 } }] });
});

it('points out a report that was sent before its day was played', async () => {
  const [gm, ada] = [await gameMaster(vale), await player(vale, 'Ada')];
  const isIdle = async () => {
    await gm.file(await ada.report());
    const { party, desk } = await gm.office();
    return mayBeUnplayed(party[0], desk);
  };
  expect(await isIdle()).toBe(false);
  await gm.close();
  await ada.apply(await gm.update('Ada'));
  expect(await isIdle()).toBe(true);
  await ada.do({ do: 'explore', sides: [4] }, 1);
  expect(await isIdle()).toBe(false);
});

it('posts the count that the GM gives a pool on a day when it was harvested', async () => {
  const [gm, ada] = [await gameMaster(vale), await player(vale, 'Ada')];
  await ada.do(CLAY);
  await gm.file(await ada.report());
  const { zone } = (await gm.list()).pools[0];
  await gm.draft({ rulings: [{ pawn: null, rewards: [{ kind: 'pool', zone, name: 'Clay', units: 50 }] }] });
  await gm.close();
  expect(await gm.post()).toContain('Ada got 1 in 1 attempt. 50 left.');
});
