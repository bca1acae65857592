import { mkdirSync, writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { tablesOf, writeBackup } from '../../src/formats/backup';
import { OF_A_PAWN, ROUTES } from '../e2e/routes';
import { serve } from '../e2e/site';
import { expectWhole, getRows } from '../e2e/storage';
import { playedPawn } from '../store/played';
import { DRIVERS } from './drivers';

const RESULT = '[aria-label="Last result"]';

function playerOf({ go, run }) {
  const eventually = (job, ...args) => expect.poll(() => run(job, ...args), { timeout: 30_000, message: `${args}` });
  return {
    async open(url) {
      await go('about:blank');
      await go(url);
    },
    sees: (text, within = 'body') =>
      eventually((selector) => document.querySelector(selector)?.textContent ?? '', within).toMatch(text),
    taps: (name) =>
      eventually((start) => {
        const control = [...document.querySelectorAll('button:enabled, a')].findLast((one) =>
          (one.getAttribute('aria-label') ?? one.textContent).trim().startsWith(start),
        );
        control?.click();
        return control !== undefined;
      }, name).toBe(true),
    types: (text) =>
      eventually((value) => {
        const input = document.querySelector('input[type="text"]');
        return input && Object.assign(input, { value }).dispatchEvent(new Event('input', { bubbles: true }));
      }, text).toBe(true),
    isCached: () => eventually(() => navigator.serviceWorker.controller !== null).toBe(true),
    async chooses(text) {
      await eventually(() => document.querySelector('[type="file"]') !== null).toBe(true);
      await run((content) => {
        const [input, chosen] = [document.querySelector('[type="file"]'), new DataTransfer()];
        chosen.items.add(new File([content], 'backup.json'));
        Object.assign(input, { files: chosen.files }).dispatchEvent(new Event('change', { bubbles: true }));
      }, text);
    },
    /** Catches the file that a button would download. */
    async downloads(name) {
      await run(() => {
        const { createObjectURL } = URL;
        URL.createObjectURL = (blob) => {
          void blob.text().then((text) => document.body.setAttribute('data-file', text));
          return createObjectURL(blob);
        };
        HTMLAnchorElement.prototype.click = () => undefined;
      });
      await this.taps(name);
      await eventually(() => document.body.hasAttribute('data-file')).toBe(true);
      return JSON.parse(await run(() => document.body.getAttribute('data-file')));
    },
    stored: async () => JSON.parse(await run(getRows)),
  };
}

async function journey(driver, site, info) {
  const player = playerOf(driver);
  await player.open(site.url);
  await player.types('Mira');
  await player.taps('Start playing');
  await player.taps('d4');
  await player.sees(/^(?!.*sets out)./, RESULT);
  await player.taps('Undo');
  await player.sees('Undone', RESULT);
  await player.open(`${site.url}#/settings`);
  await player.sees('Ready to play with no connection');
  await player.isCached();
  await site.stop();

  for (const route of ROUTES) {
    await player.open(`${site.url}#/${route}`);
    await player.sees(/\S/, 'h1');
    if (OF_A_PAWN.includes(route)) await player.sees(/\S/, '.pane:last-child > :not(.result)');
    await player.sees(/^(?!.*(could not be loaded|screen broke))/s);
    if (process.env.SCREENSHOTS)
      writeFileSync(info.outputPath(`${route.replace('/', '-')}.png`), await driver.screenshot(), 'base64');
  }
  expectWhole(await player.stored());

  await player.open(`${site.url}#/settings/bin`);
  await player.taps('Delete Mira');
  await player.sees('No sheets to delete');
  const fight = playedPawn({ id: 'tam', name: 'Tam', actions: [{ do: 'ambush', enemies: ['Dust Bunny'] }] });
  const [backup] = await writeBackup({ savedAt: 1, tables: tablesOf((table) => fight[table] ?? []) });
  await player.open(`${site.url}#/settings`);
  await player.chooses(await backup.text());
  await player.sees('new to this phone');
  await player.taps('Restore');
  await player.taps('Play');
  // The odds come from a worker, which must load offline too.
  await player.sees(/% win|takes \d/);

  for (let rows = await player.stored(); rows.sheets[0].state.fight; ) {
    const { length } = rows.journal;
    await player.taps('Attack');
    await expect.poll(async () => (await player.stored()).journal.length).toBeGreaterThan(length);
    await player.open(site.url);
    rows = await player.stored();
    await player.sees(rows.journal.at(-1).lines[0].text, RESULT);
  }
  const rows = await player.stored();
  expectWhole(rows);
  await player.open(`${site.url}#/settings`);
  expect((await player.downloads('Download a backup')).body.tables).toEqual(rows);
}

for (const [name, launch] of Object.entries(DRIVERS)) {
  test(`${name}: starts, goes offline, opens every screen, restores, fights and backs up`, async () => {
    const [info, site, toQuit] = [test.info(), await serve(), []];
    const home = info.outputPath('home');
    mkdirSync(home);
    try {
      await journey(await launch(home, (quit) => toQuit.unshift(quit)), site, info);
    } finally {
      await site.stop();
      for (const quit of toQuit) await quit();
    }
  });
}
