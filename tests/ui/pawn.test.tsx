import { render, screen, waitFor, within } from '@testing-library/preact';
import { userEvent } from '@testing-library/user-event';
import { afterEach, expect, it, vi } from 'vitest';
import { sampleCampaign } from '../../src/content/sample';
import { oddsShown, openSheetId, ownDice } from '../../src/platform/preferences';
import { changeEnemy } from '../../src/rules/pawn/editing/edits';
import { PAWN } from '../../src/rules/pawn/pawn';
import { editCampaign, receiveEdition } from '../../src/store/campaign-edits';
import { db } from '../../src/store/db';
import { createPawn } from '../../src/store/pawns';
import { createSheet, openSheet } from '../../src/store/sheets';
import { App } from '../../src/ui/app';
import { go } from '../../src/ui/kit/route';
import { enemyMoveText } from '../../src/ui/pawn/enemy-labels';
import { clock, playing } from '../desk/phones';
import { ambush, campaignWith, correct, explore, grant, round, tableOf, zone } from '../rules/pawn/table';
import { playedPawn } from '../store/played';

const patiently = { timeout: 10_000 };
const find = (role, name) => screen.findByRole(role, { name }, patiently);
const press = async (name, role = 'button') => userEvent.click(await find(role, name));
const expectResult = (text) =>
  waitFor(() => expect(screen.getByRole('status', { name: 'Last result' }).textContent).toContain(text), patiently);
const expectAlert = async (text) => expect((await find('alert')).textContent).toContain(text);
const saved = async () => (await openSheet('mira')).sheet.state;

async function open(settings = {}) {
  await createPawn(
    'mira',
    { ...sampleCampaign, settings: { ...sampleCampaign.settings, ...settings } },
    { name: 'Mira' },
    Date.now(),
  );
  openSheetId.value = 'mira';
  ownDice.value = true;
  const shown = render(<App />);
  await expectResult('Mira sets out');
  return shown;
}

async function hearFromTheGm(words) {
  go('questions');
  await press(/^Something else from the GM/);
  await userEvent.click(await screen.findByLabelText('What the GM said', {}, patiently));
  await userEvent.paste(words);
}

afterEach(() => {
  vi.useRealTimers();
  oddsShown.value = true;
});

it('asks for a name, and starts with the stats that were typed', async () => {
  render(<App />);
  await press('Start playing');
  await expectAlert('Name is empty');
  await userEvent.type(screen.getByLabelText('Name'), '<b>Pip</b>');
  await userEvent.click(screen.getByText('Starting stats'));
  const maxHp = await find('spinbutton', 'Max HP');
  await userEvent.clear(maxHp);
  await userEvent.type(maxHp, '31');
  await press('Start playing');
  await expectResult('<b>Pip</b> sets out');
  expect(screen.getByRole('meter', { name: 'HP' }).getAttribute('aria-valuetext')).toBe('31 of 31');
});

it('undoes several steps after a restart, and redoes with the same dice', async () => {
  const { unmount } = await open();
  for (const [face, sum] of [
    ['1', '0+2 = 2'],
    ['3', '2+3 = 5'],
  ]) {
    await press(/^d4/);
    await press(face);
    await expectResult(sum);
  }
  unmount();
  render(<App />);
  await press('Undo');
  await expectResult('Undone:');
  await press('Undo');
  await expectResult('0+2 = 2');
  expect((await saved()).number).toBe(0);
  await press('Redo');
  await waitFor(async () => expect((await saved()).number).toBe(2));

  await press('Journal', 'link');
  const entries = await within(await find('region', 'Journal')).findAllByRole('listitem');
  expect(entries.map(({ textContent }) => [/real dice/.test(textContent), /undone/.test(textContent)])).toEqual([
    [true, true],
    [true, false],
    [false, false],
  ]);
});

it('says why a dimmed button does nothing', async () => {
  await open();
  await press(/^d10/);
  await press('9');
  await expectResult('Lost for 4 hours');
  await find('timer');
  await press(/^Move/);
  await expectAlert('You are lost for another 4 hours.');
  expect((await saved()).d20).toBe(1);
});

it('spends nothing when the pad of real dice is closed', async () => {
  await open();
  await press(/^Move/);
  await press('Close');
  await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
  expect(screen.queryByRole('alert')).toBeNull();
  expect((await saved()).d20).toBe(1);
});

it('shows the odds on each die until the player hides them', async () => {
  await open();
  await find('button', 'd10, 20% lost, 30% fight');
  oddsShown.value = false;
  expect((await find('button', 'd10')).textContent).not.toContain('%');
});

it('shows no odds in a campaign that forbids them', async () => {
  await open({ showOdds: false });
  await press('Handful');
  await press('d10: add one');
  expect(document.body.textContent).not.toContain('%');
});

it('catches up the days that the clock ended while the app was away', async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.UTC(2030, 0, 1, 12) });
  await open({ clock: 'clock' });
  vi.setSystemTime(Date.UTC(2030, 0, 8, 12));
  document.dispatchEvent(new Event('visibilitychange'));
  await expectResult('Day 8 begins');
  expect(await saved()).toMatchObject({ day: 8, d20: 3 });
  expect(screen.getByRole('button', { name: 'Undo' }).disabled).toBe(true);
});

async function lootForTheGm() {
  const table = tableOf(
    { enemies: [{ name: 'Rat', level: 1, hp: 1 }], zones: [zone('A', { table: [] })] },
    { time: Date.now() },
  );
  const { pawn } = table.do(ambush('Rat')).do(correct('enemyHp', 0)).do({ do: 'loot', corpse: 1 }, 70).endDay();
  await createPawn('other', table.campaign, { name: 'Pip' }, 0);
  await createSheet(PAWN, 'mira', pawn, 0, 'Mira sets out.');
  openSheetId.value = 'mira';
  render(<App />);
}

it('takes an answer that is only words', async () => {
  await lootForTheGm();
  await press(/for the GM/, 'link');
  await press(/^Answer/);
  await userEvent.type(await find('textbox', 'What the GM said'), 'Only fleas');
  expect(screen.getByText(/^Words alone/).textContent).toContain('change nothing');
  await press('Save');
  await expectResult('The GM says: Only fleas.');
  expect(await saved()).toMatchObject({ pack: [], questions: [] });
});

it('takes a new item from the GM together with its stats', async () => {
  await lootForTheGm();
  await press(/for the GM/, 'link');
  await press(/^Answer/);
  await userEvent.type(await screen.findByLabelText('Item'), 'Fan');
  await userEvent.selectOptions(screen.getByLabelText('Kind'), 'Weapon');
  await userEvent.type(screen.getByLabelText('Attack bonus'), '{backspace}2');
  await userEvent.type(screen.getByLabelText('Item'), 'g');
  await press('Save');
  await expectResult('The GM gives: Fang.');
  expect((await saved()).pack).toMatchObject([{ name: 'Fang', kind: 'weapon', attack: 2 }]);
});

it('keeps a half-typed row while the player looks at another tab', async () => {
  await lootForTheGm();
  await press(/^d4/);
  await userEvent.type((await screen.findAllByRole('textbox', {}, patiently))[0], 'Scree');
  await press('Journal', 'link');
  await find('region', 'Journal');
  await press('Play', 'link');
  expect(await screen.findByDisplayValue('Scree')).toBeTruthy();
});

