import { readdirSync, readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { sampleCampaign } from '../../src/content/sample';
import { codesFor, gather, NO_CODES, wholeOf } from '../../src/formats/codes';
import { wrap, writeFile, writeText } from '../../src/formats/envelope';
import { jsonPieces, readJson } from '../../src/formats/json';
import { linkTo, pack, shortCodeOf } from '../../src/formats/link';
import { SHEET_FILE } from '../../src/formats/sheet-file';
import { inSlices } from '../../src/formats/slices';
import { DUEL_FILE, UPDATE_FILE } from '../../src/formats/update-file';
import { isRefusal } from '../../src/rules/refusal';
import { open } from '../../src/ui/receive/open';
import { gameMaster, phone, playing } from '../desk/phones';
import { randomPlay } from '../desk/random-play';
import { vale } from '../desk/vale';

const APP = 'https://example.org/games/pawn-companion/';
const FOLDER = 'tests/fixtures/sharing';
const fixture = (name) => readFileSync(`${FOLDER}/${name}`, 'utf8');
const codeOf = async (source) => (await open(source)).code;
const check = (property, numRuns) => fc.assert(property, { seed: 8, numRuns });

const nameText = fc.string({ unit: 'binary', minLength: 1, maxLength: 20 }).map((text) => `N${text}`.trim());

describe('round trips', () => {
  it('give a sheet back from its file, its link and its codes in any order', () =>
    check(
      fc.asyncProperty(fc.noShrink(fc.nat()), nameText, async (seed, name) => {
        const sent = randomPlay(sampleCampaign, seed, 40, name);
        const packed = await pack(wrap(SHEET_FILE, sent));
        const codes = codesFor(APP, packed);
        const [mixed] = fc.sample(fc.shuffledSubarray(codes, { minLength: codes.length }), { seed, numRuns: 1 });
        const scanned = wholeOf([mixed[0], ...mixed].reduce(gather, NO_CODES));
        for (const source of [await writeFile(SHEET_FILE, sent), linkTo(APP, packed), shortCodeOf(packed), scanned])
          expect((await open(source)).incoming).toMatchObject(sent);
      }),
      8,
    ));

  it('give an update and a duel’s result back', () =>
    check(
      fc.asyncProperty(nameText, fc.integer({ min: 1, max: 999 }), async (name, number) => {
        const action = { do: 'grant', text: name, rewards: [{ kind: 'item', name, count: number }] };
        const updates = [{ number, day: number, steps: [{ action, faces: [], settles: null }] }];
        const result = { id: name, against: name, hp: -number, exp: number, died: false };
        for (const [format, body] of [
          [UPDATE_FILE, { pawn: 'a', name, campaign: 'vale', updates, edition: { campaign: vale, players: true } }],
          [DUEL_FILE, { pawn: 'a', name, result }],
        ]) {
          expect((await open(writeText(format, body))).note).toEqual(body);
          expect((await open(await pack(wrap(format, body)))).note).toEqual(body);
        }
      }),
      20,
    ));

  it('agree with JSON.parse on text too long for one piece', () =>
    check(
      fc.asyncProperty(fc.array(fc.jsonValue({ maxDepth: 4 }), { minLength: 1, maxLength: 5 }), async (values) => {
        const text = JSON.stringify({
          a: { 'b"]': Array(300).fill([values, `\\"${'x'.repeat(250)}`]), c: values },
          d: [],
        });
        const value = JSON.parse(text);
        for (const written of [text, [...jsonPieces(value)].join('')])
          expect(JSON.stringify((await inSlices(readJson(written))).value)).toBe(text);
      }),
      15,
    ));
});

it('fits a new pawn’s link in a chat message', async () => {
  const packed = await pack(wrap(SHEET_FILE, randomPlay(sampleCampaign, 1, 1, 'Bramwell of the Long Name')));
  expect(linkTo(APP, packed).length).toBeLessThan(2000);
});

describe('the first version of each format', () => {
  it('still opens, and plays on', async () => {
    const mira = playing('Mira');
    expect(await mira.import(fixture('sheet.json'))).toBe('new');
    expect(await mira.import(fixture('sheet-link.txt'))).toBe('same');
    expect(await mira.import(`Mira, 9:14\nMy day: ${fixture('sheet-short-code.txt')}Thanks!`)).toBe('same');
    expect(await mira.import(wholeOf(fixture('sheet-codes.txt').trim().split('\n').reduce(gather, NO_CODES)))).toBe(
      'same',
    );
    await mira.apply(fixture('update.json'));
    expect((await mira.apply(fixture('update-link.txt'))).deeds).toEqual([]);
    await mira.apply(fixture('duel.json'));
    expect(await mira.pawn()).toMatchObject({ day: 2, hp: 16, pack: [{ name: 'Clay' }, { name: 'Fang' }] });
    expect(await phone().import(fixture('core-character.json'))).toBe('new');
    expect(await phone().import(fixture('core-skirmish.json'))).toBe('new');
  });

  it('reads the same however it was saved again or quoted', async () => {
    const [text, link] = [fixture('sheet.json'), fixture('sheet-link.txt').trim()];
    const windows = `\ufeff${text.replaceAll('\n', '\r\n')}`;
    for (const file of [
      windows,
      Buffer.from(windows, 'utf16le'),
      text.replaceAll('\n', '\r'),
      `\`\`\`json\n${text}\`\`\``,
    ])
      expect(await open(new Blob([file]))).toEqual(await open(text));
    const long = text.replace('{', `{${' '.repeat(3e6)}`);
    for (const file of [`\ufeff${long}`, Buffer.from(long, 'utf16le')])
      expect(await open(new Blob([file]))).toEqual(await open(text));
    for (const message of [`Mine: <${link}>, ok?`, link.replace(/.{72}/g, '$&\r\n> '), link.replaceAll('_', '\\_')])
      expect(await open(new Blob([message]))).toEqual(await open(link));
  });
});

describe('says why it refuses', () => {
  const edited = (edit) => {
    const file = JSON.parse(fixture('sheet.json'));
    edit(file, file.body);
    return JSON.stringify(file);
  };

  it('a file or link cut anywhere', async () => {
    for (const text of [fixture('sheet.json').trim(), fixture('sheet-link.txt').trim()]) {
      for (let end = text.startsWith('{') ? 1 : APP.length + 10; end < text.length; end += 37)
        expect(await codeOf(text.slice(0, end)), `at ${end}`).toBe('cut');
    }
  });

  it.each([
    ['empty', () => new Blob([])],
    ['foreign', () => '{"name":"Mira","hp":20}'],
    ['foreign', () => new Blob([Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 1, 2])])],
    ['foreign', () => readFileSync('package.json', 'utf8')],
    ['damaged', () => edited((file) => Object.assign(file, { version: '1' }))],
    ['foreign', () => 'https://example.org/'],
    ['newer', () => edited((file) => Object.assign(file, { version: 2 }))],
    ['newer', () => edited((file) => Object.assign(file, { type: 'holograph' }))],
    ['newer', () => fixture('sheet-link.txt').replace('/pc1.', '/pc2.')],
    ['damaged', () => fixture('sheet-link.txt').replace(/.{4}(.{99}\.end)/, 'AAAA$1')],
    ['damaged', () => fixture('sheet.json').replace('"sheet": {', '"sheet": {,')],
    ['cut', () => fixture('sheet-short-code.txt').slice(0, 200)],
    ['newer', () => fixture('sheet-short-code.txt').replace('pc1:', 'pc2:')],
    ['damaged', () => fixture('sheet-short-code.txt').replace(/.(.{50}\.end)/, '😀$1')],
    ['one-of-several', () => fixture('sheet-codes.txt').split('\n')[0]],
    ['unreadable', () => edited((_, { sheet }) => Object.assign(sheet.state, { hp: 'lots' }))],
    ['unreadable', () => edited((_, { journal }) => journal.reverse())],
    ['unreadable', () => edited((_, body) => Object.assign(body, { campaign: null }))],
    ['unreadable', () => fixture('update.json').replace('"do":"end-day"', '"do":"wake"')],
    ['too-deep', () => `{"app":"pawn-companion","body":${'['.repeat(1e6)}`],
    ['too-large', () => `pc1.${deflateSync(Buffer.alloc(50e6, ' ')).toString('base64url')}.end`],
  ])('what is %s (%#)', async (code, make) => expect(await codeOf(make())).toBe(code));

  it('a throw of too many dice', async () => {
    const dice = Array(2001).fill({ sides: 6, face: 1 });
    const { reason } = await open(edited((_, { journal }) => Object.assign(journal[1], { dice })));
    expect(reason).toBe('This sheet cannot be read: entry 2 must have at most 2000 dice in a throw.');
  });
});

