import { expect, it } from 'vitest';
import { correctionOf, leftOut } from '../../src/desk/amending';
import { isHeld } from '../../src/desk/checklist';
import { changeEnemy, changeZone } from '../../src/rules/pawn/editing/edits';
import { lootTableOf } from '../../src/rules/pawn/spoils';
import { editCampaign } from '../../src/store/campaign-edits';
import { outcomeOf } from '../../src/store/desks';
import { explore } from '../rules/pawn/table';
import { gameMaster, player } from './phones';
import { vale } from './vale';

it('corrects a public pool where it lies, and for everyone', async () => {
  const [gm, ada, bo] = [await gameMaster(vale), await player(vale, 'Ada'), await player(vale, 'Bo')];
  await ada.do(explore(4), 1);
  await ada.do({ do: 'roll-move' }, 2);
  await ada.do({ do: 'move', to: [2, 0] });
  for (const who of [ada, bo]) await gm.file(await who.report());
  const rewards = [{ kind: 'pool', name: 'Wax', units: 110 }];
  await gm.draft({ rulings: [{ pawn: 'Ada', question: 'discovery:1:A', isPublic: true, rewards }] });
  await gm.close();

  const { desk } = await gm.office();
  const word = correctionOf(desk, 'Ada', desk.issued[0], desk.issued[0].steps.length - 1);
  await gm.draft({ rulings: [{ ...word, rewards: [{ ...word.rewards[0], units: 30 }] }] });
  await gm.sendNow();
  for (const [id, who] of Object.entries({ Ada: ada, Bo: bo })) {
    await who.apply(await gm.update(id));
    expect((await who.pawn()).pools).toMatchObject([{ zone: 'A', name: 'Wax', units: 30, private: false }]);
  }
});

it('keeps a new private pool from those who knew the dry one', async () => {
  const [gm, ada, bo] = [await gameMaster(vale), await player(vale, 'Ada'), await player(vale, 'Bo')];
  async function closeWith(...rulings) {
    for (const who of [ada, bo]) await gm.file(await who.report());
    await gm.draft({ rulings });
    await gm.close();
    for (const [id, who] of Object.entries({ Ada: ada, Bo: bo })) await who.apply(await gm.update(id));
  }
  const wax = (units) => ({ pawn: 'Ada', rewards: [{ kind: 'pool', name: 'Wax', units }] });
  await closeWith({ ...wax(1), alsoTo: ['Bo'] });
  await bo.do({ do: 'harvest', pool: 'Wax' }, 1);
  await closeWith(wax(60));
  await ada.do({ do: 'harvest', pool: 'Wax' }, 1);
  await closeWith();
  expect((await ada.pawn()).pools).toMatchObject([{ units: 59 }]);
  expect((await bo.pawn()).pools).toMatchObject([{ units: 0 }]);
});

it('puts a once-only find back on its table when it is taken back', async () => {
  const [gm, ada] = [await gameMaster(vale), await player(vale, 'Ada')];
  await ada.do(explore(4), 1);
  await gm.file(await ada.report());
  const { name, rewards } = vale.zones[0].discoveries[0];
  await gm.draft({ rulings: [{ pawn: 'Ada', question: 'discovery:1:A', rewards, finds: [name] }] });
  await gm.close();
  const { desk } = await gm.office();
  expect(desk.found).toEqual([{ zone: 'A', name }]);
  await gm.draft({ rulings: [correctionOf(desk, 'Ada', desk.issued[0], desk.issued[0].steps.length - 1)] });
  await gm.sendNow();
  expect((await gm.office()).desk.found).toEqual([]);
});

it('keeps a waiting loot roll on its table when the enemy is renamed', async () => {
  const gm = await gameMaster(vale);
  await gm.run(() =>
    editCampaign(
      'vale',
      changeEnemy('Rat', (rat) => ({ ...rat, name: 'Vole' })),
    ),
  );
  expect(lootTableOf((await gm.office()).campaign, 'Rat')).toEqual([{ name: 'Fang', chance: 50 }]);
});