it('keeps real dice to the pawn that chose them', async () => {
  await lootForTheGm();
  await press(/switch and menu/);
  await press(/My own dice/, 'checkbox');
  await press(/^Pip/);
  await expectResult('Pip sets out');
  await press(/^Move/);
  await waitFor(async () => expect((await openSheet('other')).latest).toMatchObject({ n: 2, typed: false }));
  openSheetId.value = 'mira';
  await expectResult('Mira sets out');
  await press(/^Move/);
  await find('dialog', /\(d20\)$/);
  await press('Close');
});

async function openAfter(parts, play) {
  const table = tableOf(
    { zones: [zone('A', { table: [{ from: 1, to: 20, change: 25 }] })], ...parts },
    { time: Date.now() },
  );
  await createPawn('other', table.campaign, { name: 'Pip' }, 0);
  await createSheet(PAWN, 'mira', play(table).pawn, 0, 'Mira sets out.');
  openSheetId.value = 'mira';
  render(<App />);
}

// A skip is in whole minutes, so it also takes a corpse that would have lasted a few seconds more.
it.each([60_000, -20_000])('warns of a corpse when being lost ends %i ms after it fades', async (later) => {
  await openAfter({ enemies: [{ name: 'Rat', level: 1, hp: 1 }] }, (table) => {
    const { pawn } = table.do(ambush('Rat')).do(correct('enemyHp', 0)).do(correct('lostMinutes', 60));
    return { pawn: { ...pawn, lost: { ...pawn.lost, until: pawn.corpses[0].until + later } } };
  });
  expect((await screen.findByText(/^Loot first/, {}, patiently)).textContent).toContain('1 corpse will be gone');
});

it('warns of a corpse that a move would leave behind', async () => {
  await openAfter({ enemies: [{ name: 'Rat', level: 1, hp: 1 }] }, (table) =>
    table.do(ambush('Rat')).do(correct('enemyHp', 0)).do({ do: 'roll-move' }, 5),
  );
  await screen.findByText('You leave 1 corpse unlooted.', {}, patiently);
});

it('lets an enemy flee when its row says so', async () => {
  const rows = [{ from: 1, to: 6, act: 'text', text: 'Flees' }];
  await openAfter({ enemies: [{ name: 'Hare', level: 1, hp: 20, rows }] }, (table) =>
    table.do(ambush('Hare')).do(round('Attack'), 2, 6),
  );
  await press('Finish the round');
  await expectResult('Hare gets away');
  expect(await saved()).toMatchObject({ fight: null, exp: 0 });
});

it('offers a forum player real dice at the start, and a post before a report', async () => {
  ownDice.value = false;
  render(<App />);
  await userEvent.type(await find('textbox', 'Name'), 'Pip');
  expect(screen.queryByLabelText(/My own dice/)).toBeNull();
  await userEvent.selectOptions(screen.getByLabelText('Campaign'), 'Blank: for your GM’s game');
  await press(/My own dice/, 'checkbox');
  await press('Start playing');
  await press(/^d4/);
  await press('3');
  await find('heading', 'What does row 3 say?');
  expect(ownDice.value).toBe(false);

  await press('Share', 'link');
  const [first] = await within(await find('region', 'Share')).findAllByRole('button');
  expect(first.textContent).toBe('Write a post');
});

it('lets whoever chose last in a duel open the next round', async () => {
  await open({ pvpFromDay: 1 });
  await createPawn('bo', sampleCampaign, { name: 'Bo' }, Date.now());
  await press('Nearby', 'link');
  await press('Duel a pawn');
  await press('Begin');
  await press(/^Defend/);
  await press('I am Bo');
  await press(/^Defend/);
  await press('1');
  await press('1');
  await expectResult('Defend rolls a 1');

  await press(/^Attack/);
  await press('I am Mira');
  await press(/^Defend/);
  await press('1');
  await press('2');
  await expectResult('Bo: Attack 3+2');
});

it('opens its questions on what the GM’s tables already say', async () => {
  const table = [{ from: 1, to: 20, enemies: ['Hag'], text: 'A Hag (Lv 4, 12 HP) waits.' }];
  await createPawn('mira', campaignWith({ zones: [{ id: 'fen', name: 'Fen', table }] }), { name: 'Mira' }, Date.now());
  openSheetId.value = 'mira';
  ownDice.value = true;
  render(<App />);
  await press(/^d4/);
  await press('2');
  expect([(await find('spinbutton', 'Its level')).value, screen.getByLabelText('Its HP').value]).toEqual(['4', '12']);
  await press('Face it');
  await press(/^Attack/);
  await press('2');
  await press('5');
  await userEvent.selectOptions(await find('combobox', 'The enemy'), 'Something to settle by hand');
  await userEvent.type(screen.getByLabelText('What it says'), 'Drains 4 Pierce damage, and heals half of it');
  await press('Finish the round');
  await find('heading', 'Settle Hag’s move');
  expect(screen.getByLabelText('The enemy').selectedOptions[0].textContent).toBe('Attacks');
  expect([screen.getByLabelText('Amount').value, screen.getByLabelText('Types').value]).toEqual(['4', 'Pierce']);
  await userEvent.type(screen.getByLabelText('It also heals'), '{Backspace}2');
  await press('Finish the round');
  await screen.findByText(/4 Pierce\. Heals 2 HP\./);
});

async function reachRowToSettle(text) {
  const hag = { name: 'Hag', level: 1, hp: 30, rows: [{ from: 1, to: 6, act: 'text', text }] };
  const fen = zone('fen', { table: [{ from: 1, to: 20, enemies: ['Hag'] }] });
  await createPawn('mira', campaignWith({ zones: [fen], enemies: [hag] }), { name: 'Mira' }, Date.now());
  openSheetId.value = 'mira';
  ownDice.value = true;
  render(<App />);
  for (const name of [/^d4/, '2', /^Defend/, '6', '5']) await press(name);
}

it('settles a row for good, and lets an unblockable blow through a Defend', async () => {
  await reachRowToSettle('Hexes for 3 damage at dusk');
  await userEvent.type(await find('textbox', 'Types'), 'Unblockable');
  await press(/^Always do this/, 'checkbox');
  await press('Finish the round');
  await expectResult('Hexes, 3 Unblockable.');
  expect((await saved()).hp).toBe(17);
  await waitFor(async () => expect((await db.campaigns.toArray())[0].enemies[0].rows[0].act).toBe('attack'), patiently);
  for (const name of [/^Defend/, '6', '5']) await press(name);
  await waitFor(async () => expect((await saved()).hp).toBe(14), patiently);
});

it('says how much daylight is left, and stops exploring at dusk', async () => {
  const fen = zone('fen', { table: [{ from: 1, to: 20, change: -1 }] });
  await createPawn('mira', campaignWith({ settings: { daylight: 2 }, zones: [fen] }), { name: 'Mira' }, Date.now());
  openSheetId.value = 'mira';
  ownDice.value = true;
  render(<App />);
  for (const name of [/^d4/, '2', 'Skip until found']) await press(name);
  await screen.findByText('Dusk falls if you are lost 1 hour more.', {}, patiently);
  for (const name of [/^d4/, '2', 'Skip until found']) await press(name);
  await find('heading', 'Dusk in Zone fen');
  expect(screen.queryByRole('button', { name: /^d4/ })).toBeNull();
});

