// What the build weighs, for the budgets and the benchmark.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { SAMPLE_CHARACTERS, SAMPLE_FIGHT } from '../../src/content/core/samples';
import { characterKind } from '../../src/rules/core/character';
import { skirmishKind } from '../../src/rules/core/skirmish';
import { begin } from '../../src/rules/journal';
import { MID_FIGHT, playedPawn } from '../store/played';
import { openWith } from './storage';

export const builtFiles = () =>
  readdirSync('dist', { recursive: true })
    .filter((file) => statSync(`dist/${file}`).isFile())
    .map((file) => file.replaceAll('\\', '/'));

export const kilobytes = (files) =>
  files.reduce((total, file) => total + gzipSync(readFileSync(`dist/${file}`)).length, 0) / 1000;

/** Loads the app, and lists the HTML, JS and CSS that it had asked for by the time the player could tap. */
export async function firstScreenOf({ rows, selector }, page, url) {
  if (rows) await openWith(page, url, rows);
  await page.waitForLoadState('networkidle');
  await page.addInitScript((wanted) => {
    new MutationObserver(() => {
      if (document.querySelector(wanted)) window.shownAt ??= performance.now();
    }).observe(document, { childList: true, subtree: true });
  }, selector);
  await page.goto('about:blank');
  await page.goto(url);
  await page.locator(selector).first().waitFor();
  await page.waitForLoadState('networkidle');
  const urls = await page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .filter(({ startTime }) => startTime <= window.shownAt)
      .map(({ name }) => name),
  );
  return [
    'index.html',
    ...new Set(urls.filter((name) => /\.(js|css)$/.test(name)).map((name) => name.slice(url.length))),
  ];
}

const skirmish = begin(skirmishKind, 'fight', SAMPLE_FIGHT, 1, 'It begins.');
const character = begin(characterKind, 'ash', { ...SAMPLE_CHARACTERS[0], settings: SAMPLE_FIGHT.settings }, 1, 'Made.');

export const PLAYERS = {
  newcomer: { selector: 'button[type="submit"]' },
  exploring: { rows: playedPawn(), selector: 'button[aria-label^="d20"]' },
  fighting: { rows: playedPawn({ actions: MID_FIGHT }), selector: '.dock button' },
  'Core skirmish': { rows: { sheets: [skirmish.sheet], journal: [skirmish.entry] }, selector: '.dock button' },
  'Core character': {
    rows: { sheets: [character.sheet], journal: [character.entry] },
    selector: '.core-checks button',
  },
};
