// Lets the sample's tables be written a row to a line.
import type * as v from 'valibot';
import type { EnemyMove, EnemyRow } from '../../rules/pawn/enemy';
import type { Chance, Reward as RewardShape, RewardStat } from '../../rules/pawn/reward';
import type { Route } from '../../rules/pawn/square';
import type { Discovery, ExploreRow, Offer } from '../../rules/pawn/zone';

type Input<Shape extends v.GenericSchema> = v.InferInput<Shape>;
type Reward = Input<typeof RewardShape>;
type EnemyAct = Input<typeof EnemyMove>;

export const item = (name: string, count: number = 1): Reward => ({ kind: 'item', name, count });
export const lesson = (name: string): Reward => ({ kind: 'move', name });
export const quest = (name: string): Reward => ({ kind: 'quest', name });
export const fight = (name: string): Reward => ({ kind: 'fight', name });
export const pool = (name: string, units: number): Reward => ({ kind: 'pool', name, units });
export const npc = (name: string): Reward => ({ kind: 'place', name, type: 'npc' });
export const route = (ends: Route): Reward => ({ kind: 'route', ...ends });
export const stat = (stat: Input<typeof RewardStat>, amount: number): Reward => ({ kind: 'stat', stat, amount });

/** A find that can be made once. With no rewards, it is the item of that name. */
export const once = (name: string, chance: number, ...rewards: Reward[]): Input<typeof Discovery> => ({
  ...often(name, chance, ...rewards),
  once: true,
});

export const often = (name: string, chance: number, ...rewards: Reward[]): Input<typeof Discovery> => ({
  name,
  chance,
  rewards: rewards.length > 0 ? rewards : [item(name)],
});

export const offer = (name: string, takes: Record<string, number>, ...rewards: Reward[]): Input<typeof Offer> => ({
  name,
  takes: Object.entries(takes).map(([name, count]) => ({ name, count })),
  rewards,
});

export const loot = (chances: Record<string, number>): Chance[] =>
  Object.entries(chances).map(([name, chance]) => ({ name, chance }));

/** A name among the `extras` is an enemy. */
type ZoneRow = [upTo: number, change: number, discovery: number, text: string, ...extras: (string | Reward)[]];

/** Each row starts where the one before it ended. */
export const table = (...rows: ZoneRow[]): Input<typeof ExploreRow>[] =>
  rows.map(([to, change, discovery, text, ...extras], index) => ({
    from: (rows[index - 1]?.[0] ?? 0) + 1,
    to,
    change,
    discovery,
    text,
    enemies: extras.filter((extra) => typeof extra === 'string'),
    rewards: extras.filter((extra) => typeof extra !== 'string'),
  }));

type Twist = Pick<Input<typeof EnemyRow>, 'dice' | 'needsAp' | 'needsPrevious' | 'otherwise' | 'next'>;

export const tactics = (...rows: [upTo: number, move: EnemyAct, twist?: Twist][]): Input<typeof EnemyRow>[] =>
  rows.map(([to, move, twist], index) => ({ from: (rows[index - 1]?.[0] ?? 0) + 1, to, ...move, ...twist }));

const acting =
  (act: EnemyAct['act']) =>
  (text: string, amount: number = 0, ...types: string[]): EnemyAct => ({ act, text, amount, types });

export const attack = acting('attack');
export const plunge = acting('plunge');
export const defend = acting('defend');
export const heal = acting('heal');
export const idle = acting('idle');
export const byHand = acting('text');
