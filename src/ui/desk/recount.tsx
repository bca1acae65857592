import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { PoolCount } from '../../desk/desk';
import { withCount } from '../../desk/pools';
import type { Campaign } from '../../rules/pawn/campaign';
import { changeZone, type Edit } from '../../rules/pawn/editing/edits';
import { isPrivate } from '../../rules/pawn/materials';
import { editDesk } from '../../store/desks';
import { NumberField } from '../kit/fields';
import { FormDialog } from '../kit/form';
import { Opener } from '../kit/opener';
import { attempt } from '../kit/trouble';
import { amend } from '../pawn/amend';

interface Props {
  campaign: Campaign;
  /** Until then the campaign itself takes the count, so that the players' first copies have it. */
  hasBegun?: boolean;
  /** As the last closing left it. */
  pool: PoolCount;
}

const rewritten = ({ zone, name, units }: PoolCount): Edit =>
  changeZone(zone, (old) => ({
    ...old,
    pools: old.pools.map((pool) => (pool.name === name ? { ...pool, units, shared: !isPrivate(pool) } : pool)),
  }));

function RecountDialog({ campaign, pool, hasBegun = true, onClose }: Props & { onClose: () => void }): JSX.Element {
  const [units, setUnits] = useState(pool.units);
  const save = (): Promise<boolean> =>
    hasBegun
      ? attempt(() =>
          editDesk(campaign, (desk) => ({ ...desk, pools: withCount(desk.pools, { ...pool, units }) }), Date.now()),
        )
      : amend(campaign, rewritten({ ...pool, units }));
  return (
    <FormDialog title={`The pool of ${pool.name}`} submit="Save" onClose={onClose} onSubmit={save}>
      <NumberField label="Units before today’s harvests" value={units} onChange={setUnits} />
      <small>
        {hasBegun && 'Those who know of it get the new count when you close the day. '}A public pool stays public.
      </small>
    </FormDialog>
  );
}

export const Recount = (props: Props): JSX.Element => (
  <Opener label="Recount" name={`Recount ${props.pool.name}`} class="quiet">
    {(close) => <RecountDialog {...props} onClose={close} />}
  </Opener>
);
