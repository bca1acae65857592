import * as v from 'valibot';
import { expect, it } from 'vitest';
import { begin, mark, record, takeBack, undoneIn } from '../../src/rules/journal';

const TALLY = {
  id: 'tally',
  shape: v.object({ name: v.string(), score: v.number() }),
  chapter: ({ score }) => `At ${score}`,
};

function opened() {
  const first = begin(TALLY, 'one', { name: 'Tally', score: 0 }, 0, 'Begun.');
  const book = {
    sheet: first.sheet,
    entries: [first.entry],
    save({ sheet, entry }) {
      book.sheet = sheet;
      book.entries.push(entry);
      return book;
    },
    score(score, more = {}) {
      const done = { kind: 'done', state: { name: 'Tally', score }, dice: [], lines: [{ text: `Now ${score}.` }] };
      return book.save(record(TALLY, book.sheet, { action: 'score', done, time: 1, typed: true, ...more }));
    },
    take: (stack) => book.save(takeBack(TALLY, book.sheet, book.entries[book.sheet[stack] - 1], 2)),
  };
  return book;
}

it('undoes and redoes many steps by adding entries', () => {
  const book = opened().score(1).score(2).score(3);
  const scores = ['undo', 'undo', 'redo', 'undo', 'undo', 'redo', 'redo'].map(
    (stack) => book.take(stack).sheet.state.score,
  );
  expect(scores).toEqual([2, 1, 2, 1, 0, 1, 2]);
  expect(book.sheet.length).toBe(11);
  expect(book.entries.at(-1)).toMatchObject({ kind: 'redo', target: 3, lines: [{ text: 'Now 2.' }] });
  expect([...undoneIn(book.entries)]).toEqual([4]);
});

it('forgets the redo once something else is done, and undoes past the gap', () => {
  const book = opened().score(1).score(2).take('undo').score(7);
  expect(book.sheet.redo).toBeNull();
  expect(book.take('undo').take('undo').sheet).toMatchObject({ state: { score: 0 }, undo: null });
});

it('stops undo at a final deed and at a mark', () => {
  expect(opened().score(1).score(2, { final: true }).score(3).take('undo').sheet.undo).toBeNull();
  const book = opened().score(1).score(2).take('undo');
  expect(mark(TALLY, book.sheet, 3, 'Sent.').sheet).toMatchObject({ state: { score: 1 }, undo: null, redo: null });
});

it('files an entry under the chapter in which it began, and calls it typed only if it has dice', () => {
  expect(opened().score(5).entries[1]).toMatchObject({ chapter: 'At 0', typed: false });
});

it('refuses an undo that would break the sheet', () => {
  const { sheet, entries } = opened().score(1);
  const damaged = { ...entries[1], changes: [{ path: ['score'], from: 'none', to: 1 }] };
  expect(takeBack(TALLY, sheet, damaged, 2).code).toBe('bad-journal');
});