it('drafts a correction that dries a pool up and takes a place away', async () => {
  const [gm, ada] = [await gameMaster(vale), await player(vale, 'Ada')];
  await gm.file(await ada.report());
  const rewards = [
    { kind: 'pool', name: 'Wax', units: 160 },
    { kind: 'place', name: 'Hut', type: 'building' },
  ];
  await gm.draft({ rulings: [{ pawn: 'Ada', rewards, isPublic: true }] });
  await gm.sendNow();
  await ada.apply(await gm.update('Ada'));
  expect(await ada.pawn()).toMatchObject({ pools: [{ units: 160 }], places: [{ name: 'Hut' }] });

  const { desk } = await gm.office();
  await gm.draft({ rulings: [correctionOf(desk, 'Ada', desk.issued[0], 0)] });
  await gm.close();
  await ada.apply(await gm.update('Ada'));
  expect(await ada.pawn()).toMatchObject({ pools: [{ name: 'Wax', units: 0 }], places: [] });
  expect(await gm.post()).toContain('No more Wax in Green and no more Hut in Green.');
});

it('dates a search that is answered a day late', async () => {
  const [gm, ada] = [await gameMaster(vale), await player(vale, 'Ada')];
  await ada.do(explore(4), 1);
  await gm.file(await ada.report());
  await gm.close();
  await gm.draft({ rulings: [{ pawn: 'Ada', question: 'discovery:1:A', text: 'Moss', isPublic: true }] });
  await gm.close();
  expect(await gm.post()).toContain('Ada searched Green, with 3 Discovery Points (day 1): Moss.');
});

it('names a search after its zone as that is now', async () => {
  const gm = await gameMaster(vale);
  const ada = await player(vale, 'Ada', gm.phone);
  await ada.do({ do: 'look-for', text: 'a hat' });
  await gm.run(() =>
    editCampaign(
      'vale',
      changeZone('A', (zone) => ({ ...zone, name: 'Common' })),
    ),
  );
  await ada.do(explore(4), 1);
  expect((await ada.pawn()).searches).toMatchObject([{ zoneName: 'Common', points: 3, lookingFor: 'a hat' }]);
});

it('goes back to the open day once a closed day’s question has been answered early', async () => {
  const [gm, ada] = [await gameMaster(vale), await player(vale, 'Ada')];
  await ada.do(explore(4), 1);
  await gm.file(await ada.report());
  await gm.close();
  await gm.draft({ day: 1, rulings: [{ pawn: 'Ada', question: 'discovery:1:A', text: 'Moss' }] });
  await gm.sendNow();
  expect(await gm.list()).toMatchObject({ day: 2, items: [] });
});

it('drafts giving back what level-down dice took', async () => {
  const { desk } = await (await gameMaster(vale)).office();
  const update = { pawn: 'Ada', number: 1, day: 1, steps: [{ action: { do: 'level-down' }, faces: [1, 2, 6] }] };
  expect(correctionOf(desk, 'Ada', update, 0).rewards).toEqual([
    { kind: 'stat', stat: 'maxHp', amount: 6 },
    { kind: 'stat', stat: 'maxAp', amount: 1 },
  ]);
});

const stat = (which, amount) => ({ kind: 'stat', stat: which, amount });

async function draftedFor(gm, wanted = ({ action }) => action.do === 'grant') {
  const office = await gm.office();
  const update = office.desk.issued.findLast(({ steps }) => steps.some(wanted));
  const place = update.steps.findLastIndex(wanted);
  const outcome = await gm.run(() => outcomeOf(office, office.party[0], update, place));
  return correctionOf(office.desk, 'Ada', update, place, outcome);
}

async function ruledOn(...rulings) {
  const [gm, ada] = [await gameMaster(vale), await player(vale, 'Ada')];
  await gm.file(await ada.report());
  await gm.draft({ rulings: rulings.map((rewards) => ({ pawn: 'Ada', rewards })) });
  await gm.sendNow();
  await ada.apply(await gm.update('Ada'));
  return [gm, ada];
}

it('gives back the HP that fell with a Max HP taken in error', async () => {
  const [gm] = await ruledOn([stat('maxHp', -8)]);
  expect((await draftedFor(gm)).rewards).toEqual([stat('maxHp', 8), stat('hp', 8)]);
});

it('takes back only what a ruling changed, before the next report and after it', async () => {
  const [gm, ada] = await ruledOn(
    [stat('hp', -3), { kind: 'item', name: 'Fang', count: 4 }],
    [stat('hp', 8), { kind: 'loss', name: 'Fang', count: 10 }],
  );
  const reverse = [stat('hp', -3), { kind: 'item', name: 'Fang', count: 4 }];
  expect((await draftedFor(gm)).rewards).toEqual(reverse);
  await ada.do({ do: 'correct', what: 'hp', value: 5, reason: 'A trap' });
  await gm.file(await ada.report());
  await ada.do(explore(4), 1);
  await gm.file(await ada.report());
  expect((await draftedFor(gm)).rewards).toEqual(reverse);
});

