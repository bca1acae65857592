// Who gets to know of a ruling, and in what words.
import { isSame } from '../rules/changes';
import type { Campaign } from '../rules/pawn/campaign';
import { STAT_NAMES, totalOf } from '../rules/pawn/gear';
import { giftsSentence, giftsText, listRewards, withReveals } from '../rules/pawn/giving';
import { LOSS, statHitBy } from '../rules/pawn/levelling';
import { isPrivate } from '../rules/pawn/materials';
import { newPawn } from '../rules/pawn/new-life';
import type { Pawn } from '../rules/pawn/pawn';
import { type Matter, type Question, questionsOf } from '../rules/pawn/question';
import type { Reward } from '../rules/pawn/reward';
import { squareName } from '../rules/pawn/square';
import { cellAt, cellHere, zoneOn } from '../rules/pawn/whereabouts';
import { and, duration, plural } from '../rules/words';
import { type Checklist, type Evening, isHeld, type Member } from './checklist';
import { type Desk, hpGivenBy, hpIn, type PoolCount, type Ruling, wordsIn } from './desk';
import { delivery } from './trades';
import { type Step, step } from './update';

/** A ruling with the pawn and question that it is about, if any. */
export interface Ruled extends Ruling {
  readonly member: Evening | null;
  readonly asked: Question | null;
  /** Those whom a word to everyone reaches. */
  readonly party?: readonly Evening[];
  /** Its text only names the zone that it reveals, as the update does anyway. */
  readonly isEcho?: boolean;
}

/** A pool or place given "here" is pinned to its zone, since the pawn may have walked on by the time it arrives. */
export const pinned = (rewards: readonly Reward[], zone: string | null): Reward[] =>
  rewards.map((reward) => ('zone' in reward ? { ...reward, zone: reward.zone ?? zone } : reward));

/** A pool that everyone is given has no finder to keep it private, however small it is. */
export const forEveryone = (rewards: readonly Reward[]): Reward[] =>
  rewards.map((reward) => (reward.kind === 'pool' ? { ...reward, shared: true } : reward));

/** The draft's rulings that still apply. */
export function rulingsIn(list: Checklist, desk: Desk, campaign: Campaign): Ruled[] {
  const { party, items } = list;
  const zoneOf = (member?: Evening): string | null => (member && cellHere(member.pawn, campaign)?.zone) ?? null;
  const answers = items.flatMap(({ member, question, ruling }) => {
    if (!ruling) return [];
    const asked = { ...question, about: ruling.saw ?? question.about };
    const zone = asked.about.kind === 'discovery' ? asked.about.zone : zoneOf(member);
    const isEcho = ruling.rewards.some(
      (gift) =>
        gift.kind === 'reveal' &&
        zoneOn(member.pawn, campaign, cellAt(member.pawn, campaign, gift.at))?.name === ruling.text,
    );
    return [{ ...ruling, member, asked, isEcho, rewards: pinned(ruling.rewards, zone) }];
  });
  const words = wordsIn(desk).flatMap((ruling) => {
    const member = party.find(({ id }) => id === ruling.pawn);
    if (isHeld(ruling, list) || (ruling.pawn !== null && !member)) return [];
    const rewards = pinned(member ? ruling.rewards : forEveryone(ruling.rewards), zoneOf(member));
    return [{ ...ruling, member: member ?? null, party, asked: null, rewards }];
  });
  // A correction is about an earlier day, and must not seem to take back today's gifts.
  return [...words.filter(({ corrects }) => corrects), ...answers, ...words.filter(({ corrects }) => !corrects)];
}

/** What can be known by many, unlike an item or a stat. */
export const isKnowledge = ({ kind }: Reward): boolean => ['pool', 'place', 'route', 'reveal'].includes(kind);

/** A private pool stays its finder's secret, even in a public discovery. */
export const isTellable = (reward: Reward): boolean => reward.kind !== 'pool' || !isPrivate(reward);

/** What a finder would expect to keep to themselves. */
export const isSecret = (reward: Reward): boolean => reward.kind === 'route' || !isTellable(reward);

export const commonIn = ({ isPublic, member, rewards }: Ruled): Reward[] =>
  isPublic || !member ? rewards.filter((reward) => isKnowledge(reward) && (!member || isTellable(reward))) : [];

