import { chromium } from '@playwright/test';
import { launchOptions } from '../../.ci/browser.mjs';
import { seededDice } from '../rules/pawn/table';
import { playedPawn } from '../store/played';
import { expectWhole, openWith, stored } from './storage';
import { expect, result, test } from './table';

const KILLS = Number(process.env.KILLS ?? 3);

/** Taps faster than the app can save, and reports each result at the moment that it is put on the page. */
function playWildly() {
  const current = () => document.querySelector('[aria-label="Last result"] > div');
  let last = current();
  new MutationObserver(() => {
    if (!current() || current() === last) return;
    last = current();
    const lines = [...last.querySelectorAll('p > span')].map((line) => line.textContent);
    const dice = [...last.querySelectorAll('.die')].map((die) => die.ariaLabel);
    console.info(JSON.stringify([last.textContent.startsWith('Undone'), lines, dice]));
  }).observe(document.body, { childList: true, subtree: true });

  let taps = 0;
  setInterval(() => {
    const buttons = [...document.querySelectorAll('main button:enabled')];
    const named = (name) => buttons.filter((button) => name.test(button.ariaLabel ?? button.textContent.trim()));
    const rolls = named(/^(d\d+|Attack)/);
    const choices = rolls.length > 0 && ++taps % 7 !== 0 ? rolls : named(/^Undo/);
    choices[taps % choices.length]?.click();
  }, 4);
}

const asShown = ({ kind, lines }) =>
  JSON.stringify([
    kind === 'undo',
    lines.map(({ text }) => text),
    lines.flatMap(({ dice = [] }) => dice.map(({ sides, face }) => `d${sides}: ${face}`)),
  ]);

test(`killed ${KILLS} times in play, the browser still has every roll that it showed`, async ({ site }, info) => {
  test.setTimeout(60_000 + KILLS * 20_000);
  const roll = seededDice(1);
  let [shown, before, total] = [[], 1, 0];

  for (let life = 0; life <= KILLS; life++) {
    const context = await chromium.launchPersistentContext(info.outputPath('profile'), launchOptions());
    const page = await context.newPage();
    if (life === 0) await openWith(page, site.url, playedPawn());
    else await page.goto(site.url);
    await expect(result(page)).toBeVisible();

    const rows = await stored(page);
    expectWhole(rows);
    const missing = [...shown];
    for (const entry of rows.journal.slice(before)) if (asShown(entry) === missing[0]) missing.shift();
    expect(missing).toEqual([]);
    [total, shown, before] = [total + shown.length, [], rows.journal.length];
    if (life === KILLS) {
      await context.close();
      break;
    }

    const { processInfo } = await (await context.browser().newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
    const { id: browserId } = processInfo.find(({ type }) => type === 'browser');
    const [closed, killAfter, killWithin] = [
      context.waitForEvent('close', { timeout: 60_000 }),
      2 + roll(20),
      roll(30) - 1,
    ];
    page.on('console', (message) => {
      if (message.type() !== 'info' || shown.push(message.text()) !== killAfter) return;
      // Playwright starts the browser as a process group, so this takes its storage and page processes with it.
      setTimeout(() => process.kill(-browserId, 'SIGKILL'), killWithin);
    });
    await page.evaluate(playWildly);
    await closed;
  }
  expect(total).toBeGreaterThanOrEqual(KILLS * 3);
  console.log(`${KILLS} kills: ${total} results shown, ${before - 1} saved, none missing.`);
});