it.each([
  [{ act: 'attack', text: 'Pitchfork!', amount: 4, types: ['pierce'] }, 'Pitchfork, 4 Pierce'],
  [{ act: 'plunge', text: 'Plunge', amount: 5, types: [] }, 'Plunges 5+AP Soft'],
])('reads an enemy’s row without repeating itself', (move, text) => {
  expect(enemyMoveText({ ...move, dice: [] })).toBe(text);
});

it('warns at the first kill that EXP levels down, and loots and finishes a quest from Play', async () => {
  const actions = [
    { do: 'grant', rewards: [{ kind: 'item', name: 'Tuft of Fluff', count: 2 }] },
    ambush('Woodworm'),
    ...Array(9).fill(round('Attack')),
  ];
  for (const [table, rows] of Object.entries(playedPawn({ actions }))) await db.table(table).bulkAdd(rows);
  openSheetId.value = 'mira';
  render(<App />);
  await press('Loot for…');
  expect(screen.getByText(/you die, and come back stronger/)).toBeTruthy();
  await press('Toothpick');
  await press('Roll D100');
  await waitFor(async () => expect((await saved()).today.loot).toMatchObject([{ target: 'Toothpick' }]));
  await press('Finish quest');
  await waitFor(async () => expect((await saved()).quests).toMatchObject([{ done: true }]));
});

it('reopens on Play, not on the next day’s end, when it was left in the morning', async () => {
  const { unmount } = await open();
  await press('End day', 'link');
  await press('End day 1');
  await find('link', 'Play day 2');
  await waitFor(() => expect(location.hash).toBe('#/day/morning'));
  unmount();
  render(<App />);
  await find('button', /^d4/);
  expect(screen.queryByRole('button', { name: 'End day 2' })).toBeNull();
});

it('reminds a pawn with no board of its secret routes and known zones as it moves', async () => {
  await openAfter({ zones: [zone('A', { name: 'The Crumb Fields' })] }, (table) =>
    table.do(grant({ kind: 'route', from: [2, 2], to: [5, 5] })).do('roll-move', 9),
  );
  await screen.findByText('A secret route joins C3 and F6, as one step.', {}, patiently);
  await userEvent.type(screen.getByLabelText('Zone'), 'crumb');
  await press('The Crumb Fields');
  expect(screen.getByLabelText('Zone').value).toBe('The Crumb Fields');
});

it('says that a second post’s questions replace the first’s', async () => {
  const table = [{ from: 1, to: 20, discovery: 1 }];
  await openAfter({ zones: [zone('A', { table })] }, (seated) => seated.do(explore(4), 1));
  ownDice.value = false;
  const post = async () => {
    await press('Share', 'link');
    await waitFor(() => expect(screen.getByRole('button', { name: 'Write a post' }).disabled).toBe(false), patiently);
    await press('Write a post');
    return (await find('textbox', 'The post')).value;
  };
  expect(await post()).toMatch(/^Mira asks the GM\n- 1 Discovery Point/);
  await press('Copy post');
  await press('Close');
  await press('Play', 'link');
  await expectResult('Posted.');
  await press(/^d4/);
  await expectResult('Explore Number');
  expect(await post()).toMatch(/^Mira asks the GM .all that is still open.\n- 2 Discovery Points/);
});

it('says when more Discovery Points would buy no more rolls', async () => {
  for (const [table, rows] of Object.entries(playedPawn({ actions: [correct('discovery', 17)] })))
    await db.table(table).bulkAdd(rows);
  openSheetId.value = 'mira';
  render(<App />);
  await press(/^Max DP/);
  await screen.findByText(/5 discovery rolls tonight.*at most 5 in a zone/, {}, patiently);
});

it('gives the level of the enemies in a zone’s table', async () => {
  await open();
  const [row] = await screen.findAllByRole('row', { name: /Stray Checker/ }, patiently);
  expect(row.textContent).toContain('Lv 2');
});

it('offers at day’s end the food that wins back what a bundle took', async () => {
  const actions = [correct('exp', 10), grant({ kind: 'item', name: 'Coronation Cake', count: 2 })];
  for (const [table, rows] of Object.entries(playedPawn({ actions }))) await db.table(table).bulkAdd(rows);
  openSheetId.value = 'mira';
  render(<App />);
  await press('End day', 'link');
  await find('button', /^Bundle 10 EXP/);
  expect(screen.queryByRole('button', { name: /^Eat/ })).toBeNull();
  await press(/^Bundle 10 EXP/);
  await press(/^Eat Coronation Cake/);
  await expectResult('Had Coronation Cake');
  const { drained } = await saved();
  await press('End day 1');
  await find('heading', 'The morning of day 2');
  expect((await saved()).drained).not.toEqual(drained);
});

it('offers an item that the GM’s words describe, with its stats', async () => {
  await open();
  await hearFromTheGm('You get an Iron Helm (Armour, +3 Max HP).');
  await press(/^Add Iron Helm/);
  await screen.findByText('Its stats: +3 Max HP');
  await press('Save');
  await waitFor(async () => expect((await saved()).pack.at(-1)).toMatchObject({ kind: 'armour', maxHp: 3 }));
});

it('takes how many from the GM’s words', async () => {
  await open();
  await hearFromTheGm('You get an Iron Helm (Armour) and 2 Worm Jerky.');
  await press(/^Add Iron Helm/);
  await userEvent.clear(screen.getByLabelText('Item'));
  await userEvent.type(screen.getByLabelText('Item'), 'Worm Jerky');
  await press('Leave the rest', 'checkbox');
  await press('Save');
  await waitFor(async () => expect((await saved()).pack.at(-1)).toMatchObject({ name: 'Worm Jerky', count: 2 }));
});

it('keeps a suggested item’s stats and count while its name is mended', async () => {
  await open();
  await hearFromTheGm('You dig up 2 Eel Pies (food, heals 4 HP), and are paid 15 gold.');
  await press(/^Add 2 × Eel Pie/);
  await userEvent.type(screen.getByLabelText('Item'), '{End}{Backspace}{Backspace}asty');
  expect(screen.queryByRole('button', { name: /^Add 2/ })).toBeNull();
  expect(screen.getByRole('button', { name: 'Add 15 × Gold An item, for your pack' })).toBeTruthy();
  await press('Leave the rest', 'checkbox');
  await press('Save');
  await waitFor(async () =>
    expect((await saved()).pack.at(-1)).toMatchObject({ name: 'Eel Pasty', kind: 'food', count: 2 }),
  );
});

