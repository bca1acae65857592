import { screen, waitFor } from '@testing-library/preact';
import { expect, test } from 'vitest';
import { playSkirmish } from '../../machines/skirmish';
import { SAMPLE_CHARACTERS, SAMPLE_FIGHT } from '../../src/content/core/samples';
import { writeText } from '../../src/formats/envelope';
import { SHEET_FILE } from '../../src/formats/sheet-file';
import { oddsShown } from '../../src/platform/preferences';
import { characterKind, newCharacter } from '../../src/rules/core/character';
import { skirmishKind } from '../../src/rules/core/skirmish';
import { begin } from '../../src/rules/journal';
import { createSheet, openSheet } from '../../src/store/sheets';
import { mark, marks } from '../../src/ui/core/fight/marks';
import { goInstead } from '../../src/ui/kit/route';
import { tableWith } from '../rules/core/table';
import { faces, fill, find, openWith, said, stored, tap, until, user } from './core-table';

const [ASH, BIRCH, RAIDER, TROLL] = ['1', '2', '3', '4'];
const figure = async (id) => (await stored('open')).figures.find((one) => one.id === id);

/** The sample fight on Ash's turn, after these changes. */
function ashToPlay(...changes) {
  const table = tableWith(playSkirmish, SAMPLE_FIGHT);
  for (const change of changes) table.do(change);
  return table.do('initiative', 6, 6, 4, 4, 3, 3, 1, 1).state;
}

// Finding by role is slow among many squares.
const square = (name) => document.querySelector(`.core-grid [aria-label^="${name}"]`);

test('closing in and attacking are a tap each, and the result shows both rolls', async () => {
  await openWith(skirmishKind, ashToPlay());
  await tap('Move to E4 5 AP');
  await said('walks 3 squares to E4');
  await tap('Attack 5 AP, 83%');
  await screen.findByText('To hit River troll: 5 or more on the two dice.');
  await faces(4, 4, 5, 3);
  await said('4+4 +1 Keen = 9 vs Defense 6');
  await said('5+3 +2 Power −4 Armor = 6 damage');
  expect(document.querySelector('.result .lines p').textContent).toMatch(/^Critical hit, 6 damage, .*stunned\.$/);
  expect(square('F3').getAttribute('aria-label')).toContain('stunned');
  await tap(/^Launch/);
  expect((await find('alert')).textContent).toContain('costs 3 AP, with only 0 left');
});

test('the app rolls the rest of a throw that was begun with real dice', async () => {
  await openWith(skirmishKind, ashToPlay({ do: 'place', who: RAIDER, at: [3, 5] }));
  await tap(/^Attack/);
  await faces(6, 6);
  await screen.findByText(/against Defense 7\. Critical hit: 6\+6 always hits/);
  await tap('App rolls the rest');
  await said('Critical hit, ');
  await said('ignoring Armor');
});

test('the app rolls one figure’s initiative, and asks for the next one’s', async () => {
  await openWith(skirmishKind, SAMPLE_FIGHT);
  await tap('Roll initiative');
  await faces(6, 5);
  await find('heading', 'Birch’s initiative, 1 of 2 (d6)');
  await tap(/^App rolls these/);
  await find('heading', 'Raider’s initiative, 1 of 2 (d6)');
  await tap('App rolls the rest');
  await said('Each roll is in the journal.');
});

test('a throw left wholly to the app is not journalled as real dice', async () => {
  await openWith(skirmishKind, { ...SAMPLE_FIGHT, figures: SAMPLE_FIGHT.figures.slice(0, 1) });
  await tap('Roll initiative');
  await tap(/^App rolls these/);
  await said('Round 1 begins.');
  expect((await openSheet('open')).latest.typed).toBe(false);
});

test('survivors regroup at their edge, wherever they ended', () => {
  const table = tableWith(playSkirmish, ashToPlay({ do: 'place', who: ASH, at: [6, 1] }));
  const { figures } = table.do('end-fight').do('regroup').state;
  const columnsOf = (side) => figures.filter((one) => one.side === side).map(({ at }) => at[0]);
  expect(Math.max(...columnsOf('Heroes'))).toBeLessThanOrEqual(2);
  expect(Math.min(...columnsOf('Monsters'))).toBeGreaterThanOrEqual(5);
});

