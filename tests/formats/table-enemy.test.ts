import { expect, test } from 'vitest';
import { errorsOf, problemsOf, rowsOf } from '../../src/formats/table/check';
import { readEnemyTable } from '../../src/formats/table/read';

const CLUB = { act: 'attack', amount: 5, types: ['Bash'] };

test.each([
  ['Club, 5 Bash damage', { ...CLUB, text: 'Club' }],
  ['Club: 5 bash', CLUB],
  ['Swings its club for 5 damage (Bash).', { ...CLUB, text: 'Swings its club' }],
  ['Attacks for 1d6 + 2 Slash/Fire damage', { act: 'attack', amount: 2, dice: [6], types: ['Slash', 'Fire'] }],
  ['Plunge, 6 Pierce damage + AP', { act: 'plunge', amount: 6, types: ['Pierce'] }],
  ['Plunge for exactly 6 damage', { act: 'flat-plunge', amount: 6 }],
  ['Plunges for a flat 6 Bash', { act: 'flat-plunge', amount: 6, types: ['Bash'] }],
  ['Trips over itself. Does nothing.', { act: 'idle' }],
  ['Plunges for 4 + AP', { act: 'plunge', amount: 4 }],
  ['Defends 3', { act: 'defend', amount: 3, types: [] }],
  ['Defends, reducing damage by 2', { act: 'defend', amount: 2 }],
  ['Blocks 3 damage', { act: 'defend', amount: 3 }],
  ['Shell, defends 4 against Slash and Pierce', { act: 'defend', amount: 4, types: ['Slash', 'Pierce'] }],
  ['Heals 1d4', { act: 'heal', amount: 0, dice: [4] }],
  ['Braces itself, blocking 2 damage', { act: 'defend', amount: 2, text: 'Braces itself' }],
  ['Curls up and takes 2 less damage', { act: 'defend', amount: 2, text: 'Curls up' }],
  ['Hides in its shell. Damage is reduced by 3', { act: 'defend', amount: 3, text: 'Hides in its shell' }],
  ['Defends! Lowers any damage it takes this round by 3', { act: 'defend', amount: 3, text: '' }],
  ['Guards, reducing your damage by 2', { act: 'defend', amount: 2 }],
  ['Parries 2 damage', { act: 'defend', amount: 2 }],
  ['Absorbs up to 3 Soft damage this turn', { act: 'defend', amount: 3, types: ['Soft'] }],
  ['DEFENSE - blocks 4 damage, reverses plunges', { act: 'defend', amount: 4, text: '' }],
  ['Pitchfork! 4 Pierce', { act: 'attack', amount: 4, text: 'Pitchfork' }],
  ['Bites for 3', { act: 'attack', amount: 3, text: 'Bites' }],
  ['Claws you, dealing 4dmg', { act: 'attack', amount: 4, text: 'Claws you' }],
  ['Club - you take 5 Bash damage', { ...CLUB, text: 'Club' }],
  ['Throws itself at you for 4 damage', { act: 'attack', amount: 4 }],
  ['Plunge: plunges for 5', { act: 'plunge', amount: 5, text: '' }],
  ['Dive (Plunge): 5 Pierce damage', { act: 'plunge', amount: 5, text: 'Dive' }],
  ['Plunges, dealing 4 damage plus its current AP', { act: 'plunge', amount: 4, text: '' }],
  ['Plunge! 4 + AP damage, spends all its AP and can be reversed', { act: 'plunge', amount: 4, text: '' }],
  ['PLUNGE! Deals 4 damage plus his current AP, and spends all his AP.', { act: 'plunge', amount: 4 }],
  ['DEFENSE, lowers your damage by 2', { act: 'defend', amount: 2 }],
  ['Licks its wounds and regains 2 health', { act: 'heal', amount: 2, text: 'Licks its wounds' }],
  ['Drinks a potion, restoring 3 hit points', { act: 'heal', amount: 3 }],
  ['Eats a berry and gains 2 HP', { act: 'heal', amount: 2 }],
  [
    'Latch on: 4 Pierce damage, heals 2 HP',
    { act: 'attack', amount: 4, types: ['Pierce'], heals: 2, text: 'Latch on' },
  ],
  ['Bites for 3 and regains 2 health.', { act: 'attack', amount: 3, heals: 2 }],
  ['Hits itself for 2', { act: 'stumble', amount: 2 }],
  ['trips over own tibia, takes 1 damage itself', { act: 'stumble', amount: 1, text: 'trips over own tibia' }],
  ['Plunges for 3 (heals itself 1)', { act: 'plunge', amount: 3, heals: 1 }],
  ['Heals self 3 HP', { act: 'heal', amount: 3 }],
  ['does nothing', { act: 'idle' }],
  ['Swings and misses', { act: 'idle' }],
  [
    'Smash (needs 2 AP), 5 Bash damage. Otherwise defends 2',
    { ...CLUB, needsAp: 2, otherwise: { act: 'defend', amount: 2 } },
  ],
  [
    'If its previous roll was 1-2, 5 Bash damage, else nothing',
    { ...CLUB, needsPrevious: { from: 1, to: 2 }, otherwise: { act: 'idle' } },
  ],
  ['Winds up. Next round: 5 Bash damage', { act: 'idle', next: CLUB }],
])('reads “%s”', (words, effect) => {
  const reading = readEnemyTable(`Roll 1-6: ${words}`);
  const leavesApOpen = effect.act === 'plunge' && !/(\+|plus (its|his)( current)?) AP/.test(words);
  expect(problemsOf(reading).map(({ code }) => code)).toEqual(leavesApOpen ? ['plunge'] : []);
  expect(rowsOf(reading)).toMatchObject([effect]);
});

