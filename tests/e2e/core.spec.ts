import { SAMPLE_FIGHT } from '../../src/content/core/samples';
import { skirmishKind } from '../../src/rules/core/skirmish';
import { begin } from '../../src/rules/journal';
import { button, expect, expectSound, faces, result, tab, takeOwnDice, test, waitUntilCached } from './table';
import { firstScreenOf } from './weight';

const LONG = 'Isolde Hammerfall-Ravensworth of the Nine Drowned Fords and the Salt Road';

const square = (page, name) => button(page, new RegExp(`^${name}(,|$)`));
const link = (page, name) => page.getByRole('link', { name }).click();
const close = (page) => button(page, 'Close').last().click();

async function play(page, name, dice, says) {
  await button(page, name).tap();
  await faces(page, ...dice);
  await expect(result(page)).toContainText(says);
}

async function add(page, name, more = 0) {
  await button(page, 'Add figures').click();
  await button(page.getByRole('dialog'), name).first().click();
  for (let added = 0; added < more; added++) await button(page, 'More of them').click();
  await button(page, 'Add to the fight').click();
  await button(page, 'Done').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

async function addCharacters(page, ...names) {
  await button(page, 'Add figures').click();
  for (const name of names) {
    await button(page.getByRole('dialog'), name).click();
    await expect(button(page.getByRole('dialog'), name)).toHaveCount(0);
  }
  await close(page);
}

async function expectSoundDialog(page, opener) {
  // The dialog that holds the button may still be loading.
  await button(page, opener).last().waitFor();
  const open = await page.locator('dialog').count();
  await button(page, opener).last().click();
  await expect(page.locator('dialog')).toHaveCount(open + 1);
  await expectSound(page);
  await close(page);
}

async function newSkirmish(page, name, side) {
  await link(page, 'New skirmish');
  await page.getByLabel('Name').fill(name);
  await page.getByLabel('Columns').fill(`${side}`);
  await page.getByLabel('Rows').fill(`${side}`);
  await button(page, 'Create').click();
}

test('three figures fight to the end, offline, with a reload in the middle of a turn', async ({ page, site }) => {
  await page.goto(site.url);
  await waitUntilCached(page);
  await site.stop();

  await link(page, 'Play Core Reconstruct');
  await button(page, /^Ash/).click();
  await tab(page, 'Sheet');
  await link(page, 'New sheet');
  await newSkirmish(page, 'The mill', 8);
  await takeOwnDice(page);
  await addCharacters(page, /^Ash/);
  await add(page, /^Raider/, 1);
  await square(page, 'A4').tap();
  await square(page, 'D4').tap();
  await play(page, 'Roll initiative', [6, 5, 4, 3, 1, 2], 'Ash’s turn');

  await play(page, /^Move to G. 3 AP/, [], 'AP 10−3 = 7.');
  await page.reload();
  await expect(page.getByRole('img', { name: 'AP 7 of 10' })).toBeVisible();
  await play(page, /^Attack 5 AP, 72%/, [6, 6, 3, 2], ', Raider 1 dead.');
  await expect(result(page)).toContainText('Raider 1: ');

  // The whole map, both rolls and every button are in view together.
  for (const part of [
    square(page, 'A1'),
    square(page, 'H8'),
    page.getByText(/ignoring Armor/),
    button(page, 'End turn'),
  ]) {
    await expect(part).toBeInViewport({ ratio: 0.98 });
  }
  expect((await square(page, 'A1').boundingBox()).width).toBeGreaterThanOrEqual(44);

  await play(page, 'End turn', [], 'Raider 2’s turn');
  await play(page, /^Attack/, [5, 5, 6, 5], ', slowed.');
  await expect(result(page)).toContainText('Ash: ');
  await play(page, 'End turn', [], 'Round 2 begins.');
  await button(page, /^Launch/).tap();
  await expect(page.getByText('No room to push; it still knocks down.')).toBeVisible();
  await button(page, /^Launch/).tap();
  await faces(page, 4);
  // A stray tap above the pad keeps the face.
  await page.touchscreen.tap(180, 20);
  await faces(page, 5);
  await expect(result(page)).toContainText(', knocked down.');
  await expect(result(page)).toContainText('Hit, no room to push');
  await play(page, /^Attack/, [4, 5, 6, 5, 4], ', Raider 2 dead.');
  await expect(result(page)).toContainText('Raider 2: ');
  await play(page, 'End fight', [], 'Still standing: Heroes.');

  await button(page, /switch and menu/).click();
  await button(page.getByRole('dialog'), /^Ash/).click();
  await expect(result(page)).toContainText('Back from The mill: Vitality 17/22');
});

test('a player’s file is dropped into the GM’s fight', async ({ page, browser, site }) => {
  await page.goto(`${site.url}#/core/character`);
  await page.getByLabel('Name').fill('Ida');
  await button(page, 'Create').click();
  await tab(page, 'Share');
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Download sheet').click()]);

  const gm = await browser.newPage();
  await gm.goto(`${site.url}#/core`);
  await button(gm, 'Play the sample fight').click();
  await tab(gm, 'Share');
  await gm.locator('input[type=file]').setInputFiles(await file.path());
  await button(gm, 'Import and play').click();
  await button(gm, /^Ida: switch/).click();
  await button(gm, /^Ambush/).click();
  await addCharacters(gm, /^Ida/);
  await expect(result(gm)).toContainText('Ida joins Heroes.');
  await gm.close();
});

test('a map of 40 by 40 with 30 figures pans, zooms and follows the keyboard', async ({ page, site }) => {
  await page.goto(`${site.url}#/core`);
  await newSkirmish(page, 'The plain', 40);
  await page.getByText('Add', { exact: true }).click();
  await button(page.getByRole('dialog'), /^Cave bat/).click();
  const more = page.getByLabel('More of them');
  await more.evaluate(async (stepper) => {
    for (let count = 1; count < 30; count++) await Promise.resolve(stepper.click());
  });
  await page.getByText('Add to the fight').click();
  await page.getByText('Done').click();
  await expect(page.locator('.core-piece')).toHaveCount(30);

  const corner = page.locator('[aria-label="AN40"]');
  await expect(corner).not.toBeInViewport();
  await page.locator('[aria-label="AM39"]').focus();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('ArrowDown');
  await expect(corner).toBeFocused();
  await expect(corner).toBeInViewport();

  const touches = await page.context().newCDPSession(page);
  const fingers = (type, apart) =>
    touches.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: [-1, 1].map((side) => ({ x: 180 + (side * apart) / 2, y: 240 })),
    });
  await fingers('touchStart', 300);
  for (const apart of [200, 100, 40]) await fingers('touchMove', apart);
  await expect(page.locator('[aria-label="A1"]')).toBeInViewport();
  await expect(corner).toBeInViewport();
});

