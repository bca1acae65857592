import type { JSX } from 'preact';
import { expectedParty } from '../../desk/checklist';
import { stocksOf } from '../../desk/prepared';
import { and } from '../../rules/words';
import type { Office } from '../../store/desks';
import { Section } from '../kit/sections';
import { Recount } from './recount';
import { zoneNameIn } from './words';

export function Stocks({ office: { campaign, desk, party } }: { office: Office }): JSX.Element | null {
  const stocks = stocksOf(campaign, desk, expectedParty(party, desk, campaign));
  if (stocks.length === 0) return null;
  return (
    <Section title="What is left in the pools">
      <ul class="list">
        {stocks.map(({ zone, name, units, knownTo }) => (
          <li key={`${zone} ${name}`} class="row">
            <span class="grow">
              <b>{name}</b> in {zoneNameIn(campaign, zone)}: {units || 'dry'}{' '}
              {knownTo.length > 0 && <small>Private to {and(knownTo)}</small>}
            </span>
            <Recount hasBegun={party.length + desk.pools.length > 0} campaign={campaign} pool={{ zone, name, units }} />
          </li>
        ))}
      </ul>
      <small>Harvests count once their day is closed.</small>
    </Section>
  );
}
