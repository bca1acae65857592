import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import * as v from 'valibot';
import type { Armoury } from '../../../rules/core/armoury';
import { Profile, pointsWarning, profileOf, STATS } from '../../../rules/core/creature';
import { DERIVED, weaponLines } from '../../../rules/core/equipment';
import type { Settings } from '../../../rules/core/settings';
import { capital, named } from '../../../rules/words';
import { loadArmoury } from '../../../store/core';
import { CheckField, ParsedField, SelectField, Stepper, TextField } from '../../kit/fields';
import { FormDialog } from '../../kit/form';
import { type Editing, keysOf } from '../../kit/list-field';
import { useLive } from '../../kit/use-live';
import { ChecksField } from './choices';
import { armorLines, Numbers, numbersOf, traitLines } from './facts';
import { AMOUNT, ModifiersField } from './modifiers-field';

export const blankProfile = (monster: boolean): Profile => ({ ...v.parse(Profile, { name: '-', monster }), name: '' });

/** The armoury's things, and those carried that it does not stock. */
const withCarried = <Thing extends { name: string }>(stock: readonly Thing[], carried: readonly Thing[]): Thing[] => [
  ...stock,
  ...carried.filter(({ name }) => !stock.some((thing) => thing.name === name)),
];

function GearField<Thing extends { name: string }>({
  label,
  stock,
  value,
  onChange,
}: Editing<Thing | null> & { label: string; stock: readonly Thing[] }): JSX.Element {
  const [first] = useState(value);
  const things = withCarried(stock, first ? [first] : []);
  return (
    <SelectField
      label={label}
      options={[['', 'None'], ...things.map(({ name }) => [name, name] as const)]}
      value={value?.name ?? ''}
      onChange={(name) => onChange(named(things, name) ?? null)}
    />
  );
}

function readOverride(text: string): number | null | undefined {
  if (text.trim() === '') return null;
  return /^-?\d+$/.test(text.trim()) ? Number(text) : undefined;
}

const Overrides = (editing: Editing<Profile['overrides']>): JSX.Element => (
  <div class="columns wide">
    {DERIVED.map((number) => (
      <ParsedField
        key={number}
        label={`Set ${capital(number)}`}
        placeholder="As usual"
        expects="enter a whole number, or leave it empty."
        read={readOverride}
        write={(value) => `${value ?? ''}`}
        {...keysOf(editing)(number)}
      />
    ))}
  </div>
);

export function ProfileFields({
  armoury,
  settings = armoury.settings,
  ...editing
}: Editing<Profile> & { armoury: Armoury; settings?: Settings }): JSX.Element {
  const { value } = editing;
  const at = keysOf(editing);
  const [carried] = useState(value.traits);
  const isWhole = value.modifiers.every(({ amount }) => Number.isInteger(amount));
  const traits = withCarried(armoury.traits, carried);
  return (
    <>
      <TextField label="Name" required {...at('name')} />
      {STATS.map((stat) => (
        <Stepper key={stat} label={capital(stat)} {...AMOUNT} {...at(stat)} />
      ))}
      <small role="status">{pointsWarning(value)}</small>
      <small>
        Power adds to damage, Defense and Wounds; Agility to attacks, Defense and Vitality; Endurance to{' '}
        {settings.armorAddsEndurance && 'Armor, '}Vitality and Wounds.{' '}
        {isWhole && (
          <b>
            {numbersOf(value, settings)
              .map(([name, { total }]) => `${capital(name)}\u00a0${total}`)
              .join(', ')}
          </b>
        )}
      </small>
      <div class="columns">
        <GearField label="Weapon" stock={armoury.weapons} {...at('weapon')} />
        <GearField label="Armor worn" stock={armoury.armors} {...at('wears')} />
      </div>
      <small aria-live="polite">
        <div>{value.weapon && `${value.weapon.name}: ${weaponLines(value.weapon).join('. ')}`}</div>
        <div>{value.wears && `${value.wears.name}: ${armorLines(value.wears).join('. ')}`}</div>
      </small>
      {value.monster && <Overrides {...at('overrides')} />}
      {isWhole && <Numbers who={value} settings={settings} />}
      <details>
        <summary>Traits, modifiers and note</summary>
        <div class="stack">
          <ChecksField
            label="Traits"
            options={traits.map(({ name }) => [name, name])}
            hints={traits.map((trait) => traitLines(trait).join(' · '))}
            value={value.traits.map(({ name }) => name)}
            onChange={(names) =>
              at('traits').onChange(names.flatMap((name) => named([...value.traits, ...traits], name) ?? []))
            }
          />
          <ModifiersField {...at('modifiers')} />
          <TextField label="Note" long {...at('note')} />
          <CheckField label="A monster" hint="Its numbers can be set by hand." {...at('monster')} />
        </div>
      </details>
    </>
  );
}

interface DialogProps {
  who: Profile;
  settings: Settings;
  onSave: (profile: Profile) => Promise<boolean> | boolean;
  onClose: () => void;
}

export function ProfileDialog({ who, settings, onSave, onClose }: DialogProps): JSX.Element | null {
  const armoury = useLive(loadArmoury);
  const [profile, setProfile] = useState(() => (who.name ? profileOf(who) : who));
  if (!armoury) return null;
  return (
    <FormDialog
      title={who.name ? `Edit ${who.name}` : 'A new monster'}
      submit="Save"
      onSubmit={() => onSave(profile)}
      onClose={onClose}
    >
      <ProfileFields armoury={armoury} settings={settings} value={profile} onChange={setProfile} />
    </FormDialog>
  );
}
