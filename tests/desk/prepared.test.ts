import { describe, expect, it } from 'vitest';
import { secretsToGive } from '../../src/desk/prepared';
import { secretsShown } from '../../src/rules/pawn/editing/secrets';
import { playersEdition } from '../../src/rules/pawn/editions';
import { rewardText } from '../../src/rules/pawn/giving';
import { gameMaster, player } from './phones';
import { vale } from './vale';

const ROUTE = { kind: 'route', from: [0, 1], to: [2, 1] };
const [green, barrow, crypt] = vale.zones;
const hermit = { name: 'Hermit', type: 'npc', note: '', hidden: true, offers: [] };
const campaign = {
  ...vale,
  zones: [
    { ...green, pools: [...green.pools, { name: 'Amber', units: 5, private: false }] },
    { ...barrow, places: [hermit] },
    crypt,
  ],
};

describe('the secrets that a GM has prepared', () => {
  it('are offered nearest first, at their true count, and to a pawn only once', async () => {
    const [gm, mira] = [await gameMaster(campaign), await player(campaign, 'Mira')];
    const offered = async (pawn, zone) => secretsToGive(campaign, (await gm.office()).desk, { pawn, zone, given: [] });
    const all = await offered(await mira.pawn(), 'B');
    expect(all.map(rewardText)).toEqual(['Hermit', 'a secret route from A2 to C2', 'a pool of Amber (5)']);

    await gm.file(await mira.report());
    await gm.draft({ rulings: [{ pawn: 'Mira', rewards: all }] });
    await gm.close();
    await mira.apply(await gm.update('Mira'));
    await mira.do({ do: 'harvest', pool: 'Amber' }, 1);
    await gm.file(await mira.report());
    expect((await gm.audit('Mira')).fault).toBeNull();
    await gm.close();
    expect(await offered(await mira.pawn(), 'A')).toEqual([]);
    expect((await offered(null, 'A')).map(rewardText)).toContain('a pool of Amber (4)');
  });

  it('are named when a known table gives them out, and not when a hidden one does', () => {
    const giving = (zone) => ({ ...zone, table: zone.table.map((row) => ({ ...row, rewards: [ROUTE] })).slice(0, 1) });
    const shown = (...zones) => secretsShown(playersEdition({ ...vale, zones }));
    expect(shown(giving(green), barrow, crypt)).toEqual([ROUTE]);
    expect(shown(green, giving(barrow), crypt)).toEqual([]);
  });
});

it('takes away a secret route that was given by mistake', async () => {
  const [gm, mira] = [await gameMaster(vale), await player(vale, 'Mira')];
  const route = { kind: 'route', from: [0, 1], to: [2, 1] };
  await gm.file(await mira.report());
  for (const [gift, known] of [
    [route, 1],
    [{ ...route, from: route.to, to: route.from, closes: true }, 0],
  ]) {
    await gm.draft({ rulings: [{ pawn: 'Mira', rewards: [gift] }] });
    await gm.sendNow();
    await mira.apply(await gm.update('Mira'));
    expect((await mira.pawn()).routes).toHaveLength(known);
  }
});
