import { plural } from '../words';
import type { Campaign } from './campaign';
import { findsFor, ownDiscoveries } from './discoveries';
import { STATS } from './gear';
import { mandatoryFall } from './levelling';
import type { Pawn } from './pawn';
import { matterText, questionText, squareToReveal } from './question';
import { ownLootTable } from './spoils';
import { isOnUnexplored } from './whereabouts';

interface Due {
  readonly text: string;
  /** The campaign's own tables settle it, and not the GM. */
  readonly byTable: boolean;
  /** Whose loot it is. */
  readonly enemy?: string;
}

/** What is settled at day's end. */
export function dueTonight(pawn: Pawn, campaign: Campaign | null): Due[] {
  const falls = campaign !== null && mandatoryFall(pawn, campaign.settings).levels > 0;
  return [
    ...pawn.today.loot.map((attempt) => ({
      text: matterText({ kind: 'loot', ...attempt }),
      enemy: attempt.enemy,
      byTable: campaign !== null && ownLootTable(campaign, attempt.enemy).length > 0,
    })),
    ...pawn.today.meals
      .filter(
        ({ restores }) => !restores || falls || STATS.some((stat) => restores[stat] > 0 && pawn.drained[stat] > 0),
      )
      .filter(({ name }, at, meals) => meals.findIndex((meal) => meal.name === name) === at)
      .map(({ name, restores }) => ({
        text:
          matterText({ kind: 'food', meals: pawn.today.meals.flatMap((meal) => (meal.name === name ? name : [])) }) +
          (falls ? ', but only if the EXP is bundled' : ''),
        byTable: restores !== null,
      })),
    ...pawn.searches
      .filter(({ points }) => points > 0)
      .map((search) => {
        const byTable = campaign !== null && ownDiscoveries(campaign, search.zone).length > 0;
        const rolls = byTable ? `: ${plural(findsFor(search.points, campaign), 'roll')}` : '';
        return { text: matterText({ kind: 'discovery', ...search }) + rolls, byTable };
      }),
    ...(campaign?.run === 'gm' && isOnUnexplored(pawn, campaign)
      ? [{ text: matterText(squareToReveal(pawn, campaign)), byTable: false }]
      : []),
  ];
}

/** All that the GM has yet to rule on, oldest first. What is not today's says its day. */
export const forTheGm = (pawn: Pawn, campaign: Campaign | null): string[] => [
  ...pawn.questions.map((question) => questionText(question, pawn.day)),
  ...dueTonight(pawn, campaign).flatMap(({ text, byTable }) => (byTable ? [] : text)),
];
