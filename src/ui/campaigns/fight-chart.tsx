import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import * as v from 'valibot';
import { fightAdviser } from '../../odds/pawn/adviser';
import { type FightOdds, openingAgainst, type Position, type Prospects } from '../../odds/pawn/position';
import { percent } from '../../odds/percent';
import { type Enemy, Foe } from '../../rules/pawn/enemy';
import { totalOf } from '../../rules/pawn/gear';
import { newPawn } from '../../rules/pawn/new-life';
import { isRefusal } from '../../rules/refusal';
import { SelectField } from '../kit/fields';
import { Section } from '../kit/sections';
import { useEditor } from './editor';

const MOST_BARS = 30;

function useOdds(position: Position | null): FightOdds | null {
  const [adviser] = useState(fightAdviser);
  const [, setAnswer] = useState<FightOdds | null>(null);
  useEffect(() => adviser.close, [adviser]);
  useEffect(() => {
    if (position) void adviser.ask(position).then(setAnswer);
  }, [JSON.stringify(position)]);
  return position && adviser.known(position);
}

function Chart({ byHp, best }: Prospects): JSX.Element {
  const step = Math.ceil(byHp.length / MOST_BARS);
  const bars = byHp.filter(({ hp }) => (byHp.length - hp) % step === 0);
  const even = byHp.find(({ win }) => win >= 0.5);
  const spoken = bars.map(({ hp, win }) => `${hp} HP ${percent(win)}`).join(', ');
  return (
    <>
      <p>
        <b class="numeral">{percent(byHp.at(-1)?.win ?? 0)}</b> to win from full HP with best play
        {best && `, opening with ${best}`}. {even ? `An even chance or better from ${even.hp} HP.` : ''}
      </p>
      <div class="campaign-chart" role="img" aria-label={`Chance to win by starting HP: ${spoken}`}>
        <small>100%</small>
        <div class="campaign-bars">
          {bars.map(({ hp, win }) => (
            <i key={hp} title={`${hp} HP: ${percent(win)}`} style={{ height: `${100 * win}%` }} />
          ))}
        </div>
        <div class="row spread">
          <small>{bars[0]?.hp} HP</small>
          <small>{byHp.length} HP</small>
        </div>
      </div>
    </>
  );
}

/** How a chosen pawn fares against an enemy, by the HP that it starts with. */
export function FightChart({ enemy }: { enemy: Enemy }): JSX.Element {
  const { campaign, pawns } = useEditor();
  const [chosen, setChosen] = useState('');
  const pawn = pawns.find(({ id }) => id === chosen)?.state ?? newPawn(campaign, { name: 'A new pawn' }, 0);
  const odds = useOdds(openingAgainst({ ...pawn, hp: totalOf(pawn, 'maxHp') }, v.parse(Foe, enemy), campaign.settings));
  const options = pawns.map(({ id, state }) => [id, `${state.name}, level ${state.level}`] as const);
  return (
    <Section title="How a pawn fares">
      <SelectField label="Pawn" options={[['', 'A new pawn'], ...options]} value={chosen} onChange={setChosen} />
      <div class="stack tight" aria-live="polite">
        {!odds ? (
          <p class="faint">Working it out…</p>
        ) : isRefusal(odds.fight) ? (
          <p class="faint">{odds.fight.reason}</p>
        ) : (
          <Chart {...odds.fight} />
        )}
      </div>
    </Section>
  );
}
