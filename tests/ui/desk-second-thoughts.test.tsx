import { cleanup, render, screen, waitFor } from '@testing-library/preact';
import userEvent from '@testing-library/user-event';
import { expect, it } from 'vitest';
import { correctionOf } from '../../src/desk/amending';
import { withSent } from '../../src/desk/desk';
import { desksRestored } from '../../src/platform/keeping';
import { editDesk } from '../../src/store/desks';
import { App } from '../../src/ui/app';
import { go } from '../../src/ui/kit/route';
import { clock, gameMaster, player, playing } from '../desk/phones';
import { vale } from '../desk/vale';
import { correct, explore, item, STATS, stat } from '../rules/pawn/table';

const SLOW = { timeout: 20_000 };

function show(view) {
  render(<App />);
  go('desk', 'vale', view);
}

async function ruledOn() {
  const [gm, ada] = [await gameMaster(vale), await player(vale, 'Ada')];
  await ada.do(explore(4), 1);
  await gm.file(await ada.report());
  await gm.draft({ rulings: [{ pawn: 'Ada', question: 'discovery:1:A', text: 'Moss' }] });
  return gm;
}

it('shows the rulings of a closing, and takes it back with them ready to change', async () => {
  const gm = await ruledOn();
  const { desk } = await gm.office();
  await gm.close();
  show('send');
  expect((await screen.findByText('Read or change your rulings for Ada', {}, SLOW)).parentElement.textContent).toMatch(
    /Day 1.*Moss/,
  );
  await userEvent.click(screen.getByRole('button', { name: 'Go back and change' }));
  await screen.findByRole('button', { name: 'Close day 1' }, SLOW);
  expect((await gm.office()).desk).toEqual({ ...desk, savedAt: expect.any(Number) });
});

it.each([
  ['an update is sent', (gm) => gm.close().then(() => editDesk(vale, (desk) => withSent(desk, 'Ada', 1), 0))],
  ['a pawn on this phone has had it', (gm) => player(vale, 'Gus', gm.phone).then(gm.close)],
])('holds to a closing once %s', async (_, close) => {
  await close(await ruledOn());
  show('send');
  await screen.findByText(/Day 1 is closed/, {}, SLOW);
  expect(screen.queryByRole('button', { name: 'Go back and change' })).toBeNull();
});

it('counts on a pawn’s card what rests on its player’s word', async () => {
  const [gm, ada] = [await gameMaster(vale), await player(vale, 'Ada')];
  await ada.do(explore(4), 1);
  await ada.undo();
  await ada.do(correct('exp', 5));
  await gm.file(await ada.report());
  show('party');
  const verdict = await screen.findByText('Adds up', {}, SLOW);
  expect(verdict.parentElement.textContent).toBe('Adds up, with 1 correction and 1 roll taken back');
});

it('keeps open the points that were reported after a ruling', async () => {
  const [gm, ada] = [await gameMaster(vale), await player(vale, 'Ada')];
  await ada.do(explore(4), 1);
  await gm.file(await ada.report());
  show('close');
  await userEvent.click(await screen.findByRole('button', { name: /^Nothing: Ada/ }, SLOW));
  await screen.findByRole('button', { name: /^Take back/ }, SLOW);
  cleanup();
  await ada.do(explore(4), 1);
  await gm.file(await ada.report());
  show('close');
  await screen.findByText(/You ruled on “3 Discovery Points/, {}, SLOW);
  cleanup();
  await gm.close();
  await ada.apply(await gm.update('Ada'));
  expect((await ada.pawn()).questions).toMatchObject([{ about: { points: 3 } }]);
});

async function takeAFangFromAda() {
  show('close');
  await userEvent.click(await screen.findByRole('button', { name: 'Tell or give something' }, SLOW));
  await userEvent.selectOptions(await screen.findByLabelText('To', {}, SLOW), 'Ada');
  await userEvent.click(screen.getByRole('button', { name: /^Add something/ }));
  await userEvent.selectOptions(screen.getByLabelText('What'), 'An item taken away');
  await userEvent.type(screen.getByLabelText('Item'), 'Fang');
}

it('says when a pawn has none of what is to be taken away', async () => {
  await ruledOn();
  await takeAFangFromAda();
  expect(screen.getByText(/Ada has none/).textContent).toBe('Ada has none, and carries nothing.');
});

it('says when a pawn has fewer than are to be taken away', async () => {
  const [gm, ada] = [await gameMaster(vale), await player(vale, 'Ada')];
  await ada.do({ do: 'grant', rewards: [{ kind: 'item', name: 'Fang', count: 1 }] });
  await gm.file(await ada.report());
  await takeAFangFromAda();
  expect(screen.queryByText(/Ada has (none|only)/)).toBeNull();
  await userEvent.clear(screen.getByLabelText('How many'));
  await userEvent.type(screen.getByLabelText('How many'), '3');
  expect(screen.getByText(/Ada has only/).textContent).toBe('Ada has only 1.');
});

it('takes no stats back from a life that is over', async () => {
  const [gm, ada] = [await gameMaster(vale), await player(vale, 'Ada')];
  await gm.file(await ada.report());
  await gm.draft({ rulings: [{ pawn: 'Ada', text: 'A curse', rewards: [stat('maxHp', -3), item('Fang')] }] });
  await gm.close();
  await ada.apply(await gm.update('Ada'));
  await ada.do(correct('hp', 0));
  await ada.do({ do: 'new-life', stats: STATS });
  await gm.file(await ada.report());
  show('send');
  await userEvent.click(await screen.findByText('Read or change your rulings for Ada', {}, SLOW));
  await userEvent.click(screen.getByRole('button', { name: /^Correct it: .*A curse/ }));
  await screen.findByText(/begun a new life since/, {}, SLOW);
  expect(screen.getByText(/^To put it right/).textContent).toBe('To put it right: lose Fang.');
});

