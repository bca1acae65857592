import * as v from 'valibot';
import { Campaign } from '../rules/pawn/campaign';
import { twinIn } from '../rules/pawn/editing/twins';
import type { Edition } from '../rules/pawn/editions';
import { whole } from '../rules/shapes';
import type { Format } from './envelope';

export const EditionShape = v.object({
  players: v.boolean(),
  day: v.optional(whole(1)),
  campaign: v.pipe(
    Campaign,
    v.check(
      (campaign) => twinIn(campaign) === null,
      ({ input }) => `must not have ${twinIn(input)}`,
    ),
  ),
});

export const CAMPAIGN_FILE: Format<Edition> = { type: 'campaign', version: 1, noun: 'campaign', shape: EditionShape };
