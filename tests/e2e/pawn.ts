// Shortcuts through the pawn's own screens, to reach a situation without playing up to it.
import { button, expect, openMenu, result, startPawn, tab } from './table';

export const link = (page, name) => page.getByRole('link', { name });

export async function correct(page, what, value) {
  await tab(page, 'Sheet');
  await button(page, 'Correct a number').click();
  await page.getByLabel('Which number').selectOption(what);
  await page.getByLabel('Right value').fill(`${value}`);
  await page.getByLabel('Reason').fill('The GM said so');
  await button(page, 'Correct it').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await tab(page, 'Play');
}

export async function ambush(page, enemy) {
  await link(page, 'Nearby').click();
  await button(page, 'Start a fight').click();
  await page.getByLabel('Enemy', { exact: true }).fill(enemy);
  await page.getByRole('button', { name: 'Fight', exact: true }).click();
  await expect(result(page)).toContainText(`A fight with ${enemy}`);
}

export async function anotherPawn(page, name) {
  await openMenu(page);
  await link(page, 'New character').click();
  await startPawn(page, name);
}
