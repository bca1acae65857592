import { expect, it } from 'vitest';
import { heldUpBy, howItStands } from '../../src/desk/summary';
import { campaignWith, explore, tableOf } from '../rules/pawn/table';

const dunes = campaignWith({ zones: [{ id: 'A', name: 'Dunes', table: [{ from: 1, to: 2, enemies: ['Sphinx'] }] }] });

it('asks the GM about an unknown enemy, and gives it no HP meanwhile', () => {
  const table = tableOf(dunes);
  table.do(explore(4), 1);
  expect(heldUpBy(table.pawn, dunes)).toEqual(['What are the level, HP and roll table of Sphinx?']);
  expect(howItStands(table.pawn, dunes)).toContain('About to fight Sphinx');
});

it('asks the GM for a missing row', () => {
  const table = tableOf(dunes);
  table.do(explore(4), 3);
  expect(heldUpBy(table.pawn, dunes)).toEqual(['What does row 3 of this zone’s table say?']);
});
