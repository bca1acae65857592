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
export const strike = (fight: Skirmish, { verb, plan: { actor, odds }, target, aim }: Striking): DeedProps => ({
  label: verb === 'attack' ? 'Attack' : actor.weapon?.special?.name,
  detail: priceText(pricesFor(fight, actor)[verb], odds),
  primary: verb === 'attack' && target.side !== actor.side,
  actions: [...turnToward(actor, target), { do: verb, ...aim }],
});

/** The table's word on reach holds until someone moves. Where facing matters, it is asked every time. */
export function StrikeOffGrid(props: Striking): JSX.Element {
  const { fight } = useFight();
  const { verb, plan } = props;
  const [asking, setAsking] = useState(false);
  const known = plan.vouched && fight.settings.rearBonus === 0;
  // A special may push its target away.
  const onDone = verb === 'attack' ? plan.vouch : plan.forgetReach;
  return (
    <>
      <Deed {...strike(fight, props)} ask={known ? undefined : () => setAsking(true)} onDone={onDone} />
      {asking && <AskReach {...props} onDone={onDone} onClose={() => setAsking(false)} />}
    </>
  );
}
