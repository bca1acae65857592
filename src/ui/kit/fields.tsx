import type { ComponentChildren, JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { LARGEST_NUMBER, LONGEST_NAME, LONGEST_TEXT } from '../../rules/shapes';
import { Icon } from './icon';

export interface FieldProps<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
  hint?: string;
}

interface Wiring {
  id: string;
  'aria-describedby': string | undefined;
}

export function Field({
  label,
  hint,
  children,
}: {
  label: string;
  hint?: string;
  children: (wiring: Wiring) => ComponentChildren;
}): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {children({ id, 'aria-describedby': hint && `${id}-hint` })}
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

interface TextProps extends FieldProps<string> {
  required?: boolean;
  placeholder?: string;
  suggestions?: readonly string[];
  /** For a sentence or more, not a name. */
  long?: boolean;
  pattern?: string;
}

export function TextField({ label, hint, value, onChange, suggestions, long, ...rest }: TextProps): JSX.Element {
  return (
    <Field label={label} hint={hint}>
      {(wiring) => (
        <>
          <input
            {...wiring}
            {...rest}
            type="text"
            autocomplete="off"
            value={value}
            maxLength={long ? LONGEST_TEXT : LONGEST_NAME}
            list={suggestions && `${wiring.id}-list`}
            onInput={(event) => onChange(event.currentTarget.value)}
          />
          {suggestions && (
            <datalist id={`${wiring.id}-list`}>
              {[...new Set(suggestions)].map((suggestion) => (
                <option key={suggestion} value={suggestion} />
              ))}
            </datalist>
          )}
        </>
      )}
    </Field>
  );
}

/** For a few sentences that must be in sight while the rest of the form is filled in. */
export const WordsField = ({ label, value, onChange }: FieldProps<string>): JSX.Element => (
  <Field label={label}>
    {(wiring) => (
      <textarea
        {...wiring}
        class="words"
        rows={3}
        maxLength={LONGEST_TEXT}
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    )}
  </Field>
);

/** What is being typed stays as typed; until it is a number the value is NaN, and its form will not be sent. */
export function NumberField({
  label,
  hint,
  value,
  onChange,
  min = 0,
  max = LARGEST_NUMBER,
}: FieldProps<number> & { min?: number; max?: number }): JSX.Element {
  const [typed, setTyped] = useState('');
  const read = (text: string): number => (text.trim() === '' ? Number.NaN : Number(text));
  return (
    <Field label={label} hint={hint}>
      {(wiring) => (
        <input
          {...wiring}
          type="number"
          // Phones' number pads have no minus sign.
          inputMode={min < 0 ? undefined : 'numeric'}
          required
          min={min}
          max={max}
          value={Object.is(read(typed), value) ? typed : Number.isNaN(value) ? '' : value}
          onFocus={(event) => event.currentTarget.select()}
          onInput={(event) => {
            setTyped(event.currentTarget.value);
            onChange(read(event.currentTarget.value));
          }}
        />
      )}
    </Field>
  );
}

interface ParsedProps<Value> extends FieldProps<Value> {
  write: (value: Value) => string;
  /** Undefined for text that cannot be read; its form then shows `expects`. */
  read: (text: string) => Value | undefined;
  expects: string;
  placeholder?: string;
}

/** A value typed as text, such as "2d6" or "slash, fire". */
export function ParsedField<Value>({
  label,
  hint,
  value,
  onChange,
  write,
  read,
  expects,
  placeholder,
}: ParsedProps<Value>): JSX.Element {
  const [typing, setTyping] = useState<{ text: string; over: string } | null>(null);
  function onInput({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    const parsed = read(currentTarget.value);
    currentTarget.setCustomValidity(parsed === undefined ? expects : '');
    setTyping({ text: currentTarget.value, over: write(parsed === undefined ? value : parsed) });
    if (parsed !== undefined) onChange(parsed);
  }
  return (
    <Field label={label} hint={hint}>
      {(wiring) => (
        <input
          {...wiring}
          type="text"
          autocomplete="off"
          autocapitalize="off"
          placeholder={placeholder}
          value={typing?.over === write(value) ? typing.text : write(value)}
          onInput={onInput}
        />
      )}
    </Field>
  );
}

export type Options<Value> = readonly (readonly [value: Value, label: string])[];

/** The options of a picklist, from the record of their labels. */
export const optionsOf = <Value extends string>(
  values: readonly Value[],
  labels: Record<Value, string>,
): Options<Value> => values.map((value) => [value, labels[value]]);

export function SelectField<Value extends string | number>({
  label,
  hint,
  value,
  onChange,
  options,
}: FieldProps<Value> & { options: Options<Value> }): JSX.Element {
  return (
    <Field label={label} hint={hint}>
      {(wiring) => (
        <select
          {...wiring}
          value={value}
          onChange={(event) => onChange(options[event.currentTarget.selectedIndex]?.[0] ?? value)}
        >
          {options.map(([option, text]) => (
            <option key={option} value={option}>
              {text}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

export const CheckField = ({ label, hint, value, onChange }: FieldProps<boolean>): JSX.Element => (
  <label class="check">
    <input type="checkbox" checked={value} onChange={(event) => onChange(event.currentTarget.checked)} />
    <span>
      {label}
      {hint && <small>{hint}</small>}
    </span>
  </label>
);

export const Stepper = ({
  label,
  value,
  onChange,
  min,
  max,
  one = label,
}: FieldProps<number> & { min: number; max: number; one?: string }): JSX.Element => (
  <div class="stepper">
    <button type="button" aria-label={`Fewer ${label}`} disabled={value <= min} onClick={() => onChange(value - 1)}>
      <Icon name="minus" />
    </button>
    <output>
      <span class="numeral">{value}</span> {value === 1 ? one : label}
    </output>
    <button type="button" aria-label={`More ${label}`} disabled={value >= max} onClick={() => onChange(value + 1)}>
      <Icon name="plus" />
    </button>
  </div>
);
