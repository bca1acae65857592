import { expect, it } from 'vitest';
import { rollDie } from '../../src/platform/random';

it('throws back the words that would favour low faces', () => {
  // 2³² leaves 4 over when divided by 6, so the top four words are the unfair ones.
  const words = [2 ** 32 - 1, 2 ** 32 - 4, 2 ** 32 - 5];
  expect(rollDie(6, () => words.shift())).toBe(6);
  expect(words).toEqual([]);
});

it('shows every face and no other', () => {
  const faces = new Set(Array.from({ length: 5000 }, () => rollDie(20)));
  expect([...faces].sort((a, b) => a - b)).toEqual(Array.from({ length: 20 }, (_, index) => index + 1));
});
