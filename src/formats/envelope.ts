// Every file and link of ours is { app, type, version, body }. This is the one writer and the one reader of that.
import * as v from 'valibot';
import { isRefusal, type Refusal, refuse } from '../rules/refusal';
import { describeIssue, Id, whole } from '../rules/shapes';
import { DAMAGED, jsonPieces, readJson } from './json';
import { inSlices, NO_PROGRESS, type Progress } from './slices';
import { decodeText } from './text';

const APP = 'pawn-companion';
const MEGABYTE = 1_000_000;
export const MOST_FILE_BYTES = 500 * MEGABYTE;

export interface Format<Body> {
  readonly type: string;
  /** The version that is written, and the newest that is read. */
  readonly version: number;
  /** What a player calls it: "sheet", "backup". */
  readonly noun: string;
  /** A list that can be very long is left as `unknown` rows here, and checked with `readRows`. */
  readonly shape: v.GenericSchema<unknown, Body>;
}

const Envelope = v.object({ app: v.literal(APP), type: Id, version: whole(1), body: v.unknown() });
export type Envelope = v.InferOutput<typeof Envelope>;

export const FOREIGN = refuse('foreign', 'This is not from Pawn Companion. It may belong to another app.');
const EMPTY = refuse('empty', 'There is nothing in this: it is empty.');

export const tooLarge = (bytes: number): Refusal =>
  refuse('too-large', `This holds more than ${bytes / MEGABYTE} MB, which is more than the app reads.`);

export const wrap = <Body>({ type, version }: Format<Body>, body: Body): Envelope => ({
  app: APP,
  type,
  version,
  body,
});

/** The text of a small file. */
export const writeText = <Body>(format: Format<Body>, body: Body): string =>
  `${[...jsonPieces(wrap(format, body))].join('')}\n`;

function* blobOf(envelope: Envelope): Generator<number, Blob> {
  const parts: Blob[] = [];
  let text = '';
  for (const piece of jsonPieces(envelope)) {
    text += piece;
    if (text.length < MEGABYTE / 4) continue;
    parts.push(new Blob([text]));
    text = '';
    yield 0;
  }
  return new Blob([...parts, text, '\n'], { type: 'application/json' });
}

/** A file of any length, written without holding up the screen. */
export const writeFile = <Body>(format: Format<Body>, body: Body): Promise<Blob> =>
  inSlices(blobOf(wrap(format, body)));

export type Source = Blob | Uint8Array | string;

/** A file as we wrote it, decoded a megabyte at a time. Null for one that was saved again in another encoding. */
async function utf8Of(file: Blob): Promise<string | null> {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  let text = '';
  for (let at = 0; at < file.size; at += MEGABYTE) {
    const bytes = await file.slice(at, at + MEGABYTE).arrayBuffer();
    try {
      text += decoder.decode(bytes, { stream: true });
    } catch {
      return null;
    }
    if (at === 0 && text.includes('\0')) return null;
  }
  return text;
}

async function textOf(source: Source): Promise<string | Refusal> {
  const isBlob = typeof source !== 'string' && 'size' in source;
  if ((isBlob ? source.size : source.length) > MOST_FILE_BYTES) return tooLarge(MOST_FILE_BYTES);
  if (typeof source === 'string') return source;
  if (!isBlob) return decodeText(source);
  return (await utf8Of(source)) ?? decodeText(new Uint8Array(await source.arrayBuffer()));
}

const SIGNATURE = new RegExp(`"app"\\s*:\\s*"${APP}"`);

/** A file's text that went through a chat may be in a code block. */
const unfenced = (text: string): string => (text.startsWith('```') ? text.replace(/^```\w*|```$/g, '').trim() : text);

/** Opens the wrapper only. Its `type` says which format's `readBody` comes next. */
export async function openEnvelope(source: Source, progress: Progress = NO_PROGRESS): Promise<Envelope | Refusal> {
  const raw = await textOf(source);
  if (isRefusal(raw)) return raw;
  const text = unfenced(raw.trim());
  if (text === '') return EMPTY;
  const isOurs = SIGNATURE.test(text) || `{"app":"${APP}"`.startsWith(text.slice(0, 99).replace(/\s/g, ''));
  if (!isOurs) return FOREIGN;
  if (!text.startsWith('{')) return DAMAGED;
  const json = await inSlices(readJson(text), progress);
  if (isRefusal(json)) return json;
  const envelope = v.safeParse(Envelope, json.value);
  return envelope.success ? envelope.output : DAMAGED;
}

export const NEWER = refuse('newer', 'This was made by a newer Pawn Companion. Update the app, then open it again.');

export const unreadable = (noun: string, why: string): Refusal =>
  refuse('unreadable', `This ${noun} cannot be read: ${why}.`);

export function readBody<Body>(format: Format<Body>, envelope: Envelope): Body | Refusal {
  if (envelope.type !== format.type)
    return refuse('other-type', `This is from Pawn Companion, but is no ${format.noun}.`);
  if (envelope.version > format.version) return NEWER;
  const body = v.safeParse(format.shape, envelope.body, { abortEarly: true });
  return body.success ? body.output : unreadable(format.noun, describeIssue(body.issues));
}

export async function readFile<Body>(
  format: Format<Body>,
  source: Source,
  progress?: Progress,
): Promise<Body | Refusal> {
  const envelope = await openEnvelope(source, progress);
  return isRefusal(envelope) ? envelope : readBody(format, envelope);
}

function* checkRows<Row>(
  shape: v.GenericSchema<unknown, Row>,
  rows: readonly unknown[],
  noun: string,
): Generator<number, Row[] | Refusal> {
  const good: Row[] = [];
  for (const row of rows) {
    const read = v.safeParse(shape, row, { abortEarly: true });
    if (!read.success)
      return unreadable(noun, `entry ${good.length + 1} ${describeIssue(read.issues).replace(/^(?!must|is )/, '› ')}`);
    yield good.push(read.output) / rows.length;
  }
  return good;
}

/** Checks a long list without holding up the screen. */
export const readRows = <Row>(
  shape: v.GenericSchema<unknown, Row>,
  rows: readonly unknown[],
  noun: string,
  progress?: Progress,
): Promise<Row[] | Refusal> => inSlices(checkRows(shape, rows, noun), progress);
