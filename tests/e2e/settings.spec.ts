import { chromium, devices } from '@playwright/test';
import { launchOptions } from '../../.ci/browser.mjs';
import { MID_FIGHT, notes, playedPawn } from '../store/played';
import { openWith, stored } from './storage';
import { button, expect, expectSound, result, startPawn, test } from './table';

const LONG_NAME = 'Wilhelmina-Theodora of the Seventh Rank and Keeper of the Queenside Marshes';
const link = (page, name) => page.getByRole('link', { name });
const notice = (page) => page.getByRole('complementary', { name: 'Notice' });

async function restore(page, file) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Restore a backup').click()]);
  await chooser.setFiles(file);
}

test('a backup carries a fight to an empty phone', async ({ browser, page, site }) => {
  await openWith(page, site.url, playedPawn({ name: LONG_NAME, actions: MID_FIGHT }));
  await page.goto(`${site.url}#/settings`);
  await expect(page.getByText('No backup yet.')).toBeVisible();
  await expectSound(page);
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download a backup').click()]);
  await expect(page.getByText('Last backup: today.')).toBeVisible();

  const phone = await browser.newPage();
  await phone.goto(`${site.url}#/settings`);
  await restore(phone, await download.path());
  await expect(phone.getByRole('dialog')).toContainText('Sheet: new to this phone');
  await expectSound(phone);
  await button(phone.getByRole('dialog'), 'Restore').click();
  await link(phone, 'Play').click();
  await expect(button(phone, /^Attack/)).toBeVisible();
  expect(await stored(phone)).toEqual(await stored(page));
  await phone.close();
});

test('a deleted sheet waits in the bin', async ({ page, site }) => {
  await openWith(page, site.url, playedPawn({ name: LONG_NAME }), playedPawn({ id: 'tam', name: 'Tam', time: 1 }));
  const before = await stored(page);
  await page.goto(`${site.url}#/settings/bin`);
  await button(page, `Delete ${LONG_NAME}`).click();
  await expect(button(page, 'Put back')).toBeVisible();
  await expectSound(page);
  await button(page, 'Erase').click();
  await expectSound(page);
  await button(page, 'Close').click();
  await button(page, 'Put back').click();
  await expect(page.getByText('The bin is empty.')).toBeVisible();
  expect(await stored(page)).toEqual(before);
});

for (const [doing, actions] of Object.entries({ exploring: [], fighting: MID_FIGHT })) {
  test(`the backup reminder neither covers nor moves the dice: ${doing}`, async ({ page, site }) => {
    await openWith(page, site.url, playedPawn({ actions: [...notes(200), ...actions] }));
    await expect(notice(page)).toContainText('no fresh backup');
    await expect(page.locator('.dock')).toContainText('%');
    await expect(page.locator('.dock')).toBeInViewport({ ratio: 1 });
    const place = await page.locator('.dock').boundingBox();
    if (doing === 'exploring') await expectSound(page);

    await button(page, doing === 'exploring' ? 'Back up' : 'Not now').click();
    await expect(notice(page)).toHaveCount(0);
    expect(await page.locator('.dock').boundingBox()).toEqual(place);
  });
}

test('over plain HTTP the app plays, and says what it is missing', async ({ site }) => {
  // Browsers trust "localhost", so the test's own server goes by another name.
  const { args, ...options } = launchOptions();
  const renamed = ['--host-resolver-rules=MAP table.test 127.0.0.1', '--no-proxy-server'];
  const browser = await chromium.launch({ ...options, args: [...args, ...renamed] });
  const page = await browser.newPage();
  await page.goto(site.url.replace('localhost', 'table.test'));
  await startPawn(page, 'Mira');
  await button(page, /^d4/).click();
  await expect(button(page, 'Undo')).toBeEnabled();
  await page.reload();
  await expect(result(page).getByRole('img', { name: /^d4/ }).first()).toBeVisible();

  await button(notice(page), 'Why?').click();
  await expect(page.getByText('This address is plain HTTP.')).toBeVisible();
  await expectSound(page);
  await link(page, 'Back').click();
  await expect(page.getByText('Needs a connection to open.')).toBeVisible();
  await browser.close();
});

test.describe('in a tab on an iPhone', () => {
  test.use({ userAgent: devices['iPhone 15'].userAgent });

  test('installing is explained, with a way to carry sheets over', async ({ page, site }) => {
    await page.addInitScript(() => Object.defineProperty(navigator, 'maxTouchPoints', { value: 5 }));
    await openWith(page, site.url, playedPawn());
    await button(notice(page), 'Show me').click();
    await expect(page.getByRole('listitem')).toContainText(['Download a backup', 'Add to Home Screen', 'Open a file']);
    await expectSound(page);
  });
});
