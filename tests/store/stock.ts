// Rows for the store's tests.
import { sampleCampaign } from '../../src/content/sample';
import { mark } from '../../src/rules/journal';
import { PAWN } from '../../src/rules/pawn/pawn';
import { db } from '../../src/store/db';
import { createPawn } from '../../src/store/pawns';
import { openSheet } from '../../src/store/sheets';

export const NOON = Date.UTC(2026, 0, 10, 12);

export const clearAll = () => Promise.all(db.tables.map((table) => table.clear()));

export async function everything() {
  return Object.fromEntries(await Promise.all(db.tables.map(async (table) => [table.name, await table.toArray()])));
}

export async function addEntries(id, count, text = 'A note') {
  let { sheet } = await openSheet(id);
  const entries = Array.from({ length: count }, () => {
    const page = mark(PAWN, sheet, sheet.savedAt + 1, text);
    sheet = page.sheet;
    return page.entry;
  });
  await db.journal.bulkAdd(entries);
  await db.sheets.put(sheet);
}

export async function addPawn(id, name, entries = 1) {
  await createPawn(id, sampleCampaign, { name }, NOON);
  await addEntries(id, entries - 1);
}
