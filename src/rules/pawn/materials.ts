import { refuse } from '../refusal';
import { named, plural, sameName } from '../words';
import type { Rule } from './action';
import { gearBonus } from './gear';
import { countOf, stackText, stow } from './pack';
import type { KnownPool, Pawn } from './pawn';
import type { Pool } from './reward';
import { liesIn, zoneHere } from './whereabouts';
import type { Zone } from './zone';

/** From this many units up, a pool is public and a harvest needs no roll. */
export const PLENTY = 100;

export const isPrivate = (pool: Pool): boolean => !pool.shared && (pool.private || needsRoll(pool.units));

export const foundPool = (zone: string, pool: Pool): KnownPool => ({
  zone,
  name: pool.name,
  units: pool.units,
  private: isPrivate(pool),
  mayHarvest: true,
  who: '',
});

export function withPool(pawn: Pawn, pool: KnownPool): Pawn {
  const old = pawn.pools.find((other) => other.zone === pool.zone && sameName(other.name, pool.name));
  return { ...pawn, pools: old ? pawn.pools.map((other) => (other === old ? pool : other)) : [...pawn.pools, pool] };
}

/** The zone's public pools and those the pawn has found, each at the pawn's own count. */
export function poolsIn(pawn: Pawn, zone: Zone): KnownPool[] {
  const own = pawn.pools.filter((pool) => liesIn(pawn, pool, zone));
  const common = zone.pools.filter((pool) => !isPrivate(pool));
  return [
    ...common.map((pool) => named(own, pool.name) ?? foundPool(zone.id, pool)),
    ...own.filter((pool) => !named(common, pool.name)),
  ];
}

export const needsRoll = (units: number | null): units is number => units !== null && units < PLENTY;

export const harvestWorks = (face: number, units: number): boolean => face <= units;

export const harvestSize = (pawn: Pawn): number => 1 + gearBonus(pawn, 'yield');

export const harvest: Rule<'harvest'> = (pawn, { campaign, hand }, action) => {
  const zone = zoneHere(pawn, campaign);
  const pool = zone && named(poolsIn(pawn, zone), action.pool);
  if (!pool) return refuse('no-pool', `You know of no ${action.pool} in this zone.`);
  if (!pool.mayHarvest)
    return refuse('private-pool', `This ${pool.name} is private, and its finder has not let you in.`);
  const { units } = pool;
  if (units === 0) return refuse('dry', `The ${pool.name} has dried up.`);

  const dice = needsRoll(units) ? [hand.roll(100, `Harvest: ${units} or under`)] : [];
  const works = dice.every((die) => harvestWorks(die.face, units ?? PLENTY));
  const stack = { name: pool.name, count: harvestSize(pawn) };
  const needed = dice.length > 0 ? ` (needed ${units} or under)` : '';
  const left =
    units === null ? '' : units === 1 ? ' The pool is dry.' : ` The pool has ${plural(units - 1, 'unit')} left.`;
  const haul = works
    ? `${stackText(stack)}${needed}, and now carry ${countOf(pawn, pool.name) + stack.count}`
    : `no ${pool.name}${needed}`;
  hand.say(`Harvested ${haul}.${left}`, {
    dice,
    tone: works ? 'good' : 'bad',
  });
  const drawn = units === null ? pawn : withPool(pawn, { ...pool, units: units - 1 });
  return works ? stow(drawn, campaign, stack, 'material') : drawn;
};

export const poolText = (pool: KnownPool): string =>
  pool.units === null
    ? 'Primary resource: never runs out'
    : `${pool.units === 0 ? 'Dry' : `${pool.units} left`}, ${pool.private ? 'private' : 'public'}${pool.who && ` (${pool.who})`}`;

export const notePool: Rule<'note-pool'> = (pawn, { hand }, { pool, was }) => {
  hand.say(`Pool of ${pool.name} noted${was ? `, in place of ${was}` : ''}. ${poolText(pool)}.`);
  return withPool({ ...pawn, pools: pawn.pools.filter(({ zone, name }) => zone !== pool.zone || name !== was) }, pool);
};