it('passes a private pool to a friend of its finder, less the day’s harvests', async () => {
  const [gm, ada, bo] = [await gameMaster(vale), await player(vale, 'Ada'), await player(vale, 'Bo')];
  await ada.do({
    do: 'note-pool',
    pool: { zone: 'A', name: 'Wax', units: 48, private: true, mayHarvest: true, who: 'bo, Cy' },
  });
  for (const who of [ada, bo]) await gm.file(await who.report());
  show('close');
  await userEvent.click(await screen.findByRole('button', { name: 'Give Bo a pool of Wax (48), as Ada allows' }, SLOW));
  await waitFor(() => expect(screen.queryByRole('button', { name: /^Give Bo/ })).toBeNull(), SLOW);
  cleanup();
  for (const face of [1, 1, 1]) await ada.do({ do: 'harvest', pool: 'Wax' }, face);
  await gm.file(await ada.report());
  await gm.close();
  await bo.apply(await gm.update('Bo'));
  expect((await bo.pawn()).pools).toMatchObject([{ name: 'Wax', units: 45, private: true }]);
  expect((await gm.office()).desk.pools).toEqual([{ zone: 'A', name: 'Wax', units: 45 }]);
});

it('answers a joint search for all who made it, and corrects it for all', async () => {
  const [gm, ada, bo] = [await gameMaster(vale), await player(vale, 'Ada'), await player(vale, 'Bo')];
  for (const who of [ada, bo]) {
    await who.do(explore(4), 1);
    await gm.file(await who.report());
  }
  const rewards = [{ kind: 'route', from: [0, 0], to: [1, 0] }];
  await gm.draft({ rulings: [{ pawn: 'Ada', question: 'discovery:1:A', text: 'A tunnel', rewards, alsoTo: ['Bo'] }] });
  show('close');
  await userEvent.click(await screen.findByRole('button', { name: /^A share in Ada’s find: Bo/ }, SLOW));
  await screen.findByRole('button', { name: /^Take back: Bo/ }, SLOW);
  cleanup();
  await gm.close();
  const { desk } = await gm.office();
  const [forAda, forBo] = ['Ada', 'Bo'].map((id) => desk.issued.find(({ pawn }) => pawn === id));
  expect(forBo.steps.flatMap(({ action }) => action.text ?? [])).toEqual([
    'News from Ada. A tunnel',
    'A share in Ada’s find',
  ]);
  const place = forAda.steps.findIndex(({ action }) => action.text === 'A tunnel');
  expect(correctionOf(desk, 'Ada', forAda, place)).toMatchObject({ alsoTo: ['Bo'], rewards: [{ closes: true }] });
});

it('gives a discovery that the GM picks from the table', async () => {
  const [gm, ada] = [await gameMaster(vale), await player(vale, 'Ada')];
  await ada.do(explore(4), 1);
  await gm.file(await ada.report());
  show('close');
  const find = vale.zones[0].discoveries.find(({ once }) => once);
  await userEvent.selectOptions(await screen.findByLabelText(/^Or pick from your table/, {}, SLOW), find.name);
  await screen.findByRole('button', { name: /^Take back: Ada/ }, SLOW);
  expect((await gm.office()).desk.draft.rulings).toMatchObject([{ finds: [find.name], rewards: find.rewards }]);
});

it('leads a GM who has no pawn to a backup', async () => {
  await gameMaster(vale);
  show('party');
  await screen.findByRole('button', { name: 'Download a backup' }, SLOW);
  expect(screen.getByRole('link', { name: 'Settings' }).getAttribute('href')).toBe('#/settings');
});

it('says who has played on without an update, until it is sent again', async () => {
  const [gm, ada] = [await gameMaster(vale), await player(vale, 'Ada')];
  await gm.file(await ada.report());
  await gm.close();
  await editDesk(vale, (desk) => withSent(desk, 'Ada', 1, 1), 0);
  await ada.do({ do: 'end-day', day: 1, by: 'tap' });
  await gm.file(await ada.report());
  show('party');
  await screen.findByText('Ada has not applied your last update.', {}, SLOW);
  await userEvent.click(screen.getByRole('button', { name: 'Send it again' }));
  await screen.findByText('Ready to send: the update for Ada.', {}, SLOW);
  expect(screen.queryByText(/has not applied/)).toBeNull();
});

it('counts a report that ran on into the next day as that day’s too', async () => {
  const [gm, ada, bo] = [await gameMaster(vale), await player(vale, 'Ada'), await player(vale, 'Bo')];
  await ada.do(explore(4), 1);
  for (const who of [ada, bo]) await who.do({ do: 'end-day', day: 1, by: 'tap' });
  await bo.do(explore(4), 1);
  for (const who of [ada, bo]) await gm.file(await who.report());
  await gm.close();
  show('close');
  await screen.findByText(/No report for day 2 from Ada\./, {}, SLOW);
});

it('holds a restored desk until its players have reported, or the GM says that nothing was sent', async () => {
  await ruledOn();
  desksRestored.value = { vale: clock.now + 1 };
  show('close');
  await screen.findByText(/first take in a new report from Ada/, {}, SLOW);
  expect(screen.queryByRole('button', { name: 'Close day 1' })).toBeNull();
  await userEvent.click(screen.getByRole('button', { name: 'I sent none since' }));
  await screen.findByRole('button', { name: 'Close day 1' }, SLOW);
});

async function receive(gm, file) {
  await gm.office();
  render(<App />);
  go('receive');
  await userEvent.click(await screen.findByLabelText('Paste a link', {}, SLOW));
  await userEvent.paste(file);
  await userEvent.click(screen.getByRole('button', { name: 'Open it' }));
}

