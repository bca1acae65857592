import { act, render, screen } from '@testing-library/preact';
import userEvent from '@testing-library/user-event';
import { afterEach, expect, test, vi } from 'vitest';
import { keepAwake } from '../../src/platform/awake';
import { lastBackup } from '../../src/platform/keeping';
import { oddsShown, theme } from '../../src/platform/preferences';
import { Care } from '../../src/ui/safety/care';
import SettingsPage from '../../src/ui/settings/page';

const provide = (name, value) => Object.defineProperty(navigator, name, { value, configurable: true });

afterEach(() => {
  for (const name of ['wakeLock', 'storage']) delete navigator[name];
});

test('a tap holds the screen awake, again after the app was hidden, and not once it is switched off', async () => {
  let held = 0;
  const request = async () => ++held && { release: async () => held-- };
  provide('wakeLock', { request });
  render(<Care />);
  await userEvent.dblClick(document.body);
  expect(held).toBe(1);

  document.dispatchEvent(new Event('visibilitychange'));
  await expect.poll(() => held).toBe(0);
  await userEvent.click(document.body);
  expect(held).toBe(1);

  await act(() => {
    keepAwake.value = false;
  });
  await userEvent.click(document.body);
  expect(held).toBe(0);
});

test('Settings shows the age of the last backup, and what the browser says to keeping the sheets', async () => {
  const persist = vi.fn().mockResolvedValueOnce(false).mockResolvedValue(true);
  const persisted = async () => persist.mock.calls.length > 1;
  provide('storage', { persist, persisted, estimate: async () => ({ usage: 2_500_000 }) });
  lastBackup.value = new Date().setDate(new Date().getDate() - 12);
  render(<SettingsPage path={[]} />);
  screen.getByText('Last backup: 12 days ago.');

  const ask = await screen.findByRole('button', { name: 'Ask it to keep them' });
  await userEvent.click(ask);
  expect((await screen.findByRole('alert')).textContent).toContain('The browser said no');
  await userEvent.click(ask);
  expect((await screen.findByText(/has promised to keep/)).textContent).toContain('2.5 MB');
});

test('choices at the table are remembered', async () => {
  render(<SettingsPage path={[]} />);
  await userEvent.click(screen.getByRole('checkbox', { name: /Show odds/ }));
  await userEvent.selectOptions(screen.getByLabelText('Theme'), 'Slate (dark)');
  expect([oddsShown.value, theme.value]).toEqual([false, 'dark']);
  expect(localStorage.getItem('pawn-companion:theme')).toBe('"dark"');
});
