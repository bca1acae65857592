// For a player who has lost their phone: the desk holds their sheet as last reported, and all that was sent since.
import { issuedTo, withSent } from '../desk/desk';
import { applyUpdates } from '../desk/update';
import { writeFile } from '../formats/envelope';
import { SHEET_FILE } from '../formats/sheet-file';
import { rollDie } from '../platform/random';
import type { Entry } from '../rules/journal';
import { editionFor } from '../rules/pawn/editions';
import { isRefusal, type Refusal } from '../rules/refusal';
import { editDesk, type Office } from './desks';
import { sealEdition } from './editions';
import { journalOf } from './exporting';
import type { Received } from './received';
import { pagesOf } from './updates';

/** The sheet's file, with every update applied. What was reported cannot be undone from it. */
export async function handBack({ campaign, desk }: Office, received: Received, time: number): Promise<Blob | Refusal> {
  const reported = { ...received.sheet, undo: null, redo: null };
  const applied = applyUpdates(reported.state, issuedTo(desk, reported.id), { campaign, time, roll: rollDie });
  if (isRefusal(applied)) return applied;
  const pages = pagesOf(reported, applied.deeds, campaign.edition, time);
  const sheet = pages.at(-1)?.sheet ?? reported;

  const reports: Entry[][] = [];
  for (const { key, from, to } of received.reports) reports.push(await journalOf({ id: key, length: to }, from));
  const journal = [...reports.flat(), ...pages.map(({ entry }) => entry)].map((entry) => ({
    ...entry,
    sheet: sheet.id,
  }));

  await sealEdition(campaign);
  const { id, name, edition } = campaign;
  const refusal = await editDesk(campaign, (old) => withSent(old, sheet.id, sheet.state.updates), time);
  const label = { id, name, edition, copy: editionFor(campaign, sheet.state) };
  return refusal ?? writeFile(SHEET_FILE, { sheet, campaign: label, journal });
}
