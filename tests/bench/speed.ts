// Times an offline start and a tap, turn and turn about with a bare page, so that both meet the same machine.
import { serve } from '../e2e/site';
import { waitUntilCached } from '../e2e/table';
import { median, slowPage, stockPawn, TEN_YEARS, withPhone } from './phone';

const [WARM_UPS, STARTS, TAPS] = [3, 11, 25];
const DIE = 'button[aria-label^="d4"]';

/** Runs in the page. A message posted from a frame's callback arrives once that frame has been painted. */
function stopwatch(die) {
  const painted = () =>
    new Promise((resolve) =>
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now());
        port2.postMessage(null);
      }),
    );
  const paintedOnce = (isShown) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!isShown()) return;
        observer.disconnect();
        resolve(painted());
      });
      observer.observe(document, { childList: true, subtree: true });
    });
  const result = () => document.querySelector('[aria-label="Last result"] > div');

  window.started = paintedOnce(() => document.querySelector(die));
  const onClick = () => {
    const [before, start] = [result(), performance.now()];
    window.tapped = paintedOnce(() => result() !== before).then((end) => end - start);
  };
  addEventListener('click', onClick, { capture: true });
}

async function install(phone, name, length) {
  const site = await serve(length ? 'dist' : 'tests/bench/bare');
  const page = await phone.newPage();
  await (length ? stockPawn(page, site.url, length) : page.goto(site.url));
  await waitUntilCached(page);
  await page.close();
  await site.stop();
  return { name, url: site.url, isApp: length > 0, starts: [], taps: [] };
}

async function start(phone, { url }) {
  const { page, session } = await slowPage(phone);
  await page.addInitScript(`(${stopwatch})(${JSON.stringify(DIE)})`);
  await page.goto(url);
  return { page, session, time: await page.evaluate('started') };
}

async function tap(page, selector) {
  await page.tap(selector);
  const time = await page.evaluate('tapped');
  await page.waitForTimeout(350);
  return time;
}

async function measure(phone) {
  const subjects = [
    await install(phone, 'Bare page', 0),
    await install(phone, '100 entries', 100),
    await install(phone, '100,000 entries', TEN_YEARS),
  ];
  for (let round = -WARM_UPS; round < STARTS; round++) {
    for (const subject of subjects) {
      const { page, time } = await start(phone, subject);
      if (round >= 0) subject.starts.push(time);
      await page.waitForTimeout(300);
      await page.close();
    }
  }
  // A throttled page keeps a core busy even when idle, so only one is open at a time.
  for (const subject of subjects) {
    const { page, session } = await start(phone, subject);
    await page.waitForTimeout(2500);
    for (let round = -WARM_UPS; round < TAPS; round++) {
      const time = await tap(page, DIE);
      if (round >= 0) subject.taps.push(time);
      if (subject.isApp) await tap(page, 'button:has-text("Undo")');
    }
    subject.heap = (await session.send('Runtime.getHeapUsage')).usedSize / 1e6;
    await page.close();
  }
  return subjects;
}

export async function benchSpeed() {
  const [bare, young, old] = await withPhone(measure);
  const ratio = (subject, base, what) => `${(median(subject[what]) / median(base[what])).toFixed(2)}x`;
  const spread = (times) =>
    `${median(times).toFixed(0)} ms (${Math.min(...times).toFixed(0)}-${Math.max(...times).toFixed(0)})`;
  const row = ({ name, starts, taps, heap }) => [
    name,
    { start: spread(starts), tap: spread(taps), heap: `${heap.toFixed(1)} MB` },
  ];
  const against = (subject, base, target) => ({
    start: ratio(subject, base, 'starts'),
    tap: ratio(subject, base, 'taps'),
    target,
  });
  console.log('Offline start and tap, CPU slowed 4 times: median (least-most)');
  console.table({
    ...Object.fromEntries([bare, young, old].map(row)),
    '100 against bare': against(young, bare, '2.5x, 2x'),
    '100,000 against 100': against(old, young, '1.2x, 1.2x, 30 MB'),
  });
}
