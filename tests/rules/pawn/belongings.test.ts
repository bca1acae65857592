import { describe, expect, it } from 'vitest';
import { bestSpares, fighterOf, isWorthEquipping } from '../../../src/rules/pawn/gear';
import { poolsIn } from '../../../src/rules/pawn/materials';
import { placesIn } from '../../../src/rules/pawn/places';
import { ambush, correct, grant, item, round, stat, tableOf, zone } from './table';

const equip = (name, on = true) => ({ do: 'equip', item: name, on });
const items = [
  { name: 'Axe', kind: 'weapon', attack: 2, types: ['slash'], moves: [{ name: 'Chop', kind: 'attack' }] },
  { name: 'Club', kind: 'weapon', attack: 1, types: ['bash'] },
  { name: 'Mail', kind: 'armour', maxHp: 5, maxAp: -1, resists: [{ type: 'soft', amount: 2 }] },
  { name: 'Torch', kind: 'trinket', types: ['fire'] },
  { name: 'Pick', kind: 'tool', yield: 2 },
  { name: 'Salve', kind: 'material', use: [stat('hp', 5)] },
];
const places = [
  {
    name: 'Inn',
    type: 'building',
    offers: [{ name: 'Bed', takes: [{ name: 'Coin', count: 2 }], rewards: [stat('hp', 9)] }],
  },
  { name: 'Hermit', type: 'npc', hidden: true },
];
const pools = [{ name: 'Clay' }, { name: 'Tin', units: 100 }, { name: 'Gold', units: 99 }];
const quests = [{ name: 'Ears', wants: { name: 'Ear', count: 2 }, rewards: [item('Axe')], ending: 'Now go north.' }];
const enemies = [{ name: 'Rat', level: 1, hp: 20, rows: [{ from: 1, to: 6, act: 'attack', amount: 3 }] }];
const owning = (...rewards) =>
  tableOf({ items, quests, enemies, zones: [zone('A', { places, pools })] }).do({ ...grant(...rewards), text: 'Here' });

it.each([
  [[1, 1], 20],
  [[1, 1, 4], 19],
])('scars only a throw of more than the safe dice: %j', (faces, maxHp) => {
  const table = tableOf({ settings: { safeDice: 2 } }).do(correct('hp', 5));
  expect(table.do({ do: 'heal', dice: faces.length }, ...faces).pawn.maxHp).toBe(maxHp);
});

describe('gear', () => {
  it('counts only while equipped, one of a kind', () => {
    const table = owning(item('Axe'), item('Club'), item('Torch'));
    const arms = () => [fighterOf(table.pawn)].map(({ attack, types, moves }) => [attack, `${types}`, moves.length])[0];
    const steps = ['Torch', 'Axe', 'Club'].map((name) => table.do(equip(name)) && arms());
    expect(steps).toEqual([
      [3, 'soft,fire', 3],
      [5, 'slash,fire', 4],
      [4, 'bash,fire', 3],
    ]);
    expect(table.pawn.attack).toBe(3);
  });

  it('adds its Defend bonus to a defence, but not to a 1', () => {
    const items = [{ name: 'Saucer', kind: 'armour', defend: 1 }];
    const hpAfter = (face) =>
      tableOf({ items, enemies })
        .do({ ...grant(item('Saucer')), text: 'Here' })
        .do(equip('Saucer'))
        .do(ambush('Rat'))
        .do(round('Defend'), face, 1).pawn.hp;
    expect([1, 2].map(hpAfter)).toEqual([17, 20]);
  });

  it('resists damage and raises Max HP, and HP falls when it goes', () => {
    const table = owning(item('Mail')).do(equip('Mail'));
    expect(
      table
        .do(grant(stat('hp', 99)))
        .do(ambush('Rat'))
        .do(round('Attack'), 1, 1).pawn.hp,
    ).toBe(24);
    expect(table.do('flee', 1).do({ do: 'trade', how: 'trade', gives: [{ name: 'Mail' }] }).pawn.hp).toBe(20);
  });

  it('is used up, or says why not', () => {
    const table = owning(item('Salve'), item('Axe'), stat('hp', -8));
    const use = (name) => ({ do: 'use', item: name });
    expect([equip('Salve'), equip('Mail'), use('Axe')].map(table.refusal)).toEqual([
      'not-wearable',
      'not-carried',
      'not-usable',
    ]);
    expect([table.do(use('salve')).pawn.hp, table.count('Salve')]).toEqual([17, 0]);
  });

  it('is crafted as one entry, or not at all', () => {
    const table = owning(item('Tin', 3));
    const craft = (...counts) => ({
      do: 'trade',
      how: 'craft',
      gives: counts.map((count) => ({ name: 'Tin', count })),
      gets: [{ name: 'Axe' }],
    });
    expect(table.refusal(craft(2, 2))).toBe('not-carried');
    expect(table.do(craft(2)).said).toBe('Crafted 2 × Tin into Axe.');
    expect(table.pawn.pack).toMatchObject([{ count: 1 }, { name: 'Axe', attack: 2 }]);
  });

  it('can be added, renamed and dropped by hand', () => {
    const note = (name, count, was) => ({ do: 'note-item', item: { name, kind: 'weapon', attack: 9 }, count, was });
    const table = owning(item('Axe'), item('Club')).do(equip('Axe'));
    expect(table.refusal(note('club', 1, 'Axe'))).toBe('name-taken');
    expect(fighterOf(table.do(note('Great Axe', 1, 'Axe')).pawn).attack).toBe(12);
    expect(table.do(note('Great Axe', 0, 'Great Axe')).pawn.pack).toMatchObject([{ name: 'Club' }]);
  });
});

