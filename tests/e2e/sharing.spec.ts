import { readFileSync } from 'node:fs';
import { CAMPAIGN_FILE } from '../../src/formats/campaign';
import { writeText } from '../../src/formats/envelope';
import { playersEdition } from '../../src/rules/pawn/editions';
import { vale } from '../desk/vale';
import { link } from './pawn';
import {
  button,
  expect,
  expectSound,
  faces,
  result,
  startPawn,
  tab,
  takeOwnDice,
  test,
  waitUntilCached,
} from './table';

const BRAM = 'Bramwell-of-the-Unpronounceably-Long-Name [b]the *Bold*';

async function newPhone(browser, site, faults = []) {
  const context = await browser.newContext({ permissions: ['clipboard-read', 'clipboard-write'] });
  context.on('weberror', (error) => faults.push(error.error().stack));
  const page = await context.newPage();
  await page.goto(site.url);
  return page;
}

const visit = (page, hash) => page.evaluate((to) => location.assign(`#/${to}`), hash);

const choose = (page, text, name = 'file.json') =>
  page.getByLabel('Import').setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

async function download(page, label, within = page) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(within, label).click()]);
  return readFileSync(await file.path(), 'utf8');
}

async function copyLink(page, within = page) {
  await button(within, 'Copy link').click();
  await expect(within.getByText('Link copied.')).toBeVisible();
  return page.evaluate(() => navigator.clipboard.readText());
}

async function paste(page, text) {
  await visit(page, 'receive');
  await page.getByLabel('Paste a link').fill(text);
  await button(page, 'Open it').click();
}

async function takeCampaign(page, edition) {
  await link(page, 'Open a file or link').click();
  await choose(page, writeText(CAMPAIGN_FILE, edition));
  await button(page, 'Add this campaign').click();
  await expect(page).toHaveURL(edition.players ? /new\/vale/ : /campaigns\/vale/);
}

async function harvest(page, ...dice) {
  await visit(page, 'here');
  await button(page, 'Harvest Clay').click();
  await faces(page, ...dice);
}

/** Stands a picture of each code on `sender`'s screen before `receiver`'s camera. */
async function scan(sender, receiver) {
  await receiver.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 640, height: 480 });
    const context = canvas.getContext('2d');
    let picture = null;
    setInterval(() => {
      context.fillRect(0, 0, 640, 480);
      if (picture) context.drawImage(picture, 100, 20, 440, 440);
    }, 50);
    window.holdUp = async (bytes) => {
      picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    };
    navigator.mediaDevices.getUserMedia = async () => canvas.captureStream();
  });
  await button(receiver, 'Scan codes').click();
  await button(sender, 'Pause').click();
  const code = sender.getByRole('img', { name: /^Code \d+ of/ });
  const count = Number((await code.getAttribute('aria-label')).split(' ').at(-1));
  for (let read = 1; read <= count; read++) {
    await receiver.evaluate((bytes) => window.holdUp(bytes), [...(await code.screenshot())]);
    if (read < count) await expect(receiver.getByText(`Read ${read} of ${count}`)).toBeVisible();
    await button(sender, 'Next').click();
  }
  await expect(receiver.getByRole('region', { name: 'Preview' })).toBeVisible();
}