export const poolsGiven = (rulings: readonly Ruled[]): PoolCount[] =>
  rulings
    .flatMap(({ rewards }) => rewards)
    .flatMap((gift) =>
      gift.kind === 'pool' && gift.zone !== null && gift.units !== null
        ? [{ zone: gift.zone, name: gift.name, units: gift.units }]
        : [],
    );

function ownStep({ asked, text, rewards, faces, stats, isEcho, giver, since }: Ruled): Step | null {
  if (giver) return step(delivery(giver, rewards, since));
  if (!asked) return text || rewards.length > 0 ? step({ do: 'grant', text, rewards }) : null;
  if (faces.length > 0) return step({ do: 'level-down', question: asked.id }, asked.id, faces);
  if (stats) return step({ do: 'new-life', stats }, asked.id);
  return step({ do: 'answer', question: asked.id, saw: asked.about, text: isEcho ? '' : text, rewards }, asked.id);
}

/** A gift of HP does nothing for the fallen, so this follows it. */
function revival(pawn: Pawn | null | undefined, ruling: Ruling): Step[] {
  const hp = hpGivenBy(ruling);
  const [fall] = pawn ? questionsOf(pawn, 'new-life') : [];
  if (!pawn || !fall || hp <= 0) return [];
  const value = Math.min(hp, totalOf(pawn, 'maxHp'));
  return [step({ do: 'correct', what: 'hp', value, reason: 'the GM undoes the fall' }, fall.id)];
}

/** Says whom it would kill, at the HP last reported. */
export function killsText({ pawn: to, rewards }: Ruling, party: readonly Member[]): string {
  const felled = party.filter(({ id, pawn }) => (to ?? id) === id && pawn.hp > 0 && pawn.hp + hpIn(rewards) <= 0);
  return felled[0] ? `At the HP last reported, this kills ${and(felled.map(({ pawn }) => pawn.name))}.` : '';
}

const BY_THE_GM = 'the GM’s ruling';

const overrulings = ({ frees, movesTo }: Ruling): Step[] => [
  ...(frees ? [step({ do: 'correct', what: 'lostMinutes', value: 0, reason: BY_THE_GM })] : []),
  ...(movesTo ? [step({ do: 'put', at: movesTo, zone: null, reason: BY_THE_GM })] : []),
];

/** What a ruling puts in the update for the pawn `id`. */
export function stepsFor(id: string, ruled: Ruled): Step[] {
  const { member } = ruled;
  if (!member || member.id === id)
    return [
      ownStep(ruled),
      ...revival((member ?? ruled.party?.find((one) => one.id === id))?.pawn, ruled),
      ...(member ? overrulings(ruled) : []),
    ].filter((one) => one !== null);
  const isLetIn = ruled.alsoTo.includes(id);
  const rewards = isLetIn ? ruled.rewards.filter(isKnowledge) : commonIn(ruled);
  const words = isLetIn && ruled.text.trim() ? `. ${ruled.text.trim()}` : '';
  const text = ruled.corrects ? 'A correction' : `News from ${member.pawn.name}${words}`;
  return rewards.length > 0 ? [step({ do: 'grant', text, rewards })] : [];
}

/** Who gets to know of an answer. */
export function audienceText({ pawn, isPublic, alsoTo, rewards }: Ruling, party: readonly Evening[]): string {
  const told = party.filter(({ id }) => id === pawn || (alsoTo.includes(id) && rewards.some(isKnowledge)));
  const only = `told only to ${and(told.map((member) => member.pawn.name))}`;
  if (!isPublic) return only;
  return rewards.every(isTellable) ? 'in the post' : `in the post, with the private pool ${only}`;
}

const facesText = (faces: readonly number[]): string =>
  and(faces.map((face) => `${face} (−${LOSS[statHitBy(face)]} ${STAT_NAMES[statHitBy(face)]})`));

