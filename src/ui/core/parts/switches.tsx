import type { JSX } from 'preact';

export const toggled = <Value,>(values: readonly Value[], value: Value): Value[] =>
  values.includes(value) ? values.filter((other) => other !== value) : [...values, value];

interface SwitchesProps {
  situations: readonly string[];
  /** Whose they are, where two figures' switches stand side by side. */
  of?: string;
  /** What a situation is worth, such as "+1 Defense". */
  worth?: (situation: string) => string;
  value: readonly string[];
  onChange: (value: string[]) => void;
}

/** Dynamic modifiers, to switch on for a roll. */
export const Switches = ({ situations, of, worth, value, onChange }: SwitchesProps): JSX.Element => (
  <>
    {situations.map((situation) => (
      <label key={situation} class="check core-switch">
        <input
          type="checkbox"
          checked={value.includes(situation)}
          onChange={() => onChange(toggled(value, situation))}
        />
        {of ? `${of}: ${situation}` : situation}
        {worth && <small> {worth(situation)}</small>}
      </label>
    ))}
  </>
);
