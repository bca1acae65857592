import { type Hand, rollMany } from '../dice';
import { refuse } from '../refusal';
import { and, plural } from '../words';
import type { Rule } from './action';
import type { Campaign, Settings } from './campaign';
import { STAT_NAMES, STATS, shiftStat, totalOf } from './gear';
import type { Stat, StatPoints } from './item';
import { isDead } from './life';
import type { Pawn } from './pawn';
import { ask, questionsOf, settle } from './question';

export const FIRST_BUNDLE = 10;
export const EXP_PER_LEVEL_DOWN = 10;
/** Below this level the chapter says that levelling down can be left to the GM. */
export const BUNDLE_FROM_LEVEL = 5;

export const LOSS: Record<Stat, number> = { maxHp: 3, attack: 1, maxAp: 1 };
export const CUSHION: Record<Stat, number> = { maxHp: 10, attack: 1, maxAp: 3 };

export const statHitBy = (face: number): Stat => (face <= 2 ? 'maxHp' : face <= 4 ? 'attack' : 'maxAp');

const shiftText = (before: Pawn, after: Pawn, stat: Stat): string =>
  `${STAT_NAMES[stat]} ${before[stat]} → ${after[stat]}${totalOf(after, stat) === after[stat] ? '' : ` (with gear, ${totalOf(before, stat)} → ${totalOf(after, stat)})`}`;

/** One level's three dice, in order. A cushion cancels a die; it does not clamp. */
export function loseStats(pawn: Pawn, hand: Hand, cushioned: boolean): Pawn {
  return rollMany(hand, 3, 6, cushioned ? 'Bundle' : 'Mandatory level-down').reduce((before, die) => {
    const stat = statHitBy(die.face);
    if (cushioned && before[stat] - LOSS[stat] < CUSHION[stat]) {
      hand.say(`${STAT_NAMES[stat]} stays ${before[stat]}: a bundle takes it no lower.`, {
        dice: [die],
        tone: 'good',
      });
      return before;
    }
    const after = shiftStat(before, stat, -LOSS[stat]);
    hand.say(
      after[stat] === before[stat] ? `${STAT_NAMES[stat]} can go no lower.` : `${shiftText(before, after, stat)}.`,
      { dice: [die], tone: 'bad' },
    );
    return { ...after, drained: { ...before.drained, [stat]: before.drained[stat] + before[stat] - after[stat] } };
  }, pawn);
}

export const atLevel = (pawn: Pawn, level: number): Pawn => ({
  ...pawn,
  level,
  nextBundle: level === 0 ? FIRST_BUNDLE : pawn.nextBundle,
});

export const canFillBundle = (pawn: Pawn): boolean => pawn.level > 0 && pawn.exp >= pawn.nextBundle;

/** The level and EXP side of a bundle, without its dice. */
export const storeBundle = (pawn: Pawn): Pawn =>
  atLevel({ ...pawn, exp: pawn.exp - pawn.nextBundle, nextBundle: pawn.nextBundle + FIRST_BUNDLE }, pawn.level - 1);

export const bundle: Rule<'bundle'> = (pawn, { hand }) => {
  if (pawn.level === 0) return refuse('level-zero', 'At level 0 there is no levelling down. EXP just gathers.');
  if (!canFillBundle(pawn))
    return refuse('bundle-not-full', `The bundle takes ${pawn.nextBundle} EXP, and you have ${pawn.exp}.`);
  const lower = storeBundle(pawn);
  hand.say(
    `Bundled ${pawn.nextBundle} EXP: level ${pawn.level} → ${lower.level}. The next bundle takes ${lower.nextBundle}.`,
  );
  return loseStats(lower, hand, true);
};

