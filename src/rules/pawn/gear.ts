import * as v from 'valibot';
import { sameName, signed, sum } from '../words';
import type { Fighter } from './fight';
import { type ItemKind, Move, type Resistance, type Stat } from './item';
import type { Carried, Pawn } from './pawn';

export const STAT_NAMES: Record<Stat, string> = { maxHp: 'Max HP', attack: 'Attack', maxAp: 'Max AP' };
export const STATS: readonly Stat[] = ['maxHp', 'attack', 'maxAp'];
export const LOWEST: Record<Stat, number> = { maxHp: 1, attack: 0, maxAp: 0 };

/** One item of each of these kinds can be equipped. */
export const WEARABLE: readonly ItemKind[] = ['weapon', 'armour', 'shoes', 'tool', 'trinket'];

export const UNARMED: readonly string[] = ['soft'];

/** A blow with this among its types goes through any Defend. Resistances look at its other types. */
export const UNBLOCKABLE = 'unblockable';

export const BASIC_ATTACK = v.parse(Move, { name: 'Attack', kind: 'attack', dice: [6] });
export const BASIC_MOVES: readonly Move[] = [
  BASIC_ATTACK,
  v.parse(Move, { name: 'Plunge', kind: 'plunge', dice: [6] }),
  v.parse(Move, { name: 'Defend', kind: 'defend', dice: [6] }),
];

export const worn = (pawn: Pawn): Carried[] => pawn.pack.filter((item) => item.equipped);

const BONUSES = [...STATS, 'yield'] as const;

const powersOf = (item: Carried): number =>
  (item.defend ?? 0) + item.resists.length + item.moves.length + (item.stride?.distance ?? 0);

/** Whether it would fill an empty place, or add something without giving anything up. */
export function isWorthEquipping(pawn: Pawn, item: Carried): boolean {
  if (item.equipped || !WEARABLE.includes(item.kind)) return false;
  const rival = rivalOf(pawn, item);
  // An item that nobody has described is a trinket, and may be a rat's tail.
  if (!rival && item.kind !== 'trinket') return true;
  const leads = [
    ...BONUSES.map((stat) => item[stat] - (rival?.[stat] ?? 0)),
    powersOf(item) - (rival ? powersOf(rival) : 0),
  ];
  return Math.min(...leads) >= 0 && Math.max(...leads) > 0;
}

/** Of each kind of thing that is worth equipping, the one that adds the most. */
export const bestSpares = (pawn: Pawn): Carried[] =>
  distinct(
    pawn.pack
      .filter((item) => isWorthEquipping(pawn, item))
      .sort((a, b) => sum(BONUSES.map((stat) => a[stat] - b[stat])))
      .reverse(),
    ({ kind }) => kind,
  );

/** "+2 Attack", for each stat that it changes. */
export const bonusesOf = ({ defend, ...item }: Pick<Carried, Stat | 'defend'>): string[] => [
  ...STATS.flatMap((stat) => (item[stat] === 0 ? [] : `${signed(item[stat])} ${STAT_NAMES[stat]}`)),
  ...(defend ? [`${signed(defend)} Defend`] : []),
];

export const rivalOf = (pawn: Pawn, item: Carried): Carried | undefined =>
  worn(pawn).find(({ kind }) => kind === item.kind);

/** Whether an item that was equipped still is, once it has been changed into one of this kind. */
export const staysEquipped = (pawn: Pawn, old: Carried, kind: ItemKind): boolean =>
  old.equipped && WEARABLE.includes(kind) && !worn(pawn).some((other) => other !== old && other.kind === kind);

export const gearBonus = (pawn: Pawn, stat: Stat | 'yield'): number => sum(worn(pawn).map((item) => item[stat]));

export const totalOf = (pawn: Pawn, stat: Stat): number => Math.max(LOWEST[stat], pawn[stat] + gearBonus(pawn, stat));

const distinct = <Thing>(things: readonly Thing[], name: (thing: Thing) => string): Thing[] =>
  things.filter((thing, index) => things.findIndex((other) => sameName(name(other), name(thing))) === index);

/** Players also write "all", or several types in one box. */
export const isAmong = (type: string, types: string): boolean =>
  types.split(/[,/]/).some((one) => sameName(one, type) || /^ ?(?:all|any|everything)$/i.test(one));

/** What halving takes off a hit, so that the damage rounds up. */
export const halfOf = (hit: number): number => Math.floor(hit / 2);

export function resistanceTo(resists: readonly Resistance[], type: string, hit: number): number {
  const shares = {
    half: halfOf(hit),
    'half-down': Math.ceil(hit / 2),
    total: Number.POSITIVE_INFINITY,
    double: -hit,
  };
  const amounts = resists.filter((resist) => isAmong(type, resist.type)).map(({ amount }) => amount);
  return sum(amounts.map((amount) => (typeof amount === 'number' ? amount : shares[amount])));
}

export function fighterOf(pawn: Pawn): Fighter {
  const gear = worn(pawn);
  const weapon = gear.find((item) => item.kind === 'weapon');
  // Other gear adds its types to the weapon's, or to bare hands.
  const types = [...(weapon?.types.length ? [] : UNARMED), ...gear.flatMap((item) => item.types)];
  const moves = distinct([...BASIC_MOVES, ...pawn.moves, ...gear.flatMap((item) => item.moves)], (move) => move.name);
  const defend = sum(gear.map((item) => item.defend ?? 0));
  return {
    name: pawn.name,
    maxHp: totalOf(pawn, 'maxHp'),
    attack: totalOf(pawn, 'attack'),
    maxAp: totalOf(pawn, 'maxAp'),
    types: distinct(types, (type) => type),
    resists: gear.flatMap((item) => item.resists),
    moves: moves.map((move) => (move.kind === 'defend' ? { ...move, bonus: move.bonus + defend } : move)),
  };
}

/** HP and AP fall with their maxima. */
export function withinMaxima(pawn: Pawn): Pawn {
  const { fight } = pawn;
  return {
    ...pawn,
    hp: Math.min(pawn.hp, totalOf(pawn, 'maxHp')),
    fight: fight && { ...fight, stance: { ...fight.stance, ap: Math.min(fight.stance.ap, totalOf(pawn, 'maxAp')) } },
  };
}

export const shiftStat = (pawn: Pawn, stat: Stat, amount: number): Pawn =>
  withinMaxima({ ...pawn, [stat]: Math.max(LOWEST[stat], pawn[stat] + amount) });
