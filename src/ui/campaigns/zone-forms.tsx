import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import * as v from 'valibot';
import { newId } from '../../platform/random';
import { addZone, type Edit, newZone } from '../../rules/pawn/editing/edits';
import { type Chance, PlaceType } from '../../rules/pawn/reward';
import { type Discovery, type Place, Terrain, Zone } from '../../rules/pawn/zone';
import { capital } from '../../rules/words';
import { CheckField, NumberField, optionsOf, SelectField, TextField } from '../kit/fields';
import { type Editing, keysOf, ListField } from '../kit/list-field';
import { namesOf, RewardsField, StacksField } from '../pawn/forms/rewards';
import { PLACE_TYPES } from '../pawn/labels';
import { useEditor } from './editor';
import { EditButton, Labelled } from './parts';

export const ZoneDetails = v.object({
  ...v.pick(Zone, ['name', 'text', 'terrain', 'square', 'entering', 'leaving']).entries,
  explorable: v.boolean(),
});

export function ZoneFields(zone: Editing<v.InferOutput<typeof ZoneDetails>>): JSX.Element {
  const at = keysOf(zone);
  return (
    <>
      <div class="columns wide">
        <TextField label="Name" required {...at('name')} />
        <SelectField label="Drawn as" options={Terrain.options.map((it) => [it, capital(it)])} {...at('terrain')} />
      </div>
      <TextField label="Description" long {...at('text')} />
      {zone.value.square !== undefined && <TextField label="Square" {...at('square')} value={zone.value.square} />}
      <TextField label="Rule on entering" long {...at('entering')} />
      <TextField label="Rule on leaving" long {...at('leaving')} />
      <CheckField label="Can be explored" hint="Turning this off deletes its table." {...at('explorable')} />
    </>
  );
}

export function NewZone({ onMade }: { onMade: (id: string) => void }): JSX.Element {
  const id = useRef('');
  function edit({ name }: { name: string }): Edit {
    id.current = newId();
    return addZone(newZone(id.current, name));
  }
  return (
    <EditButton
      class=""
      label={<Labelled icon="plus">New zone</Labelled>}
      title="New zone"
      shape={v.pick(Zone, ['name'])}
      value={{ name: '' }}
      edit={edit}
      onSaved={() => onMade(id.current)}
    >
      {(zone) => <TextField label="Name" required {...keysOf(zone)('name')} />}
    </EditButton>
  );
}

export function PlaceFields(place: Editing<Place>): JSX.Element {
  const { campaign } = useEditor();
  const at = keysOf(place);
  return (
    <>
      <div class="columns wide">
        <TextField label="Name" required {...at('name')} />
        <SelectField label="It is" options={optionsOf(PlaceType.options, PLACE_TYPES)} {...at('type')} />
      </div>
      <TextField label="Note" long {...at('note')} />
      <CheckField label="Hidden" hint="Unknown until a reward names it." {...at('hidden')} />
      <ListField
        label="Offers, each once a day"
        one="an offer"
        blank={{ name: '', takes: [], rewards: [] }}
        {...at('offers')}
      >
        {(offer) => (
          <>
            <TextField label="Offer" required {...keysOf(offer)('name')} />
            <StacksField label="Costs" suggestions={namesOf(campaign.items)} {...keysOf(offer)('takes')} />
            <RewardsField label="Gives" campaign={campaign} {...keysOf(offer)('rewards')} />
          </>
        )}
      </ListField>
    </>
  );
}

export function ChanceFields({ label, ...line }: Editing<Chance> & { label: string }): JSX.Element {
  const at = keysOf(line);
  return (
    <div class="columns">
      <TextField label={label} required suggestions={namesOf(useEditor().campaign.items)} {...at('name')} />
      <NumberField label="Chance in 100" min={1} max={100} {...at('chance')} />
    </div>
  );
}

export function DiscoveryFields({ value, onChange }: Editing<Discovery>): JSX.Element {
  const at = keysOf({ value, onChange });
  return (
    <>
      <ChanceFields label="Name" value={value} onChange={(line) => onChange({ ...value, ...line })} />
      <CheckField
        label="It is found only once"
        hint="Solo, once by each pawn. At your desk, once for the whole party."
        {...at('once')}
      />
      <RewardsField label="It brings" campaign={useEditor().campaign} {...at('rewards')} />
    </>
  );
}
