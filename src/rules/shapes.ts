import * as v from 'valibot';

export const LONGEST_NAME = 80;
export const LONGEST_TEXT = 2000;
export const LARGEST_NUMBER = 1_000_000;

export const whole = (min: number, max: number = LARGEST_NUMBER): v.GenericSchema<number> =>
  v.pipe(
    v.number('must be a number'),
    v.integer('must be a whole number'),
    v.minValue(min, `must be at least ${min}`),
    v.maxValue(max, `must be at most ${max}`),
  );

export const Count = whole(0);
export const Signed = whole(-LARGEST_NUMBER);
/** Milliseconds since 1970, within what a Date can hold. */
export const Time = whole(0, 8e15);

const words = (longest: number): v.GenericSchema<string> =>
  v.pipe(v.string('must be text'), v.maxLength(longest, `must be at most ${longest} characters`));

export const Name = v.pipe(words(LONGEST_NAME), v.regex(/\S/, 'must not be empty'));
export const Id = Name;
export const Text = v.optional(words(LONGEST_TEXT), '');
export const Flag = v.optional(v.boolean(), false);

/** A list that may be left out, and is then empty. */
export const list = <Item extends v.GenericSchema>(
  item: Item,
): v.OptionalSchema<v.ArraySchema<Item, undefined>, () => []> => v.optional(v.array(item), (): [] => []);

/** A value that may be left out, and is then null. */
export const maybe = <Value extends v.GenericSchema>(
  value: Value,
): v.OptionalSchema<v.NullableSchema<Value, undefined>, null> => v.optional(v.nullable(value), null);

/** The first thing wrong, with its place: "enemies › 3 › hp must be at least 1". */
export function describeIssue([issue]: readonly [v.BaseIssue<unknown>, ...v.BaseIssue<unknown>[]]): string {
  const place = (issue.path ?? []).map(({ key }) => (typeof key === 'number' ? key + 1 : key)).join(' › ');
  if (issue.input === undefined) return `${place || 'something'} is missing`;
  return `${place} ${issue.message.startsWith('must') ? issue.message : 'is not what was expected'}`.trim();
}
