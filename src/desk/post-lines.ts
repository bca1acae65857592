// What the public post of a closing tells.
import { tradeText } from '../rules/pawn/belongings';
import type { Campaign } from '../rules/pawn/campaign';
import { zoneText } from '../rules/pawn/known-zones';
import type { Pawn } from '../rules/pawn/pawn';
import type { Reward } from '../rules/pawn/reward';
import { and, named, plural } from '../rules/words';
import type { Checklist } from './checklist';
import type { Desk } from './desk';
import { isGiftOf, poolFinder, type SettledPool, samePool, takeOf } from './pools';
import { anyReader, poolsGiven, publicLine, type Ruled } from './rulings';
import type { Trade } from './trades';

/** Each fall is told once, and no later than the new life. One that the GM undoes is not on the checklist. */
export const fallLines = ({ items, day }: Checklist, { posts }: Desk): string[] =>
  items.flatMap(({ member: { pawn }, question, ruling }) => {
    const line = `${pawn.name} fell to ${pawn.causeOfDeath}.`;
    const isTold = posts.some((post) => post.day >= question.day && post.lines.includes(line));
    return question.about.kind === 'new-life' && (ruling || question.day <= day) && !isTold ? line : [];
  });

/** Told from the giver's side, so that a gift is told once. */
export function tradeLine(trade: Trade, party: readonly { name: string }[] = []): string[] {
  if (trade.how !== 'trade' || !trade.partner || trade.gives.length === 0) return [];
  const told = tradeText({ ...trade, partner: named(party, trade.partner)?.name ?? trade.partner, note: '' });
  return [`${trade.by} ${told.replace(/^./, (initial) => initial.toLowerCase())}`];
}

const isFruitless = ({ asked, isPublic, text, rewards }: Ruled): boolean =>
  asked?.about.kind === 'discovery' && isPublic && !text.trim() && rewards.length === 0;

const isNewLife = ({ asked }: Ruled): boolean => asked?.about.kind === 'new-life';

/** A new life follows the old one's answers. Several searches that found nothing share a line, after the news. */
export function rulingLines(rulings: readonly Ruled[], reader: Pawn, campaign: Campaign, day: number): string[] {
  const all = rulings.filter(isFruitless);
  const fruitless = all.length > 1 ? all : [];
  const lines = rulings
    .toSorted((a, b) => Number(isNewLife(a)) - Number(isNewLife(b)))
    .flatMap((ruled) => (fruitless.includes(ruled) ? [] : (publicLine(ruled, reader, campaign, day) ?? [])));
  const isNews = rulings.some(
    (ruled) => ruled.isPublic && ruled.asked?.about.kind === 'discovery' && !fruitless.includes(ruled),
  );
  const names = [...new Set(fruitless.flatMap(({ member }) => member?.pawn.name ?? []))];
  return names.length > 0
    ? [...lines, `${isNews ? 'Other searches' : 'Searches'} by ${and(names)} found nothing.`]
    : lines;
}

/** Only a pool that the whole party knows as public is told to all. A newcomer is about to learn what is `common`. */
export function poolLines(
  list: Checklist,
  rulings: readonly Ruled[],
  common: readonly Reward[],
  campaign: Campaign,
): string[] {
  const reader = anyReader(campaign, common);
  const finders = list.party.map(({ pawn }) => poolFinder(pawn, campaign));
  const isCommon = (pool: SettledPool): boolean => common.some((gift) => isGiftOf(pool, gift));
  return list.pools
    .filter((pool) => finders.every((find) => !(find(pool)?.private ?? !isCommon(pool))))
    .map(({ zone, name, draws, ...settled }) => {
      // A pool that is given again today ends at the count that was given.
      const { units } = poolsGiven(rulings).findLast((given) => samePool(given, { zone, name })) ?? settled;
      const takes = list.party.flatMap(({ id, pawn }) => {
        const { got, attempts } = takeOf(id, draws);
        return attempts > 0 ? [`${pawn.name} got ${got} in ${plural(attempts, 'attempt')}`] : [];
      });
      return `The pool of ${name} in ${zoneText(reader, campaign, zone)}: ${takes.join(', ')}. ${units === 0 ? 'It is dry' : `${units} left`}.`;
    });
}
