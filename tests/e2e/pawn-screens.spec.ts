// Every Pawn screen and dialog, with the longest name there can be.

import { MID_FIGHT, playedPawn } from '../store/played';
import { ambush, anotherPawn, correct, link } from './pawn';
import { openWith } from './storage';
import { button, expect, expectSound, faces, result, startPawn, tab, takeOwnDice, test } from './table';

const LONG = 'Wolfeschlegelsteinhausenbergerdorff'.repeat(3).slice(0, 80);

async function expectSoundDialog(page, name, inside) {
  await button(page, name).first().click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await inside?.();
  await expectSound(page);
  await button(page, 'Close').click();
}

async function expectSoundScreen(page, heading) {
  await expect(page.getByRole('heading', { name: heading }).first()).toBeAttached();
  await expectSound(page);
}

test('exploring, moving, being lost and waiting', async ({ page, site }) => {
  await page.goto(site.url);
  await page.getByText('Starting stats').click();
  await expectSoundScreen(page, 'Pawn Companion');
  await startPawn(page, LONG);
  await expectSoundScreen(page, 'The Home Rank');
  await expectSoundDialog(page, /switch and menu/);
  await expectSoundDialog(page, 'Discovery Points');
  await expectSoundDialog(page, 'Handful', () => button(page, 'd20: add one').click());
  await takeOwnDice(page);
  await expectSoundDialog(page, /^d20/);
  await button(page, /^d10/).click();
  await faces(page, 9);
  await expectSoundScreen(page, 'Lost in');
  await button(page, 'Skip until found').click();
  await button(page, /^Move/).click();
  await faces(page, 20);
  await button(page, /^A7/).click();
  await expectSoundScreen(page, 'Choose where to move');
  await button(page, 'Move to A7').click();
  await expectSoundScreen(page, 'An unexplored square');
  await tab(page, 'Board');
  await expectSoundScreen(page, 'A7');
  await link(page, 'Rules: moving').click();
  await expect(page.getByRole('heading', { name: 'Moving' })).toBeInViewport();
  await expectSound(page);
});

test('the sheet, the journal and day’s end', async ({ page, site }) => {
  await page.goto(site.url);
  await startPawn(page, LONG);
  await correct(page, 'exp', 45);
  await tab(page, 'Sheet');
  await expectSoundScreen(page, 'Stats');
  for (const name of [
    'Correct a number',
    'Record a trade',
    'Add an item',
    'Add a quest',
    'Add a learned move',
    'Correct your place',
    'Rename',
  ]) {
    await expectSoundDialog(page, name);
  }
  await tab(page, 'Play');
  await link(page, 'End day').click();
  await expectSoundScreen(page, 'Levelling down');
  await button(page, 'End day 1').click();
  await expectSoundScreen(page, 'The morning of day 2');
  await link(page, 'for the GM').click();
  await expectSoundScreen(page, 'For the GM');
  await expectSoundDialog(page, 'Answer');
  await tab(page, 'Journal');
  await expectSoundScreen(page, 'Day 1');
});

test('fights, spoils, duels and death', async ({ page, site }) => {
  await page.goto(site.url);
  await startPawn(page, 'Bo');
  await correct(page, 'day', 8);
  await anotherPawn(page, LONG);
  await takeOwnDice(page);
  await ambush(page, LONG);
  await page.getByLabel('Its HP').fill('6');
  await expectSoundScreen(page, 'What is');
  await button(page, 'Face it').click();
  await expect(button(page, /^Attack/)).toBeVisible();
  await expectSound(page);
  await button(page, /^Attack/).click();
  await faces(page, 6, 6);
  await page.getByLabel('Amount').fill('2');
  await expectSoundScreen(page, 'What does');
  await button(page, 'Finish the round').click();
  await expectSoundDialog(page, 'Heal');
  await correct(page, 'day', 8);
  await link(page, 'Nearby').click();
  await expectSoundScreen(page, 'Spoils');
  for (const name of ['Loot for', 'Add a pool', 'Add a place', 'Start a fight']) await expectSoundDialog(page, name);
  await button(page, 'Duel a pawn').click();
  await expect(page.getByLabel('Opponent')).toBeVisible();
  await expectSound(page);
  await button(page, 'Begin').click();
  await expectSoundScreen(page, 'A friendly duel');
  await correct(page, 'hp', 0);
  await expectSoundScreen(page, 'has fallen');
});

