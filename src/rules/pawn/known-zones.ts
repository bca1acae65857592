import type { Campaign } from './campaign';
import type { Pawn } from './pawn';
import { zoneById } from './whereabouts';
import type { Zone } from './zone';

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

/** A pawn on the GM's phone has every zone at hand, and must not be told of one that it has not seen. */
export const zoneText = (pawn: Pawn, campaign: Campaign, id: string): string =>
  knownZones(pawn, campaign).find((zone) => zone.id === id)?.name ?? 'an unexplored zone';
