import { execFileSync } from 'node:child_process';
import { cpSync, rmSync } from 'node:fs';
import { MID_FIGHT, playedPawn } from '../store/played';
import { serve } from './site';
import { expectWhole, openWith, stored } from './storage';
import { button, expect, result, test, waitUntilCached } from './table';

function buildAs(version, outDir) {
  const config = { logLevel: 'silent', define: { APP_VERSION: `"${version}"` }, build: { outDir, emptyOutDir: true } };
  const script = `await (await import('vite')).build(${JSON.stringify(config)})`;
  execFileSync(process.execPath, ['--input-type=module', '--eval', script]);
}

const wake = (page) => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
const andReload = (page, name) => Promise.all([page.waitForEvent('load'), button(page, name).click()]);

async function attack(page) {
  const { length } = (await stored(page)).journal;
  await button(page, /^Attack/).click();
  await expect.poll(async () => (await stored(page)).journal.length).toBe(length + 1);
}

test('an update found mid-fight waits to be asked for, and the fight goes on', async ({ context, page }, info) => {
  const folder = info.outputPath('site');
  cpSync('dist', folder, { recursive: true });
  const site = await serve(folder);
  await openWith(page, site.url, playedPawn({ actions: MID_FIGHT }));
  await waitUntilCached(page);
  const other = await context.newPage();
  await other.goto(`${site.url}#/settings`);
  await button(other, 'Look for an update').click();
  await expect(other.getByText('This is the newest version.')).toBeVisible();

  rmSync(folder, { recursive: true });
  buildAs('99.0.0', folder);
  await wake(page);
  await expect(page.getByText('A new version is ready.')).toBeVisible({ timeout: 30_000 });
  await site.stop();
  await attack(page);
  const [shown, before] = [await result(page).textContent(), await stored(page)];

  await andReload(page, 'Update');
  await expect(result(page)).toHaveText(shown);
  expect(await stored(page)).toEqual(before);
  await button(page, 'Undo').click();
  await expect(result(page)).toContainText('Undone');
  await attack(page);
  expectWhole(await stored(page));

  await expect(other.getByText('Version 99.0.0')).toHaveCount(0);
  await andReload(other, /^Update/);
  await expect(other.getByText('Version 99.0.0')).toBeVisible();
});

test('Repair mends a spoilt cache, touches no data, and refuses with no connection', async ({ page, site }) => {
  await openWith(page, site.url, playedPawn({ actions: MID_FIGHT }));
  await waitUntilCached(page);
  const before = await stored(page);
  await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    const board = (await cache.keys()).find(({ url }) => /pawn-tabs.*js/.test(url));
    await cache.put(board, new Response('spoilt'));
    await caches.open('another-app');
  });
  await page.goto('about:blank');
  await page.goto(`${site.url}#/board`);
  await expect(page.getByRole('alert')).toContainText('could not be loaded');

  await page.goto(`${site.url}#/settings`);
  await andReload(page, 'Repair');
  await expect(page.getByText('Ready to play with no connection.')).toBeVisible();
  expect(await page.evaluate(() => caches.has('another-app'))).toBe(true);
  const build = (await page.getByText(/^Build /).textContent()).replace('Build ', '');
  await expect(page.locator('script[src]')).toHaveAttribute('src', `./assets/index-${build}.js`);

  await site.stop();
  await button(page, 'Repair').click();
  await expect(page.getByRole('alert')).toContainText('cannot be reached');
  await page.goto('about:blank');
  await page.goto(`${site.url}#/board`);
  await expect(page.locator('.pane > :not(.alert)').first()).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
  expect(await stored(page)).toEqual(before);
});
