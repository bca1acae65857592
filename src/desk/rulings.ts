// Who gets to know of a ruling, and in what words.
import type { Campaign } from '../rules/pawn/campaign';
import { rewardText } from '../rules/pawn/giving';
import { isPrivate } from '../rules/pawn/materials';
import { matterText, type Question } from '../rules/pawn/question';
import type { Reward } from '../rules/pawn/reward';
import { cellHere } from '../rules/pawn/whereabouts';
import { and } from '../rules/words';
import type { Checklist, Evening } from './checklist';
import type { Desk, Ruling } from './desk';
import { type Step, step } from './update';

/** A ruling with the pawn and question that it is about, if any. */
export interface Ruled extends Ruling {
  readonly member: Evening | null;
  readonly asked: Question | null;
}

/** A pool or place given "here" is pinned to its zone, since the pawn may have walked on by the time it arrives. */
const pinned = (rewards: readonly Reward[], zone: string | null): Reward[] =>
  rewards.map((reward) => ('zone' in reward ? { ...reward, zone: reward.zone ?? zone } : reward));

/** The draft's rulings that still apply. */
export function rulingsIn({ party, items }: Checklist, desk: Desk, campaign: Campaign): Ruled[] {
  const zoneOf = (member?: Evening): string | null => (member && cellHere(member.pawn, campaign)?.zone) ?? null;
  const answers = items.flatMap(({ member, question: asked, ruling }) => {
    const zone = asked.about.kind === 'discovery' ? asked.about.zone : zoneOf(member);
    return ruling ? [{ ...ruling, member, asked, rewards: pinned(ruling.rewards, zone) }] : [];
  });
  const words = desk.draft.rulings.flatMap((ruling) => {
    const member = party.find(({ id }) => id === ruling.pawn);
    if (ruling.question !== null || (ruling.pawn !== null && !member)) return [];
    return [{ ...ruling, member: member ?? null, asked: null, rewards: pinned(ruling.rewards, zoneOf(member)) }];
  });
  return [...answers, ...words];
}

/** What can be known by many, unlike an item or a stat. */
export const isKnowledge = ({ kind }: Reward): boolean => ['pool', 'place', 'route', 'reveal'].includes(kind);

/** A private pool stays its finder's secret, even in a public discovery. */
const isTellable = (reward: Reward): boolean => reward.kind !== 'pool' || !isPrivate(reward);

export const commonIn = ({ isPublic, member, rewards }: Ruled): Reward[] =>
  isPublic || !member ? rewards.filter((reward) => isKnowledge(reward) && (!member || isTellable(reward))) : [];

function ownStep({ asked, text, rewards, faces, stats }: Ruled): Step {
  if (!asked) return step({ do: 'grant', text, rewards });
  if (faces.length > 0) return step({ do: 'level-down', question: asked.id }, asked.id, faces);
  return step(stats ? { do: 'new-life', stats } : { do: 'answer', question: asked.id, text, rewards }, asked.id);
}

/** What a ruling puts in the update for the pawn `id`. */
export function stepsFor(id: string, ruled: Ruled): Step[] {
  const { member } = ruled;
  if (!member || member.id === id) return [ownStep(ruled)];
  const rewards = ruled.alsoTo.includes(id) ? ruled.rewards.filter(isKnowledge) : commonIn(ruled);
  return rewards.length > 0 ? [step({ do: 'grant', text: `News from ${member.pawn.name}`, rewards })] : [];
}

export function rulingText({ text, rewards, faces, stats }: Ruling): string {
  if (faces.length > 0) return `Rolled ${and(faces.map(String))}`;
  if (stats) return `Level ${stats.level}, Max HP ${stats.maxHp}, Attack ${stats.attack}, Max AP ${stats.maxAp}`;
  const gifts = and(rewards.map(rewardText));
  return text.trim() && gifts ? `${text.trim()} — ${gifts}` : text.trim() || gifts || 'Nothing';
}

/** Its line in the public post, if it is public. */
export function publicLine(ruled: Ruled): string | null {
  const { member, asked, isPublic, rewards } = ruled;
  if (!member) return rulingText(ruled);
  if (!isPublic) return null;
  const said = rulingText({ ...ruled, rewards: rewards.filter(isTellable) });
  const told = said === 'Nothing' && rewards.length > 0 ? 'Kept private' : said;
  return `${member.pawn.name}${asked ? `. ${matterText(asked.about)}` : ''}: ${told}`;
}
