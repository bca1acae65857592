import { expect, it } from 'vitest';
import { diceText, NO_DICE, rollMany, total, withDice } from '../../src/rules/dice';
import { refuse } from '../../src/rules/refusal';

/** A d6 that, on a 6, adds a d4. */
function exploding(hand) {
  const dice = [hand.roll(6, 'First')];
  if (dice[0].face === 6) dice.push(hand.roll(4, 'Extra'));
  hand.say('Rolled.', { dice });
  return total(dice);
}

it('asks for one die at a time, as earlier faces require', () => {
  expect(withDice(NO_DICE, exploding)).toEqual({ kind: 'needs-die', sides: 6, label: 'First' });
  expect(withDice({ faces: [6] }, exploding)).toEqual({ kind: 'needs-die', sides: 4, label: 'Extra' });
  const dice = [{ sides: 6, face: 5 }];
  expect(withDice({ faces: [5] }, exploding)).toEqual({
    kind: 'done',
    state: 5,
    dice,
    lines: [{ text: 'Rolled.', dice }],
  });
});

it('uses the given faces before its own', () => {
  expect(withDice({ faces: [6], more: (sides) => sides }, exploding).state).toBe(10);
});

it.each([0, 7, 2.5, Number.NaN])('refuses a d6 that shows %s', (face) => {
  expect(withDice({ faces: [face] }, exploding).reason).toBe(`A d6 cannot show ${face}.`);
});

it('refuses spare faces, and passes on a rule’s own refusal', () => {
  expect(withDice({ faces: [2, 3] }, exploding).reason).toBe('That takes 1 die, not 2.');
  expect(withDice({ faces: [2] }, () => refuse('no', 'No.')).code).toBe('no');
});

it('names dice', () => {
  expect(withDice({ faces: [1] }, (hand) => rollMany(hand, 3, 6, 'Heal')).label).toBe('Heal, 2 of 3');
  expect(diceText([6, 4, 6])).toBe('2d6+d4');
});
