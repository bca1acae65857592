// Each player harvests against their own count of a pool. The GM plays all their attempts against the true one.
import * as v from 'valibot';
import { applyChanges, reversed } from '../rules/changes';
import { type Entry, undoneIn } from '../rules/journal';
import type { Campaign } from '../rules/pawn/campaign';
import { editionFor } from '../rules/pawn/editions';
import { harvestSize, harvestWorks, needsRoll, poolsIn } from '../rules/pawn/materials';
import { countOf } from '../rules/pawn/pack';
import type { KnownPool, Pawn } from '../rules/pawn/pawn';
import type { Reward } from '../rules/pawn/reward';
import { zoneById, zoneHere } from '../rules/pawn/whereabouts';
import { named, sameName, sum } from '../rules/words';
import { type Desk, issuedTo, type PoolCount } from './desk';
import { actionOf, asPawn, type Report } from './report';
import { giftsIn } from './update';

/** One attempt. `units` is what its player thought was left, and `face` is null if that called for no die. */
export interface Harvest extends PoolCount {
  readonly key: string;
  readonly pawn: string;
  /** Its entry, the pawn's day then, and how many updates it had had. */
  readonly n: number;
  readonly day: number;
  readonly updates: number;
  readonly time: number;
  readonly face: number | null;
  readonly size: number;
  readonly took: number;
}

type Place = Pick<PoolCount, 'zone' | 'name'>;
export const samePool = (a: Place, b: Place): boolean => a.zone === b.zone && sameName(a.name, b.name);

export const isGiftOf = (pool: Place, gift: Reward): boolean =>
  gift.kind === 'pool' && samePool(pool, { zone: gift.zone ?? '', name: gift.name });

export const withCount = (counts: readonly PoolCount[], { zone, name, units }: PoolCount): PoolCount[] => [
  ...counts.filter((other) => !samePool(other, { zone, name })),
  { zone, name, units },
];

const Verb = v.object({ do: v.picklist(['harvest', 'join']) });

function harvestIn(id: string, entry: Entry, before: Pawn, after: Pawn, campaign: Campaign): Harvest | null {
  const action = actionOf(entry);
  const zone = zoneHere(before, campaign)?.id;
  if (!zone || !v.is(v.object({ pool: v.string() }), action)) return null;
  const pool = after.pools.find((known) => samePool(known, { zone, name: action.pool }));
  if (!pool || pool.units === null) return null;
  return {
    zone,
    name: pool.name,
    units: pool.units + 1,
    key: `${id} ${entry.n}`,
    pawn: id,
    n: entry.n,
    day: before.day,
    updates: before.updates,
    time: entry.time,
    face: entry.dice[0]?.face ?? null,
    size: harvestSize(before),
    took: countOf(after, pool.name) - countOf(before, pool.name),
  };
}

/** The attempts in a report that still stand, from the newest back to the pawn's joining this campaign. */
export function* harvestsIn(id: string, report: Report, campaign: Campaign): Generator<number, Harvest[]> {
  const undone = undoneIn(report.entries);
  const harvests: Harvest[] = [];
  let state: unknown = report.after;
  for (const entry of report.entries.toReversed()) {
    const later = state;
    state = applyChanges(state, reversed(entry.changes));
    yield 0;
    if (!v.is(Verb, entry.action) || undone.has(entry.n)) continue;
    if (entry.action.do === 'join') break;
    const [before, after] = [asPawn(state), asPawn(later)];
    const harvest = before && after && harvestIn(id, entry, before, after, campaign);
    if (harvest) harvests.push(harvest);
  }
  return harvests.reverse();
}

export interface Draw {
  readonly harvest: Harvest;
  /** What was truly left, and the die that counts: the player's, or else the GM's. */
  readonly units: number;
  readonly face: number | null;
  /** What it truly gave; null while it waits for the GM's die. */
  readonly due: number | null;
}

