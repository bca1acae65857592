import { fireEvent, render, screen, waitFor } from '@testing-library/preact';
import { beforeEach, expect, test } from 'vitest';
import { blankCampaign } from '../../src/content/blank';
import { editCampaign } from '../../src/store/campaign-edits';
import { adoptCampaign, loadCampaign } from '../../src/store/campaigns';
import CampaignsPage from '../../src/ui/campaigns/page';

const PATIENCE = { timeout: 20_000 };
const open = (...place) => render(<CampaignsPage path={['c', ...place]} />);
const tap = async (name) => fireEvent.click(await screen.findByRole('button', { name }, PATIENCE));
const type = async (label, value) =>
  fireEvent.input(await screen.findByLabelText(label, {}, PATIENCE), { target: { value } });
const stored = (parts) => waitFor(async () => expect(await loadCampaign('c')).toMatchObject(parts), PATIENCE);

beforeEach(() => adoptCampaign(blankCampaign('c', 'Fens')));

test('a pasted row is fixed in the preview, and the fix outlasts an edit to the text', async () => {
  open('zones', 'start', 'paste');
  await type('Table', '1-10: Explore +2\n10-19: Explore +3');
  await screen.findByText(/There is an overlap with line 1/);
  await tap(/Fix line 2/);
  await type('From roll', '11');
  await tap('Use this');
  await waitFor(() => expect(screen.queryByText(/overlap/)).toBeNull());
  await type('Table', '1-10: Explore +5\n10-19: Explore +3');
  await tap('Save, with gaps for play to ask');
  await stored({
    zones: [
      {
        table: [
          { from: 1, to: 10, change: 5 },
          { from: 11, to: 19, change: 3 },
        ],
      },
    ],
  });
});

test('a board is made, filled by the block, and given a secret route', async () => {
  open('board');
  await tap('Make a board');
  await type('Columns', '2');
  await type('Rows', '2');
  await tap('Save');
  fireEvent.click(await screen.findByLabelText('Fill a block between two corners'));
  for (const name of [/^A1,/, /^B2,/, 'Route', /^A1,/, /^B2,/]) await tap(name);
  const row = [{ zone: 'start' }, { zone: 'start' }];
  await stored({ board: { rows: [row, row], routes: [{ from: [0, 0], to: [1, 1], known: false }] } });
});

test('a painted board opens with a tool that changes nothing', async () => {
  const fen = { zone: 'start', unexplored: false };
  const board = { rows: [[fen, null, fen]], routes: [] };
  await editCampaign('c', (campaign) => ({ ...campaign, board }));
  open('board');
  await tap(/^B1,/);
  await screen.findByText('B1: hole.');
  await screen.findByRole('button', { name: 'Look', pressed: true });
  await stored({ board });
});

test('an item is added, and deleted, and the deletion undone', async () => {
  open('items');
  await tap('New item');
  await type('Name', 'Rope');
  await tap('Save');
  await tap(/^Rope/);
  await tap('Delete');
  await screen.findByText(/^No items yet/);
  await tap('Undo');
  await stored({ items: [{ name: 'Rope' }] });
});