it('forgets only a move or a quest that the pawn has', () => {
  const table = owning({ kind: 'quest', name: 'Ears' }).do({ do: 'note-move', move: { name: 'Jab', kind: 'attack' } });
  expect(['note-move', 'note-quest'].map(table.refusal)).toEqual(['no-such-move', 'no-quest']);
  table.do({ do: 'note-move', was: 'Jab' }).do({ do: 'note-quest', was: 'Ears' });
  expect(table.pawn).toMatchObject({ moves: [], quests: [] });
});

it('pays for a quest once, when all that it wants is handed in', () => {
  const finish = { do: 'finish-quest', name: 'Ears' };
  const table = owning({ kind: 'quest', name: 'Ears' }, item('Ear')).do(ambush('Rat')).do(correct('enemyHp', 0));
  expect(table.refusal(finish)).toBe('not-carried');
  expect(table.do({ do: 'loot', corpse: 1, drop: { name: 'Ear', failure: 40 } }, 41).said).toContain('2 of 2 for Ears');
  expect([table.do(finish).count('Axe'), table.count('Ear')]).toEqual([1, 0]);
  expect(table.said).toContain('Now go north.');
  expect(table.do(grant({ kind: 'quest', name: 'Ears' }, item('Ear', 2))).refusal(finish)).toBe('no-quest');
});

describe('places', () => {
  const BED = { do: 'visit', place: 'Inn', offer: 'Bed' };
  const HERMIT = { kind: 'place', name: 'Hermit', type: 'npc' };

  it('take their price, once a day', () => {
    const table = owning(item('Coin', 3), stat('hp', -12)).do(BED);
    expect([table.pawn.hp, table.count('Coin'), table.refusal(BED)]).toEqual([17, 1, 'once-a-day']);
    expect(table.endDay().refusal(BED)).toBe('not-carried');
  });

  it('give nothing by hand to a pawn who cannot pay', () => {
    const deal = { do: 'visit', place: 'Inn', rewards: [{ kind: 'loss', name: 'Coin', count: 1 }, stat('hp', 5)] };
    const table = owning(item('Coin'), stat('hp', -12)).do(deal);
    expect([table.pawn.hp, table.refusal(deal)]).toEqual([13, 'not-carried']);
  });

  it('take nothing for a rest at full HP', () => {
    expect(owning(item('Coin', 3)).refusal(BED)).toBe('no-use');
  });

  it('stay hidden until found, and keep the player’s note when found again', () => {
    const table = owning();
    expect(table.refusal({ do: 'visit', place: 'Hermit' })).toBe('no-place');
    table.do(grant(HERMIT)).do({ do: 'note-place', place: { ...HERMIT, zone: 'A', note: 'Likes tea' } });
    expect(placesIn(table.do(grant(HERMIT)).pawn, table.campaign.zones[0])[1].note).toBe('Likes tea');
  });
});

