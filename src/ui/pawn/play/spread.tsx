import '../odds.css';
import type { JSX } from 'preact';
import type { ExploreOdds } from '../../../odds/pawn/explore';
import { HIGHEST_SAFE_NUMBER } from '../../../rules/pawn/pawn';
import { sum } from '../../../rules/words';
import { along } from './gauge';

/** One bar for each safe number, and one for each way of being lost. */
export function Spread({ spread }: Pick<ExploreOdds, 'spread'>): JSX.Element {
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
