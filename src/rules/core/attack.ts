import { facesOf, type Hand, rollMany, total } from '../dice';
import { isRefusal, type Refusal, refuse } from '../refusal';
import { plural, signed, sumText } from '../words';
import type { Doing } from './actions';
import { movementsOf } from './creature';
import { afflict } from './effects';
import type { Effect, Special } from './equipment';
import { squareName } from './grid';
import { terrainAt } from './ground';
import { hurt } from './health';
import { armorOf, defenseOf, dynamicParts, explain, sumOf } from './numbers';
import { type Clash, clashOf, pushPath } from './reach';
import { roll2D6 } from './rolls';
import type { Settings } from './settings';
import { type Figure, has, type Skirmish, withFigure } from './skirmish';

/** A `perfect` hit is 6+6: a critical that also ignores Armor. */
export type Blow = 'fumble' | 'miss' | 'hit' | 'critical' | 'perfect';

export const isCritical = (blow: Blow): boolean => blow === 'critical' || blow === 'perfect';
export const isHit = (blow: Blow): boolean => blow === 'hit' || isCritical(blow);

const VERDICTS: Record<Blow, string> = {
  fumble: 'Fumble',
  miss: 'Miss',
  hit: 'Hit',
  critical: 'Critical hit',
  perfect: 'Critical hit',
};

const ignoredBy = ({ doubleSixSkipsVitality }: Settings): string =>
  `Armor${doubleSixSkipsVitality ? ' and Vitality' : ''}`;

function reasonFor(blow: Blow, settings: Settings, hurts: boolean): string {
  if (blow === 'fumble') return ': 1+1 always misses';
  return blow === 'perfect' ? `: 6+6 always hits${hurts ? `, and ignores ${ignoredBy(settings)}` : ''}` : '';
}

function blowOf(double: number | null, meetsDefense: boolean): Blow {
  if (double === 1) return 'fumble';
  if (double === 6) return 'perfect';
  if (!meetsDefense) return 'miss';
  return double === null ? 'hit' : 'critical';
}

export function rollToHit(clash: Clash, settings: Settings, hand: Hand, special?: string): Blow {
  const { attacker, target, situations } = clash;
  const extra = [
    { label: 'from behind', amount: clash.fromBehind ? settings.rearBonus : 0 },
    { label: 'bonus', amount: clash.bonus?.attack ?? 0 },
  ];
  const defense = defenseOf(target, clash.targetSituations).total;
  // The sheet shows the usual Defense, so only what is switched on needs explaining.
  const guards = dynamicParts(target, 'defense', clash.targetSituations);
  const usual = [defenseOf(target).total, ...guards.map(({ amount, label }) => `${signed(amount)} ${label}`)];
  const against = `Defense ${defense}${guards[0] ? ` (${usual.join(' ')})` : ''}`;
  // 1+1 always misses, and 6+6 always hits.
  const need = (added: number): string =>
    `To hit ${target.name}: ${defense - added >= 12 ? '6+6' : `${Math.max(3, defense - added)} or more`} on the two dice.`;
  const roll = roll2D6(
    attacker,
    settings,
    { kind: 'attack', stat: 'agility', situations, extra, need, called: special },
    hand,
  );
  const blow = blowOf(roll.double, roll.total >= defense);
  hand.say(
    `${attacker.name} ${special ? `tries ${special} on` : 'attacks'} ${target.name}: ${explain(roll)} against ${against}. ${VERDICTS[blow]}${reasonFor(blow, settings, !special)}.`,
    {
      dice: roll.dice,
      gist: VERDICTS[blow],
      sum: `${explain(roll)} vs ${against}`,
      // The table is on the heroes' side. A miss has no colour, or at a glance it reads as a hit.
      ...(isHit(blow) && { tone: attacker.monster && !target.monster ? 'bad' : 'good' }),
    },
  );
  return blow;
}