describe('fuzzing', () => {
  const runs = Number(process.env.FUZZ_RUNS ?? 40);
  const placesIn = (value) =>
    typeof value === 'object' && value
      ? Object.keys(value).flatMap((key) => [[value, key], ...placesIn(value[key])])
      : [];
  const junk = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom(undefined, 0, 1, 2, -1, 1e15, '__proto__', 'A', []),
  );

  /** Whatever is not refused must go through every later step without throwing. */
  async function survive(source) {
    const arrival = await open(source);
    if (isRefusal(arrival)) return expect(arrival.reason).toMatch(/\w.*\.$/s);
    const mira = playing('Mira');
    if (arrival.is === 'note') {
      await mira.import(fixture('sheet.json'));
      return mira.apply(source);
    }
    const { sheet } = arrival.incoming;
    expect(await mira.import(source)).toMatch(/new|no-campaign/);
    if (sheet.kind !== 'pawn') return null;
    const gm = await gameMaster(vale);
    expect(await gm.file(source)).toBe('new');
    if (sheet.state.campaign !== vale.id) return null;
    await gm.audit(sheet.id);
    return gm.close();
  }

  it.each(readdirSync(FOLDER))('gets a refusal or a sound import from any change to %s', (name) =>
    check(
      fc.asyncProperty(fc.noBias(fc.nat()), junk, async (pick, value) => {
        const text = fixture(name);
        const at = pick % text.length;
        await survive(text.slice(0, at) + String.fromCharCode(pick % 128) + text.slice(at + (pick % 3)));
        if (!name.endsWith('.json')) return;
        const file = JSON.parse(text);
        const places = placesIn(file);
        const [holder, key] = places[pick % places.length];
        holder[key] = value;
        await survive(JSON.stringify(file));
      }),
      runs,
    ),
  );
});
