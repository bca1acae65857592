import * as v from 'valibot';
import { AnySheet, Entry } from '../rules/journal';
import { isRefusal, type Refusal } from '../rules/refusal';
import { Id, maybe, Name, whole } from '../rules/shapes';
import { type Envelope, type Format, readBody, readRows, unreadable } from './envelope';
import type { Progress } from './slices';

export const MOST_ENTRIES = 1_000_000;
export const MOST_DICE_IN_A_THROW = 2000;

/** A file holds the player's `copy` of the campaign; a link only names it. */
export const CampaignLabel = v.object({ id: Id, name: Name, edition: whole(1), copy: maybe(v.unknown()) });
export type CampaignLabel = v.InferOutput<typeof CampaignLabel>;

const SheetBody = v.object({
  sheet: AnySheet,
  campaign: maybe(CampaignLabel),
  journal: v.pipe(v.array(v.unknown()), v.maxLength(MOST_ENTRIES, `must be at most ${MOST_ENTRIES} entries`)),
});

/** A sheet of either game with the newest part of its journal: all of it in a file, the report in a link. */
export interface SentSheet {
  readonly sheet: AnySheet;
  readonly campaign: CampaignLabel | null;
  readonly journal: Entry[];
}

export const SHEET_FILE: Format<Omit<SentSheet, 'journal'> & { journal: unknown[] }> = {
  type: 'sheet',
  version: 1,
  noun: 'sheet',
  shape: SheetBody,
};

const TOO_MANY = `must have at most ${MOST_DICE_IN_A_THROW} dice in a throw`;
const fewEnough = (count: number): boolean => count <= MOST_DICE_IN_A_THROW;
const Thrown = v.object({ dice: v.custom<unknown[]>(Array.isArray) });

// The count comes first, so that a million dice are refused without being read.
const SentEntry = v.pipe(
  v.unknown(),
  v.check((row) => !v.is(Thrown, row) || fewEnough(row.dice.length), TOO_MANY),
  Entry,
  v.check(({ lines }) => fewEnough(lines.reduce((count, line) => count + (line.dice?.length ?? 0), 0)), TOO_MANY),
);

/** The sheet's `state` is checked afterwards, by its own game. */
export async function readSheet(envelope: Envelope, progress?: Progress): Promise<SentSheet | Refusal> {
  const body = readBody(SHEET_FILE, envelope);
  if (isRefusal(body)) return body;
  const { sheet } = body;
  const journal = await readRows(SentEntry, body.journal, 'sheet', progress);
  if (isRefusal(journal)) return journal;
  const stray = journal.find((entry, index) => entry.sheet !== sheet.id || entry.n <= (journal[index - 1]?.n ?? 0));
  if (stray) return unreadable('sheet', `entry ${stray.n} is out of place in its journal`);
  if (journal.at(-1)?.n !== sheet.length) return unreadable('sheet', `its journal should end at entry ${sheet.length}`);
  return { ...body, journal };
}

/** The entry numbered `n`, if it was sent. */
export const entryIn = ({ journal }: SentSheet, n: number): Entry | null =>
  journal.findLast((entry) => entry.n === n) ?? null;

export const isWhole = ({ sheet, journal }: SentSheet): boolean => journal.length === sheet.length;
