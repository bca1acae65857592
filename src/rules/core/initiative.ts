import type { Hand } from '../dice';
import { type Refusal, refuse } from '../refusal';
import { and } from '../words';
import type { Doing } from './actions';
import { explain } from './numbers';
import { roll2D6 } from './rolls';
import { type Figure, figureIn, figuresInOrder, type Skirmish, type Slot, stillHere } from './skirmish';
import { nextTurn } from './turns';

const byInitiative = (a: Slot, b: Slot): number => b.roll - a.roll || b.agility - a.agility;

export const initiativeOf = ({ order }: Skirmish, id: string): number | undefined =>
  order.find(({ who }) => who === id)?.roll;

export const hasTies = (fight: Skirmish): boolean => fight.order.some(({ unsettled }) => unsettled);

/** Each group of figures that the GM has yet to put in order, as they stand now. */
export function ties(fight: Skirmish): Figure[][] {
  const groups = fight.order
    .map((slot) => fight.order.filter((other) => byInitiative(slot, other) === 0))
    .filter((group, index) => group[0] === fight.order[index] && group.some(({ unsettled }) => unsettled));
  return groups.map((group) => group.flatMap(({ who }) => figureIn(fight, who) ?? []));
}

/** Rolls for these figures and slots them in. The sort is stable, so those already there keep their order. */
export function slotIn(
  fight: Skirmish,
  figures: readonly Figure[],
  situations: readonly string[],
  hand: Hand,
): Skirmish {
  const rolled = figures.map((figure) => {
    const roll = roll2D6(figure, fight.settings, { kind: 'initiative', stat: 'agility', situations }, hand);
    hand.say(`${figure.name}’s initiative: ${explain(roll)}.`, { dice: roll.dice });
    return { who: figure.id, roll: roll.total, agility: figure.agility, unsettled: false };
  });
  const all = [...fight.order, ...rolled];
  const isTied = (slot: Slot): boolean => all.some((other) => other !== slot && byInitiative(slot, other) === 0);
  const order = [...fight.order, ...rolled.map((slot) => ({ ...slot, unsettled: isTied(slot) }))].sort(byInitiative);
  const next = { ...fight, order };
  for (const group of ties(next)) hand.say(`${and(group.map(({ name }) => name))} are tied. The GM decides.`);
  return next;
}

export function settleTies(fight: Skirmish, _action: unknown, hand: Hand): Skirmish {
  const settled = { ...fight, order: fight.order.map((slot) => ({ ...slot, unsettled: false })) };
  const names = stillHere(figuresInOrder(settled)).map(({ id, name }) => `${name} (${initiativeOf(settled, id)})`);
  const isByAgility = settled.order.some(
    (slot, at, all) => slot.roll === all[at + 1]?.roll && slot.agility !== all[at + 1]?.agility,
  );
  hand.say(`The order: ${names.join(', ')}.${isByAgility ? ' Ties go to Agility first.' : ''}`);
  return fight.round === 0 ? nextTurn(settled, hand) : settled;
}

export function rollInitiative(fight: Skirmish, action: Doing<'initiative'>, hand: Hand): Skirmish {
  const rolled = slotIn(fight, fight.figures, action.situations, hand);
  return hasTies(rolled) ? rolled : settleTies(rolled, action, hand);
}

/** Moves a figure ahead of the one just before it. Two whose order was settled earlier keep it. */
export function winTie(fight: Skirmish, { who }: Doing<'win-tie'>, hand: Hand): Skirmish | Refusal {
  const index = fight.order.findIndex((slot) => slot.who === who);
  const [loser, winner] = [fight.order[index - 1], fight.order[index]];
  if (!loser || !winner || byInitiative(loser, winner) !== 0 || !(loser.unsettled || winner.unsettled)) {
    return refuse('no-tie', 'That figure has no open tie with the one before it.');
  }
  hand.say(`${figureIn(fight, who)?.name} goes before ${figureIn(fight, loser.who)?.name}.`);
  return { ...fight, order: fight.order.toSpliced(index - 1, 2, winner, loser) };
}
