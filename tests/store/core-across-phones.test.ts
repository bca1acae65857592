import { expect, it } from 'vitest';
import { playSkirmish } from '../../machines/skirmish';
import { SAMPLE_CHARACTERS, SAMPLE_FIGHT } from '../../src/content/core/samples';
import { writeText } from '../../src/formats/envelope';
import { journalLines } from '../../src/formats/post';
import { SHEET_FILE } from '../../src/formats/sheet-file';
import { characterKind, newCharacter, playCharacter } from '../../src/rules/core/character';
import { skirmishKind } from '../../src/rules/core/skirmish';
import { record } from '../../src/rules/journal';
import { bringHome, homecomingPages } from '../../src/store/core-homecoming';
import { journalOf } from '../../src/store/exporting';
import { createSheet, openSheet, savePage } from '../../src/store/sheets';
import { clock, phone, sure } from '../desk/phones';

const sheetOf = async (id) => (await openSheet(id)).sheet;

async function linkTo(id) {
  const sheet = await sheetOf(id);
  return writeText(SHEET_FILE, { sheet, campaign: null, journal: (await journalOf(sheet, 1)).slice(-10) });
}

async function fightOn(action, ...faces) {
  const sheet = await sheetOf('ford');
  const done = sure(playSkirmish(sheet.state, action, { faces }));
  const page = record(skirmishKind, sheet, { action, done, time: ++clock.now, typed: false });
  sure(await savePage(skirmishKind, page, (next) => homecomingPages(sheet.state, next)));
}

async function fightBegun() {
  const [gm, player] = [phone(), phone()];
  const ash = newCharacter(SAMPLE_CHARACTERS[0], SAMPLE_FIGHT.settings);
  await player.run(() => createSheet(characterKind, 'ash', ash, 1, 'Ready.'));
  await gm.import(await player.run(() => linkTo('ash')));
  const [first, ...others] = SAMPLE_FIGHT.figures;
  const figures = [{ ...first, sheet: 'ash', lostVitality: 6 }, ...others];
  await gm.run(() => createSheet(skirmishKind, 'ford', { ...SAMPLE_FIGHT, figures }, 1, 'Ready.'));
  await gm.run(() => fightOn({ do: 'initiative' }, 6, 6, 4, 4, 3, 3, 1, 1));
  return { gm, player };
}

async function pass(turns) {
  for (let turn = 0; turn < turns; turn++) await fightOn({ do: 'end-turn' });
}

it('takes a fight’s link however much was played since the last', async () => {
  const { gm, player } = await fightBegun();
  await player.import(await gm.run(() => linkTo('ford')));
  await gm.run(() => pass(12));
  expect(await player.import(await gm.run(() => linkTo('ford')))).toBe('ahead');
  expect((await player.run(() => sheetOf('ford'))).state.round).toBe(4);
});

it('sees no conflict in a character who took a fight’s damage on both phones', async () => {
  const { gm, player } = await fightBegun();
  await gm.run(() => fightOn({ do: 'end-fight' }));
  await player.import(await gm.run(() => linkTo('ford')));
  await player.run(async () => {
    sure(await bringHome('ford', (await sheetOf('ford')).state, ++clock.now));
    const sheet = await sheetOf('ash');
    const action = { do: 'return', from: 'Inn', lostVitality: 0, lostWounds: 0 };
    const done = sure(playCharacter(sheet.state, action, { faces: [] }));
    await savePage(characterKind, record(characterKind, sheet, { action, done, time: ++clock.now, typed: false }));
  });
  expect(await gm.import(await player.run(() => linkTo('ash')))).toBe('newer');
});

it('opens each round of a post with its heading', async () => {
  const { gm } = await fightBegun();
  await gm.run(() => pass(5));
  const texts = journalLines(await journalOf(await sheetOf('ford'), 1)).map(({ text }) => text);
  expect(texts.join()).not.toMatch(/Round \d begins/);
  expect(texts[texts.indexOf('Round 2') + 1]).toMatch(/^Ash’s turn/);
});
