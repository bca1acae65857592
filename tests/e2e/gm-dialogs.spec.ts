import { CAMPAIGN_FILE } from '../../src/formats/campaign';
import { writeText } from '../../src/formats/envelope';
import { vale } from '../desk/vale';
import { button, expect, expectSound, faces, result, startPawn, takeOwnDice, test } from './table';

const LONG = 'Unpronounceably-Long-Winded Name of a Thing';
const [green, ...others] = vale.zones;
const rewards = [{ kind: 'route', from: [0, 1], to: [2, 1] }];
const campaign = {
  ...vale,
  name: LONG,
  zones: [
    {
      ...green,
      table: [{ ...green.table[0], rewards }, green.table[1]],
      places: [{ name: LONG, type: 'npc', hidden: true, offers: [{ name: LONG, takes: [{ name: LONG }], rewards }] }],
    },
    ...others,
  ],
  quests: [{ name: LONG, wants: { name: LONG }, rewards }],
};

async function setUp(page, site) {
  await page.goto(`${site.url}#/receive`);
  const buffer = Buffer.from(writeText(CAMPAIGN_FILE, { campaign, players: false }));
  await page.getByLabel('Import').setInputFiles({ name: 'vale.json', mimeType: 'text/plain', buffer });
  await button(page, 'Add this campaign').click();
  await expect(page).toHaveURL(/campaigns\/vale/);
}

/** Opens one dialog of each sort, since others of its sort differ only in their contents. */
async function expectSoundDialogs(page, address, openers) {
  await page.goto(address);
  for (const name of openers) {
    await button(page, name).first().click();
    await expect(page.getByRole('dialog')).toBeVisible();
    await expectSound(page);
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toBeHidden();
  }
}

const EDITORS = {
  '': ['Send to players', 'Delete'],
  'zones/A': ['Edit Green', 'Export', /^1–2/, LONG, /^Clay/, /^A glint/],
  'enemies/Rat': [/^1–6/, /^Fang/, 'Add a quest drop'],
  items: [/^Fang/],
  moves: ['New move'],
  quests: [LONG],
  settings: ['Edit Campaign', 'Edit Clock', 'Edit New pawns', 'Edit New lives', 'Edit House rules'],
};

test('the dialogs of the editors are sound', async ({ page, site }) => {
  await setUp(page, site);
  await button(page, 'Send to players').click();
  await expect(page.getByRole('dialog')).toContainText('Players can read these rewards: a secret route from A2 to C2');
  await page.keyboard.press('Escape');
  await expectSoundDialogs(page, `${site.url}#/campaigns/vale/board`, ['Size']);
  await page.getByRole('button', { name: 'Zone', exact: true }).click();
  await expectSoundDialogs(page, page.url(), ['New zone']);
  for (const [place, openers] of Object.entries(EDITORS))
    await expectSoundDialogs(page, `${site.url}#/campaigns/vale/${place}`, openers);
});

test('the dialogs of the desk are sound', async ({ page, site }) => {
  await setUp(page, site);
  await page.goto(`${site.url}#/new/vale`);
  await startPawn(page, LONG);
  await takeOwnDice(page);
  await button(page, /^d4/).click();
  await faces(page, 1);
  await expect(result(page)).toContainText('3 Discovery Points');
  await page.goto(`${site.url}#/here`);
  await button(page, 'Harvest Clay').click();
  await expect(result(page)).toContainText('100 units left');
  await expectSoundDialogs(page, `${site.url}#/desk/vale/close`, [/^Answer/, 'Recount', 'Tell or give', 'Close day 1']);
  await button(page, /^Answer/).click();
  const [box, save] = [await page.getByLabel('Public').boundingBox(), await button(page, 'Save').boundingBox()];
  expect(box.y + box.height).toBeLessThan(save.y);

  await page.getByLabel('What you say').fill(LONG);
  await button(page, 'Save').click();
  await expect(page.getByText('(in the post)')).toBeVisible();
  await button(page, 'Close day 1').click();
  await page.getByText(/^Read or change your rulings/).click();
  await expectSound(page);
  await expectSoundDialogs(page, page.url(), [/^Correct/]);
});

test('a screen that was left after a dialog opens again at the first tap', async ({ page, site }) => {
  await setUp(page, site);
  await page.goto(`${site.url}#/new/vale`);
  await startPawn(page, 'Mira');
  await page.goto(`${site.url}#/desk/vale/close`);
  await button(page, 'Tell or give').click();
  await page.getByLabel('To', { exact: true }).selectOption({ label: 'Mira' });
  await page.getByLabel('What you say').fill('A bell tolls.\nNobody comes.');
  await button(page, 'Save').click();
  await expect(page.getByText('A bell tolls. Nobody comes.')).toBeVisible();
  await button(page, 'Make updates now').click();
  await expect(page).toHaveURL(/send$/);
  await page.getByRole('link', { name: 'Close the day' }).click();
  // A step back would land a moment later.
  await page.waitForTimeout(500);
  await expect(page).toHaveURL(/close$/);
  await page.goBack();
  await expect(page).toHaveURL(/send$/);
});
