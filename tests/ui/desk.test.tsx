import { render, screen, within } from '@testing-library/preact';
import userEvent from '@testing-library/user-event';
import { expect, it, vi } from 'vitest';
import { withSent } from '../../src/desk/desk';
import { openSheetId } from '../../src/platform/preferences';
import { editCampaign } from '../../src/store/campaign-edits';
import { adoptCampaign, listCampaigns } from '../../src/store/campaigns';
import { editDesk } from '../../src/store/desks';
import { App } from '../../src/ui/app';
import { go } from '../../src/ui/kit/route';
import { gameMaster, player } from '../desk/phones';
import { vale } from '../desk/vale';
import { ambush, campaignWith, correct, explore, item, STATS } from '../rules/pawn/table';

const SLOW = { timeout: 20_000 };
const see = (text) => screen.findByText(text, {}, SLOW);
const tap = async (name, role = 'button') => userEvent.click(await screen.findByRole(role, { name }, SLOW));
const endDay = (day) => ({ do: 'end-day', day, by: 'tap' });

function show(...path) {
  render(<App />);
  go(...path);
}

it('leads from a late report to its update, and leaves the open day as it was', async () => {
  const [gm, ada, cleo] = [await gameMaster(vale), await player(vale, 'Ada'), await player(vale, 'Cleo')];
  for (const who of [ada, cleo]) await gm.file(await who.report());
  await gm.close();
  await ada.apply(await gm.update('Ada'));
  await ada.do(explore(4), 1);
  await gm.file(await ada.report());
  const ready = { pawn: 'Ada', question: 'discovery:2:A', text: 'Moss' };
  await gm.draft({ rulings: [ready] });
  await cleo.do(explore(4), 1);
  await gm.file(await cleo.report());

  show('desk', 'vale');
  await see(/A late report, for day 1/);
  expect((await see(/Day 2 reports/)).textContent).toContain('1 of 2');
  await tap('Send', 'link');
  await see(/Day 1 is closed/);
  await tap('Answer the late report');
  await tap(/^Nothing: Cleo/);
  await see('(in the post)');
  expect(screen.queryByText(/No report for/)).toBeNull();
  await tap('Close day 1 again');
  await screen.findByRole('region', { name: 'Update for Cleo' }, SLOW);
  const posts = within(await screen.findByLabelText('Closing', {}, SLOW)).getAllByRole('option');
  expect(posts.map(({ text }) => text)).toEqual(['Day 1, continued', 'Day 1']);
  expect(screen.queryByRole('region', { name: 'Late reports' })).toBeNull();
  expect((await gm.office()).desk).toMatchObject({
    issued: [{ pawn: 'Ada' }, { pawn: 'Cleo' }, { pawn: 'Cleo' }],
    draft: { day: null, rulings: [ready] },
  });
  await tap('Party', 'link');
  expect((await see(/Day 2 reports/)).textContent).toContain('1 of 2');
});

it('leads to sending an update again when a report shows only that it was not applied', async () => {
  const [gm, ada, dev] = [await gameMaster(vale), await player(vale, 'Ada'), await player(vale, 'Dev')];
  for (const who of [ada, dev]) await gm.file(await who.report());
  await gm.close();
  await gm.run(() => editDesk(vale, (desk) => withSent(withSent(desk, 'Ada', 1), 'Dev', 1), 0));
  await dev.do({ do: 'rename', name: 'Dev' });
  await gm.file(await dev.report());

  show('desk', 'vale');
  await see('The last report from Dev is from before your update.');
  expect(screen.queryByText(/late report/)).toBeNull();
  await tap('Send it again');
  await see('Ready to send: the update for Dev.');
  expect(screen.queryByText(/from before your update/)).toBeNull();
  expect(screen.getAllByRole('region', { name: /^Update for/ })[0].textContent).toMatch(/^Dev\s*Send next/);
  expect((await gm.office()).desk.issued).toHaveLength(2);
});

