import type { Hand } from '../dice';
import { type Refusal, refuse } from '../refusal';
import { and, plural } from '../words';
import type { Doing } from './actions';
import type { CharacterAction } from './character';
import type { Harm } from './creature';
import { wearOff } from './effects';
import type { Effect } from './equipment';
import { hurt, isWounded } from './health';
import { FULL_AP } from './settings';
import { actorOf, type Figure, figuresInOrder, isFighting, type Skirmish, sidesStanding, withFigure } from './skirmish';

/** The next slot comes up, whether or not its owner can use it. */
function nextSlot(fight: Skirmish, hand: Hand): Skirmish {
  const index = (fight.order.findIndex(({ who }) => who === fight.turn) + 1) % fight.order.length;
  const slot = fight.order[index];
  if (!slot) return fight;
  const round = fight.round + (index === 0 ? 1 : 0);
  if (index === 0) hand.say(`Round ${round} begins.`);
  const next = wearOff({ ...fight, round, turn: slot.who, ap: 0 }, slot.who, hand);
  const figure = actorOf(next);
  if (!figure || !isFighting(figure) || !isWounded(figure) || fight.settings.bleed === 0) return next;
  hand.say(`${figure.name} bleeds.`, { tone: 'bad' });
  return withFigure(next, hurt(figure, fight.settings.bleed, 'wounds', hand));
}

const BURDENS: Record<Effect, string> = {
  down: 'Knocked down: stand up to walk.',
  slowed: 'Slowed: moving costs 1 AP more.',
  stunned: 'Stunned: all but moving costs 1 AP more.',
};

/** Passes over the dead, and over anyone who bleeds to death as their turn begins. */
export function nextTurn(fight: Skirmish, hand: Hand): Skirmish {
  let next = fight;
  for (const _slot of fight.order) {
    next = nextSlot(next, hand);
    const figure = actorOf(next);
    if (figure && isFighting(figure)) {
      hand.say(`${figure.name}’s turn, with ${FULL_AP} AP.`);
      const burdens = figure.effects.map(({ effect }) => BURDENS[effect]);
      if (burdens.length > 0) hand.say(burdens.join(' '), { tone: 'bad' });
      return { ...next, ap: FULL_AP };
    }
    if (!next.figures.some(isFighting)) break;
  }
  hand.say('Nobody is left standing.');
  return next;
}

/** Who plays after this turn, as things stand. */
export function nextUp(fight: Skirmish): Figure | undefined {
  const figures = figuresInOrder(fight);
  const now = figures.findIndex(({ id }) => id === fight.turn);
  return now < 0 ? undefined : [...figures.slice(now + 1), ...figures.slice(0, now)].find(isFighting);
}

export function endTurn(fight: Skirmish, _action: Doing<'end-turn'>, hand: Hand): Skirmish {
  const figure = actorOf(fight);
  if (figure && isFighting(figure)) hand.say(`${figure.name} ${fight.ap === FULL_AP ? 'passes' : 'ends the turn'}.`);
  return nextTurn(fight, hand);
}

export function endFight(fight: Skirmish, _action: Doing<'end-fight'>, hand: Hand): Skirmish {
  hand.say(
    `The fight ends after ${plural(fight.round, 'round')}. Still standing: ${and(sidesStanding(fight)) || 'nobody'}.`,
  );
  const figures = fight.figures.map((figure) => ({ ...figure, effects: [] }));
  return { ...fight, figures, over: true, turn: null, ap: 0 };
}

export const needsRest = (figure: Figure): boolean => isFighting(figure) && figure.lostVitality + figure.lostWounds > 0;

/** The draft has no rule for rest, so the GM says when there has been one. */
export function rest(fight: Skirmish, _action: Doing<'rest'>, hand: Hand): Skirmish | Refusal {
  const names = fight.figures.filter(needsRest).map(({ name }) => name);
  if (names.length === 0) return refuse('nothing-lost', 'No survivor has anything to restore.');
  hand.say(`A rest restores ${and(names)} to full health.`);
  const figures = fight.figures.map((one) => (needsRest(one) ? { ...one, lostVitality: 0, lostWounds: 0 } : one));
  return { ...fight, figures };
}

export interface Homecoming {
  readonly sheet: string;
  readonly action: Extract<CharacterAction, { do: 'return' }> & Harm;
}

/** What to play on each character's own sheet, in the same save as the end of the fight. */
export const homecomings = ({ name, figures }: Skirmish): Homecoming[] =>
  figures.flatMap(({ sheet, lostVitality, lostWounds }): Homecoming[] =>
    sheet === null ? [] : [{ sheet, action: { do: 'return', from: name, lostVitality, lostWounds } }],
  );
