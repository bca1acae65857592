// How the campaign's data is put to a player.
import { diceText } from '../../rules/dice';
import type { Campaign } from '../../rules/pawn/campaign';
import { typesText } from '../../rules/pawn/deeds';
import { bonusesOf, STAT_NAMES, STATS } from '../../rules/pawn/gear';
import { rewardText } from '../../rules/pawn/giving';
import type { Item, ItemKind, Move, StatPoints } from '../../rules/pawn/item';
import { isRemedy } from '../../rules/pawn/item';
import { stackText } from '../../rules/pawn/pack';
import type { Reward } from '../../rules/pawn/reward';
import type { Place } from '../../rules/pawn/zone';
import { and, named, plural, signed } from '../../rules/words';
import { joined, resistText } from './enemy-labels';

export const PLACE_TYPES: Record<Place['type'], string> = { building: 'Building', npc: 'NPC', find: 'Find' };

export const ITEM_KINDS: Record<ItemKind, string> = {
  weapon: 'Weapon',
  armour: 'Armour',
  shoes: 'Shoes',
  tool: 'Tool',
  trinket: 'Trinket',
  material: 'Material',
  food: 'Food or drink',
  quest: 'Quest item',
};

export function moveText(move: Move): string {
  const base = { attack: 'Attack', plunge: 'Attack+AP', defend: '', special: '', heal: '' }[move.kind];
  const amount = joined([base, diceText(move.dice), move.bonus !== 0 && `${move.bonus}`], '+').replace('+-', '−');
  const verb = { attack: 'Hits for ', plunge: 'Plunges for ', defend: 'Blocks ', special: 'Hits for ', heal: 'Heals ' }[
    move.kind
  ];
  return joined(
    [joined([amount && `${verb}${amount}`, typesText(move.types), move.ap > 0 && `${move.ap} AP`]), move.text],
    '. ',
  );
}

/** "3 Max HP and 1 Attack". */
export const pointsText = (points: StatPoints): string =>
  and(STATS.filter((stat) => points[stat] > 0).map((stat) => `${points[stat]} ${STAT_NAMES[stat]}`));

export function restoresText({ restores }: Item): string {
  const points = restores && pointsText(restores);
  return points ? `wins back ${points} overnight after a level-down` : '';
}

const DRINK = /\b(?:tea|ale|water|juice|potion|cocktail|wine|beer|cider|milk|brew|tonic|mead)$/i;

export const verbFor = ({ kind, name }: Pick<Item, 'kind' | 'name'>): string =>
  kind !== 'food' || isRemedy(name) ? 'Use' : DRINK.test(name) ? 'Drink' : 'Eat';

export function effectsOf(item: Item, giftText: (gift: Reward) => string = rewardText): string {
  const { stride } = item;
  return joined([
    ...bonusesOf(item),
    typesText(item.types),
    ...item.resists.map(resistText),
    item.yield > 0 && `${signed(item.yield)} a harvest`,
    stride && `moves ${plural(stride.distance, 'square')}, ${stride.uses} a day`,
    ...item.moves.map((move) => `the move ${move.name}`),
    item.use.length > 0 && `${item.kind === 'food' ? 'gives' : 'use it for'} ${and(item.use.map(giftText))}`,
    restoresText(item),
  ]);
}

/** All that is known of it is its name, so it is a trinket only for want of a better guess. */
export const isBlank = (item: Item): boolean => item.kind === 'trinket' && !item.text && !effectsOf(item);

/** With the `campaign`, it also says what a move that it teaches does. */
export const itemText = (item: Item, campaign?: Campaign): string =>
  isBlank(item)
    ? 'A trinket or the like'
    : joined([
        ITEM_KINDS[item.kind],
        effectsOf(item, (gift) => (campaign && gift.kind === 'move' ? promiseText(gift, campaign) : rewardText(gift))),
      ]);

/** A reward with what it does, for a player who has yet to pay or work for it. */
export function promiseText(reward: Reward, campaign: Campaign): string {
  const { items, moves, quests } = campaign;
  const item = reward.kind === 'item' && named(items, reward.name);
  const move = reward.kind === 'move' && named(moves, reward.name);
  const quest = reward.kind === 'quest' ? named(quests, reward.name) : undefined;
  // One quest may lead to another, and that one back to it.
  const pay = quest?.rewards.map((gift) => (gift.kind === 'quest' ? rewardText(gift) : promiseText(gift, campaign)));
  if (quest?.wants && pay)
    return `${rewardText(reward)}: ${joined([`bring ${stackText(quest.wants)}`, and(pay)], ', for ')}`;
  const detail = item ? itemText(item, campaign) : move && moveText({ ...move, text: '' });
  return detail ? `${rewardText(reward)} (${detail})` : rewardText(reward);
}
