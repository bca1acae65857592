import { assign, not, type SnapshotFrom, setup } from 'xstate';
import { type FullAction, SkirmishAction } from '../src/rules/core/actions';
import { attack, special } from '../src/rules/core/attack';
import { hasTies, rollInitiative, settleTies, winTie } from '../src/rules/core/initiative';
import { paint, setMap, setRules } from '../src/rules/core/mapping';
import { face, move, stand } from '../src/rules/core/movement';
import { correct, correctTurn, edit, place, rename } from '../src/rules/core/overrule';
import { playAll, playBy } from '../src/rules/core/play';
import { doOther, whyUnpaid } from '../src/rules/core/prices';
import { whyNoTarget } from '../src/rules/core/reach';
import { add, addLatecomers, check, regroup, remove } from '../src/rules/core/roster';
import { actorOf, has, isFighting, type Skirmish } from '../src/rules/core/skirmish';
import { endFight, endTurn, rest } from '../src/rules/core/turns';
import { type Hand, NO_DICE } from '../src/rules/dice';
import { isRefusal, type Refusal } from '../src/rules/refusal';
import { stateAfter, stateFrom } from './pure';
import { by, type Context, isDoing, type Moment, paid, type Tap } from './skirmish-context';
import { notNow, SITUATIONS, type Situation } from './skirmish-refusals';

const priceTrouble = ({ context, event }: Moment): Refusal | null => whyUnpaid(context.fight, event.action);
const targetTrouble = ({ context, event: { action } }: Moment): Refusal | null =>
  isDoing(action, 'attack', 'special') ? whyNoTarget(context.fight, action) : null;

const types: { context?: Context; events?: Tap; input?: Skirmish; tags?: Situation } = {};

const parts = setup({
  types,
  guards: {
    isOver: ({ context }) => context.fight.over,
    hasTies: ({ context }) => hasTies(context.fight),
    hasBegun: ({ context }) => context.fight.round > 0,
    isAnyoneStanding: ({ context }) => context.fight.figures.some(isFighting),
    isActorFighting: ({ context: { fight } }) => fight.figures.some((one) => one.id === fight.turn && isFighting(one)),
    isActorDown: ({ context }) => {
      const figure = actorOf(context.fight);
      return figure !== undefined && has(figure, 'down');
    },
    canPay: (moment) => priceTrouble(moment) === null,
    canStrikeTarget: (moment) => targetTrouble(moment) === null,
  },
  actions: {
    refusePrice: assign({ refusal: priceTrouble }),
    refuseTarget: assign({ refusal: targetTrouble }),
    add: assign(by(add, 'add')),
    addLatecomers: assign(by(addLatecomers, 'add')),
    remove: assign(by(remove, 'remove')),
    edit: assign(by(edit, 'edit')),
    place: assign(by(place, 'place')),
    setMap: assign(by(setMap, 'set-map')),
    paint: assign(by(paint, 'paint')),
    setRules: assign(by(setRules, 'set-rules')),
    rename: assign(by(rename, 'rename')),
    correct: assign(by(correct, 'correct')),
    correctTurn: assign(by(correctTurn, 'correct-turn')),
    check: assign(by(check, 'check')),
    rollInitiative: assign(by(rollInitiative, 'initiative')),
    winTie: assign(by(winTie, 'win-tie')),
    settleTies: assign(by(settleTies, 'settle-ties')),
    move: assign(by(paid(move), 'walk', 'pace')),
    face: assign(by(face, 'face')),
    stand: assign(by(paid(stand), 'stand')),
    attack: assign(by(paid(attack), 'attack')),
    special: assign(by(paid(special), 'special')),
    doOther: assign(by(paid(doOther), 'other')),
    endTurn: assign(by(endTurn, 'end-turn')),
    endFight: assign(by(endFight, 'end-fight')),
    rest: assign(by(rest, 'rest')),
    regroup: assign(by(regroup, 'regroup')),
  },
});

