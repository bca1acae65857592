import { serve } from '../e2e/site';
import { builtFiles, firstScreenOf, kilobytes, PLAYERS } from '../e2e/weight';
import { withPhone } from './phone';

export async function benchSize() {
  const row = (files, target) => ({ files: files.length, gzip: `${kilobytes(files).toFixed(1)} kB`, target });
  const rows = {};
  const site = await serve();
  for (const [who, player] of Object.entries(PLAYERS)) {
    const files = await withPhone(async (phone) => firstScreenOf(player, await phone.newPage(), site.url));
    rows[`First screen, ${who}`] = row(files, '100 kB');
  }
  await site.stop();
  console.log('Size');
  console.table({ ...rows, Everything: row(builtFiles(), '400 kB') });
}
