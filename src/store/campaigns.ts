import * as v from 'valibot';
import { Campaign } from '../rules/pawn/campaign';
import { type Refusal, refuse } from '../rules/refusal';
import { describeIssue, maybe, whole } from '../rules/shapes';
import { db } from './db';

export async function loadCampaign(id: string): Promise<Campaign | Refusal> {
  const row = await db.campaigns.get(id);
  if (row === undefined) return refuse('no-campaign', 'Its campaign is not on this phone.');
  const campaign = v.safeParse(Campaign, row);
  return campaign.success
    ? campaign.output
    : refuse('unreadable', `Its campaign cannot be read: ${describeIssue(campaign.issues)}.`);
}

export async function listCampaigns(): Promise<Campaign[]> {
  return (await db.campaigns.toArray()).flatMap((row) => {
    const campaign = v.safeParse(Campaign, row);
    return campaign.success ? [campaign.output] : [];
  });
}

/** Stores a campaign unless one with its id is there already. */
export function adoptCampaign(campaign: Campaign): Promise<void> {
  return db.transaction('rw', db.campaigns, async () => {
    if ((await db.campaigns.get(campaign.id)) === undefined) await db.campaigns.add(campaign);
  });
}

/** Kept in a campaign's row: the edition last received, and whether it was a players' edition. */
const Origin = v.object({ origin: maybe(v.object({ edition: whole(1), players: v.boolean() })) });
export type Origin = v.InferOutput<typeof Origin>['origin'];

/** Null for a campaign made on this phone. */
export async function originOf(id: string): Promise<Origin> {
  const row = v.safeParse(Origin, await db.campaigns.get(id));
  return row.success ? row.output.origin : null;
}

/** An edition as it was played on, sent or received; null if this phone never had it. */
export async function editionOf(id: string, edition: number): Promise<Campaign | null> {
  const row = v.safeParse(Campaign, (await db.editions.get([id, edition])) ?? (await db.campaigns.get(id)));
  return row.success && row.output.edition === edition ? row.output : null;
}

/** Call this on sending a campaign, or any edition of it: its next edit then starts a new edition. */
export function sealEdition(campaign: Campaign): Promise<void> {
  return db.transaction('rw', db.editions, async () => {
    if ((await db.editions.get([campaign.id, campaign.edition])) === undefined) await db.editions.add(campaign);
  });
}

// Editing a campaign and taking in an edition (`previewEdition`, `receiveEdition`) are in campaign-edits.ts.
