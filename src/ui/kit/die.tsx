import type { JSX } from 'preact';
import type { Line } from '../../rules/dice';

/** Outline, facets, and the height of the numeral's middle, in a box of 40. */
const SHAPES: Record<number, readonly [string, string, number]> = {
  4: ['M20 2L39.5 37H.5z', '', 25.5],
  6: ['M9 4h22q5 0 5 5v22q0 5-5 5H9q-5 0-5-5V9q0-5 5-5z', '', 20],
  8: ['M20 0l19 20-19 20L1 20z', 'M1 20l7 8h24l7-8M8 28L20 0l12 28', 20],
  10: ['M20 1l19 17v7L20 39 1 25v-7z', 'M20 1L8 25l12 7 12-7zM1 25h7M39 25h-7M20 32v7', 20.5],
  12: ['M20 1l19 14-7 23H8L1 15z', 'M20 7l13 10-5 16H12L7 17zM20 1v6M39 15l-6 2M1 15l6 2M8 38l4-5M32 38l-4-5', 21.5],
  20: ['M20 0l18 10v20L20 40 2 30V10z', 'M20 6l14 24H6zM20 0v6L2 10l4 20 14 10 14-10 4-20-18-4', 21],
};
const BALL = ['M20 1a19 19 0 1 0 0 38 19 19 0 0 0 0-38z', '', 20] as const;

/** A die in its real shape. With no face it shows its own name, and is only a picture. */
export function DieShape({ sides, face }: { sides: number; face?: number }): JSX.Element {
  const [outline, facets, middle] = SHAPES[sides] ?? BALL;
  const text = face === undefined ? `d${sides}` : `${face}`;
  const size = face === undefined || text.length > 2 ? 13 : 20;
  return (
    <svg class="die" viewBox="0 0 40 40" role="img" aria-label={face === undefined ? text : `d${sides}: ${face}`}>
      <path d={outline} />
      {facets && <path class="facets" d={facets} />}
      <text x="20" y={middle + size * 0.35} font-size={size}>
        {text}
      </text>
    </svg>
  );
}

export const Lines = ({ lines }: { lines: readonly Line[] }): JSX.Element => (
  <div class="lines">
    {lines.map((line, index) => (
      <p key={index} class={line.tone}>
        {line.dice?.map((die, place) => (
          <DieShape key={place} {...die} />
        ))}
        <span>{line.text}</span>
      </p>
    ))}
  </div>
);