test('an attack on someone behind turns first, and one undo takes back both', async () => {
  await openWith(skirmishKind, ashToPlay({ do: 'place', who: RAIDER, at: [3, 7] }));
  await tap(/^Attack/);
  await faces(1, 2);
  await said('Ash faces south.');
  await tap('Undo');
  await said('Undone');
  expect(await figure(ASH)).toMatchObject({ facing: 'n' });
  expect((await stored('open')).ap).toBe(10);
});

test('the keyboard picks a square, hears its cost or why not, and walks there', async () => {
  await openWith(skirmishKind, ashToPlay());
  document.querySelector('.core-grid [tabindex="0"]').focus();
  await user.keyboard('{ArrowUp}{ArrowUp}{ArrowLeft}{ArrowLeft}{Enter}');
  await screen.findByText('Deep water needs Swim or Fly.');
  await user.keyboard('{ArrowRight}{Enter}');
  await screen.findByText(/C5: 2 steps, leaving 7 AP/);
  await user.keyboard('{Enter}');
  await said('walks 2 squares to C5');
});

test('a blow at a friend says so, and that aim does not last', async () => {
  await openWith(skirmishKind, ashToPlay());
  await user.click(square('E7'));
  await find('button', 'Attack ally 5 AP, 42%');
  await user.click(screen.getByRole('link', { name: 'Figures' }));
  await until(() => expect(square('E7')).toBeNull());
  await user.click(screen.getByRole('link', { name: 'Fight' }));
  await find('button', 'Move to E4 5 AP');
});

test('a target’s dynamic modifier changes the odds and the roll, and outlasts a look at another tab', async () => {
  const birch = SAMPLE_FIGHT.figures.find(({ name }) => name === 'Birch');
  await openWith(skirmishKind, ashToPlay({ do: 'edit', who: birch.id, side: 'Turncoats' }));
  await find('button', 'Attack 5 AP, 42%');
  await user.click(screen.getByLabelText('Birch: against melee +1 Defense'));
  await user.click(screen.getByRole('link', { name: 'Figures' }));
  await until(() => expect(screen.queryByLabelText('Birch: against melee +1 Defense')).toBeNull());
  await user.click(screen.getByRole('link', { name: 'Fight' }));
  await find('button', 'Attack 5 AP, 58%');
  await user.click(screen.getByLabelText('Birch: against melee +1 Defense'));
  await tap('Attack 5 AP, 42%');
  await faces(3, 4);
  await said('against Defense 9 (8 +1 against melee).');
  await said('Miss.');
});

test('melee that was switched off for another attacker is on for this one', async () => {
  const birch = SAMPLE_FIGHT.figures.find(({ name }) => name === 'Birch');
  await openWith(skirmishKind, ashToPlay({ do: 'edit', who: birch.id, side: 'Turncoats' }));
  await user.click(await screen.findByLabelText('Birch: against melee +1 Defense'));
  await find('button', 'Attack 5 AP, 58%');
  const asAnothers = Object.entries(marks().switched).map(([key, on]) => [key.replace(/^\S+ /, 'other '), on]);
  mark({ switched: Object.fromEntries(asAnothers) });
  await find('button', 'Attack 5 AP, 42%');
});

test('the GM paints a rectangle, places a figure and breaks a tie', async () => {
  await openWith(skirmishKind, SAMPLE_FIGHT);
  await tap('Paint');
  await tap('Rectangles');
  await user.click(square('C8'));
  await user.click(square('A7'));
  await said('Wall on 6 squares.');
  await tap('Done painting');
  await user.click(square('F3'));
  await user.click(square('H2'));
  await said('River troll is placed at H2');
  await tap('Roll initiative');
  await faces(6, 6, 1, 1, 1, 1, 6, 6);
  await tap('Earlier for River troll');
  await said('goes before Ash');
  await tap('Keep this order');
  await said('River troll’s turn');
  expect((await stored('open')).order.map(({ who }) => who)).toEqual([TROLL, ASH, BIRCH, RAIDER]);
});

