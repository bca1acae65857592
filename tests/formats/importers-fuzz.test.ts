// Spoils each kind of file at random, and takes it all the way into the store, as the Receive screen does.
import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SAMPLE_FIGHT } from '../../src/content/core/samples';
import { sampleCampaign } from '../../src/content/sample';
import { BACKUP, backupIn, tablesOf } from '../../src/formats/backup';
import { CAMPAIGN_FILE } from '../../src/formats/campaign';
import { readBody, wrap } from '../../src/formats/envelope';
import { linkTo, pack } from '../../src/formats/link';
import { SHEET_FILE } from '../../src/formats/sheet-file';
import { readEnemyTable, readExploreTable } from '../../src/formats/table/read';
import { DUEL_FILE, UPDATE_FILE } from '../../src/formats/update-file';
import { skirmishKind } from '../../src/rules/core/skirmish';
import { begin } from '../../src/rules/journal';
import { isRefusal } from '../../src/rules/refusal';
import { compareBackup, restoreBackup } from '../../src/store/backup-restore';
import { receiveEdition } from '../../src/store/campaign-edits';
import { db } from '../../src/store/db';
import { importSheet, ownStanding } from '../../src/store/importing';
import { fileReport, receivedStanding } from '../../src/store/reports';
import { listUnreadable } from '../../src/store/unreadable';
import { takeNote } from '../../src/store/updates';
import { open } from '../../src/ui/receive/open';
import { MID_FIGHT, playedPawn } from '../store/played';
import { clearAll, everything, NOON } from '../store/stock';

const RUNS = { seed: 8, numRuns: Number(process.env.FUZZ_RUNS ?? 40), endOnFailure: true };
const PATIENCE = { timeout: 60_000 + RUNS.numRuns * 200 };

const atHome = playedPawn({ time: NOON });
const further = playedPawn({ time: NOON, actions: [...MID_FIGHT, { do: 'round', move: 'Attack' }] });
const edition = { campaign: { ...sampleCampaign, id: 'other' }, players: false };
const skirmish = begin(skirmishKind, 'fight', SAMPLE_FIGHT, NOON, 'It begins.');
const mira = { pawn: 'mira', name: 'Mira' };
const steps = [
  { action: { do: 'grant', rewards: [{ kind: 'item', name: 'Button', count: 2 }] }, faces: [], settles: null },
  { action: { do: 'end-day', day: 1, by: 'gm' }, faces: [], settles: null },
];
const label = { id: 'sample', name: 'Sample', edition: 1, copy: null };
const sheet = wrap(SHEET_FILE, { sheet: further.sheets[0], journal: further.journal, campaign: label });

const FILES = {
  sheet,
  report: sheet,
  skirmish: wrap(SHEET_FILE, { sheet: skirmish.sheet, journal: [skirmish.entry], campaign: null }),
  campaign: wrap(CAMPAIGN_FILE, edition),
  update: wrap(UPDATE_FILE, { ...mira, campaign: 'sample', updates: [{ number: 1, day: 1, steps }], edition: null }),
  duel: wrap(DUEL_FILE, { ...mira, result: { id: 'duel', against: 'Tam', hp: -3, exp: 2, died: false } }),
  backup: wrap(BACKUP, { savedAt: NOON, tables: tablesOf((table) => (table !== 'campaigns' && further[table]) || []) }),
};

async function receive(source, asReport = false) {
  const arrival = await open(source);
  if (isRefusal(arrival)) return arrival;
  const { is, incoming, note, envelope } = arrival;
  if (is === 'note') return takeNote(note, NOON);
  if (is === 'sheet' && asReport) return fileReport(incoming, await receivedStanding(incoming), NOON);
  if (is === 'sheet') return importSheet(incoming, await ownStanding(incoming), NOON);
  const body = is === 'backup' ? await backupIn(envelope) : readBody(CAMPAIGN_FILE, envelope);
  if (isRefusal(body)) return body;
  if (is === 'campaign') return receiveEdition(body, NOON);
  const newer = (await compareBackup(body)).filter(({ standing }) => ['newer', 'different'].includes(standing));
  return restoreBackup(body, newer, NOON);
}

/** Refused with a reason and nothing changed, or taken with the pawn at home still readable. Never an exception. */
async function expectHarmless(source, name) {
  await clearAll();
  for (const [table, rows] of Object.entries(atHome)) await db.table(table).bulkAdd(rows);
  const before = JSON.stringify(await everything());
  const outcome = await receive(source, name === 'report');
  if (isRefusal(outcome)) {
    expect(outcome.reason).toMatch(/\w+ \w+/);
    expect(JSON.stringify(await everything())).toBe(before);
  } else {
    // A backup carries unreadable records on purpose.
    const spoilt = (await listUnreadable()).filter(({ key }) => name !== 'backup' || key === 'mira');
    expect([spoilt, (await db.sheets.get('mira')) !== undefined]).toEqual([[], true]);
  }
  return outcome;
}

const placesIn = (value) =>
  typeof value === 'object' && value !== null
    ? Object.keys(value).flatMap((key) => [{ parent: value, key }, ...placesIn(value[key])])
    : [];

const ODD = [undefined, null, true, 0, -1, 1, 2, 7, 0.5, 1e6, 1e308, '', '__proto__', 'constructor', [], {}, [null]];

const withOddValues = (file) =>
  fc.array(fc.tuple(fc.nat(), fc.constantFrom(...ODD)), { minLength: 1, maxLength: 2 }).map((edits) => {
    const copy = JSON.parse(JSON.stringify(file));
    const places = placesIn(copy);
    for (const [at, value] of edits) {
      const { parent, key } = places[at % places.length];
      parent[key] = value;
    }
    return JSON.stringify(copy);
  });

const withOddText = (text) =>
  fc.tuple(fc.nat(), fc.nat(20), fc.string({ maxLength: 4 }), fc.nat(9)).map(([seed, cut, put, chance]) => {
    const at = seed % text.length;
    return text.slice(0, at) + (chance === 0 ? '' : put + text.slice(at + cut));
  });

test.each(Object.keys(FILES))('a spoilt %s does no harm', PATIENCE, async (name) => {
  const text = JSON.stringify(FILES[name]);
  expect((await expectHarmless(text, name))?.reason).toBeUndefined();
  const spoilt = fc.oneof({ arbitrary: withOddValues(FILES[name]), weight: 4 }, withOddText(text));
  const property = fc.asyncProperty(fc.noBias(spoilt), async (source) => void (await expectHarmless(source, name)));
  await fc.assert(property, RUNS);
});

test('a spoilt link does no harm', PATIENCE, async () => {
  const link = linkTo('https://pawn.example/', await pack(sheet));
  expect((await expectHarmless(link, 'link'))?.reason).toBeUndefined();
  const property = fc.asyncProperty(
    fc.noBias(withOddText(link)),
    async (text) => void (await expectHarmless(text, 'link')),
  );
  await fc.assert(property, RUNS);
});

test('a spoilt table gives rows or a problem', PATIENCE, () => {
  const folder = 'tests/formats/tables/good';
  const tables = readdirSync(folder).map((file) => withOddText(readFileSync(`${folder}/${file}`, 'utf8')));
  const property = fc.property(fc.noBias(fc.oneof(...tables)), (text) => {
    for (const { rows, problems } of [readExploreTable(text), readEnemyTable(text)])
      expect(rows.length + problems.length).toBeGreaterThan(0);
  });
  fc.assert(property, RUNS);
});
