import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { playSkirmish } from '../../../machines/skirmish';
import { SAMPLE_FIGHT } from '../../../src/content/core/samples';
import { directionTo, neighbours, squareKey, squareName } from '../../../src/rules/core/grid';
import { squaresOf } from '../../../src/rules/core/ground';
import { fightText } from '../../../src/rules/core/map-text';
import { reachable } from '../../../src/rules/core/movement';
import { arcOf, pushPreview, reaches } from '../../../src/rules/core/reach';
import { skirmishKind } from '../../../src/rules/core/skirmish';
import { named } from '../../../src/rules/words';
import { attack, begun, correct, prepared, special, trait, walk } from './table';

describe("the draft's facing diagrams", () => {
  it.each([
    ['n', ['FFFFF', 'FFFFF', 'FFCFF', 'BBBBB', 'BBBBB']],
    ['nw', ['FFFFF', 'FFFFB', 'FFCBB', 'FFBBB', 'FBBBB']],
  ])('facing %s', (facing, diagram) => {
    const letter = (x, y) => (x === 2 && y === 2 ? 'C' : arcOf({ at: [2, 2], facing }, [x, y])[0].toUpperCase());
    expect(diagram.map((row, y) => [...row].map((_, x) => letter(x, y)).join(''))).toEqual(diagram);
  });
});

it('sets a newcomer down on firm ground, unless a square was chosen', () => {
  const { symbol } = named(SAMPLE_FIGHT.terrains, 'Chasm');
  const fight = { ...SAMPLE_FIGHT, figures: [], map: Array(3).fill(`${symbol}..`) };
  const landing = (where) => {
    const action = { do: 'add', creature: SAMPLE_FIGHT.figures[0], side: 'a', count: 1, sheet: null, ...where };
    return playSkirmish(fight, action, { faces: [] }).state.figures[0].at;
  };
  expect(landing({})).toEqual([1, 1]);
  expect(landing({ near: [0, 1] })).toEqual([0, 1]);
});

describe('moving', () => {
  it('cuts corners, crosses its own square and the dead, and ends facing the last step', () => {
    const table = begun(['.#.', '#..'], { a: { at: [0, 0] }, b: { at: [1, 1] } }).do(correct('b', { wounds: 0 }));
    table.do(walk([1, 1], [0, 0], [1, 1], [2, 0]));
    expect(table.read()).toMatchObject({ ap: 6, fighters: { a: { at: [2, 0], facing: 'ne' } } });
  });

  it.each([
    ['~', 'AP 10−1 = 9 (Sure-footed).'],
    ['.', 'AP 10−1 = 9.'],
  ])('names a trait only where it changes the price of %s', (symbol, text) => {
    const table = begun([`.${symbol}`], { a: { at: [0, 0], traits: [trait('Sure-footed')] } });
    expect(table.do(walk([1, 0])).said).toContain(text);
  });

  it.each([
    ['^', [], 2],
    [':', [], 2],
    ['=', ['Swimmer'], 2],
    ['%', ['Burrower'], 2],
    ['!', ['Winged'], 1],
    ['~', ['Sure-footed'], 1],
  ])('enters %s with %j for %i AP', (symbol, traits, cost) => {
    const table = begun([`.${symbol}`], { a: { at: [0, 0], traits: traits.map(trait) } });
    expect(table.do(walk([1, 0])).state.ap).toBe(10 - cost);
  });

  it('says what is in the way', () => {
    const table = begun(['.=', '#.'], { a: { at: [0, 0] }, b: { at: [1, 1] } });
    const reasons = [
      [1, 0],
      [0, 1],
      [1, 1],
      [0, 0],
    ].map((square) => table.refusal(walk(square)).reason);
    expect(reasons).toEqual([
      'Deep water needs Swim or Fly.',
      'There is a wall at A2.',
      'b is at B2.',
      'A1 is not next to A1.',
    ]);
  });

  it('pays Slow on every step and on standing, and cannot walk while down', () => {
    const table = begun(['..~'], { a: { at: [0, 0] } }).do(correct('a', { effects: ['down', 'slowed', 'stunned'] }));
    expect(table.refusal(walk([1, 0])).code).toBe('down');
    expect(table.do('stand').state.ap).toBe(7);
    expect(table.do(walk([1, 0], [2, 0])).state.ap).toBe(2);
    expect(table.refusal({ do: 'other', name: 'open a door' }).reason).toBe('That costs 3 AP, with only 2 left.');
  });

  it('offers exactly the squares that the AP can buy, each at its lowest cost', () => {
    const row = fc.string({ unit: fc.constantFrom(...'..~~#^='), minLength: 7, maxLength: 7 });
    const property = fc.property(fc.array(row, { minLength: 5, maxLength: 5 }), (rows) => {
      const grid = [`.${rows[0].slice(1)}`, ...rows.slice(1)];
      const lowest = {};
      const flood = (square, spent) => {
        if (!(spent <= 10) || lowest[squareKey(square)] <= spent) return;
        lowest[squareKey(square)] = spent;
        for (const [x, y] of neighbours(square)) flood([x, y], spent + { '.': 1, '~': 2, '^': 2 }[grid[y]?.[x]]);
      };
      flood([0, 0], 0);
      const { state } = begun(grid, { a: { at: [0, 0] } });
      const routes = [...reachable(state)];
      expect({ '0,0': 0, ...Object.fromEntries(routes.map(([key, { cost }]) => [key, cost])) }).toEqual(lowest);
      for (const [, { path, cost }] of routes.slice(-2)) {
        expect(begun(grid, { a: { at: [0, 0] } }).do(walk(...path)).state.ap).toBe(10 - cost);
      }
    });
    fc.assert(property, { seed: 6, numRuns: 60 });
  });
});

