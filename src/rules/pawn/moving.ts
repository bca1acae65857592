import { isSame } from '../changes';
import { refuse } from '../refusal';
import { named, plural, withNamed } from '../words';
import type { Rule, Scene } from './action';
import type { Campaign } from './campaign';
import { worn } from './gear';
import { endOf, openPaths, pathsFor } from './paths';
import type { Carried, Pawn, RolledMove } from './pawn';
import { settle } from './question';
import { sameSquare, squareName } from './square';
import { boardOf, cellAt, cellHere, isOnUnexplored, placeText, zoneCalled, zoneHere } from './whereabouts';
import { sayRule } from './zone';

/** The highest roll that moves no square, one, two and three. */
const LAST_FACES = [1, 7, 13, 19];

export function moveFor(face: number): RolledMove | null {
  if (face === 1) return null;
  if (face === 20) return { shortest: 1, longest: 3, shoes: null };
  const squares = LAST_FACES.findIndex((last) => face <= last);
  return { shortest: squares, longest: squares, shoes: null };
}

export const distanceText = ({ shortest, longest }: RolledMove): string =>
  `${shortest < longest ? `${shortest} to ` : ''}${plural(longest, 'square')}`;

const isBlocked = (pawn: Pawn, campaign: Campaign, move: RolledMove): boolean =>
  boardOf(pawn, campaign) !== null && pathsFor(pawn, campaign, move).length === 0;

export const rollToMove: Rule<'roll-move'> = (pawn, { campaign, hand }) => {
  const die = hand.roll(20, 'Your D20');
  const move = moveFor(die.face);
  const spent = { ...pawn, d20: pawn.d20 - 1 };
  if (move && !isBlocked(pawn, campaign, move)) {
    const band =
      die.face < 20 ? ` (a roll of ${(LAST_FACES[move.longest - 1] ?? 0) + 1} to ${LAST_FACES[move.longest]})` : '';
    hand.say(`Move ${distanceText(move)}${band}.`, { dice: [die] });
    return { ...spent, rolledMove: move };
  }
  const why = move ? `No path of ${distanceText(move)} leads from here.` : 'No move on a 1.';
  hand.say(`${why} The D20 is spent.`, { dice: [die], tone: 'bad' });
  return spent;
};

const stridesTaken = (pawn: Pawn, shoes: string): number => named(pawn.today.strides, shoes)?.count ?? 0;

const stridesLeft = (pawn: Pawn, shoes: Carried): number =>
  Math.max(0, (shoes.stride?.uses ?? 0) - stridesTaken(pawn, shoes.name));

export const shoesReady = (pawn: Pawn): Carried[] => worn(pawn).filter((item) => stridesLeft(pawn, item) > 0);

export const stride: Rule<'stride'> = (pawn, { campaign, hand }, action) => {
  const shoes = named(worn(pawn), action.shoes);
  if (!shoes?.stride) return refuse('no-shoes', `You have no ${action.shoes} equipped that can move you.`);
  if (stridesLeft(pawn, shoes) === 0) return refuse('no-strides', `${shoes.name}: no uses left today.`);
  const move = { shortest: shoes.stride.distance, longest: shoes.stride.distance, shoes: shoes.name };
  if (isBlocked(pawn, campaign, move)) return refuse('no-path', `No path of ${distanceText(move)} leads from here.`);
  hand.say(`${shoes.name}: move ${distanceText(move)}.`);
  return { ...pawn, rolledMove: move };
};

/** `moved` is the pawn on its new square; this does what arriving there does. */
export function arrive(pawn: Pawn, moved: Pawn, { campaign, hand }: Scene, how: string): Pawn {
  hand.say(`${how} ${placeText(moved, campaign)}.`);
  if (isOnUnexplored(moved, campaign)) hand.say(`${pawn.name} waits here until it is revealed tomorrow.`);
  const arrived = { ...moved, rolledMove: null };
  if (cellHere(pawn, campaign)?.zone === cellHere(moved, campaign)?.zone) return arrived;
  sayRule(hand, 'leaving', zoneHere(pawn, campaign));
  sayRule(hand, 'entering', zoneHere(moved, campaign));
  return { ...arrived, number: 0 };
}

/** Shoes are used up by moving, not by looking at where they lead. */
function wearShoes(pawn: Pawn): Pawn {
  const name = pawn.rolledMove?.shoes;
  if (!name) return pawn;
  const strides = withNamed(pawn.today.strides, { name, count: stridesTaken(pawn, name) + 1 });
  return { ...pawn, today: { ...pawn.today, strides } };
}

export const move: Rule<'move'> = (pawn, scene, { to }) => {
  const path = openPaths(pawn, scene.campaign).find((open) => sameSquare(endOf(open), to));
  if (!path) return refuse('out-of-reach', `This move cannot end on ${squareName(to)}.`);
  return arrive(
    pawn,
    { ...wearShoes(pawn), at: to },
    scene,
    `Walked ${path.slice(0, -1).map(squareName).join(' → ')} →`,
  );
};

/** With no name, the pawn stands on an unexplored square. */
export function standOffBoard(pawn: Pawn, campaign: Campaign, name: string | null, called?: string): Pawn {
  const there = name === null ? { pawn, id: null } : zoneCalled(pawn, campaign, name);
  return {
    ...there.pawn,
    at: null,
    offBoard: { zone: there.id, unexplored: name === null, ...(called && { called }) },
  };
}

export const land: Rule<'land'> = (pawn, scene, { zone, called, at }) => {
  if (boardOf(pawn, scene.campaign)) return refuse('on-board', 'Choose a lit square on the board.');
  if (at && !cellAt(pawn, scene.campaign, at)) return refuse('no-square', `There is no square at ${squareName(at)}.`);
  const worn = wearShoes(pawn);
  return arrive(pawn, at ? { ...worn, at } : standOffBoard(worn, scene.campaign, zone, called), scene, 'Moved to');
};

export const stayPut: Rule<'stay'> = (pawn, { hand }) => {
  hand.say(pawn.rolledMove?.shoes ? 'Stayed put.' : 'Stayed put. The D20 is spent.');
  return { ...pawn, rolledMove: null };
};

export const nameZone: Rule<'name-zone'> = (pawn, { campaign, hand }, { name }) => {
  hand.say(`This square is ${name.trim()}.`);
  const at = campaign.board && pawn.at;
  const answered = settle(
    pawn,
    pawn.questions.filter(({ about }) => about.kind === 'reveal' && isSame(about.at, at)),
  );
  if (!at) return standOffBoard(answered, campaign, name, pawn.offBoard.called);
  const { pawn: jotted, id } = zoneCalled(answered, campaign, name);
  const squares = [...jotted.jottings.squares.filter((other) => !sameSquare(other.at, at)), { at, zone: id }];
  return { ...jotted, jottings: { ...jotted.jottings, squares } };
};
