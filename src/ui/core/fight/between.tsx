import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { whyNot } from '../../../../machines/skirmish';
import { ties } from '../../../rules/core/initiative';
import { isFighting, verdict } from '../../../rules/core/skirmish';
import { needsRest } from '../../../rules/core/turns';
import { Stage } from '../../kit/frame';
import { href } from '../../kit/route';
import { Section } from '../../kit/sections';
import { useFight } from './context';
import { Deed } from './deed';
import { Homecoming } from './homecoming';
import { mark } from './marks';
import { Roster } from './roster';
import { Token } from './token';

export function Ties(): JSX.Element {
  const { fight, act } = useFight();
  return (
    <>
      <Stage label="Ties">
        <Section title="Who goes first?">
          <small>These rolled the same and have the same Agility, so the GM puts them in order.</small>
          {ties(fight).map((group, index) => (
            <ol key={index} class="list card core-roster">
              {group.map((figure) => (
                <li key={figure.id} class="row">
                  <Token fight={fight} figure={figure} />
                  <b class="grow">
                    {figure.name} <small>{fight.order.find(({ who }) => who === figure.id)?.roll}</small>
                  </b>
                  {!whyNot(fight, { do: 'win-tie', who: figure.id }) && (
                    <button type="button" onClick={() => act({ do: 'win-tie', who: figure.id })}>
                      Earlier <span class="unseen">for {figure.name}</span>
                    </button>
                  )}
                </li>
              ))}
            </ol>
          ))}
        </Section>
      </Stage>
      <div class="dock">
        <Deed primary label="Keep this order" actions={[{ do: 'settle-ties' }]} />
      </div>
    </>
  );
}

export function Aftermath(): JSX.Element {
  const { fight } = useFight();
  useEffect(() => mark({ aims: {} }), []);
  return (
    <>
      <Stage label="After the fight">
        <header class="core-verdict">
          <div class="row">
            {fight.figures.filter(isFighting).map((figure) => (
              <Token key={figure.id} fight={fight} figure={{ ...figure, at: null }} />
            ))}
          </div>
          <h2>{verdict(fight)}</h2>
        </header>
        <Homecoming />
        {fight.figures.some(needsRest) && (
          <Deed label="Restore all" detail="for every survivor, after a rest" actions={[{ do: 'rest' }]} />
        )}
        <Roster />
        <a class="button" href={href('share')}>
          Share the result
        </a>
      </Stage>
      <div class="dock columns wide">
        <Deed primary label="Regroup" detail="survivors, for new foes" actions={[{ do: 'regroup' }]} />
        <a class="button" href={href('core', 'skirmish')}>
          New skirmish
        </a>
      </div>
    </>
  );
}
