import * as v from 'valibot';
import { expect, it } from 'vitest';
import { getShortestPaths } from 'xstate/graph';
import { situationOf, skirmishMachine, whyNot } from '../../machines/skirmish';
import { SkirmishAction } from '../../src/rules/core/actions';
import { attack, begun, correct, prepared, special, walk } from '../rules/core/table';
import { coverageOf } from './coverage';

const PAIR = { a: { at: [0, 0], weapon: 'spear' }, b: { at: [1, 0] } };
const GRID = ['...', '...'];

it('has generated paths through every transition', () => {
  const hand = { roll: (sides) => ({ sides, face: 3 }), say() {} };
  const tap = (action) => ({ type: action.do, action: v.parse(SkirmishAction, action), hand });
  const input = prepared(GRID, PAIR).state;
  const events = [
    ...['initiative', 'settle-ties', 'stand', 'end-turn', 'end-fight', 'rest', 'regroup'].map((verb) => ({ do: verb })),
    ...[attack('a'), attack('b'), special('a'), special('b'), walk([0, 1])],
    ...[{ effects: ['down'] }, { wounds: 0 }, { wounds: 5 }].map((values) => correct('a', values)),
    { do: 'correct-turn', reason: 'Tired', who: 'a', ap: 0 },
    { do: 'add', creature: { name: 'Rat' }, side: 'Rats' },
    { do: 'win-tie', who: 'b' },
    { do: 'pace', steps: 1, symbol: '.' },
    { do: 'face', facing: 's' },
    { do: 'other', name: 'Open a door' },
    { do: 'check', who: 'a', stat: 'power', challenge: 8 },
    { do: 'edit', who: 'a', side: 'Rats' },
    { do: 'place', who: 'a', at: [0, 1] },
    { do: 'paint', squares: [[2, 1]], symbol: '~' },
    { do: 'set-map', size: null },
    { do: 'set-rules', rules: input },
    { do: 'rename', name: 'Brawl' },
    { do: 'remove', who: 'b' },
  ].map(tap);
  const serializeState = ({ value, context: { fight } }) => JSON.stringify([value, fight.ap === 0, fight.map === null]);
  const coverage = coverageOf(skirmishMachine);
  for (const { state, steps } of getShortestPaths(skirmishMachine, { input, events, serializeState })) {
    const path = steps.slice(1).map(({ event }) => event);
    for (const event of events) coverage.run(input, [...path, event]);
    // A reload finds the same situation from the saved fight alone.
    expect(coverage.run(state.context.fight, []).value).toEqual(state.value);
  }
  expect(coverage.missed()).toEqual([]);
  expect(coverage.taken()).toContain('skirmish.fighting.acting.down: stand #2');
});

it('says why not, in each situation', () => {
  const table = prepared(GRID, PAIR);
  const why = (verb) => [situationOf(table.state), whyNot(table.state, { do: verb })?.reason];
  expect(why('end-turn')).toEqual(['preparing', 'Roll initiative first.']);
  expect(why('initiative')).toEqual(['preparing', undefined]);
  table.do('initiative', 6, 6, 1, 1);
  expect(why('stand')).toEqual(['standing', 'a is already standing.']);
  expect(why('initiative')).toEqual(['standing', 'The initiative order is kept for the whole fight.']);
  table.do(correct('a', { wounds: 0 }));
  expect(why('stand')).toEqual(['fallen', 'a is out of the fight. End the turn.']);
  expect(why('rest')).toEqual(['fallen', 'The fight has not ended.']);
  table.do('end-fight');
  expect(why('end-turn')).toEqual(['over', 'The fight is over.']);
  expect(why('rest')).toEqual(['over', 'No survivor has anything to restore.']);
  expect(table.do('regroup').state).toMatchObject({ round: 0, order: [], figures: [{ id: 'b' }] });
});

it('never ends a turn or a fight unasked', () => {
  const table = begun(GRID, PAIR)
    .do(attack('b'), 1, 2)
    .do(attack('b'), 1, 2)
    .do(correct('b', { wounds: 0 }));
  expect(table.do({ do: 'face', facing: 's' }).state).toMatchObject({ turn: 'a', ap: 0, over: false });
});