describe('pools', () => {
  const harvest = (pool) => ({ do: 'harvest', pool });
  const known = (table) => poolsIn(table.pawn, table.campaign.zones[0]);

  it('are public from 100 and stay so, and a Primary one never shrinks', () => {
    const table = owning(item('Pick')).do(equip('Pick')).do(harvest('Clay')).do(harvest('Tin'));
    expect(known(table)).toMatchObject([
      { name: 'Clay', units: null },
      { name: 'Tin', units: 99, private: false },
    ]);
    expect([table.count('Clay'), table.refusal(harvest('Gold'))]).toEqual([3, 'no-pool']);
  });

  it('are private when small, and then need the finder’s leave', () => {
    const table = owning({ kind: 'pool', name: 'Gold', units: 99 });
    const gold = known(table)[2];
    expect([gold.private, table.refusal(harvest('Gold'))]).toEqual([true, undefined]);
    expect(table.do({ do: 'note-pool', pool: { ...gold, mayHarvest: false } }).refusal(harvest('Gold'))).toBe(
      'private-pool',
    );
  });
});

it('suggests gear that fills an empty place or is better in every way', () => {
  const gear = [
    { name: 'Stick', kind: 'weapon', attack: 1 },
    { name: 'Sword', kind: 'weapon', attack: 2 },
    { name: 'Cursed Axe', kind: 'weapon', attack: 5, maxHp: -3 },
    { name: 'Twig', kind: 'weapon', attack: 1 },
    { name: 'Cap', kind: 'armour' },
    { name: 'Charm', kind: 'trinket', maxAp: 1 },
    { name: 'Tail', kind: 'trinket' },
  ];
  const { pawn } = tableOf({ items: gear })
    .do(grant(...gear.map(({ name }) => item(name))))
    .do(equip('Stick'));
  expect(pawn.pack.filter((one) => isWorthEquipping(pawn, one)).map(({ name }) => name)).toEqual([
    'Sword',
    'Cap',
    'Charm',
  ]);
  expect(bestSpares(pawn)[0].name).toBe('Sword');
});

it('takes a quest that the campaign lacks by its name, to be finished on the player’s word', () => {
  const table = tableOf({}).do(grant({ kind: 'quest', name: 'Find the Ewe' }));
  expect(table.pawn.quests).toMatchObject([{ name: 'Find the Ewe', wants: null, done: false }]);
  expect(table.do({ do: 'finish-quest', name: 'Find the Ewe' }).pawn.quests[0].done).toBe(true);
});

it('stays equipped when its kind is put right', () => {
  const fang = (kind, was) => ({ do: 'note-item', item: { name: 'Fang', kind }, count: 1, was });
  const table = owning().do(fang('trinket', null)).do({ do: 'equip', item: 'Fang', on: true });
  expect(table.do(fang('weapon', 'Fang')).pawn.pack).toMatchObject([{ equipped: true }]);
  expect(table.do(fang('food', 'Fang')).said).toContain('no longer equipped');
});

it('heals a pawn at full HP whose food has just raised its Max HP', () => {
  const use = ['maxHp', 'hp'].map((stat) => ({ kind: 'stat', stat, amount: 2 }));
  const table = tableOf({ items: [{ name: 'Feast', kind: 'food', use }] });
  table.do({ do: 'grant', rewards: [{ kind: 'item', name: 'Feast' }] });
  expect(table.do({ do: 'use', item: 'Feast' }).pawn).toMatchObject({ maxHp: 22, hp: 22 });
});

it('keeps a second book whose move is known', () => {
  const book = { name: 'Book', kind: 'trinket', use: [{ kind: 'move', name: 'Chop' }] };
  const read = { do: 'use', item: 'Book' };
  const table = tableOf({ items: [book], moves: [{ name: 'Chop', kind: 'attack' }] })
    .do(grant(item('Book', 2)))
    .do(read);
  expect([table.refusal(read), table.count('Book')]).toEqual(['no-use', 1]);
});
