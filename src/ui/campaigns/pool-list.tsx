import type { JSX } from 'preact';
import type { PoolCount } from '../../desk/desk';
import { samePool } from '../../desk/pools';
import { foundPool, poolText } from '../../rules/pawn/materials';
import { Pool } from '../../rules/pawn/reward';
import type { Zone } from '../../rules/pawn/zone';
import { isRefusal } from '../../rules/refusal';
import { loadOffice } from '../../store/desks';
import { Recount } from '../desk/recount';
import { useLive } from '../kit/use-live';
import { PoolFields } from '../pawn/forms/rewards';
import { useEditor } from './editor';
import { type ListEdit, PartList } from './part-list';

/** Once there is a party, the desk counts a pool, and its written units no longer say what is left. */
export function PoolList({ zone, edit }: { zone: Zone; edit: ListEdit<Pool> }): JSX.Element {
  const { campaign } = useEditor();
  const office = useLive(() => loadOffice(campaign.id), campaign.id);

  function countOf({ name, units }: Pool): PoolCount | undefined {
    if (!office || isRefusal(office) || units === null || office.party.every(({ isOwn }) => isOwn)) return undefined;
    const written = { zone: zone.id, name, units };
    return office.desk.pools.find((count) => samePool(count, written)) ?? written;
  }

  return (
    <PartList
      title="Material pools"
      one="a pool"
      empty="What can be harvested here."
      things={zone.pools}
      shape={Pool}
      blank={{ name: '', units: null, private: false }}
      note={(pool) => poolText({ ...foundPool(zone.id, pool), ...countOf(pool) })}
      beside={(pool) => {
        const count = countOf(pool);
        return count && <Recount campaign={campaign} pool={count} />;
      }}
      edit={edit}
    >
      {(pool, saved) => <PoolFields {...pool} isCounted={Boolean(saved && countOf(saved))} />}
    </PartList>
  );
}
