import { type Collection, Dexie, liveQuery, type Table } from 'dexie';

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

type History = Table<unknown, [string, number]>;

/** The journal of one sheet, or the editions of one campaign, from number `from` on. */
export const rowsUnder = (table: History, id: string, from: number = 0): Collection<unknown, [string, number]> =>
  table.where(':id').between([id, from], [id, Number.POSITIVE_INFINITY]);

const BATCH = 1000;

/** Hands over those rows a batch at a time, so that ten years of them never hold up the screen. */
export async function batchesOf(table: History, id: string, take: (rows: unknown[]) => unknown): Promise<void> {
  for (let from = 0; ; ) {
    const rows = await rowsUnder(table, id, from).limit(BATCH).toArray();
    if (rows.length > 0) await take(rows);
    if (rows.length < BATCH) return;
    from = table.core.schema.primaryKey.extractKey?.(rows.at(-1))[1] + 1;
  }
}
