import type { JSX } from 'preact';
import { CheckField, type FieldProps, type Options } from '../../kit/fields';
import { toggled } from './switches';

/** Any number of a few options. */
export function ChecksField<Value extends string>({
  label,
  options,
  value,
  onChange,
}: FieldProps<Value[]> & { options: Options<Value> }): JSX.Element {
  return (
    <fieldset>
      <legend>{label}</legend>
      <div class="columns wide core-ticks">
        {options.map(([option, text]) => (
          <CheckField
            key={option}
            label={text}
            value={value.includes(option)}
            onChange={() => onChange(toggled(value, option))}
          />
        ))}
      </div>
    </fieldset>
  );
}
