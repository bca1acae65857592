// Where a campaign came from, and the editions of it that were played on. Taking one in is in campaign-edits.ts.
import * as v from 'valibot';
import { Campaign } from '../rules/pawn/campaign';
import { maybe, whole } from '../rules/shapes';
import { db } from './db';

/** Kept in a campaign's row: the edition last received, whether it was a players' edition, and its open day. */
const Origin = v.object({
  origin: maybe(v.object({ edition: whole(1), players: v.boolean(), day: v.optional(whole(1)) })),
});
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
