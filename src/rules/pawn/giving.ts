import * as v from 'valibot';
import { ROUTINE } from '../dice';
import { and, capital, named, withNamed } from '../words';
import type { Scene } from './action';
import type { Campaign } from './campaign';
import { changeText, rollChange } from './change';
import { STAT_NAMES, shiftStat, totalOf } from './gear';
import { type Item, Move } from './item';
import { zoneText } from './known-zones';
import { atLevel } from './levelling';
import { gainExp, isDead, setHp } from './life';
import { foundPool, withPool } from './materials';
import { countOf, stackText, stow, takeUpTo } from './pack';
import { MOST_D20, type Pawn } from './pawn';
import { withoutPlace, withPlace } from './places';
import { enqueue } from './queue';
import { Quest, type Reward } from './reward';
import { withPoints } from './searches';
import { sameRoute, squareName } from './square';
import { cellAt, cellHere, reveal, zoneHere } from './whereabouts';

type StatReward = Extract<Reward, { kind: 'stat' }>;

export const REWARD_STATS: Record<StatReward['stat'], string> = {
  hp: 'HP',
  ...STAT_NAMES,
  exp: 'EXP',
  d20: 'D20',
  level: 'Level',
  dp: 'DP',
};

export function rewardText(reward: Reward): string {
  switch (reward.kind) {
    case 'item':
      return stackText(reward);
    case 'loss':
      return `lose ${stackText(reward)}`;
    case 'move':
      return `the move ${reward.name}`;
    case 'quest':
      return `the quest ${reward.name}`;
    case 'fight':
      return `a fight with ${reward.die ? `d${reward.die} × ` : ''}${reward.name}`;
    case 'pool':
      return reward.units === 0 ? `no more ${reward.name}` : `a pool of ${reward.name} (${reward.units ?? 'endless'})`;
    case 'place':
      return reward.closes ? `no more ${reward.name}` : reward.name;
    case 'route':
      return `${reward.closes ? 'no more' : 'a'} secret route from ${squareName(reward.from)} to ${squareName(reward.to)}`;
    case 'reveal':
      return `${squareName(reward.at)} revealed`;
    case 'stat':
      return `${changeText(reward.amount, reward.dice)} ${REWARD_STATS[reward.stat]}`;
  }
}

export const isLoss = (reward: Reward): boolean =>
  reward.kind === 'loss' || (reward.kind === 'stat' && (reward.amount || (reward.dice?.[0] ?? 0)) < 0);

export const isHealing = (reward: Reward): boolean => reward.kind === 'stat' && reward.stat === 'hp' && !isLoss(reward);

export function isWasted(pawn: Pawn, reward: Reward): boolean {
  if (reward.kind === 'quest') return named(pawn.quests, reward.name) !== undefined;
  if (reward.kind === 'move') return named(pawn.moves, reward.name) !== undefined;
  return isHealing(reward) && pawn.hp >= totalOf(pawn, 'maxHp');
}

/** Losses stand apart, so that no gift is read as one. */
export const listRewards = (rewards: readonly Reward[], textOf: (reward: Reward) => string = rewardText): string =>
  [rewards.filter((reward) => !isLoss(reward)), rewards.filter(isLoss)]
    .map((some) => and(some.map((reward) => textOf(reward))))
    .filter(Boolean)
    .join('; ');

/** What follows a sentence of story. The bare name of an item or a place would not say what became of it. */
export function giftsSentence(rewards: readonly Reward[], list: string): string {
  const gifts = list.replace(/(?<=^|[;,] | and )lose /g, 'lost ');
  const first = rewards.find((reward) => !isLoss(reward));
  if (first?.kind === 'item') return `Gained ${gifts}`;
  return first?.kind === 'place' && !first.closes ? `Found ${gifts}` : capital(gifts);
}

export const withReveals = (pawn: Pawn, rewards: readonly Reward[]): Pawn =>
  rewards.reduce((seer, reward) => (reward.kind === 'reveal' ? reveal(seer, reward.at) : seer), pawn);

/** Says what is on each square, and where each pool or place lies unless that is `foundIn`. */
export function giftsText(pawn: Pawn, campaign: Campaign, rewards: readonly Reward[], foundIn?: string): string {
  const seer = withReveals(pawn, rewards);
  return listRewards(rewards, (reward) => {
    const isSquare = reward.kind === 'reveal';
    const zone = isSquare
      ? cellAt(seer, campaign, reward.at)?.zone
      : 'zone' in reward && reward.zone !== foundIn && reward.zone;
    return rewardText(reward) + (zone ? ` ${isSquare ? 'as' : 'in'} ${zoneText(seer, campaign, zone)}` : '');
  });
}

/** `items` and `moves` describe gifts that the campaign lacks. */
export const knowing = (
  { campaign, ...scene }: Scene,
  items: readonly Item[] = [],
  moves: readonly Move[] = [],
): Scene => ({
  ...scene,
  campaign: { ...campaign, items: [...campaign.items, ...items], moves: [...campaign.moves, ...moves] },
});

