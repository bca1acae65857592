import { expect, it } from 'vitest';
import { playersEdition } from '../../src/rules/pawn/editions';
import { zoneHere } from '../../src/rules/pawn/whereabouts';
import { editCampaign, receiveEdition } from '../../src/store/campaign-edits';
import { handBack } from '../../src/store/handing-back';
import { explore } from '../rules/pawn/table';
import { clock, gameMaster, phone, player, playing } from './phones';
import { vale } from './vale';

const toughRats = (old) => ({ ...old, enemies: old.enemies.map((one) => ({ ...one, hp: 12 })) });

async function phoneOfDayOne() {
  const fresh = phone();
  await fresh.run(() => receiveEdition({ campaign: playersEdition(vale), players: true }, 1));
  return fresh;
}

async function afterOneUpdate({ edits, walks }) {
  const [gm, mira] = [await gameMaster(vale), await player(vale, 'Mira')];
  if (walks) {
    await mira.do({ do: 'roll-move' }, 2);
    await mira.do({ do: 'move', to: [2, 0] });
  }
  await gm.file(await mira.report());
  if (edits) await gm.run(() => editCampaign('vale', toughRats));
  if (walks) await gm.draft({ rulings: [{ pawn: 'Mira', rewards: [{ kind: 'reveal', at: [2, 0] }] }] });
  await gm.close();
  await mira.apply(await gm.update('Mira'));
  const link = await mira.report();
  await gm.file(link);
  return { gm, link };
}

it.each([
  [{}, 'new'],
  [{ edits: true }, 'old-campaign'],
  [{ walks: true }, 'old-campaign'],
])('plays a link on a new phone only if its campaign has all that the pawn has had: %o', async (week, outcome) => {
  const { link } = await afterOneUpdate(week);
  expect(await (await phoneOfDayOne()).import(link)).toBe(outcome);
});

it.each([phone, phoneOfDayOne])('plays on from the file that the GM hands back', async (newPhone) => {
  const { gm } = await afterOneUpdate({ edits: true, walks: true });
  await gm.close();
  const office = await gm.office();
  const file = await gm.run(async () => (await handBack(office, office.party[0].received, clock.now)).text());
  expect(file).not.toContain('Crypt');

  const mira = playing('Mira', await newPhone());
  expect(await mira.import(file)).toBe('new');
  expect((await mira.pawn()).day).toBe(3);
  expect((await mira.campaign()).enemies.map(({ hp }) => hp)).toEqual([12, 12]);
  expect(zoneHere(await mira.pawn(), await mira.campaign()).name).toBe('Barrow');
  await mira.do(explore(4), 1);
  expect(await gm.file(await mira.report())).toBe('newer');
  expect(await gm.audit('Mira')).toMatchObject({ fault: null, remarks: [] });
});

it('does not let the handed-back sheet undo a reported roll', async () => {
  const [gm, mira] = [await gameMaster(vale), await player(vale, 'Mira')];
  await mira.do(explore(4), 1);
  await gm.file(await mira.report());
  const office = await gm.office();
  const again = playing('Mira');
  await again.import(await gm.run(async () => (await handBack(office, office.party[0].received, clock.now)).text()));
  await again.undo();
  expect((await again.pawn()).number).toBe(1);
});

it('keeps the reports from before a split, when one branch replaces the other', async () => {
  const [gm, mira] = [await gameMaster(vale), await player(vale, 'Mira')];
  await mira.do(explore(4), 1);
  await gm.file(await mira.report());
  await mira.do({ do: 'end-day', day: 1, by: 'tap' });
  const twin = playing('Mira');
  await twin.import(await mira.download());
  await mira.do(explore(4), 1);
  await gm.file(await mira.report());
  await twin.do(explore(4), 2);
  expect(await gm.file(await twin.report())).toBe('diverged');
  expect((await gm.office()).party[0].missing).toEqual([]);
  expect((await gm.audit('Mira')).fault).toBeNull();
});

it('brings players back into step with a desk that was restored from an old backup', async () => {
  const [gm, old, mira] = [await gameMaster(vale), await gameMaster(vale), await player(vale, 'Mira')];
  const first = await mira.report();
  for (const desk of [gm, old]) await desk.file(first);
  await gm.run(() => editCampaign('vale', toughRats));
  await gm.close();
  await mira.apply(await gm.update('Mira'));
  await mira.do(explore(4), 3);
  await mira.do({ do: 'flee' }, 1);

  await old.file(await mira.report());
  const { fault, remarks } = await old.audit('Mira');
  expect([fault, remarks.some(({ topic }) => topic === 'unchecked')]).toEqual([null, true]);
  await old.close();
  await mira.apply(await old.update('Mira'));
  expect((await mira.campaign()).enemies).toMatchObject([{ name: 'Rat', hp: 4 }]);
});

it('does not join two phones’ histories when a file fills the gap between them', async () => {
  const [gm, mira, stray] = [await gameMaster(vale), await player(vale, 'Mira'), playing('Mira')];
  await stray.import(await mira.download());
  await stray.do(explore(4), 2);
  await gm.file(await stray.report());
  for (const day of [1, 2, 3]) {
    await mira.do(explore(4), 1);
    await mira.report();
    await mira.do({ do: 'end-day', day, by: 'tap' });
  }
  expect(await gm.file(await mira.report())).toBe('ahead');
  await gm.file(await mira.download());
  expect((await gm.office()).party[0].received.reports).toMatchObject([{ from: 1 }]);
  expect((await gm.audit('Mira')).fault).toBeNull();
});
