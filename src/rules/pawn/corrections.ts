import { isRefusal, type Refusal, refuse } from '../refusal';
import { LARGEST_NUMBER } from '../shapes';
import type { Correctable, Rule, Scene } from './action';
import type { Campaign } from './campaign';
import { atTime } from './clock';
import { beat } from './fighting';
import { LOWEST, STAT_NAMES, shiftStat, totalOf, withinMaxima } from './gear';
import type { Stat } from './item';
import { gainExp, setHp } from './life';
import { lostFor, lostMinutes } from './lost';
import { arrive, standOffBoard } from './moving';
import { HIGHEST_SAFE_NUMBER, MOST_D20, type Pawn } from './pawn';
import { currentFoe } from './queue';
import { searchIn, withSearch } from './searches';
import { squareName } from './square';
import { cellAt, zoneHere } from './whereabouts';

/** A number on the sheet that can be set by hand. */
export interface Dial {
  readonly name: string;
  readonly value: number;
  readonly min: number;
  readonly max: number;
  set(value: number, scene: Scene): Pawn;
}

/** The dials that the pawn has right now: a fight's are there only during one. */
export function dialsOf(pawn: Pawn, campaign: Campaign): Partial<Record<Correctable, Dial>> {
  const dial = (
    name: string,
    value: number,
    set: Dial['set'],
    min: number = 0,
    max: number = LARGEST_NUMBER,
  ): Dial => ({ name, value, set, min, max });
  const plain = (key: Correctable & keyof Pawn, name: string, min?: number, max?: number): Dial =>
    dial(name, pawn[key], (value) => withinMaxima({ ...pawn, [key]: value }), min, max);
  const stat = (key: Stat): Dial => plain(key, `${STAT_NAMES[key]} without gear`, LOWEST[key]);
  const { fight } = pawn;
  const foe = fight && !fight.pause && currentFoe(fight);
  const zone = zoneHere(pawn, campaign);

  return {
    hp: dial('HP', pawn.hp, (hp, { hand }) => setHp(pawn, hp, 'the GM’s ruling', hand), 0, totalOf(pawn, 'maxHp')),
    ...(foe && {
      ap: dial(
        'AP',
        fight.stance.ap,
        (ap) => ({ ...pawn, fight: { ...fight, stance: { ...fight.stance, ap } } }),
        0,
        totalOf(pawn, 'maxAp'),
      ),
      enemyHp: dial(
        `${foe.name}’s HP`,
        fight.enemyHp,
        (enemyHp, scene) => (enemyHp === 0 ? beat(pawn, fight, foe, scene) : { ...pawn, fight: { ...fight, enemyHp } }),
        0,
        foe.hp,
      ),
      enemyAp: dial(
        `${foe.name}’s AP`,
        fight.stance.enemyAp,
        (enemyAp) => ({ ...pawn, fight: { ...fight, stance: { ...fight.stance, enemyAp } } }),
        0,
        foe.maxAp,
      ),
    }),
    maxHp: stat('maxHp'),
    attack: stat('attack'),
    maxAp: stat('maxAp'),
    level: plain('level', 'Level'),
    exp: dial('Unbundled EXP', pawn.exp, (exp) => gainExp(pawn, exp - pawn.exp)),
    nextBundle: plain('nextBundle', 'Bundle size', 1),
    lifeExp: plain('lifeExp', 'EXP this life'),
    bankedExp: plain('bankedExp', 'Banked EXP'),
    // A scar is a point of Max HP.
    scars: dial('Scars', pawn.scars, (scars, { hand }) => {
      const scarred = shiftStat({ ...pawn, scars }, 'maxHp', pawn.scars - scars);
      hand.say(`Max HP ${totalOf(pawn, 'maxHp')} → ${totalOf(scarred, 'maxHp')}.`);
      return scarred;
    }),
    d20: plain('d20', 'D20 held', 0, MOST_D20),
    // The corrected day is today's, which also frees a pawn whose phone once showed a date far ahead.
    day: dial(
      'Day',
      pawn.day,
      (day, { time }) => atTime({ ...pawn, day, clock: { ...pawn.clock, date: null } }, campaign.settings, time),
      1,
    ),
    number: plain('number', 'Explore Number', 0, HIGHEST_SAFE_NUMBER),
    ...(zone && {
      discovery: dial(`Discovery Points in ${zone.name}`, searchIn(pawn, zone).points, (points) =>
        withSearch(pawn, { ...searchIn(pawn, zone), points }),
      ),
    }),
    lostMinutes: dial('Minutes still lost', lostMinutes(pawn), (minutes) => lostFor(pawn, minutes)),
  };
}

function because(reason: string): string | Refusal {
  return reason.trim()
    ? `Corrected by hand (${reason.trim()}):`
    : refuse('no-reason', 'Give a reason, so that the GM can follow it.');
}

export const correct: Rule<'correct'> = (pawn, scene, { what, value, reason }) => {
  const dial = dialsOf(pawn, scene.campaign)[what];
  const opening = because(reason);
  if (!dial) return refuse('no-such-number', 'That number is not in play right now.');
  if (value < dial.min || value > dial.max)
    return refuse('out-of-range', `${dial.name} must be from ${dial.min} to ${dial.max}.`);
  if (isRefusal(opening)) return opening;
  scene.hand.say(`${opening} ${dial.name} ${dial.value} → ${value}.`);
  return dial.set(value, scene);
};

export const put: Rule<'put'> = (pawn, scene, { at, zone, reason }) => {
  const opening = because(reason);
  if (at && !cellAt(pawn, scene.campaign, at)) return refuse('no-square', `There is no square at ${squareName(at)}.`);
  if (isRefusal(opening)) return opening;
  return arrive(pawn, at ? { ...pawn, at } : standOffBoard(pawn, scene.campaign, zone), scene, `${opening} now at`);
};

/** The way out of any half-finished thing, so that the app never traps a player. */
export const callOff: Rule<'call-off'> = (pawn, { hand }, { reason }) => {
  const opening = because(reason);
  const what = pawn.unread ? 'unread' : pawn.duel ? 'duel' : pawn.fight ? 'fight' : null;
  if (!what) return refuse('nothing-to-call-off', 'There is no fight, duel or throw to call off.');
  if (isRefusal(opening)) return opening;
  hand.say(`${opening} the ${what === 'unread' ? 'throw' : what} is called off.`);
  return { ...pawn, [what]: null };
};

export const rename: Rule<'rename'> = (pawn, { hand }, { name }) => {
  hand.say(`${pawn.name} is now called ${name.trim()}.`);
  return { ...pawn, name: name.trim() };
};
