import type { Campaign } from '../../rules/pawn/campaign';
import { plural } from '../../rules/words';

export const boardSize = ({ board }: Campaign): string | null =>
  board && `${board.rows[0]?.length} by ${board.rows.length}`;

export const contentsText = (campaign: Campaign): string =>
  [
    plural(campaign.zones.length, 'zone'),
    plural(campaign.enemies.length, 'enemy', 'enemies'),
    campaign.board ? `a board of ${boardSize(campaign)}` : 'no board',
  ].join(', ');
