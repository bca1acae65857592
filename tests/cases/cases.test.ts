import { describe, expect, it } from 'vitest';
import { checkCase } from './check';

const files = import.meta.glob('./*.json', { eager: true, import: 'default' });

describe.each(Object.entries(files))('%s', (_file, examples) => {
  it.each(examples)('$name', async (example) => {
    expect(await checkCase(example)).toBeNull();
  });
});

it('names the step and both values when a case fails', async () => {
  const steps = [{ do: 'end-day' }, { do: 'end-day', expect: { d20: 9 } }];
  expect(await checkCase({ game: 'pawn', steps })).toBe('step 2 (end-day): d20: expected 9, actual 3');
});
