import * as v from 'valibot';
import { Campaign } from '../rules/pawn/campaign';
import { type Refusal, refuse } from '../rules/refusal';
import { describeIssue } from '../rules/shapes';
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