test('the pages and a character’s screens are sound', async ({ page, site }) => {
  for (const path of ['core', 'core/rules', 'core/armoury']) {
    await page.goto(`${site.url}#/${path}`);
    await expect(page.getByRole('heading', { level: 2 }).first()).toBeVisible();
    await expectSound(page);
  }
  for (const name of [/^Maul/, /^Sure-footed/, /^Ledge/, 'Change settings']) {
    await button(page, name).click();
    await expectSound(page);
    await close(page);
  }
  await page.goto(`${site.url}#/core/monster`);
  await page.getByLabel('Name').fill(LONG);
  await page.getByText('Traits, modifiers and note').click();
  await button(page, 'Add a modifier').click();
  await expectSound(page);
  await button(page, 'Create').click();
  await button(page, /^Easy.*Power/).click();
  await expectSound(page);
  await tab(page, 'Sheet');
  await expectSound(page);
});

test('a fight’s screens are sound', async ({ page, site }) => {
  await page.goto(`${site.url}#/core/character`);
  await page.getByLabel('Name').fill(LONG);
  await button(page, 'Create').click();
  await expect(page.getByRole('region', { name: 'Checks' })).toBeVisible();
  await page.goto(`${site.url}#/core`);
  await newSkirmish(page, LONG, 4);
  await takeOwnDice(page);
  await addCharacters(page, /^Isolde/, /^Birch/);
  await add(page, /^River troll/);
  await button(page, 'Paint').click();
  await expectSound(page);
  await button(page, 'Done painting').click();
  await button(page, /^A\d, Isolde/).click();
  await expectSound(page);
  await expectSoundDialog(page, /^Face/);
  await play(page, 'Roll initiative', [6, 6, 1, 1, 6, 6], 'are tied');
  await expectSound(page);
  await play(page, 'Keep this order', [], 'Round 1');
  await button(page, /^A\d, Birch/).click();
  await expectSound(page);
  await expectSoundDialog(page, 'Key to the map');
  await button(page, 'More').click();
  await page.getByText(/^The odds against/).click();
  await expectSound(page);
  await button(page, 'Sheet and checks').click();
  await expectSound(page);
  await close(page);
  await button(page, /^GM$/).click();
  await button(page, 'Add figures').click();
  await expect(button(page, 'Make a monster')).toBeVisible();
  await expectSound(page);
  await close(page);
  for (const name of ['Figures', 'Share']) {
    await tab(page, name);
    await expectSound(page);
  }
});

test('a fight without a grid is sound, from its form to its end', async ({ page, site }) => {
  await page.goto(`${site.url}#/core/monster`);
  await page.getByLabel('Name').fill(LONG);
  await button(page, 'Create').click();
  await expect(page.getByRole('region', { name: 'Checks' })).toBeVisible();
  await page.goto(`${site.url}#/core/skirmish`);
  await page.getByLabel('Name').fill(LONG);
  await expectSound(page);
  await page.getByLabel('Play on a grid').uncheck();
  await button(page, 'Create').click();
  await takeOwnDice(page);
  await addCharacters(page, /^Ash/);
  await add(page, /^Isolde/);
  await expectSound(page);
  await play(page, 'Roll initiative', [6, 6, 1, 1], 'Ash’s turn');
  await expectSound(page);
  for (const opener of [/^Move/, /^Attack/]) await expectSoundDialog(page, opener);
  await button(page, /^GM$/).click();
  await expectSoundDialog(page, 'Rename');
  await button(page, 'End fight').click();
  await expect(button(page, 'Regroup')).toBeVisible();
  await expectSound(page);
  await button(page.getByRole('listitem'), /^Isolde/).click();
  await expectSoundDialog(page, 'Correct');
});

