import type { Character } from './character';
import { statsText } from './creature';
import { healthText } from './health';
import { figureText, turnText } from './map-text';
import { armorOf, defenseOf } from './numbers';
import { figuresInOrder, type Skirmish } from './skirmish';

/** How a character stands, for a post and for the preview of a received sheet. */
export function characterSummary(who: Character): string[] {
  const carried = [who.weapon?.name, who.wears && `${who.wears.name} armor`, ...who.traits.map(({ name }) => name)];
  return [
    statsText(who),
    healthText(who),
    `Defense ${defenseOf(who).total}, Armor ${armorOf(who, who.settings).total}`,
    carried.filter(Boolean).join(', '),
  ].filter(Boolean);
}

export const fightSummary = (fight: Skirmish): string[] => [turnText(fight), ...figuresInOrder(fight).map(figureText)];
