import { chromium } from '@playwright/test';
import { launchOptions } from '../../.ci/browser.mjs';
import { playedPawn } from '../store/played';
import { OF_A_PAWN, ROUTES } from './routes';
import { openWith } from './storage';
import { button, expect, test, waitUntilCached } from './table';
import { builtFiles } from './weight';

test('with the server stopped, every script loads and every screen opens', async ({ page, site }) => {
  const complaints = [];
  page.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));
  await openWith(page, site.url, playedPawn());
  await waitUntilCached(page);
  await site.stop();

  for (const route of ROUTES) {
    await page.goto('about:blank');
    await page.goto(`${site.url}#/${route}`);
    await expect(page.getByRole('heading', { level: 1 }).first(), route).toBeAttached();
    if (OF_A_PAWN.includes(route)) await expect(page.locator('.pane > :not(.result)').first(), route).toBeVisible();
    await expect(page.getByText(/could not be loaded|This screen broke/), route).toHaveCount(0);
  }

  const scripts = builtFiles().filter((file) => /^assets\/.*\.js$/.test(file));
  const failed = await page.evaluate(async (files) => {
    const load = (file) => import(new URL(file, location).href);
    const loads = await Promise.allSettled(files.map(load));
    return files.filter((_, index) => loads[index].status === 'rejected');
  }, scripts);
  expect(failed).toEqual([]);
  expect(complaints).toEqual([]);
});

test('the browser finds the app installable, with icons of the stated sizes', async ({ site }, { outputDir }) => {
  // A private window can install nothing, so this one has a profile.
  const context = await chromium.launchPersistentContext(outputDir, launchOptions());
  const page = await context.newPage();
  await page.goto(site.url);
  await waitUntilCached(page);
  const session = await context.newCDPSession(page);
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
  const icons = await page.evaluate(async () => {
    const manifest = await (await fetch(document.querySelector('[rel="manifest"]').href)).json();
    const apple = { src: document.querySelector('[rel="apple-touch-icon"]').href, purpose: 'apple' };
    const drawn = [...manifest.icons, apple].filter(({ src }) => src.endsWith('.png'));
    return Promise.all(
      drawn.map(
        async ({ src, purpose }) => `${purpose} ${(await createImageBitmap(await (await fetch(src)).blob())).width}`,
      ),
    );
  });
  await context.close();
  expect(installabilityErrors).toEqual([]);
  expect(icons).toEqual(['any 192', 'any 512', 'maskable 512', 'apple 512']);
});

test('the page refuses a script that is not one of its own files', async ({ page, site }) => {
  await page.goto(site.url);
  const refused = await page.evaluate(
    () =>
      new Promise((resolve) => {
        addEventListener('securitypolicyviolation', ({ effectiveDirective }) => resolve(effectiveDirective));
        document.body.append(Object.assign(document.createElement('script'), { text: 'document.title = "ran"' }));
      }),
  );
  expect(refused).toBe('script-src-elem');
  await expect(page).toHaveTitle('Pawn Companion');
});

test('a page that was loaded past the cache comes back under it', async ({ context, page, site }) => {
  await openWith(page, site.url, playedPawn());
  await waitUntilCached(page);
  await page.goto(`${site.url}#/settings`);
  const session = await context.newCDPSession(page);
  await Promise.all([page.waitForEvent('load'), session.send('Page.reload', { ignoreCache: true })]);
  await expect(page.getByText('Ready to play with no connection')).toBeVisible();
  await site.stop();
  await page.goto(`${site.url}#/rules`);
  await expect(page.getByRole('heading', { name: 'Exploring' })).toBeVisible();
});

test('a fight has its odds where no worker can start', async ({ page, site }) => {
  await page.addInitScript('delete window.Worker');
  await openWith(page, site.url, playedPawn({ actions: [{ do: 'ambush', enemies: ['Kibitzer'] }] }));
  await expect(button(page, /^Run away/)).toContainText('%');
});
