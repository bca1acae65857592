// What the campaign's own tables say to a question. The GM may take it or leave it.
import { findOdds } from '../odds/pawn/finds';
import { percent } from '../odds/percent';
import { type Hand, rollMany } from '../rules/dice';
import type { Campaign } from '../rules/pawn/campaign';
import { pickChance } from '../rules/pawn/chances';
import { findsFor, stillToFind } from '../rules/pawn/discoveries';
import { STATS } from '../rules/pawn/gear';
import { rewardText } from '../rules/pawn/giving';
import { nextLifeStats } from '../rules/pawn/new-life';
import type { Matter } from '../rules/pawn/question';
import type { Reward } from '../rules/pawn/reward';
import { lootTableOf } from '../rules/pawn/spoils';
import { cellAt, zoneOn } from '../rules/pawn/whereabouts';
import type { Discovery } from '../rules/pawn/zone';
import { and, named, plural, sameName, sum } from '../rules/words';
import type { Item } from './checklist';
import { blankRuling, type Desk, type Ruling } from './desk';
import { isSecret } from './rulings';

const PRIVATE_MATTERS: readonly Matter['kind'][] = ['loot', 'food', 'long-lost', 'asked'];

/** An answer that gives nothing. */
export const emptyAnswer = ({ member, question }: Item): Ruling =>
  blankRuling({ pawn: member.id, question: question.id, isPublic: !PRIVATE_MATTERS.includes(question.about.kind) });

/** A day's points are rounded up once, however many reports they came in. */
const rollsFor = ({ question: { about }, pointsBefore }: Item, campaign: Campaign): number =>
  about.kind === 'discovery' ? findsFor(pointsBefore + about.points, campaign) - findsFor(pointsBefore, campaign) : 0;

function details(item: Item, campaign: Campaign): Partial<Ruling> | null {
  const { pawn } = item.member;
  const { about } = item.question;
  switch (about.kind) {
    case 'discovery':
      return rollsFor(item, campaign) > 0 ? null : { text: 'Those last points turn up nothing more', isPublic: false };
    case 'loot': {
      const table = lootTableOf(campaign, about.enemy);
      const line = pickChance(table, about.face, about.target);
      return table.length === 0 ? null : { rewards: line ? [{ kind: 'item', name: line.name, count: 1 }] : [] };
    }
    case 'reveal': {
      const zone = about.at && zoneOn(pawn, campaign, cellAt(pawn, campaign, about.at));
      return about.at && zone ? { text: zone.name, rewards: [{ kind: 'reveal', at: about.at }] } : null;
    }
    case 'food': {
      const meals = about.meals.flatMap((meal) => named(campaign.items, meal)?.restores ?? []);
      const rewards = STATS.flatMap((stat): Reward[] => {
        const amount = Math.min(pawn.drained[stat], sum(meals.map((meal) => meal[stat])));
        return amount > 0 ? [{ kind: 'stat', stat, amount }] : [];
      });
      return meals.length > 0 ? { rewards } : null;
    }
    case 'new-life': {
      const stats = nextLifeStats(pawn, campaign);
      return stats && { stats };
    }
    default:
      return null;
  }
}

/** The answer that needs no die, where the campaign has one. */
export function suggestion(item: Item, campaign: Campaign): Ruling | null {
  const found = details(item, campaign);
  return found && { ...emptyAnswer(item), ...found };
}

/** The zone's discovery table, less what anyone has already found for good. */
export function discoveriesLeft(item: Item, others: readonly Item[], desk: Desk, campaign: Campaign): Discovery[] {
  const { about } = item.question;
  if (about.kind !== 'discovery' || rollsFor(item, campaign) === 0) return [];
  const table = campaign.zones.find(({ id }) => id === about.zone)?.discoveries ?? [];
  const found = [...desk.found, ...foundIn(others.filter((other) => other !== item))];
  return stillToFind({ ...item.member.pawn, found }, about.zone, table);
}

