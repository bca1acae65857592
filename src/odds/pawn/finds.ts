import { pickChance } from '../../rules/pawn/chances';
import type { Chance } from '../../rules/pawn/reward';
import { chanceOf, everyOutcome } from '../enumerate';

/** The chance that one roll on a loot or discovery table finds anything. */
export const findOdds = (table: readonly Chance[], wish: string): number =>
  chanceOf([...everyOutcome((hand) => pickChance(table, hand.roll(100, '').face, wish))], (find) => find !== undefined);
