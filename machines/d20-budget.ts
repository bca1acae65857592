import { not } from 'xstate';
import { dawn } from '../src/rules/pawn/day';
import { land, move, nameZone, rollToMove, stayPut, stride } from '../src/rules/pawn/moving';
import { isOnUnexplored, isUncharted } from '../src/rules/pawn/whereabouts';
import { refuse } from '../src/rules/refusal';
import { allows, asks, bars, barsAllBut, fromInput, MOVING, pawnSetup } from './parts';

const HELD_UP = [...MOVING, 'explore', 'harvest', 'visit'] as const;

/** The day's D20, and the moving that it pays for. */
export const d20Budget = pawnSetup
  .extend({
    guards: {
      holdsD20: asks((pawn) => pawn.d20 > 0),
      hasMoveToTake: asks((pawn) => pawn.rolledMove),
      isOnUnexplored: asks(isOnUnexplored),
      zoneIsUnknown: asks(isUncharted),
    },
  })
  .createMachine({
    id: 'd20Budget',
    context: fromInput,
    on: allows({ 'end-day': dawn }),
    initial: 'free',
    states: {
      free: {
        on: allows({ stride }),
        always: [
          { guard: 'hasMoveToTake', target: 'choosing' },
          { guard: 'isOnUnexplored', target: 'waiting' },
          { guard: 'zoneIsUnknown', target: 'uncharted' },
        ],
        meta: bars(['move', 'land', 'stay'], refuse('no-move', 'Roll a D20 to move first.')),
        initial: 'holding',
        states: {
          holding: {
            on: allows({ 'roll-move': rollToMove }),
            always: { guard: not('holdsD20'), target: 'spent' },
          },
          spent: {
            meta: bars(['roll-move'], refuse('no-d20', 'You have no D20 left. A new one comes tomorrow.')),
            always: { guard: 'holdsD20', target: 'holding' },
          },
        },
      },
      choosing: {
        on: allows({ move, land, stay: stayPut }),
        meta: barsAllBut(['move', 'land', 'stay'], refuse('move-first', 'Take your move first, or stay put.')),
        always: { guard: not('hasMoveToTake'), target: 'free' },
      },
      waiting: {
        meta: bars(HELD_UP, refuse('unexplored', 'This square is unexplored. You wait here until tomorrow.')),
        always: { guard: not('isOnUnexplored'), target: 'free' },
      },
      uncharted: {
        on: allows({ 'name-zone': nameZone }),
        meta: bars(HELD_UP, refuse('uncharted', 'First enter which zone this is, or wait for the GM’s update.')),
        always: { guard: not('zoneIsUnknown'), target: 'free' },
      },
    },
  });
