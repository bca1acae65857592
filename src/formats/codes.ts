// A link too long for one QR code is shown as several, each an address of its own: #/receive/part.<set>.<2>.<5>.<piece>
import { linkTo } from './link';

/** A code of this many characters is about 90 modules wide, which a phone reads off another phone's screen. */
const PIECE = 600;
export const MOST_CODES = 60;

export function codesFor(app: string, packed: string): string[] {
  const count = Math.ceil(packed.length / PIECE);
  if (count === 1) return [linkTo(app, packed)];
  const size = Math.ceil(packed.length / count);
  // A packed link ends in its checksum, which tells one set of codes from another.
  const set = packed.slice(-10, -4);
  return Array.from({ length: count }, (_, index) =>
    linkTo(app, `part.${set}.${index + 1}.${count}.${packed.slice(index * size, (index + 1) * size)}`),
  );
}

const PART = /(?:^|#\/receive\/)part\.([\w-]{6})\.(\d\d?)\.(\d\d?)\.([\w.-]+)/;

export const isOneOfSeveral = (text: string): boolean => PART.test(text);

/** The codes seen so far. A piece still to come is null. */
export interface Gathered {
  readonly set: string;
  readonly pieces: readonly (string | null)[];
}

export const NO_CODES: Gathered = { set: '', pieces: [] };

/** Codes may come in any order and more than once. One from another set starts afresh. */
export function gather(sofar: Gathered, code: string): Gathered {
  const [, set, place, count, piece] = PART.exec(code) ?? [];
  if (!set || !piece) return { set: '', pieces: [code] };
  const known = set === sofar.set ? sofar.pieces : [];
  const pieces = Array.from({ length: Number(count) }, (_, index) =>
    index + 1 === Number(place) ? piece : (known[index] ?? null),
  );
  return { set, pieces };
}

export const wholeOf = ({ pieces }: Gathered): string | null =>
  pieces.length > 0 && !pieces.includes(null) ? pieces.join('') : null;