describe('reach and pushes', () => {
  const spear = { at: [0, 0], facing: 'e', weapon: 'spear' };

  it('goes around walls and through figures', () => {
    expect(begun(['.#.'], { a: spear, b: { at: [2, 0] } }).refusal(attack('b')).code).toBe('out-of-reach');
    const around = begun(['.#.', '...'], { a: spear, b: { at: [2, 0] }, c: { at: [1, 1] } });
    expect(around.refusal(attack('b'))).toEqual({
      kind: 'needs-die',
      sides: 6,
      label: 'a’s attack, 1 of 2',
      toCome: 1,
      need: 'To hit b: 5 or more on the two dice.',
    });
  });

  const archer = (grid, at, enemy) => {
    const table = begun(grid, { a: { at, facing: 'ne', weapon: 'spear' }, b: { at: enemy } });
    const [a, b] = table.state.figures;
    table.state = { ...table.state, figures: [{ ...a, weapon: { ...a.weapon, reach: 5 } }, b] };
    return table;
  };

  it('needs a clear line beyond two steps', () => {
    const yard = ['.....', '.....', '.....', '.#...', '####.', '.....', '.....'];
    expect(archer(yard, [0, 6], [3, 2]).refusal(attack('b')).reason).toBe('There is a wall between a and b.');
    expect(archer(yard, [4, 6], [4, 0]).refusal(attack('b')).kind).toBe('needs-die');
    expect(archer(['.#..', '....'], [0, 0], [3, 0]).refusal(attack('b')).code).toBe('out-of-reach');
    expect(archer(['.#..', '....'], [0, 0], [2, 0]).refusal(attack('b')).kind).toBe('needs-die');
    // The line runs midway between C1 and C2.
    expect(archer(['..#..', '.....'], [0, 0], [4, 1]).refusal(attack('b')).kind).toBe('needs-die');
    expect(archer(['..#..', '..#..'], [0, 0], [4, 1]).refusal(attack('b')).code).toBe('out-of-reach');
  });

  it('is the same in both directions, whatever the walls', () => {
    const { state } = archer(['..'], [0, 0], [1, 0]);
    const rows = fc.array(fc.stringMatching(/^[.#]{7}$/), { minLength: 7, maxLength: 7 });
    fc.assert(
      fc.property(rows, (map) => {
        const fight = { ...state, map };
        const open = squaresOf(fight).filter(([x, y]) => map[y][x] === '.');
        const from = (at, to) => reaches(fight, { ...state.figures[0], at }, to);
        return open.every((one) => open.every((other) => from(one, other) === from(other, one)));
      }),
    );
  });

  it('takes the nearest of the eight directions', () => {
    const targets = [
      [2, 1],
      [3, 1],
      [-1, 2],
      [0, 2],
      [-2, -1],
      [-1, 0],
    ];
    expect(targets.map((to) => directionTo([0, 0], to))).toEqual(['se', 'e', 'sw', 's', 'nw', 'w']);
  });

  it('leaves a push onto ground that the target cannot cross to the GM', () => {
    const push = (terrain) => {
      const table = begun(['...'], { a: spear, b: { at: [1, 0] } });
      table.state = { ...table.state, map: [`..${named(table.state.terrains, terrain).symbol}`] };
      return table.do(special('b'), 5, 4).said;
    };
    expect(push('Chasm')).toContain('b is pushed to C1.\nb cannot cross Chasm: the GM says what comes of it.');
    expect(push('Ledge')).not.toContain('GM');
  });

  it('rolls no distance for a Launch that has nowhere to go', () => {
    const table = begun(['..'], { a: { ...spear, weapon: 'maul' }, b: { at: [1, 0] } });
    expect(table.do(special('b'), 5, 4).of('b')).toMatchObject({ at: [1, 0], effects: ['down'] });
  });

  it('stops a Launch where the preview ends, and knocks down all the same', () => {
    const table = begun(['......'], { a: { ...spear, weapon: 'maul' }, b: { at: [1, 0] }, c: { at: [4, 0] } });
    expect(pushPreview(table.state, ...table.state.figures)).toEqual({
      path: [
        [2, 0],
        [3, 0],
      ],
      least: 1,
    });
    expect(table.do(special('b'), 6, 6, 5).of('b')).toMatchObject({
      at: [3, 0],
      effects: ['down', 'stunned'],
      wounds: 20,
    });
  });
});

describe("the GM's map", () => {
  it('paints, places and resizes without losing a figure', () => {
    const table = prepared(['...', '...'], { a: { at: [2, 1] }, b: { at: [1, 0] } });
    expect(table.refusal({ do: 'paint', symbol: '#', squares: [[2, 1]] }).code).toBe('occupied');
    expect(table.refusal({ do: 'place', who: 'a', at: [1, 0] }).code).toBe('occupied');
    expect(table.refusal({ do: 'set-map', size: { columns: 1, rows: 1 } }).code).toBe('no-room');
    expect(table.refusal({ do: 'set-map', size: { columns: 41, rows: 1 } }).reason).toBe(
      'Size › columns must be at most 40.',
    );
    table.do({ do: 'paint', symbol: '~', squares: [[0, 0]] }).do({ do: 'set-map', size: { columns: 2, rows: 3 } });
    expect([table.state.map, table.of('a').at]).toEqual([
      ['~.', '..', '..'],
      [1, 1],
    ]);
    const rules = { ...table.state, terrains: table.state.terrains.slice(0, 1) };
    expect(table.refusal({ do: 'set-rules', rules }).reason).toContain('The map has Rough ground');
  });

  it('names columns past Z', () => {
    expect(
      [
        [25, 0],
        [26, 9],
        [39, 39],
      ].map(squareName),
    ).toEqual(['Z1', 'AA10', 'AN40']);
  });

  it('is posted as text, with whose turn it is', () => {
    const table = begun(['..#', '~..'], { a: { at: [0, 0], facing: 'se' }, b: { at: [2, 1] } });
    expect(fightText(table.do(correct('b', { wounds: 0 })).state).split('\n')).toEqual([
      'Case',
      'Round 1: a’s turn, 10 AP left.',
      '',
      '   A  B  C',
      ' 1 A↘ .  #',
      ' 2 ~  .  x',
      '. Floor  ~ Rough ground  # Wall  x Dead',
      '',
      '> A a (a) at A1, facing south-east: Vitality 20/20, Wounds 20/20',
      '  B b (b): dead',
    ]);
    expect(fightText(SAMPLE_FIGHT)).toContain('The fight has not begun.');
  });
});

it('plays without a grid, asking only whether the target is in reach', () => {
  const table = begun(null, { a: { weapon: 'spear' }, b: {} }, { rearBonus: 2 });
  expect(table.refusal(attack('b')).code).toBe('out-of-reach');
  expect(table.refusal(walk([1, 1])).code).toBe('no-grid');
  table.do({ do: 'pace', steps: 2, symbol: '~' }).do(special('b', { inReach: true, fromBehind: true }), 1, 2);
  expect(table.said).toContain('Push: 1 square. Move b directly away');
  expect(table.state.ap).toBe(3);
});

it('ends all effects with the fight, and names the winner', () => {
  const { state } = begun(['..'], { a: { at: [0, 0] }, b: { at: [1, 0] } })
    .do(correct('a', { effects: ['down', 'stunned'] }))
    .do(correct('b', { vitality: 0, wounds: 0 }))
    .do('end-fight');
  expect(state.figures[0].effects).toEqual([]);
  expect(fightText(state)).toContain('Victory for a.');
  expect(skirmishKind.chapter(state)).toBe('After the fight: Victory for a');
});

it('marks setting out as bookkeeping, which a post leaves out', () => {
  const fighters = { a: { at: [0, 0] } };
  const tone = ({ state }, action) => playSkirmish(state, action, { faces: [] }).lines[0].tone;
  const place = { do: 'place', who: 'a', at: [1, 0] };
  for (const action of [
    place,
    { do: 'paint', squares: [[1, 0]], symbol: '#' },
    { do: 'set-map', size: { columns: 3, rows: 3 } },
  ]) {
    expect(tone(prepared(['..'], fighters), action)).toBe('routine');
  }
  expect(tone(begun(['..'], fighters), place)).toBeUndefined();
});
