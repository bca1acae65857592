// An arithmetic coder for short JSON. It is slower than deflate, and makes a day's report a third of the size.
// The bytes are: SQUEEZED, the text's length in three, the code, and a checksum of all those in four.
import { Predictor, SURE } from './predictor';
import { PRIMER } from './primer';

/** No zlib stream begins with this. */
const SQUEEZED = 1;
const LONGEST = 150_000;
const [HEAD, TAIL] = [4, 4];

export const isSqueezed = (bytes: Uint8Array): boolean => bytes[0] === SQUEEZED;

/** Entry numbers and times are written as a tab, which JSON never holds, and the step from the last of their kind. */
function asSteps(json: string): string {
  const last = new Map<string, number>();
  return json.replace(
    /("(?:n|beneath|time)":|":(?=\d{13}))([1-9]\d{0,12})(?!\d)/g,
    (_, key: string, digits: string) => {
      const step = Number(digits) - (last.get(key) ?? 0);
      last.set(key, Number(digits));
      return `${key}\t${step}`;
    },
  );
}

function fromSteps(text: string): string {
  const last = new Map<string, number>();
  return text.replace(/("(?:n|beneath|time)":|":)\t(-?\d+)/g, (_, key: string, step: string) => {
    last.set(key, (last.get(key) ?? 0) + Number(step));
    return `${key}${last.get(key)}`;
  });
}

/** FNV-1a. */
const checksumOf = (bytes: Iterable<number>): number =>
  [...bytes].reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5) >>> 0;

const bytesOf = (word: number): number[] => [24, 16, 8, 0].map((shift) => (word >>> shift) & 255);
const wordOf = (bytes: Uint8Array): number => bytes.reduce((word, byte) => word * 256 + byte, 0);

let primed: Predictor | undefined;

function* prime(): Generator<number, Predictor> {
  const predictor = new Predictor();
  for (const byte of new TextEncoder().encode(asSteps(PRIMER))) {
    predictor.byte(byte, (_, bit) => bit);
    yield 0;
  }
  return predictor;
}

/** The codes still possible. Each bit takes its share of them, and a first byte that they all share is `settled`. */
class Range {
  low = 0;
  private high = 2 ** 32 - 1;

  constructor(private readonly settled: (byte: number) => unknown) {}

  /** Codes up to this stand for a 1. */
  middle(chance: number): number {
    return this.low + Math.floor(((this.high - this.low) * chance) / SURE);
  }

  narrow(chance: number, bit: number): number {
    if (bit) this.high = this.middle(chance);
    else this.low = this.middle(chance) + 1;
    while (this.low >>> 24 === this.high >>> 24) {
      this.settled(this.low >>> 24);
      this.low = (this.low << 8) >>> 0;
      this.high = ((this.high << 8) | 255) >>> 0;
    }
    return bit;
  }
}

/** Takes what JSON.stringify wrote. Null if that is too long to do in good time. */
export function* squeeze(json: string): Generator<number, Uint8Array<ArrayBuffer> | null> {
  if (json.length > LONGEST) return null;
  const text = new TextEncoder().encode(asSteps(json));
  if (text.length > LONGEST) return null;
  primed ??= yield* prime();
  const predictor = primed.copy();
  const bytes = [SQUEEZED, ...bytesOf(text.length).slice(1)];
  const range = new Range((byte) => bytes.push(byte));
  for (const byte of text) {
    predictor.byte(byte, (chance, bit) => range.narrow(chance, bit));
    yield 0;
  }
  bytes.push(...bytesOf(range.low));
  return Uint8Array.from([...bytes, ...bytesOf(checksumOf(bytes))]);
}

/** Null if the bytes were changed. */
export function* unsqueeze(bytes: Uint8Array): Generator<number, string | null> {
  const length = wordOf(bytes.subarray(1, HEAD));
  if (length > LONGEST || checksumOf(bytes.subarray(0, -TAIL)) !== wordOf(bytes.subarray(-TAIL))) return null;
  primed ??= yield* prime();
  const predictor = primed.copy();
  const text = new Uint8Array(length);
  let next = HEAD + 4;
  let code = wordOf(bytes.subarray(HEAD, next));
  const range = new Range(() => {
    code = ((code << 8) | (bytes[next++] ?? 0)) >>> 0;
  });
  for (let at = 0; at < text.length; at++) {
    text[at] = predictor.byte(0, (chance) => range.narrow(chance, Number(code <= range.middle(chance))));
    yield 0;
  }
  return fromSteps(new TextDecoder().decode(text));
}
