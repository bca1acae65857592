import type { JSX } from 'preact';
import { barred } from '../../../../machines/pawn';
import type { FightOdds } from '../../../odds/pawn/position';
import { isRefusal } from '../../../rules/refusal';
import { href } from '../../kit/route';
import { usePawn } from '../context';

/** A fight with odds under this is worth getting ready for. */
const COMFORTABLE = 0.9;

export function FightHint({ odds }: { odds: FightOdds }): JSX.Element | null {
  const { pawn, moment } = usePawn();
  const isRisky = !isRefusal(odds.fight) && odds.fight.moves.every(({ win }) => win < COMFORTABLE);
  if (isRisky && !barred(moment, 'use') && pawn.pack.length > 0)
    return (
      <p class="hint">
        Until the first blow, you can still <a href={href('sheet')}>eat or change gear</a>.
      </p>
    );
  return (
    <>
      {!isRefusal(odds.fight) && odds.fight.isSure && (
        <small>Over 99% to win, so each move shows the damage that you take on average.</small>
      )}
      {pawn.kills === 0 && (
        <p class="hint">
          Attack misses on a 1. Plunge hits harder, by spending the AP that you gain each round, but backfires if they
          defend. Your Defend turns their plunge back too.
        </p>
      )}
    </>
  );
}
