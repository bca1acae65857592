// Where a throw can leave the Explore Number, die by die. With `lostCheck: worst` each number carries many spells.
import type { Settings } from '../../rules/pawn/campaign';
import { afterRow, type Step, spellAfter } from '../../rules/pawn/lost';
import type { Branch } from '../enumerate';
import { remembered } from './chance';

/** Keeps the largest handful to about a second. */
const MOST_STEPS = 60_000_000;
/** What it costs, in steps, to carry one number over one row before any of its spells are counted. */
const STEPS_PER_NUMBER = 5;

/** The spells that one Explore Number can have behind it, by their slots, and the chance of each. */
interface Histories {
  readonly number: number;
  readonly slots: number[];
  readonly chances: number[];
}

export interface Ending {
  readonly number: number;
  readonly safe: number;
  readonly lost: number;
  /** This number's part of the mean minutes lost. */
  readonly minutes: number;
}

interface Arrival {
  readonly from: Histories;
  readonly change: Branch<Step>;
}

/** `dice` holds each die's changes to the number. Null when the throw has too many ways to go. */
export function endingsOf(
  start: number,
  dice: readonly (readonly Branch<Step>[])[],
  settings: Settings,
): Ending[] | null {
  const spells: number[] = [];
  const tally: number[] = [];
  const slotOf = remembered((spell: number) => {
    tally.push(0);
    return spells.push(spell) - 1;
  });

  function gather(number: number, arrivals: readonly Arrival[]): Histories {
    const slots: number[] = [];
    for (const { from, change } of arrivals) {
      for (let index = 0; index < from.slots.length; index++) {
        const old = from.slots[index] ?? 0;
        const { spell } = afterRow({ number: from.number, spell: spells[old] ?? 0 }, change.result, settings);
        const slot = spell === spells[old] ? old : slotOf(spell);
        if (tally[slot] === 0) slots.push(slot);
        tally[slot] = (tally[slot] ?? 0) + (from.chances[index] ?? 0) * change.chance;
      }
    }
    const chances: number[] = [];
    for (const slot of slots) {
      chances.push(tally[slot] ?? 0);
      tally[slot] = 0;
    }
    return { number, slots, chances };
  }

  let all: Histories[] = [{ number: start, slots: [slotOf(0)], chances: [1] }];
  let steps = 0;
  for (const changes of dice) {
    const arrivals = new Map<number, Arrival[]>();
    for (const from of all) {
      steps += (from.slots.length + STEPS_PER_NUMBER) * changes.length;
      if (steps > MOST_STEPS) return null;
      for (const change of changes) {
        const { number } = afterRow({ number: from.number, spell: 0 }, change.result, settings);
        if (!arrivals.get(number)?.push({ from, change })) arrivals.set(number, [{ from, change }]);
      }
    }
    all = [...arrivals].map(([number, here]) => gather(number, here));
  }

  return all.map(({ number, slots, chances }) => {
    const ending = { number, safe: 0, lost: 0, minutes: 0 };
    slots.forEach((slot, index) => {
      const spell = spellAfter({ number, spell: spells[slot] ?? 0 }, settings);
      const chance = chances[index] ?? 0;
      ending[spell > 0 ? 'lost' : 'safe'] += chance;
      ending.minutes += chance * spell;
    });
    return ending;
  });
}
