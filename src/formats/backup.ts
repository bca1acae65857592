import * as v from 'valibot';
import { isRefusal, type Refusal } from '../rules/refusal';
import { Time } from '../rules/shapes';
import {
  type Envelope,
  type Format,
  MOST_FILE_BYTES,
  openEnvelope,
  readBody,
  type Source,
  unreadable,
  writeFile,
} from './envelope';
import { DEEPEST, readJson } from './json';
import { inSlices, NO_PROGRESS, type Progress, within } from './slices';

const Keyed = v.object({ id: v.string() });

/** A row needs only its key. One that cannot be read is carried as it is, so that it never spoils a backup. */
const KEYS = {
  sheets: Keyed,
  journal: v.object({ sheet: v.string(), n: v.number() }),
  campaigns: Keyed,
  editions: v.object({ id: v.string(), edition: v.number() }),
  received: Keyed,
  desks: Keyed,
  bin: Keyed,
};

const Rows = v.array(v.unknown());
const Tables = v.object({
  sheets: Rows,
  journal: Rows,
  campaigns: Rows,
  editions: Rows,
  received: Rows,
  desks: Rows,
  bin: Rows,
});
export type Tables = v.InferOutput<typeof Tables>;
export const TABLES = v.keyof(Tables).options;

const Backup = v.object({ savedAt: Time, tables: Tables });
export type Backup = v.InferOutput<typeof Backup>;

export const BACKUP: Format<Backup> = { type: 'backup', version: 1, noun: 'backup', shape: Backup };

export const tablesOf = (rowsOf: (table: keyof Tables) => unknown[]): Tables =>
  v.parse(Tables, Object.fromEntries(TABLES.map((table) => [table, rowsOf(table)])));

/** The id of the sheet, campaign or thing in the bin that a row belongs to. */
export function ownerOf(table: keyof Tables, row: unknown): string {
  if (table === 'journal') return v.is(KEYS.journal, row) ? row.sheet : '';
  const id = v.is(Keyed, row) ? row.id : '';
  return table === 'bin' ? id.replace(/^part:(.*):\d+$/, '$1') : id;
}

const ROW_DEPTH = DEEPEST - 4;

const isDeeperThan = (levels: number, value: unknown): boolean =>
  typeof value === 'object' &&
  value !== null &&
  (levels === 0 || Object.values(value).some((inner) => isDeeperThan(levels - 1, inner)));

/** A row that came in near the limit of nesting would pass it inside a backup, so it is written as text. */
function* shallowTables(tables: Tables): Generator<number, Tables> {
  const shallow = tablesOf(() => []);
  for (const table of TABLES) {
    for (const row of tables[table]) {
      shallow[table].push(isDeeperThan(ROW_DEPTH, row) ? JSON.stringify(row) : row);
      yield 0;
    }
  }
  return shallow;
}

/** One file, unless that would be more than the app reads: then several, each of which restores by itself. */
export async function writeBackup({ savedAt, tables }: Backup, mostBytes: number = MOST_FILE_BYTES): Promise<Blob[]> {
  const file = await writeFile(BACKUP, { savedAt, tables: await inSlices(shallowTables(tables)) });
  if (file.size <= mostBytes) return [file];
  const owners = [...new Set(TABLES.flatMap((table) => tables[table].map((row) => ownerOf(table, row))))];
  if (owners.length < 2) return [file];
  const first = new Set(owners.slice(0, owners.length / 2));
  const half = (isFirst: boolean): Promise<Blob[]> => {
    const rowsOf = (table: keyof Tables): unknown[] =>
      tables[table].filter((row) => first.has(ownerOf(table, row)) === isFirst);
    return writeBackup({ savedAt, tables: tablesOf(rowsOf) }, mostBytes);
  };
  return [...(await half(true)), ...(await half(false))];
}

function* checkTables(written: Tables): Generator<number, Tables | Refusal> {
  const tables = tablesOf(() => []);
  for (const table of TABLES) {
    for (const value of written[table]) {
      const read = typeof value === 'string' ? yield* readJson(value) : { value };
      if (isRefusal(read) || !v.is(KEYS[table], read.value))
        return unreadable(BACKUP.noun, `record ${tables[table].length + 1} of its ${table} is damaged`);
      yield tables[table].push(read.value) / written[table].length;
    }
  }
  return tables;
}

export async function backupIn(envelope: Envelope): Promise<Backup | Refusal> {
  const body = readBody(BACKUP, envelope);
  if (isRefusal(body)) return body;
  const tables = await inSlices(checkTables(body.tables));
  return isRefusal(tables) ? tables : { ...body, tables };
}

export async function readBackup(source: Source, progress: Progress = NO_PROGRESS): Promise<Backup | Refusal> {
  const envelope = await openEnvelope(source, within(progress, 0, 0.9));
  return isRefusal(envelope) ? envelope : backupIn(envelope);
}
