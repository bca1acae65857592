import type { JSX } from 'preact';

interface Props {
  label: string;
  value: number;
  max: number;
  /** Whose it is, for a screen reader. */
  of?: string;
}

export function Meter({ label, value, max, of, plain }: Props & { plain?: boolean }): JSX.Element {
  return (
    // biome-ignore lint/a11y/useSemanticElements: <meter> cannot hold its label and figures, nor be styled alike everywhere.
    <div
      class={plain ? 'meter plain' : 'meter'}
      role="meter"
      aria-label={of ? `${of} ${label}` : label}
      aria-valuenow={Math.min(value, max)}
      aria-valuemin={0}
      aria-valuemax={max}
      aria-valuetext={`${value} of ${max}`}
    >
      <span>{label}</span>
      <span class="meter-bar">
        <i style={{ width: `${max > 0 ? Math.min(100, (100 * value) / max) : 0}%` }} />
      </span>
      <span>
        <b class="numeral">{value}</b>/{max}
      </span>
    </div>
  );
}

const MOST_PIPS = 10;

export function Pips({ label, value, max, of }: Props): JSX.Element {
  return (
    <span class="pips" role="img" aria-label={`${of ? `${of} ` : ''}${label} ${value} of ${max}`}>
      {label}{' '}
      {max > MOST_PIPS || max === 0 ? (
        <b>{`${value}/${max}`}</b>
      ) : (
        Array.from({ length: max }, (_, pip) => <i key={pip} class={pip < value ? 'full' : ''} />)
      )}
    </span>
  );
}
