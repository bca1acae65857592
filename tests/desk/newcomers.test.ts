import { expect, it } from 'vitest';
import { editDesk, recentTrades } from '../../src/store/desks';
import { correct, explore, item, STATS } from '../rules/pawn/table';
import { gameMaster, player } from './phones';
import { vale } from './vale';

async function joinOnDay4() {
  const [gm, ada, dee] = [await gameMaster(vale), await player(vale, 'Ada'), await player(vale, 'Dee')];
  await gm.file(await ada.report());
  await gm.draft({ day: 3 });
  await gm.close();
  await gm.file(await dee.report());
  return { gm, dee };
}

it.each([3, 4])('starts a newcomer as a new pawn on the day after day %i is closed', async (day) => {
  const { gm, dee } = await joinOnDay4();
  await gm.draft({ day });
  await gm.close();
  await dee.apply(await gm.update('Dee'));
  expect(await dee.pawn()).toMatchObject({ day: day + 1, bornOn: day + 1, d20: 1 });
  await gm.file(await dee.report());
  expect(await gm.audit('Dee')).toMatchObject({ fault: null, remarks: [] });
});

it('ends the day of one whose first report is only late, like anyone’s', async () => {
  const [gm, ada, dee] = [await gameMaster(vale), await player(vale, 'Ada'), await player(vale, 'Dee')];
  await dee.do(correct('number', 4));
  await gm.file(await ada.report());
  await gm.close();
  await gm.file(await dee.report());
  await gm.draft({ day: 1 });
  await gm.close();
  await dee.apply(await gm.update('Dee'));
  expect(await dee.pawn()).toMatchObject({ day: 2, bornOn: 1, d20: 2, number: 0 });
});

it('lists a catching-up that the GM did not send', async () => {
  const { gm, dee } = await joinOnDay4();
  await dee.do({ do: 'catch-up', day: 4 });
  await gm.file(await dee.report());
  expect((await gm.audit('Dee')).remarks).toMatchObject([{ topic: 'time' }]);
});

it('rules on a newcomer’s first day, and ends none of the days that they missed', async () => {
  const { gm, dee } = await joinOnDay4();
  await dee.do(explore(4), 1);
  await gm.file(await dee.report());
  await gm.draft({ day: 3, rulings: [{ pawn: 'Dee', question: 'discovery:1:A', rewards: [item('Rope')] }] });
  await gm.close();
  await dee.apply(await gm.update('Dee'));
  expect(await dee.pawn()).toMatchObject({ day: 4, bornOn: 4, d20: 1, questions: [], pack: [{ name: 'Rope' }] });
  await gm.file(await dee.report());
  expect(await gm.audit('Dee')).toMatchObject({ fault: null, remarks: [] });
});

it('keeps the days of a newcomer’s life that ended before they were brought in', async () => {
  const { gm, dee } = await joinOnDay4();
  await dee.do(correct('hp', 0));
  await gm.file(await dee.report());
  await gm.draft({ day: 3, rulings: [{ pawn: 'Dee', question: 'new-life:1', stats: STATS }] });
  await gm.close();
  await dee.apply(await gm.update('Dee'));
  expect(await dee.pawn()).toMatchObject({ day: 4, bornOn: 4, d20: 1, lives: [{ fromDay: 1, toDay: 1 }] });
});

it('says in the post that they joined, and tells them of a pool as it now stands', async () => {
  const [gm, ada, dee] = [await gameMaster(vale), await player(vale, 'Ada'), await player(vale, 'Dee')];
  await gm.file(await ada.report());
  await gm.draft({
    rulings: [{ pawn: 'Ada', isPublic: true, rewards: [{ kind: 'pool', name: 'Sugar', units: 101 }] }],
  });
  await gm.close();
  await ada.apply(await gm.update('Ada'));
  await ada.do({ do: 'harvest', pool: 'Sugar' });
  await ada.do({ do: 'harvest', pool: 'Sugar' });
  await gm.file(await ada.report());
  await gm.file(await dee.report());
  await gm.close();
  expect(await gm.post()).toContain('Dee joins the party.');
  const { deeds, pawn } = await dee.apply(await gm.update('Dee'));
  expect(deeds.at(-1).done.lines[0].text).toContain('Sugar (99)');
  expect(pawn.pools).toMatchObject([{ units: 99, private: false }]);
});

it('counts a newcomer’s harvests with the open day’s, in the order in which they were made', async () => {
  const mine = { ...vale, zones: vale.zones.with(0, { ...vale.zones[0], pools: [{ name: 'Tin', units: 120 }] }) };
  const [gm, ada, dee] = [await gameMaster(mine), await player(mine, 'Ada'), await player(mine, 'Dee')];
  await gm.file(await ada.report());
  await gm.close();
  await ada.apply(await gm.update('Ada'));
  for (const one of [ada, dee]) await one.do({ do: 'harvest', pool: 'Tin' });
  await gm.file(await dee.report());
  await gm.draft({ day: 1 });
  expect((await gm.list()).pools).toEqual([]);
  await gm.close();
  await gm.file(await ada.report());
  expect((await gm.list()).pools[0].draws.map(({ harvest }) => harvest.pawn)).toEqual(['Ada', 'Dee']);
});

it('takes back at once what a newcomer took from a pool that is dry', async () => {
  const mine = { ...vale, zones: vale.zones.with(0, { ...vale.zones[0], pools: [{ name: 'Tin', units: 120 }] }) };
  const [gm, ada, dee] = [await gameMaster(mine), await player(mine, 'Ada'), await player(mine, 'Dee')];
  await gm.file(await ada.report());
  await gm.run(() => editDesk(mine, (desk) => ({ ...desk, pools: [{ zone: 'A', name: 'Tin', units: 0 }] }), 0));
  await gm.close();
  await dee.do({ do: 'harvest', pool: 'Tin' });
  await gm.file(await dee.report());
  await gm.draft({ day: 1 });
  await gm.close();
  expect((await dee.apply(await gm.update('Dee'))).pawn.pack).toEqual([]);
});

it('leaves the open day’s gifts to its own closing', async () => {
  const [gm, ada, dee] = [await gameMaster(vale), await player(vale, 'Ada'), await player(vale, 'Dee')];
  await gm.file(await ada.report());
  await gm.close();
  await ada.apply(await gm.update('Ada'));
  await ada.do({ do: 'trade', how: 'trade', gets: [{ name: 'Fang', count: 1 }], partner: 'Dee' });
  for (const one of [ada, dee]) await gm.file(await one.report());
  const ages = async () => {
    const office = await gm.office();
    return (await gm.run(() => recentTrades(office))).map(({ age }) => age);
  };
  await gm.draft({ day: 1 });
  await gm.close();
  expect(await ages()).toEqual([0]);
  await gm.close();
  expect((await ages())[0]).toBeGreaterThan(0);
});
