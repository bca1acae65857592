import { isMoney, withoutMarkup } from '../../../formats/table/plain';
import { itemCalled, itemWithAside } from '../../../formats/told/items';
import { moveCalled } from '../../../formats/told/moves';
import { tablesApart } from '../../../formats/told/tables';
import type { ActionOf } from '../../../rules/pawn/action';
import type { Item, Move } from '../../../rules/pawn/item';
import type { Reward } from '../../../rules/pawn/reward';
import { named } from '../../../rules/words';
import { BLANK_ITEM } from '../forms/items';
import { filledIn } from '../forms/rewards';

export interface Suggestion {
  reward: Reward;
  item?: Item;
}

/** What the GM said, as the player enters it. */
export interface Word {
  text: string;
  rewards: Reward[];
  /** New items, by their reward's place in the list, so that mending a name keeps the stats. */
  items: Record<number, Item>;
  /** The suggestions that were tapped, by the same places: one that is then mended must not be offered again. */
  tapped?: Record<number, Suggestion>;
  amended?: string[];
  /** New moves, by name. */
  moves: Record<string, Move>;
}

/** The suggested item whose name is being mended here, and not typed over with another's. */
export function mendedAt({ tapped }: Word, name: string, place: number): Item | undefined {
  const item = tapped?.[place]?.item;
  const isMended = (old: string): boolean =>
    old.length > 2 && name.toLowerCase().includes(old.slice(0, 3).toLowerCase());
  return item?.name.split(' ').some(isMended) ? item : undefined;
}

/** As the player has set it, or else as the GM's words describe it. */
export const describedAt = (word: Word, name: string, place: number): Item | undefined =>
  word.items[place] ??
  itemCalled(name, word.text) ??
  mendedAt(word, name, place) ??
  itemWithAside(name, word.text) ??
  (isMoney(name) ? { ...BLANK_ITEM, name, kind: 'material' } : undefined);

export const moveIn = ({ text, moves }: Word, name: string): Move =>
  named(Object.values(moves), name) ?? moveCalled(name, text);

export const asSaid = (word: Word): Omit<ActionOf<'grant'>, 'do'> => ({
  // It becomes one line of the journal.
  text: (withoutMarkup(tablesApart(word.text).rest).trim() || (word.text.trim() && 'A table.'))
    .replace(/(?<=[\p{L}\d)])\n+/gu, '. ')
    .replace(/\n+/g, ' '),
  rewards: filledIn(word.rewards),
  ...(word.amended?.[0] && { amended: word.amended }),
  items: word.rewards.flatMap((reward, place) => {
    const item = reward.kind === 'item' && reward.name.trim() && describedAt(word, reward.name, place);
    return item ? { ...item, name: reward.name } : [];
  }),
  moves: filledIn(word.rewards).flatMap((reward) => (reward.kind === 'move' ? moveIn(word, reward.name) : [])),
});