test('a GM and two players play two days with no server', async ({ browser, site }) => {
  test.slow();
  const faults = [];
  async function installed() {
    const page = await newPhone(browser, site, faults);
    await waitUntilCached(page);
    return page;
  }
  const [gm, mira, bram] = [await installed(), await installed(), await installed()];
  await site.stop();

  const players = { campaign: playersEdition(vale), players: true };
  await Promise.all([
    takeCampaign(gm, { campaign: vale, players: false }),
    ...[mira, bram].map(async (page) => {
      await takeCampaign(page, players);
      await startPawn(page, page === mira ? 'Mira' : BRAM);
      await takeOwnDice(page);
    }),
  ]);

  // Both think that the pool holds 101. Bram's is truly the third attempt, at 99.
  await harvest(mira);
  await expect(result(mira)).toContainText('100 units left');
  await harvest(mira);
  await expect(result(mira)).toContainText('99 units left');
  await harvest(bram);
  await expect(result(bram)).toContainText('100 units left');
  await tab(mira, 'Play');
  await button(mira, /^d4/).click();
  await faces(mira, 1);
  await button(mira, 'Move: roll a D20').click();
  await faces(mira, 2);
  await button(mira, /^C1/).click();
  await button(mira, 'Move to C1').click();
  await expect(result(mira)).toContainText('revealed tomorrow');

  await tab(mira, 'Share');
  await gm.goto(await copyLink(mira));
  await button(gm, 'Add to the party').click();
  await expect(gm.getByText('It adds up')).toBeVisible();
  await gm.getByText('Real dice, typed in: 2').click();
  await expectSound(gm);
  await tab(bram, 'Share');
  await link(gm, 'Receive another').click();
  await choose(gm, await download(bram, 'Send file'));
  await button(gm, 'Add to the party').click();
  await link(gm, 'To the party').click();
  await expect(gm.getByText('Adds up')).toHaveCount(2);
  await expectSound(gm);

  await takeOwnDiceAtTheDesk(gm);
  await link(gm, 'Close the day').click();
  await button(gm, 'Close day 1').click();
  await expect(gm.getByRole('alert')).toContainText('Roll the missing dice for the pool of Clay');
  await button(gm, 'Roll 1 missing die').click();
  await faces(gm, 100);
  await button(gm, 'Close day 1').click();
  await expect(gm.getByRole('dialog')).toContainText('Still open: 2 questions');
  await gm.keyboard.press('Escape');
  await button(gm, /^Agree: Mira: What lies on C1/).click();
  await button(gm, 'Roll for it').click();
  await faces(gm, 50);
  await button(gm, /^Change: Mira: 3 Discovery Points/).click();
  await expect(gm.getByRole('checkbox', { name: /^Public/ })).not.toBeChecked();
  await gm.getByLabel('Give one of your secrets').selectOption({ label: 'A secret route from A2 to C2' });
  await expectSound(gm);
  await button(gm, 'Save').click();
  await expect(gm.getByText('(told only to Mira)')).toBeVisible();
  await expectSound(gm);
  await button(gm, 'Close day 1').click();
  await expect(gm.getByLabel('The post', { exact: true })).toHaveValue(
    /Barrow[\s\S]*Mira got 2 in 2 attempts. 98 left/,
  );
  await expect(gm.getByLabel('The post', { exact: true })).not.toHaveValue(/Silver|glint|route/);
  await expectSound(gm);

  const updateFor = (name) => gm.getByRole('region', { name: `Update for ${name}` });
  const forBram = await download(gm, 'Send file', updateFor(BRAM));
  expect(forBram).not.toMatch(/Silver|glint|Crypt|Fang/);
  await expect(updateFor(BRAM)).toContainText('Sent');
  await expect(updateFor('Mira')).not.toContainText('Sent');
  // Bram has played on since his report.
  await harvest(bram);
  await expect(result(bram)).toContainText('99 units left');
  await tab(bram, 'Share');
  await choose(bram, forBram);
  await button(bram, 'Apply the update').click();
  await expect(bram.getByRole('list', { name: 'What changed' })).toContainText(/97 left.*you give back 1 Clay/);
  await expectSound(bram);
  await button(bram, 'Play on').click();
  const forMira = await copyLink(gm, updateFor('Mira'));
  await mira.goto(forMira);
  await expect(mira.getByText('a secret route from A2 to C2')).toBeVisible();
  await button(mira, 'Apply the update').click();
  await button(mira, 'Play on').click();
  await expect(mira.getByRole('heading', { name: 'Barrow' })).toBeVisible();
  await paste(mira, `Here you go: ${forMira} Enjoy!`);
  await expect(mira.getByText('This update is already on the sheet.')).toBeVisible();
  await button(mira, 'Play on').click();

  await button(mira, /^d6/).click();
  await faces(mira, 4);
  await expect(result(mira)).toContainText('Wight');
  await harvest(bram, 5);
  await expect(result(bram)).toContainText('96 units left');
  for (const page of [mira, bram]) {
    await tab(page, 'Share');
    await paste(gm, await copyLink(page));
    await button(gm, 'Add this report').click();
    await expect(gm.getByText('It adds up')).toBeVisible();
    await expect(gm.getByText('Entered by hand')).toBeHidden();
  }
  await visit(gm, 'desk/vale/close');
  await expect(gm.getByText('98 → 96')).toBeVisible();
  await button(gm, 'Roll 1 missing die').click();
  await faces(gm, 1);
  await expect(gm.getByText('needs a die')).toBeHidden();
  await button(gm, 'Close day 2').click();
  await expect(gm.getByText('Day 2 is closed')).toBeInViewport();
  for (const page of [mira, bram]) {
    await page.goto(await copyLink(gm, updateFor(page === mira ? 'Mira' : BRAM)));
    await button(page, 'Apply the update').click();
    await expect(page.getByRole('list', { name: 'What changed' })).toContainText('Day 3 begins');
  }
  await expect(mira.getByText('after everyone’s harvests: 96 left')).toBeVisible();
  expect(faults).toEqual([]);
});

