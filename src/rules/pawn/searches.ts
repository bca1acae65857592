// The Discovery Points that a pawn has in each zone, and what it looks for there.
import type { Pawn, Search } from './pawn';
import type { Zone } from './zone';

/** A search outlasts the day if it is for something, and the zone may have been renamed since. */
export const searchIn = (pawn: Pawn, zone: Zone): Search => ({
  zone: zone.id,
  points: 0,
  lookingFor: '',
  ...pawn.searches.find((search) => search.zone === zone.id),
  zoneName: zone.name,
});

export const withSearch = (pawn: Pawn, search: Search): Pawn => ({
  ...pawn,
  searches: [...pawn.searches.filter((other) => other.zone !== search.zone), search],
});

export function withPoints(pawn: Pawn, zone: Zone, points: number): Pawn {
  const search = searchIn(pawn, zone);
  return points ? withSearch(pawn, { ...search, points: Math.max(0, search.points + points) }) : pawn;
}
