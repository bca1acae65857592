// For a player who has lost their phone: the desk holds their sheet as last reported, and all that it had found.
import { writeFile } from '../formats/envelope';
import { SHEET_FILE } from '../formats/sheet-file';
import type { Entry } from '../rules/journal';
import type { Campaign } from '../rules/pawn/campaign';
import { editionFor } from '../rules/pawn/editions';
import { sealEdition } from './editions';
import { journalOf } from './exporting';
import type { Received } from './received';

/** The sheet's file, as its own player would have saved it at their last report. */
export async function handBack(campaign: Campaign, { sheet, reports }: Received): Promise<Blob> {
  const journal: Entry[][] = [];
  for (const { key, from, to } of reports) journal.push(await journalOf({ id: key, length: to }, from));
  await sealEdition(campaign);
  const { id, name, edition } = campaign;
  return writeFile(SHEET_FILE, {
    sheet,
    campaign: { id, name, edition, copy: editionFor(campaign, sheet.state) },
    journal: journal.flat().map((entry) => ({ ...entry, sheet: sheet.id })),
  });
}
