// What a player may know of a campaign.
import { named } from '../words';
import type { Board, Campaign } from './campaign';
import {
  everyThing,
  inCampaign,
  inEnemy,
  inItem,
  inQuest,
  inRewards,
  type Mention,
  mentionKey,
  mentionsIn,
  type Shelf,
} from './editing/mentions';
import { isPrivate } from './materials';
import type { Pawn } from './pawn';
import type { Reward } from './reward';
import { hasSquare, type Square, sameRoute } from './square';
import { zoneById } from './whereabouts';
import type { Zone } from './zone';

/** A campaign as it travels. `players` says that its secrets were left out. */
export interface Edition {
  readonly campaign: Campaign;
  readonly players: boolean;
  /** The day that was open when it was sent, on which a new pawn starts. */
  readonly day?: number | undefined;
}

/** Ids, for a pawn or for everyone, counting the squares that an update is about to reveal. */
function openZones(campaign: Campaign, pawn: Pawn | undefined, revealed: readonly Square[]): Set<unknown> {
  const { board, zones, start } = campaign;
  if (!board) return new Set(zones.map(({ id }) => id));
  const offBoard = pawn && !pawn.at && !pawn.offBoard.unexplored && pawn.offBoard.zone;
  return new Set([
    ...board.rows.flat().map((cell) => cell && !cell.unexplored && cell.zone),
    ...revealed.map(([column, row]) => board.rows[row]?.[column]?.zone),
    !start.at && zones[0]?.id,
    offBoard && zoneById(pawn, campaign, offBoard)?.id,
  ]);
}

const openBoard = (
  { rows, routes }: Board,
  isShown: (zone: string | null, at: Square) => boolean,
  pawn?: Pawn,
): Board => ({
  rows: rows.map((cells, row) =>
    cells.map((cell, column) =>
      cell?.unexplored && !isShown(cell.zone, [column, row]) ? { ...cell, zone: null } : cell,
    ),
  ),
  routes: routes.filter((route) => route.known || pawn?.routes.some((found) => sameRoute(found, route))),
});

function openZone(zone: Zone, pawn: Pawn | undefined, gifts: readonly Reward[]): Zone {
  const here = <Thing extends { zone: string | null }>(things: readonly Thing[] = []): Thing[] =>
    things.filter((thing) => thing.zone === zone.id);
  const places = [...here(pawn?.places), ...here(gifts.filter((gift) => gift.kind === 'place'))];
  return {
    ...zone,
    places: zone.places.filter((place) => !place.hidden || named(places, place.name)),
    pools: zone.pools.filter((pool) => !isPrivate(pool) || named(here(pawn?.pools), pool.name)),
    discoveries: [],
  };
}

function metBy(pawn: Pawn): Mention[] {
  const on = (shelf: Shelf, things: readonly { name: string }[]): Mention[] =>
    things.map(({ name }) => ({ shelf, name }));
  const jotted = pawn.jottings.zones.flatMap(({ rows }) => rows);
  const fought = [...(pawn.fight?.queue ?? []), ...jotted.flatMap((row) => row.enemies)].map((name) => ({ name }));
  return [
    ...on('enemies', [...fought, ...pawn.corpses, ...pawn.jottings.enemies]),
    ...on('items', [...pawn.pack, ...pawn.pools]),
    ...on('moves', pawn.moves),
    ...on('quests', pawn.quests),
    ...mentionsIn(
      inRewards,
      [...jotted, ...pawn.quests].flatMap(({ rewards }) => rewards),
    ),
  ];
}

/** Keeps the enemies, items, moves and quests that `roots` or the campaign's zones and start lead to. */
function onlyReached(campaign: Campaign, roots: readonly Mention[]): Campaign {
  const leadsTo = new Map([
    ...campaign.enemies.map((it) => [mentionKey({ ...it, shelf: 'enemies' }), mentionsIn(inEnemy, it)] as const),
    ...campaign.items.map((it) => [mentionKey({ ...it, shelf: 'items' }), mentionsIn(inItem, it)] as const),
    ...campaign.quests.map((it) => [mentionKey({ ...it, shelf: 'quests' }), mentionsIn(inQuest, it)] as const),
  ]);
  const bare = { ...campaign, enemies: [], items: [], quests: [] };
  const reached = new Set([...roots, ...mentionsIn(inCampaign, bare)].map(mentionKey));
  // A set's loop also visits what is added on the way.
  for (const key of reached) for (const next of leadsTo.get(key) ?? []) reached.add(mentionKey(next));
  const keep = <Thing extends { name: string }>(shelf: Shelf, things: readonly Thing[]): Thing[] =>
    things.filter(({ name }) => reached.has(mentionKey({ shelf, name })));
  return {
    ...campaign,
    enemies: keep('enemies', campaign.enemies),
    items: keep('items', campaign.items),
    moves: keep('moves', campaign.moves),
    quests: keep('quests', campaign.quests),
  };
}

/**
 * Leaves out unrevealed zones, secret routes, private pools, hidden places, loot and discovery tables, and
 * whatever only those refer to. It keeps what `pawn` has found, and what `gifts` on their way to it need.
 */
export function playersEdition(campaign: Campaign, pawn?: Pawn, gifts: readonly Reward[] = []): Campaign {
  const revealed = [...(pawn?.revealed ?? []), ...gifts.flatMap((gift) => (gift.kind === 'reveal' ? [gift.at] : []))];
  const known = openZones(campaign, pawn, revealed);
  // With no GM to say what lies on a square, the phone has to know wherever it can.
  const isShown = (zone: string | null, at: Square): boolean =>
    campaign.run === 'solo' ? known.has(zone) : hasSquare(revealed, at);
  const mentioned = new Set(mentionsIn(inCampaign, campaign).map(mentionKey));
  // Any other thing that nothing refers to is sent, since a player may call on it by name.
  const isUnseenItem = ({ shelf }: Mention): boolean => shelf === 'items' && campaign.run === 'gm';
  return onlyReached(
    {
      ...campaign,
      board: campaign.board && openBoard(campaign.board, isShown, pawn),
      zones: campaign.zones.filter(({ id }) => known.has(id)).map((zone) => openZone(zone, pawn, gifts)),
      enemies: campaign.enemies.map((enemy) => ({ ...enemy, loot: [] })),
    },
    [
      ...everyThing(campaign).filter((thing) => !mentioned.has(mentionKey(thing)) && !isUnseenItem(thing)),
      ...(pawn ? metBy(pawn) : []),
      ...mentionsIn(inRewards, [...gifts]),
    ],
  );
}

/** What goes with a pawn's sheet. A solo campaign has no GM to ask, so it cannot be played without its secrets. */
export const editionFor = (campaign: Campaign, pawn: Pawn, gifts: readonly Reward[] = []): Edition =>
  campaign.run === 'solo'
    ? { campaign, players: false }
    : { campaign: playersEdition(campaign, pawn, gifts), players: true };
