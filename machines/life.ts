import { not } from 'xstate';
import { say, takeAnswer, takeGrant } from '../src/rules/pawn/answers';
import { consume, equip, finishQuest, noteItem, noteMove, noteQuest, trade } from '../src/rules/pawn/belongings';
import { callOff, correct, put, rename } from '../src/rules/pawn/corrections';
import { closeTheDay } from '../src/rules/pawn/day';
import { takeDuelResult } from '../src/rules/pawn/duel';
import { fieldHeal } from '../src/rules/pawn/healing';
import { catchUp, joinCampaign } from '../src/rules/pawn/joining';
import { bundle, takeOwedDice } from '../src/rules/pawn/levelling';
import { isDead } from '../src/rules/pawn/life';
import { harvest, notePool } from '../src/rules/pawn/materials';
import { beginNewLife } from '../src/rules/pawn/new-life';
import { pin } from '../src/rules/pawn/pins';
import { loot } from '../src/rules/pawn/spoils';
import { settlePool, takeUpdate } from '../src/rules/pawn/updates';
import { notePlace, visit } from '../src/rules/pawn/visiting';
import { refuse } from '../src/rules/refusal';
import { allows, asks, bars, barsAllBut, fromInput, pawnSetup } from './parts';

/** What a living pawn does between moves, throws and rounds, and the books that are kept alive or dead. */
export const life = pawnSetup.extend({ guards: { hasFallen: asks(isDead) } }).createMachine({
  id: 'life',
  context: fromInput,
  on: allows({
    'end-day': closeTheDay,
    answer: takeAnswer,
    grant: takeGrant,
    update: takeUpdate,
    'settle-pool': settlePool,
    'duel-result': takeDuelResult,
    'note-item': noteItem,
    'note-move': noteMove,
    'note-quest': noteQuest,
    'note-pool': notePool,
    'note-place': notePlace,
    correct,
    put,
    'call-off': callOff,
    rename,
    say,
    pin,
    join: joinCampaign,
    'catch-up': catchUp,
  }),
  initial: 'alive',
  states: {
    alive: {
      on: allows({
        heal: fieldHeal,
        loot,
        harvest,
        visit,
        'finish-quest': finishQuest,
        equip,
        use: consume,
        trade,
        bundle,
        'level-down': takeOwedDice,
      }),
      meta: bars(['new-life'], refuse('alive', 'This life is not over yet.')),
      always: { guard: 'hasFallen', target: 'dead' },
    },
    dead: {
      on: allows({ 'new-life': beginNewLife }),
      meta: barsAllBut(['new-life'], (pawn) => refuse('dead', `${pawn.name} has fallen. Begin a new life first.`)),
      always: { guard: not('hasFallen'), target: 'alive' },
    },
  },
});
