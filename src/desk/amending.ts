// Putting right one ruling of an update that is already made.
import { isSame } from '../rules/changes';
import type { Campaign, Stats } from '../rules/pawn/campaign';
import { STATS } from '../rules/pawn/gear';
import { rewardText } from '../rules/pawn/giving';
import { LOSS, statHitBy } from '../rules/pawn/levelling';
import type { Pawn } from '../rules/pawn/pawn';
import type { Reward } from '../rules/pawn/reward';
import { hasSquare } from '../rules/pawn/square';
import { named } from '../rules/words';
import { blankRuling, type Desk, type Issued, lastClosed, type Ruling } from './desk';
import { asTheyArrived, type Outcome } from './outcome';
import { isGiftOf } from './pools';
import { forEveryone, isKnowledge, opening, wordOpening } from './rulings';
import { giftsIn, type Step } from './update';

/** A pool that was dried up returns to what the pawn knew `before`. */
function reverseOf(gift: Reward, before?: Pawn): Reward[] {
  switch (gift.kind) {
    case 'item':
      return [{ ...gift, kind: 'loss' }];
    case 'loss':
      return [{ ...gift, kind: 'item' }];
    case 'stat':
      return [{ kind: 'stat', stat: gift.stat, amount: -gift.amount }];
    case 'pool':
      return [
        { ...gift, units: gift.units === 0 ? (before?.pools.find((pool) => isGiftOf(pool, gift))?.units ?? 0) : 0 },
      ];
    case 'place':
    case 'route':
      return [{ ...gift, closes: !gift.closes }];
    default:
      return [];
  }
}

/** Mandatory dice have no cushions, so their faces say what they took. */
const lossesTo = ({ action, faces }: Step): Reward[] =>
  STATS.flatMap((stat) => {
    const hits = action.do === 'level-down' ? faces.filter((face) => statHitBy(face) === stat).length : 0;
    return hits > 0 ? { kind: 'stat', stat, amount: -hits * LOSS[stat] } : [];
  });

/** What turns the stats of a new life as it was ruled into those that were meant. */
export const restatement = (ruled: Stats, meant: Stats): Reward[] =>
  (['level', ...STATS, 'hp'] as const).flatMap((stat) => {
    // A new life begins at full HP.
    const amount = stat === 'hp' ? Math.max(0, meant.maxHp - ruled.maxHp) : meant[stat] - ruled[stat];
    return amount === 0 ? [] : { kind: 'stat', stat, amount };
  });

/** A pool that is passed on has fewer units by then. */
const isSameSecret = (secret: Reward, gift: Reward): boolean =>
  secret.kind === 'pool' ? isGiftOf({ zone: secret.zone ?? '', name: secret.name }, gift) : isSame(secret, gift);

/** Where an update holds its own copy of a day's word to everyone. */
const placesOf = (step: Step, day: number, update: Issued): number[] =>
  update.steps.flatMap((other, place) => (update.day === day && isSame(other, step) ? place : []));

const LONGEST_QUOTE = 80;

/** A word that takes back what can be taken back, for the GM to finish. It goes to all who were told. */
export function correctionOf(
  desk: Desk,
  name: string,
  { pawn, number, day, steps }: Issued,
  place: number,
  outcome: Outcome | null = null,
): Ruling {
  const isCommon = (gift: Reward): boolean => desk.common.some((known) => isSame(known, gift));
  const step = steps[place];
  const gifts = asTheyArrived(step ? [...giftsIn(step), ...lossesTo(step)] : [], outcome);
  const before = outcome && outcome !== 'left-out' ? outcome.before : undefined;
  const secrets = gifts.filter((gift) => isKnowledge(gift) && !isCommon(gift));
  const wasLetIn = (other: Issued): boolean =>
    other.pawn !== pawn &&
    other.day >= day &&
    other.steps.flatMap(giftsIn).some((gift) => secrets.some((secret) => isSameSecret(secret, gift)));
  const posted = [...desk.unposted, ...desk.posts.filter((post) => post.day === day).flatMap(({ lines }) => lines)];
  const party = new Set(desk.issued.flatMap((other) => (other.day === day ? other.pawn : [])));
  const told = new Set(
    desk.issued.flatMap((other) => (step && placesOf(step, day, other).length > 0 ? other.pawn : [])),
  );
  const isForAll = step?.action.do === 'grant' && party.size > 1 && told.size === party.size;
  const said = isForAll && step.action.do === 'grant' && step.action.text.length < LONGEST_QUOTE && step.action.text;
  return blankRuling({
    pawn: isForAll ? null : pawn,
    corrects: [number, place],
    ruledFor: pawn,
    day: lastClosed(desk) + 1,
    alsoTo: [...new Set(desk.issued.filter(wasLetIn).map((other) => other.pawn))],
    text: `A correction to a ruling of day ${day}${said ? `, “${said.replace(/[.!]$/, '')}”` : ''}`,
    rewards: gifts.flatMap((gift) => (isCommon(gift) ? forEveryone(reverseOf(gift, before)) : reverseOf(gift, before))),
    isPublic: gifts.some(isCommon) || posted.some((line) => step && tellsOf(line, name, step)),
  });
}

/** Gives back to its `giver` as much of a delivered gift as a correction takes. */
export function returnOf(delivered: Step['action'], taking: Ruling, giver: string, receiver: string): Ruling | null {
  const rewards = taking.rewards.flatMap((loss): Reward[] => {
    const gift = loss.kind === 'loss' && delivered.do === 'trade' && named(delivered.gets, loss.name);
    return gift ? [{ kind: 'item', name: gift.name, count: Math.min(gift.count, loss.count) }] : [];
  });
  const text = `Your gift to ${receiver} does not stand`;
  return rewards[0] ? blankRuling({ pawn: giver, text, rewards, day: taking.day, isPublic: taking.isPublic }) : null;
}

