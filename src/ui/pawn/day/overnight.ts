import type { Campaign } from '../../../rules/pawn/campaign';
import { bonusesOf, STAT_NAMES, STATS, totalOf } from '../../../rules/pawn/gear';
import { giftsText } from '../../../rules/pawn/giving';
import type { Item } from '../../../rules/pawn/item';
import { countOf, stackText } from '../../../rules/pawn/pack';
import type { Pawn } from '../../../rules/pawn/pawn';
import { sameRoute } from '../../../rules/pawn/square';
import { cellHere } from '../../../rules/pawn/whereabouts';
import { sameName } from '../../../rules/words';
import { effectsOf, moveText } from '../labels';

interface Named {
  name: string;
  zone?: string;
}

const aside = (words: string): string => words && ` (${words})`;

const usesOf = (item: Item): string => (item.kind === 'food' ? 'food' : effectsOf(item));

/** What the night brought, net of every roll. */
export function gainedOvernight(evening: Pawn, morning: Pawn, campaign: Campaign): string[] {
  const fresh = <Thing extends Named>(list: (pawn: Pawn) => readonly Thing[]): Thing[] =>
    list(morning).filter(
      ({ name, zone }) => !list(evening).some((old) => sameName(old.name, name) && old.zone === zone),
    );
  return [
    ...morning.pack
      .map((item) => ({ ...item, count: item.count - countOf(evening, item.name) }))
      .filter(({ count }) => count > 0)
      .map((item) => ({
        item,
        bonuses: [...bonusesOf(item), ...item.moves.map(({ name }) => `the move ${name}`)].join(', '),
      }))
      // Gear is the news.
      .sort((a, b) => Number(!a.bonuses) - Number(!b.bonuses))
      .map(({ item, bonuses }) => stackText(item) + aside(bonuses || usesOf(item))),
    ...fresh(({ moves }) => moves).map((move) => `the move ${move.name}${aside(moveText({ ...move, text: '' }))}`),
    ...[
      ...fresh(({ quests }) => quests).map((quest) => ({ ...quest, kind: 'quest' }) as const),
      ...fresh(({ pools }) => pools).map((pool) => ({ ...pool, kind: 'pool' }) as const),
      ...morning.routes
        .filter((route) => !evening.routes.some((old) => sameRoute(old, route)))
        .map((route) => ({ ...route, kind: 'route' }) as const),
    ].map(
      (gift) =>
        giftsText(morning, campaign, [gift], cellHere(morning, campaign)?.zone ?? undefined) +
        (gift.kind === 'pool' ? ' to harvest under Nearby' : ''),
    ),
    ...fresh(({ places }) => places).map(({ name }) => `the way to ${name}`),
  ];
}

/** "Level 6 → 5", for each number that the night changed. */
export const changedOvernight = (evening: Pawn, morning: Pawn): string[] =>
  [['level', 'Level'] as const, ...STATS.map((stat) => [stat, STAT_NAMES[stat]] as const)]
    .filter(([key]) => evening[key] !== morning[key])
    .map(([key, name]) => {
      const [from, to] = [evening, morning].map((pawn) => (key === 'level' ? pawn.level : totalOf(pawn, key)));
      return `${name} ${from} → ${to}${to === morning[key] ? '' : ' with gear'}`;
    });
