import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { PoolCount } from '../../desk/desk';
import { withCount } from '../../desk/pools';
import type { Campaign } from '../../rules/pawn/campaign';
import { editDesk } from '../../store/desks';
import { NumberField } from '../kit/fields';
import { FormDialog } from '../kit/form';
import { Opener } from '../kit/opener';
import { attempt } from '../kit/trouble';

interface Props {
  campaign: Campaign;
  /** As the last closing left it. */
  pool: PoolCount;
}

function RecountDialog({ campaign, pool, onClose }: Props & { onClose: () => void }): JSX.Element {
  const [units, setUnits] = useState(pool.units);
  const save = (): Promise<boolean> =>
    attempt(() =>
      editDesk(campaign, (desk) => ({ ...desk, pools: withCount(desk.pools, { ...pool, units }) }), Date.now()),
    );
  return (
    <FormDialog title={`The pool of ${pool.name}`} submit="Save" onClose={onClose} onSubmit={save}>
      <NumberField label="Units before today’s harvests" value={units} onChange={setUnits} />
      <small>Those who know of it get the new count when you close the day. A public pool stays public.</small>
    </FormDialog>
  );
}

export const Recount = (props: Props): JSX.Element => (
  <Opener label="Recount" name={`Recount ${props.pool.name}`} class="quiet">
    {(close) => <RecountDialog {...props} onClose={close} />}
  </Opener>
);
