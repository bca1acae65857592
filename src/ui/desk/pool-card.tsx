import type { JSX } from 'preact';
import type { Member } from '../../desk/checklist';
import type { Desk } from '../../desk/desk';
import { type Draw, gainOf, type SettledPool, samePool, takeOf } from '../../desk/pools';
import { rollMany, withDice } from '../../rules/dice';
import type { Campaign } from '../../rules/pawn/campaign';
import { countOf } from '../../rules/pawn/pack';
import { isRefusal } from '../../rules/refusal';
import { plural } from '../../rules/words';
import { throwDice } from '../kit/dice-pad';
import { CheckField } from '../kit/fields';
import { Recount } from './recount';
import { zoneNameIn } from './words';

const MOST_SHOWN = 200;

export type EditDesk = (edit: (desk: Desk) => Desk) => Promise<boolean>;

interface Props {
  pool: SettledPool;
  campaign: Campaign;
  party: readonly Member[];
  edit: EditDesk;
}

function outcome({ harvest: { took }, due }: Draw): JSX.Element | string {
  if (due === null) return <b class="bad">needs a die</b>;
  return due === took ? `${due}` : <b class="bad">{`${due}, not ${took}`}</b>;
}

/** A pool's attempts in the order in which they were made, each against what was truly left. */
export function PoolCard({ pool, campaign, party, edit }: Props): JSX.Element {
  const { name, atFirst, units, draws } = pool;
  const owed = draws.filter(({ due }) => due === null);
  const isChanged = party.some(({ id }) => gainOf(id, draws) !== 0);
  const takes = party.flatMap(({ id, pawn }) => {
    const { got, attempts } = takeOf(id, draws);
    const gain = gainOf(id, draws);
    const gone = -gain - countOf(pawn, name);
    return attempts === 0 ? (
      []
    ) : (
      <p key={id}>
        {pawn.name} took {got - gain} in {plural(attempts, 'attempt')}
        {gain !== 0 && <b class="bad">{gain > 0 ? `, and gets ${gain} more` : `, and gives back ${-gain}`}</b>}.
        {gone > 0 && ` Of those, ${gone} ${gone > 1 ? 'have' : 'has'} left their pack.`}
      </p>
    );
  });
  const set = (way: 'lenient' | 'inTurns', on: boolean): Promise<boolean> =>
    edit(({ draft, ...desk }) => {
      const others = draft[way]?.filter((other) => !samePool(other, pool)) ?? [];
      return { ...desk, draft: { ...draft, [way]: on ? [...others, { zone: pool.zone, name }] : others } };
    });
  const isContested = owed.length > 0 || isChanged;

  async function roll(): Promise<void> {
    const thrown = await throwDice((dice) => withDice(dice, (hand) => rollMany(hand, owed.length, 100, name)));
    if (isRefusal(thrown)) return;
    const dice = thrown.done.state.map(({ face }, index) => ({ harvest: owed[index]?.harvest.key ?? '', face }));
    await edit((desk) => ({ ...desk, draft: { ...desk.draft, poolDice: [...desk.draft.poolDice, ...dice] } }));
  }

  return (
    <li class="stack tight">
      <p>
        <b>{name}</b> in {zoneNameIn(campaign, pool.zone)}: {atFirst > 0 && `${atFirst} → `}
        {units === 0 ? 'dry' : units}
      </p>
      {owed.length === 0 ? (
        takes
      ) : (
        <>
          <small>The pool was lower than they knew. Under 100, an attempt needs a roll.</small>
          <button type="button" onClick={roll}>
            Roll {plural(owed.length, 'missing die', 'missing dice')}
          </button>
        </>
      )}
      {takes.length > 1 && !pool.isLenient && (pool.isInTurns || isContested) && (
        <CheckField
          label="Share it: count their attempts in turns"
          value={pool.isInTurns}
          onChange={(on) => set('inTurns', on)}
        />
      )}
      {isChanged && !pool.isInTurns && (
        <small>Attempts count in the order made. Those of an earlier closing stand.</small>
      )}
      {(pool.isLenient || isContested) && (
        <CheckField
          label="Let everyone keep what they took"
          value={pool.isLenient}
          onChange={(on) => set('lenient', on)}
        />
      )}
      <details open={draws.length <= 8 && owed.length === 0}>
        <summary>{plural(draws.length, 'attempt')}, in order</summary>
        {draws.length > MOST_SHOWN && <small>The last {MOST_SHOWN}:</small>}
        <table>
          <thead>
            <tr>
              <th>Pawn</th>
              <th class="figure">Left</th>
              <th class="figure">D100</th>
              <th class="figure">Gets</th>
            </tr>
          </thead>
          <tbody>
            {draws.slice(-MOST_SHOWN).map((draw) => (
              <tr key={draw.harvest.key}>
                <td>{party.find(({ id }) => id === draw.harvest.pawn)?.pawn.name}</td>
                <td class="figure">{draw.units}</td>
                <td class="figure">{draw.face ?? '–'}</td>
                <td class="desk-gets">{outcome(draw)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </details>
      <div class="row">
        <Recount campaign={campaign} pool={{ ...pool, units: atFirst }} />
      </div>
    </li>
  );
}
