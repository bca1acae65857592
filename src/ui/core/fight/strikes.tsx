import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { whyNot } from '../../../../machines/skirmish';
import { type AttackOdds, attackOdds } from '../../../odds/core';
import { percent } from '../../../odds/percent';
import type { Aim } from '../../../rules/core/actions';
import { turnToward } from '../../../rules/core/approach';
import { armorOf, defenseOf, explain } from '../../../rules/core/numbers';
import { pricesFor } from '../../../rules/core/prices';
import { reachOf } from '../../../rules/core/reach';
import type { Figure, Skirmish } from '../../../rules/core/skirmish';
import { isRefusal } from '../../../rules/refusal';
import { plural, signed } from '../../../rules/words';
import { Dialog } from '../../kit/dialog';
import { CheckField } from '../../kit/fields';
import { Opener } from '../../kit/opener';
import { useFight } from './context';
import { Deed, type DeedProps } from './deed';
import type { Plan } from './use-plan';

interface Props {
  verb: 'attack' | 'special';
  plan: Plan;
  target: Figure;
  aim: Aim;
}

const priceText = (price: number, odds: AttackOdds | null): string =>
  `${price} AP${odds ? `, ${percent(odds.hit)}` : ''}`;

/** Without a grid, the table says whether the target is in reach. */
function AskReach({ verb, plan, target, aim, onClose }: Props & { onClose: () => void }): JSX.Element {
  const { fight } = useFight();
  const [fromBehind, setFromBehind] = useState(false);
  const { rearBonus } = fight.settings;
  const odds = plan.odds && attackOdds(fight, { ...aim, fromBehind });
  return (
    <Dialog title={`Is ${target.name} in reach?`} onClose={onClose}>
      <p>
        In front of {plan.actor.name}, and within {plural(reachOf(plan.actor), 'square')}.
      </p>
      {rearBonus !== 0 && (
        <CheckField label={`From behind, ${signed(rearBonus)}`} value={fromBehind} onChange={setFromBehind} />
      )}
      <div class="columns">
        <Deed
          primary
          label="Yes, roll"
          detail={priceText(pricesFor(fight, plan.actor)[verb], isRefusal(odds) ? null : odds)}
          actions={[{ do: verb, ...aim, fromBehind }]}
          onDone={onClose}
        />
        <button type="button" onClick={onClose}>
          No
        </button>
      </div>
    </Dialog>
  );
}

/** An attack or a special on the target. Turning to face it is free, so that is done in the same tap. */
export const strike = (fight: Skirmish, { verb, plan: { actor, odds }, target, aim }: Props): DeedProps => ({
  label: verb === 'attack' ? 'Attack' : actor.weapon?.special?.name,
  detail: priceText(pricesFor(fight, actor)[verb], odds),
  primary: verb === 'attack' && target.side !== actor.side,
  actions: [...turnToward(actor, target), { do: verb, ...aim }],
});

export function StrikeOffGrid(props: Props): JSX.Element {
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

export function OddsExplained({ plan: { target, aim, odds } }: { plan: Plan }): JSX.Element | null {
  const { fight } = useFight();
  if (!target || !aim || !odds) return null;
  return (
    <details>
      <summary>The odds against {target.name}</summary>
      <ul class="list">
        <li>
          <b>{percent(odds.hit)}</b> to hit, with an attack or a special.
          <small>
            Of the 36 ways that 2D6 can fall, against Defense {explain(defenseOf(target, aim.targetSituations))}.
          </small>
        </li>
        <li>
          <b>{percent(odds.critical)}</b> for a critical.
          <small>A hit that shows doubles.</small>
        </li>
        <li>
          <b>{odds.damage.toFixed(1)}</b> damage from an attack, on average.
          <small>
            After Armor {explain(armorOf(target, fight.settings, aim.targetSituations))}. Misses count as none, and a
            blow counts in full however little the target has left.
          </small>
        </li>
      </ul>
    </details>
  );
}