/** The update that a ruling puts right, and the step of it. */
function correctedBy(ruling: Ruling, { issued }: Desk): { ruled: Issued; step: Step; place: number } | undefined {
  const { pawn, ruledFor = pawn, corrects: [number, place] = [0, 0] } = ruling;
  const ruled = issued.find((update) => update.pawn === ruledFor && update.number === number);
  const step = ruled?.steps[place];
  return step && { ruled, step, place };
}

/** The once-only finds, back in their tables, whose pools these corrections restore. */
function foundAgain({ found }: Desk, rulings: readonly Ruling[], zones: Campaign['zones']): Desk['found'] {
  const restored = rulings
    .flatMap(({ corrects, rewards }) => (corrects ? rewards : []))
    .filter((gift) => gift.kind === 'pool' && gift.units);
  return zones.flatMap(({ id: zone, discoveries }) => {
    const isRestored = (own: Reward): boolean =>
      own.kind === 'pool' && restored.some((gift) => isGiftOf({ zone, name: own.name }, gift));
    return discoveries
      .filter(({ once, rewards }) => once && rewards.some(isRestored))
      .map(({ name }) => ({ zone, name }))
      .filter((find) => !found.some((other) => isSame(other, find)));
  });
}

/** The once-only finds that stay found: one whose rewards a correction takes back returns to its table. */
export function stillFound(desk: Desk, rulings: readonly Ruling[], { zones }: Campaign): Desk['found'] {
  const takenIn = (zone: string): string[] =>
    rulings.flatMap((ruling) => {
      const step = correctedBy(ruling, desk)?.step;
      return step && zoneOfStep(step) === zone ? ruling.rewards.map(rewardText) : [];
    });
  return [...desk.found, ...foundAgain(desk, rulings, zones)].filter(({ zone, name }) => {
    const rewards = named(zones.find(({ id }) => id === zone)?.discoveries ?? [], name)?.rewards ?? [];
    const reverse = rewards.flatMap((gift) => reverseOf(gift));
    return reverse.length === 0 || !reverse.every((gift) => takenIn(zone).includes(rewardText(gift)));
  });
}

/** The zone that a ruling was about, which the pawn may since have left. */
export const zoneOfStep = (step: Step): string | undefined =>
  step.action.do === 'answer' && step.action.saw?.kind === 'discovery'
    ? step.action.saw.zone
    : (giftsIn(step).find((gift) => 'zone' in gift)?.zone ?? undefined);

/** How its line in the post may begin. A step does not say whether it was a correction. */
function lineOpenings(name: string, { action }: Step): string[] {
  if (action.do === 'answer') return action.saw ? [opening(name, action.saw)] : [];
  if (action.do === 'level-down' || action.do === 'new-life') return [opening(name, { kind: action.do, exp: 0 })];
  if (action.do !== 'grant' || !action.text) return [];
  return [false, true].map((isCorrection) => `${wordOpening(name, isCorrection)}: ${action.text}`);
}

const tellsOf = (line: string, name: string, step: Step): boolean =>
  lineOpenings(name, step).some((start) => line.startsWith(start));

/** For an update that has not gone out. The ruling's question is then open again, on its own day's checklist. */
export function leftOut(desk: Desk, name: string, update: Issued, place: number): Desk {
  const step = update.steps[place];
  if (!step) return desk;
  const squares = giftsIn(step).flatMap((gift) => (gift.kind === 'reveal' ? [gift.at] : []));
  const amended = (one: Issued): Issued => ({
    ...one,
    steps: one.number === update.number ? one.steps.toSpliced(place, 1) : one.steps,
    revealed: one.revealed.filter((square) => !hasSquare(squares, square)),
  });
  const without = (lines: string[]): string[] => {
    const at = lines.findLastIndex((line) => tellsOf(line, name, step));
    return lines.filter((_, index) => index !== at);
  };
  const post = desk.posts.findLast(({ day }) => day === update.day);
  const unposted = without(desk.unposted);
  const wasPosted = unposted.length === desk.unposted.length;
  return {
    ...desk,
    issued: desk.issued.map((one) => (one.pawn === update.pawn && one.number >= update.number ? amended(one) : one)),
    draft: step.settles && update.day <= lastClosed(desk) ? { ...desk.draft, day: update.day } : desk.draft,
    unposted,
    posts: desk.posts.map((one) => (wasPosted && one === post ? { ...one, lines: without(one.lines) } : one)),
  };
}

/** The places in an update of the steps that these rulings put right. */
export const placesCorrected = (update: Issued, rulings: readonly Ruling[], desk: Desk): number[] =>
  rulings.flatMap((ruling) => {
    const corrected = correctedBy(ruling, desk);
    if (!corrected) return [];
    const { ruled, step, place } = corrected;
    if (update.pawn === ruled.pawn) return update.number === ruled.number ? place : [];
    return ruling.pawn === null ? placesOf(step, ruled.day, update) : [];
  });

export function withCorrections(update: Issued, rulings: readonly Ruling[], desk: Desk): Issued {
  const places = placesCorrected(update, rulings, desk);
  return places.length > 0 ? { ...update, corrected: [...(update.corrected ?? []), ...places] } : update;
}
