// What a GM would want to put right. None of it stops play, which asks for whatever is missing.
import { and, nameKey, sum } from '../../words';
import type { Campaign } from '../campaign';
import type { Chance, Reward } from '../reward';
import { type Route, squareName } from '../square';
import { type Rolls, rollsText, TABLE_ROLLS, type Zone } from '../zone';
import { everyThing, inItem, inQuest, inStart, inZone, type Mention, mentionKey, mentionsIn, ONE_OF } from './mentions';
import { cellOn } from './painting';
import { gapsIn, inOrder } from './rows';

export interface Problem {
  /** The editor that puts it right, as parts of its address: ['zones', id]. */
  readonly place: readonly string[];
  readonly where: string;
  readonly text: string;
}

function tableFaults(rows: readonly Rolls[], sides: number): string[] {
  if (rows.length === 0) return ['Its table has no rows yet.'];
  const gaps = gapsIn(rows, { from: 1, to: sides });
  const sorted = inOrder(rows);
  return [
    ...(gaps.length > 0 ? [`Its table has a gap: no row for ${and(gaps.map(rollsText))}.`] : []),
    ...sorted.flatMap((row, index) => {
      if (row.from > row.to || row.to > sides) return `The row for ${rollsText(row)} does not fit a d${sides}.`;
      const last = sorted[index - 1];
      return last && last.to >= row.from ? `The rows for ${rollsText(last)} and ${rollsText(row)} overlap.` : [];
    }),
  ];
}

function chanceFaults(lines: readonly Chance[], table: string): string[] {
  const all = sum(lines.map(({ chance }) => chance));
  return all > 100 ? [`Its ${table} chances add up to ${all} in 100, so each is scaled down.`] : [];
}

const routeFaults = ({ board }: Campaign, { from, to }: Route): string[] =>
  cellOn(board, from) && cellOn(board, to)
    ? []
    : [`The route from ${squareName(from)} to ${squareName(to)} leads into a hole or off the board.`];

const rewardFaults = (campaign: Campaign, rewards: readonly Reward[]): string[] =>
  rewards.flatMap((reward) => {
    if (reward.kind === 'route') return routeFaults(campaign, reward);
    const isHole = reward.kind === 'reveal' && !cellOn(campaign.board, reward.at);
    return isHole ? `It reveals ${squareName(reward.at)}, which is a hole or off the board.` : [];
  });

const rewardsIn = (zone: Zone): Reward[] =>
  [...(zone.table ?? []), ...zone.discoveries, ...zone.places.flatMap(({ offers }) => offers)].flatMap(
    ({ rewards }) => rewards,
  );

function boardFaults(campaign: Campaign): string[] {
  const { board, start } = campaign;
  if (!board) return [];
  const ids = new Set(campaign.zones.map(({ id }) => id));
  const bare = board.rows.flat().filter((cell) => cell && !cell.unexplored && !(cell.zone && ids.has(cell.zone)));
  return [
    ...(start.at ? [] : ['There is no start square, so new pawns play off the board.']),
    ...(start.at && !cellOn(board, start.at) ? [`The start square, ${squareName(start.at)}, is a hole.`] : []),
    ...(bare.length > 0 ? [`Explored squares with no zone: ${bare.length}. Paint them, or mark them unexplored.`] : []),
    ...board.routes.flatMap((route) => routeFaults(campaign, route)),
  ];
}

/** A table may have been pasted before its enemies were known. */
const unfought = ({ table }: Zone, { enemies }: Campaign): string[] =>
  (table ?? []).flatMap((row) => {
    const isCalm = row.enemies.length === 0 && row.rewards.every(({ kind }) => kind !== 'fight');
    const enemy = isCalm && enemies.find(({ name }) => row.text.startsWith(name));
    return enemy ? `The row for ${rollsText(row)} opens with ${enemy.name}, but starts no fight.` : [];
  });

export function problemsIn(campaign: Campaign): Problem[] {
  const known = new Set(everyThing(campaign).map(mentionKey));
  // An item needs no entry: one that has none is carried as a plain thing.
  const strangers = (mentions: readonly Mention[]): string[] =>
    mentions
      .filter((mention) => mention.shelf !== 'items' && !known.has(mentionKey(mention)))
      .map(({ shelf, name }) => `It names an unknown ${ONE_OF[shelf]}, ${name}.`);
  const at = (where: string, place: readonly string[], texts: readonly string[]): Problem[] =>
    [...new Set(texts)].map((text) => ({ where, place, text }));
  const painted = new Set(campaign.board?.rows.flat().map((cell) => cell?.zone));

  return [
    ...at('Board', ['board'], boardFaults(campaign)),
    ...at('New pawns', ['settings'], strangers(mentionsIn(inStart, campaign.start))),
    ...campaign.zones.flatMap((zone) => [
      ...at(
        zone.name,
        ['zones', zone.id],
        [
          ...(zone.table ? tableFaults(zone.table, TABLE_ROLLS) : []),
          ...strangers(mentionsIn(inZone, zone)),
          ...unfought(zone, campaign),
          ...rewardFaults(campaign, rewardsIn(zone)),
          ...chanceFaults(zone.discoveries, 'discovery'),
        ],
      ),
      ...at(zone.name, ['board'], campaign.board && !painted.has(zone.id) ? ['It is on no square of the board.'] : []),
    ]),
    ...campaign.enemies.flatMap(({ name, rows, die, loot }) =>
      at(name, ['enemies', name], [...tableFaults(rows, die), ...chanceFaults(loot, 'loot')]),
    ),
    ...campaign.items.flatMap((item) =>
      at(
        item.name,
        ['items', item.name],
        [...strangers(mentionsIn(inItem, item)), ...rewardFaults(campaign, item.use)],
      ),
    ),
    ...campaign.quests.flatMap((quest) =>
      at(
        quest.name,
        ['quests', quest.name],
        [...strangers(mentionsIn(inQuest, quest)), ...rewardFaults(campaign, quest.rewards)],
      ),
    ),
  ];
}

/** Those of `names` that are no enemy of the campaign, once each. */
export function unknownEnemies(campaign: Campaign, names: readonly string[]): string[] {
  const seen = new Set(campaign.enemies.map(({ name }) => nameKey(name)));
  return names.filter((name) => seen.size < seen.add(nameKey(name)).size);
}

export const enemiesIn = (zone: Zone): string[] =>
  mentionsIn(inZone, zone).flatMap(({ shelf, name }) => (shelf === 'enemies' ? name : []));
