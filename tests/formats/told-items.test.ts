import { expect, test } from 'vitest';
import { itemCalled, itemsToldIn } from '../../src/formats/told/items';
import { itemText } from '../../src/ui/pawn/labels';

test.each([
  ['You find an Iron Helm (Armour, +3 Max HP).', ['1 Iron Helm: Armour, +3 Max HP']],
  ['2 Glass Pears (Food, heals 6 HP)', ['2 Glass Pear: Food or drink, gives +6 HP']],
  ['[b]Thorn Dagger[/b] - weapon, Attack +2, Pierce damage', ['1 Thorn Dagger: Weapon, +2 Attack, Pierce']],
  ['A Ring of the Fen: a trinket with +1 AP and −2 HP', ['1 Ring of the Fen: Trinket, −2 Max HP, +1 Max AP']],
  ['Loot: Bun x3 (food, +2 HP) and Peat (material)', ['3 Bun: Food or drink, gives +2 HP', '1 Peat: Material']],
  ['a Bark Vest (Armor, +3 Max HP, resists 1 Bash)', ['1 Bark Vest: Armour, +3 Max HP, resists 1 Bash']],
  ['Elk Boots (SHOE item, moves 2 squares, twice a day)', ['1 Elk Boots: Shoes, moves 2 squares, 2 a day']],
  ['Gain Wisp in a Jar (trinket, +1 max AP)', ['1 Wisp in a Jar: Trinket, +1 Max AP']],
  ['Sodden Robe [Armor] +3 Max HP', ['1 Sodden Robe: Armour, +3 Max HP']],
  [
    'Acolyte (55): Cassock [Armor] +3 Max HP, reduces Bash damage by 1',
    ['1 Cassock: Armour, +3 Max HP, resists 1 Bash'],
  ],
  ['You do get 2 Apples though (food, heals 4 HP each)', ['2 Apple: Food or drink, gives +4 HP']],
  ['Bram (+1 Attack) finds a Billhook (+2 atk, slash)', ['1 Billhook: Weapon, +2 Attack, Slash']],
  ['Bo: 73 gets you a Shiv (weapon, +1 Attack, Pierce).', ['1 Shiv: Weapon, +1 Attack, Pierce']],
  ['@Bo - Rusty Dirk (+1 Attack, Pierce)', ['1 Rusty Dirk: Weapon, +1 Attack, Pierce']],
  ['Boots (shoes, once per day move 1 square without a D20)', ['1 Boots: Shoes, moves 1 square, 1 a day']],
  ['2 Meat Pies (heal 5 HP each)', ['2 Meat Pie: Food or drink, gives +5 HP']],
  ['Cinder Quarry (C3) is quiet. Bram, your weapon is safe.', []],
])('%s', (said, read) => {
  expect(itemsToldIn(said).map(({ item, count }) => `${count} ${item.name}: ${itemText(item)}`)).toEqual(read);
});

test('keeps what it cannot read as the description', () => {
  const [{ item }] = itemsToldIn('a Lamp (Tool, +1 AP, +2 Attack against ghosts)');
  expect(item).toMatchObject({ maxAp: 1, attack: 0, text: '+2 Attack against ghosts' });
});

test.each([
  'Iron Mace (Weapon: +2 Attack, Bash damage)',
  'You get the Iron Mace! Weapon, +2 Attack, Bash damage.',
  'Iron Mace: +2 Attack, Bash',
  'Iron Mace - +2 Attack, Bash',
  'You get an Iron Mace. It gives +2 Attack and deals Bash damage.',
])('finds the stats of an item that the player has named, in “%s”', (said) => {
  expect(itemCalled('iron mace', said)).toMatchObject({ kind: 'weapon', attack: 2, types: ['bash'], text: '' });
});
