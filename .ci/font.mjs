// Cuts the display font down to what names and numerals need. Other signs fall back to the phone's own serif.
import { readFileSync, writeFileSync } from 'node:fs';
import subsetFont from 'subset-font';

const between = (first, last) => String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, i) => first + i));
const RARE = /[@$^_`{|}~\\<>=*÷[\]#ÐðÞþ]/g;
const KEPT = `${between(0x20, 0x7e)}${between(0xc0, 0xff)}Œœ‘’“”–—−…·`.replace(RARE, '');
// The licence asks that each copy carry these: the copyright, the licence and its address.
const NOTICES = [0, 13, 14];

const whole = readFileSync('node_modules/@fontsource/fraunces/files/fraunces-latin-600-normal.woff2');
writeFileSync(
  'src/ui/kit/fraunces.woff2',
  await subsetFont(whole, KEPT, {
    targetFormat: 'woff2',
    preserveNameIds: NOTICES,
    keepFeatures: [],
    dropTables: ['STAT', 'gasp', 'GSUB', 'GPOS', 'GDEF'],
  }),
);
