import type { JSX } from 'preact';
import { percent } from '../../../odds/percent';
import { type Square, squareName } from '../../../rules/core/grid';
import { obstacleAt, terrainAt } from '../../../rules/core/ground';
import { vitalityOf, woundsOf } from '../../../rules/core/health';
import { stepOnto } from '../../../rules/core/movement';
import { pushPreview } from '../../../rules/core/reach';
import type { Skirmish } from '../../../rules/core/skirmish';
import { isRefusal } from '../../../rules/refusal';
import { plural, signed } from '../../../rules/words';
import { useFight } from './context';
import { shortName } from './short-name';
import type { Plan } from './use-plan';

function squareText(fight: Skirmish, { actor, route }: Plan, square: Square): string {
  const terrain = terrainAt(fight, square);
  const name = squareName(square);
  if (route)
    return `${name}: ${plural(route.path.length, 'step')}, leaving ${fight.ap - route.cost} AP. Tap again to go.`;
  const step = obstacleAt(fight, square, actor.id) ?? (terrain && stepOnto(fight, actor, terrain, null));
  return isRefusal(step) ? step.reason : `${actor.name} cannot get to ${name} with ${fight.ap} AP.`;
}

/** One line on whatever is chosen. */
export function Caption({ plan }: { plan: Plan }): JSX.Element {
  const { fight } = useFight();
  const { picked, target, odds } = plan;
  const { effects = [] } = plan.actor.weapon?.special ?? {};
  const bonus = plan.aim?.bonus;
  // A long name is cut short, and its number is what tells two of a kind apart.
  const [, name, number] = shortName(target?.name ?? '').match(/^(.*?)( \d+)?$/s) ?? [];
  return (
    <p class="core-line" aria-live="polite">
      {picked ? (
        <span>{squareText(fight, plan, picked)}</span>
      ) : target && plan.isPushing ? (
        <span>
          {pushPreview(fight, plan.actor, target).path.length > 0
            ? 'The line shows the push.'
            : `No room to push${effects.includes('down') ? '; it still knocks down' : ''}.`}{' '}
          Tap again.
        </span>
      ) : target ? (
        <>
          <b>
            vs {target.side === plan.actor.side && 'ally '}
            {name}
          </b>
          {number && <b class="core-number">{number}</b>}
          <small>
            Vit. {vitalityOf(target)}, Wounds {woundsOf(target)}
          </small>
          {bonus && (bonus.attack !== 0 || bonus.damage !== 0) ? (
            <small>
              · GM: {signed(bonus.attack)} hit, {signed(bonus.damage)} dmg
            </small>
          ) : (
            odds && (
              <small>
                · ~{odds.damage.toFixed(1)} dmg<span class="core-crit">, {percent(odds.critical)} crit</span>
              </small>
            )
          )}
        </>
      ) : (
        <span>No enemy is left standing.</span>
      )}
    </p>
  );
}
