import { expect, it } from 'vitest';
import { zoneHere } from '../../src/rules/pawn/whereabouts';
import { openSheet } from '../../src/store/sheets';
import { boardOf, explore, grant } from '../rules/pawn/table';
import { gameMaster, player } from './phones';
import { vale } from './vale';

const moreGreen = { ...vale, board: { ...boardOf('bAa', 'A.c'), routes: [] } };
const zoneOf = async (who) => zoneHere(await who.pawn(), await who.campaign())?.name;

async function walkIntoFog(who) {
  await who.do({ do: 'roll-move' }, 2);
  await who.do({ do: 'move', to: [2, 0] });
  await who.do({ do: 'end-day', day: (await who.pawn()).day, by: 'tap' });
}

it.each([false, true])('leaves a square of a known zone for the GM to reveal (late: %s)', async (isLate) => {
  const [gm, mira] = [await gameMaster(moreGreen), await player(moreGreen, 'Mira')];
  if (isLate) {
    await gm.file(await mira.report());
    await gm.close();
    await gm.draft({ day: 1 });
  }
  await walkIntoFog(mira);
  expect(await zoneOf(mira)).toBeUndefined();
  await gm.file(await mira.report());
  expect(await gm.audit('Mira')).toMatchObject({ fault: null, remarks: [] });
  await gm.close();
  expect((await mira.apply(await gm.update('Mira'))).changes).toEqual([]);
  expect(await zoneOf(mira)).toBe('Green');
  await mira.do(explore(4), 1);
  await gm.file(await mira.report());
  expect(await gm.audit('Mira')).toMatchObject({ fault: null, remarks: [] });
});

it('finds no fault in a player who names the square before the update comes', async () => {
  const [gm, mira] = [await gameMaster(moreGreen), await player(moreGreen, 'Mira')];
  await gm.file(await mira.report());
  await gm.draft({ rulings: [{ rewards: [{ kind: 'reveal', at: [0, 0] }] }] });
  await gm.close();
  await mira.apply(await gm.update('Mira'));
  await walkIntoFog(mira);
  await mira.do(grant({ kind: 'reveal', at: [2, 1] }));
  await mira.do({ do: 'name-zone', name: 'Barrow' });
  await mira.do(explore(4), 1);
  await gm.file(await mira.report());
  expect((await gm.audit('Mira')).fault).toBeNull();
});

it.each([false, true])('ends on the entering rule, and names the zone once (own day’s end: %s)', async (hasEnded) => {
  const cold = { ...vale, zones: vale.zones.map((zone) => ({ ...zone, entering: 'Lose 1 HP.' })) };
  const [gm, mira] = [await gameMaster(cold), await player(cold, 'Mira')];
  await mira.do({ do: 'roll-move' }, 2);
  await mira.do({ do: 'move', to: [2, 0] });
  if (hasEnded) await mira.do({ do: 'end-day', day: 1, by: 'tap' });
  await gm.file(await mira.report());
  const rewards = [{ kind: 'reveal', at: [2, 0] }];
  await gm.draft({ rulings: [{ pawn: 'Mira', question: 'reveal:1', text: 'Barrow', rewards }] });
  await gm.close();
  await mira.apply(await gm.update('Mira'));
  const { lines } = (await openSheet('Mira')).latest;
  expect(lines.slice(-2)).toEqual([
    { text: 'The GM gives: C1 revealed as Barrow.' },
    { text: 'Entering Barrow (apply by hand): Lose 1 HP.' },
  ]);
});
