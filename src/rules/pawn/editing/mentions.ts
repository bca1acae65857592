// Enemies, items, moves and quests are referred to by name. This is the one list of where.
import { nameKey } from '../../words';
import type { Campaign } from '../campaign';
import type { Enemy } from '../enemy';
import type { Item } from '../item';
import type { Quest, Reward } from '../reward';
import type { Zone } from '../zone';

export const SHELVES = ['enemies', 'items', 'moves', 'quests'] as const;
export type Shelf = (typeof SHELVES)[number];

export const ONE_OF = { zones: 'zone', enemies: 'enemy', items: 'item', moves: 'move', quests: 'quest' } as const;

export interface Mention {
  readonly shelf: Shelf;
  readonly name: string;
}

/** Is shown each mention, and answers with the name to put there. */
type Namer = (shelf: Shelf, name: string) => string;
type Walk<Thing> = (thing: Thing, namer: Namer) => Thing;

const SHELF_OF = {
  item: 'items',
  loss: 'items',
  pool: 'items',
  move: 'moves',
  quest: 'quests',
  fight: 'enemies',
} as const;

const asItem = <Thing extends { name: string }>(thing: Thing, namer: Namer): Thing => ({
  ...thing,
  name: namer('items', thing.name),
});

const asItems = <Thing extends { name: string }>(things: readonly Thing[], namer: Namer): Thing[] =>
  things.map((thing) => asItem(thing, namer));

export const inRewards: Walk<Reward[]> = (rewards, namer) =>
  rewards.map((reward) =>
    'name' in reward && reward.kind !== 'place'
      ? { ...reward, name: namer(SHELF_OF[reward.kind], reward.name) }
      : reward,
  );

const inGift = <Gift extends { rewards: Reward[] }>(gift: Gift, namer: Namer): Gift => ({
  ...gift,
  rewards: inRewards(gift.rewards, namer),
});

export const inZone: Walk<Zone> = (zone, namer) => ({
  ...zone,
  table:
    zone.table?.map((row) => ({ ...inGift(row, namer), enemies: row.enemies.map((name) => namer('enemies', name)) })) ??
    null,
  places: zone.places.map((place) => ({
    ...place,
    offers: place.offers.map((offer) => ({ ...inGift(offer, namer), takes: asItems(offer.takes, namer) })),
  })),
  pools: asItems(zone.pools, namer),
  discoveries: zone.discoveries.map((discovery) => inGift(discovery, namer)),
});

export const inEnemy: Walk<Enemy> = (enemy, namer) => ({
  ...enemy,
  drops: asItems(enemy.drops, namer),
  loot: asItems(enemy.loot, namer),
});

export const inItem: Walk<Item> = (item, namer) => ({ ...item, use: inRewards(item.use, namer) });

export const inQuest: Walk<Quest> = (quest, namer) => ({
  ...inGift(quest, namer),
  wants: quest.wants && asItem(quest.wants, namer),
});

export const inStart: Walk<Campaign['start']> = (start, namer) => ({
  ...start,
  items: asItems(start.items, namer),
  quests: start.quests.map((name) => namer('quests', name)),
});

export const inCampaign: Walk<Campaign> = (campaign, namer) => ({
  ...campaign,
  start: inStart(campaign.start, namer),
  zones: campaign.zones.map((zone) => inZone(zone, namer)),
  enemies: campaign.enemies.map((enemy) => inEnemy(enemy, namer)),
  items: campaign.items.map((item) => inItem(item, namer)),
  quests: campaign.quests.map((quest) => inQuest(quest, namer)),
});

export function mentionsIn<Thing>(walk: Walk<Thing>, thing: Thing): Mention[] {
  const mentions: Mention[] = [];
  walk(thing, (shelf, name) => {
    mentions.push({ shelf, name });
    return name;
  });
  return mentions;
}

export const mentionKey = ({ shelf, name }: Mention): string => `${shelf}/${nameKey(name)}`;

export const everyThing = (campaign: Campaign): Mention[] =>
  SHELVES.flatMap((shelf) => campaign[shelf].map(({ name }) => ({ shelf, name })));