export function rollDamage(clash: Clash, settings: Settings, blow: Blow, hand: Hand): number {
  const { attacker, target, situations } = clash;
  const extra = [{ label: 'bonus', amount: clash.bonus?.damage ?? 0 }];
  const wreckerDice = has(target, 'down') ? (attacker.weapon?.wrecker ?? 0) : 0;
  const called = wreckerDice > 0 ? 'base damage' : 'damage';
  const roll = roll2D6(attacker, settings, { kind: 'damage', stat: 'power', situations, extra, called }, hand);
  const wrecker = rollMany(hand, wreckerDice, 6, `${attacker.name}’s Wrecker damage`);
  const damage = sumOf([
    ...roll.parts,
    ...wrecker.map(({ face }) => ({ label: 'Wrecker', amount: face })),
    { label: 'Armor', amount: blow === 'perfect' ? 0 : -armorOf(target, settings, clash.targetSituations).total },
  ]);
  const ignoring = `, ignoring ${ignoredBy(settings)}`;
  const remark = damage.total <= 0 ? ', so none' : blow === 'perfect' ? ignoring : '';
  const dealt = Math.max(0, damage.total);
  hand.say(`Damage: ${explain(damage)}${remark}.`, {
    dice: [...roll.dice, ...wrecker],
    gist: dealt ? `${dealt} damage` : `no damage to ${target.name}`,
    sum: `${explain(damage)}${remark || ' damage'}`,
  });
  return dealt;
}

const criticalEffects = ({ attacker }: Clash, blow: Blow): Effect[] =>
  isCritical(blow) ? (attacker.weapon?.critical ?? []) : [];

export function attack(fight: Skirmish, aim: Doing<'attack'>, hand: Hand): Skirmish | Refusal {
  const { settings } = fight;
  const clash = clashOf(fight, aim);
  if (isRefusal(clash)) return clash;
  const blow = rollToHit(clash, settings, hand);
  if (!isHit(blow)) return fight;
  const first = blow === 'perfect' && settings.doubleSixSkipsVitality ? 'wounds' : 'vitality';
  const target = hurt(clash.target, rollDamage(clash, settings, blow, hand), first, hand);
  return withFigure(fight, afflict(target, criticalEffects(clash, blow), fight.turn, hand));
}

function pushText({ name, at }: Figure, moved: number, squares: number): string {
  if (!at) return `Move ${name} directly away, stopping before anything in the way.`;
  if (moved === 0) return `The way is blocked, so ${name} stays at ${squareName(at)}.`;
  if (moved < squares) return `${name} is stopped at ${squareName(at)}, after ${plural(moved, 'square')}.`;
  return `${name} is pushed to ${squareName(at)}.`;
}

function pushGist(at: Figure['at'], moved: number, squares: number): string {
  if (!at) return `pushed ${plural(squares, 'square')}`;
  return moved > 0 ? `pushed to ${squareName(at)}` : 'no room to push';
}

function push(fight: Skirmish, { attacker, target }: Clash, special: Special, hand: Hand): Figure {
  if (special.dice > 0 && target.at && pushPath(fight, attacker, target, 1).length === 0) {
    hand.say(`${special.name}: ${pushText(target, 0, 0)}`, { gist: pushGist(target.at, 0, 0) });
    return target;
  }
  const dice = rollMany(hand, special.dice, 6, `${attacker.name}’s ${special.name} distance`);
  const squares = special.squares + total(dice);
  if (squares === 0) return target;
  const path = pushPath(fight, attacker, target, squares);
  const at = path.at(-1) ?? target.at;
  const parts = [...facesOf(dice), special.squares].filter((part) => part > 0);
  const result = pushText({ ...target, at }, path.length, squares);
  hand.say(`${special.name}: ${sumText(parts)} ${squares === 1 ? 'square' : 'squares'}. ${result}`, {
    dice,
    gist: pushGist(at, path.length, squares),
  });
  const ground = path.length > 0 && at && terrainAt(fight, at);
  const known = movementsOf(target);
  if (ground && !ground.ways.some(({ by }) => known.includes(by)))
    hand.say(`${target.name} cannot cross ${ground.name}: the GM says what comes of it.`, { tone: 'bad' });
  return { ...target, at };
}

export function special(fight: Skirmish, aim: Doing<'special'>, hand: Hand): Skirmish | Refusal {
  const clash = clashOf(fight, aim);
  if (isRefusal(clash)) return clash;
  const { name, weapon } = clash.attacker;
  if (!weapon?.special) return refuse('no-special', `${name} has no weapon with a special.`);
  const blow = rollToHit(clash, fight.settings, hand, weapon.special.name);
  if (!isHit(blow)) return fight;
  const target = push(fight, clash, weapon.special, hand);
  const effects = [...weapon.special.effects, ...criticalEffects(clash, blow)];
  return withFigure(fight, afflict(target, effects, fight.turn, hand));
}