test.each([
  'Steals an item',
  'Bite, 3 damage and heals you 2',
  'Bite, 3 damage. If it hurts, heals 2',
  'Bite, 3 damage and you are poisoned',
  'Bite, 1d6-1 damage',
  'Bite, 2-4 damage',
  'Attacks 2 times',
  'Steals 2 AP',
  'Attacks, reducing damage by 2',
  'Takes 3 damage',
  'Trips, taking 2 damage',
  'Heals you for 3',
  'Absorbs 3 HP',
  'Bites, healing 2 HP',
  'Curses you, reducing your damage by 2',
  'Bite, 3 damage, cannot be healed',
])('leaves “%s” to be settled by hand', (words) => {
  const reading = readEnemyTable(`Roll 1-6: ${words}`);
  expect(problemsOf(reading)).toMatchObject([{ code: 'by-hand', line: 1 }]);
  expect(rowsOf(reading)).toMatchObject([{ act: 'text', text: words, amount: 0 }]);
});

test.each([
  'Roll,Action,Damage,Type\n1,Nothing,,\n2-3,Club,5,Bash\n4+,Defend,3,',
  'Roll;Move;Type;Amount;Damage type\n1;Yawn;Idle;;\n2-3;Club;Attack;5;Bash\n4-6;Duck;Defend;3;',
  '| d6 | Move | Effect |\n|-|-|-|\n| 1 | Yawn | does nothing |\n| 2–3 | Club | 5 Bash damage |\n| 4–6 | Duck | Defends 3 |',
  '[b]Bugbear[/b], Level 6\n24 HP\n[list][*]1: Misses[*]2, 3: Club,\n5 Bash damage[*]4-6: Defends 3[/list]',
])('reads the table %j', (text) => {
  const reading = readEnemyTable(text);
  expect(errorsOf(reading)).toEqual([]);
  expect(rowsOf(reading)).toMatchObject([{ act: 'idle' }, { from: 2, ...CLUB }, { to: 6, act: 'defend', amount: 3 }]);
});

test('the die is given, named or inferred', () => {
  expect(readEnemyTable('Imp (d10)\n1-4: waits\n5+: 2 damage').rows[1].rolls).toEqual([{ from: 5, to: 10 }]);
  expect(readEnemyTable('1-8: waits')).toMatchObject({ sides: 8, problems: [{ code: 'die' }] });
  expect(errorsOf(readEnemyTable('1-8: waits', 6))).toMatchObject([{ code: 'range' }]);
  expect(errorsOf(readEnemyTable('1-5: waits'))).toMatchObject([{ code: 'gap' }]);
});
