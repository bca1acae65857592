import { afterEach, expect, test } from 'vitest';
import { binCampaign, deleteForGood, keepCopy, listBin, moveToBin, restoreFromBin } from '../../src/store/bin';
import { db } from '../../src/store/db';
import { listSheets, openSheet } from '../../src/store/sheets';
import { addEntries, addPawn, clearAll, everything, NOON } from './stock';

afterEach(clearAll);

test('a deleted sheet comes back with all of a long journal, and its neighbour is untouched', async () => {
  await addPawn('a', 'Mira', 1002);
  await addPawn('ab', 'Tam', 3);
  const before = await everything();

  await moveToBin('sheet', 'a', NOON);
  expect((await listSheets()).map(({ id }) => id)).toEqual(['ab']);
  expect(await db.journal.count()).toBe(3);
  const [label] = await listBin();
  expect(label).toMatchObject({ thing: 'sheet', name: 'Mira', why: 'deleted' });

  expect(await restoreFromBin(label.id, NOON)).toBeNull();
  expect(await everything()).toEqual(before);
  expect(await restoreFromBin(label.id, NOON)).toMatchObject({ code: 'not-in-bin' });
});

test('restoring a copy swaps it with the sheet that replaced it', async () => {
  await addPawn('a', 'Mira', 2);
  await db.transaction('rw', db.sheets, db.journal, db.bin, () => keepCopy('sheet', 'a', NOON));
  await addEntries('a', 3);

  await restoreFromBin((await listBin())[0].id, NOON);
  expect([(await openSheet('a')).sheet.length, await db.journal.count()]).toEqual([2, 2]);
  await restoreFromBin((await listBin())[0].id, NOON);
  expect([(await openSheet('a')).sheet.length, await db.journal.count()]).toEqual([5, 5]);
});

test('a failed import leaves no copy behind', async () => {
  await addPawn('a', 'Mira');
  const failing = db.transaction('rw', db.tables, async () => {
    await keepCopy('sheet', 'a', NOON);
    throw new Error('bad file');
  });
  await expect(failing).rejects.toThrow('bad file');
  expect(await db.bin.count()).toBe(0);
});

test('a campaign stays while a pawn plays in it', async () => {
  await addPawn('a', 'Mira');
  expect((await binCampaign('sample', NOON)).reason).toContain('Mira');
  await moveToBin('sheet', 'a', NOON);
  expect(await binCampaign('sample', NOON)).toBeNull();
  expect(await db.campaigns.count()).toBe(0);

  for (const { id } of await listBin()) await deleteForGood(id);
  expect(await db.bin.count()).toBe(0);
});

test('a received sheet’s entries go only when its last copy is erased', async () => {
  await db.received.put({ id: 'tam', name: 'Tam', reports: [{ key: 'report:1' }] });
  await db.journal.put({ sheet: 'report:1', n: 1 });
  await db.transaction('rw', db.tables, () => keepCopy('received', 'tam', NOON));
  await moveToBin('received', 'tam', NOON);

  const [first, second] = await listBin();
  await deleteForGood(first.id);
  expect(await db.journal.count()).toBe(1);
  await deleteForGood(second.id);
  expect(await db.journal.count()).toBe(0);
});