it('offers an enemy’s edited stats to the fight that is under way', async () => {
  const bat = { name: 'Bat', level: 1, hp: 9, rows: [{ from: 1, to: 6, act: 'idle' }] };
  await openAfter({ enemies: [bat] }, (table) => table.do(ambush('Bat')).do(correct('enemyHp', 5)));
  await find('button', /^Run away/);
  expect(screen.queryByRole('button', { name: /edited stats/ })).toBeNull();
  const resists = [{ type: 'soft', amount: 'half' }];
  await editCampaign(
    (await saved()).campaign,
    changeEnemy('Bat', (old) => ({ ...old, hp: 12, resists })),
  );
  await press('Use the enemy’s edited stats');
  await expectResult('goes on with the edited Bat');
  expect((await saved()).fight).toMatchObject({ enemyHp: 8, roster: [{ hp: 12, resists }] });
  expect(screen.queryByRole('button', { name: /edited stats/ })).toBeNull();
});

it('leads to someone with a quest, once a roll has met them', async () => {
  const place = { name: 'Hermit', type: 'npc' };
  const offers = [{ name: 'Listen', rewards: [{ kind: 'quest', name: 'Wings' }] }];
  const zones = [
    zone('A', {
      table: [{ from: 1, to: 20, rewards: [{ kind: 'place', ...place }] }],
      places: [{ ...place, hidden: true, offers }],
    }),
  ];
  await openAfter({ zones, quests: [{ name: 'Wings' }] }, (table) => table.do(explore(4), 1));
  await press('Visit Hermit');
  await press(/^Listen/);
  await expectResult('the quest Wings');
  expect(screen.queryByRole('button', { name: 'Visit Hermit' })).toBeNull();
});

it('flags the zone that a quest names, and says what a promised move does', async () => {
  await openAfter(sampleCampaign, (table) => table.do(grant({ kind: 'quest', name: 'A Fork Too Far' })));
  go('board');
  await find('button', 'E5, Fianchetto Downs, named by your quest');
  expect(document.querySelectorAll('.square .lead')).toHaveLength(4);
  go('here');
  await screen.findByText(/the move Second Wind \(Heals d4\+2, 3 AP\)/, {}, patiently);
});

it('takes a mandatory level-down as totals, which food can win back', async () => {
  await openAfter({ run: 'gm', settings: { tooMuchExp: 'ten' } }, (table) =>
    table.do(correct('exp', 20)).do({ do: 'end-day', day: 1, by: 'tap' }),
  );
  go('questions');
  await userEvent.click((await screen.findAllByRole('button', { name: /^Enter totals/ }, patiently))[1]);
  await userEvent.click(await screen.findByLabelText('What the GM said', {}, patiently));
  await userEvent.paste('Down 2 levels, -6 HP, -1 Attack.');
  await press('Take −6 Max HP');
  await press('Take −1 Attack');
  expect(screen.queryByText(/^Not read/)).toBeNull();
  await press('Save');
  await waitFor(async () =>
    expect(await saved()).toMatchObject({
      level: 1,
      maxHp: 14,
      drained: { maxHp: 6, attack: 1, maxAp: 0 },
      questions: [],
    }),
  );
});

it('harvests five times with one tap, or until the pool is dry', async () => {
  await openAfter({ zones: [zone('A', { pools: [{ name: 'Clay' }] })] }, (table) =>
    table.do(grant({ kind: 'pool', name: 'Wax', units: 2 })),
  );
  ownDice.value = false;
  go('here');
  await press(/^× 5 attempts at Clay/);
  await expectResult('5 attempts gave 5 Clay, and you now carry 5.');
  await press(/^× 5 attempts at Wax/);
  await expectResult('2 attempts gave');
  expect(await saved()).toMatchObject({ pools: [{ name: 'Wax', units: 0 }] });
  expect((await saved()).pack.find(({ name }) => name === 'Clay').count).toBe(5);
  expect(screen.queryByRole('alert')).toBeNull();
});

it('lists, of a long row of offers, only those that the pawn can pay for', async () => {
  const offers = [...'ABCDEFGHI'].map((name) => ({ name: `Sell ${name}`, takes: [{ name, count: 1 }], rewards: [] }));
  const places = [{ name: 'Magpie', type: 'npc', offers }];
  await openAfter({ zones: [zone('A', { places })] }, (table) =>
    table.do(grant({ kind: 'item', name: 'C', count: 1 })),
  );
  go('here');
  await find('button', /^Sell C/);
  expect(screen.getAllByRole('button', { name: /^Sell/ })).toHaveLength(1);
});

it('buys from a price list in a place’s note, with the item’s stats', async () => {
  const places = [{ name: 'Smithy', type: 'building', note: 'Sells Iron Sword (weapon, +2 Attack) for 20 gold.' }];
  await openAfter({ run: 'gm', zones: [zone('A', { places })] }, (table) =>
    table.do(grant({ kind: 'item', name: 'Gold', count: 25 })),
  );
  go('here');
  await press('Visit Smithy');
  await press(/^Iron Sword/);
  await press('Visit');
  await expectResult('Visited Smithy');
  expect((await saved()).pack).toMatchObject([
    { name: 'Gold', count: 5 },
    { name: 'Iron Sword', kind: 'weapon', attack: 2 },
  ]);
});

it('does not offer again what the player has taken and mended', async () => {
  await openAfter({ run: 'gm' }, (table) => table);
  go('questions');
  await press('Something else from the GM');
  await userEvent.click(await screen.findByLabelText('What the GM said', {}, patiently));
  await userEvent.paste('You find a pool of Peet, 40 units.');
  await press(/^Add a pool of Peet/);
  await userEvent.type(screen.getByDisplayValue('Peet'), '{Backspace}{Backspace}at');
  expect(screen.queryByRole('button', { name: /^Add/ })?.textContent ?? '').not.toContain('Peet');
  await press('Save');
  await expectResult('pool of Peat (40)');
  await press('Something else from the GM');
  await userEvent.click(await screen.findByLabelText('What the GM said', {}, patiently));
  await userEvent.paste('You find a pool of Peet, 40 units.');
  await screen.findByText(/just saved these words/, {}, patiently);
});

it.each([
  ['Your DP found nothing, and the loot roll failed.', 0],
  ['Your DP found nothing. Loot tomorrow.', 1],
  ['Your DP and looting found nothing. PVP is on from tomorrow.', 0],
])('takes “%s” to leave %i of a search and a loot roll open', async (words, left) => {
  await openAfter({ run: 'gm' }, (table) => {
    const questions = [
      { id: 'a', day: 1, about: { kind: 'discovery', zone: 'A', zoneName: 'A', points: 2, lookingFor: '' } },
      { id: 'b', day: 1, about: { kind: 'loot', enemy: 'Rat', face: 9, target: '' } },
    ];
    return { pawn: { ...table.pawn, questions } };
  });
  go('questions');
  await press(/^Answer: 2 Discovery/);
  await userEvent.click(await screen.findByLabelText('What the GM said', {}, patiently));
  await userEvent.paste(words);
  await press('Save');
  await expectResult('The GM says');
  expect((await saved()).questions).toHaveLength(left);
});

it('harvests only five times when a second tap lands on the first', async () => {
  await openAfter({ zones: [zone('A', { pools: [{ name: 'Clay' }] })] }, (table) => table);
  ownDice.value = false;
  go('here');
  const button = await find('button', /^× 5 attempts at Clay/);
  button.click();
  button.click();
  await expectResult('5 attempts gave 5 Clay');
  await press('Harvest Clay');
  await expectResult('now carry 6');
  expect((await saved()).pack).toMatchObject([{ name: 'Clay', count: 6 }]);
});

