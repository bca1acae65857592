import { render, screen, waitFor } from '@testing-library/preact';
import userEvent from '@testing-library/user-event';
import { expect, it } from 'vitest';
import { adoptCampaign, loadCampaign } from '../../src/store/campaigns';
import { App } from '../../src/ui/app';
import { go } from '../../src/ui/kit/route';
import { vale } from '../desk/vale';
import { campaignWith, zone } from '../rules/pawn/table';

const SLOW = { timeout: 20_000 };
const spans = (rows) => rows.map(({ from, to }) => `${from}-${to}`).join();

async function paste(text, ...place) {
  await adoptCampaign(vale);
  render(<App />);
  go('campaigns', 'vale', ...place, 'paste');
  await userEvent.click(await screen.findByLabelText('Table', {}, SLOW));
  await userEvent.paste(text);
}

const saved = (check) => waitFor(async () => check(await loadCampaign('vale')), SLOW);

it('changes a few rows of a zone, and keeps the others', async () => {
  await paste('8: Empty purse. Explore +1\n18-19: Explore +2. Fight: Wight', 'zones', 'A');
  await userEvent.click(await screen.findByRole('button', { name: 'Save the table' }, SLOW));
  await saved(({ zones }) => expect(spans(zones[0].table)).toBe('1-2,3-7,8-8,9-17,18-19,20-20'));
});

it('makes fights of the rows that named an enemy before it had a table', async () => {
  const table = [
    { from: 1, to: 5, text: 'CUTPURSE.' },
    { from: 6, to: 9, text: 'Two Cutpurses!' },
    { from: 10, to: 20, text: 'The tracks of a cutpurse.' },
  ];
  await adoptCampaign(campaignWith({ id: 'town', zones: [zone('A', { name: 'Alleys', table })] }));
  render(<App />);
  go('campaigns', 'town', 'paste', 'enemy');
  await userEvent.click(await screen.findByLabelText('Table', {}, SLOW));
  await userEvent.paste('Cutpurse, level 3, 11 HP\n1-6: Dagger, 3 pierce');
  await screen.findByText('It will be fought on 1–5 in Alleys and 6–9 in Alleys.', {}, SLOW);
  await userEvent.click(screen.getByRole('button', { name: 'Save the table' }));
  const counts = async () => (await loadCampaign('town')).zones[0].table.map(({ enemies }) => enemies.length);
  await waitFor(async () => expect(await counts()).toEqual([1, 2, 0]), SLOW);
});

it('replaces the whole table when told to', async () => {
  await paste('8: Empty purse. Explore +1', 'zones', 'A');
  await userEvent.click(await screen.findByLabelText('Keep the other rows of Green', {}, SLOW));
  await userEvent.click(screen.getByRole('button', { name: /^Save, with gaps/ }));
  await saved(({ zones }) => expect(spans(zones[0].table)).toBe('8-8'));
});

it('gives the campaign an item that a row describes', async () => {
  await paste('8: You find a Tin Hat (armour, +2 max HP). Explore +1', 'zones', 'A');
  await screen.findByText('New item, Tin Hat:', {}, SLOW);
  await userEvent.click(screen.getByRole('button', { name: 'Save the table' }));
  await saved(({ items, zones }) => {
    expect(items.at(-1)).toMatchObject({ name: 'Tin Hat', kind: 'armour', maxHp: 2 });
    expect(zones[0].table.find(({ from }) => from === 8).rewards).toEqual([
      { kind: 'item', name: 'Tin Hat', count: 1 },
    ]);
  });
});

it('knows in every row an enemy that was confirmed in one', async () => {
  await paste('7: Bookworm! (+2 explore)\n8: A Bookworm appears. Explore +1', 'zones', 'A');
  await userEvent.click(await screen.findByRole('button', { name: 'It is a fight with Bookworm' }, SLOW));
  await userEvent.click(screen.getByRole('button', { name: 'Save the table' }));
  await saved(({ zones }) =>
    expect([7, 8].map((roll) => zones[0].table.find(({ from }) => from === roll).enemies)).toEqual([
      ['Bookworm'],
      ['Bookworm'],
    ]),
  );
});

