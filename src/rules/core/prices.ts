import type { Hand } from '../dice';
import { isRefusal, type Refusal, refuse } from '../refusal';
import { named, sum, sumText } from '../words';
import type { Doing, FullAction } from './actions';
import { surcharged } from './effects';
import type { Trait } from './equipment';
import { stepsOf } from './movement';
import { actorOf, type Figure, has, NO_SUCH_FIGURE, type Skirmish, withFigure } from './skirmish';

export interface Prices {
  readonly attack: number;
  readonly special: number;
  readonly stand: number;
  readonly others: readonly { readonly name: string; readonly price: number }[];
}

/** What each action costs a figure now, Stun and Slow included. Steps are priced by `stepOnto`. */
export const pricesFor = ({ settings, actions }: Skirmish, figure: Figure): Prices => ({
  attack: surcharged(figure, settings.attackCost, false),
  special: surcharged(figure, settings.specialCost, false),
  stand: surcharged(figure, settings.standCost, true),
  others: actions.map(({ name, cost, movement }) => ({ name, price: surcharged(figure, cost, movement) })),
});

function priceOf(fight: Skirmish, action: FullAction): number | Refusal {
  const figure = actorOf(fight);
  if (!figure) return NO_SUCH_FIGURE;
  switch (action.do) {
    case 'walk':
    case 'pace': {
      const steps = stepsOf(fight, action);
      return isRefusal(steps) ? steps : sum(steps.map(({ cost }) => cost));
    }
    case 'attack':
    case 'special':
    case 'stand':
      return pricesFor(fight, figure)[action.do];
    case 'other':
      return (
        named(pricesFor(fight, figure).others, action.name)?.price ??
        refuse('no-such-action', `This fight has no action called ${action.name}.`)
      );
    default:
      return 0;
  }
}

/** Why the figure whose turn it is cannot pay for this. A move that is blocked has no price, and says so. */
export function whyUnpaid(fight: Skirmish, action: FullAction): Refusal | null {
  const price = priceOf(fight, action);
  if (isRefusal(price)) return price;
  return price > fight.ap ? refuse('no-ap', `That costs ${price} AP, with only ${fight.ap} left.`) : null;
}

/** Names what makes a move dearer or cheaper than it looks. */
function reasonsFor(fight: Skirmish, action: FullAction, price: number): string {
  const figure = actorOf(fight);
  if (!figure || !['walk', 'pace', 'stand'].includes(action.do)) return '';
  const matters = (trait: Trait): boolean =>
    trait.terrainCosts.length > 0 &&
    priceOf(
      withFigure(fight, {
        ...figure,
        traits: figure.traits.map((one) => (one === trait ? { ...one, terrainCosts: [] } : one)),
      }),
      action,
    ) !== price;
  const reasons = [
    ...(has(figure, 'slowed') ? ['slowed'] : []),
    ...figure.traits.filter(matters).map(({ name }) => name),
  ];
  return reasons[0] ? ` (${reasons.join(', ')})` : '';
}

/** Takes the AP of an action, at its price `before` it was done. */
export function pay(before: Skirmish, after: Skirmish, action: FullAction, hand: Hand): Skirmish | Refusal {
  const price = priceOf(before, action);
  if (isRefusal(price)) return price;
  if (price > 0)
    hand.say(`AP ${sumText([before.ap, -price])}${reasonsFor(before, action, price)}.`, { topic: 'price' });
  return { ...after, ap: before.ap - price };
}

export function doOther(fight: Skirmish, { name }: Doing<'other'>, hand: Hand): Skirmish {
  hand.say(`${actorOf(fight)?.name}: ${named(fight.actions, name)?.name}.`);
  return fight;
}
