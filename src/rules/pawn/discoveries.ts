import { and, sameName } from '../words';
import type { Scene } from './action';
import type { Campaign } from './campaign';
import { isWanted, pickChance } from './chances';
import { giveAll, rewardText } from './giving';
import type { Pawn, Search } from './pawn';
import { ask, matterText } from './question';
import type { Discovery } from './zone';

/** However many points were earned, a zone gives up only so much in a day. */
export const MOST_FINDS_A_DAY = 5;

/** The discovery table that the app may roll for itself; with none, the points go to the GM. */
export const ownDiscoveries = (campaign: Campaign, zone: string): Discovery[] =>
  (campaign.run === 'solo' && campaign.zones.find(({ id }) => id === zone)?.discoveries) || [];

export const stillToFind = (pawn: Pawn, zone: string, table: readonly Discovery[]): Discovery[] =>
  table.filter(({ name }) => !pawn.found.some((found) => found.zone === zone && sameName(found.name, name)));

export const findsFor = (points: number, campaign: Campaign): number =>
  Math.min(MOST_FINDS_A_DAY, Math.ceil(points / campaign.settings.pointsPerFind));

/** The pawn stops looking for what it has found. */
export const withFound = (pawn: Pawn, zone: string, finds: readonly { name: string }[]): Pawn => ({
  ...pawn,
  searches: pawn.searches.map((search) =>
    search.zone === zone && finds.some((find) => isWanted(find, search.lookingFor))
      ? { ...search, lookingFor: '' }
      : search,
  ),
});

function search(pawn: Pawn, scene: Scene, { zone, ...rest }: Search): Pawn {
  const { campaign, hand } = scene;
  const about = { kind: 'discovery', zone, ...rest } as const;
  const table = ownDiscoveries(campaign, zone);
  if (table.length === 0) return ask(pawn, about, zone);

  hand.say(`${matterText(about)}:`);
  let finder = pawn;
  for (let left = findsFor(about.points, campaign); left > 0; left--) {
    const die = hand.roll(100, `Discovery in ${about.zoneName}`);
    const find = pickChance(stillToFind(finder, zone, table), die.face, about.lookingFor);
    const gifts = find?.rewards.map(rewardText) ?? [];
    // "2 × Button" says all that "Button" does.
    const title =
      gifts.find(
        (text) => text.endsWith(`× ${find?.name}`) || sameName(text.replace(/ \(\d+\)$/, ''), find?.name ?? ''),
      ) ?? find?.name;
    hand.say(find ? `Discovered: ${title}!` : 'Nothing new.', { dice: [die], ...(find ? { tone: 'good' } : {}) });
    if (!find) continue;
    if (find.once) finder = { ...finder, found: [...finder.found, { zone, name: find.name }] };
    const news = gifts.filter((text) => text !== title);
    if (news.length > 0) hand.say(`It brings ${and(news)}.`);
    finder = giveAll(withFound(finder, zone, [find]), scene, find.rewards, zone);
  }
  return finder;
}

export function settleDiscoveries(pawn: Pawn, scene: Scene): Pawn {
  const earned = pawn.searches.filter(({ points }) => points > 0);
  const finder = earned.reduce((seeker, one) => search(seeker, scene, one), pawn);
  const searches = finder.searches.filter(({ lookingFor }) => lookingFor).map((kept) => ({ ...kept, points: 0 }));
  return { ...finder, searches };
}