test('without a grid, moving counts AP and an attack asks about reach', async () => {
  await openWith(skirmishKind, ashToPlay({ do: 'set-map', size: null }));
  await tap('Move');
  await tap('More to go');
  await tap('Rough ground Walk, 4 AP');
  await said('AP 10−4 = 6.');
  await tap(/^River troll/);
  await tap(/^Attack/);
  await screen.findByText('Is River troll in reach?');
  await tap(/^Yes, roll/);
  await faces(1, 1);
  await said('Fumble');
});

test('a character joins late, goes home hurt, and is whole again if the end is undone', async () => {
  await createSheet(
    characterKind,
    'cedar',
    { ...newCharacter(SAMPLE_CHARACTERS[2], SAMPLE_FIGHT.settings), name: 'Ida' },
    1,
    'Hi.',
  );
  await openWith(skirmishKind, ashToPlay({ do: 'set-map', size: null }));
  goInstead('sheet');
  await tap('Add');
  await tap(/^Ida/);
  await tap('Add to the fight');
  await faces(1, 2);
  await said('Ida joins Heroes.');
  await tap(/^Ida/);
  await tap('Correct');
  await fill('Vitality', '20');
  await tap('Save');
  await until(() => expect(document.querySelectorAll('dialog')).toHaveLength(1));
  await tap('Close');
  await tap('GM');
  await tap('End fight');
  await said('The fight ends');
  expect((await stored('cedar')).lostVitality).toBe(4);
  await tap('Undo');
  await said('Undone');
  expect((await stored('cedar')).lostVitality).toBe(0);
});

test('a fight that was ended on another phone offers its harm to a character on this one', async () => {
  await createSheet(characterKind, 'ash', newCharacter(SAMPLE_CHARACTERS[0], SAMPLE_FIGHT.settings), 1, 'Hi.');
  const fight = ashToPlay();
  const figures = fight.figures.map((one) => (one.id === ASH ? { ...one, sheet: 'ash', lostVitality: 6 } : one));
  await openWith(skirmishKind, { ...fight, figures, turn: null, over: true });
  await tap('Put the damage on the sheet of Ash');
  await until(() => screen.getByText(/The damage is on the sheets/));
  expect((await stored('ash')).lostVitality).toBe(6);
});

test('one tap after a fight restores every survivor, and their sheets', async () => {
  const fight = ashToPlay();
  const hurt = { lostVitality: 6, lostWounds: 1 };
  const ash = { ...newCharacter(SAMPLE_CHARACTERS[0], SAMPLE_FIGHT.settings), ...hurt };
  await createSheet(characterKind, 'ash', ash, 1, 'Hi.');
  const harm = { [ASH]: { ...hurt, sheet: 'ash' }, [RAIDER]: { lostVitality: 2, lostWounds: 99 } };
  const figures = fight.figures.map((one) => ({ ...one, lostVitality: 1, ...harm[one.id] }));
  await openWith(skirmishKind, { ...fight, figures, turn: null, over: true });
  await tap(/^Restore all/);
  await said('to full health.');
  expect(screen.queryByText('Restore all')).toBeNull();
  expect(await stored('ash')).toMatchObject({ lostVitality: 0, lostWounds: 0 });
  const stillHurt = (await stored('open')).figures.filter((one) => one.lostVitality + one.lostWounds > 0);
  expect(stillHurt.map(({ id }) => id)).toEqual([RAIDER]);
});

test('importing a finished fight puts its damage on the player’s own sheet', async () => {
  const fight = ashToPlay();
  const figures = fight.figures.map((one) => (one.id === ASH ? { ...one, sheet: 'open', lostVitality: 6 } : one));
  const { sheet, entry } = begin(skirmishKind, 'ford', { ...fight, figures, turn: null, over: true }, 1, 'Over.');
  await openWith(characterKind, newCharacter(SAMPLE_CHARACTERS[0], SAMPLE_FIGHT.settings));
  goInstead('receive');
  await user.click(await until(() => screen.getByLabelText('Paste a link')));
  await user.paste(writeText(SHEET_FILE, { sheet, campaign: null, journal: [entry] }));
  await tap('Open it');
  await tap('Import, and put the damage on the sheet of Ash');
  await said(fight.name);
  expect((await stored('open')).lostVitality).toBe(6);
});

