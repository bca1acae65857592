import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { harvestOdds } from '../../../odds/pawn/errands';
import { percent } from '../../../odds/percent';
import { foundPool, needsRoll, PLENTY, poolsIn, poolText } from '../../../rules/pawn/materials';
import { countOf } from '../../../rules/pawn/pack';
import type { KnownPool } from '../../../rules/pawn/pawn';
import type { Pool } from '../../../rules/pawn/reward';
import type { Zone } from '../../../rules/pawn/zone';
import { named } from '../../../rules/words';
import { CheckField, NumberField, TextField } from '../../kit/fields';
import { type Editing, keysOf } from '../../kit/list-field';
import { Section } from '../../kit/sections';
import { usePawn } from '../context';
import { PoolFields } from '../forms/rewards';
import { ActButton, meanText, RulesLink, useOddsShown } from '../parts';
import { Edit, Listed } from '../sheet/edit';
import { HarvestAgain } from './harvest-again';

function CountFields(pool: Editing<KnownPool>): JSX.Element {
  const at = keysOf(pool);
  return (
    <>
      <NumberField
        label="Units left"
        hint="Other players’ harvests shrink it too: copy the count from their posts."
        value={pool.value.units ?? 0}
        onChange={at('units').onChange}
      />
      <CheckField label="Private" {...at('private')} />
      {pool.value.private && (
        <TextField
          label="Who may harvest"
          long
          hint="The finder decides. Name their pawns, and your report asks the GM to pass it on."
          {...at('who')}
        />
      )}
      {pool.value.private && <CheckField label="I may harvest it" {...at('mayHarvest')} />}
    </>
  );
}

/** A pool that the campaign holds keeps its name. */
function PoolLine({ pool, isOwn }: { pool: KnownPool; isOwn: boolean }): JSX.Element {
  const { pawn } = usePawn();
  const odds = useOddsShown() && pool.units ? harvestOdds(pawn, pool.units) : null;
  return (
    <Listed
      name={pool.name}
      notes={[
        `${poolText(pool)}. You have ${countOf(pawn, pool.name)}.`,
        odds &&
          `${percent(odds.works)} to get some${pool.units && needsRoll(pool.units) ? ` (D100, ${pool.units} or under)` : ''}. ${needsRoll(pool.units) ? 'A miss uses a unit too' : `Under ${PLENTY} units, attempts can miss`}, so emptying it gives ${meanText(odds.haul ?? 0)} on average.`,
      ]}
    >
      <ActButton action={{ do: 'harvest', pool: pool.name }} name={`Harvest ${pool.name}`}>
        Harvest
      </ActButton>
      <HarvestAgain pool={pool.name} />
      {pool.units !== null && (
        <Edit
          title={`Correct the ${pool.name} pool`}
          initial={pool}
          action={(noted) => ({
            do: 'note-pool',
            pool: { ...noted, mayHarvest: noted.mayHarvest || !noted.private },
            ...(noted.name !== pool.name && { was: pool.name }),
          })}
        >
          {(editing) => (
            <>
              {isOwn && <TextField label="Material" required {...keysOf(editing)('name')} />}
              <CountFields {...editing} />
            </>
          )}
        </Edit>
      )}
    </Listed>
  );
}

export function Pools({ zone }: { zone: Zone }): JSX.Element {
  const { pawn, campaign, table } = usePawn();
  const pools = poolsIn(pawn, zone);
  // Pasted from a GM's post. A campaign with a board may be the GM's own, where they are secrets.
  const others = campaign.run === 'gm' && !campaign.board ? zone.pools.filter(({ name }) => !named(pools, name)) : [];
  const list = useRef<HTMLUListElement>(null);
  // A result takes room from the foot of the screen, where the button just tapped may be.
  useEffect(() => {
    list.current?.querySelector(':focus')?.scrollIntoView({ block: 'nearest' });
  }, [table.sheet.length]);
  return (
    <Section
      title="Materials"
      actions={
        <>
          <Edit<Pool>
            label="Add"
            title="Add a pool"
            initial={{ name: '', units: 100, private: false }}
            action={(pool) => ({ do: 'note-pool', pool: foundPool(zone.id, pool) })}
          >
            {(pool) => <PoolFields {...pool} />}
          </Edit>
          <RulesLink part="materials" />
        </>
      }
    >
      {pools.length + others.length === 0 && (
        <p class="faint">No pool is known here.{zone.table && ' Discovery Points can find one.'}</p>
      )}
      <ul class="list" ref={list}>
        {pools.map((pool) => (
          <PoolLine key={pool.name} pool={pool} isOwn={!named(zone.pools, pool.name)} />
        ))}
      </ul>
      {campaign.run === 'gm' && pools.some((pool) => pool.units && (!pool.private || pool.who)) && (
        <small>
          Others may draw on a pool today too. Their harvests may count first, and the GM then takes back any of yours
          that would have missed.
        </small>
      )}
      {others.map((pool) => (
        <ActButton key={pool.name} action={{ do: 'note-pool', pool: foundPool(zone.id, pool) }}>
          Claim the private pool of {pool.name}
        </ActButton>
      ))}
    </Section>
  );
}
