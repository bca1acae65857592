import { oneLine } from './plain';

const QUOTED = /"(?:[^"\\]|\\.)*"?/gs;
const HELD = /\ue000(\d+)\ue001/g;

export const quote = (text: string): string =>
  JSON.stringify(text).replace(/[\u200b\ufeff\u2028\u2029]/g, (mark) => `\\u${mark.charCodeAt(0).toString(16)}`);

/** Quotes all but plain words, so that no part of a name is read as a count or a joiner. */
export const quoteIfNeeded = (name: string): string =>
  /^\p{Lu}\p{Ll}*(?:[ '-]\p{L}+)*$/u.test(name) && !/\b(?:and|or|plus|then|with|x)\b/i.test(name) ? name : quote(name);

function unquote(quoted: string): string {
  try {
    return String(JSON.parse(quoted));
  } catch {
    return quoted.replace(/^"|"$/g, '');
  }
}

export interface Held {
  /** On one line, with a token in place of each quoted part. */
  readonly text: string;
  readonly release: (part: string) => string;
}

export const isHeld = (part: string): boolean => /^\ue000\d+\ue001$/.test(part);

/** Sets quoted parts aside while the rest of a cell is split and parsed. */
export function holdQuotes(cell: string): Held {
  const held: string[] = [];
  const text = cell
    .replace(/[\0\u200b]/g, '')
    .replace(QUOTED, (quoted) => `\ue000${held.push(unquote(quoted)) - 1}\ue001`);
  return {
    text: oneLine(text.trim().replaceAll('\n', ', ')),
    release: (part) => part.trim().replace(HELD, (_, index) => held[Number(index)] ?? ''),
  };
}
