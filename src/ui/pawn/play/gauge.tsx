import './gauge.css';
import type { ComponentChildren, JSX } from 'preact';
import { HIGHEST_SAFE_NUMBER } from '../../../rules/pawn/pawn';

export const along = (number: number): string => `${(100 * number) / HIGHEST_SAFE_NUMBER}%`;

/** The Explore Number between its two ways of getting lost, with a throw's outcomes above it on request. */
export const Gauge = ({ number, spread }: { number: number; spread?: ComponentChildren }): JSX.Element => (
  // biome-ignore lint/a11y/useSemanticElements: <meter> cannot be drawn as a track with a pin.
  <div
    class={spread ? 'gauge with-spread' : 'gauge'}
    role="meter"
    aria-label="Explore Number"
    aria-valuenow={number}
    aria-valuemin={0}
    aria-valuemax={HIGHEST_SAFE_NUMBER}
  >
    <span class="gauge-end">
      lost<small>hours</small>
    </span>
    <span class="gauge-track">
      {spread}
      {[0, 5, 10, 15, 20].map((tick) => (
        <small key={tick} style={{ left: along(tick) }}>
          {tick}
        </small>
      ))}
      <b class="gauge-pin numeral" style={{ left: along(number) }}>
        {number}
      </b>
    </span>
    <span class="gauge-end">
      lost<small>mins</small>
    </span>
  </div>
);