it('shows who has run ahead, died or is fighting, and the day of each question', async () => {
  const [gm, ada] = [await gameMaster(vale), await player(vale, 'Ada')];
  for (const day of [1, 2]) {
    await ada.do(explore(4), 1);
    await ada.do(endDay(day));
  }
  await ada.do(correct('hp', 0));
  await ada.do({ do: 'new-life', stats: STATS });
  await ada.do(ambush('Rat'));
  await gm.file(await ada.report());

  show('desk', 'vale');
  await see('2 days ahead of your day 1. Fell, and began a new life on day 3. Fighting Rat.');
  expect(document.querySelector('.token').textContent).toBe('A');
  await tap('Close the day', 'link');
  await see('3 Discovery Points in Green');
  await see('3 Discovery Points in Green (day 2)');
  go('desk', 'vale', 'pawn', 'Ada');
  await see('Ada is on day 3, 2 days ahead of your day 1.');
  await gm.close();
  go('desk', 'vale');
  await see(/^Every report for day 2 is in \(\d\)/);
});

async function receive(text) {
  show('receive');
  await userEvent.click(await screen.findByLabelText('Paste a link', {}, SLOW));
  await userEvent.paste(text);
  await tap('Open it');
}

it('opens the only campaign’s desk, says that a gift is waiting, and sends it during the day', async () => {
  const [gm, ada] = [await gameMaster(vale), await player(vale, 'Ada')];
  await gm.file(await ada.report());
  await gm.draft({ rulings: [{ pawn: 'Ada', rewards: [item('Rope')] }] });
  show('desk');
  await tap('Close the day', 'link');
  await see('Not sent yet.');
  await tap('Send', 'link');
  await see(/No day is closed yet/);
  await tap('Make updates now');
  await screen.findByRole('region', { name: 'Update for Ada' }, SLOW);
  expect(screen.queryByText('Not sent yet.')).toBeNull();
});

it('changes a saved swap, keeps it from a stray tap, and tells the gift from the loss', async () => {
  const [gm, ada] = [await gameMaster(vale), await player(vale, 'Ada')];
  await gm.file(await ada.report());
  const rewards = [{ kind: 'loss', name: 'Fang', count: 1 }, item('Rope')];
  await gm.draft({ rulings: [{ pawn: 'Ada', text: 'A pedlar', rewards }] });
  show('desk', 'vale', 'close');
  await tap('Change: A pedlar. Gained Rope; lost Fang');
  const dialog = await screen.findByRole('dialog');
  expect(dialog.getAttribute('closedby')).toBe('any');
  await userEvent.type(screen.getByLabelText('What you say'), ' waves');
  expect(dialog.getAttribute('closedby')).toBe('closerequest');
  await tap('Save');
  await screen.findByRole('button', { name: /^Change: A pedlar waves\./ }, SLOW);
  expect((await gm.office()).desk.draft.rulings).toMatchObject([{ text: 'A pedlar waves', rewards }]);
});

it('leads from a closed day back to the open one', async () => {
  const [gm, ada] = [await gameMaster(vale), await player(vale, 'Ada')];
  await gm.file(await ada.report());
  await gm.close();
  await gm.draft({ day: 1 });
  show('desk', 'vale', 'close');
  await tap('Go to day 2, which is open');
  await screen.findByRole('button', { name: 'Close day 2' }, SLOW);
  expect(screen.queryByText(/already closed/)).toBeNull();
});

it('tells a player with a full bundle that it can be stored before the update ends the day', async () => {
  const [gm, ada] = [await gameMaster(vale), await player(vale, 'Ada')];
  await ada.do(correct('exp', 10));
  await gm.file(await ada.report());
  await gm.close();
  const update = await gm.update('Ada');
  await ada.pawn();
  await receive(update);
  await see(/Your bundle is full/);
  await tap('Apply the update');
  await see('Applied.');
  expect(screen.queryByText(/Your bundle is full/)).toBeNull();
});

it('tells a player what an update changes in the campaign, and that it holds nothing else', async () => {
  const [gm, ada] = [await gameMaster(vale), await player(vale, 'Ada')];
  await ada.do(endDay(1));
  await gm.file(await ada.report());
  await gm.run(() =>
    editCampaign('vale', (old) => ({ ...old, enemies: old.enemies.map((foe) => ({ ...foe, hp: 9 })) })),
  );
  await gm.draft({ day: 1 });
  await gm.close();
  const update = await gm.update('Ada');
  await ada.pawn();
  await receive(update);
  await see('Changed enemy: Rat.');
  await see(/nothing else for your sheet/);
});

