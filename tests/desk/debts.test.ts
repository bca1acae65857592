import { expect, it } from 'vitest';
import { debtsIn } from '../../src/desk/debts';
import { withPartnerIn } from '../../src/desk/trades';

const member = (name, count) => ({ id: name, pawn: { name, updates: 0, pack: [{ name: 'Jet', count }] } });
const party = [member('Ada', 2), member('Bo', 9), member('Cy', 3)];
const gift = (partner, count) => ({ by: 'Ada', partner, gives: [{ name: 'Jet', count }] });
const fresh = [gift('Bo', 2), gift('bo', 2), gift('Cy', 3)];
const taking = (pawn, count) => ({ pawn, question: null, rewards: [{ kind: 'loss', name: 'Jet', count }] });

it.each([
  [[taking('Ada', 2)], []],
  [[taking('Ada', 7)], ['Bo 4', 'Cy 3']],
  [[taking('Ada', 7), taking('Bo', 4)], ['Cy 1']],
  [[taking(null, 3)], ['Bo 1', 'Cy 1']],
  [[taking(null, 3), taking('Bo', 1)], []],
  [[taking('Ada', 7), taking('Bo', 4), taking('Cy', 1)], []],
])('takes from receivers no more than they got, nor than is still owed (%#)', (rulings, debts) => {
  const found = debtsIn({ fresh, mismatches: [] }, { party, desk: { issued: [], draft: { rulings } } }, []);
  expect(found.map(({ to, stack }) => `${to.id} ${stack.count}`)).toEqual(debts);
});

it.each([
  ['Adda', 'Ada'],
  ['ad', 'Ada'],
  ['Cyrli', 'Cyril the Unready'],
  ['Cyrel', 'Cyril the Unready'],
  ['Ida', 'Ida'],
  ['Adelaide', 'Adelaide'],
  ['Bob', 'Bob'],
  ['Boo', 'Bo'],
  ['Mara', 'Mara'],
])('takes a gift to “%s” as one to %s', (typed, meant) => {
  const names = ['Ada', 'Bo', 'Cyril the Unready', 'Mira', 'Marc', 'Dee'];
  expect(withPartnerIn(names, { by: 'Dee', partner: typed, note: '' }).partner).toBe(meant);
});
