import { readFileSync } from 'node:fs';
import { render, screen, waitFor } from '@testing-library/preact';
import userEvent from '@testing-library/user-event';
import { expect, it, vi } from 'vitest';
import { shareFile } from '../../src/platform/files';
import { openSheetId } from '../../src/platform/preferences';
import { db } from '../../src/store/db';
import { App } from '../../src/ui/app';
import { go } from '../../src/ui/kit/route';
import { MID_FIGHT, notes, playedPawn } from '../store/played';

const SLOW = { timeout: 20_000 };
const fixture = (name) => readFileSync(`tests/fixtures/sharing/${name}`, 'utf8');
const tap = async (name) => userEvent.click(await screen.findByRole('button', { name }, SLOW));

async function paste(text) {
  go('receive');
  await userEvent.click(await screen.findByLabelText('Paste a link', {}, SLOW));
  await userEvent.paste(text);
  await tap('Open it');
}

async function withMira() {
  render(<App />);
  await paste(fixture('sheet.json'));
  await screen.findByRole('heading', { name: 'Mira' }, SLOW);
  expect(await db.sheets.count()).toBe(0);
  await tap('Import and play');
  await screen.findByRole('status', { name: 'Last result' }, SLOW);
}

it('warns of an older copy, and replaces nothing until asked', async () => {
  await withMira();
  await paste(fixture('duel.json'));
  await tap('Apply the duel’s result');
  await tap('Play on');
  await paste(fixture('sheet.json'));
  expect((await screen.findByRole('alert')).textContent).toMatch(/older than the copy on this phone/);
  expect((await db.sheets.get('Mira')).state.hp).toBe(16);
  await tap('Replace the copy on this phone');
  await screen.findByRole('status', { name: 'Last result' }, SLOW);
  expect((await db.sheets.get('Mira')).state.hp).toBe(20);
});

it('shows the link where it cannot be copied, and stops undo at the report', async () => {
  await withMira();
  vi.spyOn(navigator.clipboard, 'writeText').mockRejectedValueOnce(new Error('Not allowed'));
  go('share');
  const copy = await screen.findByRole('button', { name: 'Copy link' }, SLOW);
  await vi.waitFor(() => expect(copy.disabled).toBe(false), SLOW);
  await userEvent.click(copy);
  await screen.findByText('Select the link below and copy it.');
  expect(screen.getByLabelText('Link').value).toMatch(/#\/receive\/pc1\.[\w-]+\.end$/);
  expect((await db.sheets.get('Mira')).undo).toBeNull();
});

it('leads to the party from a report that is already filed', async () => {
  render(<App />);
  await paste(fixture('sheet.json'));
  await tap('Keep as another player’s');
  await screen.findByRole('heading', { name: 'Audit' }, SLOW);
  await paste(fixture('sheet.json'));
  await screen.findByText(/already has this copy/, {}, SLOW);
  expect(screen.getByText('Import and play').closest('details').open).toBe(false);
  expect(screen.getByRole('link', { name: 'To the party' }).hash).toMatch(/^#\/desk\/./);
});

it('says what to do when there is no camera', async () => {
  render(<App />);
  go('receive');
  await tap('Scan codes');
  expect((await screen.findByRole('alert', {}, SLOW)).textContent).toMatch(/Paste the link instead/);
});

it('shares a file as .txt, and downloads it when the share sheet refuses', async () => {
  const share = vi.fn().mockResolvedValueOnce().mockRejectedValueOnce(new DOMException('', 'NotAllowedError'));
  Object.assign(navigator, { share, canShare: () => true });
  const click = vi.spyOn(HTMLAnchorElement.prototype, 'click').mockImplementation(() => undefined);
  expect([await shareFile('a.json', '{}'), await shareFile('a.json', '{}')]).toEqual(['shared', 'downloaded']);
  expect([share.mock.calls[0][0].files[0].name, click.mock.contexts[0].download]).toEqual(['a.txt', 'a.json']);
});

it('can take in a Core sheet without leaving the game in hand', async () => {
  await withMira();
  await paste(fixture('core-skirmish.json'));
  await tap('Import, and go back to my game');
  await screen.findByRole('button', { name: /^Mira: switch/ }, SLOW);
  expect(await db.sheets.count()).toBe(2);
});

it.each([
  ['character', /Vitality.*Defense \d+, Armor \d+/],
  ['skirmish', /Ash.*Birch/],
])('shows how a Core %s stands before it is imported', async (kind, summary) => {
  await withMira();
  await paste(fixture(`core-${kind}.json`));
  const preview = await screen.findByRole('region', { name: 'Preview' }, SLOW);
  expect(preview.textContent).toMatch(summary);
});

it('says before it is copied that a day’s link is too long for some chats', async () => {
  const rows = playedPawn({ actions: [...MID_FIGHT, ...Array(9).fill({ do: 'round', move: 'Attack' }), ...notes(20)] });
  for (const [table, added] of Object.entries(rows)) await db.table(table).bulkAdd(added);
  openSheetId.value = 'mira';
  render(<App />);
  go('share');
  const note = await screen.findByText(/send the short code/, {}, SLOW);
  expect(note.textContent).toMatch(/The link has \d,\d{3} characters/);
  await userEvent.click(screen.getByRole('button', { name: 'Copy short code' }));
  expect((await screen.findByLabelText('Code', {}, SLOW)).value).toMatch(/^pc1:.{500,1990}\.end$/);
});

it('says where the earlier entries are, for a journal that came by link', async () => {
  const rows = playedPawn({ actions: notes(80) });
  for (const [table, added] of Object.entries({ ...rows, journal: rows.journal.slice(-10) }))
    await db.table(table).bulkAdd(added);
  openSheetId.value = 'mira';
  render(<App />);
  go('journal');
  await screen.findByText(/A link brings only the latest entries/, {}, SLOW);
  expect(screen.queryByRole('button', { name: 'Show earlier entries' })).toBeNull();
});

it('opens a post with the player’s own words', async () => {
  await withMira();
  go('share');
  await waitFor(() => expect(screen.getByRole('button', { name: 'Write a post' }).disabled).toBe(false), SLOW);
  await tap('Write a post');
  await userEvent.type(await screen.findByLabelText('Your own words, if any', {}, SLOW), 'May I knock?');
  expect(document.querySelector('dialog textarea').value).toMatch(/^\W*(b\])?Mira says.*May I knock\?/s);
});
