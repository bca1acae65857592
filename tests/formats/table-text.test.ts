import { expect, test } from 'vitest';
import { decodeText } from '../../src/formats/text';

const TEXT = '2–4, Café ’n’ 5 €\nnext\n';
const utf16 = (text: string) => Buffer.from(text, 'utf16le');

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16 LE', utf16(TEXT)],
  ['UTF-16 LE with a mark', utf16(`\ufeff${TEXT}`)],
  ['UTF-16 BE', utf16(TEXT).swap16()],
  ['UTF-16 BE with a mark', utf16(`\ufeff${TEXT}`).swap16()],
  ['Windows-1252', Buffer.from('2\x964, Caf\xe9 \x92n\x92 5 \x80\nnext\n', 'latin1')],
  ['colour codes', Buffer.from(`\x1b[1;32m${TEXT}\x1b[0m`)],
  ['CRLF', Buffer.from(TEXT.replaceAll('\n', '\r\n'))],
  ['CR', Buffer.from(TEXT.replaceAll('\n', '\r'))],
])('decodes %s', (_, bytes) => {
  expect(decodeText(bytes)).toBe(TEXT);
});