it('warns of a second pawn with a party member’s name', async () => {
  const [gm, again] = [await ruledOn(), await player(vale, 'Ada again')];
  await again.do({ do: 'rename', name: 'Ada' });
  await receive(gm, await again.download());
  await screen.findByText(/The party already has a pawn called Ada/, {}, SLOW);
});

it('warns of a report from an old phone', async () => {
  const [gm, ada, old] = [await gameMaster(vale), await player(vale, 'Ada'), playing('Ada')];
  await old.import(await ada.download());
  await ada.do({ do: 'end-day', day: 1, by: 'tap' });
  await gm.file(await ada.report());
  await old.do(explore(4), 1);
  await receive(gm, await old.download());
  await screen.findByText(/This is from day 1, and the desk already has day 2/, {}, SLOW);
});

it('opens each report of a message in turn', async () => {
  const [gm, ada, bo] = [await gameMaster(vale), await player(vale, 'Ada'), await player(vale, 'Bo')];
  await receive(gm, `Ada: x#/receive/${await ada.report()}\nBo: x#/receive/${await bo.report()}`);
  await userEvent.click(await screen.findByRole('button', { name: 'Add to the party' }, SLOW));
  await userEvent.click(await screen.findByRole('link', { name: /^Open the next link/ }, SLOW));
  await userEvent.click(await screen.findByRole('button', { name: 'Add to the party' }, SLOW));
  await screen.findByRole('heading', { name: 'Audit' }, SLOW);
  expect((await gm.office()).party.map(({ id }) => id)).toEqual(['Ada', 'Bo']);
});

it('adds all the reports of a message at a tap, but for one that calls for a choice', async () => {
  const gm = await gameMaster(vale);
  const links = [];
  for (const id of ['Ada', 'Twin', 'Bo']) {
    const who = await player(vale, id);
    if (id === 'Twin') await who.do({ do: 'rename', name: 'Ada' });
    links.push(`x#/receive/${await who.report()}`);
  }
  await receive(gm, links.join('\n'));
  await userEvent.click(await screen.findByRole('button', { name: 'Add all 3 reports' }, SLOW));
  await userEvent.click(await screen.findByRole('link', { name: /^Open the next link/ }, SLOW));
  await screen.findByText(/The party already has a pawn called Ada/, {}, SLOW);
  expect((await gm.office()).party.map(({ id }) => id)).toEqual(['Ada', 'Bo']);
});

async function givenAFang() {
  const gm = await ruledOn();
  const rewards = [{ kind: 'item', name: 'Fang', count: 2 }];
  await gm.draft({ rulings: [{ pawn: 'Ada', question: 'discovery:1:A', isPublic: true, rewards }] });
  await gm.close();
  return gm;
}

it('takes one ruling out of an unsent update and the post, and asks it again', async () => {
  const gm = await givenAFang();
  show('send');
  await userEvent.click(await screen.findByText('Read or change your rulings for Ada', {}, SLOW));
  await userEvent.click(screen.getByRole('button', { name: /^Take out/ }));
  await screen.findByRole('button', { name: /^Answer: Ada: 3 Discovery Points/ }, SLOW);
  expect(await gm.list()).toMatchObject({ day: 1, isAgain: true });
  expect(`${await gm.post()} ${JSON.stringify((await gm.office()).desk.issued)}`).not.toContain('Fang');
});

it('offers to reverse a ruling that has gone out', async () => {
  const gm = await givenAFang();
  await editDesk(vale, (desk) => withSent(desk, 'Ada', 1), 0);
  show('send');
  await userEvent.click(await screen.findByText('Read or change your rulings for Ada', {}, SLOW));
  await userEvent.click(screen.getByRole('button', { name: /^Correct/ }));
  await screen.findByRole('button', { name: 'Save' }, SLOW);
  expect(screen.queryByText(/has none/)).toBeNull();
  await userEvent.click(screen.getByRole('button', { name: 'Save' }));
  await screen.findByRole('button', { name: 'Make updates now' }, SLOW);
  expect((await gm.office()).desk.draft.rulings).toMatchObject([
    { rewards: [{ kind: 'loss', name: 'Fang', count: 2 }] },
  ]);
  await userEvent.click(screen.getByRole('button', { name: /^Correction saved/ }));
  await screen.findByText('Since corrected.', {}, SLOW);
  expect((await gm.office()).desk.unposted).toEqual([expect.stringContaining('A correction to a ruling of day 1')]);
});

it('warns that EXP which is being taken back has been bundled', async () => {
  const [gm, ada] = [await gameMaster(vale), await player(vale, 'Ada')];
  await gm.file(await ada.report());
  await gm.draft({ rulings: [{ pawn: 'Ada', rewards: [{ kind: 'stat', stat: 'exp', amount: 10 }] }] });
  await gm.sendNow();
  await ada.apply(await gm.update('Ada'));
  await ada.do({ do: 'bundle' }, 1, 1, 1);
  await gm.file(await ada.report());
  show('send');
  await userEvent.click(await screen.findByText('Read or change your rulings for Ada', {}, SLOW));
  await userEvent.click(screen.getByRole('button', { name: /^Correct/ }));
  expect((await screen.findByText(/gone on levelling down/, {}, SLOW)).textContent).toContain('Ada has only 0 EXP');
});

it('keeps a gift that has not arrived out of the post', async () => {
  const [gm, ada, bo] = [await gameMaster(vale), await player(vale, 'Ada'), await player(vale, 'Bo')];
  await ada.do({ do: 'grant', rewards: [item('Fang')] });
  await ada.do({ do: 'trade', how: 'trade', partner: 'Bo', gives: [{ name: 'Fang' }] });
  for (const who of [ada, bo]) await gm.file(await who.report());
  show('close');
  await screen.findByText(/Bo has not recorded/, {}, SLOW);
  await userEvent.click(screen.getByRole('button', { name: 'Close day 1' }));
  await userEvent.click(await screen.findByRole('button', { name: 'Close it all the same' }, SLOW));
  await screen.findByText(/Day 1 is closed/, {}, SLOW);
  expect(await gm.post()).toBe('Day 2 begins.');
});

