import { not } from 'xstate';
import { challenge, duelRound, NO_DUEL } from '../src/rules/pawn/duel';
import { ambush, fightRound, flee, NO_ENEMY, sizeUp, sizeUpAgain, tellMove } from '../src/rules/pawn/fighting';
import { strangerIn } from '../src/rules/pawn/queue';
import { refuse } from '../src/rules/refusal';
import { allows, asks, bars, barsAllBut, fromInput, pawnSetup } from './parts';

// A fight sent by the GM can land on top of a rolled move or an unread throw, which must still be finishable.
const LOOSE_ENDS = ['stay', 'tell-row'] as const;
const BLOWS = [...LOOSE_ENDS, 'round', 'flee', 'ambush', 'size-up-again'] as const;

/** Rounds against a queue of enemies, and duels. */
export const combat = pawnSetup
  .extend({
    guards: {
      enemyIsWaiting: asks((pawn) => pawn.fight),
      enemyIsUnknown: asks(({ fight }) => fight && !fight.pause && strangerIn(fight)),
      blowsWereTraded: asks(({ fight }) => fight?.rounds),
      roundIsPaused: asks(({ fight }) => fight?.pause),
      duelIsOn: asks((pawn) => pawn.duel),
    },
  })
  .createMachine({
    id: 'combat',
    context: fromInput,
    initial: 'peace',
    states: {
      peace: {
        on: allows({ ambush, challenge }),
        meta: bars(['round', 'flee', 'size-up-again'], NO_ENEMY),
        always: [
          { guard: 'duelIsOn', target: 'duelling' },
          { guard: 'enemyIsWaiting', target: 'fighting' },
        ],
      },
      fighting: {
        meta: bars(['duel-round'], NO_DUEL),
        always: { guard: not('enemyIsWaiting'), target: 'peace' },
        initial: 'ready',
        states: {
          ready: {
            on: allows({ round: fightRound, flee, ambush, 'size-up-again': sizeUpAgain }),
            always: [
              { guard: 'roundIsPaused', target: 'puzzled' },
              { guard: 'enemyIsUnknown', target: 'sizingUp' },
            ],
            initial: 'facing',
            states: {
              facing: {
                meta: barsAllBut(
                  [...BLOWS, 'loot', 'equip', 'use'],
                  refuse('enemy-waiting', 'An enemy is waiting. Fight or run first.'),
                ),
                always: { guard: 'blowsWereTraded', target: 'trading' },
              },
              trading: {
                meta: barsAllBut(BLOWS, refuse('trading-blows', 'Not in the middle of a fight.')),
                always: { guard: not('blowsWereTraded'), target: 'facing' },
              },
            },
          },
          sizingUp: {
            on: allows({ 'size-up': sizeUp }),
            meta: barsAllBut(
              [...LOOSE_ENDS, 'size-up'],
              refuse('size-up-first', 'First enter the enemy’s level and HP.'),
            ),
            always: { guard: not('enemyIsUnknown'), target: 'ready' },
          },
          puzzled: {
            on: allows({ 'tell-move': tellMove }),
            meta: barsAllBut([...LOOSE_ENDS, 'tell-move'], refuse('settle-first', 'First enter what the enemy did.')),
            always: { guard: not('roundIsPaused'), target: 'ready' },
          },
        },
      },
      duelling: {
        on: allows({ 'duel-round': duelRound }),
        meta: barsAllBut(['duel-round'], refuse('duelling', 'Finish the duel first.')),
        always: { guard: not('duelIsOn'), target: 'peace' },
      },
    },
  });
