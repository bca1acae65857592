import type { ComponentChildren, JSX } from 'preact';
import type { FieldProps } from './fields';
import { Icon } from './icon';

/** A value being edited, and the way to change it. */
export interface Editing<Value> {
  value: Value;
  onChange: (value: Value) => void;
}

/** Gives each key of an edited object its own `value` and `onChange`: `<TextField {...at('name')} />`. */
export const keysOf =
  <Value extends object>({ value, onChange }: Editing<Value>) =>
  <Key extends keyof Value>(key: Key): Editing<Value[Key]> => ({
    value: value[key],
    onChange: (part) => onChange({ ...value, [key]: part }),
  });

interface Props<Item> extends FieldProps<Item[]> {
  /** What one is called: "a reward". */
  one: string;
  blank: Item;
  children: (item: Editing<Item>) => ComponentChildren;
}

export function ListField<Item>({ label, hint, value, onChange, one, blank, children }: Props<Item>): JSX.Element {
  return (
    <fieldset class="stack tight">
      <legend>{label}</legend>
      {hint && <small>{hint}</small>}
      {value.map((item, index) => (
        <div key={index} class="card listed">
          <div class="stack tight">
            {children({ value: item, onChange: (next) => onChange(value.with(index, next)) })}
          </div>
          <button
            type="button"
            class="quiet"
            aria-label={`Remove ${index + 1} of ${label}`}
            onClick={() => onChange(value.toSpliced(index, 1))}
          >
            <Icon name="close" />
          </button>
        </div>
      ))}
      <div>
        <button type="button" class="quiet" onClick={() => onChange([...value, blank])}>
          <Icon name="plus" /> Add {one}
        </button>
      </div>
    </fieldset>
  );
}