it('tells a fallen player to wait for the GM, whatever the campaign’s rule', async () => {
  const newLife = { expPerLevel: 10, hpPerLevel: 2, levelsPerAttack: 2, levelsPerAp: 3 };
  await (await player({ ...vale, newLife }, 'Ada')).do(correct('hp', 0));
  openSheetId.value = 'Ada';
  show('play');
  await see(/then open their update or enter their ruling/);
  expect(screen.queryByRole('button', { name: 'Begin a new life' })).toBeNull();
});

it('welcomes a newcomer, and does not call them late', async () => {
  const [gm, ada, eve] = [await gameMaster(vale), await player(vale, 'Ada'), await player(vale, 'Eve')];
  await gm.file(await ada.report());
  await gm.close();
  await eve.do(explore(4), 1);
  await gm.file(await eve.report());
  show('desk', 'vale');
  await see('Eve joined the party.');
  expect(screen.queryByText(/late report/)).toBeNull();
  await tap('Open day 1’s checklist');
  await tap(/^Nothing: Eve/);
  await see('(in the post)');
  await tap('Close day 1 again');
  await screen.findByRole('region', { name: 'Update for Eve' }, SLOW);
});

it('brings in, at one tap, a newcomer who needs no ruling', async () => {
  const [gm, ada, eve] = [await gameMaster(vale), await player(vale, 'Ada'), await player(vale, 'Eve')];
  await gm.file(await ada.report());
  await gm.close();
  await gm.file(await eve.report());
  show('desk', 'vale');
  await tap('Bring them to day 2');
  await screen.findByRole('region', { name: 'Update for Eve' }, SLOW);
  expect((await gm.office()).desk.issued.map(({ pawn }) => pawn)).toEqual(['Ada', 'Eve']);
  await eve.apply(await gm.update('Eve'));
  expect(await eve.pawn()).toMatchObject({ day: 2 });
});

it('says of an older report that the desk has all of it', async () => {
  const [gm, ada] = [await gameMaster(vale), await player(vale, 'Ada')];
  const first = await ada.download();
  await ada.do(explore(4), 1);
  await gm.file(await ada.download());
  await receive(first);
  await see('The desk already has all of this report.');
  expect(screen.getByText('Replace the copy on this phone').closest('details').open).toBe(false);
});

it('rolls all the discoveries, and gives a once-only find to one pawn', async () => {
  const gm = await gameMaster(vale);
  for (const name of ['Ada', 'Bo']) {
    const who = await player(vale, name);
    await who.do(explore(4), 1);
    await gm.file(await who.report());
  }
  show('desk', 'vale', 'close');
  await tap('Roll both discoveries');
  await see('(told only to Ada)');
  expect((await gm.list()).items.map(({ ruling }) => ruling.finds)).toEqual([['A glint'], []]);
});

it('asks a GM who copies the sample how time runs', async () => {
  show('campaigns');
  await tap('Copy the sample');
  await userEvent.type(await screen.findByLabelText('Name'), 'Ours');
  expect(screen.getByLabelText('Time runs').selectedOptions[0].text).toMatch(/^By post/);
  await userEvent.selectOptions(screen.getByLabelText('Time runs'), 'By the clock: days end at a set hour');
  await tap('Create');
  const ours = { name: 'Ours', run: 'gm', settings: { clock: 'clock', pointsPerFind: 4 } };
  await vi.waitFor(async () => expect(await listCampaigns()).toMatchObject([ours]), SLOW);
});

it('offers to send a new life early, and then puts its update first', async () => {
  const [gm, ada, eve] = [await gameMaster(vale), await player(vale, 'Ada'), await player(vale, 'Eve')];
  await eve.do(correct('hp', 0));
  for (const who of [ada, eve]) await gm.file(await who.report());
  await gm.close();
  await ada.apply(await gm.update('Ada'));
  await gm.file(await ada.report());
  await gm.draft({ rulings: [{ pawn: 'Eve', question: 'new-life:1', stats: STATS }] });
  show('desk', 'vale', 'close');
  await tap('Make updates now');
  await see('Ready to send: the update for Eve.');
  const cards = screen.getAllByRole('region', { name: /^Update for/ });
  expect(cards.map((card) => card.getAttribute('aria-label'))).toEqual(['Update for Eve', 'Update for Ada']);
});

