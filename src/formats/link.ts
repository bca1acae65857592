// A link holds an envelope in its fragment, which no server ever sees: #/receive/pc1.<deflated, in base64url>.end
import { decode, encode } from 'base32768';
import { isRefusal, type Refusal, refuse } from '../rules/refusal';
import { type Envelope, NEWER, openEnvelope, tooLarge } from './envelope';

const VERSION = 1;
export const MOST_LINK_BYTES = 20_000_000;
/** What the strictest of the common chats takes in one message. */
export const CHAT_LIMIT = 2000;
/** Deflate can grow a thousandfold, so it is fed little enough at a time to be stopped at the limit. */
const MOUTHFUL = 1024;

const CUT = refuse('cut', 'This link is cut short: its end is missing. Copy all of it, or ask for the file.');
const DAMAGED = refuse('damaged', 'This link is damaged: part of it was changed or lost. Ask for it again.');

type Bytes = Uint8Array<ArrayBuffer>;

async function through(bytes: Bytes, codec: CompressionStream | DecompressionStream): Promise<Bytes | Refusal> {
  let fed = 0;
  const source = new ReadableStream<BufferSource>({
    pull(stream): void {
      if (fed >= bytes.length) stream.close();
      else stream.enqueue(bytes.subarray(fed, fed + MOUTHFUL));
      fed += MOUTHFUL;
    },
  });
  const reader = source.pipeThrough(codec).getReader();
  const chunks: Bytes[] = [];
  let size = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    chunks.push(next.value);
    size += next.value.length;
    if (size <= MOST_LINK_BYTES) continue;
    await reader.cancel();
    return tooLarge(MOST_LINK_BYTES);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

const toBase64Url = (bytes: Bytes): string =>
  btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');

const fromBase64Url = (text: string): Bytes =>
  Uint8Array.from(atob(text.replaceAll('-', '+').replaceAll('_', '/')), (letter) => letter.charCodeAt(0));

/** The part of a link after `#/receive/`. */
export async function pack(envelope: Envelope): Promise<string | Refusal> {
  const json = new TextEncoder().encode(JSON.stringify(envelope));
  if (json.length > MOST_LINK_BYTES) return tooLarge(MOST_LINK_BYTES);
  const bytes = await through(json, new CompressionStream('deflate'));
  return isRefusal(bytes) ? bytes : `pc${VERSION}.${toBase64Url(bytes)}.end`;
}

export const linkTo = (app: string, packed: string): string => `${app}#/receive/${packed}`;

/** The same bytes at 15 bits a character, for a chat that counts characters. It is pasted, as it cannot be tapped. */
export const shortCodeOf = (packed: string): string =>
  packed.replace(/\.([\w-]*)(?=\.end$)/, (_, data: string) => `:${encode(fromBase64Url(data))}`);

const SHORT_CODE = /pc(\d+):(\P{ASCII}+)/gu;

function asLink(_code: string, version: string, data: string): string {
  try {
    return `#/receive/pc${version}.${toBase64Url(Uint8Array.from(decode(data)))}`;
  } catch {
    // It then fails as a damaged link does.
    return `#/receive/pc${version}.`;
  }
}

const OPENING = /(?:^|#\/receive\/)pc(\d+)\./;

/** Mail wraps long lines and quotes them, and Markdown escapes underscores. */
const unwrapped = (text: string): string => text.replace(/[\s>\\\u200b]/g, '').replace(SHORT_CODE, asLink);

export const holdsLink = (text: string): boolean =>
  OPENING.test(text.trim()) || text.includes('#/receive/') || text.search(SHORT_CODE) >= 0;

/** The whole links in a message. The same link twice, as in a quote, counts once. */
export const eachLinkIn = (text: string): string[] =>
  text.length > MOST_LINK_BYTES ? [] : [...new Set(unwrapped(text).match(/#\/receive\/pc\d+\.[\w-]*\.end/g))];

/** Finds the first link in a pasted message. */
export async function unpack(text: string): Promise<Envelope | Refusal> {
  if (text.length > MOST_LINK_BYTES) return tooLarge(MOST_LINK_BYTES);
  const joined = unwrapped(text);
  const opening = OPENING.exec(joined);
  if (!opening) return CUT;
  if (Number(opening[1]) > VERSION) return NEWER;
  const start = opening.index + opening[0].length;
  const end = joined.indexOf('.end', start);
  if (end < 0) return CUT;
  try {
    const bytes = await through(fromBase64Url(joined.slice(start, end)), new DecompressionStream('deflate'));
    return isRefusal(bytes) ? bytes : await openEnvelope(bytes);
  } catch {
    return DAMAGED;
  }
}
