import { type Hand, ROUTINE } from '../dice';
import { isRefusal, type Refusal, refuse } from '../refusal';
import type { Doing } from './actions';
import { afflict, without } from './effects';
import { EFFECTS, effectsText } from './equipment';
import { COMPASS, squareName } from './grid';
import { NO_GRID, obstacleAt } from './ground';
import { isDead, setHealth } from './health';
import { type Figure, has, presentFigure, type Skirmish, withFigure } from './skirmish';

/** A change can bring a figure back to life on a square that has been taken since. */
function withRoomFor(fight: Skirmish, figure: Figure): Skirmish | Refusal {
  const obstacle = figure.at && !isDead(figure) ? obstacleAt(fight, figure.at, figure.id) : null;
  if (!obstacle) return withFigure(fight, figure);
  return refuse(obstacle.code, `${obstacle.reason} Place ${figure.name} somewhere else first.`);
}

export function place(fight: Skirmish, { who, at, facing }: Doing<'place'>, hand: Hand): Skirmish | Refusal {
  const figure = presentFigure(fight, who);
  if (isRefusal(figure)) return figure;
  if (!figure.at) return NO_GRID;
  const obstacle = at && obstacleAt(fight, at, who);
  if (obstacle) return obstacle;
  const placed = { ...figure, at: at ?? figure.at, facing: facing ?? figure.facing };
  hand.say(
    `${figure.name} is placed at ${squareName(placed.at)}, facing ${COMPASS[placed.facing].word}.`,
    fight.round === 0 ? ROUTINE : {},
  );
  return withFigure(fight, placed);
}

export function edit(fight: Skirmish, { who, profile, side }: Doing<'edit'>, hand: Hand): Skirmish | Refusal {
  const figure = presentFigure(fight, who);
  if (isRefusal(figure)) return figure;
  if (profile) hand.say(`Edited ${profile.name}.`);
  if (side) hand.say(`${figure.name} fights for ${side}.`);
  return withRoomFor(fight, { ...figure, ...profile, side: side ?? figure.side });
}

export function correct(fight: Skirmish, action: Doing<'correct'>, hand: Hand): Skirmish | Refusal {
  const before = presentFigure(fight, action.who);
  if (isRefusal(before)) return before;
  hand.say(`Corrected by hand (${action.reason}).`);
  const figure = setHealth(before, action, hand);
  if (isRefusal(figure)) return figure;
  const wanted = action.effects ?? figure.effects.map(({ effect }) => effect);
  const ended = EFFECTS.filter((effect) => has(figure, effect) && !wanted.includes(effect));
  const begun = wanted.filter((effect) => !has(figure, effect));
  if (ended.length > 0) hand.say(`${figure.name} is no longer ${effectsText(ended)}.`);
  if (fight.turn === null && begun.some((effect) => effect !== 'down')) {
    return refuse('no-turn', 'Stun and Slow last a round, so they can only begin during a turn.');
  }
  return withRoomFor(fight, afflict(without(figure, ended), begun, fight.turn, hand));
}

/** Hands the turn to a figure, or changes its AP. No slot comes up, so no effect ends and nobody bleeds. */
export function correctTurn(
  fight: Skirmish,
  { who, ap, reason }: Doing<'correct-turn'>,
  hand: Hand,
): Skirmish | Refusal {
  const figure = presentFigure(fight, who);
  if (isRefusal(figure)) return figure;
  if (isDead(figure)) return refuse('dead', `${figure.name} is dead, and takes no turns.`);
  hand.say(`Corrected by hand (${reason}).`);
  hand.say(`${figure.name}’s turn, with ${ap} AP.`);
  return { ...fight, turn: who, ap };
}

export function rename(fight: Skirmish, { name }: Doing<'rename'>, hand: Hand): Skirmish {
  hand.say(`The fight is now called ${name}.`);
  return { ...fight, name };
}