it('asks before a closing that ends earlier days too', async () => {
  const [gm, ada] = [await gameMaster(vale), await player(vale, 'Ada')];
  await gm.file(await ada.report());
  await gm.draft({ day: 3 });
  show('desk', 'vale', 'close');
  await tap('Close day 3');
  await see('Day 1 is still open. Closing day 3 ends days 1 and 2 too, for everyone.');
});

it('keeps back what was made ready for the open day when it brings in a newcomer', async () => {
  const [gm, ada, dee] = [await gameMaster(vale), await player(vale, 'Ada'), await player(vale, 'Dee')];
  await ada.do(explore(4), 1);
  await gm.file(await ada.report());
  await gm.close();
  await gm.file(await dee.report());
  await gm.draft({ rulings: [{ pawn: 'Ada', rewards: [item('Rope')], day: 2 }] });
  show('desk', 'vale', 'close');
  await tap(/^Nothing: Ada/);
  await see('(in the post)');
  await tap('Open day 1’s checklist');
  await tap('Close day 1 again');
  await screen.findByRole('region', { name: 'Update for Dee' }, SLOW);
  expect((await gm.office()).desk).toMatchObject({
    issued: [{ pawn: 'Ada' }, { pawn: 'Dee' }],
    draft: { rulings: [{ question: null }, { question: 'discovery:1:A' }] },
  });
});

it('warns that level-down dice can be bundled away until the player’s day has ended', async () => {
  const [gm, ada, bo] = [await gameMaster(vale), await player(vale, 'Ada'), await player(vale, 'Bo')];
  for (const who of [ada, bo]) await who.do(correct('exp', 12));
  await bo.do(endDay(1));
  for (const who of [ada, bo]) await gm.file(await who.report());
  show('desk', 'vale', 'close');
  expect((await see(/can still bundle instead/)).textContent).toMatch(/^Ada /);
});

it('sends the campaign from an empty desk', async () => {
  await (await gameMaster(vale)).office();
  show('desk', 'vale');
  await tap('Send the campaign', 'link');
  await see(/It leaves out secret routes/);
});

it('marks the update to send next, and puts away those that had gone', async () => {
  const gm = await gameMaster(vale);
  for (const name of ['Ada', 'Bo', 'Cy']) await gm.file(await (await player(vale, name)).report());
  await gm.close();
  await editDesk(vale, (desk) => withSent(desk, 'Ada', 1), 1);
  show('desk', 'vale', 'send');
  const bo = (await see('Send next')).closest('section');
  const marks = () => [...document.querySelectorAll('.desk-status')].map((mark) => mark.parentElement.textContent);
  expect(marks()).toEqual(['Bo Send next', 'Cy Still to send', 'Ada Sent']);

  const copy = await within(bo).findByRole('button', { name: 'Copy link' }, SLOW);
  await vi.waitFor(() => expect(copy.disabled).toBe(false), SLOW);
  await userEvent.click(copy);
  await vi.waitFor(() => expect(marks()).toEqual(['Bo Sent', 'Cy Send next', 'Ada Sent']), SLOW);
  expect(screen.getByText('Send it again').closest('section').getAttribute('aria-label')).toBe('Update for Ada');
});

it('leads back to the list of desks only where there is a choice', async () => {
  const gm = await gameMaster(vale);
  await gm.office();
  show('desk', 'vale');
  const back = () => screen.getByRole('link', { name: 'Back' }).getAttribute('href');
  await see('Send the campaign');
  expect(back()).toBe('#/campaigns');
  await adoptCampaign({ ...vale, id: 'other' });
  await vi.waitFor(() => expect(back()).toBe('#/desk'), SLOW);
});

