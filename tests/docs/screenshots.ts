// Takes the README's picture: four phones, played with fixed real dice so that it is the same each time.
import { chromium } from '@playwright/test';
import { launchOptions } from '../../.ci/browser.mjs';
import { serve } from '../e2e/site';
import { button, faces, result, startPawn, takeOwnDice } from '../e2e/table';

const site = await serve();
const browser = await chromium.launch(launchOptions());
const page = await browser.newPage({ viewport: { width: 390, height: 800 }, reducedMotion: 'reduce' });
const shots = [];

async function shoot(colorScheme, ready) {
  await page.emulateMedia({ colorScheme });
  await ready.waitFor();
  await page.evaluate(() => document.activeElement.blur());
  shots.push((await page.screenshot()).toString('base64'));
}

async function roll(name, ...shown) {
  const before = await result(page).textContent();
  await button(page, name).click();
  await faces(page, ...shown);
  await result(page).filter({ hasNotText: before }).waitFor();
}

await page.goto(site.url);
await startPawn(page, 'Mira');
await takeOwnDice(page);
await roll(/^d20/, 14);
await roll(/^d6/, 6);
await shoot('light', button(page, /^d6, .* lost/));

await roll(/^Move/, 15);
await button(page, /^F6/).click();
await shoot('dark', button(page, 'Move to F6'));

await button(page, 'Move to F6').click();
await button(page, /^d20/).waitFor();
await roll(/^d20/, 20);
await roll(/^Attack/, 4, 3);
await shoot('light', button(page, /best|safest/));

await page.goto(`${site.url}#/core`);
await button(page, /sample fight/i).click();
await shoot('dark', page.getByRole('navigation', { name: 'Screens' }));

const phone = 'width:390px;border-radius:22px;border:5px solid #2b2118';
const sheet = await browser.newPage({ viewport: { width: 1660, height: 810 } });
await sheet.setContent(
  `<body style="margin:0;display:flex;gap:20px">${shots.map((png) => `<img style="${phone}" src="data:image/png;base64,${png}">`).join('')}`,
);
await sheet.screenshot({ path: 'docs/phones.png', omitBackground: true });
await browser.close();
await site.stop();