it('leaves a whole run of harvests to the app, and asks again after it', async () => {
  await openAfter({}, (table) => table.do(grant({ kind: 'pool', name: 'Wax', units: 9 })));
  ownDice.value = true;
  go('here');
  await press(/^× 5 attempts at Wax/);
  await press('App rolls the rest');
  await expectResult('5 attempts gave');
  await press(/^× 5 attempts at Wax/);
  expect(await find('dialog', /4 or under/)).toBeTruthy();
  await press('Close');
});

it('starts a pawn on the day that its campaign’s link names', async () => {
  await receiveEdition({ campaign: campaignWith({ zones: [zone('A')] }), players: true, day: 4 }, Date.now());
  go('new', 'test');
  render(<App />);
  await userEvent.type(await screen.findByLabelText('Name', {}, patiently), 'Dee');
  await press('Start playing');
  await expectResult('Dee sets out');
  expect((await openSheet(openSheetId.value)).sheet.state.day).toBe(4);
});

it('shows no tally for a run of harvests that was called off', async () => {
  await openAfter({}, (table) => table.do(grant({ kind: 'pool', name: 'Wax', units: 9 })));
  ownDice.value = true;
  go('here');
  await press(/^× 5 attempts at Wax/);
  await press('Close');
  await press('Skip 10 minutes');
  await expectResult('Skipped');
  expect(screen.queryByText(/attempts? gave/)).toBeNull();
});

it('loots every corpse with one tap, and a die for each', async () => {
  const enemies = [{ name: 'Bat', level: 1, hp: 1 }];
  await openAfter({ enemies }, (table) =>
    table.do(ambush('Bat')).do(correct('enemyHp', 0)).do(ambush('Bat')).do(correct('enemyHp', 0)),
  );
  ownDice.value = true;
  await press('Loot 2 corpses');
  for (const face of [12, 80])
    await userEvent.type(await screen.findByLabelText('What the d100 shows', {}, patiently), `${face}{Enter}`);
  await expectResult('rolled 80. The result comes');
  expect(await saved()).toMatchObject({ corpses: [], today: { loot: [{ face: 12 }, { face: 80 }] } });
});

it('keeps an NPC at hand after its quest is taken', async () => {
  const offers = [
    { name: 'Listen', rewards: [{ kind: 'quest', name: 'Oars' }] },
    { name: 'Beg', rewards: [{ kind: 'item', name: 'Bun' }] },
  ];
  const ford = zone('A', { table: [{ from: 1, to: 20 }], places: [{ name: 'Ferry', type: 'npc', offers }] });
  await openAfter({ zones: [ford], quests: [{ name: 'Oars' }] }, (table) => table);
  await press('Visit Ferry');
  await press(/^Listen/);
  await waitFor(async () => expect((await saved()).quests).toHaveLength(1), patiently);
  await press(/^Beg/);
  await waitFor(async () => expect((await saved()).pack).toMatchObject([{ name: 'Bun' }]), patiently);
});

it('hands in what a quest asks for in the plural', async () => {
  await openAfter({ quests: [{ name: 'Wasps', wants: { name: 'Stingers', count: 2 } }] }, (table) =>
    table.do(grant({ kind: 'quest', name: 'Wasps' }, { kind: 'item', name: 'Stinger', count: 2 })),
  );
  await press('Finish quest');
  await expectResult('finished Wasps');
  expect((await saved()).pack).toEqual([]);
});

it.each([
  ['50', 'poor'],
  ['51', 'promising'],
])('says how a solo loot roll of %s looks', async (face, omen) => {
  const enemies = [{ name: 'Bat', level: 1, hp: 1, loot: [{ name: 'Wing', chance: 50 }] }];
  await openAfter({ run: 'solo', enemies }, (table) => table.do(ambush('Bat')).do(correct('enemyHp', 0)));
  ownDice.value = true;
  await press('Loot Bat');
  await userEvent.type(await screen.findByLabelText('What the d100 shows', {}, patiently), `${face}{Enter}`);
  await expectResult(`rolled ${face}, which looks ${omen}.`);
});

it('says that food can still be eaten before a risky fight begins', async () => {
  const ogre = { name: 'Ogre', level: 9, hp: 40, rows: [{ from: 1, to: 6, act: 'attack', amount: 7 }] };
  await openAfter({ enemies: [ogre] }, (table) => table.do(grant({ kind: 'item', name: 'Bun' })).do(ambush('Ogre')));
  await find('link', 'eat or change gear');
  ownDice.value = false;
  await press(/^Defend/);
  await waitFor(() => expect(screen.queryByRole('link', { name: 'eat or change gear' })).toBeNull(), patiently);
});

it('offers more of what the pawn carries, however the GM writes it', async () => {
  await openAfter({}, (table) => table.do(grant({ kind: 'item', name: 'Gold', count: 3 })));
  await hearFromTheGm('The rat had 12 gold on it.');
  await press('Add 12 × Gold An item, for your pack');
  await press('Save');
  await waitFor(async () => expect((await saved()).pack).toMatchObject([{ name: 'Gold', count: 15 }]));
});

it('learns a move as the GM’s words describe it', async () => {
  await open();
  await hearFromTheGm('You learn Stomp: Attack + 2d6 Bash, 1 AP.');
  await press(/^Add the move Stomp/);
  await screen.findByText('What does Stomp do?');
  await press('Save');
  await waitFor(async () => expect((await saved()).moves).toMatchObject([{ kind: 'attack', dice: [6, 6], ap: 1 }]));
});

it('remembers a quest drop’s failure number for the next corpse', async () => {
  const parts = {
    enemies: [{ name: 'Bat', level: 1, hp: 1 }],
    quests: [{ name: 'Wings', wants: { name: 'Wing', count: 9 } }],
  };
  await openAfter(parts, (table) =>
    table
      .do(grant({ kind: 'quest', name: 'Wings' }))
      .do(ambush('Bat', 'Bat'))
      .do(correct('enemyHp', 0))
      .do(correct('enemyHp', 0)),
  );
  ownDice.value = false;
  await press('Loot for…');
  await userEvent.type(await screen.findByLabelText('Looking for', {}, patiently), 'Wing');
  await userEvent.click(screen.getByLabelText(/^It is a quest drop/));
  await userEvent.clear(screen.getByLabelText('Failure number'));
  await userEvent.type(screen.getByLabelText('Failure number'), '60');
  await press('Roll D100');
  await expectResult('60');
  await press('Loot for…');
  expect((await screen.findByLabelText('Failure number', {}, patiently)).value).toBe('60');
});

it('faces an unknown name as an enemy that is already known', async () => {
  await openAfter({ enemies: [{ name: 'Imp', level: 2, hp: 7 }] }, (table) => table.do(ambush('Imps galore')));
  await userEvent.selectOptions(await screen.findByLabelText('Or it is the same as', {}, patiently), 'Imp');
  await press('Face it');
  await waitFor(async () => expect((await saved()).fight).toMatchObject({ enemyHp: 7, roster: [{ level: 2 }] }));
});

