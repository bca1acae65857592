import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { squareName } from '../../../rules/core/grid';
import { STRIKING, STRUCK, worthOf } from '../../../rules/core/numbers';
import { pricesFor } from '../../../rules/core/prices';
import { FULL_AP } from '../../../rules/core/settings';
import { type Figure, isFighting, sidesOf, sidesStanding } from '../../../rules/core/skirmish';
import { Stage } from '../../kit/frame';
import { Opener } from '../../kit/opener';
import { FigureDialog, MoreDialog, PaceDialog } from '../on-demand';
import { Switches } from '../parts/switches';
import { Caption } from './caption';
import { useFight } from './context';
import { Deed } from './deed';
import { Order, Roster } from './roster';
import { shortName } from './short-name';
import { StrikeOffGrid, strikeOnGrid } from './strikes';
import { TurnMap } from './turn-map';
import { type Plan, usePlan } from './use-plan';

/** The first button is the likely next thing. It stays one button as it changes, and so keeps the keyboard's focus. */
function Likely({ plan, isSpent }: { plan: Plan; isSpent: boolean }): JSX.Element[] {
  const { fight } = useFight();
  const { actor, target, aim, route } = plan;
  if (route) {
    const [left, prices] = [fight.ap - route.cost, pricesFor(fight, actor)];
    const special = left >= prices.special && actor.weapon?.special?.name;
    const warning = special ? `, then ${special} only` : ', too few left to attack';
    const walk = {
      label: `Move to ${squareName(route.to)}`,
      detail: `${route.cost} AP${left < prices.attack ? warning : ''}`,
    };
    return [
      <Deed
        key="first"
        primary={!isSpent}
        {...walk}
        actions={[{ do: 'walk', path: route.path }]}
        onDone={plan.picked ? undefined : plan.holdAim}
      />,
    ];
  }
  if (!target || !aim) {
    return [<Deed key="first" primary={sidesOf(fight).length > 1} label="End fight" actions={[{ do: 'end-fight' }]} />];
  }
  return (actor.weapon?.special ? (['attack', 'special'] as const) : (['attack'] as const)).map((verb) => {
    const key = verb === 'attack' ? 'first' : verb;
    const props = { verb, plan, target, aim };
    return fight.map ? <Deed key={key} {...strikeOnGrid(fight, props)} /> : <StrikeOffGrid key={key} {...props} />;
  });
}

export function Turn({ actor }: { actor: Figure }): JSX.Element {
  const { fight, situation } = useFight();
  const plan = usePlan(fight, actor);
  const [opened, setOpened] = useState<string | null>(null);
  const [more, setMore] = useState(false);
  const canAct = situation !== 'fallen';
  const prices = pricesFor(fight, actor);
  const inReach = plan.inReach || !fight.map;
  const mustStand = situation === 'down' && !inReach && prices.stand <= fight.ap;
  const cheapest = actor.weapon?.special ? Math.min(prices.attack, prices.special) : prices.attack;
  // Steps that cannot end in a blow are offered, but only urged at the start of a turn.
  const canStrike = cheapest + (fight.ap < FULL_AP ? (plan.route?.cost ?? 0) : 0) <= fight.ap;
  const spent = plan.target !== undefined && !plan.picked && !mustStand && !(canStrike && (inReach || plan.route));
  const open = (figure: Figure): void => (figure.id === actor.id && canAct ? setMore(true) : setOpened(figure.id));
  const choose = (figure: Figure): void =>
    figure.id === actor.id || figure === plan.target || !isFighting(figure) ? setOpened(figure.id) : plan.aimAt(figure);

  return (
    <>
      {fight.map ? (
        <>
          <TurnMap plan={plan} onOpen={open} />
          <Order target={plan.target} onPick={choose} />
        </>
      ) : (
        <Stage label="Order of play">
          <Roster target={plan.target} onPick={choose} />
        </Stage>
      )}
      <div class="dock core-dock">
        {canAct && plan.switches.length > 0 && !plan.route && (
          <div class="row core-switches">
            {plan.switches.map(({ who, situations, on }) => (
              <Switches
                key={who.id}
                of={shortName(who.name)}
                situations={situations}
                worth={(situation) => worthOf(who, who.id === actor.id ? STRIKING : STRUCK, situation)}
                value={on}
                onChange={(next) => plan.switchOn(who, next)}
              />
            ))}
          </div>
        )}
        {canAct ? <Caption plan={plan} /> : <p class="core-line">{actor.name} is out of the fight.</p>}
        <div class="core-deeds">
          {situation === 'down' && (
            <Deed
              primary={mustStand && plan.target !== undefined}
              label="Stand"
              detail={`${prices.stand} AP`}
              actions={[{ do: 'stand' }]}
            />
          )}
          {canAct && <Likely plan={plan} isSpent={spent || (mustStand && !plan.picked)} />}
          {!canAct && sidesStanding(fight).length < 2 && <Deed label="End fight" actions={[{ do: 'end-fight' }]} />}
          {canAct && !fight.map && (
            <Opener class="core-deed" label="Move">
              {(close) => <PaceDialog plan={plan} onClose={close} />}
            </Opener>
          )}
          {canAct && (
            <button type="button" class="core-deed" aria-haspopup="dialog" onClick={() => setMore(true)}>
              More
            </button>
          )}
          <Deed primary={spent} label="End turn" actions={[{ do: 'end-turn' }]} />
        </div>
      </div>
      {more && <MoreDialog plan={plan} onOpen={() => setOpened(actor.id)} onClose={() => setMore(false)} />}
      {opened && <FigureDialog id={opened} onClose={() => setOpened(null)} />}
    </>
  );
}
