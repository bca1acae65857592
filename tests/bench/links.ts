import { CHAT_LIMIT } from '../../src/formats/link';
import { linkLengths } from '../formats/days';

export async function benchLinks() {
  const rows = {};
  for (const taps of [10, 15, 20, 30, 40]) {
    const lengths = await linkLengths(taps, 50);
    const fit = lengths.filter((length) => length <= CHAT_LIMIT).length;
    rows[`${taps} actions`] = {
      median: lengths[lengths.length >> 1],
      longest: lengths.at(-1),
      fit,
      of: lengths.length,
    };
  }
  console.log('Characters in the link of a day’s report');
  console.table(rows);
}
