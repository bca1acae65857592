import type { JSX } from 'preact';
import { barred } from '../../../../machines/pawn';
import type { FightOdds } from '../../../odds/pawn/position';
import { isRefusal } from '../../../rules/refusal';
import { href } from '../../kit/route';
import { usePawn } from '../context';

export const OddsExplained = ({ odds }: { odds: FightOdds }): JSX.Element =>
  isRefusal(odds.fight) ? (
    <small>{odds.fight.reason}</small>
  ) : (
    <details onToggle={({ currentTarget }) => currentTarget.scrollIntoView({ block: 'nearest' })}>
      <summary>What the odds mean</summary>
      <p class="faint">
        Each is the exact chance to beat every waiting enemy and live, if you take that action now and the best one in
        every later round. Of moves that are all over 99%, the best is one that hits hard and costs you least. A fight
        that never ends is not won. For running away, it is the chance to survive the parting blows.
      </p>
    </details>
  );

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
  return pawn.kills > 0 ? null : (
    <p class="hint">
      Attack misses on a 1. Plunge never misses, and spends the AP that each round gives for more damage, but any
      defence turns it back on you. Your Defend reverses theirs too.
    </p>
  );
}
