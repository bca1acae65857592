// What a Core player does at the table, for the tests of its screens.
import { render, screen, waitFor, within } from '@testing-library/preact';
import userEvent from '@testing-library/user-event';
import { expect } from 'vitest';
import { openSheetId, ownDice } from '../../src/platform/preferences';
import { createSheet, openSheet } from '../../src/store/sheets';
import { App } from '../../src/ui/app';
import { mark } from '../../src/ui/core/fight/marks';
import { goInstead } from '../../src/ui/kit/route';

const PATIENT = { timeout: 20_000 };

export const user = userEvent.setup({ delay: null });
export const stored = async (id) => (await openSheet(id)).sheet.state;
export const until = (check) => waitFor(check, PATIENT);

const topmost = () => within([...document.querySelectorAll('dialog')].at(-1) ?? document.body);
export const find = (role, name) => until(() => topmost().getByRole(role, { name }));
export const tap = async (name) => user.click(await find('button', name));
export const said = (text) =>
  until(() => expect(screen.getByRole('status', { name: 'Last result' }).textContent).toContain(text));

export async function fill(label, text) {
  const field = await until(() => topmost().getByLabelText(label));
  await user.clear(field);
  await user.type(field, text);
}

export async function faces(...shown) {
  for (const face of shown) await tap(`${face}`);
}

export function visit(...path) {
  window.happyDOM.setViewport({ width: 360, height: 640 });
  ownDice.value = true;
  goInstead(...path);
  render(<App />);
}

export async function openWith(kind, state, id = 'open') {
  await createSheet(kind, id, state, 1, 'Ready.');
  openSheetId.value = id;
  mark({ aims: {}, switched: {} });
  visit('play');
  await said('Ready.');
}
