// The secrets that a GM has prepared, ready to be given in a ruling.
import { isSame } from '../rules/changes';
import type { Campaign } from '../rules/pawn/campaign';
import { secretsIn } from '../rules/pawn/editing/secrets';
import type { Pawn } from '../rules/pawn/pawn';
import type { Reward } from '../rules/pawn/reward';
import { sameRoute } from '../rules/pawn/square';
import { named } from '../rules/words';
import type { Desk, PoolCount } from './desk';
import { samePool } from './pools';

function knows(pawn: Pawn, reward: Reward): boolean {
  if (reward.kind === 'route') return pawn.routes.some((route) => sameRoute(route, reward));
  if (reward.kind !== 'pool' && reward.kind !== 'place') return false;
  const found: readonly { zone: string; name: string }[] = reward.kind === 'pool' ? pawn.pools : pawn.places;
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
  const count = counts.find((pool) => samePool(pool, { zone: reward.zone ?? '', name: reward.name }));
  return count ? { ...reward, units: count.units } : reward;
}

interface Receiver {
  /** Null for the whole party. */
  readonly pawn: Pawn | null;
  readonly zone: string | null;
  readonly given: readonly Reward[];
}

/** Those that the pawn has still to find, with the ones in `zone` first. */
export function secretsToGive(campaign: Campaign, desk: Desk, { pawn, zone, given }: Receiver): Reward[] {
  const secrets = secretsIn(campaign);
  const near = new Set(secrets.filter(({ zones }) => zone !== null && zones.includes(zone)));
  return [...new Set([...near, ...secrets])]
    .map(({ reward }) => asItStands(reward, desk.pools))
    .filter((reward) => !(pawn && knows(pawn, reward)) && !given.some((other) => isSame(other, reward)));
}
