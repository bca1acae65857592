import { type Die, facesOf, type Hand, rollEach } from '../dice';
import { capital, sum, sumText } from '../words';
import type { EnemyMove } from './enemy';
import type { Fighter } from './fight';
import { UNARMED } from './gear';
import type { Move } from './item';

/** What one side does in a round, before the other side has a say. */
export interface Deed {
  readonly kind: 'blow' | 'plunge' | 'guard' | 'heal' | 'stumble' | 'nothing';
  readonly amount: number;
  /** Of a blow, its types. Of a guard, those it covers; none means all. */
  readonly types: readonly string[];
  /** Of a guard with no amount, how much of a blow it blocks. */
  readonly share?: 'all' | 'half' | undefined;
  /** Of a guard, what it blocks of a blow that it does not cover. */
  readonly others?: number;
  /** HP regained besides. */
  readonly heals?: number | undefined;
  /** All that it does besides, in words. */
  readonly besides?: readonly string[];
  readonly dodges?: boolean;
  readonly flees?: boolean;
  readonly apLeft: number;
  readonly dice: Die[];
  /** "Attack 3+4 = 7". */
  readonly text: string;
}

export const typesText = (types: readonly string[]): string => types.map(capital).join('+');

const amountOf = (parts: readonly number[]): number => Math.max(0, sum(parts));

export function pawnDeed(fighter: Fighter, move: Move, ap: number, hand: Hand): Deed {
  const dice = rollEach(hand, move.dice, `${fighter.name}’s ${move.name}`);
  const rolled = [...facesOf(dice), ...(move.bonus === 0 ? [] : [move.bonus])];
  const fumbled = dice[0]?.face === 1;
  const blowTypes = move.types.length > 0 ? move.types : fighter.types;
  const deed = (
    kind: Deed['kind'],
    parts: number[],
    types: readonly string[],
    text: string = `${move.name} ${sumText(parts)}`,
  ): Deed => ({
    kind,
    amount: amountOf(parts),
    types,
    apLeft: kind === 'plunge' ? 0 : ap - move.ap,
    dice,
    text,
  });

  switch (move.kind) {
    case 'attack':
      return fumbled
        ? deed('nothing', [], [], `${move.name} misses`)
        : deed('blow', [fighter.attack, ...rolled], blowTypes);
    case 'plunge':
      return deed('plunge', [fighter.attack, ...rolled, ap], blowTypes);
    case 'defend':
      return fumbled
        ? deed('guard', [], move.types, `${move.name} rolls a 1, and stops only a plunge`)
        : deed('guard', rolled, move.types);
    case 'heal':
      return deed('heal', rolled, []);
    case 'special':
      return rolled.length > 0
        ? deed('blow', rolled, blowTypes)
        : deed('nothing', [], [], `${move.name}${move.text && `: ${move.text}`}`);
  }
}

/** A row as it came up: the move, the AP that it takes, and the die that picked it, if one did. */
export interface Picked {
  readonly move: EnemyMove;
  readonly cost: number;
  readonly dice: readonly Die[];
}

const ENEMY_ACTS: Record<EnemyMove['act'], { kind: Deed['kind']; name: string }> = {
  attack: { kind: 'blow', name: 'Attack' },
  plunge: { kind: 'plunge', name: 'Plunge' },
  'flat-plunge': { kind: 'plunge', name: 'Plunge' },
  defend: { kind: 'guard', name: 'Defend' },
  'block-all': { kind: 'guard', name: 'Defend' },
  'block-half': { kind: 'guard', name: 'Defend' },
  heal: { kind: 'heal', name: 'Heal' },
  stumble: { kind: 'stumble', name: 'Hurts itself' },
  dodge: { kind: 'nothing', name: 'Dodges' },
  flee: { kind: 'nothing', name: 'Flees' },
  idle: { kind: 'nothing', name: 'Does nothing' },
  text: { kind: 'nothing', name: 'Does nothing' },
};

export const isDamaging = (deed: Pick<Deed, 'kind'>): boolean => deed.kind === 'blow' || deed.kind === 'plunge';

export const enemyMoveName = (move: EnemyMove): string => move.text.replace(/[.!]$/, '') || ENEMY_ACTS[move.act].name;

/** Its name says more than its kind: "Pounce", not "Plunge". */
export const isNamed = (move: EnemyMove): boolean => enemyMoveName(move) !== ENEMY_ACTS[move.act].name;

export const hasAmount = (move: Pick<EnemyMove, 'act'>): boolean =>
  !move.act.startsWith('block') && ENEMY_ACTS[move.act].kind !== 'nothing';

export const enemyMoveHurts = (move: EnemyMove): boolean => isDamaging(ENEMY_ACTS[move.act]);

export const besidesOf = ({ heals, gainsAp, drainsAp }: EnemyMove): string[] =>
  [heals && `heals ${heals} HP`, gainsAp && `gains ${gainsAp} AP`, drainsAp && `drains ${drainsAp} AP`].flatMap(
    (words) => words || [],
  );

export const othersText = ({ act, amount }: EnemyMove): string =>
  act === 'block-all' && amount > 0 ? `, or else ${amount}` : '';

export function enemyDeed(name: string, { move, cost, dice }: Picked, ap: number, hand: Hand): Deed {
  const { kind } = ENEMY_ACTS[move.act];
  const extra = hasAmount(move) ? rollEach(hand, move.dice, `${name}’s extra die`) : [];
  const flat = move.amount > 0 || extra.length === 0 ? [move.amount] : [];
  const parts = hasAmount(move) ? [...flat, ...facesOf(extra), ...(move.act === 'plunge' ? [ap] : [])] : [];
  const share = move.act === 'block-all' ? 'all' : move.act === 'block-half' ? 'half' : undefined;
  const against = kind === 'guard' && move.types.length > 0 ? ` against ${typesText(move.types)}` : '';
  const verb = { blow: '', plunge: ' plunges', guard: ' defends', heal: ' heals', stumble: ' takes', nothing: '' }[
    kind
  ];
  return {
    kind,
    amount: amountOf(parts),
    share,
    types: move.types.length === 0 && isDamaging({ kind }) ? UNARMED : move.types,
    others: share === 'all' ? move.amount : 0,
    heals: move.heals,
    besides: besidesOf(move),
    dodges: move.act === 'dodge',
    flees: move.act === 'flee',
    apLeft: (kind === 'plunge' ? 0 : ap - cost) + (move.gainsAp ?? 0),
    dice: [...dice, ...extra],
    text:
      kind === 'nothing'
        ? enemyMoveName(move)
        : `${enemyMoveName(move)}${isNamed(move) ? `,${verb}` : ''} ${share ?? sumText(parts)}${against}${othersText(move)}`,
  };
}