it('warns when an item that is being taken back has been given away', async () => {
  const [gm, ada, bo] = [await gameMaster(vale), await player(vale, 'Ada'), await player(vale, 'Bo')];
  await ada.do({ do: 'grant', rewards: [item('Fang')] });
  await ada.do({ do: 'trade', how: 'trade', partner: 'Bo', gives: [{ name: 'Fang' }] });
  for (const who of [ada, bo]) await gm.file(await who.report());
  await gm.draft({ rulings: [{ pawn: 'Ada', rewards: [{ kind: 'loss', name: 'Fang' }] }] });
  show('close');
  await screen.findByText(/You are taking Fang from Ada, who gave it away/, {}, SLOW);
  await screen.findByText('(They were not carrying Fang when they last reported.)', {}, SLOW);
});

it('warns of that too when the taking back is in an update already', async () => {
  const [gm, ada, bo] = [await gameMaster(vale), await player(vale, 'Ada'), await player(vale, 'Bo')];
  await ada.do({ do: 'grant', rewards: [item('Fang')] });
  await gm.file(await ada.report());
  await gm.draft({ rulings: [{ pawn: 'Ada', rewards: [{ kind: 'loss', name: 'Fang' }] }] });
  await gm.sendNow();
  await ada.do({ do: 'trade', how: 'trade', partner: 'Bo', gives: [{ name: 'Fang' }] });
  for (const who of [ada, bo]) await gm.file(await who.report());
  show('close');
  await screen.findByText(/You are taking Fang from Ada, who gave it away/, {}, SLOW);
});

it('lets the GM refuse one gift, and tells only of the other', async () => {
  const [gm, ada, bo] = [await gameMaster(vale), await player(vale, 'Ada'), await player(vale, 'Bo')];
  await ada.do({ do: 'grant', rewards: [item('Fang'), item('Rope')] });
  await ada.do({ do: 'trade', how: 'trade', partner: 'Bo', gives: [{ name: 'Fang' }, { name: 'Rope' }] });
  await bo.do({ do: 'trade', how: 'trade', partner: 'Ada', gets: [{ name: 'Rope' }] });
  for (const who of [ada, bo]) await gm.file(await who.report());
  show('close');
  await userEvent.click(await screen.findByRole('button', { name: 'Refuse the gift of Fang to Bo' }, SLOW));
  await userEvent.click(await screen.findByRole('button', { name: 'Refuse it' }, SLOW));
  await waitFor(() => expect(screen.queryByText(/Bo has not recorded/)).toBeNull(), SLOW);
  await userEvent.click(screen.getByRole('button', { name: 'Close day 1' }));
  await screen.findByText(/Day 1 is closed/, {}, SLOW);
  expect(await gm.post()).toBe('Ada gave Rope to Bo.\nDay 2 begins.');
  await ada.apply(await gm.update('Ada'));
  expect((await ada.pawn()).pack).toMatchObject([{ name: 'Fang', count: 1 }]);
});

it('offers to deliver a gift to a misspelt name, and says when a name is nobody’s', async () => {
  const [gm, ada, cy] = [await gameMaster(vale), await player(vale, 'Ada'), await player(vale, 'Cy')];
  await cy.do({ do: 'grant', rewards: [item('Fang'), item('Rope')] });
  await cy.do({ do: 'trade', how: 'trade', partner: 'Adda', gives: [{ name: 'Fang' }] });
  await cy.do({ do: 'trade', how: 'trade', partner: 'The hermit', gives: [{ name: 'Rope' }] });
  for (const who of [ada, cy]) await gm.file(await who.report());
  show('close');
  await screen.findByRole('button', { name: 'Deliver Fang to Ada' }, SLOW);
  expect(screen.getByText(/Gave Fang to Ada/).textContent).toMatch(/Typed as “Adda”/);
  expect(screen.getByText(/Nobody in the party/).closest('li').textContent).toMatch(/The hermit/);
  await userEvent.click(screen.getByRole('button', { name: 'Close day 1' }));
  await screen.findByText(/Gave Rope to The hermit. That is nobody in the party/, {}, SLOW);
  await userEvent.click(screen.getByRole('button', { name: 'Close' }));
  await userEvent.selectOptions(screen.getByLabelText(/Who was meant/), 'Ada');
  await screen.findByRole('button', { name: 'Deliver Rope to Ada' }, SLOW);
});

it('queries a new life’s stat that is far above the one suggested', async () => {
  const [gm, ada] = [await gameMaster(vale), await player(vale, 'Ada')];
  await ada.do(correct('hp', 0));
  await gm.file(await ada.report());
  show('close');
  await userEvent.click(await screen.findByRole('button', { name: /^Answer/ }, SLOW));
  const attack = await screen.findByLabelText('Attack', {}, SLOW);
  expect(screen.queryByText(/^Is that/)).toBeNull();
  await userEvent.type(attack, '{End}0');
  await screen.findByText(/^Is that Attack right/, {}, SLOW);
});

it('comes back to the open day after a look at a closed one', async () => {
  const [gm, ada] = [await gameMaster(vale), await player(vale, 'Ada')];
  await gm.file(await ada.report());
  await gm.close();
  show('close');
  await userEvent.click(await screen.findByRole('button', { name: 'An earlier day' }, SLOW));
  await screen.findByRole('button', { name: 'Close day 1 again' }, SLOW);
  cleanup();
  show('close');
  await screen.findByRole('button', { name: 'Close day 2' }, SLOW);
});

