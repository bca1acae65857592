import type { JSX } from 'preact';
import { CheckField, type FieldProps, type Options } from '../../kit/fields';

const toggled = <Value,>(values: readonly Value[], value: Value): Value[] =>
  values.includes(value) ? values.filter((other) => other !== value) : [...values, value];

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

interface SwitchesProps {
  situations: readonly string[];
  /** Whose they are, where two figures' switches stand side by side. */
  of?: string;
  value: readonly string[];
  onChange: (value: string[]) => void;
}

/** Dynamic modifiers, to switch on for a roll. */
export const Switches = ({ situations, of, value, onChange }: SwitchesProps): JSX.Element => (
  <>
    {situations.map((situation) => (
      <label key={situation} class="check core-switch">
        <input
          type="checkbox"
          checked={value.includes(situation)}
          onChange={() => onChange(toggled(value, situation))}
        />
        {of ? `${of}: ${situation}` : situation}
      </label>
    ))}
  </>
);
