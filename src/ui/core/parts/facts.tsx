import type { JSX } from 'preact';
import { type Creature, movementsOf, type Profile } from '../../../rules/core/creature';
import { type Armor, type Derived, modifierText, type Trait, weaponLines } from '../../../rules/core/equipment';
import { vitalityOf, woundsOf } from '../../../rules/core/health';
import {
  armorOf,
  defenseOf,
  explain,
  fullVitality,
  fullWounds,
  overrideOf,
  type Sum,
} from '../../../rules/core/numbers';
import type { Settings } from '../../../rules/core/settings';
import { capital, signed } from '../../../rules/words';
import { Meter } from '../../kit/meter';

export const armorLines = ({ armor, defense }: Armor): string[] => [
  `${signed(armor)} armor${defense === 0 ? '' : `, ${signed(defense)} Defense`}`,
];

export const traitLines = ({ modifiers, movements, terrainCosts }: Trait): string[] => [
  ...modifiers.map(modifierText),
  ...movements.map((movement) => `Can ${movement}`),
  ...terrainCosts.map(({ terrain, cost }) => `${terrain} costs ${cost} AP`),
];

export const sortText = ({ sample, monster }: Profile): string =>
  capital(`${sample ? 'sample ' : ''}${monster ? 'monster' : 'character'}`);

export const Health = ({ who }: { who: Creature }): JSX.Element => (
  <div class="columns wide core-health">
    <Meter label="Vitality" of={who.name} value={vitalityOf(who)} max={fullVitality(who).total} plain />
    <Meter label="Wounds" of={who.name} value={woundsOf(who)} max={fullWounds(who).total} />
  </div>
);

export const numbersOf = (who: Profile, settings: Settings): (readonly [Derived, Sum])[] => [
  ['defense', defenseOf(who)],
  ['armor', armorOf(who, settings)],
  ['vitality', fullVitality(who)],
  ['wounds', fullWounds(who)],
];

/** The derived numbers, each with its sum. */
export function Numbers({ who, settings }: { who: Profile; settings: Settings }): JSX.Element {
  const numbers = numbersOf(who, settings);
  return (
    <dl class="columns wide core-four core-numbers">
      {numbers.map(([name, sum]) => (
        <div key={name} class="card">
          <dt>{capital(name === 'vitality' || name === 'wounds' ? `max ${capital(name)}` : name)}</dt>
          <dd class="numeral">{sum.total}</dd>
          <dd class="faint">
            {overrideOf(who, name) !== null ? 'Set for this monster' : explain(sum).replace(/^\d+$/, '$& base')}
          </dd>
        </div>
      ))}
    </dl>
  );
}

export const Described = ({ name, lines }: { name: string; lines: readonly string[] }): JSX.Element => (
  <span class="grow">
    <b>{name}</b>{' '}
    {lines.filter(Boolean).map((line, index) => (
      <small key={index}>{line} </small>
    ))}
  </span>
);

export function Belongings({ who }: { who: Profile }): JSX.Element {
  const { weapon, wears, traits, modifiers, note } = who;
  const things = [
    { name: weapon?.name ?? 'No weapon', lines: weapon ? [...weaponLines(weapon), weapon.note] : [] },
    {
      name: wears ? `Armor: ${wears.name}` : who.monster ? 'Wears nothing' : 'Wears no armor',
      lines: wears ? [...armorLines(wears), wears.note] : [],
    },
    ...traits.map((trait) => ({ name: trait.name, lines: [...traitLines(trait), trait.note] })),
    ...(modifiers.length > 0 ? [{ name: 'Modifiers', lines: modifiers.map(modifierText) }] : []),
    { name: 'Movement', lines: [movementsOf(who).map(capital).join(', ')] },
    ...(note ? [{ name: 'Note', lines: [note] }] : []),
  ];
  return (
    <ul class="list">
      {things.map((thing, index) => (
        <li key={index}>
          <Described {...thing} />
        </li>
      ))}
    </ul>
  );
}
