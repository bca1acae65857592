import type { JSX } from 'preact';
import type { FightOdds } from '../../../odds/pawn/position';
import { isRefusal } from '../../../rules/refusal';

export const OddsExplained = ({ odds }: { odds: FightOdds }): JSX.Element =>
  isRefusal(odds.fight) ? (
    <small>{odds.fight.reason}</small>
  ) : (
    <details onToggle={({ currentTarget }) => currentTarget.scrollIntoView({ block: 'nearest' })}>
      <summary>What the odds mean</summary>
      <p class="faint">
        Each is the exact chance to beat every waiting enemy and live, if you take that action now and the best one in
        every later round. When all are over 99%, each shows instead the damage that you deal and take this round on
        average, and the best is one that hits hard and costs you least. An enemy that flees counts as beaten, and a
        fight that never ends is not won. For running away, it is the chance to survive the parting blows.
      </p>
    </details>
  );
