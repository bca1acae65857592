// Backs up a long journal and restores it on an empty phone, through the real screens.
import { statSync } from 'node:fs';
import { serve } from '../e2e/site';
import { button } from '../e2e/table';
import { slowPage, stockPawn, TEN_YEARS, withPhone } from './phone';

const WATCH = `window.longest = 0;
  new PerformanceObserver((tasks) => {
    for (const { duration } of tasks.getEntries()) longest = Math.max(longest, duration);
  }).observe({ type: 'longtask' })`;

async function timed(phone, url, job) {
  const { page } = await slowPage(phone);
  await page.goto(url);
  await button(page, 'Restore a backup').waitFor();
  await page.evaluate(WATCH);
  const start = performance.now();
  await job(page);
  const [seconds, longest] = [(performance.now() - start) / 1000, await page.evaluate('longest')];
  await page.close();
  return `${seconds.toFixed(1)} s, longest pause ${longest} ms`;
}

async function roundTrip(phone, length) {
  const [full, empty] = [await serve(), await serve()];
  const page = await phone.newPage();
  await stockPawn(page, full.url, length);
  let file = '';
  const backup = await timed(phone, `${full.url}#/settings`, async (slow) => {
    const [download] = await Promise.all([slow.waitForEvent('download'), button(slow, 'Download a backup').click()]);
    file = await download.path();
  });
  const restore = await timed(phone, `${empty.url}#/settings`, async (slow) => {
    await slow.locator('[type="file"]').setInputFiles(file);
    await button(slow.getByRole('dialog'), 'Restore').click();
    await slow.getByText('Restored.').waitFor();
  });
  await page.goto(`${empty.url}#/settings/bin`);
  await page.getByText(`${length} journal entries`).waitFor();
  await Promise.all([full.stop(), empty.stop()]);
  return { file: `${(statSync(file).size / 1e6).toFixed(1)} MB`, backup, restore };
}

export async function benchBackup() {
  const rows = {};
  for (const length of [TEN_YEARS / 10, TEN_YEARS])
    rows[`${length.toLocaleString('en')} entries`] = await withPhone((phone) => roundTrip(phone, length));
  console.log('Backups, CPU slowed 4 times');
  console.table(rows);
}
