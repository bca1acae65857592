// Other players' pawns, as last received. They are read-only.
import * as v from 'valibot';
import { AnySheet } from '../rules/journal';
import { Pawn } from '../rules/pawn/pawn';
import { Count, Id, maybe, Name, Time, whole } from '../rules/shapes';
import { db } from './db';

const EntryNumber = AnySheet.entries.length;

/** The entries that one arrival added. They lie in the journal table under `key`. */
export const Filed = v.object({
  key: Id,
  from: EntryNumber,
  to: EntryNumber,
  day: whole(1),
  receivedAt: Time,
  verdict: maybe(v.picklist(['sound', 'faulty'])),
  /** How many of each topic its audit listed. */
  remarks: v.optional(v.record(v.string(), Count), {}),
});
export type Filed = v.InferOutput<typeof Filed>;

export const Received = v.object({
  id: Id,
  name: Name,
  savedAt: Time,
  sheet: v.object({ ...AnySheet.entries, state: Pawn }),
  campaign: v.object({ name: Name, edition: whole(1) }),
  reports: v.array(Filed),
});
export type Received = v.InferOutput<typeof Received>;

export async function loadReceived(id: string): Promise<Received | null> {
  const read = v.safeParse(Received, await db.received.get(id));
  return read.success ? read.output : null;
}

export async function listReceived(): Promise<Received[]> {
  return (await db.received.toArray()).flatMap((row) => {
    const read = v.safeParse(Received, row);
    return read.success ? [read.output] : [];
  });
}

export const listReceivedPawns = async (): Promise<{ id: string; pawn: Pawn }[]> =>
  (await listReceived()).map(({ id, sheet }) => ({ id, pawn: sheet.state }));