it('does not save the GM’s words while all that they give is untapped', async () => {
  await open();
  await hearFromTheGm('You get 4 Bones.');
  await press('Save');
  await expectAlert('None of these');
  await press('None of these', 'checkbox');
  await press('Save');
  await expectResult('You get 4 Bones');
});

it('offers a quest drop whose quest is only in the GM’s posts, beside the usual loot', async () => {
  const enemies = [{ name: 'Ogre', level: 1, hp: 1, drops: [{ name: 'Toenail', failure: 0 }] }];
  await openAfter({ enemies }, (table) => table.do(ambush('Ogre')).do(correct('enemyHp', 0)));
  await find('button', 'Other loot instead');
  await press('Loot Toenail');
  await expectResult('Got Toenail from Ogre');
});

it('changes an enemy as the GM’s erratum says', async () => {
  await openAfter({ enemies: [{ name: 'Sock Rat', level: 2, hp: 8 }] }, (table) => table);
  await hearFromTheGm('ERRATA Sock Rats have 10 HP now');
  expect(screen.queryByText(/Not read/)).toBeNull();
  await press(/^Give Sock Rat 10 HP/);
  await screen.findByText('Sock Rat now has 10 HP.', {}, patiently);
});

it('saves nothing while an offer is untapped, and takes an erratum with the gifts', async () => {
  await openAfter({ enemies: [{ name: 'Sock Rat', level: 2, hp: 8 }] }, (table) => table);
  await hearFromTheGm('You find a Rope and a Lamp. Sock Rats have 10 HP now, and are immune to Slash.');
  await press(/^Add Rope/);
  expect(screen.queryByText(/^Not read/)).toBeNull();
  await press('Save');
  await expectAlert('tap what is offered above');
  await press('Take both of these');
  await screen.findByText('Sock Rat now has 10 HP and “immune to Slash”.', {}, patiently);
  await press('Save');
  await expectResult('Gained Rope and Lamp');
  await expectResult('Sock Rat now has 10 HP');
});

it('takes a corrected row to the zone that the GM calls by its last word', async () => {
  await openAfter({ zones: [{ ...zone('A'), name: 'Clockwork Orchard' }] }, (table) => table);
  await hearFromTheGm('EDIT to the orchard table, typo:\n7 ... an apple falls, +1 Explore');
  await press('Save');
  await waitFor(() => expect(location.hash).toContain('/zones/A/paste'), patiently);
});

it('takes one answer for two loot rolls, and leaves no corpse after a day that is ended by hand', async () => {
  const kill = (table) => table.do(ambush('Bat')).do(correct('enemyHp', 0));
  await openAfter({ run: 'gm', settings: { clock: 'post' }, enemies: [{ name: 'Bat', level: 1, hp: 1 }] }, (table) =>
    kill(kill(kill(table)).do({ do: 'loot', corpse: 1, all: true }, 11, 22)).do({ do: 'end-day', day: 1, by: 'tap' }),
  );
  expect((await saved()).corpses).toEqual([]);
  go('questions');
  await press(/^Answer: .*11/);
  await userEvent.type(screen.getByLabelText('Item'), 'Wing');
  await userEvent.click(screen.getByLabelText(/^It also answers.*22/));
  await press('Save');
  await waitFor(async () => expect(await saved()).toMatchObject({ questions: [], pack: [{ name: 'Wing', count: 1 }] }));
});

it.each([
  ['Loot: a Wing.', false],
  ['Mira: the bat drops a Wing.', true],
  ['Mira: loot 11 on the bat gets a Wing. You can rest there.', false],
  ['Mira: loot 11 gets a Wing, 22 gets zip.', true],
  ['Mira: loot 11 gets a Wing, the other nothing.', true],
])('takes “%s” to answer the day’s other loot roll too: %s', async (words, isTicked) => {
  const kill = (table) => table.do(ambush('Bat')).do(correct('enemyHp', 0));
  await openAfter({ run: 'gm', settings: { clock: 'post' }, enemies: [{ name: 'Bat', level: 1, hp: 1 }] }, (table) =>
    kill(kill(table)).do({ do: 'loot', corpse: 1, all: true }, 11, 22).do({ do: 'end-day', day: 1, by: 'tap' }),
  );
  go('questions');
  await press(/^Answer: .*11/);
  await userEvent.type(screen.getByLabelText('What the GM said'), words.replace('Mira', (await saved()).name));
  expect(screen.getByLabelText(/^It also answers.*22/).checked).toBe(isTicked);
});

it('offers a fight when the story of the row just rolled names an enemy', async () => {
  const table = [{ from: 1, to: 20, change: 1, text: 'ANGRY GOOSE!!' }];
  const enemies = [{ name: 'Angry Goose', level: 1, hp: 9 }];
  await openAfter({ run: 'gm', zones: [zone('A', { table })], enemies }, (played) => played);
  expect(screen.queryByText(/Is that row a fight/)).toBeNull();
  await press(/^d4/);
  await press('Is that row a fight? Fight Angry Goose');
  const rowNow = async () => (await db.campaigns.get((await saved()).campaign)).zones[0].table[0];
  await waitFor(async () => expect((await rowNow()).enemies).toEqual(['Angry Goose']), patiently);
  await waitFor(async () => expect((await saved()).fight.queue).toEqual(['Angry Goose']), patiently);
});

it('offers the cost of entering a zone whose post comes after it was named', async () => {
  await openAfter({ run: 'gm', board: null }, (played) =>
    played.do({ do: 'roll-move' }, 2).do({ do: 'land', zone: null }).do({ do: 'end-day', day: 1, by: 'tap' }),
  );
  await userEvent.type(await screen.findByLabelText('Zone', {}, patiently), 'Rustworks');
  await press('Name it');
  await find('heading', /Rustworks/);
  expect(screen.queryByText(/^Apply the zone’s rule/)).toBeNull();
  const id = (await saved()).campaign;
  await editCampaign(id, (old) => ({
    ...old,
    zones: [...old.zones, { ...old.zones[0], id: 'R', name: 'Rustworks', entering: 'Costs 1 HP.' }],
  }));
  await press(/^Apply the zone’s rule: /);
  await press('Apply');
  await expectResult('−1 HP');
});

it('keeps a count as the units when an item is changed into a pool', async () => {
  await openAfter({}, (played) => played);
  await hearFromTheGm('You find 140 Applewood.');
  await press(/^Add 140/);
  await userEvent.selectOptions(screen.getByLabelText('What'), 'pool');
  expect(screen.getByLabelText(/^Units/).value).toBe('140');
});

it('gives every move of a fight the same measure, though only one is sure to win', async () => {
  const guard = { from: 1, to: 2, act: 'defend', amount: 0 };
  const enemies = [{ name: 'Crab', level: 1, hp: 1, rows: [guard, { from: 3, to: 6, act: 'idle' }] }];
  await openAfter({ enemies }, (played) => played.do(correct('hp', 1)).do(ambush('Crab')));
  const chances = () => [...document.querySelectorAll('.chance')].map((line) => line.textContent);
  await waitFor(() => expect(chances()).toEqual(['100% win', '67% win', '100% win']), patiently);
});

