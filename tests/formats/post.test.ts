import fc from 'fast-check';
import { expect, it } from 'vitest';
import { heading, item, journalLines, MARKUPS, writePost } from '../../src/formats/post';
import { unsentIn } from '../../src/formats/report';

const entry = (n, more) => ({
  n,
  kind: 'action',
  chapter: 'Day 1',
  target: null,
  typed: false,
  dice: [],
  lines: [],
  ...more,
});
function roll(n, face, more) {
  const dice = [{ sides: 6, face }];
  return entry(n, { dice, lines: [{ text: `4+${face}`, dice }], ...more });
}

it('tells each roll under its day, and strikes out one that was undone', () => {
  const lines = journalLines([
    roll(1, 1),
    entry(2, { kind: 'undo', target: 1 }),
    roll(3, 6, { typed: true }),
    entry(4, { kind: 'mark', lines: [{ text: 'Posted.' }] }),
    roll(5, 2, { chapter: 'Day 2' }),
  ]);
  expect(MARKUPS.map((markup) => writePost(lines, markup, 2000))).toEqual([
    ['Day 1\n- (undone) (d6: 1) 4+1\n- (d6: 6, real dice) 4+6\n\nDay 2\n- (d6: 2) 4+2'],
    ['[b]Day 1[/b]\n• [s](d6: 1) 4+1[/s] (undone)\n• (d6: 6, real dice) 4+6\n\n[b]Day 2[/b]\n• (d6: 2) 4+2'],
    ['**Day 1**\n- ~~(d6: 1) 4+1~~ (undone)\n- (d6: 6, real dice) 4+6\n\n**Day 2**\n- (d6: 2) 4+2'],
  ]);
});

it('leaves out the bookkeeping, but never a throw', () => {
  const dice = [{ sides: 6, face: 3 }];
  const threw = (n) => entry(n, { typed: true, dice, lines: [{ text: 'Threw.', dice, tone: 'routine' }] });
  const lines = journalLines([
    entry(1, { lines: [{ text: 'Day 1 ends.', tone: 'routine' }] }),
    ...[
      threw(2),
      entry(3, {
        lines: [
          { text: 'Entered row 3.', tone: 'routine' },
          { text: 'Scree. +2.', dice },
        ],
      }),
      entry(4, { lines: [{ text: 'Equipped Stick.' }] }),
      entry(5, { kind: 'undo', target: 4 }),
      threw(6),
      entry(7, { lines: [{ text: 'Called off.' }] }),
      roll(8, 3, { typed: true }),
    ].map((one) => ({ ...one, chapter: 'Day 2' })),
  ]);
  expect(lines.map(({ text }) => text)).toEqual([
    'Day 2, with real dice',
    '(d6: 3) Scree. +2.',
    '(d6: 3) Threw.',
    'Called off.',
    '(d6: 3) 4+3',
  ]);
});

it('keeps a name with markup in it as text', () => {
  const lines = [item('[url=x]*A*[/url]\n# @everyone')];
  expect(writePost(lines, 'markdown', 500)).toEqual(['- \\[url=x\\]\\*A\\*\\[/url\\] \\# @\u200beveryone']);
  expect(writePost(lines, 'bbcode', 500)[0]).not.toMatch(/\[\/?url/);
});

it('fits every message to the limit, and loses no letter', () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'é', '😀', ' ', '*', '[', '\n'), maxLength: 900, size: 'max' });
  const letters = (texts) => texts.join('').replace(/[^aé😀]/gu, '');
  fc.assert(
    fc.property(fc.array(text, { maxLength: 5 }), fc.constantFrom(...MARKUPS), (texts, markup) => {
      const parts = writePost(
        texts.map((one, index) => (index % 2 ? item : heading)(one)),
        markup,
        500,
      );
      expect(parts.filter((part) => part.length > 500 || !part.isWellFormed())).toEqual([]);
      expect(letters(parts)).toBe(letters(texts));
    }),
    { seed: 3 },
  );
});

it('starts after the last post, or repeats it when nothing has happened since', () => {
  const sent = (n, what, from) => entry(n, { kind: 'mark', action: { sent: what, from } });
  const journal = [roll(1, 1), sent(2, 'post', 1), sent(3, 'report', 1)];
  expect(unsentIn(journal, 'post')).toEqual({ from: 1, isRepeat: true });
  expect(unsentIn([...journal, roll(4, 1)], 'post')).toEqual({ from: 2, isRepeat: false });
});
