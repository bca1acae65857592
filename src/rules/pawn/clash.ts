import type { Hand } from '../dice';
import { capital, sameName, signed } from '../words';
import type { Settings } from './campaign';
import { type Deed, isDamaging, typesText } from './deeds';
import { halfOf, isAmong, resistanceTo, UNARMED, UNBLOCKABLE } from './gear';
import type { Resistance } from './item';

export interface Side {
  readonly name: string;
  readonly resists: readonly Resistance[];
  readonly deed: Deed;
}

/** What a round does to one side's HP. */
export interface Toll {
  readonly damage: number;
  readonly healing: number;
  readonly flees?: boolean | undefined;
}

export const NO_DEED: Deed = { kind: 'nothing', amount: 0, types: [], apLeft: 0, dice: [], text: '' };

const covers = (guard: Deed, types: readonly string[]): boolean =>
  guard.types.length === 0 || types.every((type) => guard.types.some((covered) => isAmong(type, covered)));

/** One side's deed against the other: the damage it deals, and the damage that comes back on a reversal. */
export function strike(from: Side, to: Omit<Side, 'name'>, hand: Hand): { dealt: number; reversed: number } {
  const { deed } = from;
  const besides = (deed.besides ?? []).map((words) => ` ${capital(words)}.`).join('');
  const tell = (ending: string): void => hand.say(`${from.name}: ${deed.text}${ending}${besides}`, { dice: deed.dice });
  if (!isDamaging(deed)) {
    tell(deed.kind === 'heal' ? ' HP.' : '.');
    return { dealt: 0, reversed: 0 };
  }
  const types = deed.types.filter((type) => !sameName(type, UNBLOCKABLE));
  if (deed.kind === 'blow' && to.deed.dodges && covers(to.deed, types)) {
    tell(', dodged.');
    return { dealt: 0, reversed: 0 };
  }
  if (deed.kind === 'plunge' && to.deed.kind === 'guard') {
    tell(`. Reversed! ${from.name} takes ${deed.amount}.`);
    return { dealt: 0, reversed: deed.amount };
  }
  const { kind, amount, share, others = 0 } = to.deed;
  const blocked = share === 'all' ? deed.amount : share ? halfOf(deed.amount) : amount;
  const isGuarded = kind === 'guard' && types.length === deed.types.length;
  const defended = !isGuarded ? 0 : covers(to.deed, types) ? blocked : others;
  const resistances = (types.length > 0 ? types : UNARMED).map((type) => resistanceTo(to.resists, type, deed.amount));
  const resisted = Math.min(...resistances);
  const gap =
    resisted === 0 && Math.max(...resistances) > 0
      ? `; the ${capital(types[resistances.indexOf(0)] ?? '')} gets it all past resistance`
      : '';
  const dealt = Math.max(0, deed.amount - defended - resisted);
  const taken = `${defended > 0 ? ` −${defended} defended` : ''}${resisted ? ` ${signed(-resisted)} ${resisted > 0 ? 'resisted' : 'for its weakness'}` : ''}`;
  const ending = Number.isFinite(resisted) ? taken && `,${taken} = ${dealt}` : ', avoided';
  tell(` ${typesText(deed.types)}${ending}${gap}.`);
  return { dealt, reversed: 0 };
}

/** Both sides act at once. */
export function clash(a: Side, b: Side, hand: Hand): [Toll, Toll] {
  const byA = strike(a, b, hand);
  const byB = strike(b, a, hand);
  const healing = ({ deed }: Side): number => (deed.kind === 'heal' ? deed.amount : 0) + (deed.heals ?? 0);
  return [
    { damage: byB.dealt + byA.reversed, healing: healing(a) },
    {
      damage: byA.dealt + byB.reversed + (b.deed.kind === 'stumble' ? b.deed.amount : 0),
      healing: healing(b),
      flees: b.deed.flees,
    },
  ];
}

/** The HP still in the fight. Healing comes too late for someone whom the round's damage kills. */
export const hpAfter = (hp: number, maxHp: number, toll: Toll): number =>
  hp <= toll.damage || toll.flees ? 0 : Math.min(maxHp, hp - toll.damage + toll.healing);

const gainAp =
  (moment: Settings['apGain']) =>
  (ap: number, maxAp: number, { apGain }: Settings): number =>
    Math.min(maxAp, Math.max(0, ap) + Number(apGain === moment));

export const apAtStart = gainAp('start');
export const apAtEnd = gainAp('end');
