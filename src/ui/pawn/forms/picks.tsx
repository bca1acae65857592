import type { JSX } from 'preact';

interface Props {
  label: string;
  names: readonly string[];
  onPick: (name: string) => void;
}

/** Names to tap in place of typing them. */
export const Picks = ({ label, names, onPick }: Props): JSX.Element | null =>
  names.length === 0 ? null : (
    <fieldset class="row" aria-label={label}>
      <small>{label}:</small>
      {names.map((name) => (
        <button key={name} type="button" class="chip" onClick={() => onPick(name)}>
          {name}
        </button>
      ))}
    </fieldset>
  );
