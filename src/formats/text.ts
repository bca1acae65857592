const SNIFFED_BYTES = 4096;

/** Bytes 0x80 to 0x9f. Node's decoder reads them as Latin-1, which loses dashes and curly quotes. */
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

function utf16Of(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // With no mark, digits, spaces and line ends give it away: every other byte of theirs is zero.
  const start = bytes.subarray(0, SNIFFED_BYTES);
  const zeros = (parity: number): number => start.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  const [even, odd] = [zeros(0), zeros(1)];
  if (Math.abs(odd - even) * 16 <= start.length) return undefined;
  return odd > even ? 'utf-16le' : 'utf-16be';
}

function decode(bytes: Uint8Array): string {
  const utf16 = utf16Of(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    if (bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf) return new TextDecoder().decode(bytes);
    return Array.from(bytes, (byte) => WINDOWS_1252[byte - 0x80] ?? String.fromCharCode(byte)).join('');
  }
}

/** As in a file saved from a terminal. */
const COLOUR_CODES = new RegExp(`${String.fromCharCode(27)}\\[[\\d;]*m`, 'g');

/** Reads UTF-8, UTF-16 or Windows-1252. The text has no byte order mark or colour codes, and its lines end in `\n`. */
export const decodeText = (bytes: Uint8Array): string =>
  decode(bytes)
    .replace(/^\ufeff+/, '')
    .replace(COLOUR_CODES, '')
    .replace(/\r\r?\n|\r/g, '\n');