it('asks what a row gave when its count is rolled', async () => {
  const table = [{ from: 1, to: 20, change: 1, text: 'Find 1d4 Mushrooms' }];
  await openAfter({ run: 'gm', zones: [zone('A', { table })] }, (played) => played);
  await press(/^d4/);
  await press('Enter what the row gives');
  await press('Apply');
  await waitFor(async () => expect((await saved()).pack).toMatchObject([{ name: 'Mushroom' }]), patiently);
});

it('marks a row that doubles the Explore Number, and asks for the new one', async () => {
  const table = [{ from: 1, to: 20, text: 'Explore number doubles' }];
  await openAfter({ run: 'gm', zones: [zone('A', { table })] }, (played) => played.do(correct('number', 4)));
  await screen.findAllByRole('cell', { name: '?' }, patiently);
  await press(/^d4/);
  await press('Set the new Explore Number');
  await userEvent.clear(await screen.findByLabelText('Right value'));
  await userEvent.keyboard('8');
  await press('Correct it');
  await waitFor(async () => expect((await saved()).number).toBe(8), patiently);
});

it('mends the name of a pool that the pawn found', async () => {
  const pool = { kind: 'pool', name: 'Rde Clay', units: 250 };
  await openAfter({ run: 'gm' }, (played) => played.do(grant(pool)));
  go('here');
  await press('Correct the Rde Clay pool');
  await userEvent.clear(await screen.findByLabelText('Material'));
  await userEvent.keyboard('Red Clay');
  await press('Save');
  await waitFor(async () => expect((await saved()).pools).toMatchObject([{ name: 'Red Clay', units: 250 }]), patiently);
});

it('offers a ruling to pin, though an erratum follows it', async () => {
  await openAfter({ run: 'gm', enemies: [{ name: 'Bog Rat', level: 1, hp: 9 }] }, (played) => played);
  await hearFromTheGm('RULING: from now on field heal is max 5 dice a post. Also Bog Rats have 7 HP not 9. Bye.');
  expect((await screen.findByLabelText(/^Pin to Play: “RULING/)).closest('details')).toBeNull();
});

it('folds a past day of the journal under its tally and the player’s notes', async () => {
  await open();
  await press('Journal', 'link');
  await press('Note');
  await userEvent.type(await screen.findByLabelText('What to remember', {}, patiently), 'Ask about the ferry');
  await press('Save');
  await screen.findAllByText('Note: Ask about the ferry', {}, patiently);
  for (const day of [1, 2]) {
    go('play');
    await press('End day', 'link');
    await press(`End day ${day}`);
    await find('link', `Play day ${day + 1}`);
  }
  await press('Journal', 'link');
  const journal = within(await find('region', 'Journal'));
  await journal.findByText('A quiet day.', {}, patiently);
  expect(journal.getAllByText('Note: Ask about the ferry')).toHaveLength(1);
  expect(journal.queryByText(/Mira sets out/)).toBeNull();
  await userEvent.click(journal.getByText('All of day 1'));
  await journal.findByText(/Mira sets out/, {}, patiently);
});

it('takes the gifts from a GM’s post, and hands its enemy on to the paste box', async () => {
  await createPawn('mira', campaignWith({ run: 'gm' }), { name: 'Mira' }, Date.now());
  openSheetId.value = 'mira';
  render(<App />);
  await hearFromTheGm(
    'Marsh Hag, lvl 6, 25 HP\n1 - cackles\n2-4 - Hex, 2 dmg and you lose 1 AP\n5-6 - Mud wall (def 4)\nYou get 3 Straw',
  );
  await press(/^Add 3 × Straw/);
  expect(screen.queryByRole('button', { name: /Max AP/ })).toBeNull();
  await press('Save');
  await press('Save the table');
  await find('heading', 'Marsh Hag');
  expect((await saved()).pack).toMatchObject([{ name: 'Straw', count: 3 }]);
});

it('offers each half of an either-or row as a button', async () => {
  const rows = [{ from: 1, to: 6, act: 'text', text: 'If you are wet, bites for 5 damage, otherwise 2 damage' }];
  await openAfter({ enemies: [{ name: 'Eel', level: 1, hp: 20, rows }] }, (table) =>
    table.do(ambush('Eel')).do(round('Attack'), 2, 6),
  );
  await find('button', /^Bites.*5/);
  await press(/\b2\b/);
  await waitFor(async () => expect((await saved()).hp).toBe(18));
});

it('changes a zone’s row as the GM’s erratum says', async () => {
  const zones = [zone('A', { name: 'Mire', table: [{ from: 1, to: 20, change: 2, discovery: 1 }] })];
  await openAfter({ zones }, (table) => table);
  await hearFromTheGm('Mire 1-20 should be +3 explore');
  await press(/^Make 1–20 in Mire give \+3 Explore and 1 DP/);
  await screen.findByText('1–20 in Mire now gives +3 Explore and 1 DP.', {}, patiently);
});

it('asks in which zone a place was found, when one answer covers two', async () => {
  const questions = ['A', 'B'].map((id) => ({
    id,
    day: 1,
    about: { kind: 'discovery', zone: id, zoneName: `Zone ${id}`, points: 3, lookingFor: '' },
  }));
  await openAfter({ zones: [zone('A'), zone('B')] }, ({ pawn }) => ({ pawn: { ...pawn, questions } }));
  go('questions');
  await press(/^Answer: .*Zone A/);
  await userEvent.click(screen.getByLabelText('What the GM said'));
  await userEvent.paste('You find a building: the Old Mill');
  await press(/^Add .*Old Mill/);
  await userEvent.click(screen.getByLabelText(/^It also answers.*Zone B/));
  await userEvent.selectOptions(screen.getByLabelText('Found in'), 'Zone B');
  await press('Save');
  await waitFor(async () =>
    expect(await saved()).toMatchObject({
      questions: [],
      places: [{ name: expect.stringMatching('Old Mill'), zone: 'B' }],
    }),
  );
});

it('lets a player claim a private pool that the GM’s post listed', async () => {
  await openAfter({ zones: [zone('A', { pools: [{ name: 'Tin', units: 43 }] })] }, (table) => table);
  go('here');
  await press('Claim the private pool of Tin');
  await find('button', /^Harvest/);
  expect((await saved()).pools).toMatchObject([{ name: 'Tin', units: 43, mayHarvest: true }]);
});

it('says what a better weapon makes of the pawn’s Attack', async () => {
  const items = [2, 3].map((attack) => ({ name: `Pin ${attack}`, kind: 'weapon', attack }));
  await openAfter({ items }, (table) =>
    table
      .do(grant({ kind: 'item', name: 'Pin 2' }, { kind: 'item', name: 'Pin 3' }))
      .do({ do: 'equip', item: 'Pin 2', on: true }),
  );
  await press('Equip Pin 3, Attack 5 → 6, instead of Pin 2');
  await expectResult('Equipped Pin 3 (+3 Attack), in place of Pin 2');
});

it('takes up the GM’s ruling on what a healing die restores', async () => {
  await openAfter({}, (table) => table.do(correct('hp', 15)));
  ownDice.value = true;
  await hearFromTheGm('And from now on field healing restores 2 HP per die, it was too slow.');
  expect(screen.queryByText(/Not read/)).toBeNull();
  await press(/^Rule that a healing die restores 2 HP/);
  await screen.findByText('From now on, a healing die restores 2 HP.', {}, patiently);
  await press('Save');
  go('play');
  await press('Heal');
  await press('Roll 3 dice');
  for (const face of ['2', '3', '4']) await press(face);
  await expectResult('HP 15 → 20');
});

