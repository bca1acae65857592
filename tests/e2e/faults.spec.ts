import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { launchOptions } from '../../.ci/browser.mjs';
import { playedPawn } from '../store/played';
import { expectWhole, openWith, store, stored } from './storage';
import { button, expect, expectSound, result, test } from './table';

const heading = (page, name) => page.getByRole('heading', { name });

async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return JSON.parse(readFileSync(await download.path(), 'utf8')).body.tables;
}

test('two tabs that race for a D20 spend one, and stay in step', async ({ context, page, site }) => {
  // A 1 is no move and would leave the button in place, so the D20 shows only even faces.
  await context.addInitScript(() => {
    const fill = crypto.getRandomValues.bind(crypto);
    crypto.getRandomValues = (words) => fill(words).map((word) => word | 1);
  });
  await openWith(page, site.url, playedPawn({ actions: [{ do: 'correct', what: 'd20', value: 3, reason: 'Agreed' }] }));
  const other = await context.newPage();
  await other.goto(site.url);
  const tabs = [page, other];

  for (let race = 0; race < 3; race++) {
    const moves = await Promise.all(tabs.map((tab) => button(tab, /^Move: roll/).elementHandle()));
    // Both spin until the same millisecond, so neither can hear of the other's tap first.
    const tapAt = (move, time) => {
      while (Date.now() < time);
      move.click();
    };
    const time = Date.now() + 400;
    await Promise.all(moves.map((move) => move.evaluate(tapAt, time)));
    for (const tab of tabs) await expect(button(tab, /^Move: roll/)).toHaveCount(0);
    const rows = await stored(page);
    expectWhole(rows);
    expect([rows.sheets[0].state.d20, rows.journal.length]).toEqual([2, 3 + race * 2]);
    await expect(result(other)).toHaveText(await result(page).textContent());

    await button(tabs[race % 2], 'Undo').click();
    for (const tab of tabs) await expect(result(tab)).toContainText('Undone');
  }
});

test('a full disk says "not saved", shows no roll, and still gives a backup', async ({ site }, { outputDir }) => {
  const launch = () => chromium.launchPersistentContext(outputDir, launchOptions());
  // The browser asks how much room there is only now and then, so the disk fills while it is closed.
  const earlier = await launch();
  await openWith(await earlier.newPage(), site.url, playedPawn());
  await earlier.close();

  const context = await launch();
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  const { origin } = new URL(site.url);
  await session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await page.goto(site.url);
  const before = await stored(page);

  await button(page, /^d6/).click();
  await expect(page.getByRole('alert')).toContainText('Not saved: this phone is out of space');
  await expect(result(page)).toContainText('sets out');
  await expectSound(page);
  expect(await downloaded(page, 'Download a backup')).toEqual(before);

  await session.send('Storage.overrideQuotaForOrigin', { origin });
  await button(page, /^d6/).click();
  await expect(result(page).getByRole('img', { name: /^d6/ }).first()).toBeVisible();
  expectWhole(await stored(page));
  await context.close();
});

test('a dropped connection is reopened within the same tap', async ({ page, site }) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...args) {
      window.connection = this;
      if (this.isLost) throw new DOMException('Connection to Indexed Database server lost.', 'UnknownError');
      return transaction.apply(this, args);
    };
  });
  await openWith(page, site.url, playedPawn());
  await page.evaluate(() => Object.assign(window.connection, { isLost: true }).name);
  await button(page, /^d4/).click();
  await expect(result(page).getByRole('img', { name: /^d4/ }).first()).toBeVisible();

  await page.evaluate(() => window.connection.close());
  await button(page, 'Undo').click();
  await expect(result(page)).toContainText('Undone');
  expect((await stored(page)).journal).toHaveLength(3);
});

test('with no IndexedDB, the app says so before play starts', async ({ page, site }) => {
  await page.addInitScript(() => Object.defineProperty(window, 'indexedDB', { value: undefined }));
  await page.goto(site.url);
  await expect(heading(page, 'This browser cannot keep sheets')).toBeVisible();
  await expect(button(page, 'Start playing')).toHaveCount(0);
  await expectSound(page);
});

test('an old tab steps aside for a newer database, and will not open it again', async ({ page, site }) => {
  await openWith(page, site.url, playedPawn());
  const before = await stored(page);
  await page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open('pawn-companion', 990).onsuccess = ({ target }) => resolve(target.result.close());
      }),
  );
  await expect(heading(page, 'The app has been updated')).toBeVisible();
  await expectSound(page);
  await Promise.all([page.waitForEvent('load'), button(page, 'Carry on').click()]);
  await expect(heading(page, 'The app has been updated')).toBeVisible();
  expect(await stored(page)).toEqual(before);
});

test('an unreadable sheet is set aside and exported, and the others open', async ({ page, site }) => {
  const [mira, tam] = [playedPawn(), playedPawn({ id: 'tam', name: 'Tam', time: Date.now() - 1000 })];
  await openWith(page, site.url, mira, tam);
  const [sheet] = mira.sheets;

  for (const damaged of [
    { ...sheet, state: { ...sheet.state, hp: 'lots' } },
    { ...sheet, length: null },
  ]) {
    await store(page, { sheets: [damaged] });
    await page.reload();
    await expect(heading(page, /cannot be opened/)).toBeVisible();
    expect(await downloaded(page, 'Export Mira')).toMatchObject({ sheets: [damaged], journal: mira.journal });
  }
  await expectSound(page);

  await page.getByRole('link', { name: 'Choose another sheet' }).click();
  await button(page, /^Tam/).click();
  await button(page, /^d4/).click();
  await expect(button(page, 'Undo')).toBeEnabled();
  expect((await stored(page)).sheets[0]).toEqual({ ...sheet, length: null });
});

test('a screen that breaks offers a backup and a way back', async ({ page, site }) => {
  await openWith(page, site.url, playedPawn());
  await button(page, /^d4/).click();
  await expect(button(page, 'Undo')).toBeEnabled();
  await page.evaluate(() => {
    Intl.RelativeTimeFormat = undefined;
    location.hash = '#/settings/bin';
  });
  await expect(heading(page, 'This screen broke')).toBeVisible();
  await expectSound(page);
  expect((await downloaded(page, 'Download a backup')).journal).toHaveLength(2);
  await button(page, 'Undo the last tap').click();
  await expect(result(page)).toContainText('Undone');
});

test('with localStorage lost, the last played sheet opens', async ({ page, site }) => {
  const earlier = playedPawn({ id: 'a', name: 'Abel', time: Date.now() - 5000 });
  await openWith(page, site.url, earlier, playedPawn());
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await expect(result(page)).toContainText('Mira sets out');
});