test('a character and a fight each print on one page of their own', async ({ page, site }) => {
  for (const [start, says] of [
    [/^Birch/, 'Vitality 24/24'],
    ['Play the sample fight', 'River troll (Monsters)'],
  ]) {
    await page.goto(`${site.url}#/core`);
    await button(page, start).click();
    await tab(page, 'Share');
    await expect(button(page, 'Send file')).toBeEnabled();
    await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
    await expect(page.locator('.core-printed')).toContainText(says);
    expect((await page.pdf({ format: 'A4' })).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
  }
});

test('a small phone shows Create, the fight’s name, the order and a killing blow without scrolling', async ({
  page,
  site,
}) => {
  const overflow = (part) =>
    part.evaluate((box) => Math.max(box.scrollHeight - box.clientHeight, box.scrollWidth - box.clientWidth));
  const top = async (name) => (await button(page, name).boundingBox()).y;
  await page.goto(`${site.url}#/core/character`);
  await expect(button(page, 'Create')).toBeInViewport({ ratio: 1 });
  await page.getByLabel('Name').fill('Brannoc the Tall');
  await button(page, 'Create').click();
  expect(await top(/^Easy.*Endurance/)).toBe(await top(/^Easy.*Power/));
  await link(page, /^Skirmish/);
  await page.getByLabel('Name').fill('The raid on the old water mill');
  await button(page, 'Create').click();
  await takeOwnDice(page);
  await addCharacters(page, /^Ash/);
  await add(page, /^Cave bat/, 2);
  expect(await overflow(page.locator('.sheet-button .numeral'))).toBeLessThanOrEqual(2);
  await square(page, 'A4').tap();
  await square(page, 'E4').tap();

  await play(page, 'Roll initiative', [6, 6, 1, 1, 1, 2, 2, 2, 2, 3], 'Brannoc the Tall (12)');
  expect(await overflow(result(page))).toBe(0);
  expect(await overflow(page.getByText(/^vs /))).toBeLessThanOrEqual(1);
  const row = await top('End turn');
  await play(page, /^Move/, [], 'walks');
  expect(await top('End turn')).toBe(row);
  await play(page, /^Attack/, [5, 5, 6, 5], ', Cave bat 3 dead.');
  expect(await overflow(result(page))).toBe(0);
});

test('a skirmish is shown before its dialogs, forms and sharing are fetched', async ({ page, site }) => {
  const { sheet, entry } = begin(skirmishKind, 'fight', SAMPLE_FIGHT, 1, 'It begins.');
  const player = { rows: { sheets: [sheet], journal: [entry] }, selector: '.dock button' };
  const files = (await firstScreenOf(player, page, site.url)).join(' ');
  expect(files).toMatch(/core-fight-/);
  expect(files).not.toMatch(/later-|forms-|envelope-/);
});

test('writing on the map has a backing, and is white on a wall', async ({ page, site }) => {
  await page.goto(`${site.url}#/core`);
  await button(page, 'Play the sample fight').click();
  await takeOwnDice(page);
  await play(page, 'Roll initiative', [6, 6, 4, 4, 3, 3, 1, 1], 'Ash’s turn');
  const styleOf = (name, part, key) =>
    square(page, name).evaluate((one, [at, what]) => getComputedStyle(one, at)[what], [part, key]);
  expect(await styleOf('A1', '::before', 'color')).toBe('rgb(255, 255, 255)');
  expect(await styleOf('G1', '::after', 'backgroundColor')).toMatch(/^rgb\(/);
});

test('a finger that bounces on the last die does not end the turn', async ({ page, site }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto(`${site.url}#/core`);
  await button(page, /^Play the sample fight/).click();
  await takeOwnDice(page);
  await play(page, /^Roll initiative/, [6, 6, 4, 4, 3, 3, 1, 1], 'Ash');
  await play(page, /^Move to/, [], 'walks');
  await button(page, /^Attack/).tap();
  await faces(page, 3, 4, 5);
  const six = await page.getByRole('dialog').getByRole('button', { name: '6', exact: true }).boundingBox();
  const tapSix = () => page.touchscreen.tap(six.x + six.width / 2, six.y + six.height / 2);
  // The guard's time is held open, so that a slow machine cannot outlast it.
  await page.evaluate(() => {
    window.bounce = new AbortController();
    AbortSignal.timeout = () => window.bounce.signal;
  });
  await tapSix();
  await expect(result(page)).toContainText('9 damage');
  await tapSix();
  await page.evaluate(() => window.bounce.abort());
  await tapSix();
  await expect(result(page)).toContainText('Ash ends the turn');
});
