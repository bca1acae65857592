import './gauge.css';
import type { JSX } from 'preact';
import type { ExploreOdds } from '../../../odds/pawn/explore';
import { HIGHEST_SAFE_NUMBER } from '../../../rules/pawn/pawn';
import { sum } from '../../../rules/words';

const along = (number: number): string => `${(100 * number) / HIGHEST_SAFE_NUMBER}%`;

/** One bar for each safe number, and one for each way of being lost. */
function Spread({ spread }: Pick<ExploreOdds, 'spread'>): JSX.Element {
  const lostWhere = (holds: (number: number) => boolean): number =>
    sum(spread.filter(({ number }) => holds(number)).map(({ lost }) => lost));
  const middle = HIGHEST_SAFE_NUMBER / 2;
  const bars = [
    { number: -2, chance: lostWhere((number) => number < middle), look: 'astray' },
    ...spread
      .filter(({ chance, lost }) => chance > lost)
      .map(({ number, chance, lost }) => ({ number, chance: chance - lost, look: '' })),
    { number: HIGHEST_SAFE_NUMBER + 2, chance: lostWhere((number) => number >= middle), look: 'astray' },
  ];
  const tallest = Math.max(...bars.map(({ chance }) => chance));
  return (
    <>
      {bars.map(({ number, chance, look }) => (
        <i key={number} class={look} style={{ left: along(number), height: `${(56 * chance) / tallest}px` }} />
      ))}
    </>
  );
}

/** The Explore Number between its two ways of getting lost, with a throw's outcomes above it on request. */
export const Gauge = ({ number, spread }: { number: number; spread?: ExploreOdds['spread'] }): JSX.Element => (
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
      {spread && <Spread spread={spread} />}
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