test('hidden odds leave only the price', async ({ onTestFinished }) => {
  oddsShown.value = false;
  onTestFinished(() => {
    oddsShown.value = true;
  });
  await openWith(skirmishKind, ashToPlay({ do: 'place', who: RAIDER, at: [3, 5] }));
  await find('button', 'Attack 5 AP');
  await tap('More');
  expect(document.body.textContent).not.toMatch(/%|odds/);
});

test('monsters made on the spot join several at a time, and a rested character can match their sheet', async () => {
  const [ash] = SAMPLE_FIGHT.figures;
  await createSheet(characterKind, 'ash', newCharacter(SAMPLE_CHARACTERS[0], SAMPLE_FIGHT.settings), 1, 'Hi.');
  await openWith(skirmishKind, { ...SAMPLE_FIGHT, figures: [{ ...ash, sheet: 'ash', lostVitality: 6 }] });
  await find('button', 'Use sheets');
  expect(document.body.textContent).toContain('Ash: Vitality 16 (sheet 22). The fight’s end overwrites the sheet.');
  await tap('Use sheets');
  await said('Vitality 16+6 = 22.');
  await tap('Add figures');
  await tap('Make a monster');
  await fill('Name', 'Rat');
  await fill('Set Wounds', '3');
  await tap('Save');
  await tap('More of them');
  await tap('Add to the fight');
  await said('Rat 1 and Rat 2 join Monsters.');
  expect((await figure('3')).overrides.wounds).toBe(3);
  await find('button', /^Rat .*Wounds 3\/3/);
});

test('characters join with a tap each, and leave the list', async () => {
  await openWith(skirmishKind, { ...SAMPLE_FIGHT, map: null, figures: [] });
  await tap('Add figures');
  await tap(/^Ash/);
  await screen.findByText('In the fight: Ash.');
  await tap(/^Cedar/);
  await screen.findByText('In the fight: Ash and Cedar.');
  expect(document.querySelector('dialog ul').textContent).not.toMatch(/Ash|Cedar/);
  await find('button', /^Birch.*Spear/);
  await tap('Done');
  expect(document.querySelector('dialog')).toBeNull();
});

test('a push is drawn only once it is chosen, and costs nothing until the second tap', async () => {
  await openWith(skirmishKind, ashToPlay({ do: 'place', who: RAIDER, at: [3, 5] }));
  const push = () => document.querySelector('.core-push');
  expect(push()).toBeNull();
  await tap(/^Launch/);
  expect(push()).not.toBeNull();
  expect(document.querySelector('dialog')).toBeNull();
  await user.click(square('A1'));
  expect(push()).toBeNull();
  expect((await stored('open')).ap).toBe(10);
});

test('after a push, the aim passes to an enemy who can still be struck', async () => {
  const fight = ashToPlay({ do: 'place', who: RAIDER, at: [3, 5] }, { do: 'place', who: TROLL, at: [2, 5] });
  await openWith(skirmishKind, { ...fight, figures: fight.figures.map((one) => ({ ...one, facing: 'n' })) });
  await screen.findByText('vs Raider');
  await tap(/^Launch/);
  await tap(/^Launch/);
  await faces(5, 6, 4);
  await screen.findByText('vs River troll');
  await tap(/^Attack/);
  await faces(1, 2);
  await said('Ash attacks River troll');
});

test('End turn is lit once the AP left can buy no blow', async () => {
  const fight = ashToPlay({ do: 'place', who: RAIDER, at: [3, 5] });
  await openWith(skirmishKind, { ...fight, ap: 5 });
  expect((await find('button', 'End turn')).className).not.toContain('primary');
  await tap(/^Launch/);
  await tap(/^Launch/);
  await faces(1, 2);
  await said('Miss.');
  expect((await find('button', 'End turn')).className).toContain('primary');
});