it('makes a fight, with one tap, of a row that names an enemy', async () => {
  await paste('8: Two Rats are asleep here. Explore +1', 'zones', 'A');
  await userEvent.click(await screen.findByRole('button', { name: 'It is a fight with 2 × Rat' }, SLOW));
  await userEvent.click(screen.getByRole('button', { name: 'Save the table' }));
  await saved(({ zones }) =>
    expect(zones[0].table.find(({ from }) => from === 8)).toMatchObject({ to: 8, enemies: ['Rat', 'Rat'] }),
  );
});

it('changes one row of an enemy', async () => {
  await paste('5: Bite, 4 damage', 'enemies', 'Rat');
  await userEvent.click(await screen.findByRole('button', { name: 'Save the table' }, SLOW));
  await saved(({ enemies }) => expect(spans(enemies[0].rows)).toBe('1-4,5-5,6-6'));
});

it('takes an enemy’s new figures with its rows', async () => {
  await paste('Rat - Level 3\nHP: 12\n1-6: Bite, 4 damage', 'enemies', 'Rat');
  await screen.findByText(/12, in place of 4/, {}, SLOW);
  await userEvent.click(screen.getByRole('button', { name: 'Save the table' }));
  await saved(({ enemies }) => expect(enemies[0]).toMatchObject({ name: 'Rat', level: 3, hp: 12 }));
});

it('takes the zones of one post in turn', async () => {
  const rows = '1-10: Explore +1\n11-20: Explore +4, 1 DP';
  await paste(`Salt Caves\n${rows}\n\nWindy Ridge\n${rows}\n\nImp (Level 1, 3 HP)\n1-2: Misses\n3-6: Bite, 1 damage`);
  await userEvent.click(await screen.findByRole('button', { name: 'Save the table' }, SLOW));
  await userEvent.click(await screen.findByRole('link', { name: 'Next in the post: Windy Ridge' }, SLOW));
  await userEvent.click(await screen.findByRole('button', { name: 'Save the table' }, SLOW));
  await saved(({ zones, enemies }) =>
    expect([...zones.slice(-2), enemies.at(-1)].map(({ name }) => name)).toEqual(['Salt Caves', 'Windy Ridge', 'Imp']),
  );
});

it('saves a town as a zone with no table', async () => {
  await paste('Oakham\nA sleepy village.\nBuildings: Inn, Smithy');
  await userEvent.click(await screen.findByRole('button', { name: 'It is a zone with no table' }, SLOW));
  await userEvent.click(await screen.findByRole('button', { name: 'Save the zone' }, SLOW));
  await saved(({ zones }) =>
    expect(zones.at(-1)).toMatchObject({ name: 'Oakham', table: null, places: [{ name: 'Inn' }, { name: 'Smithy' }] }),
  );
});

it('takes no rows from a zone that a town’s post is pasted onto', async () => {
  await paste('Green\nA town. No exploration table.', 'zones', 'A');
  await userEvent.click(await screen.findByRole('button', { name: 'Save the zone' }, SLOW));
  await saved(({ zones: [{ text, table }] }) =>
    expect([text, spans(table)]).toEqual(['A town. No exploration table.', '1-2,3-20']),
  );
});

it('leaves out, in one tap, a line that was taken into the last row', async () => {
  await paste('7: Mud. Explore +2\n8: A cairn. Explore +1\nBo: +2 max HP from the shrine', 'zones', 'A');
  await userEvent.click(await screen.findByRole('button', { name: 'Leave out line 3' }, SLOW));
  await userEvent.click(screen.getByRole('button', { name: 'Save the table' }));
  await saved(({ zones }) =>
    expect(zones[0].table.find(({ from }) => from === 8)).toMatchObject({ text: 'A cairn.', rewards: [] }),
  );
});
