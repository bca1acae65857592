import { render, screen } from '@testing-library/preact';
import { afterEach, expect, test } from 'vitest';
import { STARTING_ARMOURY } from '../../src/content/core/armoury';
import { SAMPLE_CHARACTERS, SAMPLE_FIGHT } from '../../src/content/core/samples';
import { oddsShown, openSheetId } from '../../src/platform/preferences';
import { armouryKind } from '../../src/rules/core/armoury';
import { characterKind, newCharacter } from '../../src/rules/core/character';
import { skirmishKind } from '../../src/rules/core/skirmish';
import { begin } from '../../src/rules/journal';
import { createSheet } from '../../src/store/sheets';
import { goInstead } from '../../src/ui/kit/route';
import { CarryOn } from '../../src/ui/menu/menu';
import { DEFAULT_SETTINGS } from '../rules/core/table';
import { faces, fill, find, openWith, said, stored, tap, until, user, visit } from './core-table';

const [ash, , cedar] = SAMPLE_CHARACTERS.map((who) => newCharacter(who, DEFAULT_SETTINGS));

afterEach(() => {
  oddsShown.value = true;
});

test('a new character shows its sums, and is warned about its points but allowed', async () => {
  visit('core', 'character');
  await fill('Name', 'Ida');
  await tap('More Power');
  await user.selectOptions(screen.getByLabelText('Armor worn'), 'Heavy');
  expect(document.body.textContent).toContain('5 +1 Power −2 Heavy = 4');
  expect(document.body.textContent).toContain('2 points left to share out.');
  await tap('Create');
  await said('Ida is ready.');
  expect(await stored(openSheetId.value)).toMatchObject({ power: 1, wears: { name: 'Heavy' } });
});

test('a check is one tap, with odds that follow its switches and can be hidden', async () => {
  await openWith(characterKind, { ...ash, modifiers: [{ to: 'check', amount: 1, when: 'climbing' }] });
  await find('button', 'Hard 10 42% Power');
  await user.click(screen.getByLabelText('climbing'));
  await tap('Hard 10 58% Power');
  await faces(3, 4);
  await said('3+4 +2 Power +1 climbing = 10 against 10. Success.');
  oddsShown.value = false;
  await find('button', 'Hard 10 Power');
  expect(document.body.textContent).not.toContain('%');
});

test('a table finishes the Flail, and a sheet takes it up only when asked', async () => {
  await openWith(characterKind, cedar);
  goInstead('core', 'armoury');
  await tap(/^Flail/);
  await user.click(screen.getByLabelText('Has a special'));
  await fill('The special’s name', 'Trip');
  await user.click(screen.getAllByLabelText('Knocked down')[1]);
  await tap('Save');
  await said('Changed Flail.');
  expect((await stored('open')).weapon.special).toBeNull();

  goInstead('sheet');
  await tap(/^Take up/);
  await said('Edited Cedar.');
  expect((await stored('open')).weapon.special).toMatchObject({ name: 'Trip', effects: ['down'] });
  await until(() => expect(screen.queryByText(/^Take up/)).toBeNull());
});

test('a name that is taken is refused in place, and the draft is kept', async () => {
  visit('core', 'armoury');
  await tap('Add armor');
  await fill('Name', 'light');
  await tap('Save');
  expect((await find('alert')).textContent).toContain('already has light');
  expect(screen.getByLabelText('Name').value).toBe('light');
});

test('damage spills into Wounds, and is restored by hand', async () => {
  await openWith(characterKind, ash);
  goInstead('sheet');
  await tap('Take damage');
  await fill('Damage', '25');
  await tap('Take it');
  await said('Vitality 22−22 = 0, Wounds 26−3 = 23.');
  await tap('Restore some');
  await fill('How much', '5');
  await tap('Restore');
  await said('Vitality 0+5 = 5.');
  await tap('Restore all');
  await said('Vitality 5+17 = 22, Wounds 23+3 = 26.');
});

test('the armoury alone is nothing to carry on with', () => {
  const sheetOf = (kind, state) => begin(kind, kind.id, state, 1, 'Ready.').sheet;
  const armoury = sheetOf(armouryKind, STARTING_ARMOURY);
  const { container, rerender } = render(<CarryOn sheets={[armoury]} />);
  expect(container.textContent).toBe('');
  rerender(<CarryOn sheets={[armoury, sheetOf(characterKind, ash)]} />);
  expect(screen.getByRole('button').textContent).toContain('Ash');
});

async function ashIn(more) {
  const [first, ...others] = SAMPLE_FIGHT.figures;
  const figures = [{ ...first, sheet: 'open', lostVitality: 9 }, ...others];
  await createSheet(skirmishKind, 'fight', { ...SAMPLE_FIGHT, figures, ...more }, 1, 'Set out.');
  await openWith(characterKind, ash);
}

test('a character in a running fight shows its health there, and leads back to it', async () => {
  await ashIn({ round: 1 });
  await until(() => screen.getByText(`Fighting in ${SAMPLE_FIGHT.name}, with this health.`));
  expect(document.querySelector('.core-health').textContent).toContain('13/22');
  goInstead('sheet');
  await until(() => screen.getByText(/^Change them in the fight/));
  expect(screen.queryByText('Take damage')).toBeNull();
  await tap('To the fight');
  await said('Set out.');
});

test('before initiative a character leads to its fight, and keeps its own health', async () => {
  await ashIn({});
  await find('button', 'To the fight');
  expect(document.querySelector('.core-health').textContent).toContain('22/22');
});

test('the menu of a Core sheet makes a Core character, with a pawn a tap away', async () => {
  await openWith(characterKind, ash);
  await tap(/^Ash/);
  expect((await find('link', 'New character')).getAttribute('href')).toBe('#/core/character');
  await user.click(await find('link', 'New character'));
  goInstead('core', 'character');
  expect((await find('link', 'Make a pawn instead')).getAttribute('href')).toBe('#/new');
});

test('a fight’s post leaves out the opening prompt', async () => {
  await openWith(skirmishKind, SAMPLE_FIGHT);
  goInstead('share');
  await until(() => expect(screen.getByText('Write a post').disabled).toBe(false));
  await tap('Write a post');
  expect((await find('textbox', 'The post')).value).not.toContain('Ready.');
});

test('a skirmish begun from a character’s sheet has that character in it', async () => {
  await openWith(characterKind, ash);
  await user.click(await find('link', 'Skirmish: start a new one'));
  await tap('Create');
  await said('Add the figures');
  expect((await stored(openSheetId.value)).figures).toMatchObject([{ name: 'Ash', sheet: 'open', side: 'Heroes' }]);
});
