import { readFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { readBackup } from '../../src/formats/backup';
import { PAWN } from '../../src/rules/pawn/pawn';
import { restoreBackup } from '../../src/store/backup-restore';
import { listBin, restoreFromBin, upgradeTo } from '../../src/store/bin';
import { db, watch } from '../../src/store/db';
import { listSheets, sheetsOf, undoOrRedo } from '../../src/store/sheets';
import { listUnreadable } from '../../src/store/unreadable';
import { addPawn, everything, NOON } from './stock';

afterEach(async () => {
  vi.restoreAllMocks();
  await db.delete({ disableAutoOpen: false });
});

const fixture = (name) => readFileSync(`tests/fixtures/${name}`, 'utf8');

async function expectFirstRelease() {
  expect(await listUnreadable()).toEqual([]);
  const [mira] = await sheetsOf(PAWN);
  expect([mira.state.name, mira.state.fight.roster[0].name]).toEqual(['Mira', 'Woodworm']);
  expect((await undoOrRedo(PAWN, mira, 'undo', NOON)).entry.kind).toBe('undo');
  await restoreFromBin((await listBin())[0].id, NOON);
  expect((await sheetsOf(PAWN)).map(({ state }) => state.name)).toContain('Tam');
}

// These two files stand for what is on players' phones. Never rewrite them: add a pair for each new version.
test('the first release’s database opens and plays', async () => {
  const { version, keys } = JSON.parse(fixture('database-1.json'));
  const { tables } = JSON.parse(fixture('backup-1.json')).body;
  await new Promise((resolve) => {
    const opening = indexedDB.open('pawn-companion', version);
    opening.onupgradeneeded = () => {
      for (const [name, keyPath] of Object.entries(keys)) {
        const table = opening.result.createObjectStore(name, { keyPath });
        for (const row of tables[name]) table.add(row);
      }
    };
    opening.onsuccess = () => resolve(opening.result.close());
  });
  await expectFirstRelease();
});

test('the first release’s backup restores and plays', async () => {
  await restoreBackup(await readBackup(fixture('backup-1.json')), [], NOON);
  await expectFirstRelease();
});

function failing(method, name, times) {
  const spy = vi.spyOn(IDBObjectStore.prototype, method);
  for (let time = 0; time < times; time++)
    spy.mockImplementationOnce(() => {
      throw new DOMException('Lost', name);
    });
}

test.each(['UnknownError', 'AbortError', 'QuotaExceededError'])('a write is tried again after %s', async (name) => {
  failing('put', name, 2);
  await db.transaction('rw', db.desks, async () => {
    await db.desks.add({ id: 'once' });
    await db.transaction('rw', db.desks, () => db.desks.put({ id: 'inner' }));
  });
  expect(await db.desks.count()).toBe(2);
});

test('a write that keeps failing is reported, and leaves nothing half done', async () => {
  await addPawn('a', 'Mira');
  const before = await everything();
  failing('add', 'UnknownError', 3);
  await expect(addPawn('b', 'Tam')).rejects.toThrow('Lost');
  expect(await everything()).toEqual(before);
});

test('a watched query outlives a dropped connection, and reports one that stays down', async () => {
  const [answers, errors] = [[], []];
  failing('get', 'AbortError', 1);
  const stop = watch(
    () => db.desks.get('d'),
    (desk) => answers.push(desk),
    (error) => errors.push(error.name),
  );
  await expect.poll(() => answers).toEqual([undefined]);
  await db.desks.put({ id: 'd' });
  await expect.poll(() => answers).toEqual([undefined, { id: 'd' }]);
  failing('get', 'AbortError', 3);
  await db.desks.put({ id: 'd', changed: true });
  await expect.poll(() => errors).toEqual(['AbortError']);
  stop();
});

// Last, since a version that has been declared stays declared.
test('an upgrade keeps a copy of what it rewrites', async () => {
  await addPawn('a', 'Mira', 2);
  db.close({ disableAutoOpen: false });
  upgradeTo(db.verno + 1, 'sheet', (sheet) => ({ ...sheet, state: { ...sheet.state, name: 'Mira II' } }));
  expect((await listSheets())[0].state.name).toBe('Mira II');
  await restoreFromBin((await listBin())[0].id, NOON);
  expect((await listSheets())[0].state.name).toBe('Mira');
});
