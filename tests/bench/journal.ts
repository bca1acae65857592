// Imports, exports and audits a long journal of real play, through the real screens.
import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { writeText } from '../../src/formats/envelope';
import { SHEET_FILE } from '../../src/formats/sheet-file';
import { serve } from '../e2e/site';
import { button, result, tab } from '../e2e/table';
import { playedPawn } from '../store/played';
import { slowPage, TEN_YEARS, withPhone } from './phone';

/** Some 27 taps a day, which is 100,000 in ten years. */
function tapAt(index) {
  return ({ fight, day, lost, causeOfDeath }) => {
    if (causeOfDeath !== null) return { do: 'new-life' };
    if (fight) return { do: 'round', move: 'Attack' };
    return lost || index % 27 === 0 ? { do: 'end-day', day, by: 'tap' } : { do: 'explore', sides: [6] };
  };
}

function writeSheet(path, length) {
  const actions = Array.from({ length: length - 1 }, (_, index) => tapAt(index));
  const { campaigns, sheets, journal } = playedPawn({ actions });
  const { id, name, edition } = campaigns[0];
  const campaign = { id, name, edition, copy: { campaign: campaigns[0], players: false } };
  writeFileSync(path, writeText(SHEET_FILE, { sheet: sheets[0], campaign, journal }));
  return journal.length;
}

async function measure(phone, path) {
  const [player, gm] = [await serve(), await serve()];
  const { page } = await slowPage(phone);
  await page.addInitScript(() =>
    new PerformanceObserver((list) =>
      window.pauses?.push(...list.getEntries().map(({ duration }) => duration)),
    ).observe({ type: 'longtask' }),
  );
  async function timed(name, job) {
    await page.evaluate('window.pauses = [0]');
    const start = performance.now();
    await job();
    const seconds = (performance.now() - start) / 1000;
    console.log(`  ${name}: ${seconds.toFixed(1)} s, longest pause ${await page.evaluate('Math.max(...pauses)')} ms`);
  }

  await page.goto(`${player.url}#/receive`);
  await timed('read and preview', async () => {
    await page.getByLabel('Import').setInputFiles(path);
    await button(page, 'Import and play').waitFor();
  });
  await timed('import', async () => {
    await button(page, 'Import and play').click();
    await result(page).waitFor();
  });
  await tab(page, 'Share');
  await button(page, 'Copy link').click({ trial: true });
  await timed('export', () => Promise.all([page.waitForEvent('download'), button(page, 'Download sheet').click()]));

  await page.goto(`${gm.url}#/receive`);
  await page.getByLabel('Import').setInputFiles(path);
  await button(page, 'Keep as another player’s').click();
  await page.getByRole('heading', { name: 'Audit' }).waitFor();
  await timed('audit', () => page.getByText('It adds up').waitFor({ timeout: 1_800_000 }));
  await Promise.all([player.stop(), gm.stop()]);
}

export async function benchJournal() {
  const folder = mkdtempSync(join(tmpdir(), 'pawn-journal-'));
  const path = join(folder, 'sheet.json');
  console.log('A sheet’s journal, CPU slowed 4 times');
  try {
    for (const length of [TEN_YEARS / 10, TEN_YEARS]) {
      const entries = writeSheet(path, length);
      console.log(`${entries.toLocaleString('en')} entries, ${(statSync(path).size / 1e6).toFixed(1)} MB`);
      await withPhone((phone) => measure(phone, path));
    }
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