it('lets everyone keep their harvest, with no dice owed', async () => {
  const [gm, ada, bo] = [await gameMaster(vale), await player(vale, 'Ada'), await player(vale, 'Bo')];
  for (const who of [ada, bo]) {
    for (let times = 0; times < 2; times++) await who.do({ do: 'harvest', pool: 'Clay' });
    await gm.file(await who.report());
  }
  show('desk', 'vale', 'close');
  await screen.findByRole('button', { name: /missing dice/ }, SLOW);
  const order = () => [...document.querySelectorAll('tbody td:first-child')].map((cell) => cell.textContent);
  expect(order()).toEqual(['Ada', 'Ada', 'Bo', 'Bo']);
  await tap(/^Share it/, 'checkbox');
  await vi.waitFor(() => expect(order()).toEqual(['Ada', 'Bo', 'Ada', 'Bo']), SLOW);
  await tap('Let everyone keep what they took', 'checkbox');
  await see('Ada took 2 in 2 attempts.');
  await see('Bo took 2 in 2 attempts.');
  await tap('Close day 1');
  await see(/Day 1 is closed/);
  await bo.apply(await gm.update('Bo'));
  expect(await bo.pawn()).toMatchObject({ pack: [{ name: 'Clay', count: 2 }], pools: [{ units: 97 }] });
});

it('asks on the Party tab what lies on a square that a closing revealed, and sends the answer at once', async () => {
  const [gm, ada] = [await gameMaster(vale), await player(vale, 'Ada')];
  await gm.file(await ada.report());
  await gm.close();
  await ada.do({ do: 'roll-move' }, 2);
  await ada.do({ do: 'move', to: [2, 0] });
  await ada.apply(await gm.update('Ada'));
  await gm.file(await ada.report());

  show('desk', 'vale');
  await see('Ada cannot explore until you answer.');
  await tap(/^Agree: Ada: What lies on C1/);
  await tap('Make updates now');
  await screen.findByRole('region', { name: 'Update for Ada' }, SLOW);
  await tap('Party', 'link');
  await see(/still to be sent/);
  expect(screen.queryByText(/cannot explore/)).toBeNull();
  await ada.apply(await gm.update('Ada'));
  expect((await ada.campaign()).zones.map(({ name }) => name)).toContain('Barrow');
});

it('does not call a player stuck whose update brought the square’s zone', async () => {
  const [gm, ada] = [await gameMaster(vale), await player(vale, 'Ada')];
  await ada.do({ do: 'roll-move' }, 2);
  await ada.do({ do: 'move', to: [2, 0] });
  await gm.file(await ada.report());
  await gm.close();
  await ada.apply(await gm.update('Ada'));
  expect((await ada.campaign()).zones.map(({ name }) => name)).toContain('Barrow');
  await gm.file(await ada.report());

  show('desk', 'vale');
  await see('Only Ada can see what lies there, until you answer.');
});

it('tells everyone of a pool that a late report leaves dry', async () => {
  const [gm, ada, bo] = [await gameMaster(vale), await player(vale, 'Ada'), await player(vale, 'Bo')];
  for (const who of [ada, bo]) await gm.file(await who.report());
  await gm.close();
  await gm.run(() => editDesk(vale, (desk) => ({ ...desk, pools: [{ zone: 'A', name: 'Clay', units: 1 }] }), 0));
  await bo.do({ do: 'harvest', pool: 'Clay' });
  await gm.file(await bo.report());

  show('desk', 'vale');
  await tap('Answer the late report');
  expect((await screen.findByLabelText(/^Send the new count now/, {}, SLOW)).checked).toBe(true);
});

it('says what a search can expect of a zone that is partly picked clean', async () => {
  const discoveries = [
    { name: 'Crown', chance: 50, once: true },
    { name: 'Nail', chance: 30 },
  ];
  const picked = { ...vale, zones: vale.zones.map((zone) => ({ ...zone, discoveries })) };
  const [gm, ada] = [await gameMaster(campaignWith(picked)), await player(campaignWith(picked), 'Ada')];
  await gm.run(() => editDesk(vale, (desk) => ({ ...desk, found: [{ zone: 'A', name: 'Crown' }] }), 0));
  await ada.do(explore(4), 1);
  await gm.file(await ada.report());
  show('desk', 'vale', 'close');
  await see('1 roll (1 per 3 points, rounded up), each 30% to find something. The zone has given up 1 once-only find.');
});

it('says who cannot play before a day is closed with a new life open', async () => {
  const [gm, ada] = [await gameMaster(vale), await player(vale, 'Ada')];
  await ada.do(correct('hp', 0));
  await gm.file(await ada.report());
  show('desk', 'vale');
  await see(/and waiting for a new life/);
  await tap('Close the day', 'link');
  await tap('Close day 1');
  await see('Ada cannot play until you give them a new life.');
});
