// A small table to play on. Fighters act in the order given, and have the stats 0, 0, 0 unless told otherwise.
import { playSkirmish } from '../../../machines/skirmish';
import { STARTING_ARMOURY } from '../../../src/content/core/armoury';
import { named } from '../../../src/rules/words';
import { readSkirmish, skirmishFrom } from '../../cases/core';

export const DEFAULT_SETTINGS = STARTING_ARMOURY.settings;

export const trait = (name) => named(STARTING_ARMOURY.traits, name);

export function tableWith(play, state) {
  const table = {
    state,
    said: '',
    do(action, ...faces) {
      const outcome = play(table.state, typeof action === 'string' ? { do: action } : action, { faces });
      if (outcome.kind !== 'done') throw new Error(outcome.reason ?? `${outcome.label} is missing`);
      table.state = outcome.state;
      table.said = outcome.lines.map(({ text }) => text).join('\n');
      return table;
    },
    refusal: (action) => play(table.state, typeof action === 'string' ? { do: action } : action, { faces: [] }),
    read: () => readSkirmish(table.state),
    of: (id) => table.read().fighters[id],
  };
  return table;
}

export const prepared = (grid, fighters, settings = {}) =>
  tableWith(playSkirmish, skirmishFrom({ grid, fighters, settings }));

export const begun = (grid, fighters, settings = {}) =>
  prepared(grid, fighters, settings).do('initiative', ...Object.keys(fighters).flatMap((_, i) => [6 - i, 6 - i]));

export const attack = (target, more = {}) => ({ do: 'attack', target, ...more });
export const special = (target, more = {}) => ({ do: 'special', target, ...more });
export const walk = (...path) => ({ do: 'walk', path });
export const correct = (who, values) => ({ do: 'correct', reason: 'The GM says so', who, ...values });
