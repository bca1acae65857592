import type { Campaign } from '../../rules/pawn/campaign';
import type { Enemy } from '../../rules/pawn/enemy';
import { plural } from '../../rules/words';
import { resistText } from '../pawn/enemy-labels';

export const boardSize = ({ board }: Campaign): string | null =>
  board && `${board.rows[0]?.length} by ${board.rows.length}`;

export const contentsText = (campaign: Campaign): string =>
  [
    plural(campaign.zones.length, 'zone'),
    plural(campaign.enemies.length, 'enemy', 'enemies'),
    campaign.board ? `a board of ${boardSize(campaign)}` : 'no board',
  ].join(', ');

/** What an empty loot or discovery table means for `what`. */
export const ownTableNote = ({ run }: Campaign, what: string): string =>
  run === 'solo'
    ? `With no table, ${what} wait for an answer by hand.`
    : `The GM rules on ${what}. With a table here, the desk suggests the answer.`;

export const enemyText = ({ level, hp, maxAp, resists }: Enemy): string =>
  [`Level ${level}`, `${hp} HP`, `${maxAp} Max AP`, ...resists.map(resistText)].join(', ');
