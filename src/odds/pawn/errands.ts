// The odds of the small rolls: moving, healing, harvesting and quest drops.
import type { Campaign, Settings } from '../../rules/pawn/campaign';
import type { QuestDrop } from '../../rules/pawn/enemy';
import { shiftStat } from '../../rules/pawn/gear';
import { HEAL_DIE, isScarring, scarsFor } from '../../rules/pawn/healing';
import { harvestSize, harvestWorks, needsRoll, PLENTY } from '../../rules/pawn/materials';
import { rollToMove } from '../../rules/pawn/moving';
import { endOf, openPaths } from '../../rules/pawn/paths';
import type { Pawn } from '../../rules/pawn/pawn';
import { dropsOn } from '../../rules/pawn/spoils';
import { hasSquare, type Square } from '../../rules/pawn/square';
import { isRefusal } from '../../rules/refusal';
import { chanceOf, everyOutcome, meanOf, merged } from '../enumerate';
import { advance, branchesOf, certainly, chanceThat, shifted } from './chance';

/** Every square on which the next D20 could let the pawn end, by column and then row, and the chance that it does. */
export function reachOdds(pawn: Pawn, campaign: Campaign): { square: Square; chance: number }[] {
  const rolls = [
    ...everyOutcome((hand) => {
      const scene = { campaign, hand, time: pawn.clock.now };
      const rolled = rollToMove({ ...pawn, rolledMove: null }, scene, { do: 'roll-move' });
      return isRefusal(rolled) ? [] : openPaths(rolled, campaign).map(endOf);
    }),
  ];
  const squares = new Map(rolls.flatMap(({ result }) => result).map((square) => [`${square}`, square]));
  return [...squares.values()]
    .sort((a, b) => a[0] - b[0] || a[1] - b[1])
    .map((square) => ({ square, chance: chanceOf(rolls, (ends) => hasSquare(ends, square)) }));
}

/** For a Field Heal with so many dice: the chance of any scar, and the mean Max HP lost. */
export function scarOdds(pawn: Pawn, settings: Settings, dice: number): { scarred: number; scars: number } {
  const die = merged(everyOutcome((hand) => Number(isScarring(hand.roll(HEAL_DIE, '').face))));
  let ones = certainly(0);
  for (let thrown = 0; thrown < dice; thrown++) ones = advance(ones, (count) => shifted(die, (one) => count + one));
  const scarsOn = (count: number): number =>
    pawn.maxHp - shiftStat(pawn, 'maxHp', -scarsFor(count, dice, settings)).maxHp;
  return { scarred: chanceThat(ones, (count) => scarsOn(count) > 0), scars: meanOf(branchesOf(ones), scarsOn) };
}

const D100 = [...everyOutcome((hand) => hand.roll(100, '').face)];

const harvestChance = (units: number | null): number =>
  needsRoll(units) ? chanceOf(D100, (face) => harvestWorks(face, units)) : 1;

/** The chance that the next harvest works, and the mean haul if this pawn drains the pool (null if it never dries). */
export function harvestOdds(pawn: Pawn, units: number | null): { works: number; haul: number | null } {
  if (units === null) return { works: harvestChance(units), haul: null };
  let harvests = Math.max(0, units - PLENTY);
  for (let left = units - harvests; left > 0; left--) harvests += harvestChance(left);
  return { works: harvestChance(units), haul: harvests * harvestSize(pawn) };
}

export const dropOdds = (drop: QuestDrop): number => chanceOf(D100, (face) => dropsOn(face, drop));
