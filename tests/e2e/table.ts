// What a player does at the table, for the browser tests.
import { readFileSync } from 'node:fs';
import { test as base, expect } from '@playwright/test';
import { serve } from './site';

export { expect };

/** Each test has its own server, and fails on a script error or a request to any other origin. */
export const test = base.extend({
  site: async ({ context }, use) => {
    const site = await serve();
    const faults = [];
    context.on('weberror', (error) => faults.push(error.error().stack));
    context.on('request', (request) => {
      if (/^https?:/.test(request.url()) && !request.url().startsWith(site.url)) faults.push(request.url());
    });
    await use(site);
    await site.stop();
    expect(faults).toEqual([]);
  },
});

export const button = (page, name) => page.getByRole('button', { name, exact: false });
export const result = (page) => page.getByRole('status', { name: 'Last result' });
export const tab = (page, name) =>
  page.getByRole('navigation', { name: 'Screens' }).getByRole('link', { name }).click();
export const openMenu = (page) => button(page, /switch and menu/).click();

export async function startPawn(page, name, campaign) {
  await page.getByLabel('Name', { exact: true }).fill(name);
  if (campaign) await page.getByLabel('Campaign', { exact: true }).selectOption({ label: campaign });
  await button(page, 'Start playing').click();
  await expect(result(page)).toContainText(`${name} sets out`);
}

export async function takeOwnDice(page) {
  await openMenu(page);
  await page.getByLabel('My own dice').check();
  await button(page, 'Close').click();
}

/** Enters faces on the pad of real dice, one after another. */
export async function faces(page, ...shown) {
  for (const face of shown) {
    const pad = page.getByRole('dialog', { name: /\(d\d+\)$/ });
    await expect(pad).toBeVisible();
    if (await pad.getByRole('spinbutton').count()) {
      await pad.getByRole('spinbutton').fill(`${face}`);
      await button(pad, 'Enter').click();
    } else await pad.getByRole('button', { name: `${face}`, exact: true }).click();
  }
}

export const waitUntilCached = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');

const AXE = readFileSync('node_modules/axe-core/axe.min.js', 'utf8');

/** Axe is loaded once a page: loading it takes longer than its checks. */
async function axeFindings(page, options) {
  if (await page.evaluate('!window.axe')) await page.evaluate(`${AXE};0`);
  return page.evaluate(async (asked) => {
    const { violations } = await window.axe.run({ ...asked, resultTypes: ['violations'] });
    return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`);
  }, options);
}

/** No axe finding and no sideways scroll, light and dark, and no sideways scroll at 200% text. */
export async function expectSound(page) {
  const overflowing = () =>
    page.evaluate(() =>
      [document.documentElement, ...document.querySelectorAll('.pane, .stage, dialog')]
        .filter((box) => box.scrollWidth > box.clientWidth + 1)
        .map((box) => box.className || box.tagName),
    );
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    // Only colours differ between the two.
    expect(await axeFindings(page, colorScheme === 'dark' ? { runOnly: ['color-contrast'] } : {})).toEqual([]);
  }
  expect(await overflowing()).toEqual([]);
  await page.evaluate(() => document.documentElement.style.setProperty('font-size', '200%'));
  expect(await overflowing(), 'at 200% text').toEqual([]);
  await page.evaluate(() => document.documentElement.style.removeProperty('font-size'));
}
