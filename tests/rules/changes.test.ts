import fc from 'fast-check';
import { expect, it } from 'vitest';
import { applyChanges, changesBetween, isSame, reversed } from '../../src/rules/changes';

// Few keys and few values, so that two states often have much in common.
const { state } = fc.letrec((tie) => ({
  state: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, 0, 1, 'a'),
    fc.array(tie('state'), { maxLength: 4 }),
    fc.record({ a: tie('state'), b: tie('state') }, { requiredKeys: ['a'], noNullPrototype: true }),
  ),
}));

it('leads from any state to any other and back, also after being saved', () => {
  fc.assert(
    fc.property(state, state, (from, to) => {
      const changes = JSON.parse(JSON.stringify(changesBetween(from, to)));
      expect(applyChanges(from, changes)).toEqual(to);
      expect(applyChanges(to, reversed(changes))).toEqual(from);
      expect(changes.length === 0).toBe(isSame(from, to));
    }),
    { seed: 1, numRuns: 1000 },
  );
});

it('records only what differs', () => {
  expect(
    changesBetween({ hp: 5, queue: ['a', 'b', 'c'], name: 'Mira' }, { hp: 4, queue: ['b', 'c'], name: 'Mira' }),
  ).toEqual([
    { path: ['hp'], from: 5, to: 4 },
    { path: ['queue'], index: 0, from: ['a'], to: [] },
  ]);
});

it('gives nothing for a path that the state does not have', () => {
  expect(applyChanges({ hp: 5 }, [{ path: ['mana'], from: 1, to: 2 }])).toBeUndefined();
  expect(applyChanges({ hp: 5 }, [{ path: ['__proto__', 'hp'], from: 1, to: 2 }])).toBeUndefined();
  expect(applyChanges(5, [{ path: [], index: 0, from: [], to: [1] }])).toBeUndefined();
});