/** What day's end would take: `levels` now, and `overshoot` levels more that the pawn does not have. */
export function mandatoryFall(pawn: Pawn, { tooMuchExp }: Settings): { levels: number; overshoot: number } {
  const tooMuch = pawn.exp >= (tooMuchExp === 'ten' ? EXP_PER_LEVEL_DOWN : pawn.nextBundle);
  const due = tooMuch && pawn.level > 0 && !isDead(pawn) ? Math.floor(pawn.exp / EXP_PER_LEVEL_DOWN) : 0;
  const levels = Math.min(due, pawn.level);
  return { levels, overshoot: due - levels };
}

/** With no GM to owe them, a solo pawn's dice are rolled at once. */
export function fallLevels(pawn: Pawn, { settings, run }: Campaign, hand: Hand): Pawn {
  const { levels, overshoot } = mandatoryFall(pawn, settings);
  if (levels === 0) return pawn;
  const cost = `level ${pawn.level} → ${pawn.level - levels}, and ${plural(3 * levels, 'die', 'dice')} ${run === 'solo' ? 'of stats, however low they are' : 'for the GM to roll'}`;
  hand.say(`Mandatory level-down for ${pawn.exp} unbundled EXP: ${cost}.`, { tone: 'bad' });
  let fallen = atLevel({ ...pawn, exp: pawn.exp - levels * EXP_PER_LEVEL_DOWN }, pawn.level - levels);
  for (let level = 1; level <= levels; level++) {
    fallen = run === 'solo' ? loseStats(fallen, hand, false) : ask(fallen, { kind: 'level-down' }, `${level}`);
  }
  if (overshoot === 0) return fallen;
  hand.say('More levels were due than were left: the GM may set a Post-Down Penalty.', { tone: 'bad' });
  return ask(fallen, { kind: 'post-down', levels: overshoot });
}

export const takeOwedDice: Rule<'level-down'> = (pawn, { hand }, { question }) => {
  const owed = questionsOf(pawn, 'level-down').find(({ id }) => question === null || id === question);
  if (!owed) return refuse('nothing-owed', 'No level-down dice are owed.');
  hand.say('The GM’s dice for a mandatory level-down, with no cushions:');
  return loseStats(settle(pawn, [owed]), hand, false);
};

function restore(pawn: Pawn, points: StatPoints): Pawn {
  return STATS.reduce((fed, stat) => {
    const back = Math.min(points[stat], fed.drained[stat]);
    return { ...shiftStat(fed, stat, back), drained: { ...fed.drained, [stat]: fed.drained[stat] - back } };
  }, pawn);
}

/** What levelling down has taken, less what today's meals are known to bring back. */
export const stillDrained = (pawn: Pawn): StatPoints =>
  pawn.today.meals.reduce((fed, { restores }) => (restores ? restore(fed, restores) : fed), pawn).drained;

export function digest(pawn: Pawn, hand: Hand, fellToday: boolean): Pawn {
  const { meals } = pawn.today;
  if (meals.length === 0 || isDead(pawn)) return pawn;
  if (fellToday) {
    hand.say('Food does nothing on a day with a mandatory level-down.', { tone: 'bad' });
    return pawn;
  }
  const fed = meals.reduce((eater, { name, restores }, at) => {
    if (!restores) return eater;
    const after = restore(eater, restores);
    const gains = STATS.filter((stat) => after[stat] > eater[stat]).map((stat) => shiftText(eater, after, stat));
    const own = STATS.filter((stat) => restores[stat] > 0).map((stat) => STAT_NAMES[stat]);
    const isNews = meals.findIndex((meal) => meal.name === name) === at && STATS.some((stat) => pawn.drained[stat] > 0);
    if (gains[0] || isNews) hand.say(`${name}: ${and(gains) || `no lost ${own.join(' or ') || 'stat'} to win back`}.`);
    return after;
  }, pawn);
  const unknown = meals.filter((meal) => !meal.restores).map((meal) => meal.name);
  return unknown.length > 0 ? ask(fed, { kind: 'food', meals: unknown }) : fed;
}
