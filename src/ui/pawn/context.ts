import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Moment, Situation } from '../../../machines/pawn';
import type { ActionInput } from '../../rules/pawn/action';
import type { Campaign } from '../../rules/pawn/campaign';
import type { Pawn } from '../../rules/pawn/pawn';
import type { Table } from '../kit/use-table';

/** The open pawn, for every part of its screens. */
export interface Playing {
  readonly table: Table<Pawn>;
  /** As of this moment, so its countdowns are right. */
  readonly pawn: Pawn;
  readonly campaign: Campaign;
  readonly moment: Moment;
  readonly situation: Situation;
  /** Answers whether it was saved; if not, the screen says why. */
  act(action: ActionInput): Promise<boolean>;
}

export const PlayingContext = createContext<Playing | null>(null);

export function usePawn(): Playing {
  const playing = useContext(PlayingContext);
  if (!playing) throw new Error('No pawn is open.');
  return playing;
}
