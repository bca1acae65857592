import { afterEach, expect, test } from 'vitest';
import { readBackup, TABLES, writeBackup } from '../../src/formats/backup';
import { DEEPEST } from '../../src/formats/json';
import { collectBackup } from '../../src/store/backup';
import { compareBackup, restoreBackup } from '../../src/store/backup-restore';
import { listBin, moveToBin } from '../../src/store/bin';
import { db } from '../../src/store/db';
import { openSheet } from '../../src/store/sheets';
import { listUnreadable } from '../../src/store/unreadable';
import { addEntries, addPawn, clearAll, everything, NOON } from './stock';

afterEach(clearAll);

const backUp = async (mostBytes?) => writeBackup(await collectBackup(NOON), mostBytes);
const readBack = async () => readBackup((await backUp())[0]);
const standings = async (backup) => (await compareBackup(backup)).map(({ name, standing }) => `${name}: ${standing}`);

async function fillEveryTable() {
  await addPawn('a', 'Mira 🐉 "the <b>Bold"', 300);
  await addPawn('b', 'Tam', 3);
  await addPawn('c', 'Gone', 3);
  await moveToBin('sheet', 'c', NOON);
  await db.editions.put({ id: 'sample', edition: 1, board: null });
  await db.received.put({ id: 'r', name: 'Ro', reports: [{ key: 'report:1' }] });
  await db.journal.put({ sheet: 'report:1', n: 0 });
  await db.desks.put({ id: 'sample', notes: 'Secret' });
  await db.sheets.put({ id: 'unreadable', state: 7 });
}

test('a backup knows every table', () => {
  expect([...TABLES].sort()).toEqual(db.tables.map(({ name }) => name).sort());
});

test('an empty phone gets back every row, unreadable ones too, and a second restore changes nothing', async () => {
  await fillEveryTable();
  const [before, backup] = [await everything(), await readBack()];
  await clearAll();
  for (const _ of ['first', 'second']) {
    await restoreBackup(backup, [], NOON);
    expect(await everything()).toEqual(before);
  }
  expect(await listUnreadable()).toContainEqual(expect.objectContaining({ key: 'unreadable' }));
});

test('more than one file can hold is written as several, which restore in any order', async () => {
  await fillEveryTable();
  const before = await everything();
  const limit = (await backUp())[0].size - 1000;
  const files = await backUp(limit);
  expect(files.length).toBeGreaterThan(1);
  await clearAll();
  for (const file of files.reverse()) {
    expect(file.size).toBeLessThanOrEqual(limit);
    await restoreBackup(await readBackup(file), [], NOON);
  }
  expect(await everything()).toEqual(before);
});

test('a row nested as deeply as any import allows still restores', async () => {
  let action = [];
  for (let depth = 5; depth < DEEPEST; depth++) action = [action];
  await addPawn('a', 'Mira');
  await db.journal.update(['a', 1], { action });
  await moveToBin('sheet', 'a', NOON);
  expect((await readBack()).tables).toEqual(await everything());
});

test('a sheet played since the backup stays unless it is named, and then goes to the bin', async () => {
  await addPawn('a', 'Mira', 2);
  const backup = await readBack();
  await addEntries('a', 3);
  expect((await standings(backup))[0]).toBe('Mira: older');

  await restoreBackup(backup, [], NOON);
  expect((await openSheet('a')).sheet.length).toBe(5);
  await restoreBackup(backup, [{ thing: 'sheet', key: 'a' }], NOON);
  expect([(await openSheet('a')).sheet.length, await db.journal.count()]).toEqual([2, 2]);
  expect(await listBin()).toMatchObject([{ name: 'Mira', why: 'replaced' }]);
});

test('a backup can mend an unreadable sheet, and is never offered in place of a readable one', async () => {
  await addPawn('a', 'Mira');
  const sound = await readBack();
  await db.sheets.update('a', { 'state.hp': 'lots' });
  const damaged = await readBack();
  expect((await standings(sound))[0]).toBe('Mira: mends');
  await restoreBackup(sound, [{ thing: 'sheet', key: 'a' }], NOON);
  expect((await standings(damaged))[0]).toBe('Mira: unreadable');
});

test('a restore that fails part way changes nothing', async () => {
  await addPawn('a', 'Mira', 2);
  const [before, backup] = [await everything(), await readBack()];
  backup.tables.desks.push({ id: 'd', unsavable: () => 1 });
  await expect(restoreBackup(backup, [{ thing: 'sheet', key: 'a' }], NOON)).rejects.toThrow();
  expect(await everything()).toEqual(before);
});

test.each([
  ['cut short', (text) => text.slice(0, -50), 'cut short'],
  ['from a newer app', (text) => text.replace('"version": 1', '"version": 2'), 'newer'],
  ['missing a table', (text) => text.replace('"desks"', '"tables"'), 'desks is missing'],
  ['with a row that has no key', (text) => text.replace('"n":1', '"n":null'), 'record 1 of its journal'],
])('a backup %s is refused, with the reason', async (_, spoil, reason) => {
  await addPawn('a', 'Mira');
  expect((await readBackup(spoil(await (await backUp())[0].text()))).reason).toContain(reason);
});
