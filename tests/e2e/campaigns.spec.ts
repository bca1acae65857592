import { readFileSync } from 'node:fs';
import { sampleCampaign as SAMPLE } from '../../src/content/sample';
import { playedPawn } from '../store/played';
import { ambush, link } from './pawn';
import { openWith } from './storage';
import { button, expect, expectSound, faces, result, startPawn, takeOwnDice, test } from './table';

const LONG = 'The Extraordinarily Long Campaign of the Unpronounceable Fens';
const field = (page, name) => page.getByLabel(name, { exact: true });
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

async function create(page, site, how) {
  await page.goto(`${site.url}#/campaigns`);
  await press(page, how);
  await field(page, 'Name').fill(LONG);
  await press(page, 'Create');
  await expect(page.getByRole('heading', { name: LONG })).toBeVisible();
  return page.url();
}

test('a campaign built by pasting is played on another phone', async ({ page, site, browser }) => {
  const home = await create(page, site, 'New campaign');
  await link(page, 'Paste a table').click();
  await field(page, 'Table').fill(readFileSync('tests/formats/tables/bad/date.csv', 'utf8'));
  await field(page, 'Zone').fill('Reed Marsh');
  await press(page, 'Save the table');
  await expect(page.getByRole('alert')).toContainText('Line 3');
  await expectSound(page);
  for (const rolls of ['2–4', '5–8', '9–12']) await press(page, `It was ${rolls}`);
  await field(page, 'Create Bog Rat').check();
  await field(page, 'Level').fill('2');
  await field(page, 'HP').fill('7');
  await press(page, 'Save the table');
  await expect(button(page, 'Create Bugbear')).toHaveAttribute('aria-haspopup', 'dialog');
  await expect(page.getByRole('row', { name: /^d20/ })).toContainText('25%');
  await expectSound(page);

  await page.goto(home);
  await link(page, /Bog Rat Its table has no rows/).click();
  await link(page, 'Paste').click();
  await field(page, 'Table').fill('1-2: Does nothing\n3-6: Bite, 2 Pierce damage');
  await press(page, 'Save the table');
  await expect(page.getByRole('img', { name: /^Chance to win/ })).toBeVisible();
  await expectSound(page);

  await page.goto(home);
  await press(page, 'Send to players');
  await press(page, 'Copy link');
  const other = await (await browser.newContext()).newPage();
  await other.goto(await field(page, 'Link').inputValue());
  await press(other, 'Add this campaign');
  await startPawn(other, 'Mira', LONG);
  await takeOwnDice(other);
  await button(other, /^d12/).click();
  await faces(other, 10);
  await expect(result(other)).toContainText('Something stirs. Fight Bog Rat.Explore Number 0+8 = 8.');
  await expect(other.getByRole('meter', { name: /Bog Rat/ })).toHaveAttribute('aria-valuemax', '7');
  await other.context().close();
});

test('one post saves a zone with its enemies, and replaces an enemy’s rows only when asked', async ({ page, site }) => {
  const home = await create(page, site, 'New campaign');
  async function paste(move) {
    await page.goto(home);
    await page.goto(`${home}/paste/zone`);
    await field(page, 'Table').fill(
      `Tea Caves\n1-10: Steam (+2)\n11-20: Tea Leech! (+1)\n\nENEMIES\nTea Leech (Lv 2) 8 HP\n1-2: Misses\n3-6: ${move}, 2 damage\n\nWeather\n1-3: Rain\n4-6: Fog`,
    );
    await expect(page.getByText('Weather is left out.')).toBeVisible();
    await expect(page.getByRole('list', { name: 'Rows' })).toHaveCount(2);
  }
  async function saveAndSee(move) {
    await press(page, 'Save the table');
    await expect(button(page, /fight Tea Leech/)).toBeVisible();
    await expect(field(page, 'Or open a file')).toBeHidden();
    await page.goto(`${home}/enemies/Tea%20Leech`);
    await expect(button(page, new RegExp(move))).toBeVisible();
  }
  await paste('Suck');
  await expect(field(page, 'HP')).toHaveValue('8');
  await expectSound(page);
  await saveAndSee('Suck');
  await paste('Sip');
  await saveAndSee('Suck');
  await paste('Sip');
  await field(page, 'Replace the 2 rows that Tea Leech has now').check();
  await saveAndSee('Sip');
});

