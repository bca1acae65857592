import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Situation } from '../../../../machines/skirmish-refusals';
import type { SkirmishAction } from '../../../rules/core/actions';
import type { Skirmish } from '../../../rules/core/skirmish';
import type { Act } from '../parts/act';

/** What the GM has in hand, in place of playing the turn. */
export type Tool = 'place' | 'paint' | null;

/** The open fight, for every part of its screens. */
export interface Fighting {
  readonly fight: Skirmish;
  readonly situation: Situation;
  readonly act: Act<SkirmishAction>;
  readonly tool: Tool;
  setTool(tool: Tool): void;
}

export const FightContext = createContext<Fighting | null>(null);

export function useFight(): Fighting {
  const fighting = useContext(FightContext);
  if (!fighting) throw new Error('No fight is open.');
  return fighting;
}
