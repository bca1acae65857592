import * as v from 'valibot';
import { newId } from '../platform/random';
import { type Refusal, refuse } from '../rules/refusal';
import { Time } from '../rules/shapes';
import { and } from '../rules/words';
import { batchesOf, db, rowsUnder } from './db';

export const Thing = v.picklist(['sheet', 'campaign', 'received', 'desk']);
export type Thing = v.InferOutput<typeof Thing>;

/** The table that holds each thing, and the one that holds its history under [its id, a number]. */
export const HOMES = {
  sheet: { table: 'sheets', history: 'journal' },
  campaign: { table: 'campaigns', history: 'editions' },
  received: { table: 'received', history: null },
  desk: { table: 'desks', history: null },
} as const;

/** The label on something in the bin. Its rows are stored beside it in parts, so listing the bin reads none of them. */
export const Binned = v.object({
  id: v.pipe(v.string(), v.startsWith('label:')),
  thing: Thing,
  /** The id that it had, and has again when restored. */
  key: v.string(),
  name: v.string(),
  why: v.picklist(['deleted', 'replaced', 'unreadable']),
  time: Time,
});
export type Binned = v.InferOutput<typeof Binned>;

const Part = v.object({ id: v.string(), isHistory: v.boolean(), rows: v.array(v.unknown()) });

const Named = v.object({ name: v.string() });
const Stated = v.object({ state: Named });
export const nameOf = (row: unknown, key: string): string =>
  v.is(Stated, row) ? row.state.name : v.is(Named, row) ? row.name : key;

const partsPrefix = (labelId: string): string => `part:${labelId}:`;
const partIdsOf = (labelId: string): Promise<string[]> =>
  db.bin.where('id').startsWith(partsPrefix(labelId)).primaryKeys();

async function copy(thing: Thing, key: string, why: Binned['why'], time: number, whole: boolean): Promise<void> {
  const { table, history } = HOMES[thing];
  const row = await db[table].get(key);
  if (row === undefined) return;
  const label: Binned = { id: `label:${newId()}`, thing, key, name: nameOf(row, key), why, time };
  let count = 0;
  const addPart = (isHistory: boolean, rows: unknown[]): Promise<string> =>
    db.bin.add({ id: `${partsPrefix(label.id)}${`${count++}`.padStart(6, '0')}`, isHistory, rows });
  await db.bin.add(label);
  await addPart(false, [row]);
  if (history && whole) await batchesOf(db[history], key, (rows) => addPart(true, rows));
}

export async function remove(thing: Thing, key: string): Promise<void> {
  const { table, history } = HOMES[thing];
  await db[table].delete(key);
  if (history) await rowsUnder(db[history], key).delete();
}

/**
 * Copies what an import is about to replace, if there is any. Call it inside the importer's transaction, which
 * must include `db.bin` and the thing's table, and `db.journal` for a sheet. A campaign's editions are not
 * copied, since an import only adds to them.
 */
export const keepCopy = (thing: Thing, key: string, time: number): Promise<void> =>
  copy(thing, key, 'replaced', time, thing === 'sheet');

/** Moves a thing and its history to the bin. */
export function moveToBin(thing: Thing, key: string, time: number, why: Binned['why'] = 'deleted'): Promise<void> {
  return db.transaction('rw', db.tables, async () => {
    await copy(thing, key, why, time, true);
    await remove(thing, key);
  });
}

/** A pawn cannot be opened without its campaign, so a campaign in use stays. Its desk waits for it to come back. */
export function binCampaign(id: string, time: number): Promise<Refusal | null> {
  const Player = v.object({ state: v.object({ name: v.string(), campaign: v.literal(id) }) });
  return db.transaction('rw', db.tables, async () => {
    const players = (await db.sheets.toArray()).filter((row) => v.is(Player, row)).map(({ state }) => state.name);
    if (players.length > 0) return refuse('in-use', `This campaign is played by ${and(players)}. Delete them first.`);
    await moveToBin('campaign', id, time);
    return null;
  });
}

/** The newest first. */
export async function listBin(): Promise<Binned[]> {
  const rows = await db.bin.where('id').startsWith('label:').toArray();
  return rows.filter((row) => v.is(Binned, row)).sort((a, b) => b.time - a.time);
}

const Reporter = v.object({ reports: v.array(v.object({ key: v.string() })) });

/** A received sheet's entries stay in the journal table, under keys that several copies of it may share. */
async function reportKeysInUse(): Promise<Set<string>> {
  const rows = await db.received.toArray();
  for (const { id } of (await listBin()).filter(({ thing }) => thing === 'received')) {
    for (const part of await db.bin.bulkGet(await partIdsOf(id))) if (v.is(Part, part)) rows.push(...part.rows);
  }
  return new Set(rows.flatMap((row) => (v.is(Reporter, row) ? row.reports.map(({ key }) => key) : [])));
}

export function deleteForGood(labelId: string): Promise<void> {
  return db.transaction('rw', db.tables, async () => {
    const before = await reportKeysInUse();
    await db.bin.bulkDelete([labelId, ...(await partIdsOf(labelId))]);
    const after = await reportKeysInUse();
    for (const key of before) if (!after.has(key)) await rowsUnder(db.journal, key).delete();
  });
}

/** Whatever stands in its place now goes to the bin in turn, so restoring loses nothing either. */
export function restoreFromBin(labelId: string, time: number): Promise<Refusal | null> {
  return db.transaction('rw', db.tables, async () => {
    const label = await db.bin.get(labelId);
    if (!v.is(Binned, label)) return refuse('not-in-bin', 'That is no longer in the bin.');
    const { table, history } = HOMES[label.thing];
    await keepCopy(label.thing, label.key, time);
    if (label.thing === 'sheet') await remove('sheet', label.key);
    for (const id of await partIdsOf(labelId)) {
      const { isHistory, rows } = v.parse(Part, await db.bin.get(id));
      await (isHistory && history ? db[history].bulkPut(rows) : db[table].bulkPut(rows));
    }
    await deleteForGood(labelId);
    return null;
  });
}

/**
 * Declares a new version of the database, in which every such thing is rewritten, with its old form kept in the
 * bin. If `rewrite` throws, the database stays as it was. Call it before the database opens.
 * Journals, files and the bin are not rewritten, so a sheet whose shape changes must lose its `undo` and `redo`.
 */
export function upgradeTo(version: number, thing: Thing, rewrite: (row: unknown) => unknown): void {
  db.version(version).upgrade(async () => {
    const table = db[HOMES[thing].table];
    for (const key of await table.toCollection().primaryKeys()) {
      await keepCopy(thing, key, Date.now());
      await table.put(rewrite(await table.get(key)));
    }
  });
}
