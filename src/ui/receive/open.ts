// From whatever was chosen, pasted or scanned to something that can be previewed. Nothing here writes.
import * as v from 'valibot';
import { EditionShape } from '../../formats/campaign';
import { isOneOfSeveral } from '../../formats/codes';
import { type Envelope, NEWER, openEnvelope, readBody, unreadable } from '../../formats/envelope';
import { holdsLink, MOST_LINK_BYTES, unpack } from '../../formats/link';
import { readSheet, type SentSheet, SHEET_FILE } from '../../formats/sheet-file';
import { NO_PROGRESS, type Progress, within } from '../../formats/slices';
import { decodeText } from '../../formats/text';
import { DUEL_FILE, UPDATE_FILE } from '../../formats/update-file';
import type { SheetKind } from '../../rules/journal';
import type { Edition } from '../../rules/pawn/editions';
import { PAWN, Pawn } from '../../rules/pawn/pawn';
import { isRefusal, type Refusal, refuse } from '../../rules/refusal';
import { describeIssue } from '../../rules/shapes';
import type { Incoming } from '../../store/importing';
import { asKind } from '../../store/sheets';
import type { Note } from '../../store/updates';

export type Arrival =
  | { readonly is: 'sheet'; readonly incoming: Incoming }
  | { readonly is: 'note'; readonly note: Note }
  | { readonly is: 'campaign' | 'backup'; readonly envelope: Envelope };

const KINDS = new Map<string, () => Promise<SheetKind<{ name: string }>>>([
  [PAWN.id, async () => PAWN],
  ['core-character', async () => (await import('../../rules/core/character')).characterKind],
  ['core-skirmish', async () => (await import('../../rules/core/skirmish')).skirmishKind],
]);

/** The sample comes with the app, so a link to a pawn in it needs no campaign sent along. */
async function editionWith({ sheet, campaign }: SentSheet): Promise<Edition | Refusal | null> {
  if (!v.is(Pawn, sheet.state)) return null;
  if (campaign?.id !== sheet.state.campaign) return unreadable('sheet', 'it does not name its campaign');
  if (campaign.copy === null) {
    const { sampleCampaign } = await import('../../content/sample');
    const isSample = campaign.id === sampleCampaign.id && campaign.edition === sampleCampaign.edition;
    return isSample ? { campaign: sampleCampaign, players: false } : null;
  }
  const copy = v.safeParse(EditionShape, campaign.copy, { abortEarly: true });
  if (!copy.success) return unreadable('sheet', describeIssue(copy.issues));
  return copy.output.campaign.id === campaign.id ? copy.output : unreadable('sheet', 'it holds another campaign');
}

async function sheetIn(envelope: Envelope, progress: Progress): Promise<Arrival | Refusal> {
  const sent = await readSheet(envelope, progress);
  if (isRefusal(sent)) return sent;
  const kind = await KINDS.get(sent.sheet.kind)?.();
  if (!kind) return NEWER;
  const sheet = asKind(kind, sent.sheet);
  if (isRefusal(sheet)) return sheet;
  const edition = await editionWith({ ...sent, sheet });
  return isRefusal(edition) ? edition : { is: 'sheet', incoming: { ...sent, sheet, kind, edition } };
}

const ONE_OF_SEVERAL = refuse('one-of-several', 'That is one of several codes. Tap “Scan codes” to read them all.');

async function envelopeIn(source: Blob | string, progress: Progress): Promise<Envelope | Refusal> {
  // A link may have been saved in a file, as a file may have been pasted.
  const isSmallFile = typeof source !== 'string' && source.size < MOST_LINK_BYTES / 10;
  const text = isSmallFile ? decodeText(new Uint8Array(await source.arrayBuffer())) : source;
  if (typeof text !== 'string' || text.trimStart().startsWith('{')) return openEnvelope(text, progress);
  if (isOneOfSeveral(text)) return ONE_OF_SEVERAL;
  return holdsLink(text) ? unpack(text) : openEnvelope(text);
}

export async function open(source: Blob | string, progress: Progress = NO_PROGRESS): Promise<Arrival | Refusal> {
  const envelope = await envelopeIn(source, within(progress, 0, 0.5));
  if (isRefusal(envelope)) return envelope;
  const { type } = envelope;
  if (type === SHEET_FILE.type) return sheetIn(envelope, within(progress, 0.5, 1));
  if (type === 'campaign' || type === 'backup') return { is: type, envelope };
  const format = [UPDATE_FILE, DUEL_FILE].find((known) => known.type === type);
  const note = format ? readBody<Note>(format, envelope) : NEWER;
  return isRefusal(note) ? note : { is: 'note', note };
}
