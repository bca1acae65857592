import { expect, it } from 'vitest';
import { correctionOf, stillFound } from '../../src/desk/amending';
import { newsFor } from '../../src/desk/news';
import { delivery, mismatchesIn } from '../../src/desk/trades';
import { playersEdition } from '../../src/rules/pawn/editions';
import { sameName } from '../../src/rules/words';
import { editCampaign } from '../../src/store/campaign-edits';
import { editDesk, outcomeOf, recentTrades } from '../../src/store/desks';
import { campaignWith, correct, explore, grant, item, STATS, stat, tableOf, zone } from '../rules/pawn/table';
import { gameMaster, player } from './phones';
import { vale } from './vale';

const gift = (partner, side, count) => ({ do: 'trade', how: 'trade', partner, [side]: [{ name: 'Clay', count }] });

it('sets the two sides of a gift against each other, across days', async () => {
  const [gm, ada, bo] = [await gameMaster(vale), await player(vale, 'Ada'), await player(vale, 'Bo')];
  await ada.do(grant(item('Clay', 9)));
  await ada.do(gift('bo', 'gives', 3));
  await ada.do(gift('a pedlar', 'gives', 2));
  await bo.do(gift('Ada', 'gets', 4));
  for (const who of [ada, bo]) await gm.file(await who.report());
  const unequal = async () => {
    const office = await gm.office();
    return mismatchesIn(await gm.run(() => recentTrades(office)), ['Ada', 'Bo']);
  };
  expect(await unequal()).toEqual([{ receiver: 'Bo', giver: 'Ada', name: 'Clay', given: 3, received: 4, age: 0 }]);
  await gm.close();

  await ada.do(gift('Bo', 'gives', 1));
  await gm.file(await ada.report());
  expect(await unequal()).toEqual([]);
});

it('chases a gift that was recorded twice, until the GM takes one back', () => {
  const side = (by, action) => ({ gives: [], gets: [], ...action, by, age: 40 });
  const trades = [side('Ada', gift('Bo', 'gives', 1)), side('Bo', gift('Ada', 'gets', 2))];
  expect(mismatchesIn(trades, ['Ada', 'Bo'])).toMatchObject([{ receiver: 'Bo', given: 1, received: 2 }]);
  const takenBack = side('Bo', delivery('Ada', [{ kind: 'loss', name: 'Clay', count: 1 }]));
  expect(mismatchesIn([...trades, takenBack], ['Ada', 'Bo'])).toEqual([]);
});

it('tells the GM of a loss that found nothing to take', async () => {
  const [gm, ada] = [await gameMaster(vale), await player(vale, 'Ada')];
  await gm.file(await ada.report());
  await gm.draft({ rulings: [{ pawn: 'Ada', rewards: [{ kind: 'loss', name: 'Fang', count: 1 }] }] });
  await gm.close();
  await ada.apply(await gm.update('Ada'));
  await gm.file(await ada.report());
  expect((await gm.audit('Ada')).remarks).toMatchObject([
    {
      topic: 'left-out',
      text: 'Losing Fang: they had none left. If another pawn has the rest, take it with “Tell or give something”.',
    },
  ]);
});

it('lets the GM end a pawn’s being lost, and move it', async () => {
  const [gm, ada] = [await gameMaster(vale), await player(vale, 'Ada')];
  await ada.do(correct('lostMinutes', 9000));
  await gm.file(await ada.report());
  await gm.draft({ rulings: [{ pawn: 'Ada', frees: true, movesTo: [0, 1] }] });
  await gm.sendNow();
  await ada.apply(await gm.update('Ada'));
  expect(await ada.pawn()).toMatchObject({ lost: null, at: [0, 1] });
});

it('keeps an item from the players until it is given', () => {
  const campaign = campaignWith({ zones: [zone('A')], items: [{ name: 'Key', kind: 'quest' }] });
  expect(playersEdition(campaign).items).toEqual([]);
  expect(playersEdition(campaign, undefined, [item('Key')]).items).toMatchObject([{ name: 'Key' }]);
});

it('returns to its table only the find that was taken back, not its like in another zone', async () => {
  const [gm, ada] = [await gameMaster(vale), await player(vale, 'Ada')];
  const [glint] = vale.zones[0].discoveries;
  await gm.run(() =>
    editCampaign('vale', (old) => ({ ...old, zones: old.zones.map((one) => ({ ...one, discoveries: [glint] })) })),
  );
  await ada.do(explore(4), 1);
  await gm.file(await ada.report());
  await gm.draft({
    rulings: [{ pawn: 'Ada', question: 'discovery:1:A', rewards: glint.rewards, finds: [glint.name] }],
  });
  await gm.close();
  const { desk } = await gm.office();
  const elsewhere = { zone: 'B', name: glint.name };
  const word = correctionOf(desk, 'Ada', desk.issued[0], desk.issued[0].steps.length - 1);
  const { campaign } = await gm.office();
  expect(stillFound({ ...desk, found: [...desk.found, elsewhere] }, [word], campaign)).toEqual([elsewhere]);
});

