import type { JSX } from 'preact';
import { neighbours, type Square, sameSquare, squareKey } from '../../../rules/core/grid';
import { standingAt } from '../../../rules/core/ground';
import { pricesFor } from '../../../rules/core/prices';
import { arcOf, pushPreview, squaresInReach } from '../../../rules/core/reach';
import type { Figure, Skirmish } from '../../../rules/core/skirmish';
import { useFight } from './context';
import { Grid, type Mark, Trail } from './grid';
import type { Plan } from './use-plan';

function marksOf(fight: Skirmish, { actor, target, routes, route, picked }: Plan): (square: Square) => Mark[] {
  const spare = fight.ap - pricesFor(fight, actor).attack;
  const reach = new Set(squaresInReach(fight, actor).map(squareKey));
  // The target's back matters only where a blow from behind has a bonus.
  const backs = [actor, fight.settings.rearBonus === 0 ? undefined : target].flatMap((who) => {
    const behind = who?.at ? neighbours(who.at).filter((square) => arcOf(who, square) === 'back') : [];
    return behind.map((square) => ({
      square,
      mark: { look: who === actor ? 'back' : 'rear', says: `behind ${who?.name}` },
    }));
  });
  return (square) => {
    const cost = routes.get(squareKey(square))?.cost;
    const marks = [
      cost !== undefined && { look: cost <= spare ? 'near' : 'far', text: cost, says: `${cost} AP` },
      reach.has(squareKey(square)) && arcOf(actor, square) === 'front' && { look: 'reach', says: 'in reach' },
      ...backs.map((back) => sameSquare(back.square, square) && back.mark),
      sameSquare(actor.at, square) && { look: 'actor', says: 'to play' },
      sameSquare(target?.at ?? null, square) && { look: 'target', says: 'the target' },
      sameSquare(route?.to ?? picked, square) && { look: 'picked', says: 'picked' },
    ];
    return marks.filter((mark) => mark !== false);
  };
}

/** Solid as far as the push is sure to go, and dotted as far as it can. */
function Push({ fight, actor, target }: { fight: Skirmish; actor: Figure; target: Figure }): JSX.Element | null {
  const { path, least } = pushPreview(fight, actor, target);
  const end = path.at(-1);
  if (!target.at || !end) return null;
  return (
    <g class="core-push">
      <Trail look="core-maybe" squares={[target.at, ...path]} />
      <Trail look="core-sure" squares={[target.at, ...path.slice(0, least)]} />
      <circle cx={end[0] + 0.5} cy={end[1] + 0.5} r="0.16" />
    </g>
  );
}

/** A first tap on a square or a figure chooses it. A second moves there, or opens the figure. */
export function TurnMap({ plan, onOpen }: { plan: Plan; onOpen: (figure: Figure) => void }): JSX.Element {
  const { fight, act } = useFight();
  const { actor, target, route, picked } = plan;

  function onPick(square: Square): unknown {
    const figure = standingAt(fight, square);
    if (figure)
      return figure.id === actor.id || (figure === target && plan.isAimed && !picked)
        ? onOpen(figure)
        : plan.aimAt(figure);
    return route && sameSquare(route.to, square) ? act({ do: 'walk', path: route.path }) : plan.pick(square);
  }

  return (
    <Grid fight={fight} marks={marksOf(fight, plan)} follow={actor.at} toward={target?.at} onPick={onPick}>
      {route && actor.at && <Trail look="core-walk" squares={[actor.at, ...route.path]} />}
      {target && plan.isPushing && <Push fight={fight} actor={actor} target={target} />}
    </Grid>
  );
}
