// Taking in a sheet to play on this phone. Other players' sheets are in received.ts.
import { asPawn } from '../desk/report';
import { isWhole, type SentSheet } from '../formats/sheet-file';
import { NO_PROGRESS, type Progress } from '../formats/slices';
import { replaces, type Standing, standingOf } from '../formats/standing';
import type { Entry, SheetKind } from '../rules/journal';
import type { Campaign } from '../rules/pawn/campaign';
import type { Edition } from '../rules/pawn/editions';
import type { Pawn } from '../rules/pawn/pawn';
import { cellAt, zoneOn } from '../rules/pawn/whereabouts';
import { isRefusal, type Refusal, refuse } from '../rules/refusal';
import { keepCopy } from './bin';
import { receiveEdition } from './campaign-edits';
import { loadCampaign } from './campaigns';
import { db, rowsUnder } from './db';
import { BATCH } from './exporting';
import { asKind, entryAt, openSheet } from './sheets';

/** A sheet that has passed its own game's checks, with the campaign that came with it. */
export interface Incoming extends SentSheet {
  readonly kind: SheetKind<{ name: string }>;
  readonly edition: Edition | null;
}

export const CHANGED = refuse('changed', 'The copy on this phone has just changed. Look again before importing.');

export async function ownStanding(incoming: Incoming): Promise<Standing> {
  const { id, length } = incoming.sheet;
  const opened = await openSheet(id);
  const sheet = opened && asKind(incoming.kind, opened.sheet);
  if (!sheet || isRefusal(sheet)) return (await db.sheets.get(id)) === undefined ? 'new' : 'diverged';
  const shared = await entryAt(id, Math.min(length, sheet.length));
  // An older copy of one's own sheet is opened to go back to it, whatever entries it has.
  const lacksSome = length >= sheet.length && (await entryAt(id, incoming.journal[0]?.n ?? length)) === null;
  return standingOf(incoming, { sheet, shared, lacksSome });
}

const FROM_THE_GM = 'A GM who uses this app can send it, from the pawn’s Audit.';

const lacksRevealed = (pawn: Pawn | null, held: Campaign): boolean =>
  pawn !== null && pawn.updates > 0 && pawn.revealed.some((square) => !zoneOn(pawn, held, cellAt(pawn, held, square)));

/** Why it cannot be played here, whatever the user wishes. */
export async function whyNotOwn(incoming: Incoming, standing: Standing): Promise<Refusal | null> {
  const { campaign, edition } = incoming;
  // A pawn's journal is its GM's proof. A Core sheet's is only a record, and the bin keeps the old one.
  if (campaign && (standing === 'ahead' || replaces(standing)) && !isWhole(incoming))
    return refuse('part-journal', 'It holds only part of the journal, so it cannot replace that copy. Use the file.');
  if (!campaign || edition || standing === 'same') return null;
  const held = await loadCampaign(campaign.id);
  if (isRefusal(held))
    return refuse(
      'no-campaign',
      `To play it here you need its campaign, ${campaign.name}. The sheet’s file has it. ${FROM_THE_GM}`,
    );
  // An update brings only what is new, so later ones would never fill the gap.
  return held.edition < campaign.edition || lacksRevealed(asPawn(incoming.sheet.state), held)
    ? refuse(
        'old-campaign',
        `To play it here you need the sheet’s file. This phone’s copy of ${campaign.name} lacks changes that the pawn has had, and a link does not bring them. ${FROM_THE_GM}`,
      )
    : null;
}

/** Files entries under `sheet`, inside the caller's transaction. */
export async function putEntries(sheet: string, entries: readonly Entry[], progress: Progress): Promise<void> {
  for (let from = 0; from < entries.length; from += BATCH) {
    await db.journal.bulkPut(entries.slice(from, from + BATCH).map((entry) => ({ ...entry, sheet })));
    progress(from / entries.length);
  }
}

/** All or nothing. `shown` is the standing that the user agreed to. */
export function importSheet(
  incoming: Incoming,
  shown: Standing,
  time: number,
  progress: Progress = NO_PROGRESS,
): Promise<Refusal | null> {
  const { sheet, journal, edition } = incoming;
  return db.transaction('rw', db.tables, async () => {
    const standing = await ownStanding(incoming);
    if (standing === 'same') return null;
    const refusal = standing === shown ? await whyNotOwn(incoming, standing) : CHANGED;
    const arrival = refusal ?? (edition && (await receiveEdition(edition, time)));
    if (isRefusal(arrival)) return arrival;

    await keepCopy('sheet', sheet.id, time);
    if (standing === 'new' || standing === 'ahead' || replaces(standing))
      await rowsUnder(db.journal, sheet.id).delete();
    await putEntries(sheet.id, journal, progress);
    await db.sheets.put(isWhole(incoming) ? sheet : { ...sheet, undo: null, redo: null });
    return null;
  });
}