it('restores a pool that a correction dried up, and counts its find as made again', async () => {
  const [gm, ada] = [await gameMaster(vale), await player(vale, 'Ada')];
  const hive = {
    name: 'Hive',
    chance: 50,
    once: true,
    rewards: [{ kind: 'pool', zone: null, name: 'Wax', units: 60 }],
  };
  await gm.run(() =>
    editCampaign('vale', (old) => ({ ...old, zones: old.zones.map((one) => ({ ...one, discoveries: [hive] })) })),
  );
  await ada.do(explore(4), 1);
  await gm.file(await ada.report());
  await gm.draft({ rulings: [{ pawn: 'Ada', question: 'discovery:1:A', rewards: hive.rewards, finds: ['Hive'] }] });
  await gm.close();
  async function correctLast() {
    const office = await gm.office();
    const update = office.desk.issued.at(-1);
    const place = update.steps.length - 1;
    const outcome = await gm.run(() => outcomeOf(office, office.party[0], update, place));
    const word = correctionOf(office.desk, 'Ada', update, place, outcome);
    await gm.draft({ rulings: [word] });
    await gm.sendNow();
    return [word.rewards[0].units, (await gm.office()).desk.found];
  }
  expect(await correctLast()).toEqual([0, []]);
  expect(await correctLast()).toEqual([60, [{ zone: 'A', name: 'Hive' }]]);
});

it('undoes a fall with a gift of HP, which outranks a new life', async () => {
  const [gm, ada] = [await gameMaster(vale), await player(vale, 'Ada')];
  await ada.do(correct('hp', 0));
  await gm.file(await ada.report());
  const [{ question }] = (await gm.list()).items;
  const newLife = { pawn: 'Ada', question: question.id, stats: STATS };
  await gm.draft({ rulings: [newLife, { pawn: 'Ada', rewards: [stat('hp', 5)] }] });
  expect((await gm.list()).items).toEqual([]);
  await gm.close();
  await ada.apply(await gm.update('Ada'));
  expect(await ada.pawn()).toMatchObject({ hp: 5, causeOfDeath: null, lives: [] });
});

it('takes a traded plural for the item that is carried', () => {
  const table = tableOf().do(grant(item('Button', 4)));
  expect(table.do({ do: 'trade', how: 'trade', gets: [{ name: 'Buttons', count: 3 }] }).count('Button')).toBe(7);
});

it('says in the post who fell, on that day alone', async () => {
  const [gm, ada] = [await gameMaster(vale), await player(vale, 'Ada')];
  await ada.do(grant(stat('hp', -99)));
  await gm.file(await ada.report());
  await gm.close();
  expect(await gm.post()).toContain('Ada fell to misadventure.');
  await gm.close();
  expect(await gm.post()).not.toContain('fell');
});

it('knows a name with or without “The”, and with either apostrophe', () => {
  expect(sameName("THE WOODPUSHER'S WOOD", 'Woodpusher’s Wood')).toBe(true);
  expect(sameName('Theo', 'o')).toBe(false);
});

it('corrects a private pool for those who were let in later', async () => {
  const [gm, ada, bo] = [await gameMaster(vale), await player(vale, 'Ada'), await player(vale, 'Bo')];
  for (const who of [ada, bo]) await gm.file(await who.report());
  for (const [pawn, units] of Object.entries({ Ada: 60, Bo: 55 })) {
    await gm.draft({ rulings: [{ pawn, rewards: [{ kind: 'pool', name: 'Wax', units }] }] });
    await gm.close();
  }
  const { desk } = await gm.office();
  expect(correctionOf(desk, 'Ada', desk.issued[0], desk.issued[0].steps.length - 1).alsoTo).toEqual(['Bo']);
});

it('does not send a secret route along with the update that takes it away', async () => {
  const [gm, ada] = [await gameMaster(vale), await player(vale, 'Ada')];
  for (const closes of [false, true]) {
    await gm.file(await ada.report());
    await gm.draft({ rulings: [{ pawn: 'Ada', rewards: [{ kind: 'route', from: [0, 1], to: [2, 1], closes }] }] });
    await gm.close();
    if (!closes) await ada.apply(await gm.update('Ada'));
  }
  const { desk, party } = await gm.office();
  expect(newsFor(party[0].pawn, desk.issued.slice(-1), vale, null).campaign.board.routes).toEqual([]);
});

it('tells the GM of a give-back whose goods had been given away', async () => {
  const mine = { ...vale, zones: vale.zones.with(0, { ...vale.zones[0], pools: [{ name: 'Tin', units: 100 }] }) };
  const [gm, ada, bo] = [await gameMaster(mine), await player(mine, 'Ada'), await player(mine, 'Bo')];
  for (const one of [ada, bo]) await one.do({ do: 'harvest', pool: 'Tin' });
  for (const one of [ada, bo]) await gm.file(await one.report());
  const { harvest } = (await gm.list()).pools[0].draws[1];
  await gm.draft({ poolDice: [{ harvest: harvest.key, face: 100 }] });
  await gm.close();
  await bo.do({ do: 'trade', how: 'trade', gives: [{ name: 'Tin', count: 1 }], partner: 'Ada' });
  await bo.apply(await gm.update('Bo'));
  await gm.file(await bo.report());
  expect((await gm.audit('Bo')).remarks.at(-1)).toMatchObject({
    topic: 'left-out',
    text: 'Losing Tin: they had none left. If another pawn has the rest, take it with “Tell or give something”.',
  });

  const { campaign } = await gm.office();
  for (const [fate, topics] of Object.entries({
    withheld: ['traded'],
    returned: ['traded', 'left-out'],
    kept: ['traded', 'left-out'],
  })) {
    const refused = [{ by: 'Bo', n: 3, name: 'Tins', count: 1, fate, day: 2 }];
    await gm.run(() => editDesk(campaign, (desk) => ({ ...desk, refused }), 0));
    expect((await gm.audit('Bo')).remarks.map(({ topic }) => topic)).toEqual(topics);
  }
});
