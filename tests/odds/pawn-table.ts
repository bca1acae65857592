import * as v from 'valibot';
import { FightSolver } from '../../src/odds/pawn/fight';
import { positionOf } from '../../src/odds/pawn/position';
import { Move } from '../../src/rules/pawn/item';
import { momentOf } from '../cases/pawn';

export const always = (move) => [{ rolls: [1, 6], ...move }];

export const BUGBEAR = {
  hp: 24,
  rows: [
    { rolls: [1, 1], act: 'idle' },
    { rolls: [2, 3], act: 'attack', amount: 5 },
    { rolls: [4, 5], act: 'defend', amount: 3 },
    { rolls: [6, 6], act: 'plunge', amount: 4 },
  ],
};

/** A moment in a fight with these enemies, called A, B and so on. */
export function facing(foes, { moves = [], settings = {}, ...pawn } = {}) {
  const enemies = Object.fromEntries(foes.map((foe, place) => ['ABC'[place], { level: 1, ...foe }]));
  const moment = momentOf({ pawn, settings, enemies, fighting: Object.keys(enemies) });
  return { ...moment, pawn: { ...moment.pawn, moves: moves.map((move) => v.parse(Move, move)) } };
}

export const positionAt = ({ pawn, campaign }) => positionOf(pawn, campaign.settings);

export const oddsAt = (moment, solver = new FightSolver()) => solver.oddsAt(positionAt(moment));

export const winsAt = (moment) => Object.fromEntries(oddsAt(moment).fight.moves.map(({ name, win }) => [name, win]));