/** How many more units a pawn's attempts truly gave than its player took. */
export const gainOf = (pawn: string, draws: readonly Draw[]): number =>
  sum(draws.map(({ harvest, due }) => (harvest.pawn === pawn ? (due ?? 0) - harvest.took : 0)));

/** What a pawn's attempts truly gave, and how many there were. */
export function takeOf(pawn: string, draws: readonly Draw[]): { got: number; attempts: number } {
  const own = draws.filter(({ harvest }) => harvest.pawn === pawn);
  return { got: sum(own.map(({ due }) => due ?? 0)), attempts: own.length };
}

export interface SettledPool extends PoolCount {
  readonly atFirst: number;
  readonly isLenient: boolean;
  readonly isInTurns: boolean;
  readonly draws: readonly Draw[];
}

function inTurns(attempts: readonly Harvest[]): Harvest[] {
  const taken = new Map<string, number>();
  return attempts
    .map((attempt) => {
      const turn = (taken.get(attempt.pawn) ?? 0) + 1;
      taken.set(attempt.pawn, turn);
      return { attempt, turn };
    })
    .sort((a, b) => a.turn - b.turn)
    .map(({ attempt }) => attempt);
}

function settle(first: Harvest, attempts: readonly Harvest[], desk: Desk, campaign: Campaign): SettledPool {
  const written = named(campaign.zones.find(({ id }) => id === first.zone)?.pools ?? [], first.name);
  const atFirst = desk.pools.find((count) => samePool(count, first))?.units ?? written?.units ?? first.units;
  const [isLenient = false, isInTurns = false] = [desk.draft.lenient, desk.draft.inTurns].map((pools) =>
    pools?.some((pool) => samePool(pool, first)),
  );
  const draws = (isInTurns ? inTurns(attempts) : attempts).map((harvest, index): Draw => {
    const units = Math.max(0, atFirst - index);
    if (isLenient) return { harvest, units, face: harvest.face, due: harvest.took };
    if (units === 0 || !needsRoll(units)) return { harvest, units, face: null, due: units > 0 ? harvest.size : 0 };
    const face = harvest.face ?? desk.draft.poolDice.find((die) => die.harvest === harvest.key)?.face ?? null;
    return { harvest, units, face, due: face === null ? null : harvestWorks(face, units) ? harvest.size : 0 };
  });
  return {
    zone: first.zone,
    name: first.name,
    atFirst,
    isLenient,
    isInTurns,
    units: Math.max(0, atFirst - attempts.length),
    draws,
  };
}

/** A pool that the GM gives again starts afresh, so what its pawn took before hearing of that is theirs. */
const isOvertaken = (harvest: Harvest, desk: Desk): boolean =>
  issuedTo(desk, harvest.pawn)
    .filter(({ number }) => number > harvest.updates)
    .flatMap(({ steps }) => steps.flatMap(giftsIn))
    .some((gift) => isGiftOf(harvest, gift));

/** Every pool that was drawn on, with its attempts in the order in which they were made. */
export function settlePools(harvests: readonly Harvest[], desk: Desk, campaign: Campaign): SettledPool[] {
  const pools: [Harvest, ...Harvest[]][] = [];
  for (const harvest of harvests.filter((one) => !isOvertaken(one, desk)).toSorted((a, b) => a.time - b.time)) {
    const attempts = pools.find(([first]) => samePool(first, harvest));
    if (attempts) attempts.push(harvest);
    else pools.push([harvest]);
  }
  return pools.map((attempts) => settle(attempts[0], attempts, desk, campaign));
}

/** Finds pools as the pawn's own phone does, with none of the GM's secrets. */
export function poolFinder(pawn: Pawn, campaign: Campaign): (count: PoolCount) => KnownPool | undefined {
  const known = editionFor(campaign, pawn).campaign;
  return (count) => {
    const zone = zoneById(pawn, known, count.zone);
    return zone ? named(poolsIn(pawn, zone), count.name) : pawn.pools.find((pool) => samePool(pool, count));
  };
}
