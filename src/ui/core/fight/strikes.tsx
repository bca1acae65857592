import type { JSX } from 'preact';
import { whyNot } from '../../../../machines/skirmish';
import type { AttackOdds } from '../../../odds/core';
import { percent } from '../../../odds/percent';
import type { Aim } from '../../../rules/core/actions';
import { turnToward } from '../../../rules/core/approach';
import { pricesFor } from '../../../rules/core/prices';
import type { Figure, Skirmish } from '../../../rules/core/skirmish';
import { Opener } from '../../kit/opener';
import { AskReach } from '../on-demand';
import { useFight } from './context';
import type { DeedProps } from './deed';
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

export function StrikeOffGrid(props: Striking): JSX.Element {
  const { fight } = useFight();
  const { label, detail, primary, actions } = strike(fight, props);
  return (
    <Opener
      class={primary ? 'core-deed primary' : 'core-deed'}
      barred={whyNot(fight, ...actions)}
      label={
        <>
          <span>{label}</span> <small>{detail}</small>
        </>
      }
    >
      {(close) => <AskReach {...props} onClose={close} />}
    </Opener>
  );
}
