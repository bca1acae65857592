import type { JSX } from 'preact';
import { DERIVED, EFFECT_WORDS, EFFECTS, type Modifier, ROLLS } from '../../../rules/core/equipment';
import { capital } from '../../../rules/words';
import { NumberField, type Options, SelectField, TextField } from '../../kit/fields';
import { type Editing, keysOf, ListField } from '../../kit/list-field';

export const capitalised = <Value extends string>(values: readonly Value[]): Options<Value> =>
  values.map((value) => [value, capital(value)]);

export const EFFECT_OPTIONS = EFFECTS.map((effect) => [effect, capital(EFFECT_WORDS[effect])] as const);

export const AMOUNT = { min: -999, max: 999 };

const BLANK: Modifier = { to: 'attack', amount: 1, when: null };

export const ModifiersField = (editing: Editing<Modifier[]>): JSX.Element => (
  <ListField label="Modifiers" one="a modifier" blank={BLANK} {...editing}>
    {(modifier) => {
      const at = keysOf(modifier);
      return (
        <>
          <div class="columns">
            <SelectField label="To" options={capitalised([...ROLLS, ...DERIVED])} {...at('to')} />
            <NumberField label="Amount" {...AMOUNT} {...at('amount')} />
          </div>
          <TextField
            label="Only when"
            placeholder="against melee"
            hint="Empty: it always applies. Filled in: you switch it on for a roll."
            value={modifier.value.when ?? ''}
            onChange={(when) => at('when').onChange(when.trim() === '' ? null : when)}
          />
        </>
      );
    }}
  </ListField>
);
