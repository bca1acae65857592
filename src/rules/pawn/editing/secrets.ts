// What a campaign keeps from its players, in the form in which it is given out.
import type { Campaign } from '../campaign';
import { isPrivate } from '../materials';
import type { Reward } from '../reward';
import { sameRoute } from '../square';

export interface Secret {
  readonly reward: Reward;
  /** The ids of the zones that it lies in or joins. */
  readonly zones: readonly string[];
}

/** Its secret routes, private pools and hidden places. */
export function secretsIn({ board, zones }: Campaign): Secret[] {
  const routes = (board?.routes ?? [])
    .filter(({ known }) => !known)
    .map(
      ({ from, to }): Secret => ({
        reward: { kind: 'route', from, to },
        zones: [from, to].flatMap(([column, row]) => board?.rows[row]?.[column]?.zone ?? []),
      }),
    );
  const inZones = zones.flatMap(({ id: zone, pools, places }) =>
    [
      ...pools.filter(isPrivate).map((pool): Reward => ({ kind: 'pool', zone, ...pool })),
      ...places
        .filter(({ hidden }) => hidden)
        .map(({ name, type, note }): Reward => ({ kind: 'place', zone, name, type, note })),
    ].map((reward) => ({ reward, zones: [zone] })),
  );
  return [...routes, ...inZones];
}

/** The secrets that a players' edition has to hold, because a phone with no GM at hand gives them out as rewards. */
export function secretsShown({ board, zones, items, quests }: Campaign): Reward[] {
  const givers = [
    ...zones.flatMap(({ table, places }) => [...(table ?? []), ...places.flatMap(({ offers }) => offers)]),
    ...quests,
  ];
  return [...givers.flatMap(({ rewards }) => rewards), ...items.flatMap(({ use }) => use)].filter((reward) => {
    if (reward.kind === 'route') return !board?.routes.some((route) => sameRoute(route, reward));
    return reward.kind === 'place' || (reward.kind === 'pool' && isPrivate(reward));
  });
}
