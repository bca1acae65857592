import type { JSX } from 'preact';
import type { Stats } from '../../../rules/pawn/campaign';
import { NumberField } from '../../kit/fields';
import { type Editing, keysOf } from '../../kit/list-field';

export function StatsFields<Value extends Stats>({ value, onChange }: Editing<Value>): JSX.Element {
  const at = keysOf<Stats>({ value, onChange: (stats) => onChange({ ...value, ...stats }) });
  return (
    <div class="columns" style={{ '--column': '4.2rem' }}>
      <NumberField label="Level" {...at('level')} />
      <NumberField label="Max HP" min={1} {...at('maxHp')} />
      <NumberField label="Attack" {...at('attack')} />
      <NumberField label="Max AP" {...at('maxAp')} />
    </div>
  );
}