/** What a search can expect, so that a GM can say why it found nothing. */
export function prospectsText(item: Item, left: readonly Discovery[], campaign: Campaign): string {
  const { about } = item.question;
  if (about.kind !== 'discovery' || left.length === 0) return '';
  const gone = (campaign.zones.find(({ id }) => id === about.zone)?.discoveries.length ?? 0) - left.length;
  const rolls = `${plural(rollsFor(item, campaign), 'roll')} (1 per ${campaign.settings.pointsPerFind} points, rounded up)`;
  return `${rolls}, each ${percent(findOdds(left, about.lookingFor))} to find something.${gone > 0 ? ` The zone has given up ${plural(gone, 'once-only find')}.` : ''}`;
}

export const foundIn = (items: readonly Item[]): Desk['found'] =>
  items.flatMap(({ question: { about }, ruling }) =>
    about.kind === 'discovery' ? (ruling?.finds ?? []).map((name) => ({ zone: about.zone, name })) : [],
  );

/** Two finds of the same item make one stack. */
function stacked(rewards: readonly Reward[]): Reward[] {
  const items = rewards.filter((reward) => reward.kind === 'item');
  return rewards.flatMap((reward, index): Reward[] => {
    if (reward.kind !== 'item') return [reward];
    const alike = ({ name }: { name: string }): boolean => sameName(name, reward.name);
    const isFirst = rewards.findIndex((other) => other.kind === 'item' && alike(other)) === index;
    return isFirst ? [{ ...reward, count: sum(items.filter(alike).map(({ count }) => count)) }] : [];
  });
}

const isNamedByItsRewards = ({ name, rewards }: Discovery): boolean =>
  rewards.some((reward) => rewardText(reward).toLowerCase().includes(name.toLowerCase()));

/** The answer that the GM's dice give: a level-down's three, or a roll on `table` for each find earned. */
export function rolledAnswer(item: Item, table: readonly Discovery[], campaign: Campaign, hand: Hand): Ruling {
  const { about } = item.question;
  if (about.kind !== 'discovery')
    return { ...emptyAnswer(item), faces: rollMany(hand, 3, 6, 'The GM’s die').map(({ face }) => face) };
  const finds: Discovery[] = [];
  for (const { face } of rollMany(hand, rollsFor(item, campaign), 100, `Discovery in ${about.zoneName}`)) {
    const left = table.filter((line) => !line.once || !finds.includes(line));
    const find = pickChance(left, face, about.lookingFor);
    if (find) finds.push(find);
  }
  return answerWith(item, finds);
}

/** The answer that gives these lines of a discovery table, rolled or chosen. */
export function answerWith(item: Item, finds: readonly Discovery[]): Ruling {
  const rewards = stacked(finds.flatMap((find) => find.rewards));
  return {
    ...emptyAnswer(item),
    text: and([...new Set(finds.filter((find) => !isNamedByItsRewards(find)).map(({ name }) => name))]),
    rewards,
    isPublic: !rewards.some(isSecret),
    finds: finds.filter(({ once }) => once).map(({ name }) => name),
  };
}

/** The unanswered discoveries whose zones have a table to roll on. */
export const discoveriesToRoll = (items: readonly Item[], desk: Desk, campaign: Campaign): Item[] =>
  items.filter((item) => !item.ruling && discoveriesLeft(item, items, desk, campaign).length > 0);

/** Rolls them in turn, so that a once-only find goes to one pawn. */
export function rolledDiscoveries(items: readonly Item[], desk: Desk, campaign: Campaign, hand: Hand): Ruling[] {
  const rolled: (Item & { ruling: Ruling })[] = [];
  for (const item of discoveriesToRoll(items, desk, campaign)) {
    const table = discoveriesLeft(item, [...items, ...rolled], desk, campaign);
    rolled.push({ ...item, ruling: rolledAnswer(item, table, campaign, hand) });
  }
  return rolled.map(({ ruling }) => ruling);
}

/** For a pawn who searched the same zone as another, and was let in on what that one found. */
export function shareOfFind(item: Item, items: readonly Item[]): Ruling | null {
  const zoneOf = ({ question: { about } }: Item): string | null => (about.kind === 'discovery' ? about.zone : null);
  const finder = items.find(
    (other) => zoneOf(item) && zoneOf(other) === zoneOf(item) && other.ruling?.alsoTo.includes(item.member.id),
  );
  return finder?.ruling
    ? { ...emptyAnswer(item), text: `A share in ${finder.member.pawn.name}’s find`, isPublic: finder.ruling.isPublic }
    : null;
}
