import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { CHAT_LIMIT, pack, unpack } from '../../src/formats/link';
import { linkLengths } from './days';

const fixture = (name) => readFileSync(`tests/fixtures/sharing/${name}`, 'utf8');
const holding = (body) => JSON.parse(JSON.stringify({ app: 'pawn-companion', type: 'sheet', version: 1, body }));

it('fits a day of 15 actions in a chat message, and one of 40 in 3,200 characters', async () => {
  expect((await linkLengths(15, 5))[2]).toBeLessThan(CHAT_LIMIT);
  expect((await linkLengths(40, 5))[2]).toBeLessThan(3200);
});

it('reads a link of the first release, so neither the primer nor the predictor has changed', async () => {
  expect(await unpack(fixture('sheet-squeezed.txt'))).toEqual(JSON.parse(fixture('sheet.json')));
});

it('gives back any JSON, with numbers and text that look like its own steps', () => {
  const number = fc.oneof(fc.nat(), fc.maxSafeInteger(), fc.double(), fc.integer({ min: 1e12, max: 2e13 }));
  const text = fc.constantFrom('"n":\t5', '":1234567890123', '":0000000000001', '\ud800', '\ufeff→');
  const value = fc.oneof(number, text, fc.jsonValue({ maxDepth: 2 }));
  const rows = fc.array(fc.dictionary(fc.constantFrom('n', 'time', 'beneath', 'to', '"n'), value));
  return fc.assert(
    fc.asyncProperty(rows, async (body) => {
      expect(await unpack(await pack(holding(body)))).toEqual(holding(body));
    }),
    { seed: 8, numRuns: 100 },
  );
});

it('deflates what is too long to squeeze', async () => {
  const long = holding('la '.repeat(60_000));
  const packed = await pack(long);
  expect(packed).toMatch(/^pc1\.eJ/);
  expect(await unpack(packed)).toEqual(long);
});

it('notices a character changed or lost anywhere', async () => {
  const link = fixture('sheet-squeezed.txt');
  for (let at = link.indexOf('pc1.') + 4; at < link.indexOf('.end') - 1; at++)
    for (const put of ['', link[at] === 'A' ? 'B' : 'A'])
      expect((await unpack(link.slice(0, at) + put + link.slice(at + 1))).code, `at ${at}`).toBe('damaged');
});
