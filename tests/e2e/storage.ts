// The app's database, reached from outside the app.
import { applyChanges } from '../../src/rules/changes';
import { expect, result } from './table';

function putRows(tables) {
  return new Promise((resolve, reject) => {
    indexedDB.open('pawn-companion').onsuccess = ({ target: { result: db } }) => {
      const transaction = db.transaction(Object.keys(tables), 'readwrite');
      for (const [name, rows] of Object.entries(tables)) for (const row of rows) transaction.objectStore(name).put(row);
      transaction.oncomplete = () => resolve(db.close());
      transaction.onabort = () => reject(transaction.error);
    };
  });
}

export async function getRows() {
  const answer = (request) =>
    new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
  const db = await answer(indexedDB.open('pawn-companion'));
  const names = [...db.objectStoreNames];
  const transaction = db.transaction(names);
  const rows = await Promise.all(names.map((name) => answer(transaction.objectStore(name).getAll())));
  db.close();
  return JSON.stringify(Object.fromEntries(names.map((name, index) => [name, rows[index]])));
}

// Rows cross as one string, which is many times quicker than Playwright's own serialising.
export const store = (page, tables) =>
  page.evaluate(`(${putRows})(JSON.parse(${JSON.stringify(JSON.stringify(tables))}))`);
export const stored = async (page) => JSON.parse(await page.evaluate(`(${getRows})()`));

/** Opens the app on a phone that holds these rows. */
export async function openWith(page, url, ...stocks) {
  await page.goto(url);
  await page.getByLabel('Name', { exact: true }).waitFor();
  for (const tables of stocks) await store(page, tables);
  await page.reload();
  await result(page).waitFor();
}

/** The journal has no gap, and adds up to the sheet. */
export function expectWhole({ sheets: [sheet], journal }) {
  expect(journal.map(({ n }) => n)).toEqual(Array.from({ length: sheet.length }, (_, index) => index + 1));
  expect(journal.reduce((state, { changes }) => applyChanges(state, changes), null)).toEqual(sheet.state);
}
