import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { transition } from 'xstate';
import { getShortestPaths } from 'xstate/graph';
import { barred, PAWN_MACHINES, situationAt } from '../../machines/pawn';
import { Action } from '../../src/rules/pawn/action';
import { duellistOf } from '../../src/rules/pawn/duel';
import {
  ambush,
  boardOf,
  campaignWith,
  correct,
  explore,
  grant,
  item,
  round,
  STATS,
  seat,
  zone,
} from '../rules/pawn/table';
import { coverageOf } from './coverage';

const RAT = { name: 'Rat', level: 1, hp: 10, rows: [{ from: 1, to: 6, act: 'idle' }] };
const SHOES = { name: 'Shoes', kind: 'shoes', stride: { distance: 1, uses: 1 } };
const campaign = campaignWith({
  settings: { pvpFromDay: 1 },
  start: { at: [1, 0], items: [{ name: 'Shoes' }, { name: 'Bun' }] },
  board: boardOf('bAC'),
  zones: [
    zone('A', {
      table: [{ from: 1, to: 4, change: -1 }],
      pools: [{ name: 'Clay' }, { name: 'Flint', units: 100 }],
      places: [{ name: 'Inn', type: 'building' }],
    }),
    zone('C'),
  ],
  enemies: [RAT, { name: 'Ghost', level: 1, hp: 1 }],
  items: [SHOES, { name: 'Bun', kind: 'food' }],
});

const fresh = () => seat(campaign);
const QUEST = { name: 'Errand', wants: { name: 'Bun' } };

/** Hurt, with a corpse at its feet, a full bundle, a quest to hand in and dice owed to the GM. */
const veteran = () =>
  seat(campaign, { exp: 10, hp: 9 })
    .endDay()
    .do(ambush('Rat'))
    .do(correct('enemyHp', 0))
    .do(correct('exp', 10))
    .do({ do: 'note-quest', quest: QUEST });

const endDay = (day) => ({ do: 'end-day', day, by: 'tap' });

// Each machine starts from these pawns, and is offered these actions in every state that it can reach.
const TRIALS = {
  life: {
    starts: [veteran(), fresh().do(ambush('Rat')), seat(campaign, { campaign: 'elsewhere' })],
    actions: [
      ...[endDay(2), correct('hp', 0), grant(item('Bun')), 'bundle', 'level-down'],
      { do: 'answer', question: 'level-down:1:1' },
      { do: 'update', number: 1, day: 1 },
      { do: 'settle-pool', zone: 'A', name: 'Flint', shift: -1, gain: 0 },
      { do: 'duel-result', result: { id: 'duel', against: 'Bo', hp: -1, exp: 0, died: false } },
      { do: 'note-item', item: { name: 'Hat', kind: 'armour' }, count: 1 },
      { do: 'note-move', move: { name: 'Jab', kind: 'attack' } },
      { do: 'note-quest', quest: QUEST },
      { do: 'note-pool', pool: { zone: 'A', name: 'Tin', units: 5, private: true, mayHarvest: true, who: '' } },
      { do: 'note-place', place: { zone: 'A', name: 'Well', type: 'find', note: '' } },
      { do: 'put', at: [2, 0], reason: 'Agreed' },
      { do: 'call-off', reason: 'Agreed' },
      { do: 'rename', name: 'Bo' },
      { do: 'say', text: 'A hut?', asks: true },
      { do: 'pin', text: 'No huts.' },
      { do: 'join', day: 3 },
      { do: 'catch-up', day: 9 },
      { do: 'heal', dice: 1 },
      { do: 'loot', corpse: 1 },
      { do: 'harvest', pool: 'Clay' },
      { do: 'visit', place: 'Inn' },
      { do: 'finish-quest', name: 'Errand' },
      { do: 'equip', item: 'Shoes', on: false },
      { do: 'use', item: 'Bun' },
      { do: 'trade', how: 'trade', gives: [{ name: 'Bun' }] },
      { do: 'new-life', stats: STATS },
    ],
  },
  combat: {
    starts: [
      fresh(),
      seat({ ...campaign, enemies: campaign.enemies.map((enemy) => ({ ...enemy, hp: 7 })) }).do(ambush('Rat')),
    ],
    actions: [
      ...[ambush('Rat', 'Rat'), ambush('Ghost'), ambush('Stranger'), round('Attack'), 'flee', 'size-up-again'],
      { do: 'size-up', enemy: { ...RAT, name: 'Stranger' } },
      { do: 'tell-move', move: { act: 'idle' } },
      { do: 'challenge', opponent: 'bo', pawn: duellistOf(fresh().pawn) },
      { do: 'duel-round', mine: null, theirs: 'Attack' },
    ],
  },
  lost: { starts: [fresh().do(explore(4), 1)], actions: ['wake', { do: 'skip', minutes: 60 }] },
  exploration: {
    starts: [fresh(), seat(campaign, { at: [2, 0] })],
    actions: [endDay(1), explore(6), { do: 'look-for', text: 'Tin' }, { do: 'tell-row', row: { from: 5, to: 6 } }],
  },
  d20Budget: {
    starts: [fresh(), seat(campaign, { at: null })],
    actions: [
      ...[endDay(1), 'roll-move', 'stay'],
      { do: 'stride', shoes: 'Shoes' },
      { do: 'move', to: [0, 0] },
      { do: 'land', zone: 'Zone C' },
      { do: 'name-zone', name: 'Moor' },
    ],
  },
};

