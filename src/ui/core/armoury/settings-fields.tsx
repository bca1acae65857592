import type { JSX } from 'preact';
import type { Settings } from '../../../rules/core/settings';
import { CheckField, NumberField } from '../../kit/fields';
import { type Editing, keysOf } from '../../kit/list-field';

const SWITCHES = [
  ['armorAddsEndurance', 'Armor adds Endurance'],
  ['doubleSixSkipsVitality', '6+6 goes straight to Wounds'],
] as const;

const NUMBERS = [
  ['woundedPenalty', 'Off a wounded roll', 0, 99],
  ['bleed', 'Wounds bled a turn', 0, 999],
  ['rearBonus', 'Bonus from behind', -99, 99],
  ['stepCost', 'AP for a step', 0, 99],
  ['roughCost', 'AP for a rough step', 0, 99],
  ['attackCost', 'AP for an attack', 0, 99],
  ['specialCost', 'AP for a special', 0, 99],
  ['standCost', 'AP to stand up', 0, 99],
] as const;

export function SettingsFields(editing: Editing<Settings>): JSX.Element {
  const at = keysOf(editing);
  return (
    <>
      {SWITCHES.map(([key, label]) => (
        <CheckField key={key} label={label} {...at(key)} />
      ))}
      <div class="columns wide">
        {NUMBERS.map(([key, label, min, max]) => (
          <NumberField key={key} label={label} min={min} max={max} {...at(key)} />
        ))}
      </div>
    </>
  );
}

export const SettingsTable = ({ settings }: { settings: Settings }): JSX.Element => (
  <table>
    <tbody>
      {[...SWITCHES, ...NUMBERS].map(([key, label]) => (
        <tr key={key}>
          <th scope="row">{label}</th>
          <td class="figure">{typeof settings[key] === 'number' ? settings[key] : settings[key] ? 'Yes' : 'No'}</td>
        </tr>
      ))}
    </tbody>
  </table>
);
