import { expect, it } from 'vitest';
import { resizeBoard } from '../../../src/rules/pawn/editing/painting';
import { campaignWith, explore, tableOf } from './table';

it('lands on a board that was painted later, and waits on a square that is still unpainted', () => {
  const painted = resizeBoard(3, 3)(campaignWith({ board: null, zones: [{ id: 'A', name: 'Green', table: [] }] }));
  const table = tableOf({ ...painted, start: { ...painted.start, at: null } });
  table.do({ do: 'roll-move' }, 2).do({ do: 'land', zone: null, at: [0, 1] });
  expect([table.pawn.at, table.refusal(explore(4))]).toEqual([[0, 1], 'unexplored']);
  expect(table.endDay().pawn.questions).toMatchObject([{ about: { kind: 'reveal', at: [0, 1] } }]);
});
