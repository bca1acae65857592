import { readFile } from 'node:fs/promises';
import { button, expect, faces, openMenu, result, startPawn, tab, takeOwnDice, test, waitUntilCached } from './table';

const meter = (page, name) => page.getByRole('meter', { name, exact: true });

test('a whole day, with the server stopped and a reload in the middle of a fight', async ({ page, site }) => {
  await page.goto(site.url);
  await startPawn(page, 'Mira');
  await waitUntilCached(page);
  await site.stop();
  await takeOwnDice(page);

  await button(page, /^Move/).click();
  await faces(page, 5);
  await expect(result(page)).toContainText('Move 1 square');
  await page.reload();
  await button(page, /^C7, .*in reach/).click();
  await button(page, 'Move to C7').click();

  await button(page, /^d12/).click();
  await faces(page, 11);
  await button(page, /^Attack/).click();
  await faces(page, 4, 3);
  await expect(result(page)).toContainText('Attack 3+4 = 7');
  await page.reload();
  await expect(meter(page, 'Stray Checker HP')).toHaveAttribute('aria-valuenow', '4');
  await expect(button(page, /^Plunge/)).toContainText(/takes \d\.\d/);
  await button(page, /^Plunge/).click();
  await faces(page, 1, 3);
  await expect(result(page)).toContainText('Stray Checker is beaten');

  await button(page, 'Handful').click();
  await button(page, 'd20: add one').click();
  await button(page, 'd20: add one').click();
  await button(page, 'Throw 2 dice').click();
  await faces(page, 14, 14);
  await expect(page.getByRole('timer')).toHaveAccessibleName('Lost for another 1 hour 30 minutes');
  await button(page, 'Heal').click();
  await button(page, 'Roll 4 dice').click();
  await faces(page, 1, 2, 3, 4);
  await expect(meter(page, 'HP')).toHaveAttribute('aria-valuetext', '19 of 19');
  await button(page, 'Skip until found').click();

  await page.getByRole('link', { name: 'End day' }).click();
  await expect(
    page.getByText('Moved once, threw 3 explore dice, beat 1 enemy, earned 2 EXP and took 1 scar.'),
  ).toBeVisible();
  await button(page, 'End day 1').click();
  await faces(page, 1);
  await expect(result(page)).toContainText('Day 2 begins');

  await tab(page, 'Share');
  const downloading = page.waitForEvent('download');
  await button(page, 'Download sheet').click();
  const file = await readFile(await (await downloading).path(), 'utf8');
  expect(JSON.parse(file)).toMatchObject({ version: 1 });
  expect(file).toContain('Stray Checker is beaten');
});

test('a first roll takes a name and two taps, and later ones a tap, with no scrolling', async ({ page, site }) => {
  await page.goto(site.url);
  await startPawn(page, 'Mira');
  for (const sides of [4, 6, 8, 10, 12, 20])
    await expect(button(page, new RegExp(`^d${sides},`))).toBeInViewport({ ratio: 1 });
  await button(page, /^d4/).tap();
  await expect(result(page)).toContainText('Explore Number 0+');

  await page.goto(site.url);
  await takeOwnDice(page);
  await button(page, /^d6/).tap();
  await faces(page, 5);
  for (const name of [/^Attack/, /^Plunge/, /^Defend/, /^Run away/, 'Undo']) {
    await expect(button(page, name)).toBeInViewport({ ratio: 1 });
    expect((await button(page, name).boundingBox()).height).toBeGreaterThanOrEqual(44);
  }
});

test('on its side or with large text, the dice and HP are in sight together', async ({ page, site }) => {
  const inSight = async (...parts) => {
    for (const part of parts) await expect(part).toBeInViewport({ ratio: 1 });
  };
  await page.setViewportSize({ width: 640, height: 360 });
  await page.goto(site.url);
  await startPawn(page, 'Mira');
  await inSight(button(page, /^d20/), button(page, /^Move/), result(page), meter(page, 'HP'));

  await page.setViewportSize({ width: 360, height: 640 });
  await page.evaluate(() => document.documentElement.style.setProperty('font-size', '200%'));
  await button(page, /^d20/).evaluate((die) => die.scrollIntoView({ block: 'center' }));
  await inSight(button(page, /^d20/), meter(page, 'HP'));
  const scrollers = () =>
    [...document.querySelectorAll('.frame *')].filter(
      (box) => getComputedStyle(box).overflowY === 'auto' && box.scrollHeight > box.clientHeight + 1,
    ).length;
  expect(await page.evaluate(scrollers)).toBe(0);
  await tab(page, 'Sheet');
  await inSight(button(page, /switch and menu/));
});

test('the app reopens where it was, and Back closes a dialog before it leaves a screen', async ({ page, site }) => {
  await page.goto(site.url);
  await startPawn(page, 'Mira');
  await tab(page, 'Sheet');
  await openMenu(page);
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page.getByRole('heading', { name: 'Stats' })).toBeVisible();

  await openMenu(page);
  await button(page, 'Close').click();
  await page.goBack();
  await expect(button(page, /^d4/)).toBeVisible();

  await tab(page, 'Journal');
  await expect(page.getByRole('heading', { name: 'Day 1' })).toBeVisible();
  await page.goto(site.url);
  await expect(page.getByRole('heading', { name: 'Day 1' })).toBeVisible();
});

test('the countdown is right after the phone slept', async ({ page, site }) => {
  await page.clock.setFixedTime('2030-01-01T12:00Z');
  await page.goto(site.url);
  await startPawn(page, 'Mira');
  await takeOwnDice(page);
  await button(page, /^d10/).click();
  await faces(page, 9);
  await expect(page.getByRole('timer')).toHaveText('4:00:00');
  await page.clock.setFixedTime('2030-01-01T15:30Z');
  await expect(page.getByRole('timer')).toHaveText('30:00');
  await page.clock.setFixedTime('2030-01-01T16:00Z');
  await expect(page.getByRole('heading', { name: 'Dusk in The Home Rank' })).toBeVisible();
});

test('a whole day by keyboard', async ({ page, site }) => {
  async function reach(control) {
    await control.waitFor();
    for (let tabs = 0; !(await control.evaluate((element) => element === document.activeElement)); tabs++) {
      expect(tabs, 'Tab should reach the control').toBeLessThan(60);
      await page.keyboard.press('Tab');
    }
  }
  async function press(name, role = 'button') {
    await reach(page.getByRole(role, { name, exact: true }));
    await page.keyboard.press(role === 'checkbox' ? 'Space' : 'Enter');
  }

  await page.goto(site.url);
  await reach(page.getByLabel('Name', { exact: true }));
  await page.keyboard.type('Mira\n');
  await press(/switch and menu/);
  await press(/My own dice/, 'checkbox');
  await page.keyboard.press('Escape');
  for (const name of [/^Move:/, '5', /^C7/, 'Move to C7', /^d6/, '5', /^Attack/, '6', '1']) await press(name);
  await expect(result(page)).toContainText('Dust Bunny is beaten');
  await press('End day', 'link');
  await press('End day 1');
  await reach(page.getByRole('spinbutton'));
  await page.keyboard.type('50\n');
  await expect(result(page)).toContainText('Day 2 begins');
});
