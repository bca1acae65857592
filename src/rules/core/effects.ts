import type { Hand } from '../dice';
import { type Effect, effectsText } from './equipment';
import { type Figure, has, isFighting, type Skirmish } from './skirmish';

/** The AP of an action after Slow, which taxes movement, and Stun, which taxes the rest. */
export const surcharged = (figure: Figure, cost: number, movement: boolean): number =>
  cost + (has(figure, movement ? 'slowed' : 'stunned') ? 1 : 0);

export const without = (figure: Figure, effects: readonly Effect[]): Figure => ({
  ...figure,
  effects: figure.effects.filter(({ effect }) => !effects.includes(effect)),
});

/** A second dose renews an effect and does not stack. Being down has no end but standing up. */
export function afflict(figure: Figure, effects: readonly Effect[], slot: string | null, hand: Hand): Figure {
  const doses = [...new Set(effects)];
  if (doses.length === 0) return figure;
  if (isFighting(figure)) hand.say(`${figure.name} is ${effectsText(doses)}.`, { gist: effectsText(doses) });
  const added = doses.map((effect) => ({ effect, until: effect === 'down' ? null : slot }));
  return { ...figure, effects: [...without(figure, doses).effects, ...added] };
}

/** Ends every effect that began in this slot. */
export function wearOff(fight: Skirmish, slot: string, hand: Hand): Skirmish {
  const figures = fight.figures.map((figure) => {
    const ended = figure.effects.filter(({ until }) => until === slot).map(({ effect }) => effect);
    if (ended.length === 0) return figure;
    if (isFighting(figure)) hand.say(`${figure.name} is no longer ${effectsText(ended)}.`);
    return without(figure, ended);
  });
  return { ...fight, figures };
}