it('undoes the fall when a ruling that hurt everyone is corrected', async () => {
  const [gm, ada, bo] = [await gameMaster(vale), await player(vale, 'Ada'), await player(vale, 'Bo')];
  await bo.do(correct('hp', 5));
  for (const who of [ada, bo]) await gm.file(await who.report());
  await gm.draft({ rulings: [{ pawn: null, text: 'Ash falls', rewards: [stat('hp', -5)] }] });
  show('close');
  await userEvent.click(await screen.findByRole('button', { name: /^Change: Ash falls/ }, SLOW));
  // In the form, and in the list behind it.
  expect(await screen.findAllByText('At the HP last reported, this kills Bo.', {}, SLOW)).toHaveLength(2);
  cleanup();
  await gm.close();
  await bo.apply(await gm.update('Bo'));
  expect((await bo.pawn()).hp).toBe(0);
  const { desk } = await gm.office();
  const update = desk.issued.find(({ pawn }) => pawn === 'Bo');
  await gm.draft({ rulings: [correctionOf(desk, 'Bo', update, update.steps.length - 1)] });
  await gm.sendNow();
  await bo.apply(await gm.update('Bo'));
  expect(await bo.pawn()).toMatchObject({ hp: 5, questions: [] });
});

it('holds to a refusal once the gift has gone back to its giver', async () => {
  const [gm, ada, bo] = [await gameMaster(vale), await player(vale, 'Ada'), await player(vale, 'Bo')];
  await ada.do({ do: 'grant', rewards: [item('Fang')] });
  await ada.do({ do: 'trade', how: 'trade', partner: 'Bo', gives: [{ name: 'Fang' }] });
  for (const who of [ada, bo]) await gm.file(await who.report());
  show('close');
  await userEvent.click(await screen.findByRole('button', { name: 'Refuse the gift of Fang to Bo' }, SLOW));
  await userEvent.click(await screen.findByRole('button', { name: 'Refuse it' }, SLOW));
  await screen.findByRole('button', { name: 'Take back: You refused Fang from Ada' }, SLOW);
  await userEvent.click(await screen.findByRole('button', { name: 'Make updates now' }, SLOW));
  await waitFor(async () => expect((await gm.office()).desk.issued).toHaveLength(1), SLOW);
  cleanup();
  show('close');
  await screen.findByText('You refused Fang from Ada.', {}, SLOW);
  expect(screen.queryByRole('button', { name: /^Take back: You refused/ })).toBeNull();
});

it('lets the GM refuse part of a gift for good, and deliver the rest', async () => {
  const [gm, ada, bo] = [await gameMaster(vale), await player(vale, 'Ada'), await player(vale, 'Bo')];
  await ada.do({ do: 'grant', rewards: [item('Fang', 5)] });
  await ada.do({ do: 'trade', how: 'trade', partner: 'Bo', gives: [{ name: 'Fang', count: 5 }] });
  for (const who of [ada, bo]) await gm.file(await who.report());
  show('close');
  await userEvent.click(await screen.findByRole('button', { name: 'Refuse the gift of Fang to Bo' }, SLOW));
  await userEvent.tripleClick(await screen.findByLabelText(/^How many/, {}, SLOW));
  await userEvent.keyboard('3');
  await userEvent.click(screen.getByLabelText(/^Give it back to Ada/));
  await userEvent.click(screen.getByRole('button', { name: 'Refuse it' }));
  await userEvent.click(await screen.findByRole('button', { name: 'Deliver 2 × Fang to Bo' }, SLOW));
  await waitFor(() => expect(screen.queryByText(/Bo has not recorded/)).toBeNull(), SLOW);
  cleanup();
  await gm.close();
  for (const [name, who] of Object.entries({ Ada: ada, Bo: bo })) await who.apply(await gm.update(name));
  expect([(await ada.pawn()).pack, (await bo.pawn()).pack]).toMatchObject([[], [{ name: 'Fang', count: 2 }]]);
});

it.each([
  ['forgot to record', false],
  ['records only after reporting', true],
])('delivers, once, a gift that its receiver %s', async (_, recordsLate) => {
  const [gm, ada, bo] = [await gameMaster(vale), await player(vale, 'Ada'), await player(vale, 'Bo')];
  await ada.do({ do: 'grant', rewards: [item('Fang', 5)] });
  await ada.do({ do: 'trade', how: 'trade', partner: 'Bo', gives: [{ name: 'Fang', count: 2 }] });
  for (const who of [ada, bo]) await gm.file(await who.report());
  show('close');
  await screen.findByText(/Bo has not recorded 2 × Fang from Ada/, {}, SLOW);
  await userEvent.click(screen.getByRole('button', { name: 'Close day 1' }));
  await screen.findByText(/Ada’s gift of Fang has not reached Bo/, {}, SLOW);
  await userEvent.click(screen.getByRole('button', { name: 'Close' }));
  await userEvent.click(await screen.findByRole('button', { name: 'Deliver 2 × Fang to Bo' }, SLOW));
  await waitFor(() => expect(screen.queryByText(/and Bo recorded/)).toBeNull(), SLOW);
  await screen.findByText(/From Ada/, {}, SLOW);
  cleanup();
  await gm.close();
  if (recordsLate) await bo.do({ do: 'trade', how: 'trade', partner: 'ada', gets: [{ name: 'Fang', count: 2 }] });
  expect((await bo.apply(await gm.update('Bo'))).skipped).toHaveLength(Number(recordsLate));
  expect((await bo.pawn()).pack).toMatchObject([{ name: 'Fang', count: 2, attack: 2 }]);
  await gm.file(await bo.report());
  expect((await gm.audit('Bo')).fault).toBeNull();
});

