import { ambush, anotherPawn, correct, link } from './pawn';
import { button, expect, faces, openMenu, result, startPawn, tab, takeOwnDice, test } from './table';

test('a whole life, and the start of the next', async ({ page, site }) => {
  await page.goto(site.url);
  await startPawn(page, 'Mira');
  await takeOwnDice(page);

  await ambush(page, 'Stray Checker');
  for (const round of [1, 2]) {
    await button(page, /^Attack/).click();
    await faces(page, 6, 3);
    await expect(page.getByRole('meter', { name: 'HP', exact: true })).toHaveAttribute(
      'aria-valuenow',
      `${20 - 2 * round}`,
    );
  }
  await button(page, 'Loot Stray Checker').click();
  await faces(page, 88);
  await expect(result(page)).toContainText('The result comes at day’s end');
  await link(page, 'Nearby').click();
  await button(page, 'Harvest Sawdust').click();
  await expect(result(page)).toContainText('Harvested Sawdust');
  await link(page, 'Back to').click();
  await button(page, 'Heal').click();
  await button(page, 'Roll 4 dice').click();
  await faces(page, 2, 3, 4, 5);
  await expect(result(page)).toContainText('HP 16 → 20');

  await correct(page, 'exp', 30);
  await button(page, 'Bundle your EXP').click();
  await button(page, 'Bundle 10 EXP').click();
  await faces(page, 1, 3, 5);
  await expect(result(page)).toContainText('Max HP 20 → 17');
  await link(page, 'End day').click();
  await expect(page.getByText('Unbundled, every 10 EXP costs a level: 2 tonight.')).toBeVisible();
  await page.getByText('The dice, and the exact odds').click();
  await expect(page.getByText('day’s end takes 2 levels and 6 dice of stats')).toBeVisible();
  await button(page, 'End day 1: lose 2 levels the hard way').click();
  await faces(page, 3, 3, 3, 5, 5, 5);
  await expect(result(page)).toContainText('Found Bottle Cap');
  await expect(result(page)).toContainText('Attack 1 → 0');
  await expect(page.getByRole('region', { name: 'Morning' })).toContainText('Found Bottle Cap');

  await correct(page, 'hp', 2);
  await ambush(page, 'Stray Checker');
  await button(page, 'Run away').click();
  await faces(page, 3);
  await expect(page.getByRole('heading', { name: 'Mira has fallen', level: 2 })).toBeVisible();
  await button(page, 'Begin a new life').click();
  await expect(result(page)).toContainText('A new life: level 6, Max HP 29');
  await tab(page, 'Sheet');
  await expect(page.getByText('30 EXP. Fell at level 0 to Stray Checker.')).toBeVisible();
});

test('a duel between two pawns on one phone', async ({ page, site }) => {
  await page.goto(site.url);
  await startPawn(page, 'Bo');
  await correct(page, 'hp', 5);
  await correct(page, 'day', 8);
  await anotherPawn(page, 'Mira');
  await takeOwnDice(page);
  await correct(page, 'day', 8);

  await link(page, 'Nearby').click();
  await button(page, 'Duel a pawn').click();
  await page.getByLabel('Friendly').uncheck();
  await button(page, 'Fight to the death').click();
  await button(page, 'Defend').click();
  await expect(page.getByText('Defend')).toBeHidden();
  await button(page, 'I am Bo').click();
  await button(page, 'Plunge').click();
  await faces(page, 1, 4);
  await expect(result(page)).toContainText('Reversed! Bo takes 7');
  await expect(result(page)).toContainText('Mira beats Bo: +3 EXP');
  await expect(button(page, 'Undo')).toBeDisabled();

  await openMenu(page);
  await button(page, /^Bo/).click();
  await expect(page.getByText('Brought down by Mira, in a duel')).toBeVisible();
});

test('a blank campaign asks for each thing once', async ({ page, site }) => {
  await page.goto(site.url);
  await startPawn(page, 'Mira', 'Blank: for your GM’s game');
  await takeOwnDice(page);
  await button(page, /^Move/).click();
  await faces(page, 9);
  await page.getByLabel('Zone', { exact: true }).fill('Reed Marsh');
  await button(page, 'Move there').click();

  await button(page, /^d6/).click();
  await faces(page, 5);
  await page.getByLabel('Explore change').fill('8');
  await page.getByLabel('To roll').fill('8');
  await button(page, 'Add an enemy').click();
  await page.getByLabel('Enemy', { exact: true }).fill('Bog Rat');
  await button(page, 'Use this row').click();
  await page.getByLabel('Its HP').fill('6');
  await button(page, 'Face it').click();
  await button(page, /^Attack/).click();
  await faces(page, 3, 4);
  await page.getByLabel('Amount').fill('2');
  await button(page, 'Finish the round').click();
  await expect(result(page)).toContainText('Bog Rat is beaten');

  await button(page, /^d8/).click();
  await faces(page, 7);
  await expect(result(page)).toContainText('Explore Number 8+8 = 16');
  await button(page, /^Attack/).click();
  await faces(page, 1, 4);
  await expect(page.getByRole('meter', { name: 'HP', exact: true })).toHaveAttribute('aria-valuenow', '16');

  await correct(page, 'enemyHp', 0);
  await correct(page, 'exp', 10);
  await link(page, 'End day').click();
  await button(page, 'End day 1: lose 1 level the hard way').click();
  await link(page, '1 for the GM').click();
  await button(page, 'Enter the GM’s dice').click();
  await faces(page, 1, 1, 1);
  await expect(result(page)).toContainText('Max HP 14 → 11');
});