const hand = { roll: (sides) => ({ sides, face: Math.min(sides, 5) }), say() {} };
const inputOf = (table) => ({ pawn: table.pawn, scene: { campaign, hand, time: table.time }, refusal: null });

function tap(input) {
  const action = v.parse(Action, typeof input === 'string' ? { do: input } : input);
  return { type: action.do, action };
}

/** A zone gains its table only from outside the machine: here, by a new edition of the campaign. */
function gainATable(coverage) {
  const input = inputOf(seat(campaign, { at: [2, 0] }));
  function* events() {
    input.scene.campaign = campaignWith({ board: campaign.board, zones: [zone('C', { table: [] })] });
    yield tap({ do: 'look-for' });
  }
  expect(coverage.run(input, events()).value).toBe('searching');
}

function loseTheLight(coverage) {
  const maze = campaignWith({
    settings: { daylight: 1 },
    zones: [zone('A', { table: [{ from: 1, to: 20, change: -1 }] })],
  });
  const input = inputOf(seat(maze));
  input.scene.campaign = maze;
  const strays = tap({ do: 'explore', sides: [4] });
  expect(coverage.run(input, [strays]).value).toBe('benighted');
  // Dawn is another machine's work, so here it is the limit that is lifted.
  function* events() {
    yield strays;
    input.scene.campaign = { ...maze, settings: { ...maze.settings, daylight: 0 } };
    yield tap({ do: 'look-for' });
  }
  expect(coverage.run(input, events()).value).toBe('searching');
}

it.each(Object.keys(PAWN_MACHINES))('has generated paths through every transition of %s', (name) => {
  const machine = PAWN_MACHINES[name];
  const taps = TRIALS[name].actions.map(tap);
  // A refused action would count as a transition taken, so only those that go through are offered.
  const events = (state) =>
    taps.filter((event) => state.can(event) && !transition(machine, state, event)[0].context.refusal);
  const serializeState = ({ value, context: { pawn } }) =>
    JSON.stringify([value, pawn.d20, Math.min(pawn.fight?.queue.length ?? 0, 2)]);
  const coverage = coverageOf(machine);

  for (const input of TRIALS[name].starts.map(inputOf)) {
    for (const { steps } of getShortestPaths(machine, { input, events, serializeState })) {
      const path = steps.slice(1).map(({ event }) => event);
      for (const event of events(coverage.run(input, path))) {
        const { value, context } = coverage.run(input, [...path, event]);
        // A reload finds the same state from the sheet alone.
        expect(situationAt({ pawn: context.pawn, campaign, time: context.scene.time })[name].value).toEqual(value);
      }
    }
  }
  if (name === 'exploration') for (const trial of [gainATable, loseTheLight]) trial(coverage);
  expect(coverage.missed()).toEqual([]);
});

describe('what each situation bars', () => {
  const VERBS = ['roll-move', 'stride', 'explore', 'visit', 'harvest', 'heal', 'loot', 'bundle', 'equip', 'round'];
  const allowed = (table) => VERBS.filter((verb) => !barred(table.moment(), verb)).join(' ');
  const duel = { do: 'challenge', opponent: 'bo', pawn: duellistOf(fresh().pawn) };

  it.each([
    ['free', fresh(), 'roll-move stride explore visit harvest heal loot bundle equip'],
    ['out of D20', fresh().do('roll-move', 1), 'stride explore visit harvest heal loot bundle equip'],
    ['lost', fresh().do(explore(4), 1), 'harvest heal loot bundle equip'],
    ['unexplored', seat(campaign, { at: [0, 0] }), 'heal loot bundle equip'],
    ['between fights', fresh().do(ambush('Rat')), 'loot equip round'],
    ['trading blows', fresh().do(ambush('Rat')).do(round('Defend'), 2, 2), 'round'],
    ['a rolled move', fresh().do('roll-move', 2), ''],
    ['an unread throw', fresh().do(explore(6), 6), ''],
    ['a duel', fresh().do(duel), ''],
    ['dead', fresh().do(correct('hp', 0)), ''],
  ])('%s', (_situation, table, verbs) => {
    expect(allowed(table)).toBe(verbs);
    for (const verb of ['end-day', 'correct', 'answer', 'grant']) expect(barred(table.moment(), verb)).toBeNull();
  });
});