it('leads the morning with new gear, and folds a long list of loot rolls', async () => {
  const parts = {
    run: 'solo',
    items: [{ name: 'Jerkin', kind: 'armour', maxHp: 4 }],
    enemies: [
      { name: 'Worm', level: 0, hp: 1, loot: [{ name: 'Wood', chance: 100 }] },
      { name: 'Moth', level: 0, hp: 1, loot: [{ name: 'Jerkin', chance: 100 }] },
    ],
  };
  await openAfter(parts, (table) => {
    for (const name of ['Worm', 'Worm', 'Worm', 'Worm', 'Moth']) table.do(ambush(name)).do(correct('enemyHp', 0));
    return table.do({ do: 'loot', corpse: 1, all: true }, 50, 50, 50, 50, 50);
  });
  await press('End day', 'link');
  await press('End day 1');
  await screen.findByText('You gained Jerkin (+4 Max HP) and 4 × Wood.', {}, patiently);
  expect(screen.getByText('5 loot rolls').parentElement.open).toBe(false);
});

it('pins a ruling from the GM’s words to Play, until it is unpinned on the Sheet', async () => {
  await open();
  await hearFromTheGm('Good day, all. From now on you may not rest in the rain.');
  await press('Pin to Play: “From now on you may not rest in the rain.”', 'checkbox');
  await expectResult('Pinned');
  await press('Save');
  await expectResult('From the GM');
  go('play');
  await find('button', /^d4/);
  expect(screen.getByText('From now on you may not rest in the rain.').className).toBe('pinned');
  go('sheet');
  await press(/^Edit the pin/);
  await press('Unpin');
  await waitFor(async () => expect((await saved()).pins).toEqual([]), patiently);
});

it('applies a zone’s toll from the move that met it', async () => {
  const campaign = campaignWith({
    board: null,
    zones: [zone('A'), { ...zone('B'), name: 'Bog', entering: 'Lose 2 HP.' }],
  });
  await createPawn('mira', campaign, { name: 'Mira' }, Date.now());
  openSheetId.value = 'mira';
  ownDice.value = true;
  render(<App />);
  await press(/^Move/);
  await press('10');
  await userEvent.type(await screen.findByLabelText(/^Zone/, {}, patiently), 'Bog{Enter}');
  const { hp } = await saved();
  await press(/^Apply the zone’s rule: /);
  await press('Apply');
  await expectResult(`HP ${hp} → ${hp - 2}`);
  expect(screen.queryByRole('button', { name: 'Apply the zone’s rule' })).toBeNull();
});

it('takes the GM’s ruling on a wait from the screen that shows it', async () => {
  const fen = zone('fen', { table: [{ from: 1, to: 20, change: -2 }] });
  await createPawn('mira', campaignWith({ settings: { clock: 'post' }, zones: [fen] }), { name: 'Mira' }, Date.now());
  openSheetId.value = 'mira';
  ownDice.value = true;
  render(<App />);
  for (const name of [/^d4/, '2', 'The GM rules another wait']) await press(name);
  await userEvent.tripleClick(await find('spinbutton', 'Right value'));
  await userEvent.keyboard('60');
  await userEvent.type(screen.getByLabelText(/^Reason/), 'Half rates');
  await press('Correct it');
  await find('timer', 'Lost for another 1 hour');
});

it('shows a quest drop’s odds on its button, and a pinned ruling on healing beside the dice', async () => {
  const pins = ['Field Heal is max 3 dice, once a post.', 'Mind the gulls.'].map((text) => ({ do: 'pin', text }));
  const actions = [...pins, ambush('Dust Bunny'), ...Array(9).fill(round('Attack')), correct('hp', 5)];
  for (const [table, rows] of Object.entries(playedPawn({ actions }))) await db.table(table).bulkAdd(rows);
  openSheetId.value = 'mira';
  render(<App />);
  await find('button', 'Loot Tuft of Fluff 65%');
  await press(/^Heal/);
  const { textContent } = await find('dialog', 'Field Heal');
  expect([/once a post/, /gulls/].map((pin) => pin.test(textContent))).toEqual([true, false]);
  await find('button', 'Roll 3 dice');
});

it('finishes a round after a bad amount is hidden by another choice', async () => {
  await reachRowToSettle('Crumbles');
  await userEvent.type(await find('spinbutton', 'Amount'), '-1');
  await userEvent.selectOptions(screen.getByLabelText('The enemy'), 'Does nothing');
  await press('Finish the round');
  await waitFor(async () => expect((await saved()).fight).toMatchObject({ rounds: 1, pause: null }), patiently);
});

it('takes a revealed square’s post where it asks for the zone’s name', async () => {
  await openAfter({ run: 'gm', board: null }, (played) =>
    played.do({ do: 'roll-move' }, 2).do({ do: 'land', zone: null }).do({ do: 'end-day', day: 1, by: 'tap' }),
  );
  await press(/Paste its whole table/, 'link');
  await userEvent.click(await screen.findByLabelText('Table', {}, patiently));
  await userEvent.paste('Salt Flats\n1-10: Salt. Explore +2, 2 DP\n11-20: Explore -1');
  await press('Save the table');
  await expectResult('This square is Salt Flats');
  await find('heading', /Salt Flats/);
  expect(screen.getAllByRole('table', { name: 'Exploration table' })[0].textContent).toContain('11–20');
});

it('asks before recording again a gift that the GM has delivered', async () => {
  const gift = { do: 'trade', how: 'trade', partner: 'Di', gets: [{ name: 'Thimble' }], since: 1 };
  await createPawn('mira', sampleCampaign, { name: 'Mira' }, clock.now);
  await playing('mira', { run: (job) => job() }).do(gift);
  openSheetId.value = 'mira';
  render(<App />);
  go('sheet');
  await press(/^Record a trade/);
  await userEvent.type(within(await find('group', 'Into the pack')).getByRole('combobox'), 'Thimble');
  await press('Record it');
  await expectAlert('tick this');
  await userEvent.click(screen.getByLabelText('This is another gift'));
  await press('Record it');
  await waitFor(
    async () => expect((await saved()).pack.at(-1)).toMatchObject({ name: 'Thimble', count: 2 }),
    patiently,
  );
});

it('offers each enemy of a row that gives a choice, and leaves the row as it is', async () => {
  const table = [{ from: 1, to: 20, change: 1, text: 'A Wisp or a Bog Rat (your pick)' }];
  const enemies = ['Wisp', 'Bog Rat'].map((name) => ({ name, level: 1, hp: 9 }));
  await openAfter({ run: 'gm', zones: [zone('A', { table })], enemies }, (played) => played);
  await press(/^d4/);
  await find('button', 'Fight Bog Rat');
  await press('Fight Wisp');
  await waitFor(async () => expect((await saved()).fight.queue).toEqual(['Wisp']), patiently);
  expect((await db.campaigns.get((await saved()).campaign)).zones[0].table[0].enemies).toEqual([]);
});
