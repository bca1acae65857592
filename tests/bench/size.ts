import { SAMPLE_CHARACTERS, SAMPLE_FIGHT } from '../../src/content/core/samples';
import { characterKind } from '../../src/rules/core/character';
import { begin } from '../../src/rules/journal';
import { serve } from '../e2e/site';
import { builtFiles, firstScreenOf, kilobytes, PLAYERS } from '../e2e/weight';
import { withPhone } from './phone';

const { sheet, entry } = begin(
  characterKind,
  'ash',
  { ...SAMPLE_CHARACTERS[0], settings: SAMPLE_FIGHT.settings },
  1,
  'Made.',
);
const WITH_A_CHARACTER = { rows: { sheets: [sheet], journal: [entry] }, selector: '.core-checks button' };

export async function benchSize() {
  const row = (files, target) => ({ files: files.length, gzip: `${kilobytes(files).toFixed(1)} kB`, target });
  const rows = {};
  const site = await serve();
  for (const [who, player] of Object.entries({ ...PLAYERS, 'Core character': WITH_A_CHARACTER })) {
    const files = await withPhone(async (phone) => firstScreenOf(player, await phone.newPage(), site.url));
    rows[`First screen, ${who}`] = row(files, '100 kB');
  }
  await site.stop();
  console.log('Size');
  console.table({ ...rows, Everything: row(builtFiles(), '400 kB') });
}