test('Move offers shoes before a D20 is spent, until their uses are gone', async ({ page, site }) => {
  const actions = [
    { do: 'grant', rewards: [{ kind: 'item', name: 'Felt Slippers', count: 1 }] },
    { do: 'equip', item: 'Felt Slippers', on: true },
  ];
  await openWith(page, site.url, playedPawn({ actions }));
  await expectSoundDialog(page, /^Move$/, () =>
    expect(button(page, 'Roll a D20 for up to 3 squares (you hold 1)')).toBeVisible(),
  );
  await tab(page, 'Board');
  await page.getByText('You are here').waitFor();
  await button(page, /^Move$/).click();
  await button(page, 'Felt Slippers: 1 square, no D20').click();
  await button(page, /^D6/).click();
  await expect(page.getByText('Enemies up to level 2.')).toBeVisible();
  await expectSoundDialog(page, /^About The Home Rank/, () => expect(page.getByText('Eight cottages')).toBeVisible());
  await button(page, 'Move to D6').click();
  await expect(button(page, 'Move: roll a D20')).toBeEnabled();
});

test('running away is urged when the fight is as good as lost', async ({ page, site }) => {
  const actions = [
    { do: 'correct', what: 'hp', value: 2, reason: 'Agreed' },
    { do: 'ambush', enemies: ['Kibitzer'] },
  ];
  await openWith(page, site.url, playedPawn({ actions }));
  await expect(button(page, /^Run away/)).toContainText('survive, safer');
  await expect(button(page, /^Run away/)).toBeInViewport({ ratio: 1 });
  await correct(page, 'hp', 20);
  await expect(button(page, /^Run away/)).toHaveText(/survive$/);
});

test('a tap that follows the winning blow throws no die', async ({ page, site }) => {
  const actions = [...MID_FIGHT, { do: 'correct', what: 'enemyHp', value: 1, reason: 'Agreed' }];
  await openWith(page, site.url, playedPawn({ actions }));
  await takeOwnDice(page);
  await page.evaluate(() =>
    new MutationObserver(() => {
      const die = document.querySelector('.explore-dice button');
      if (die) window.onAppearing ??= getComputedStyle(die).pointerEvents;
    }).observe(document.body, { childList: true, subtree: true }),
  );
  await button(page, /^Attack/).click();
  await faces(page, 6, 1);
  await expect(result(page)).toContainText('Woodworm is beaten');
  expect(await page.evaluate('window.onAppearing')).toBe('none');
  await expect(button(page, /^d4/)).toHaveCSS('pointer-events', 'auto');
});

test('supper, an item in the GM’s words, and a move onto a board', async ({ page, site }) => {
  const actions = [
    { do: 'correct', what: 'exp', value: 10, reason: 'Agreed' },
    { do: 'grant', rewards: [{ kind: 'item', name: 'Coronation Cake', count: 1 }] },
    { do: 'bundle' },
    { do: 'put', at: null, zone: 'The Home Rank', reason: 'Agreed' },
  ];
  await openWith(page, site.url, playedPawn({ actions }));
  await link(page, 'End day').click();
  await expectSoundScreen(page, 'Eat to win back stats');
  await page.goto(`${site.url}#/questions`);
  await expectSoundDialog(page, /^Something else from the GM/, async () => {
    await page.getByLabel('What the GM said').fill('A Bark Vest (Armour, +3 Max HP, glows at night).');
    await button(page, /^Add Bark Vest/).click();
    await expect(page.getByText(/Not read.*glows at night/)).toBeVisible();
  });
  await tab(page, 'Play');
  await takeOwnDice(page);
  await button(page, /^Move/).click();
  await faces(page, 20);
  await expectSoundScreen(page, 'Where did you land?');
  await button(page, /^D6/).click();
  await button(page, 'Move to D6').click();
  await expect(result(page)).toContainText('Moved to The Home Rank (D6)');
});
