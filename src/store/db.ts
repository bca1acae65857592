import { Dexie, liveQuery, type Table } from 'dexie';

/** Rows are `unknown` on the way out: whatever is read is validated before it is used. */
class Database extends Dexie {
  declare sheets: Table<unknown, string>;
  declare journal: Table<unknown, [string, number]>;
  declare campaigns: Table<unknown, string>;
  /** Past editions of campaigns, for the audit. */
  declare editions: Table<unknown, [string, number]>;
  /** Other players' sheets and reports, read-only. */
  declare received: Table<unknown, string>;
  /** The GM's own records for a campaign. */
  declare desks: Table<unknown, string>;
  /** Deleted things, copies kept before an import, and records set aside as unreadable. */
  declare bin: Table<unknown, string>;
}

// Dexie's cache would show a write before it is on disk, and a roll is shown only once it is saved.
export const db = new Database('pawn-companion', { chromeTransactionDurability: 'strict', cache: 'disabled' });

db.version(1).stores({
  sheets: 'id',
  journal: '[sheet+n]',
  campaigns: 'id',
  editions: '[id+edition]',
  received: 'id',
  desks: 'id',
  bin: 'id',
});

/** Calls back with the query's answer now, and again whenever this tab or another changes it. */
export function watch<Answer>(
  query: () => Promise<Answer>,
  next: (answer: Answer) => void,
  error: (cause: unknown) => void,
): () => void {
  const subscription = liveQuery(query).subscribe({ next, error });
  return () => subscription.unsubscribe();
}
