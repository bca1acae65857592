import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { checkOdds } from '../../../odds/core';
import { percent } from '../../../odds/percent';
import { oddsShown } from '../../../platform/preferences';
import { type Creature, STATS, type Stat } from '../../../rules/core/creature';
import { situationsFor } from '../../../rules/core/numbers';
import { CHALLENGES, type Check } from '../../../rules/core/rolls';
import type { Settings } from '../../../rules/core/settings';
import { capital, signed } from '../../../rules/words';
import { NumberField } from '../../kit/fields';
import { Switches } from './switches';

type Challenge = readonly [label: string, challenge: Check['challenge']];

const NAMED: readonly Challenge[] = [
  ['Trivial', 'trivial'],
  ...Object.entries(CHALLENGES).map(([name, number]): Challenge => [`${name} ${number}`, number]),
  ['Near-impossible', 'near-impossible'],
];

interface Props {
  who: Creature;
  settings: Settings;
  onRoll: (check: Check) => unknown;
}

/** Every stat against every Challenge, each one tap. */
export function Checks({ who, settings, onRoll }: Props): JSX.Element {
  const [number, setNumber] = useState(12);
  const [bonus, setBonus] = useState(0);
  const [situations, setSituations] = useState<string[]>([]);
  const challenges: Challenge[] = [...NAMED, [`Against ${Number.isNaN(number) ? '…' : number}`, number]];

  function button(stat: Stat, [label, challenge]: Challenge): JSX.Element {
    const check = { stat, challenge, bonus, situations };
    const chance = oddsShown.value ? checkOdds(who, settings, check) : null;
    return (
      <button key={label} type="button" class="core-deed" data-challenge={challenge} onClick={() => onRoll(check)}>
        <span>{label}</span> {chance !== null && <small>{percent(chance)}</small>}{' '}
        <span class="unseen">{capital(stat)}</span>
      </button>
    );
  }

  return (
    <>
      <div class="row">
        <Switches situations={situationsFor(who, ['check'])} value={situations} onChange={setSituations} />
      </div>
      <div class="columns core-checks">
        {STATS.map((stat) => (
          <fieldset key={stat}>
            <legend>
              {capital(stat)} <b class="numeral">{signed(who[stat])}</b>
            </legend>
            {challenges.map((challenge) => button(stat, challenge))}
          </fieldset>
        ))}
      </div>
      <div class="columns">
        <NumberField label="Other Challenge" min={-999} max={999} value={number} onChange={setNumber} />
        <NumberField label="Bonus from the GM" min={-999} max={999} value={bonus} onChange={setBonus} />
      </div>
      {oddsShown.value && (
        <details>
          <summary>About these odds</summary>
          <p class="faint">
            Each is the share of the 36 ways that 2D6 can fall which meet the Challenge, once the stat, the bonus and
            every modifier in force are added. A trivial task fails only on 1+1, and a near-impossible one works only on
            6+6.
          </p>
        </details>
      )}
    </>
  );
}
