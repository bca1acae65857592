import { expect, it } from 'vitest';
import { tradeLine } from '../../src/desk/post-lines';
import { correct, explore } from '../rules/pawn/table';
import { gameMaster, player } from './phones';
import { vale } from './vale';

const endDay = (day) => ({ do: 'end-day', day, by: 'tap' });

it('tells of a fall with the new life, though its day was closed before the report came', async () => {
  const [gm, ada] = [await gameMaster(vale), await player(vale, 'Ada')];
  await gm.file(await ada.report());
  await gm.close();
  await ada.do(correct('hp', 0));
  await ada.apply(await gm.update('Ada'));
  await gm.file(await ada.report());
  const [{ question }] = (await gm.list()).items;
  await gm.draft({ day: 2, rulings: [{ pawn: 'Ada', question: question.id, isPublic: true, stats: vale.start }] });
  await gm.close();
  expect(await gm.post()).toMatch(/^Ada fell to .*\nAda begins a new life/);
});

it('gives fruitless searches one line, after the finds', async () => {
  const gm = await gameMaster(vale);
  for (const name of ['Ada', 'Bo', 'Cy']) {
    const who = await player(vale, name);
    await who.do(explore(4), 1);
    await who.do(endDay(1));
    await gm.file(await who.report());
  }
  const nothing = { question: 'discovery:1:A', isPublic: true };
  const rulings = [
    { ...nothing, pawn: 'Ada' },
    { ...nothing, pawn: 'Bo', text: 'Moss' },
    { ...nothing, pawn: 'Cy' },
  ];
  await gm.draft({ rulings });
  await gm.close();
  expect((await gm.post()).split('\n')).toEqual([
    'Bo searched Green, with 3 Discovery Points: Moss.',
    'Other searches by Ada and Cy found nothing.',
    'Day 2 begins.',
  ]);
});

it('tells a gift from the giver’s side alone, without their note', () => {
  const [trade, clay] = [
    { do: 'trade', how: 'trade', gives: [], gets: [], note: 'Hush.' },
    [{ name: 'Clay', count: 4 }],
  ];
  expect(tradeLine({ ...trade, by: 'Ada', partner: 'Bo', gives: clay })).toEqual(['Ada gave 4 × Clay to Bo.']);
  expect(tradeLine({ ...trade, by: 'Ada', partner: 'bo', gives: clay }, [{ name: 'Bo' }])[0]).toMatch(/to Bo/);
  expect(tradeLine({ ...trade, by: 'Bo', partner: 'Ada', gets: clay })).toEqual([]);
});

it('carries a player’s own question to the desk, and the answer back to them alone', async () => {
  const [gm, ada] = [await gameMaster(vale), await player(vale, 'Ada')];
  await ada.do({ do: 'say', text: 'May I build\na hut?', asks: true });
  await ada.do({ do: 'say', text: 'Clay here', asks: false });
  await gm.file(await ada.report());
  expect((await gm.audit('Ada')).fault).toBeNull();
  const { items } = await gm.list();
  expect(items.map(({ question }) => question.about)).toEqual([{ kind: 'asked', text: 'May I build a hut?' }]);
  await gm.draft({ rulings: [{ pawn: 'Ada', question: items[0].question.id, text: 'With 20 Clay' }] });
  await gm.close();
  expect(await gm.post()).not.toContain('hut');
  await ada.apply(await gm.update('Ada'));
  expect((await ada.pawn()).questions).toEqual([]);
  expect(await ada.download()).toContain('The GM says: With 20 Clay');
});
