import * as v from 'valibot';
import { Count } from './shapes';

/**
 * One difference between two states. It holds both sides, so it can be run forwards or backwards.
 * With `index`, `from` and `to` are the runs of a list that start there; JSON Patch libraries would
 * instead rewrite every later item when the first of a queue is taken.
 */
export const Change = v.object({
  path: v.array(v.union([v.string(), Count])),
  index: v.optional(Count),
  from: v.unknown(),
  to: v.unknown(),
});
export type Change = v.InferOutput<typeof Change>;
type Path = Change['path'];

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const sameKeys = (a: object, b: object): boolean =>
  Object.keys(a).length === Object.keys(b).length && Object.keys(a).every((key) => Object.hasOwn(b, key));

export function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((item, i) => isSame(item, b[i]));
  return isRecord(a) && isRecord(b) && sameKeys(a, b) && Object.keys(a).every((key) => isSame(a[key], b[key]));
}

function splice(from: unknown[], to: unknown[], path: Path): Change {
  const shorter = Math.min(from.length, to.length);
  let head = 0;
  let tail = 0;
  while (head < shorter && isSame(from[head], to[head])) head++;
  while (head + tail < shorter && isSame(from.at(-1 - tail), to.at(-1 - tail))) tail++;
  return { path, index: head, from: from.slice(head, from.length - tail), to: to.slice(head, to.length - tail) };
}

export function changesBetween(from: unknown, to: unknown, path: Path = []): Change[] {
  if (from === to) return [];
  if (Array.isArray(from) && Array.isArray(to)) {
    if (from.length !== to.length) return [splice(from, to, path)];
    return from.flatMap((item, i) => changesBetween(item, to[i], [...path, i]));
  }
  if (isRecord(from) && isRecord(to) && sameKeys(from, to)) {
    return Object.keys(from).flatMap((key) => changesBetween(from[key], to[key], [...path, key]));
  }
  return [{ path, from, to }];
}

export const reversed = (changes: readonly Change[]): Change[] =>
  changes.map((change) => ({ ...change, from: change.to, to: change.from })).reverse();

function applyAt(value: unknown, change: Change, depth: number): unknown {
  const key = change.path[depth];
  if (key === undefined) {
    const { index, from, to } = change;
    if (index === undefined) return to;
    if (!Array.isArray(value) || !Array.isArray(from) || !Array.isArray(to)) return undefined;
    return [...value.slice(0, index), ...to, ...value.slice(index + from.length)];
  }
  if (Array.isArray(value)) return value.map((item, i) => (i === key ? applyAt(item, change, depth + 1) : item));
  if (!isRecord(value) || !Object.hasOwn(value, key)) return undefined;
  return { ...value, [key]: applyAt(value[key], change, depth + 1) };
}

/** Changes may come from a file, so the result is unknown until it has been validated. */
export const applyChanges = (state: unknown, changes: readonly Change[]): unknown =>
  changes.reduce((value, change) => applyAt(value, change, 0), state);
