import { isRefusal, refuse } from '../refusal';
import { and, named } from '../words';
import type { Rule } from './action';
import { giveAndTell, isWasted, knowing } from './giving';
import { stackText, takeOut } from './pack';
import type { Pawn } from './pawn';
import { placesIn, withoutPlace, withPlace } from './places';
import { zoneHere } from './whereabouts';
import type { Place, Zone } from './zone';

const keyOf = (zone: Zone, place: Place): string => `${zone.id}/${place.name}/`;

/** Whether one of its offers was taken today. */
export const isVisited = (pawn: Pawn, zone: Zone, place: Place): boolean =>
  pawn.today.offers.some((key) => key.startsWith(keyOf(zone, place)));

export const visit: Rule<'visit'> = (pawn, scene, action) => {
  const zone = zoneHere(pawn, scene.campaign);
  const place = zone && named(placesIn(pawn, zone), action.place);
  if (!place) return refuse('no-place', `You know of no ${action.place} in this zone.`);
  if (action.offer === null) {
    const { rewards = [] } = action;
    const short = takeOut(
      pawn,
      rewards.filter((reward) => reward.kind === 'loss'),
    );
    return isRefusal(short) ? short : giveAndTell(pawn, knowing(scene, action.items), `Visited ${place.name}`, rewards);
  }

  const offer = named(place.offers, action.offer);
  if (!offer) return refuse('no-offer', `${place.name} does not offer that.`);
  const key = keyOf(zone, place) + offer.name;
  if (pawn.today.offers.includes(key)) return refuse('once-a-day', 'Done for today. Come back tomorrow.');
  if (offer.rewards.length > 0 && offer.rewards.every((reward) => isWasted(pawn, reward)))
    return refuse('no-use', 'That would do nothing for you now.');
  const paid = takeOut(pawn, offer.takes);
  if (isRefusal(paid)) return paid;
  // "Sell Toothpick" has said its price.
  const unsaid = offer.takes.map(stackText).filter((cost) => !offer.name.includes(cost));
  const price = unsaid[0] ? ` (paid ${and(unsaid)})` : '';
  const served = { ...paid, today: { ...paid.today, offers: [...paid.today.offers, key] } };
  return giveAndTell(served, scene, `${place.name}, ${offer.name}${price}`, offer.rewards);
};

export const notePlace: Rule<'note-place'> = (pawn, { hand }, { place, forget }) => {
  hand.say(forget ? `Forgot ${place.name}.` : `Noted ${place.name}${place.note ? `: ${place.note}` : '.'}`);
  return forget ? withoutPlace(pawn, place) : withPlace(pawn, place);
};
