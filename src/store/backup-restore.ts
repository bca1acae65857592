import * as v from 'valibot';
import { type Backup, ownerOf } from '../formats/backup';
import { NO_PROGRESS, type Progress } from '../formats/slices';
import { isSame } from '../rules/changes';
import { putRows } from './backup';
import { HOMES, keepCopy, nameOf, remove, Thing } from './bin';
import { db } from './db';
import { faultIn } from './unreadable';

/** How something in a backup compares with what this phone has under the same id. */
export interface Arrival {
  readonly thing: Thing;
  readonly key: string;
  readonly name: string;
  readonly standing: 'new' | 'same' | 'newer' | 'older' | 'different' | 'mends' | 'unreadable';
}

const Dated = v.object({ savedAt: v.number() });
const Numbered = v.object({ edition: v.number() });
const ageOf = (row: unknown): number => (v.is(Dated, row) ? row.savedAt : v.is(Numbered, row) ? row.edition : 0);

function standingOf(thing: Thing, theirs: unknown, ours: unknown): Arrival['standing'] {
  if (ours === undefined) return 'new';
  if (isSame(theirs, ours)) return 'same';
  if (faultIn(thing, theirs)) return 'unreadable';
  if (faultIn(thing, ours)) return 'mends';
  if (ageOf(theirs) === ageOf(ours)) return 'different';
  return ageOf(theirs) > ageOf(ours) ? 'newer' : 'older';
}

export function compareBackup({ tables }: Backup): Promise<Arrival[]> {
  return db.transaction('r', db.tables, async () => {
    const arrivals: Arrival[] = [];
    for (const thing of Thing.options) {
      const { table } = HOMES[thing];
      for (const row of tables[table]) {
        const key = ownerOf(table, row);
        const standing = standingOf(thing, row, await db[table].get(key));
        arrivals.push({ thing, key, name: nameOf(row, key), standing });
      }
    }
    return arrivals;
  });
}

const Edition = v.object({ id: v.string(), edition: v.number() });

/**
 * Adds all that this phone lacks, and replaces only what is named, keeping a copy of that in the bin.
 * It is one transaction: a full disk half way changes nothing.
 */
export function restoreBackup(
  { tables }: Backup,
  replacing: readonly Pick<Arrival, 'thing' | 'key'>[],
  time: number,
  progress: Progress = NO_PROGRESS,
): Promise<void> {
  return db.transaction('rw', db.tables, async () => {
    for (const { thing, key } of replacing) {
      await keepCopy(thing, key, time);
      await (thing === 'sheet' ? remove(thing, key) : db[HOMES[thing].table].delete(key));
    }
    for (const table of ['sheets', 'campaigns', 'received', 'desks', 'bin'] as const) {
      const kept = new Set(await db[table].toCollection().primaryKeys());
      await putRows(tables, table, (owner) => !kept.has(owner));
      if (table === 'sheets') await putRows(tables, 'journal', (owner) => !kept.has(owner), progress);
    }
    for (const row of tables.editions) {
      if (v.is(Edition, row) && !(await db.editions.get([row.id, row.edition]))) await db.editions.add(row);
    }
  });
}
