import * as v from 'valibot';
import { Desk } from '../desk/desk';
import { armouryKind } from '../rules/core/armoury';
import { characterKind } from '../rules/core/character';
import { skirmishKind } from '../rules/core/skirmish';
import { AnySheet, type SheetKind } from '../rules/journal';
import { Campaign } from '../rules/pawn/campaign';
import { PAWN } from '../rules/pawn/pawn';
import { describeIssue } from '../rules/shapes';
import { HOMES, nameOf, Thing } from './bin';
import { db } from './db';
import { Received } from './received';

const KINDS: readonly SheetKind<unknown>[] = [PAWN, characterKind, skirmishKind, armouryKind];

const SHAPES = { campaign: Campaign, received: Received, desk: Desk };

export const kindOf = (sheet: AnySheet): SheetKind<unknown> | undefined => KINDS.find(({ id }) => id === sheet.kind);

function issueWith(shape: v.GenericSchema, value: unknown): string | null {
  const read = v.safeParse(shape, value, { abortEarly: true });
  return read.success ? null : describeIssue(read.issues);
}

/** Why a stored record cannot be read, if it cannot. */
export function faultIn(thing: Thing, row: unknown): string | null {
  if (thing !== 'sheet') return issueWith(SHAPES[thing], row);
  if (!v.is(AnySheet, row)) return issueWith(AnySheet, row);
  const kind = kindOf(row);
  return kind ? issueWith(kind.shape, row.state) : 'it is a kind of sheet that this version does not know';
}

export interface UnreadableRecord {
  readonly thing: Thing;
  readonly key: string;
  readonly name: string;
  readonly fault: string;
}

/** They stay where they are, untouched, in case a later version can read them. */
export async function listUnreadable(): Promise<UnreadableRecord[]> {
  const found: UnreadableRecord[] = [];
  for (const thing of Thing.options) {
    await db[HOMES[thing].table].each((row, { primaryKey: key }) => {
      const fault = faultIn(thing, row);
      if (fault) found.push({ thing, key, name: nameOf(row, key), fault });
    });
  }
  return found;
}
