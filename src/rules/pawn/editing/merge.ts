// Taking in another edition of a campaign that is already on the phone.

import { isSame } from '../../changes';
import { nameKey } from '../../words';
import type { Board, Campaign } from '../campaign';
import type { Edition } from '../editions';
import { isPrivate } from '../materials';
import { squareName } from '../square';
import type { Rolls, Zone } from '../zone';
import { everyThing, inCampaign, mentionKey, mentionsIn, type Shelf } from './mentions';
import { fillGaps } from './rows';

/** A list on this phone, as it was last received, and as it arrives now. */
type Three<Thing> = readonly [mine: readonly Thing[], base: readonly Thing[] | undefined, theirs: readonly Thing[]];

interface Merging<Thing> {
  key(thing: Thing): string;
  /** Whether the sender may have left it out only because it is a secret. */
  withheld(thing: Thing): boolean;
  /** For a thing changed on both sides. Without it, the sender's wins. */
  both?(mine: Thing, base: Thing | undefined, theirs: Thing): Thing;
}

const pick = <Value>(mine: Value, base: Value | undefined, theirs: Value): Value =>
  isSame(base, theirs) ? mine : theirs;

function mergeList<Thing>(
  [mine, base = [], theirs]: Three<Thing>,
  { key, withheld, both }: Merging<NoInfer<Thing>>,
): Thing[] {
  const [own, old, sent] = [mine, base, theirs].map((things) => new Map(things.map((thing) => [key(thing), thing])));
  return [
    ...theirs.map((thing) => {
      const [local, before] = [own?.get(key(thing)), old?.get(key(thing))];
      if (!local) return thing;
      return both && !isSame(before, thing) ? both(local, before, thing) : pick(local, before, thing);
    }),
    ...mine.filter((thing) => !sent?.has(key(thing)) && (!old?.has(key(thing)) || withheld(thing))),
  ];
}

const byName = ({ name }: { name: string }): string => nameKey(name);

function mergeRows<Row extends Rolls>([mine, base = [], theirs]: Three<Row>): Row[] {
  return fillGaps(
    theirs,
    mine.filter((row) => !base.some((old) => isSame(old, row))),
  );
}

const mergeZone = (players: boolean, mine: Zone, base: Zone | undefined, theirs: Zone): Zone => ({
  ...theirs,
  table: theirs.table
    ? mergeRows([mine.table ?? [], base?.table ?? [], theirs.table])
    : base?.table
      ? null
      : mine.table,
  places: mergeList([mine.places, base?.places, theirs.places], {
    key: byName,
    withheld: (it) => players && it.hidden,
  }),
  pools: mergeList([mine.pools, base?.pools, theirs.pools], {
    key: byName,
    withheld: (it) => players && isPrivate(it),
  }),
  discoveries: mergeList([mine.discoveries, base?.discoveries, theirs.discoveries], {
    key: byName,
    withheld: () => false,
  }),
});

function mergeBoard(players: boolean, mine: Board | null, base: Board | null, theirs: Board | null): Board | null {
  if (!mine || !theirs || isSame(base, theirs)) return pick(mine, base, theirs);
  return {
    rows: theirs.rows.map((cells, row) =>
      cells.map((cell, column) => {
        const [local, before] = [mine.rows[row]?.[column], base?.rows[row]?.[column]];
        // A square that the GM has hidden again may have been repainted, so its old zone goes.
        const wasRevealed = players && cell?.unexplored && local?.unexplored;
        const keep = cell && !cell.zone && local?.zone && (wasRevealed || !before?.zone);
        return keep ? { ...cell, zone: local.zone } : cell;
      }),
    ),
    routes: mergeList([mine.routes, base?.routes, theirs.routes], {
      key: ({ from, to }) => `${[from, to].map(squareName).sort()}`,
      withheld: (route) => players && !route.known,
    }),
  };
}

/** A new life notes the first zone, and an update sends only those that changed: they must not jump ahead of it. */
function withSameFirst(zones: Zone[], mine: Campaign, theirs: Campaign): Zone[] {
  const has = (all: readonly Zone[], { id }: Zone): boolean => all.some((zone) => zone.id === id);
  const first = mine.zones.find((zone) => has(zones, zone));
  return first && !has(theirs.zones, first) ? [first, ...zones.filter(({ id }) => id !== first.id)] : zones;
}

/**
 * `mine` brought up to `incoming`. `base` is what was last received: whatever differs from it was added on this
 * phone, and stays unless the sender now has an answer. So does all that an earlier players' edition revealed.
 */
export function mergeEdition(mine: Campaign, base: Campaign | null, { campaign: theirs, players }: Edition): Campaign {
  const board = mergeBoard(players, mine.board, base?.board ?? null, theirs.board);
  const painted = new Set(board?.rows.flat().map((cell) => cell?.zone));
  const kept = mergeList([mine.zones, base?.zones, theirs.zones], {
    key: ({ id }) => id,
    withheld: ({ id }) => painted.has(id),
    both: (...three) => mergeZone(players, ...three),
  });
  const zones = players && theirs.start.at ? withSameFirst(kept, mine, theirs) : kept;
  const shelves = (wanted: (shelf: Shelf, name: string) => boolean): Pick<Campaign, Shelf> => {
    const on = (shelf: Shelf): Pick<Merging<{ name: string }>, 'key' | 'withheld'> => ({
      key: byName,
      withheld: ({ name }) => wanted(shelf, name),
    });
    return {
      enemies: mergeList([mine.enemies, base?.enemies, theirs.enemies], {
        ...on('enemies'),
        both: (local, before, sent) => ({
          ...sent,
          rows: local.die === sent.die ? mergeRows([local.rows, before?.rows, sent.rows]) : sent.rows,
        }),
      }),
      items: mergeList([mine.items, base?.items, theirs.items], on('items')),
      moves: mergeList([mine.moves, base?.moves, theirs.moves], on('moves')),
      quests: mergeList([mine.quests, base?.quests, theirs.quests], on('quests')),
    };
  };
  // What the sender left out stays for as long as anything here leads to it, or if it came as a pawn's own find.
  const mentioned = new Set(mentionsIn(inCampaign, mine).map(mentionKey));
  const loose = everyThing(mine)
    .map(mentionKey)
    .filter((key) => !mentioned.has(key));
  const wanted = new Set(players ? loose : []);
  for (;;) {
    const merged = { ...theirs, board, zones, ...shelves((shelf, name) => wanted.has(mentionKey({ shelf, name }))) };
    const before = wanted.size;
    for (const mention of mentionsIn(inCampaign, merged)) wanted.add(mentionKey(mention));
    if (wanted.size === before) return merged;
  }
}
