import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { sampleCampaign } from '../../src/content/sample';
import { audit } from '../../src/desk/audit';
import { inSlices } from '../../src/formats/slices';
import { playersEdition } from '../../src/rules/pawn/editions';
import { ambush, correct, explore, grant, item, round } from '../rules/pawn/table';
import { gameMaster, player, playing } from './phones';
import { randomPlay } from './random-play';
import { vale } from './vale';

const gmRun = { ...sampleCampaign, run: 'gm' };

it('finds no fault in honest play, from its start or from any later entry', async () => {
  const tables = [
    [sampleCampaign, sampleCampaign],
    [gmRun, playersEdition(gmRun)],
  ];
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...tables),
      fc.noShrink(fc.nat()),
      fc.nat(60),
      async ([campaign, copy], seed, skip) => {
        const { sheet, journal } = randomPlay(copy, seed, 100);
        const books = { campaign, editions: new Map([[1, campaign]]), updates: [] };
        const report = { before: null, entries: journal.slice(seed % 2 ? 0 : skip), after: sheet.state };
        expect((await inSlices(audit(report, books))).fault).toBeNull();
      },
    ),
    { seed: 5, numRuns: Number(process.env.PAWN_RUNS ?? 10) },
  );
});

async function aFight() {
  const [gm, mira] = [await gameMaster(vale), await player(vale, 'Mira')];
  await mira.do(explore(4), 1);
  await mira.do(explore(6), 5);
  await mira.do(round('Defend'), 2, 2);
  await mira.do(round('Attack'), 6, 3);
  return { gm, mira, file: JSON.parse(await mira.download()) };
}

describe('a sheet edited by hand fails', () => {
  const CASES = {
    'a die': [({ journal }) => Object.assign(journal[1].dice[0], { face: 4 }), 2, /should/],
    'an impossible face': [({ journal }) => Object.assign(journal[1].dice[0], { face: 5 }), 2, /d4 cannot show 5/],
    'a die’s size': [({ journal }) => Object.assign(journal[1].dice[0], { sides: 20 }), 2, /sizes/],
    'a dropped die': [({ journal }) => journal[3].dice.pop(), 4, /die is missing/],
    'a result': [
      ({ journal }) =>
        Object.assign(
          journal[4].changes.find(({ path }) => path[0] === 'exp'),
          { to: 9 },
        ),
      5,
      /^Unbundled EXP is 9, and should be 1\.$/,
    ],
    'the first entry': [({ journal }) => Object.assign(journal[0].changes[0].to, { d20: 3 }), 1, /D20 is 3/],
    'the sheet alone': [
      ({ sheet }) => Object.assign(sheet.state, { attack: 9 }),
      undefined,
      /Attack is 9, and should be 3/,
    ],
  };
  it.each(Object.keys(CASES))('where it changed %s', async (what) => {
    const [edit, n, reason] = CASES[what];
    const { gm, file } = await aFight();
    edit(file.body);
    await gm.file(JSON.stringify(file));
    const { fault } = await gm.audit('Mira');
    expect([fault.entry?.n, fault.reason]).toEqual([n, expect.stringMatching(reason)]);
  });

  it('at the first entry played on it, when it was edited between two reports', async () => {
    const { gm, mira, file } = await aFight();
    await gm.file(JSON.stringify(file));
    file.body.sheet.state.number = 10;
    expect(await mira.import(JSON.stringify(file))).toBe('diverged');
    await mira.do({ do: 'rename', name: 'Mira' });
    await mira.do(explore(4), 1);
    await gm.file(await mira.report());
    expect((await gm.audit('Mira')).fault).toMatchObject({
      entry: { n: 7 },
      reason: 'The sheet was changed before it. Explore Number is 10, and should be 1.',
    });
  });

  it('where it was played on a campaign that is not the GM’s', async () => {
    const { gm, file } = await aFight();
    file.body.campaign.copy.campaign.enemies[0].hp = 1;
    const cheat = playing('Mira');
    await cheat.import(JSON.stringify(file));
    await cheat.do(ambush('Rat'));
    await gm.file(await cheat.download());
    expect((await gm.audit('Mira')).fault.entry.n).toBe(6);
  });
});

it('lists what rests on the player’s word', async () => {
  const campaign = { ...vale, settings: { ...vale.settings, clock: 'table' } };
  const [gm, mira] = [await gameMaster(campaign), await player(campaign, 'Mira')];
  await mira.do(explore(6), 6);
  await mira.undo();
  await mira.do({ do: 'skip', minutes: 60 });
  await mira.do(correct('hp', 3));
  await mira.do(grant(item('Crown')));
  await mira.do({ do: 'update', number: 1, day: 1 });
  await gm.file(await mira.report());
  const { fault, remarks } = await gm.audit('Mira');
  expect(fault).toBeNull();
  expect(remarks.map(({ topic, entry }) => `${entry.n} ${topic}`)).toEqual([
    '2 undone',
    '4 time',
    '5 corrected',
    '6 by-hand',
    '7 strange',
  ]);
});