it('delivers a gift on its own day, though its receiver has not reported', async () => {
  const [gm, ada, bo] = [await gameMaster(vale), await player(vale, 'Ada'), await player(vale, 'Bo')];
  for (const who of [ada, bo]) await gm.file(await who.report());
  await gm.close();
  await ada.apply(await gm.update('Ada'));
  await ada.do({ do: 'grant', rewards: [item('Fang', 5)] });
  await ada.do({ do: 'trade', how: 'trade', partner: 'Bo', gives: [{ name: 'Fang', count: 2 }] });
  await gm.file(await ada.report());
  show('close');
  await screen.findByText(/Bo’s report of today is still to come/, {}, SLOW);
  await userEvent.click(screen.getByRole('button', { name: 'Deliver 2 × Fang to Bo' }));
  await screen.findByText(/From Ada/, {}, SLOW);
  cleanup();
  await gm.close();
  await bo.apply(await gm.update('Bo'));
  expect((await bo.pawn()).pack).toMatchObject([{ name: 'Fang', count: 2 }]);
});

it('says that a gift recorded late is an earlier day’s', async () => {
  const [gm, ada, bo] = [await gameMaster(vale), await player(vale, 'Ada'), await player(vale, 'Bo')];
  const fangs = [{ name: 'Fang', count: 2 }];
  await ada.do({ do: 'grant', rewards: [item('Fang', 5)] });
  await ada.do({ do: 'trade', how: 'trade', partner: 'Bo', gives: fangs });
  for (const who of [ada, bo]) await gm.file(await who.report());
  await gm.close();
  await bo.apply(await gm.update('Bo'));
  await bo.do({ do: 'trade', how: 'trade', partner: 'Ada', gets: fangs });
  await gm.file(await bo.report());
  show('close');
  const note = await screen.findByText('That gift was made on an earlier day.', {}, SLOW);
  expect(note.closest('li').textContent).toContain('Got 2 × Fang from Ada');
});

it('returns a delivered gift to its giver when the delivery is corrected', async () => {
  const [gm, ada, bo] = [await gameMaster(vale), await player(vale, 'Ada'), await player(vale, 'Bo')];
  await ada.do({ do: 'grant', rewards: [item('Fang', 5)] });
  await ada.do({ do: 'trade', how: 'trade', partner: 'Bo', gives: [{ name: 'Fang', count: 2 }] });
  for (const who of [ada, bo]) await gm.file(await who.report());
  await gm.draft({ rulings: [{ pawn: 'Bo', giver: 'Ada', since: 1, rewards: [item('Fang', 2)] }] });
  const nextDay = async () => {
    await gm.close();
    for (const [name, who] of Object.entries({ Ada: ada, Bo: bo })) await who.apply(await gm.update(name));
    for (const who of [ada, bo]) await gm.file(await who.report());
  };
  await nextDay();
  show('send');
  await userEvent.click(await screen.findByText('Read or change your rulings for Bo', {}, SLOW));
  await userEvent.click(screen.getByRole('button', { name: /^Correct/ }));
  await screen.findByText(/What you take goes back to Ada/, {}, SLOW);
  await userEvent.click(screen.getByRole('button', { name: /^Save/ }));
  await waitFor(async () => expect((await gm.office()).desk.draft.rulings).toHaveLength(2), SLOW);
  cleanup();
  await nextDay();
  expect((await ada.pawn()).pack).toMatchObject([{ name: 'Fang', count: 5 }]);
  expect((await bo.pawn()).pack).toEqual([]);
  show('close');
  await screen.findByText('Nothing needs a ruling.', {}, SLOW);
});

it.each([
  ['the desk', ['desk', 'vale', 'party']],
  ['the zone’s page', ['campaigns', 'vale', 'zones', 'A']],
])('recounts a pool from %s, and it stays public', async (_, place) => {
  const [gm, ada] = [await gameMaster(vale), await player(vale, 'Ada')];
  await gm.file(await ada.report());
  render(<App />);
  go(...place);
  await userEvent.click(await screen.findByRole('button', { name: 'Recount Clay' }, SLOW));
  await userEvent.clear(screen.getByLabelText(/^Units before/));
  await userEvent.type(screen.getByLabelText(/^Units before/), '7{Enter}');
  await screen.findByText(/Green: 7|7 left, public/, {}, SLOW);
  cleanup();
  await gm.close();
  await ada.apply(await gm.update('Ada'));
  expect((await ada.pawn()).pools).toMatchObject([{ name: 'Clay', units: 7, private: false }]);
});

it('puts a recount into the campaign itself while there is no party', async () => {
  const gm = await gameMaster(vale);
  show('party');
  await userEvent.click(await screen.findByRole('button', { name: 'Recount Clay' }, SLOW));
  await userEvent.clear(screen.getByLabelText(/^Units before/));
  await userEvent.type(screen.getByLabelText(/^Units before/), '7{Enter}');
  await screen.findByText(/Green: 7/, {}, SLOW);
  expect((await gm.office()).campaign.zones[0].pools).toContainEqual(
    expect.objectContaining({ name: 'Clay', units: 7, shared: true }),
  );
});

it('follows a corrected item to a receiver who reports later', async () => {
  const [gm, ada, cy] = [await gameMaster(vale), await player(vale, 'Ada'), await player(vale, 'Cy')];
  for (const who of [ada, cy]) await gm.file(await who.report());
  await gm.draft({ rulings: [{ pawn: 'Ada', text: 'Here', rewards: [item('Fang')] }] });
  await gm.close();
  for (const [name, who] of Object.entries({ Ada: ada, Cy: cy })) await who.apply(await gm.update(name));
  await ada.do({ do: 'trade', how: 'trade', partner: 'Cy', gives: [{ name: 'Fang' }] });
  await cy.do({ do: 'trade', how: 'trade', partner: 'Ada', gets: [{ name: 'Fang' }] });
  await gm.file(await ada.report());
  show('send');
  await userEvent.click(await screen.findByText('Read or change your rulings for Ada', {}, SLOW));
  await userEvent.click(screen.getByRole('button', { name: /^Correct/ }));
  await screen.findByText(/Ada gave Fang to Cy. Save this/, {}, SLOW);
  await userEvent.click(screen.getByRole('button', { name: 'Save' }));
  await waitFor(async () => expect((await gm.office()).desk.draft.rulings).toHaveLength(1), SLOW);
  cleanup();
  await gm.file(await cy.report());
  show('close');
  await screen.findByRole('button', { name: 'Ada owes it: take Fang back from Cy' }, SLOW);
});