test('a copy of the sample is painted and edited, and nothing is lost', async ({ page, site }) => {
  await page.goto(site.url);
  await startPawn(page, 'Mira');
  const home = await create(page, site, 'Copy the sample');
  await press(page, 'Bring a pawn here');
  await press(page, 'Join the campaign');
  await expect(button(page, /^Mira Level 3/)).toBeVisible();
  await expectSound(page);

  await link(page, /^Board/).click();
  await press(page, 'Hole');
  await button(page, /^D7,/).click();
  await expect(page.getByRole('alert')).toContainText('Mira stands on D7');
  await button(page, /^E8,/).click();
  await expect(button(page, 'Undo')).toBeVisible();
  await expectSound(page);
  await page.reload();
  await expect(button(page, 'E8, hole')).toBeVisible();
  await link(page, /^Back$/).click();
  await expect(link(page, /route from E8 to G5 leads into a hole/)).toBeVisible();

  await page.goto(`${home}/enemies/Woodworm`);
  await press(page, 'Edit Woodworm');
  await field(page, 'Name').fill('Deathwatch');
  await page.keyboard.press('Escape');
  await press(page, 'Keep editing');
  await page.reload();
  await press(page, 'Edit Woodworm');
  await expect(field(page, 'Name')).toHaveValue('Deathwatch');
  await expectSound(page);
  await press(page, 'Save');
  await expect(page.getByRole('heading', { name: 'Deathwatch', level: 1 })).toBeVisible();
  await page.goto(`${home}/zones/home`);
  await expect(button(page, /fight Deathwatch/)).toBeVisible();
  await press(page, 'Undo');
  await expect(button(page, /fight Woodworm/)).toBeVisible();
  await page.goto(`${home}/settings`);
  await press(page, 'Edit House rules');
  await field(page, 'Players may see odds').uncheck();
  await press(page, 'Save');
  await expect(page.getByText('Odds are forbidden.')).toBeVisible();
  await expectSound(page);
});