test('steps that cannot end in a blow are offered, and End turn is lit', async () => {
  await openWith(skirmishKind, { ...ashToPlay(), ap: 2 });
  expect((await find('button', /^Move to/)).className).not.toContain('primary');
  expect((await find('button', 'End turn')).className).toContain('primary');
});

test('the offered move keeps its target, though it brings an old one back into reach', async () => {
  const near = ashToPlay({ do: 'place', who: RAIDER, at: [3, 4] }, { do: 'place', who: TROLL, at: [4, 4] });
  await openWith(skirmishKind, near);
  mark({ aims: { [ASH]: { target: TROLL, round: 0 } } });
  await screen.findByText('vs Raider');
  await tap(/^Move to D6/);
  await find('button', /^Attack/);
  await screen.findByText('vs Raider');
});

test('initiative shows the order with its totals, and leaves the rolls to the journal', async () => {
  await openWith(skirmishKind, SAMPLE_FIGHT);
  await tap('Roll initiative');
  await faces(6, 6, 4, 4, 3, 3, 1, 1);
  await said('The order: Ash (12), Birch (10), Raider (7), River troll (2).');
  expect(screen.queryByText(/’s initiative/)).toBeNull();
  goInstead('journal');
  await screen.findByText('Birch’s initiative: 4+4 +2 Agility = 10.');
});

async function missAsked(name) {
  await tap(name);
  await tap(/^Yes, roll/);
  await faces(1, 1);
  await until(() => expect(document.querySelector('dialog')).toBeNull());
}

function offGrid(settings) {
  const fight = ashToPlay({ do: 'set-map', size: null });
  return { ...fight, settings: { ...fight.settings, attackCost: 1, ...settings } };
}

test('without a grid, reach is asked once, and again after a move, a special or a change of target', async () => {
  await openWith(skirmishKind, offGrid());
  await missAsked(/^Attack/);
  await tap(/^Attack/);
  await faces(1, 1);
  await said('AP 9−1 = 8.');
  await tap('Move');
  await tap(/^Floor|^Open/);
  await said('AP 8−1 = 7.');
  await missAsked(/^Attack/);
  await tap(/^Launch/);
  await faces(1, 1);
  await said('AP 6−3 = 3.');
  await missAsked(/^Attack/);
  await tap(/^River troll/);
  await missAsked(/^Attack/);
  await said('Ash attacks River troll');
});

test('without a grid, every attack asks while one from behind has a bonus', async () => {
  await openWith(skirmishKind, offGrid({ rearBonus: 2 }));
  await missAsked(/^Attack/);
  await tap(/^Attack/);
  await find('checkbox', 'From behind, +2');
});

test.each([
  ['Victory for Monsters', [ASH, BIRCH, TROLL], 'troll'],
  ['The fight is broken off', [ASH, RAIDER], 'Raider'],
  ['Nobody is left standing', [ASH, BIRCH, RAIDER, TROLL], 'Dead'],
])('a fight ends with "%s", and lists characters first and dead monsters last', async (verdict, dead, last) => {
  const fight = ashToPlay();
  const figures = fight.figures.map((one) => (dead.includes(one.id) ? { ...one, lostWounds: 99 } : one));
  await openWith(skirmishKind, { ...fight, figures, over: true, turn: null, ap: 0 });
  await find('heading', verdict);
  const listed = screen.getAllByRole('listitem').map((item) => item.textContent);
  expect(listed[0]).toContain('Ash');
  expect(listed.at(-1)).toContain(last);
});

test('a bonus from the GM counts for one blow', async () => {
  await openWith(skirmishKind, offGrid());
  await tap('More');
  await tap(/^More to hit/);
  await tap('Close');
  await screen.findByText(/GM: \+1 hit/);
  await missAsked(/^Attack/);
  await said('+1 bonus');
  await waitFor(() => expect(screen.queryByText(/GM: \+1 hit/)).toBeNull());
});
