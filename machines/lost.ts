import { not } from 'xstate';
import { skipTime, wake } from '../src/rules/pawn/clock';
import { isLost, lostMinutes } from '../src/rules/pawn/lost';
import { refuse } from '../src/rules/refusal';
import { duration } from '../src/rules/words';
import { allows, asks, bars, fromInput, MOVING, pawnSetup } from './parts';

/** Being lost is a deadline that every tap compares with the clock. A timer would die with the tab. */
export const lost = pawnSetup.extend({ guards: { timerIsRunning: asks(isLost) } }).createMachine({
  id: 'lost',
  context: fromInput,
  on: allows({ skip: skipTime, wake }),
  initial: 'found',
  states: {
    found: {
      always: { guard: 'timerIsRunning', target: 'lost' },
    },
    lost: {
      meta: bars([...MOVING, 'explore', 'visit', 'finish-quest'], (pawn) =>
        refuse('lost', `You are lost for another ${duration(lostMinutes(pawn))}.`),
      ),
      always: { guard: not('timerIsRunning'), target: 'found' },
    },
  },
});
