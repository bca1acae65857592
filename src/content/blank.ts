import * as v from 'valibot';
import { Campaign } from '../rules/pawn/campaign';

/** A campaign with nothing prepared: play asks for each zone, row and enemy as it comes up. */
export const blankCampaign = (id: string, name: string, firstZone: string = 'Starting zone'): Campaign =>
  v.parse(Campaign, {
    id,
    name,
    run: 'gm',
    settings: { clock: 'post' },
    start: { level: 3, maxHp: 20, attack: 3, maxAp: 5 },
    zones: [{ id: 'start', name: firstZone, table: [] }],
  });
