import type { Hand } from '../dice';
import { isRefusal, type Refusal, refuse } from '../refusal';
import { LONGEST_NAME } from '../shapes';
import { and, named, sameName } from '../words';
import type { Doing } from './actions';
import { directionTo, type Facing } from './grid';
import { setDown } from './ground';
import { slotIn } from './initiative';
import { rollCheck } from './rolls';
import {
  type Figure,
  figureIn,
  isFighting,
  MOST_FIGURES,
  presentFigure,
  type Skirmish,
  stillHere,
  withFigure,
} from './skirmish';

const TOKENS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ123456789';

function firstFree(make: (number: number) => string, isTaken: (made: string) => boolean): string {
  let number = 1;
  while (isTaken(make(number))) number++;
  return make(number);
}

function freeName({ figures }: Skirmish, name: string, several: boolean): string {
  const isTaken = (made: string): boolean => named(figures, made) !== undefined;
  if (!several && !isTaken(name) && !isTaken(`${name} 1`)) return name;
  return firstFree((number) => `${name.slice(0, LONGEST_NAME - 4)} ${number + (isTaken(name) ? 1 : 0)}`, isTaken);
}

/** "Rat 2" is R2 and "Rat 12" is 12. "River troll" is RT, so that it is not taken for one of the rats. */
function freeToken({ figures }: Skirmish, name: string, monster: boolean): string {
  const initials =
    name
      .toUpperCase()
      .replace(/ (?:THE|OF)(?= )/g, '')
      .match(/(?<!\S)\p{Lu}/gu) ?? [];
  const number = name.match(/ (\d\d?)$/)?.[1];
  // A character goes by their first name: Brunhild Ironside as BI would pass for Birch. But "Ol" reads as 01.
  const pair = monster || !/^\p{Lu}(?!l)\p{Ll}/u.test(name) ? initials.slice(0, 2).join('') : name.slice(0, 2);
  const best = number ? [...initials.map((initial) => initial + number), number] : [pair];
  // Beside Brunhilde, Bram is Ba: "Br" would fit both.
  const rivals = figures
    .map((other) => other.name.toLowerCase())
    .filter((other) => other[0] === name[0]?.toLowerCase());
  const telling = [...name.toLowerCase()].filter(
    (letter, at) => /\p{L}/u.test(letter) && rivals.every((other) => other[at] !== letter),
  );
  const pairs = initials[0] ? telling.map((letter) => initials[0] + letter) : [];
  const wishes = [...best, ...(monster ? [...initials, ...pairs] : [...pairs, ...initials]), ...TOKENS].filter(
    (token) => token !== '' && token.length <= 2,
  );
  return wishes.find((token) => !figures.some((other) => !other.left && other.token === token)) ?? '0';
}

const towardMiddle = ({ map }: Skirmish, { at }: Figure): Facing =>
  map && at ? directionTo(at, [((map[0]?.length ?? 1) - 1) / 2, (map.length - 1) / 2]) : 'n';

function newFigure(fight: Skirmish, { creature, count, sheet, near, facing, ...rest }: Doing<'add'>): Figure | Refusal {
  const name = freeName(fight, creature.name, count > 1);
  const side = fight.figures.find((other) => sameName(other.side, rest.side))?.side ?? rest.side;
  const figure: Figure = {
    ...creature,
    id: firstFree(String, (id) => figureIn(fight, id) !== undefined),
    name,
    token: freeToken(fight, name, creature.monster),
    side,
    // A monster's sheet is a pattern for many, so nothing is carried back to it.
    sheet: creature.monster || count > 1 ? null : sheet,
    at: null,
    facing: 'n',
    effects: [],
    left: false,
  };
  const placed = fight.map ? setDown(fight, figure, near) : figure;
  return isRefusal(placed) ? placed : { ...placed, facing: facing ?? towardMiddle(fight, placed) };
}

export function add(fight: Skirmish, action: Doing<'add'>, hand: Hand): Skirmish | Refusal {
  const present = stillHere(fight.figures);
  if (present.length + action.count > MOST_FIGURES) {
    return refuse('too-many-figures', `A fight holds ${MOST_FIGURES} figures, and this one has ${present.length}.`);
  }
  const twin = fight.figures.find(({ sheet }) => sheet !== null && sheet === action.sheet);
  if (twin && !twin.left) return refuse('already-here', `${twin.name} is already in this fight.`);
  // One who left and comes back is still hurt: the sheet has not heard of this fight yet.
  const harm = twin ? { lostVitality: twin.lostVitality, lostWounds: twin.lostWounds } : {};
  let next = twin ? withFigure(fight, { ...twin, sheet: null }) : fight;
  for (let added = 0; added < action.count; added++) {
    const figure = newFigure(next, action);
    if (isRefusal(figure)) return figure;
    next = { ...next, figures: [...next.figures, { ...figure, ...harm }] };
  }
  const names = next.figures.slice(fight.figures.length).map(({ name }) => name);
  hand.say(`${and(names)} ${names.length === 1 ? 'joins' : 'join'} ${action.side}.`);
  return next;
}

export function addLatecomers(fight: Skirmish, action: Doing<'add'>, hand: Hand): Skirmish | Refusal {
  const next = add(fight, action, hand);
  return isRefusal(next) ? next : slotIn(next, next.figures.slice(fight.figures.length), action.situations, hand);
}

/** Readies another fight on the same ground, with each side back at its edge. Vitality and Wounds carry over. */
export function regroup(fight: Skirmish, _action: Doing<'regroup'>, hand: Hand): Skirmish {
  hand.say('The survivors regroup for another fight.');
  let next: Skirmish = { ...fight, figures: [], order: [], round: 0, over: false };
  for (const survivor of fight.figures.filter(isFighting)) {
    const placed = fight.map ? setDown(next, survivor, null) : survivor;
    const figure = isRefusal(placed) ? survivor : placed;
    next = { ...next, figures: [...next.figures, { ...figure, facing: towardMiddle(fight, figure), effects: [] }] };
  }
  return next;
}

export function remove(fight: Skirmish, { who }: Doing<'remove'>, hand: Hand): Skirmish | Refusal {
  const figure = presentFigure(fight, who);
  if (isRefusal(figure)) return figure;
  hand.say(`${figure.name} leaves the fight.`);
  if (fight.order.length > 0) return withFigure(fight, { ...figure, left: true, at: null });
  return { ...fight, figures: fight.figures.filter((other) => other !== figure) };
}

export function check(fight: Skirmish, action: Doing<'check'>, hand: Hand): Skirmish | Refusal {
  const figure = presentFigure(fight, action.who);
  if (isRefusal(figure)) return figure;
  rollCheck(figure, fight.settings, action, hand);
  return fight;
}
