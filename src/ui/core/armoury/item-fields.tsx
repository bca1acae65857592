import type { JSX } from 'preact';
import type { Armor, OtherAction, Special, Trait, Weapon } from '../../../rules/core/equipment';
import { LARGEST_MAP } from '../../../rules/core/grid';
import { MOVEMENTS, type Terrain } from '../../../rules/core/terrain';
import { CheckField, NumberField, SelectField, TextField } from '../../kit/fields';
import { type Editing, keysOf, ListField } from '../../kit/list-field';
import { ChecksField } from '../parts/choices';
import { AMOUNT, capitalised, EFFECT_OPTIONS, ModifiersField } from '../parts/modifiers-field';

const NEW_SPECIAL: Special = { name: '', squares: 0, dice: 0, effects: [] };

function SpecialFields(editing: Editing<Special>): JSX.Element {
  const at = keysOf(editing);
  return (
    <div class="card stack tight">
      <TextField label="The special’s name" required {...at('name')} />
      <div class="columns">
        <NumberField label="Squares pushed" max={LARGEST_MAP} {...at('squares')} />
        <NumberField label="Plus this many D6" max={3} {...at('dice')} />
      </div>
      <ChecksField label="Then the target is" options={EFFECT_OPTIONS} {...at('effects')} />
    </div>
  );
}

export function WeaponFields(editing: Editing<Weapon>): JSX.Element {
  const at = keysOf(editing);
  const { value: special, onChange: setSpecial } = at('special');
  return (
    <>
      <div class="columns">
        <NumberField label="Extra reach" hint="Squares, beyond 1." max={LARGEST_MAP} {...at('reach')} />
        <NumberField label="Wrecker dice" hint="On a knocked-down target." max={2} {...at('wrecker')} />
      </div>
      <ChecksField label="On a critical the target is" options={EFFECT_OPTIONS} {...at('critical')} />
      <CheckField
        label="Has a special"
        value={special !== null}
        onChange={(on) => setSpecial(on ? NEW_SPECIAL : null)}
      />
      {special && <SpecialFields value={special} onChange={setSpecial} />}
      <ModifiersField {...at('modifiers')} />
      <TextField label="Note" long {...at('note')} />
    </>
  );
}

export function ArmorFields(editing: Editing<Armor>): JSX.Element {
  const at = keysOf(editing);
  return (
    <>
      <div class="columns">
        <NumberField label="Armor" {...AMOUNT} {...at('armor')} />
        <NumberField label="Change to Defense" {...AMOUNT} {...at('defense')} />
      </div>
      <TextField label="Note" long {...at('note')} />
    </>
  );
}

export function TraitFields({ terrains, ...editing }: Editing<Trait> & { terrains: readonly Terrain[] }): JSX.Element {
  const at = keysOf(editing);
  return (
    <>
      <ModifiersField {...at('modifiers')} />
      <ChecksField label="Can also" options={capitalised(['dig', 'swim', 'fly'] as const)} {...at('movements')} />
      <ListField label="Own costs for terrain" one="a cost" blank={{ terrain: '', cost: 1 }} {...at('terrainCosts')}>
        {(own) => (
          <div class="columns">
            <TextField
              label="Terrain"
              required
              suggestions={terrains.map(({ name }) => name)}
              {...keysOf(own)('terrain')}
            />
            <NumberField label="AP a step" max={99} {...keysOf(own)('cost')} />
          </div>
        )}
      </ListField>
      <TextField label="Note" long {...at('note')} />
    </>
  );
}

export function ActionFields(editing: Editing<OtherAction>): JSX.Element {
  const at = keysOf(editing);
  return (
    <>
      <NumberField label="AP" hint="The app takes the AP. The GM says what comes of it." max={99} {...at('cost')} />
      <CheckField label="It is movement" hint="Slow makes movement dearer, and Stun the rest." {...at('movement')} />
      <TextField label="Note" long {...at('note')} />
    </>
  );
}

type Way = Terrain['ways'][number];
const NEW_WAY: Way = { by: 'walk', cost: 2 };

function WayFields(editing: Editing<Way>): JSX.Element {
  const at = keysOf(editing);
  const { value: cost, onChange: setCost } = at('cost');
  return (
    <div class="columns">
      <SelectField label="By" options={capitalised(MOVEMENTS)} {...at('by')} />
      <SelectField
        label="Costs"
        options={[
          ['stepCost', 'A step'],
          ['roughCost', 'A rough step'],
          ['own', 'Its own AP'],
        ]}
        value={typeof cost === 'number' ? 'own' : cost}
        onChange={(choice) => setCost(choice === 'own' ? NEW_WAY.cost : choice)}
      />
      {typeof cost === 'number' && <NumberField label="AP" max={99} value={cost} onChange={setCost} />}
    </div>
  );
}

export function TerrainFields(editing: Editing<Terrain>): JSX.Element {
  const at = keysOf(editing);
  return (
    <>
      <TextField label="Symbol" hint="One punctuation mark, for a map posted as text." required {...at('symbol')} />
      <CheckField label="A wall" hint="It stops steps and pushes. Reach is counted around it." {...at('wall')} />
      {!editing.value.wall && (
        <ListField label="Ways in" one="a way" blank={NEW_WAY} {...at('ways')}>
          {(way) => <WayFields {...way} />}
        </ListField>
      )}
    </>
  );
}
