import { named, sameName } from '../words';
import type { KnownPlace, Pawn } from './pawn';
import { liesIn } from './whereabouts';
import type { Place, Zone } from './zone';

export const withoutPlace = (pawn: Pawn, place: KnownPlace): Pawn => ({
  ...pawn,
  places: pawn.places.filter((other) => other.zone !== place.zone || !sameName(other.name, place.name)),
});

export const withPlace = (pawn: Pawn, place: KnownPlace): Pawn => ({
  ...pawn,
  places: [...withoutPlace(pawn, place).places, place],
});

/** The zone's well-known places and those the pawn has found, with the player's own notes. */
export function placesIn(pawn: Pawn, zone: Zone): Place[] {
  const own = pawn.places.filter((place) => liesIn(pawn, place, zone));
  const listed = zone.places.flatMap((place) => {
    const noted = named(own, place.name);
    return place.hidden && !noted ? [] : [{ ...place, note: noted?.note || place.note }];
  });
  const unlisted = own.filter((place) => !named(zone.places, place.name));
  return [...listed, ...unlisted.map(({ name, type, note }) => ({ name, type, note, hidden: true, offers: [] }))];
}
