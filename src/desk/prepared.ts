// The secrets that a GM has prepared, ready to be given in a ruling.
import { isSame } from '../rules/changes';
import type { Campaign } from '../rules/pawn/campaign';
import { secretsIn } from '../rules/pawn/editing/secrets';
import type { KnownPool, Pawn } from '../rules/pawn/pawn';
import type { Reward } from '../rules/pawn/reward';
import { sameRoute } from '../rules/pawn/square';
import { answersTo, named } from '../rules/words';
import type { Checklist, Member } from './checklist';
import type { Desk, PoolCount } from './desk';
import { isGiftOf, samePool } from './pools';

export function knows(pawn: Pawn, reward: Reward): boolean {
  if (reward.kind === 'route') return pawn.routes.some((route) => sameRoute(route, reward));
  if (reward.kind !== 'pool' && reward.kind !== 'place') return false;
  const found: readonly { zone: string; name: string }[] =
    reward.kind === 'pool' ? pawn.pools.filter(({ units }) => units !== 0) : pawn.places;
  return Boolean(
    named(
      found.filter(({ zone }) => zone === reward.zone),
      reward.name,
    ),
  );
}

/** Someone may have drawn on a pool since it was written down. */
export function asItStands(reward: Reward, counts: readonly PoolCount[]): Reward {
  if (reward.kind !== 'pool') return reward;
  const count = counts.find((pool) => isGiftOf(pool, reward));
  return count ? { ...reward, units: count.units } : reward;
}

const asGift = ({ zone, name, units }: KnownPool): Reward => ({ kind: 'pool', zone, name, units, private: true });

const privatePoolsOf = (pawn: Pawn): KnownPool[] => pawn.pools.filter((pool) => pool.private && pool.units !== 0);

export interface Invitation {
  readonly finder: Member;
  readonly guest: Member;
  readonly pool: Reward;
}

/** Those whom a finder has named under "Who may harvest", and who have yet to be given the pool. */
export function invitationsIn({ party, pools }: Pick<Checklist, 'party' | 'pools'>, desk: Desk): Invitation[] {
  const isGiven = ({ id, pawn }: Member, pool: KnownPool): boolean =>
    pawn.pools.some((own) => samePool(own, pool) && own.mayHarvest) ||
    desk.draft.rulings.some((ruling) => ruling.pawn === id && ruling.rewards.some((gift) => isGiftOf(pool, gift)));
  return party.flatMap((finder) =>
    privatePoolsOf(finder.pawn).flatMap((pool) =>
      party
        .filter((guest) => answersTo(guest.pawn.name, pool.who) && !isGiven(guest, pool))
        .map((guest) => ({ finder, guest, pool: asItStands(asGift(pool), [...pools, ...desk.pools]) }))
        .filter((invitation) => invitation.pool.kind === 'pool' && invitation.pool.units !== 0),
    ),
  );
}

export interface Stock extends PoolCount {
  /** Empty for a public pool. */
  readonly knownTo: readonly string[];
}

/** Every pool that can run dry, at the desk's count where it has one. */
export function stocksOf({ zones }: Campaign, { pools }: Desk, party: readonly Member[]): Stock[] {
  const written = zones.flatMap((zone) => zone.pools.map((pool) => ({ ...pool, zone: zone.id })));
  return [...pools, ...written, ...party.flatMap(({ pawn }) => pawn.pools)]
    .filter((pool, at, all) => all.findIndex((other) => samePool(other, pool)) === at)
    .flatMap(({ zone, name, units }) => {
      // One who saw it run dry is not in on a new find of it.
      const knowers = party.filter(({ pawn }) =>
        pawn.pools.some((own) => own.private && samePool(own, { zone, name }) && (own.units !== 0 || units === 0)),
      );
      return units === null ? [] : { zone, name, units, knownTo: knowers.map(({ pawn }) => pawn.name) };
    });
}

interface Receiver {
  /** Null for the whole party. */
  readonly pawn: Pawn | null;
  readonly zone: string | null;
  readonly given: readonly Reward[];
  /** Their private pools can be passed on too. */
  readonly party?: readonly Member[];
}

/** Those that the pawn has still to find, with the ones in `zone` first. */
export function secretsToGive(campaign: Campaign, desk: Desk, { pawn, zone, given, party = [] }: Receiver): Reward[] {
  const secrets = secretsIn(campaign);
  const near = new Set(secrets.filter(({ zones }) => zone !== null && zones.includes(zone)));
  const prepared = [...new Set([...near, ...secrets])].map(({ reward }) => reward);
  const found = party
    .flatMap((member) => privatePoolsOf(member.pawn))
    .filter((pool, at, all) => all.findIndex((other) => samePool(other, pool)) === at)
    .filter((pool) => !prepared.some((gift) => isGiftOf(pool, gift)));
  return [...found.map(asGift), ...prepared]
    .map((reward) => asItStands(reward, desk.pools))
    .filter((reward) => reward.kind !== 'pool' || reward.units !== 0)
    .filter((reward) => !(pawn && knows(pawn, reward)) && !given.some((other) => isSame(other, reward)));
}
