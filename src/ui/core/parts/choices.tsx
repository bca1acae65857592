import type { JSX } from 'preact';
import { CheckField, type FieldProps, type Options } from '../../kit/fields';
import { toggled } from './switches';

/** Any number of a few options. */
export function ChecksField<Value extends string>({
  label,
  options,
  hints = [],
  value,
  onChange,
}: FieldProps<Value[]> & { options: Options<Value>; hints?: readonly string[] }): JSX.Element {
  return (
    <fieldset>
      <legend>{label}</legend>
      <div class="columns wide core-ticks">
        {options.map(([option, text], index) => (
          <CheckField
            key={option}
            label={text}
            hint={hints[index]}
            value={value.includes(option)}
            onChange={() => onChange(toggled(value, option))}
          />
        ))}
      </div>
    </fieldset>
  );
}
