import * as v from 'valibot';
import { Pawn } from '../rules/pawn/pawn';
import { Id } from '../rules/shapes';
import { db } from './db';

const ReceivedPawn = v.object({ id: Id, sheet: v.object({ state: Pawn }) });

/** Other players' pawns, as last received. They are read-only. */
export async function listReceivedPawns(): Promise<{ id: string; pawn: Pawn }[]> {
  return (await db.received.toArray()).flatMap((row) => {
    const read = v.safeParse(ReceivedPawn, row);
    return read.success ? [{ id: read.output.id, pawn: read.output.sheet.state }] : [];
  });
}
