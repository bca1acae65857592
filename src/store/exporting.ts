import { writeFile } from '../formats/envelope';
import { type CampaignLabel, SHEET_FILE } from '../formats/sheet-file';
import { NO_PROGRESS, type Progress, within } from '../formats/slices';
import type { AnySheet, Entry } from '../rules/journal';
import { db, rowsUnder } from './db';
import { entriesOf } from './sheets';

export const BATCH = 250;

/** Entries from `first` to the sheet's newest, read a batch at a time so that the screen can draw. */
export async function journalOf(
  sheet: Pick<AnySheet, 'id' | 'length'>,
  first: number,
  progress: Progress = NO_PROGRESS,
): Promise<Entry[]> {
  const journal: Entry[] = [];
  for (let from = first; from <= sheet.length; from += BATCH) {
    journal.push(...(await entriesOf(sheet.id, from, Math.min(sheet.length, from + BATCH - 1))));
    progress((from - first) / (sheet.length - first + 1));
  }
  return journal;
}

/** The sheet with its whole journal. */
export async function exportSheet(
  sheet: AnySheet,
  campaign: CampaignLabel | null,
  progress: Progress = NO_PROGRESS,
): Promise<Blob> {
  const journal = await journalOf(sheet, 1, within(progress, 0, 0.9));
  return writeFile(SHEET_FILE, { sheet, campaign, journal });
}

/** A sheet that came by link has only the end of its journal. */
export async function oldestEntryOf(id: string): Promise<number> {
  const [key] = await rowsUnder(db.journal, id).limit(1).primaryKeys();
  return key?.[1] ?? 1;
}
