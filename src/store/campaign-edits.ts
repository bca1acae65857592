// Every change to a stored campaign. Kept apart from campaigns.ts, which loads with the first screen.
import * as v from 'valibot';
import { isSame } from '../rules/changes';
import type { Sheet } from '../rules/journal';
import { Campaign } from '../rules/pawn/campaign';
import { differences } from '../rules/pawn/editing/differences';
import type { Edit } from '../rules/pawn/editing/edits';
import { mergeEdition } from '../rules/pawn/editing/merge';
import { upset } from '../rules/pawn/editing/upsets';
import type { Edition } from '../rules/pawn/editions';
import { PAWN, type Pawn } from '../rules/pawn/pawn';
import { isRefusal, type Refusal, refuse } from '../rules/refusal';
import { describeIssue } from '../rules/shapes';
import { keepCopy } from './bin';
import { loadCampaign } from './campaigns';
import { db, rowsUnder } from './db';
import { editionOf, type Origin, originOf, sealEdition } from './editions';
import { sheetsOf } from './sheets';

const Played = v.object({ edition: v.number() });

export const pawnsIn = async (id: string): Promise<Sheet<Pawn>[]> =>
  (await sheetsOf(PAWN)).filter(({ state }) => state.campaign === id);

/** The highest edition that has been put by, or 0. A copy restored from the bin can be older than this. */
async function lastPutBy(id: string): Promise<number> {
  const [key] = await rowsUnder(db.editions, id).reverse().limit(1).primaryKeys();
  return key?.[1] ?? 0;
}

/** Editions only go up, so each pawn's last action tells. */
async function wasPlayed(edition: number, sheets: readonly Sheet<Pawn>[]): Promise<boolean> {
  for (const { id } of sheets) {
    const last = await rowsUnder(db.journal, id)
      .reverse()
      .filter((entry) => v.is(Played, entry))
      .first();
    if (v.is(Played, last) && last.edition === edition) return true;
  }
  return false;
}

function checked(campaign: Campaign): Campaign | Refusal {
  const parsed = v.safeParse(Campaign, campaign);
  return parsed.success ? parsed.output : refuse('invalid', `That cannot be saved: ${describeIssue(parsed.issues)}.`);
}

export interface Edited {
  readonly before: Campaign;
  readonly after: Campaign;
}

/**
 * Applies an edit to the campaign as it is stored now, so that two tabs keep each other's work. The first edit
 * after an edition was played on or sent starts the next. A players' edition keeps the number its GM gave it.
 */
export function editCampaign(id: string, edit: Edit): Promise<Edited | Refusal> {
  return db.transaction('rw', [db.campaigns, db.editions, db.sheets, db.journal], async () => {
    const old = await loadCampaign(id);
    if (isRefusal(old)) return old;
    const edited = edit(old);
    if (isRefusal(edited)) return edited;
    if (isSame(old, edited)) return { before: old, after: old };
    const sheets = await pawnsIn(id);
    const harm = upset(
      sheets.map(({ state }) => state),
      old,
      edited,
    );
    if (harm) return harm;
    const putBy = await lastPutBy(id);
    const origin = await originOf(id);
    const sealed = !origin?.players && (putBy >= old.edition || (await wasPlayed(old.edition, sheets)));
    const campaign = checked({ ...edited, id, edition: sealed ? Math.max(putBy, old.edition) + 1 : old.edition });
    if (isRefusal(campaign)) return campaign;
    if (sealed) await sealEdition(old);
    await db.campaigns.put({ ...campaign, origin });
    return { before: old, after: campaign };
  });
}

/** After an old backup is restored, players may hold editions that are lost here. No number may mean two things. */
export async function numberBeyond(id: string, theirs: number): Promise<void> {
  const [held, origin] = [await loadCampaign(id), await originOf(id)];
  if (isRefusal(held) || held.run !== 'gm' || origin?.players || held.edition >= theirs) return;
  await sealEdition(held);
  await db.campaigns.put({ ...held, edition: Math.max(theirs, await lastPutBy(id)) + 1, origin });
}

/**
 * How an incoming edition stands to the phone's. `new` and `update` are taken; `same` needs nothing; `full-copy`
 * is a players' edition of a campaign that is here in full, and is never taken. `older`, and `rival` (a full copy
 * with this number and other contents), are taken only when the user insists.
 */
export type Standing = 'new' | 'update' | 'same' | 'older' | 'rival' | 'full-copy';

export interface Arrival {
  readonly standing: Standing;
  /** The campaign on the phone now. */
  readonly held: Campaign | null;
  /** The campaign as it would be stored. */
  readonly merged: Campaign;
  readonly changes: readonly string[];
}

async function lastReceived(id: string, origin: Origin): Promise<Campaign | null> {
  return origin && editionOf(id, origin.edition);
}

/** Says what taking an edition would do, and changes nothing. */
export async function previewEdition(incoming: Edition): Promise<Arrival | Refusal> {
  const { campaign, players } = incoming;
  const held = await loadCampaign(campaign.id);
  if (isRefusal(held))
    return held.code === 'no-campaign' ? { standing: 'new', held: null, merged: campaign, changes: [] } : held;
  const origin = await originOf(campaign.id);
  if (players && !origin?.players) return { standing: 'full-copy', held, merged: held, changes: [] };
  // A campaign made here was received from nobody, and the file is a copy of it that went away and came back.
  const base = (await lastReceived(held.id, origin)) ?? (await lastSealed(held, campaign.edition));
  const merged = mergeEdition(held, base, incoming);
  const changes = differences(held, merged);
  const ahead = campaign.edition - held.edition;
  const alike = changes.length === 0 && ahead <= 0 && players === (origin?.players ?? false);
  const standing = alike ? 'same' : ahead < 0 ? 'older' : ahead === 0 && !origin?.players ? 'rival' : 'update';
  return { standing, held, merged, changes };
}

async function lastSealed({ id }: Campaign, before: number): Promise<Campaign | null> {
  const row = v.safeParse(Campaign, await db.editions.where('[id+edition]').between([id, 0], [id, before]).last());
  return row.success ? row.output : null;
}

async function store(
  { campaign, players, day }: Edition,
  { held, merged, changes }: Arrival,
  time: number,
): Promise<Refusal | null> {
  const origin = await originOf(campaign.id);
  // A full copy never reuses a number that this phone has given to other contents.
  const edition = held && !origin?.players ? Math.max(campaign.edition, held.edition + 1) : campaign.edition;
  const base = await lastReceived(campaign.id, origin);
  const received = { ...(players && base ? mergeEdition(base, base, { campaign, players }) : campaign), edition };
  const added = !players && !isSame(merged, campaign);
  const next = checked({ ...merged, edition: edition + (added ? 1 : 0) });
  if (isRefusal(next)) return next;
  if (changes.length > 0) await keepCopy('campaign', campaign.id, time);
  if (held) await sealEdition(held);
  await db.editions.put(received);
  await db.campaigns.put({ ...next, origin: { edition, players, ...(day && { day }) } });
  return null;
}

/** Takes an edition in, where its standing allows, and says how it stood. A wider transaction needs its three tables. */
export function receiveEdition(incoming: Edition, time: number, insist: boolean = false): Promise<Arrival | Refusal> {
  return db.transaction('rw', db.campaigns, db.editions, db.bin, async () => {
    const arrival = await previewEdition(incoming);
    if (isRefusal(arrival)) return arrival;
    const taken: Standing[] = insist ? ['new', 'update', 'older', 'rival'] : ['new', 'update'];
    return (taken.includes(arrival.standing) ? await store(incoming, arrival, time) : null) ?? arrival;
  });
}
