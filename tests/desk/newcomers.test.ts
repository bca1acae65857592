import { expect, it } from 'vitest';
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

it('lists a catching-up that the GM did not send', async () => {
  const { gm, dee } = await joinOnDay4();
  await dee.do({ do: 'catch-up', day: 4 });
  await gm.file(await dee.report());
  expect((await gm.audit('Dee')).remarks).toMatchObject([{ topic: 'time' }]);
});
