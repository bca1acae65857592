import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { canKeepAwake, IDLE_MINUTES, keepAwake } from '../../platform/awake';
import { oddsShown, ownDice, theme } from '../../platform/preferences';
import { CheckField, type FieldProps, SelectField } from '../kit/fields';
import { Section } from '../kit/sections';

const boundTo = <Value,>(choice: Signal<Value>): Pick<FieldProps<Value>, 'value' | 'onChange'> => ({
  value: choice.value,
  onChange(next: Value): void {
    choice.value = next;
  },
});

export const AtTheTable = (): JSX.Element => (
  <Section title="At the table">
    <CheckField
      label="My own dice"
      hint="For the GM’s desk, and every sheet that has not chosen in its own menu."
      {...boundTo(ownDice)}
    />
    <CheckField label="Show odds" hint="The exact chances, beside each choice." {...boundTo(oddsShown)} />
    <CheckField
      label="Keep the screen awake"
      hint={
        canKeepAwake()
          ? `While a sheet is open, until ${IDLE_MINUTES} minutes after your last tap.`
          : 'This browser cannot do that here.'
      }
      {...boundTo(keepAwake)}
    />
    <SelectField
      label="Theme"
      options={[
        ['auto', 'Follow the phone'],
        ['light', 'Paper (light)'],
        ['dark', 'Slate (dark)'],
      ]}
      {...boundTo(theme)}
    />
  </Section>
);
