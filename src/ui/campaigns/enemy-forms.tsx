import type { JSX } from 'preact';
import * as v from 'valibot';
import { putThing } from '../../rules/pawn/editing/edits';
import { Enemy } from '../../rules/pawn/enemy';
import { NumberField, TextField } from '../kit/fields';
import { type Editing, keysOf } from '../kit/list-field';
import { ResistsField } from '../pawn/forms/items';
import { EditButton, Labelled } from './parts';

/** Its level and HP are left empty, so that none is saved that nobody chose. */
export const blankEnemy = (name: string): Enemy => ({
  ...v.parse(Enemy, { name: '?', level: 0, hp: 1 }),
  name,
  level: Number.NaN,
  hp: Number.NaN,
});

export const EnemyDetails = v.omit(Enemy, ['rows', 'drops', 'loot']);
type Details = v.InferOutput<typeof EnemyDetails>;

export function BodyFields<Value extends Details>({ value, onChange }: Editing<Value>): JSX.Element {
  const at = keysOf<Details>({ value, onChange: (details) => onChange({ ...value, ...details }) });
  return (
    <div class="columns" style={{ '--column': '4.2rem' }}>
      <NumberField label="Level" {...at('level')} />
      <NumberField label="HP" min={1} {...at('hp')} />
      <NumberField label="Max AP" {...at('maxAp')} />
    </div>
  );
}

export function EnemyFields<Value extends Details>({ value, onChange }: Editing<Value>): JSX.Element {
  const at = keysOf<Details>({ value, onChange: (details) => onChange({ ...value, ...details }) });
  return (
    <>
      <TextField label="Name" required {...at('name')} />
      <BodyFields value={value} onChange={onChange} />
      <NumberField label="Sides of its die" min={2} max={100} {...at('die')} />
      <TextField label="Description" long {...at('text')} />
      <ResistsField label="Resistances" {...at('resists')} />
    </>
  );
}

export const NewEnemy = ({ name = '', onMade }: { name?: string; onMade?: (name: string) => void }): JSX.Element => (
  <EditButton
    class=""
    label={<Labelled icon="plus">{name ? `Create ${name}` : 'New enemy'}</Labelled>}
    title="New enemy"
    shape={Enemy}
    value={blankEnemy(name)}
    edit={(enemy) => putThing('enemies', null, enemy)}
    onSaved={(enemy) => onMade?.(enemy.name.trim())}
  >
    {(enemy) => <EnemyFields {...enemy} />}
  </EditButton>
);
