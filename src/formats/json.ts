// JSON.parse and JSON.stringify would hold the screen for seconds on a ten-year journal, so they get it in pieces.
import { isRefusal, type Refusal, refuse } from '../rules/refusal';

export const DEEPEST = 40;
const PIECE = 65_536;
const LONG_LIST = 100;

const CUT = refuse('cut', 'This is cut short: its end is missing. Ask for it again, or copy all of it.');
export const DAMAGED = refuse('damaged', 'This is damaged: something in it was changed or lost. Ask for it again.');
const TOO_DEEP = refuse('too-deep', `This is nested more than ${DEEPEST} levels deep, which nothing of ours is.`);

const [QUOTE, BACKSLASH, COMMA, COLON] = [34, 92, 44, 58];
const opens = (code: number): boolean => code === 91 || code === 123;
const closes = (code: number): boolean => code === 93 || code === 125;

function closingQuote(text: string, opening: number): number {
  let at = opening + 1;
  while (at < text.length && text.charCodeAt(at) !== QUOTE) at += text.charCodeAt(at) === BACKSLASH ? 2 : 1;
  return at;
}

/** Where the value at `start` ends; null if it is a list or a record too long for one piece. */
function endOf(text: string, start: number, outer: number): number | Refusal | null {
  let depth = 0;
  for (let at = start; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) at = closingQuote(text, at);
    else if (depth === 0 && (closes(code) || code === COMMA || code === COLON)) return at;
    else if (opens(code) && ++depth + outer > DEEPEST) return TOO_DEEP;
    else if (closes(code) && --depth === 0) return at + 1;
    if (depth > 0 && at - start > PIECE) return null;
  }
  return CUT;
}

interface Read {
  readonly value: unknown;
  readonly end: number;
}

function parsePiece(text: string, start: number, end: number): Read | Refusal {
  try {
    return { value: JSON.parse(text.slice(start, end)), end };
  } catch {
    return DAMAGED;
  }
}

function pastSpace(text: string, start: number): number {
  let at = start;
  while (text.charCodeAt(at) <= 32) at++;
  return at;
}

function pairUp(parts: readonly unknown[]): object | null {
  const keys = parts.filter((_, index) => index % 2 === 0);
  if (!keys.every((key) => typeof key === 'string')) return null;
  return Object.fromEntries(keys.map((key, index) => [key, parts[index * 2 + 1]]));
}

function* readParts(text: string, start: number, depth: number): Generator<number, Read | Refusal> {
  const isList = text[start] === '[';
  const parts: unknown[] = [];
  for (let at = start; ; ) {
    const part = yield* readValue(text, at + 1, depth + 1);
    if (isRefusal(part)) return part;
    parts.push(part.value);
    at = pastSpace(text, part.end);
    if (at >= text.length) return CUT;
    yield at / text.length;
    const isKey = !isList && parts.length % 2 === 1;
    if (text[at] === (isKey ? ':' : ',')) continue;
    const value = isList ? parts : pairUp(parts);
    return !isKey && value && text[at] === (isList ? ']' : '}') ? { value, end: at + 1 } : DAMAGED;
  }
}

function* readValue(text: string, from: number, depth: number): Generator<number, Read | Refusal> {
  const start = pastSpace(text, from);
  const end = endOf(text, start, depth);
  if (end === null) return yield* readParts(text, start, depth);
  return isRefusal(end) ? end : parsePiece(text, start, end);
}

/** Reads the one list or record that `text` holds. */
export function* readJson(text: string): Generator<number, { readonly value: unknown } | Refusal> {
  const read = yield* readValue(text, 0, 0);
  return isRefusal(read) || pastSpace(text, read.end) >= text.length ? read : DAMAGED;
}

const isNested = (value: unknown): value is object => typeof value === 'object' && value !== null;

const holdsLongList = (value: unknown, reach: number): boolean =>
  isNested(value) &&
  ((Array.isArray(value) && value.length > LONG_LIST) ||
    (reach > 0 && Object.values(value).some((inner) => holdsLongList(inner, reach - 1))));

/** The top levels and long lists are written an item to a line, so that a person can read the file too. */
export function* jsonPieces(value: unknown, indent: string = ''): Generator<string> {
  const isSpread = isNested(value) && (indent.length < 3 || holdsLongList(value, 1));
  if (!isSpread) {
    yield JSON.stringify(value) ?? 'null';
    return;
  }
  const isList = Array.isArray(value);
  let comma = '';
  yield isList ? '[' : '{';
  for (const [key, inner] of isList ? value.entries() : Object.entries(value)) {
    if (!isList && inner === undefined) continue;
    yield `${comma}\n${indent} ${isList ? '' : `${JSON.stringify(key)}: `}`;
    yield* jsonPieces(inner, `${indent} `);
    comma = ',';
  }
  yield `${comma && `\n${indent}`}${isList ? ']' : '}'}`;
}
