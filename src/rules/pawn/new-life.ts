import { refuse } from '../refusal';
import { named } from '../words';
import type { Rule } from './action';
import type { Campaign, Stats } from './campaign';
import { atTime } from './clock';
import { totalOf, WEARABLE } from './gear';
import { FIRST_BUNDLE } from './levelling';
import { lastDayOf } from './life';
import { stow } from './pack';
import type { Pawn } from './pawn';
import { settle } from './question';

export const EMPTY_DAY: Pawn['today'] = { loot: [], meals: [], strides: [], offers: [] };

type Body = Pick<
  Pawn,
  | keyof Stats
  | 'hp'
  | 'scars'
  | 'drained'
  | 'exp'
  | 'nextBundle'
  | 'lifeExp'
  | 'bornOn'
  | 'causeOfDeath'
  | 'number'
  | 'lost'
  | 'corpses'
>;

const birth = ({ level, maxHp, attack, maxAp }: Stats, day: number): Body => ({
  level,
  hp: maxHp,
  maxHp,
  attack,
  maxAp,
  scars: 0,
  drained: { maxHp: 0, attack: 0, maxAp: 0 },
  exp: 0,
  nextBundle: FIRST_BUNDLE,
  lifeExp: 0,
  bornOn: day,
  causeOfDeath: null,
  number: 0,
  lost: null,
  corpses: [],
});

export const startOf = (campaign: Campaign): Pick<Pawn, 'at' | 'offBoard'> => ({
  at: campaign.board && campaign.start.at,
  offBoard: { zone: campaign.zones[0]?.id ?? null, unexplored: false },
});

const rested = (pawn: Pawn): Pawn => ({ ...pawn, hp: totalOf(pawn, 'maxHp') });

export interface Newcomer {
  readonly name: string;
  readonly stats?: Stats;
  readonly day?: number;
}

export function newPawn(campaign: Campaign, { name, stats = campaign.start, day = 1 }: Newcomer, time: number): Pawn {
  const bare: Pawn = {
    name: name.trim(),
    campaign: campaign.id,
    day,
    clock: { now: time, ahead: 0, date: null },
    ...birth(stats, day),
    ...startOf(campaign),
    bankedExp: 0,
    lives: [],
    d20: 1,
    rolledMove: null,
    revealed: [],
    routes: [],
    unread: null,
    searches: [],
    found: [],
    fight: null,
    kills: 0,
    duel: null,
    lastDuel: null,
    duelsSettled: [],
    pack: [],
    moves: [],
    pools: [],
    places: [],
    quests: campaign.start.quests
      .flatMap((title) => named(campaign.quests, title) ?? [])
      .map((quest) => ({ ...quest, done: false })),
    today: EMPTY_DAY,
    questions: [],
    updates: 0,
    jottings: { zones: [], enemies: [], squares: [] },
  };
  const packed = campaign.start.items.reduce((pawn, stack) => stow(pawn, campaign, stack), bare);
  const pack = packed.pack.map((item) => ({
    ...item,
    equipped: WEARABLE.includes(item.kind) && packed.pack.find((other) => other.kind === item.kind) === item,
  }));
  return atTime(rested({ ...packed, pack }), campaign.settings, time);
}

/** What the campaign's own rule gives for all EXP so far, or null where it has none. */
export function nextLifeStats(pawn: Pawn, { start, newLife }: Campaign): Stats | null {
  if (!newLife) return null;
  const gained = Math.floor((pawn.bankedExp + pawn.lifeExp) / newLife.expPerLevel);
  return {
    level: start.level + gained,
    maxHp: start.maxHp + gained * newLife.hpPerLevel,
    attack: start.attack + Math.floor(gained / newLife.levelsPerAttack),
    maxAp: start.maxAp + Math.floor(gained / newLife.levelsPerAp),
  };
}

/** As with its loot tables, only a solo campaign applies the rule by itself. To a GM it is a suggestion. */
export const ownLifeStats = (pawn: Pawn, campaign: Campaign): Stats | null =>
  campaign.run === 'solo' ? nextLifeStats(pawn, campaign) : null;

/** These were about the old body, and end with it. */
const MORTAL_MATTERS = ['new-life', 'level-down', 'food', 'long-lost'];

export const beginNewLife: Rule<'new-life'> = (pawn, { campaign, hand }, action) => {
  const stats = action.stats ?? ownLifeStats(pawn, campaign);
  if (!stats) return refuse('gm-decides', 'The GM sets the level and stats of a new life. Enter what they said.');
  const bankedExp = pawn.bankedExp + pawn.lifeExp;
  const life = {
    fromDay: pawn.bornOn,
    toDay: lastDayOf(pawn),
    level: pawn.level,
    exp: pawn.lifeExp,
    cause: pawn.causeOfDeath ?? '',
  };
  if (pawn.lifeExp > 0) hand.say(`Banked ${pawn.lifeExp} EXP${pawn.bankedExp > 0 ? `, for ${bankedExp} in all` : ''}.`);
  hand.say(
    `A new life: level ${stats.level}, Max HP ${stats.maxHp}, Attack ${stats.attack}, Max AP ${stats.maxAp}, before gear.`,
    {
      tone: 'good',
    },
  );
  return rested({
    ...settle(
      pawn,
      pawn.questions.filter((question) => MORTAL_MATTERS.includes(question.about.kind)),
    ),
    ...birth(stats, pawn.day),
    ...startOf(campaign),
    bankedExp,
    lives: [...pawn.lives, life],
    today: { ...pawn.today, meals: [] },
  });
};