async function takeOwnDiceAtTheDesk(page) {
  await page.evaluate(() => localStorage.setItem('pawn-companion:own-dice', 'true'));
  await page.reload();
}

test('the scanner reads a sheet off another phone’s screen', async ({ browser, page, site }) => {
  await page.goto(site.url);
  await startPawn(page, BRAM);
  await tab(page, 'Share');
  await button(page, 'Show QR codes').click();
  const other = await newPhone(browser, site);
  await link(other, 'Open a file or link').click();
  await expect(other.getByLabel('Paste a link')).toBeVisible();
  await expectSound(other);
  await scan(page, other);
  await expectSound(page);
  await expectSound(other);
  await button(other, 'Import and play').click();
  await expect(result(other)).toContainText(`${BRAM} sets out`);
});

test('a sheet is downloaded, posted and printed, and fails the audit where it was edited', async ({
  browser,
  page,
  site,
}) => {
  await page.goto(site.url);
  await startPawn(page, BRAM);
  await takeOwnDice(page);
  await button(page, 'Move: roll a D20').click();
  await faces(page, 1);
  await expect(result(page)).toContainText('No move');
  await tab(page, 'Share');
  const file = await download(page, 'Download sheet');
  await choose(page, file.slice(0, -40));
  await expect(page.getByRole('alert')).toContainText('cut short');
  await expectSound(page);

  await button(page, 'Write a post').click();
  await page.getByLabel('Written as').selectOption('markdown');
  await expect(page.getByLabel('The post')).toHaveValue(
    /with real dice[\s\S]*the \\\*Bold\\\*[\s\S]*\(d20: 1\) No move/,
  );
  await expectSound(page);
  await button(page, 'Close').click();
  expect((await page.pdf()).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
  await expect(page.locator('.share-paper')).toContainText('Unbundled EXP');

  const gm = await newPhone(browser, site);
  await link(gm, 'Open a file or link').click();
  await choose(gm, `\ufeff${file.replaceAll('"face":1}', '"face":20}').replaceAll('\n', '\r\n')}`, 'sheet.txt');
  await button(gm, 'Keep as another player’s').click();
  await expect(gm.getByRole('alert')).toContainText('Entry 2 (Day 1) does not add up');
  await expectSound(gm);
  await visit(gm, 'desk');
  await expect(link(gm, /The Long Game/)).toBeVisible();
  await expectSound(gm);
});