function giveStat(pawn: Pawn, { campaign, hand }: Scene, reward: StatReward): Pawn {
  const { stat } = reward;
  const [amount, dice] = rollChange(hand, rewardText(reward), reward.amount, reward.dice);
  if (dice[0]) hand.say(`${changeText(amount)} ${REWARD_STATS[stat]}.`, { dice });
  if (stat === 'hp') {
    if (isDead(pawn)) return pawn;
    const changed = setHp(pawn, pawn.hp + amount, 'misadventure', hand);
    if (!isDead(changed))
      hand.say(
        amount > 0 && changed.hp === pawn.hp
          ? 'HP is full already.'
          : `HP ${pawn.hp} → ${changed.hp}${changed.hp < pawn.hp + amount ? ', which is full' : ''}.`,
      );
    return changed;
  }
  if (stat === 'level') return atLevel(pawn, Math.max(0, pawn.level + amount));
  if (stat === 'dp') {
    const zone = zoneHere(pawn, campaign);
    return zone ? withPoints(pawn, zone, amount) : pawn;
  }
  if (stat === 'exp') return gainExp(pawn, amount);
  if (stat === 'd20' && pawn.d20 + amount > MOST_D20) hand.say(`You can hold only ${MOST_D20} D20.`);
  if (stat === 'd20') return { ...pawn, d20: Math.max(0, Math.min(MOST_D20, pawn.d20 + amount)) };
  return shiftStat(pawn, stat, amount);
}

function give(pawn: Pawn, scene: Scene, reward: Reward, foundIn: string): Pawn {
  const { campaign, hand } = scene;
  switch (reward.kind) {
    case 'item':
      return stow(pawn, campaign, reward);
    case 'loss': {
      const held = countOf(pawn, reward.name);
      if (held < reward.count) hand.say(`You have ${held ? `only ${held}` : 'no'} ${reward.name} to lose.`);
      return takeUpTo(pawn, reward);
    }
    case 'move': {
      const move = named(campaign.moves, reward.name);
      if (!move) hand.say(`${reward.name} is not in the campaign: enter its dice on the sheet.`, ROUTINE);
      return {
        ...pawn,
        moves: withNamed(
          pawn.moves,
          move ?? named(pawn.moves, reward.name) ?? v.parse(Move, { name: reward.name, kind: 'attack' }),
        ),
      };
    }
    case 'quest': {
      const quest = named(campaign.quests, reward.name) ?? v.parse(Quest, { name: reward.name });
      if (named(pawn.quests, quest.name)) return pawn;
      if (quest.text) hand.say(quest.text, ROUTINE);
      return { ...pawn, quests: [...pawn.quests, { ...quest, done: false }] };
    }
    case 'fight': {
      const die = reward.die && hand.roll(reward.die, `How many: ${reward.name}`);
      if (die) hand.say(`${die.face} × ${reward.name}.`, { dice: [die] });
      return enqueue(pawn, campaign, Array(die ? die.face : 1).fill(reward.name));
    }
    case 'pool':
      return withPool(pawn, foundPool(reward.zone ?? foundIn, reward));
    case 'place': {
      const place = { zone: reward.zone ?? foundIn, name: reward.name, type: reward.type, note: reward.note };
      if (reward.closes) return withoutPlace(pawn, place);
      // Finding a place again must not wipe what the player wrote about it.
      const known = named(
        pawn.places.filter(({ zone }) => zone === place.zone),
        place.name,
      );
      return withPlace(pawn, { ...place, note: place.note || (known?.note ?? '') });
    }
    case 'route': {
      const route = { from: reward.from, to: reward.to };
      const others = pawn.routes.filter((known) => !sameRoute(known, route));
      return {
        ...pawn,
        routes: reward.closes ? others : others.length < pawn.routes.length ? pawn.routes : [...others, route],
      };
    }
    case 'reveal':
      return reveal(pawn, reward.at);
    case 'stat':
      return giveStat(pawn, scene, reward);
  }
}

/** `foundIn` is the zone for pools and places that name none; by default, where the pawn stands. */
export function giveAll(pawn: Pawn, scene: Scene, rewards: readonly Reward[], foundIn?: string): Pawn {
  const zone = foundIn ?? cellHere(pawn, scene.campaign)?.zone ?? 'nowhere';
  return rewards.reduce((given, reward) => give(given, scene, reward, zone), pawn);
}

export function giveAndTell(
  pawn: Pawn,
  scene: Scene,
  story: string,
  rewards: readonly Reward[],
  foundIn?: string,
): Pawn {
  const stop = /[.!?]$/.test(story) ? '' : '.';
  const gains = giftsText(pawn, scene.campaign, rewards, foundIn);
  const both =
    stop && !story.includes(':') ? `${story}: ${gains}.` : `${story}${stop} ${giftsSentence(rewards, gains)}.`;
  scene.hand.say(gains ? both : story + stop);
  return giveAll(pawn, scene, rewards, foundIn);
}
