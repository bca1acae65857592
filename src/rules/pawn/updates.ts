// What only the GM's update does to a pawn. The rest of an update is answers and grants.
import { refuse } from '../refusal';
import { named } from '../words';
import type { Rule } from './action';
import { zoneText } from './known-zones';
import { poolsIn, withPool } from './materials';
import { countOf, stow, takeUpTo, withItemsDescribed } from './pack';
import { zoneById } from './whereabouts';

export const takeUpdate: Rule<'update'> = (pawn, { campaign, hand }, { number, day }) => {
  if (number <= pawn.updates) return refuse('update-applied', `Update ${number} is already on the sheet.`);
  if (number > pawn.updates + 1) {
    const missing = pawn.updates + 1;
    return refuse('update-missing', `Update ${missing} is missing. Ask the GM to send again from update ${missing}.`);
  }
  hand.say(`Update ${number} from the GM, for day ${day}.`);
  return withItemsDescribed({ ...pawn, updates: number }, campaign, hand);
};

/** `shift` moves the pawn's count rather than setting it, so harvests made since the report still count. */
export const settlePool: Rule<'settle-pool'> = (pawn, { campaign, hand }, { zone: id, name, shift, gain }) => {
  const zone = zoneById(pawn, campaign, id);
  const pool = named(zone ? poolsIn(pawn, zone) : pawn.pools.filter((own) => own.zone === id), name);
  if (!pool || pool.units === null) return refuse('no-pool', `You know of no ${name} that can run out.`);
  const units = Math.max(0, pool.units + shift);
  hand.say(
    `The pool of ${name} in ${zoneText(pawn, campaign, id)}, after everyone’s harvests: ${units === 0 ? 'dry' : `${units} left`}.`,
  );
  const counted = withPool(pawn, { ...pool, units });
  if (gain === 0) return counted;
  if (gain > 0) {
    hand.say(`There was more than you thought: you gain ${gain} ${name}.`, { tone: 'good' });
    return stow(counted, campaign, { name, count: gain }, 'material');
  }
  const count = Math.min(-gain, countOf(pawn, name));
  const spent =
    count < -gain
      ? `, of which ${-gain - count} had already left your pack. If you gave those away, the GM may stop that gift`
      : '';
  hand.say(
    `The pool held less than your phone knew, so some attempts missed or came too late: you give back ${-gain} ${name}${spent || `, and have ${countOf(pawn, name) - count} left`}.`,
    { tone: 'bad' },
  );
  return takeUpTo(counted, { name, count });
};