it('follows an item that everyone was given, when it is corrected after changing hands', async () => {
  const [gm, ada, cy] = [await gameMaster(vale), await player(vale, 'Ada'), await player(vale, 'Cy')];
  for (const who of [ada, cy]) await gm.file(await who.report());
  await gm.draft({ rulings: [{ pawn: null, text: 'A feast!', rewards: [item('Fang')] }] });
  await gm.close();
  for (const [name, who] of Object.entries({ Ada: ada, Cy: cy })) await who.apply(await gm.update(name));
  await ada.do({ do: 'trade', how: 'trade', partner: 'Cy', gives: [{ name: 'Fang' }] });
  await cy.do({ do: 'trade', how: 'trade', partner: 'Ada', gets: [{ name: 'Fang' }] });
  for (const who of [ada, cy]) await gm.file(await who.report());
  show('send');
  await userEvent.click(await screen.findByText('Read or change your rulings for Cy', {}, SLOW));
  await userEvent.click(screen.getAllByRole('button', { name: /^Correct/ }).at(-1));
  await screen.findByText(/Ada no longer had it/, {}, SLOW);
  await userEvent.click(screen.getByRole('button', { name: 'Save' }));
  await waitFor(async () => expect((await gm.office()).desk.draft.rulings).toHaveLength(1), SLOW);
  cleanup();
  show('close');
  await screen.findByRole('button', { name: 'Ada owes it: take Fang back from Cy' }, SLOW);
});

it('corrects a new life from the stats that were meant', async () => {
  const [gm, ada] = [await gameMaster(vale), await player(vale, 'Ada')];
  await ada.do(correct('hp', 0));
  await gm.file(await ada.report());
  await gm.draft({ rulings: [{ pawn: 'Ada', question: 'new-life:1', stats: { ...STATS, maxHp: 220 } }] });
  await gm.close();
  await ada.apply(await gm.update('Ada'));
  await gm.file(await ada.report());
  show('send');
  await userEvent.click(await screen.findByText('Read or change your rulings for Ada', {}, SLOW));
  await userEvent.click(screen.getByRole('button', { name: /^Correct/ }));
  await userEvent.type(await screen.findByLabelText('Max HP', {}, SLOW), '{End}{Backspace}');
  await userEvent.click(screen.getByRole('button', { name: 'Save' }));
  await screen.findAllByText(/meant to have level 3, 22 Max HP/, {}, SLOW);
  cleanup();
  await gm.close();
  await ada.apply(await gm.update('Ada'));
  expect(await ada.pawn()).toMatchObject({ maxHp: 22, hp: 22 });
});

it('lists what is left in each pool on a day when nobody harvests', async () => {
  const [gm, ada] = [await gameMaster(vale), await player(vale, 'Ada')];
  await ada.do({ do: 'harvest', pool: 'Clay' });
  await gm.file(await ada.report());
  await gm.close();
  show('party');
  expect((await screen.findByText('Clay', {}, SLOW)).parentElement.textContent).toContain('Clay in Green: 100');
});

it('says how much of a gift is owed to an update that its giver has yet to open', async () => {
  const [gm, ada, bo] = [await gameMaster(vale), await player(vale, 'Ada'), await player(vale, 'Bo')];
  for (const who of [ada, bo]) await gm.file(await who.report());
  await ada.do({ do: 'grant', rewards: [item('Clay', 1)] });
  for (const _ of [1, 2]) await ada.do({ do: 'harvest', pool: 'Clay' });
  await gm.file(await ada.report());
  show('close');
  await userEvent.click(await screen.findByRole('button', { name: 'Recount Clay' }, SLOW));
  await userEvent.tripleClick(await screen.findByLabelText('Units before today’s harvests', {}, SLOW));
  await userEvent.keyboard('0{Enter}');
  await screen.findByText(/gives back 2/, {}, SLOW);
  cleanup();
  await gm.close();
  await ada.do({ do: 'trade', how: 'trade', partner: 'Bo', gives: [{ name: 'Clay', count: 2 }] });
  await gm.file(await ada.report());
  show('close');
  await screen.findByText(/Ada is 1 short of repaying/, {}, SLOW);
  await userEvent.click(screen.getByRole('button', { name: 'Refuse the gift of Clay to Bo' }));
  await userEvent.click(await screen.findByRole('button', { name: 'Refuse it' }, SLOW));
  await screen.findByRole('button', { name: 'Deliver Clay to Bo' }, SLOW);
  expect(screen.queryByText(/short of repaying/)).toBeNull();
});

it('warns, beside Deliver, of a gift that an overdrawn pool is taking back', async () => {
  const [gm, ada, bo] = [await gameMaster(vale), await player(vale, 'Ada'), await player(vale, 'Bo')];
  await ada.do({ do: 'harvest', pool: 'Clay' });
  await ada.do({ do: 'trade', how: 'trade', partner: 'Bo', gives: [{ name: 'Clay' }] });
  await bo.do({ do: 'grant', rewards: [item('Clay', 5)] });
  for (const who of [ada, bo]) await gm.file(await who.report());
  show('close');
  await userEvent.click(await screen.findByRole('button', { name: 'Recount Clay' }, SLOW));
  await userEvent.tripleClick(await screen.findByLabelText('Units before today’s harvests', {}, SLOW));
  await userEvent.keyboard('0{Enter}');
  await screen.findByText(/Ada is 1 short of repaying/, {}, SLOW);
  expect(screen.queryByText(/owes it/)).toBeNull();
  await userEvent.click(screen.getByRole('button', { name: 'Refuse the gift of Clay to Bo' }));
  expect((await screen.findByLabelText(/^Give it back to Ada/, {}, SLOW)).checked).toBe(false);
});

