import { useMemo, useState } from 'preact/hooks';
import { type AttackOdds, attackOdds } from '../../../odds/core';
import { oddsShown } from '../../../platform/preferences';
import type { Aim } from '../../../rules/core/actions';
import { advance, canStrikeThisTurn, isInReach, likelyTarget } from '../../../rules/core/approach';
import { type Square, squareKey } from '../../../rules/core/grid';
import { type Route, reachable } from '../../../rules/core/movement';
import { STRIKING, STRUCK, situationsFor } from '../../../rules/core/numbers';
import { type Figure, figureIn, isFighting, type Skirmish } from '../../../rules/core/skirmish';
import { isRefusal } from '../../../rules/refusal';
import { mark, marks } from './marks';

/** What the player is about to do with the turn. None of it is saved until it is done. */
export interface Plan {
  readonly actor: Figure;
  readonly target: Figure | undefined;
  /** The player has tapped the target this round, and it is not only suggested. */
  readonly isAimed: boolean;
  readonly inReach: boolean;
  /** Without a grid: the table has said that the target is in reach, and nobody has moved since. */
  readonly vouched: boolean;
  readonly aim: Aim | undefined;
  /** Null when they are hidden, or there is no target. */
  readonly odds: AttackOdds | null;
  readonly routes: ReadonlyMap<string, Route>;
  readonly picked: Square | null;
  /** To the picked square, or else toward the target. */
  readonly route: Route | undefined;
  /** The special has had its first tap, which shows its push. */
  readonly isPushing: boolean;
  readonly switches: readonly { who: Figure; situations: string[]; on: string[] }[];
  aimAt(target: Figure): void;
  /** After a move or a push, the next blow must not go to someone else unasked. */
  holdAim(): void;
  /** It lasts until the next blow, or the end of the turn. */
  setBonus(bonus: Aim['bonus']): void;
  vouch(): void;
  forgetReach(): void;
  pick(square: Square): void;
  choosePush(): void;
  switchOn(who: Figure, situations: string[]): void;
}

/** Every weapon in the rules is swung by hand, so these start switched on. */
const isMelee = (when: string): boolean => /^\w+\.? melee$/i.test(when);

export function usePlan(fight: Skirmish, actor: Figure): Plan {
  const { aims, switched } = marks();
  const [picking, setPicking] = useState<{ square: Square; at: Skirmish } | null>(null);
  const [reached, setReached] = useState<string[]>([]);
  const [pushAt, setPushAt] = useState<Skirmish | null>(null);
  // A tap on a friend may be only a look, so that aim lasts no longer than this position.
  const [friend, setFriend] = useState<{ figure: Figure; at: Skirmish } | null>(null);
  const turn = `${fight.round} ${actor.id}`;
  const [given, setGiven] = useState<{ bonus: Aim['bonus']; turn: string }>();
  const bonus = given?.turn === turn ? given.bonus : undefined;
  const picked = picking?.at === fight ? picking.square : null;

  const routes = useMemo(() => reachable(fight), [fight]);
  const last = aims[actor.id];
  const chosen = figureIn(fight, last?.target ?? null);
  const likely = likelyTarget(fight, actor);
  const canStrike = (one?: Figure): boolean => one !== undefined && canStrikeThisTurn(fight, actor, one, routes);
  // Last round's enemy is kept while it is still at hand, and one that was pushed away unless that wastes a blow.
  const isKept = (one: Figure): boolean =>
    isFighting(one) &&
    (last?.round === fight.round
      ? !last.isUnasked || canStrike(one) || !canStrike(likely)
      : one.side !== actor.side && (!fight.map || isInReach(fight, actor, one)));
  const target = (friend?.at === fight && friend.figure) || (chosen && isKept(chosen) ? chosen : likely);
  const inReach = target !== undefined && isInReach(fight, actor, target);
  const pair = `${actor.id} ${target?.id}`;

  const closingIn = useMemo(
    () => (target && !inReach ? advance(fight, actor, target, routes) : undefined),
    [fight, target],
  );
  // Whether a blow is melee depends on who strikes it, so switching that off holds for this attacker alone.
  const switchedOn = (who: Figure, all: string[]): string[] =>
    all.filter((when) =>
      isMelee(when) ? (switched[`${actor.id} ${who.id}`]?.includes(when) ?? true) : switched[who.id]?.includes(when),
    );
  const situations = switchedOn(actor, situationsFor(actor, STRIKING));
  const targetSituations = target ? switchedOn(target, situationsFor(target, STRUCK)) : [];
  const aim = target && {
    target: target.id,
    situations,
    targetSituations,
    inReach: true,
    fromBehind: false,
    ...(bonus && { bonus }),
  };
  const odds = useMemo(
    () => (aim && oddsShown.value ? attackOdds(fight, aim) : null),
    [fight, target, switched, bonus, oddsShown.value],
  );
  const switches = target && [
    { who: actor, situations: situationsFor(actor, STRIKING), on: situations },
    { who: target, situations: situationsFor(target, STRUCK), on: targetSituations },
  ];

  function keepAim({ id, side }: Figure, isUnasked?: boolean): void {
    if (side !== actor.side) mark({ aims: { ...aims, [actor.id]: { target: id, round: fight.round, isUnasked } } });
  }

  return {
    actor,
    holdAim: () => target && keepAim(target, target !== chosen || last?.isUnasked),
    target,
    isAimed: friend?.at === fight || (target === chosen && last?.round === fight.round && !last.isUnasked),
    inReach,
    vouched: reached.includes(pair),
    aim,
    odds: isRefusal(odds) ? null : odds,
    routes,
    picked,
    route: picked ? routes.get(squareKey(picked)) : closingIn,
    isPushing: pushAt === fight,
    switches: switches?.filter((one) => one.situations.length > 0) ?? [],
    aimAt(one): void {
      keepAim(one);
      setFriend(one.side === actor.side ? { figure: one, at: fight } : null);
      setPicking(null);
      setPushAt(null);
    },
    setBonus: (next) => setGiven({ bonus: next, turn }),
    vouch: () => setReached([...new Set([...reached, pair])]),
    forgetReach: () => setReached([]),
    pick(square): void {
      setPicking({ square, at: fight });
      setPushAt(null);
    },
    choosePush(): void {
      if (target) keepAim(target, true);
      setPicking(null);
      setPushAt(fight);
    },
    switchOn: ({ id }, on) => mark({ switched: { ...switched, [id]: on, [`${actor.id} ${id}`]: on } }),
  };
}