it.each([true, false])('undoes a fall that was ruled by mistake (reported since: %s)', async (reports) => {
  const [gm, ada] = await ruledOn([stat('hp', -500)]);
  const { maxHp, causeOfDeath } = await ada.pawn();
  expect(causeOfDeath).not.toBeNull();
  if (reports) await gm.file(await ada.report());
  await gm.draft({ rulings: [await draftedFor(gm)] });
  await gm.sendNow();
  await ada.apply(await gm.update('Ada'));
  expect(await ada.pawn()).toMatchObject({ hp: maxHp, causeOfDeath: null, questions: [] });
});

it('gives nothing back for a level-down that was left out', async () => {
  const [gm, ada] = await ruledOn([stat('exp', 10)]);
  await gm.file(await ada.report());
  await gm.draft({ rulings: [{ pawn: 'Ada', question: 'level-down:1:1', faces: [1, 1, 1] }] });
  await gm.close();
  const isLevelDown = ({ action }) => action.do === 'level-down';
  expect((await draftedFor(gm, isLevelDown)).rewards).not.toEqual([]);
  await ada.do({ do: 'bundle' }, 1, 1, 1);
  await ada.apply(await gm.update('Ada'));
  await gm.file(await ada.report());
  expect((await draftedFor(gm, isLevelDown)).rewards).toEqual([]);
});

it('marks the ruling that was corrected, whoever the correction goes to, and keeps it for the open day', async () => {
  const [gm, ada, bo] = [await gameMaster(vale), await player(vale, 'Ada'), await player(vale, 'Bo')];
  for (const who of [ada, bo]) await gm.file(await who.report());
  await gm.draft({ rulings: ['Ada', 'Bo'].map((pawn) => ({ pawn, rewards: [{ kind: 'item', name: 'Rope' }] })) });
  await gm.close();

  const { desk } = await gm.office();
  const place = desk.issued[0].steps.findIndex(({ action }) => action.do === 'grant');
  const word = { ...correctionOf(desk, 'Ada', desk.issued[0], place), pawn: 'Bo' };
  expect(isHeld(word, { day: 1, isAgain: true })).toBe(true);
  await gm.draft({ rulings: [word] });
  await gm.sendNow();
  const marked = (await gm.office()).desk.issued.filter(({ corrected }) => corrected);
  expect(marked).toMatchObject([{ pawn: 'Ada', corrected: [place] }]);
});

it('corrects for everyone a word that went to everyone, and marks it for each', async () => {
  const [gm, ada, bo] = [await gameMaster(vale), await player(vale, 'Ada'), await player(vale, 'Bo')];
  for (const who of [ada, bo]) await gm.file(await who.report());
  await gm.draft({ rulings: [{ text: 'Festival!', rewards: [{ kind: 'item', name: 'Rope' }] }] });
  await gm.close();

  const { desk } = await gm.office();
  const place = desk.issued[0].steps.findIndex(({ action }) => action.do === 'grant');
  await gm.draft({ rulings: [correctionOf(desk, 'Ada', desk.issued[0], place)] });
  await gm.sendNow();
  for (const [id, who] of Object.entries({ Ada: ada, Bo: bo })) {
    await who.apply(await gm.update(id));
    expect(await who.pawn()).toMatchObject({ updates: 2, pack: [] });
  }
  const marked = (await gm.office()).desk.issued.filter(({ corrected }) => corrected);
  expect(marked.map(({ pawn }) => pawn)).toEqual(['Ada', 'Bo']);
});

it('takes out of the post a correction that is taken out of its update', async () => {
  const [gm, ada] = [await gameMaster(vale), await player(vale, 'Ada')];
  await gm.file(await ada.report());
  await gm.draft({ rulings: [{ pawn: 'Ada', text: 'Too generous', isPublic: true, corrects: [1, 0] }] });
  await gm.sendNow();
  const { desk } = await gm.office();
  expect(desk.unposted).toEqual(['A correction for Ada: Too generous.']);
  expect(leftOut(desk, 'Ada', desk.issued[0], desk.issued[0].steps.length - 1).unposted).toEqual([]);
});