it('takes back from its receiver a gift that an overdrawn pool never gave', async () => {
  const [gm, ada, bo] = [await gameMaster(vale), await player(vale, 'Ada'), await player(vale, 'Bo')];
  await ada.do({ do: 'harvest', pool: 'Clay' });
  await ada.do({ do: 'trade', how: 'trade', partner: 'bo', gives: [{ name: 'Clay' }] });
  await bo.do({ do: 'trade', how: 'trade', partner: 'Ada', gets: [{ name: 'Clay' }] });
  for (const who of [ada, bo]) await gm.file(await who.report());
  show('close');
  await userEvent.click(await screen.findByRole('button', { name: 'Recount Clay' }, SLOW));
  expect(screen.queryByText(/owes it/)).toBeNull();
  await userEvent.tripleClick(await screen.findByLabelText('Units before today’s harvests', {}, SLOW));
  await userEvent.keyboard('0{Enter}');
  await userEvent.click(await screen.findByRole('button', { name: 'Ada owes it: take Clay back from Bo' }, SLOW));
  await waitFor(() => expect(screen.queryByText(/owes it/)).toBeNull(), SLOW);
  cleanup();
  await gm.close();
  await bo.apply(await gm.update('Bo'));
  expect((await bo.pawn()).pack).toEqual([]);
  await ada.apply(await gm.update('Ada'));
  await gm.file(await ada.report());
  expect((await gm.audit('Ada')).remarks.filter(({ topic }) => topic === 'left-out')).toEqual([]);
});

it('refuses a gift before its receiver reports, and offers it back if they then record it', async () => {
  const [gm, ada, bo] = [await gameMaster(vale), await player(vale, 'Ada'), await player(vale, 'Bo')];
  for (const who of [ada, bo]) await gm.file(await who.report());
  await gm.close();
  for (const [name, who] of Object.entries({ Ada: ada, Bo: bo })) await who.apply(await gm.update(name));
  await ada.do({ do: 'grant', rewards: [item('Fang')] });
  await ada.do({ do: 'trade', how: 'trade', partner: 'Bo', gives: [{ name: 'Fang' }] });
  await gm.file(await ada.report());
  show('close');
  await screen.findByText(/Bo’s report of today is still to come/, {}, SLOW);
  await userEvent.click(screen.getByRole('button', { name: 'Refuse the gift of Fang to Bo' }));
  await userEvent.click(await screen.findByRole('button', { name: 'Refuse it' }, SLOW));
  await waitFor(() => expect(screen.queryByText(/Bo has not recorded/)).toBeNull(), SLOW);
  cleanup();
  await bo.do({ do: 'trade', how: 'trade', partner: 'Ada', gets: [{ name: 'Fang' }] });
  await gm.file(await bo.report());
  show('close');
  await screen.findByRole('button', { name: 'Take 1 Fang back from Bo' }, SLOW);
  expect(screen.getByText(/more Fang than/).textContent).toMatch(/leaving out what you refused/);
  await userEvent.click(screen.getByRole('button', { name: 'Let Bo keep it' }));
  await waitFor(() => expect(screen.queryByText(/more Fang than/)).toBeNull(), SLOW);
  expect(screen.getByText(/Got Fang from Ada/)).toBeTruthy();
  await userEvent.click(await screen.findByRole('button', { name: 'Take back: You let Bo keep 1 more Fang' }, SLOW));
  await screen.findByText(/more Fang than/, {}, SLOW);
  expect((await gm.office()).desk.draft.rulings).toMatchObject([{ pawn: 'Ada' }]);
  await userEvent.click(screen.getByRole('button', { name: 'Take back: You refused Fang from Ada' }));
  await waitFor(
    async () => expect((await gm.office()).desk).toMatchObject({ refused: [], draft: { rulings: [] } }),
    SLOW,
  );
});

it('sends a correction after an item that its first owner gave away', async () => {
  const [gm, ada, bo] = [await gameMaster(vale), await player(vale, 'Ada'), await player(vale, 'Bo')];
  for (const who of [ada, bo]) await gm.file(await who.report());
  await gm.draft({ rulings: [{ pawn: 'Ada', text: 'A present', rewards: [item('Fang', 1)] }] });
  await gm.close();
  for (const [who, name] of [
    [ada, 'Ada'],
    [bo, 'Bo'],
  ])
    await who.apply(await gm.update(name));
  await ada.do({ do: 'trade', how: 'trade', partner: 'Bo', gives: [{ name: 'Fang' }] });
  await bo.do({ do: 'trade', how: 'trade', partner: 'Ada', gets: [{ name: 'Fang' }] });
  for (const who of [ada, bo]) await gm.file(await who.report());
  show('send');
  await userEvent.click(await screen.findByText('Read or change your rulings for Ada', {}, SLOW));
  await userEvent.click(await screen.findByRole('button', { name: /^Correct it: .*A present/ }, SLOW));
  await screen.findByText(/Ada gave Fang to Bo, so this goes to them/, {}, SLOW);
  await userEvent.click(screen.getByRole('button', { name: 'Save' }));
  await screen.findByRole('button', { name: /^Correction saved/ }, SLOW);
  expect((await gm.office()).desk.draft.rulings).toMatchObject([
    { pawn: 'Bo', rewards: [{ kind: 'loss', name: 'Fang' }] },
  ]);
});