const stopped = (text: string): string => (/[.!?…]['"’”]?$/.test(text) ? text : `${text}.`);

export function rulingText(
  { text, rewards, faces, stats, frees, movesTo }: Ruling,
  gifts: string = listRewards(rewards),
): string {
  if (faces.length > 0) return `Rolled ${facesText(faces)}`;
  if (stats) return `Level ${stats.level}, Max HP ${stats.maxHp}, Attack ${stats.attack}, Max AP ${stats.maxAp}`;
  const said = [text.trim(), frees && 'No longer lost', movesTo && `Now at ${squareName(movesTo)}`]
    .flatMap((part) => part || [])
    .map((part, at, all) => (at < all.length - 1 ? stopped(part) : part))
    .join(' ');
  return said && gifts ? `${stopped(said)} ${giftsSentence(rewards, gifts)}` : said || gifts || 'Nothing';
}

/** How the public line on a question begins. */
export function opening(name: string, about: Matter): string {
  switch (about.kind) {
    case 'loot':
      return `${name} looted ${about.enemy}, rolling ${about.face}`;
    case 'discovery':
      return `${name} searched ${about.zoneName}, with ${plural(about.points, 'Discovery Point')}`;
    case 'reveal':
      return `${name} reached ${about.at ? squareName(about.at) : 'an unexplored square'}`;
    case 'level-down':
      return `${name} takes a mandatory level-down`;
    case 'food':
      return `${name} ate ${and(about.meals)}`;
    case 'post-down':
      return `${name} takes a Post-Down Penalty`;
    case 'long-lost':
      return `${name} was lost for ${duration(about.minutes)}`;
    case 'new-life':
      return `${name} begins a new life`;
    case 'asked':
      return `${name} asked “${about.text}”`;
  }
}

/** How the public line on a word of the GM's own begins. */
export const wordOpening = (name: string, isCorrection: boolean): string =>
  `${isCorrection ? 'A correction for' : 'For'} ${name}`;

/** Until the day ends on the player's own phone, they can still bundle the EXP that raised the question. */
export const canBeBundledAway = ({ isOwn, endings }: Evening, { about, day }: Question): boolean =>
  (about.kind === 'level-down' || about.kind === 'post-down') &&
  !isOwn &&
  endings.some(({ action }) => action.do === 'end-day' && action.day === day);

/** A pawn who knows only what is `common`. The post names no zone that it could not. */
export const anyReader = (campaign: Campaign, common: readonly Reward[]): Pawn =>
  withReveals(newPawn(campaign, { name: 'Anyone' }, 0), common);

/** Without it, an answer that is posted late would read as a second search or loot on the same day. */
function dated({ member, asked }: Ruled, day: number): string {
  const isDaily = asked?.about.kind === 'loot' || asked?.about.kind === 'discovery';
  const isNewcomer = member?.endings.some(({ action }) => action.do === 'catch-up');
  return isDaily && !isNewcomer && asked.day < day ? ` (day ${asked.day})` : '';
}

/** Its line in the public post of a `day`, if it is public. */
export function publicLine(ruled: Ruled, reader: Pawn, campaign: Campaign, day: number): string | null {
  const { member, asked, isPublic, text, rewards } = ruled;
  const about = asked?.about;
  const saying = (gifts: readonly Reward[]): string =>
    rulingText(ruled, giftsText(reader, campaign, gifts, about?.kind === 'discovery' ? about.zone : undefined));
  if (!member)
    return stopped(
      `${text.trim() && !rewards.some(({ kind }) => kind === 'item' || kind === 'loss') ? '' : 'For everyone: '}${saying(rewards)}`,
    );
  if (!isPublic) return null;
  if (ruled.giver) return `${ruled.giver} gave ${listRewards(rewards)} to ${member.pawn.name}.`;
  const goesWithoutSaying = (reward: Reward): boolean =>
    text.trim() !== '' && about?.kind === 'reveal' && isSame(reward, { kind: 'reveal', at: about.at });
  const said = saying(rewards.filter((one) => isTellable(one) && !goesWithoutSaying(one)));
  const told = said === 'Nothing' && rewards.length > 0 ? 'Kept private' : said;
  const { name } = member.pawn;
  const unless = asked && canBeBundledAway(member, asked) ? ', unless they have bundled since reporting' : '';
  const ending = told === 'Nothing' && about?.kind === 'discovery' ? ', and found nothing' : `: ${told}`;
  const start = about ? opening(name, about) : wordOpening(name, Boolean(ruled.corrects) && !/correct/i.test(text));
  return stopped(`${start}${dated(ruled, day)}${unless}${ending}`);
}
