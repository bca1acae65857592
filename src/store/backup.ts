import type { Table } from 'dexie';
import { type Backup, ownerOf, TABLES, type Tables, tablesOf } from '../formats/backup';
import { NO_PROGRESS, type Progress } from '../formats/slices';
import { sum } from '../rules/words';
import { HOMES, type Thing } from './bin';
import { BATCH, batchesOf, db } from './db';

/** One row of the bin can hold a whole batch of entries. */
const batchSize = (table: string): number => (table === 'bin' ? 1 : BATCH);

async function readTable(table: Table, take: (rows: unknown[]) => void): Promise<void> {
  const size = batchSize(table.name);
  let rows = await table.limit(size).toArray();
  take(rows);
  while (rows.length === size) {
    const last = table.core.schema.primaryKey.extractKey?.(rows.at(-1));
    rows = await table.where(':id').above(last).limit(size).toArray();
    take(rows);
  }
}

/** Every row of every table, as of one moment. */
export function collectBackup(savedAt: number, progress: Progress = NO_PROGRESS): Promise<Backup> {
  return db.transaction('r', db.tables, async () => {
    const tables = tablesOf(() => []);
    const total = sum(await Promise.all(db.tables.map((table) => table.count())));
    let done = 0;
    for (const name of TABLES) {
      await readTable(db.table(name), (rows) => {
        tables[name].push(...rows);
        done += rows.length;
        progress(done / (total || 1));
      });
    }
    return { savedAt, tables };
  });
}

/** A backup of one thing, exactly as it is stored, readable or not. */
export function collectOne(thing: Thing, key: string, savedAt: number): Promise<Backup> {
  const { table, history } = HOMES[thing];
  return db.transaction('r', db.tables, async () => {
    const tables = tablesOf(() => []);
    tables[table] = await db[table].where(':id').equals(key).toArray();
    if (history) await batchesOf(db[history], key, (rows) => tables[history].push(...rows));
    return { savedAt, tables };
  });
}

/** Writes the rows whose owners pass the test, inside the caller's transaction. */
export async function putRows(
  tables: Tables,
  name: keyof Tables,
  isWanted: (owner: string) => boolean,
  progress: Progress = NO_PROGRESS,
): Promise<void> {
  const rows = tables[name];
  const size = batchSize(name);
  for (let from = 0; from < rows.length; from += size) {
    const batch = rows.slice(from, from + size).filter((row) => isWanted(ownerOf(name, row)));
    if (batch.length > 0) await db.table(name).bulkPut(batch);
    progress(from / rows.length);
  }
}
