import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { AttackOdds } from '../../../odds/core';
import { percent } from '../../../odds/percent';
import type { Aim } from '../../../rules/core/actions';
import { turnToward } from '../../../rules/core/approach';
import { pricesFor } from '../../../rules/core/prices';
import type { Figure, Skirmish } from '../../../rules/core/skirmish';
import { AskReach } from '../on-demand';
import { useFight } from './context';
import { Deed, type DeedProps } from './deed';
import type { Plan } from './use-plan';

export interface Striking {
  verb: 'attack' | 'special';
  plan: Plan;
  target: Figure;
  aim: Aim;
}

export const priceText = (price: number, odds: AttackOdds | null): string =>
  `${price} AP${odds ? `, ${percent(odds.hit)}` : ''}`;

/** An attack or a special on the target. Turning to face it is free, so that is done in the same tap. */
export const strike = (
  fight: Skirmish,
  { verb, plan: { actor, odds, setBonus, aimAt, holdAim }, target, aim }: Striking,
): DeedProps => ({
  label: `${verb === 'attack' ? 'Attack' : actor.weapon?.special?.name}${target.side === actor.side ? ' ally' : ''}`,
  detail: priceText(pricesFor(fight, actor)[verb], odds),
  primary: verb === 'attack' && target.side !== actor.side,
  actions: [...turnToward(actor, target), { do: verb, ...aim }],
  onDone(): void {
    setBonus(undefined);
    // A special may push its target out of reach, and another may then be the one to strike.
    if (verb === 'attack') aimAt(target);
    else holdAim();
  },
});

/** Like a move, a push is shown by one tap and made by a second. */
export function strikeOnGrid(fight: Skirmish, striking: Striking): DeedProps {
  const { verb, plan } = striking;
  const deed = strike(fight, striking);
  if (plan.isPushing)
    return {
      ...deed,
      primary: verb === 'special',
      ...(verb === 'special' && { detail: 'Confirm' }),
    };
  const { squares = 0, dice = 0 } = plan.actor.weapon?.special ?? {};
  const pushes = verb === 'special' && squares + dice > 0;
  return pushes ? { ...deed, preview: plan.choosePush } : deed;
}

/** The table's word on reach holds until someone moves. Where facing matters, it is asked every time. */
export function StrikeOffGrid(props: Striking): JSX.Element {
  const { fight } = useFight();
  const { verb, plan } = props;
  const [asking, setAsking] = useState(false);
  const known = plan.vouched && fight.settings.rearBonus === 0;
  // A special may push its target away.
  function onDone(): void {
    (verb === 'attack' ? plan.vouch : plan.forgetReach)();
    plan.setBonus(undefined);
  }
  return (
    <>
      <Deed {...strike(fight, props)} ask={known ? undefined : () => setAsking(true)} onDone={onDone} />
      {asking && <AskReach {...props} onDone={onDone} onClose={() => setAsking(false)} />}
    </>
  );
}
