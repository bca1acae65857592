import { signal } from '@preact/signals';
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

/** A newer app has upgraded the database. This tab would misread its rows, so it neither reads nor writes again. */
export const outdated = signal(false);

function leaveIfNewer(nativeVersion: number): void {
  // Dexie counts versions in tens, and uses the units for its own repairs.
  if (Math.floor(nativeVersion / 10) <= db.verno) return;
  outdated.value = true;
  db.close();
}

db.on('versionchange', ({ newVersion }) => {
  leaveIfNewer(newVersion ?? 0);
  // False keeps Dexie from arranging to reopen.
  return !outdated.value;
});
db.on('ready', () => leaveIfNewer(db.backendDB().version), true);

const DROPPED = ['UnknownError', 'AbortError', 'InvalidStateError', 'DatabaseClosedError', 'OpenFailedError'];

/** Dexie wraps the browser's errors, singly or in lists. */
function namesOf(error: unknown): string[] {
  if (!(error instanceof Error)) return [];
  const inner = ['inner' in error && error.inner, 'failures' in error && error.failures];
  return [error.name, ...inner.flat().flatMap(namesOf)];
}

export const isFull = (error: unknown): boolean => namesOf(error).includes('QuotaExceededError');

export const isStorageFault = (error: unknown): boolean =>
  isFull(error) || namesOf(error).some((name) => DROPPED.includes(name));

const TRIES = 3;

/** iOS drops the connection in the background. A failed transaction wrote nothing, so it is safe to run again. */
function withRetries<Answer>(job: () => PromiseLike<Answer>, left: number = TRIES): Promise<Answer> {
  const connection = db.backendDB();
  return Dexie.Promise.resolve(job()).catch((error: unknown) => {
    if (left === 1 || outdated.value || !isStorageFault(error)) throw error;
    // Jobs that fail together reopen once.
    if (db.backendDB() === connection || db.hasFailed()) db.close({ disableAutoOpen: false });
    return withRetries(job, left - 1);
  });
}

export const isInTransaction = (): boolean => Boolean(Dexie.currentTransaction);

db.transaction = Dexie.override(
  db.transaction,
  (transact) =>
    (...args: unknown[]) =>
      isInTransaction() ? transact.apply(db, args) : withRetries(() => transact.apply(db, args)),
);

/** Calls back with the query's answer now, and again whenever this tab or another changes it. */
export function watch<Answer>(
  query: () => Promise<Answer>,
  next: (answer: Answer) => void,
  error: (cause: unknown) => void,
): () => void {
  // Dexie keeps quiet about an aborted query, which would leave the screen blank, so failures travel as answers.
  const subscription = liveQuery(async () =>
    withRetries(query).then(
      (answer) => () => next(answer),
      (cause: unknown) => () => error(cause),
    ),
  ).subscribe({ next: (report) => report(), error });
  return () => subscription.unsubscribe();
}

type History = Table<unknown, [string, number]>;

/** The journal of one sheet, or the editions of one campaign, from number `from` on. */
export const rowsUnder = (table: History, id: string, from: number = 0): Collection<unknown, [string, number]> =>
  table.where(':id').between([id, from], [id, Number.POSITIVE_INFINITY]);

export const BATCH = 250;

/** Hands over those rows a batch at a time, so that ten years of them never hold up the screen. */
export async function batchesOf(table: History, id: string, take: (rows: unknown[]) => unknown): Promise<void> {
  for (let from = 0; ; ) {
    const rows = await rowsUnder(table, id, from).limit(BATCH).toArray();
    if (rows.length > 0) await take(rows);
    if (rows.length < BATCH) return;
    from = table.core.schema.primaryKey.extractKey?.(rows.at(-1))[1] + 1;
  }
}
