// Draws the PNG icons from public/icon.svg. Run `npm run icons` after changing it.
import { readFileSync, writeFileSync } from 'node:fs';
import { crc32, deflateSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { launchOptions } from './browser.mjs';

const rounded = readFileSync('public/icon.svg', 'utf8');
// Phones cut their own outline, and a maskable icon may lose all but its middle 80%.
const fullBleed = rounded.replace('rx="7"', '').replace('scale(1.3)', 'scale(1.05)');

// The large one is only shown scaled down, which smooths it, so it needs no shades along its edges.
// Chromium shades a clip's edge whatever it is told, but not a mask's.
const crisp = (svg) =>
  svg
    .replace('<svg', '$& shape-rendering="crispEdges"')
    .replace('<clipPath', '<mask mask-type="alpha"')
    .replace(/clipPath|clip-path/g, 'mask');

const ICONS = [
  ['icon-192.png', 192, rounded],
  // An iPhone uses this one too, and so does a browser that wants a large icon and takes no SVG.
  ['icon-maskable.png', 512, crisp(fullBleed)],
];

async function pixelsOf([svg, size]) {
  const image = new Image(size, size);
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = new OffscreenCanvas(size, size).getContext('2d');
  canvas.drawImage(image, 0, 0, size, size);
  return [...canvas.getImageData(0, 0, size, size).data];
}

const word = (number) => Buffer.from(number.toString(16).padStart(8, '0'), 'hex');

function chunk(type, data) {
  const body = Buffer.concat([Buffer.from(type), Buffer.from(data)]);
  return Buffer.concat([word(data.length), body, word(crc32(body))]);
}

/** With a palette, and colours that are nearly the same merged, the file is a fraction of the browser's own PNG. */
function pngOf(pixels, size) {
  const palette = [];
  const rows = [];
  for (let at = 0; at < pixels.length; at += 4) {
    if (at % (size * 4) === 0) rows.push(0);
    const colour = pixels.slice(at, at + 4);
    const isFlat = colour.every((part, index) => part === pixels[at + 4 + index]);
    const gaps = palette.map((known) => Math.max(...known.map((part, i) => Math.abs(part - colour[i]))));
    const least = Math.min(...gaps);
    const index = least <= (isFlat ? 4 : 40) ? gaps.indexOf(least) : palette.push(colour) - 1;
    // Two pixels to a byte.
    rows.push(at % 8 === 0 ? index : rows.pop() * 16 + index);
  }
  if (palette.length > 16) throw new Error('The icon has too many colours for a palette.');
  const colours = palette.flatMap((colour) => colour.slice(0, 3));
  const alphas = palette.map((colour) => colour[3]);
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', [...word(size), ...word(size), 4, 3, 0, 0, 0]),
    chunk('PLTE', colours),
    chunk('tRNS', alphas),
    chunk('IDAT', deflateSync(Buffer.from(rows), { level: 9 })),
    chunk('IEND', []),
  ]);
}

const browser = await chromium.launch(launchOptions());
const page = await browser.newPage();
for (const [name, size, svg] of ICONS)
  writeFileSync(`public/${name}`, pngOf(await page.evaluate(pixelsOf, [svg, size]), size));
await browser.close();