test('a zone that was only jotted down is taken in, and its table pasted', async ({ page, site }) => {
  await page.goto(site.url);
  await startPawn(page, 'Mira', 'Blank: for your GM’s game');
  await takeOwnDice(page);
  await button(page, /^Move/).click();
  await faces(page, 15);
  await field(page, 'Zone').fill('Salt Flats');
  await press(page, 'Move there');
  await link(page, /Paste a table/).click();
  await expect(page).toHaveURL(/zones\/~/);
  await expect(field(page, 'Table')).toBeVisible();
  await expectSound(page);
  await field(page, 'Table').fill('1-20: Salt wind. Explore +2');
  await press(page, 'Save the table');
  await expect(page).toHaveURL(/#\/play$/);
  await expect(page.getByRole('heading', { name: 'Salt Flats', exact: true })).toBeVisible();
  await expect(page.getByRole('row', { name: /Salt wind/ })).toBeVisible();
  await button(page, /^d4/).click();
  await faces(page, 3);
  await expect(result(page)).toContainText('Salt wind');
});

test('a table pasted from Play leads straight back to it', async ({ page, site }) => {
  const home = await create(page, site, 'New campaign');
  const back = link(page, 'Back to play as Mira');
  await link(page, 'Start a pawn here').click();
  await startPawn(page, 'Mira');
  await takeOwnDice(page);
  await link(page, 'Paste a table or edit this zone').click();
  await expect(back).toBeVisible();
  await field(page, 'Table').fill('1-3: Scree +2, lose 2 HP\n4-20: A wolf attacks! +3');
  await expect(page.getByText('“A wolf attacks” was kept as story')).toBeVisible();
  await expect(back).toBeHidden();
  await press(page, 'Save the table');
  await expect(page.getByRole('row', { name: /^4–20/ })).toBeVisible();
  await expectSound(page);
  await button(page, /^d4/).click();
  await faces(page, 1);
  await expect(result(page)).toContainText('Scree. −2 HP.HP 20 → 18.Explore Number 0+2 = 2.');

  expect(await create(page, site, 'New campaign')).not.toBe(home);
  await expect(back).toBeHidden();
});

test('an enemy’s table is pasted from the fight, or from the page for zones', async ({ page, site }) => {
  await page.goto(site.url);
  await startPawn(page, 'Mira', 'Blank: for your GM’s game');
  await takeOwnDice(page);
  await ambush(page, 'Wolf (Lv 4)');
  await expect(field(page, 'Its level')).toHaveValue('4');
  await field(page, 'Its HP').fill('9');
  await press(page, 'Face it');
  await button(page, /^Attack/).click();
  await faces(page, 2, 3);
  await link(page, 'Paste its whole table').click();
  await field(page, 'Table').fill('1: Does nothing\n2-6: Bite, 3 Pierce damage');
  await expect(field(page, 'HP')).toHaveValue('9');
  await press(page, 'Save the table');
  await press(page, 'Finish the round');
  await expect(result(page)).toContainText('Bite, 3 Pierce');

  await create(page, site, 'New campaign');
  await link(page, 'Paste a table').click();
  await field(page, 'Table').fill('Bear\nLevel: 2\nMax AP: 5\nResists Fire\n1-6: Swipe, 3 Slash damage');
  await link(page, 'It is an enemy’s table').click();
  await expect(field(page, 'Enemy')).toHaveValue('Bear');
  await expect(field(page, 'Max AP')).toHaveValue('5');
  await expect(page.getByText(/Not read.*Resists Fire/)).toBeVisible();
});

test('an enemy’s level in a zone’s table goes to the enemy, and not into its name', async ({ page, site }) => {
  await create(page, site, 'New campaign');
  await link(page, 'Paste a table').click();
  await field(page, 'Table').fill('Fen\n1-20: Explore +2. Fight: Hag (Lv 4, 12 HP)');
  await page.getByLabel('Create Hag', { exact: true }).check();
  await expect(field(page, 'Level')).toHaveValue('4');
  await expect(field(page, 'HP')).toHaveValue('12');
  await press(page, 'Save the table');
  await expect(button(page, /fight Hag Hag: level 4/)).toBeVisible();
  await expect(page.getByText('Unknown enemies')).toBeHidden();
});

test('the board editor hatches a revealed square only for the tool that hides squares', async ({ page, site }) => {
  const rows = playedPawn();
  const [sheet] = rows.sheets;
  const squares = SAMPLE.board.rows.flatMap((cells, y) =>
    cells.flatMap((cell, x) => (cell?.unexplored ? [[x, y]] : [])),
  );
  await openWith(page, site.url, {
    ...rows,
    sheets: [{ ...sheet, state: { ...sheet.state, revealed: [squares[0]] } }],
  });
  await page.goto(`${site.url}#/campaigns/${SAMPLE.id}/board`);
  const [revealed, hidden] = squares.map((at) => page.locator(`[data-square="${at}"]`));
  await expect(hidden).toHaveClass(/fog/);
  await expect(revealed).not.toHaveClass(/fog/);
  await expect(revealed).toHaveAccessibleName(/revealed in play/);
  await button(page, /^Unexplored$/).click();
  await expect(revealed).toHaveClass(/fog/);
});

test('a whole post fills in a zone and an enemy, and overwrites nothing', async ({ page, site }) => {
  const home = await create(page, site, 'New campaign');
  await link(page, 'Paste a table').click();
  await field(page, 'Table').fill('Rookwood\nGloomy pines. Entering costs 1 HP.\n1-20: Explore +1');
  await press(page, 'Save the table');
  await link(page, 'Paste').click();
  await field(page, 'Table').fill('Rookwood\nSunny oaks.\n1-20: Explore +2\nOn leaving: lose 1 AP');
  await expect(page.getByText(/left out. Description: Sunny oaks/)).toBeVisible();
  await press(page, 'Save the table');
  await expect(page.locator('.campaign-about')).toContainText(
    /Gloomy pines.*Entering costs 1 HP.*On leaving: lose 1 AP/,
  );

  await page.goto(`${home}/paste/enemy`);
  await field(page, 'Table').fill(
    'Bugbear, level 6, 24 HP\nAll fur.\n1-6: Hug, 6 Bash damage\nImmune to Soft\nQuest drop: Fang (beat 60)',
  );
  await press(page, 'Save the table');
  await expect(page.locator('.campaign-about')).toContainText('immune to Soft. All fur.');
  await expect(page.getByText('On a D100 over 60')).toBeVisible();
});
