import type { Campaign } from '../../../rules/pawn/campaign';
import type { Pawn } from '../../../rules/pawn/pawn';
import { zoneById } from '../../../rules/pawn/whereabouts';
import type { Zone } from '../../../rules/pawn/zone';

/** The zones that the player may be shown: with a board, those on a square that is explored or revealed. */
export function knownZones(pawn: Pawn, campaign: Campaign): Zone[] {
  const { board } = campaign;
  const revealed = pawn.revealed.map(([column, row]) => board?.rows[row]?.[column]);
  const cells = [...(board?.rows.flat().filter((cell) => !cell?.unexplored) ?? []), ...revealed];
  const ids = [
    ...(board ? cells.map((cell) => cell?.zone) : campaign.zones.map(({ id }) => id)),
    ...pawn.jottings.zones.map(({ id }) => id),
  ];
  const zones = [...new Set(ids)].flatMap((id) => (id && zoneById(pawn, campaign, id)) || []);
  return [...new Map(zones.map((zone) => [zone.id, zone])).values()];
}
