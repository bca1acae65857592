import type { JSX } from 'preact';
import { barred } from '../../../../machines/pawn';
import type { FightOdds, Prospects } from '../../../odds/pawn/position';
import { fighterOf } from '../../../rules/pawn/gear';
import { isRefusal } from '../../../rules/refusal';
import { named } from '../../../rules/words';
import { href } from '../../kit/route';
import { usePawn } from '../context';

/** A fight with odds under this is worth getting ready for. */
const COMFORTABLE = 0.9;

function adviceFor({ moves, isStalling, bolder, best }: Prospects, shouldRun?: boolean): string | null {
  if (shouldRun) return 'The odds are against you. Running away is safer.';
  if (isStalling)
    return `${best} is safest, but slow. ${bolder ? `${bolder} is faster, and nearly as safe` : 'Playing safe can take many rounds'}.`;
  return moves.every(({ isSure }) => isSure)
    ? 'You are over 99% sure to win. The moves show the damage that you deal and take, on average.'
    : null;
}

export function FightHint({ odds, shouldRun }: { odds: FightOdds; shouldRun?: boolean }): JSX.Element {
  const { pawn, moment } = usePawn();
  const prospects = isRefusal(odds.fight) ? null : odds.fight;
  const isRisky = prospects?.moves.every(({ win }) => win < COMFORTABLE);
  const advice = prospects && adviceFor(prospects, shouldRun);
  return (
    <>
      {(advice || isRisky) && (
        <small class={shouldRun || isRisky ? 'hint bad' : 'hint'}>
          {isRisky && !shouldRun && 'This fight is a real risk. '}
          {advice}
        </small>
      )}
      {isRisky && prospects?.moves.some(({ name }) => named(fighterOf(pawn).moves, name)?.kind === 'heal') && (
        <small class="hint bad">Their blow lands before your healing does.</small>
      )}
      {isRisky && !barred(moment, 'use') && pawn.pack.length > 0 ? (
        <p class="hint">
          Until the first blow, you can still <a href={href('sheet')}>eat or change gear</a>.
        </p>
      ) : (
        pawn.kills === 0 && (
          <p class="hint">
            Both sides act at once. Attack misses on a 1. Plunge never misses and spends your AP (you gain one a round)
            as damage, but backfires if they defend. Your Defend turns their plunge back too.
          </p>
        )
      )}
    </>
  );
}