const unpaid = { guard: not('canPay'), actions: 'refusePrice' } as const;
const noTarget = { guard: not('canStrikeTarget'), actions: 'refuseTarget' } as const;

/** Nothing of the machine is saved. Its `always` transitions find the situation in the fight's own data. */
export const skirmishMachine = parts.createMachine({
  id: 'skirmish',
  context: ({ input }) => ({ fight: input, refusal: null }),
  initial: 'preparing',
  on: {
    check: { actions: 'check' },
    correct: { actions: 'correct' },
    edit: { actions: 'edit' },
    place: { actions: 'place' },
    paint: { actions: 'paint' },
    'set-map': { actions: 'setMap' },
    'set-rules': { actions: 'setRules' },
    rename: { actions: 'rename' },
  },
  states: {
    preparing: {
      tags: 'preparing',
      always: [
        { guard: 'isOver', target: 'over' },
        { guard: 'hasTies', target: 'tied' },
        { guard: 'hasBegun', target: 'fighting' },
      ],
      on: {
        add: { actions: 'add' },
        remove: { actions: 'remove' },
        initiative: { guard: 'isAnyoneStanding', actions: 'rollInitiative' },
      },
    },
    tied: {
      tags: 'tied',
      on: {
        'win-tie': { actions: 'winTie' },
        'settle-ties': { actions: 'settleTies', target: 'fighting' },
      },
    },
    fighting: {
      initial: 'acting',
      always: { guard: 'hasTies', target: 'tied' },
      on: {
        add: { actions: 'addLatecomers' },
        remove: { actions: 'remove' },
        'correct-turn': { actions: 'correctTurn' },
        'end-turn': { guard: 'isAnyoneStanding', actions: 'endTurn' },
        'end-fight': { actions: 'endFight', target: 'over' },
      },
      states: {
        acting: {
          initial: 'standing',
          always: { guard: not('isActorFighting'), target: 'fallen' },
          on: {
            walk: [unpaid, { actions: 'move' }],
            pace: [unpaid, { actions: 'move' }],
            face: { actions: 'face' },
            attack: [noTarget, unpaid, { actions: 'attack' }],
            special: [noTarget, unpaid, { actions: 'special' }],
            other: [unpaid, { actions: 'doOther' }],
          },
          states: {
            standing: { tags: 'standing', always: { guard: 'isActorDown', target: 'down' } },
            down: {
              tags: 'down',
              always: { guard: not('isActorDown'), target: 'standing' },
              on: { stand: [unpaid, { actions: 'stand' }] },
            },
          },
        },
        fallen: { tags: 'fallen', always: { guard: 'isActorFighting', target: 'acting' } },
      },
    },
    over: { tags: 'over', on: { rest: { actions: 'rest' }, regroup: { actions: 'regroup', target: 'preparing' } } },
  },
});

const resolve = (fight: Skirmish): SnapshotFrom<typeof skirmishMachine> => stateFrom(skirmishMachine, fight);

/** Which screen the fight calls for. */
export function situationOf(fight: Skirmish): Situation {
  const now = resolve(fight);
  return SITUATIONS.find((situation) => now.hasTag(situation)) ?? 'preparing';
}

function send(fight: Skirmish, action: FullAction, hand: Hand): Skirmish | Refusal {
  const now = resolve(fight);
  const tap = { type: action.do, action, hand };
  if (!now.can(tap)) return notNow(situationOf(fight), fight, action.do);
  const { context } = stateAfter(skirmishMachine, now, tap);
  return context.refusal ?? context.fight;
}

/** The one way in: every tap on a skirmish comes through here. */
export const playSkirmish = playBy(SkirmishAction, send);

/** A dry run: the refusal that this tap would get, or null when it is allowed. */
export function whyNot(fight: Skirmish, ...actions: SkirmishAction[]): Refusal | null {
  const outcome = playAll(playSkirmish, fight, actions, NO_DICE);
  return isRefusal(outcome) ? outcome : null;
}
