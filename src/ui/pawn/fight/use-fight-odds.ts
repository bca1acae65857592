import { useEffect, useState } from 'preact/hooks';
import type { Adviser } from '../../../odds/pawn/adviser';
import { type FightOdds, type Position, positionOf } from '../../../odds/pawn/position';
import { usePawn } from '../context';
import { useOddsShown } from '../parts';

// One for the app, so that a solved fight survives a look at the Sheet, and the next fight finds the worker awake.
let adviser: Adviser | undefined;

async function ask(position: Position): Promise<FightOdds | null> {
  const { fightAdviser } = await import('../../../odds/pawn/adviser');
  adviser ??= fightAdviser();
  return adviser.ask(position);
}

/** The odds of the very position on the screen, or null until the worker has them. */
export function useFightOdds(): FightOdds | null {
  const { moment } = usePawn();
  const { pawn, campaign } = moment;
  const shown = useOddsShown();
  const position = shown ? positionOf(pawn, campaign.settings) : null;
  const [, setAnswer] = useState<FightOdds | null>(null);
  useEffect(() => {
    if (position) void ask(position).then(setAnswer);
  }, [pawn, campaign, shown]);
  return (position && adviser?.known(position)) ?? null;
}
