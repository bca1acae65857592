import type { Verb } from '../src/rules/core/actions';
import { actorOf, type Skirmish } from '../src/rules/core/skirmish';
import { type Refusal, refuse } from '../src/rules/refusal';

/** `standing`, `down` and `fallen` (dead, or gone) describe the figure whose turn it is. */
export const SITUATIONS = ['preparing', 'tied', 'standing', 'down', 'fallen', 'over'] as const;
export type Situation = (typeof SITUATIONS)[number];

/** The sentence for a tap that the machine has no transition for. */
export function notNow(situation: Situation, fight: Skirmish, verb: Verb): Refusal {
  if (situation === 'over') return refuse('over', 'The fight is over.');
  if (situation === 'tied') return refuse('tied', 'The GM must settle the tie in initiative first.');
  if (verb === 'rest' || verb === 'regroup') return refuse('not-over', 'The fight has not ended.');
  if (verb === 'win-tie' || verb === 'settle-ties') return refuse('no-tie', 'There is no tie to settle.');
  if (situation === 'preparing') {
    return verb === 'initiative'
      ? refuse('nobody', 'Add someone to the fight first.')
      : refuse('not-begun', 'Roll initiative first.');
  }
  if (verb === 'initiative') return refuse('order-kept', 'The initiative order is kept for the whole fight.');
  if (verb === 'end-turn') return refuse('nobody', 'Nobody is left standing. End the fight.');
  const name = actorOf(fight)?.name ?? 'That figure';
  return situation === 'fallen'
    ? refuse('fallen', `${name} is out of the fight. End the turn.`)
    : refuse('not-down', `${name} is already standing.`);
}
