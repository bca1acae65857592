import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { attackOdds } from '../../../odds/core';
import { percent } from '../../../odds/percent';
import { armorOf, defenseOf, explain } from '../../../rules/core/numbers';
import { pricesFor } from '../../../rules/core/prices';
import { reachOf } from '../../../rules/core/reach';
import { isRefusal } from '../../../rules/refusal';
import { plural, signed } from '../../../rules/words';
import { Dialog } from '../../kit/dialog';
import { CheckField } from '../../kit/fields';
import { useFight } from './context';
import { Deed } from './deed';
import { priceText, type Striking } from './strikes';
import type { Plan } from './use-plan';

interface Asking extends Striking {
  onDone: () => void;
  onClose: () => void;
}

/** Without a grid, the table says whether the target is in reach. */
export function AskReach({ verb, plan, target, aim, onDone, onClose }: Asking): JSX.Element {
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
          onDone={() => {
            onDone();
            onClose();
          }}
        />
        <button type="button" onClick={onClose}>
          No
        </button>
      </div>
    </Dialog>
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
