import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CAMPAIGN_FILE } from '../../src/formats/campaign';
import { readFile, writeText } from '../../src/formats/envelope';
import { mergeEdition } from '../../src/rules/pawn/editing/merge';
import { problemsIn } from '../../src/rules/pawn/editing/problems';
import { playersEdition } from '../../src/rules/pawn/editions';
import { isRefusal } from '../../src/rules/refusal';

const text = readFileSync('tests/fixtures/campaign-1.json', 'utf8');
const { campaign } = JSON.parse(text).body;
const changed = (parts) => writeText(CAMPAIGN_FILE, { players: false, campaign: { ...campaign, ...parts } });

test('a version 1 file opens, and reads back the same', async () => {
  const edition = await readFile(CAMPAIGN_FILE, text);
  expect(edition).toMatchObject({ players: false, campaign: { name: 'Café Fens', edition: 3 } });
  expect(await readFile(CAMPAIGN_FILE, writeText(CAMPAIGN_FILE, edition))).toEqual(edition);
});

test.each([
  [{ enemies: [campaign.enemies[0], campaign.enemies[0]] }, `two enemies called ${campaign.enemies[0].name}`],
  [{ zones: Array.from({ length: 1001 }, (_, n) => ({ id: `${n}`, name: `${n}` })) }, 'zones must be at most 1000'],
  [{ board: { rows: [Array(101).fill(null)] } }, 'at most 100 squares each way'],
])('a file beyond what a campaign holds is refused with the cause (%#)', async (parts, cause) => {
  expect((await readFile(CAMPAIGN_FILE, changed(parts))).reason).toContain(cause);
});

test('a damaged file is refused with a reason, or is safe to use', async () => {
  const values = [...text.matchAll(/(?<=: ?)(?:-?\d+|"[^"]*"|null|true|false|\[\])/g)];
  const odd = fc.constantFrom('0', '7', '99', '-1', '1e99', 'null', '[]', '{}', '""', '"__proto__"', 'true', '');
  let opened = 0;
  const property = fc.asyncProperty(fc.nat(values.length - 1), odd, async (at, value) => {
    const { index, 0: old } = values[at];
    const read = await readFile(CAMPAIGN_FILE, text.slice(0, index) + value + text.slice(index + old.length));
    if (isRefusal(read)) return read.reason.length > 10;
    opened++;
    const open = playersEdition(read.campaign);
    const merged = mergeEdition(campaign, campaign, read);
    return [open, merged].every((one) => problemsIn(one).every(({ place }) => place.length > 0));
  });
  await fc.assert(property, { seed: 4, numRuns: 150 });
  expect(opened).toBeGreaterThan(5);
});
