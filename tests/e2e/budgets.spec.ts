import { expect, test, waitUntilCached } from './table';
import { builtFiles, firstScreenOf, kilobytes, PLAYERS } from './weight';

for (const [who, player] of Object.entries(PLAYERS)) {
  test(`at most 100 kB come before the first screen: ${who}`, async ({ page, site }) => {
    const files = await firstScreenOf(player, page, site.url);
    expect(files.length).toBeGreaterThan(3);
    expect(kilobytes(files), files.join(' ')).toBeLessThanOrEqual(100);
  });
}

test('every built file is precached, and together they are at most 400 kB', async ({ page, site }) => {
  await page.goto(site.url);
  await waitUntilCached(page);
  const cached = await page.evaluate(async () => {
    const [name] = await caches.keys();
    return (await (await caches.open(name)).keys()).map(({ url }) => url.split('?')[0]);
  });
  const expected = builtFiles().filter((file) => file !== 'service-worker.js');
  expect(cached.map((url) => url.slice(site.url.length)).sort()).toEqual(expected.sort());
  expect(kilobytes(builtFiles())).toBeLessThanOrEqual(400);
});
