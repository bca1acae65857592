import { describe, expect, it } from 'vitest';
import { poolsIn } from '../../../src/rules/pawn/materials';
import { endOf, openPaths } from '../../../src/rules/pawn/paths';
import { placesIn } from '../../../src/rules/pawn/places';
import { forTheGm } from '../../../src/rules/pawn/tonight';
import { placeText, zoneHere } from '../../../src/rules/pawn/whereabouts';
import { ambush, boardOf, campaignWith, correct, explore, grant, item, round, tableOf, zone } from './table';

const where = ({ pawn, campaign }) => placeText(pawn, campaign);
const ends = ({ pawn, campaign }) => openPaths(pawn, campaign).map(endOf);
const to = (column) => ({ do: 'move', to: [column, 0] });
const call = (name) => ({ do: 'name-zone', name });
const tell = (row) => ({ do: 'tell-row', row });

describe('a blank campaign', () => {
  const onTheMoor = () => tableOf().do(call('Moor'));

  it('asks where the pawn is, and then where each move lands', () => {
    expect(tableOf().refusal('roll-move')).toBe('uncharted');
    const table = onTheMoor().do(correct('number', 7)).do(correct('d20', 3));
    expect(table.do('roll-move', 9).do({ do: 'land', zone: ' moor' }).pawn.number).toBe(7);
    expect(table.do('roll-move', 9).do({ do: 'land', zone: 'Fen' }).pawn.number).toBe(0);
    expect(where(table.do('roll-move', 9).do('land'))).toBe('an unexplored square');
    expect(table.refusal(call('Crag'))).toBe('not-now');
    expect(table.endDay().asked()).toEqual(['reveal:1']);
    expect([where(table.do(call('Crag'))), table.asked()]).toEqual(['Crag', []]);
  });

  it('tells the GM which square is to be revealed, before the day ends', () => {
    const table = onTheMoor().do('roll-move', 9).do({ do: 'land', called: 'C4' });
    const asked = () => forTheGm(table.pawn, table.campaign);
    expect(table.said).toContain('Moved to an unexplored square (C4).');
    expect(asked()).toEqual(['What lies on the unexplored square (C4)']);
    table.endDay();
    expect(asked()).toEqual(['What lies on the unexplored square (C4) (day 1)']);
    expect([where(table.do(call('Crag'))), asked()]).toEqual(['Crag (C4)', []]);
    expect(where(table.do('roll-move', 9).do({ do: 'land', zone: 'Moor' }))).toBe('Moor');
  });

  it('asks for each row once, and reads the throw when it has them all', () => {
    const table = onTheMoor().do(explore(6, 6), 2, 5);
    expect(table.refusal(tell({ from: 3, to: 6 }))).toBe('wrong-row');
    expect(table.do(tell({ from: 1, to: 3, change: 4, discovery: 1 })).pawn.number).toBe(0);
    expect(table.refusal(tell({ from: 3, to: 6 }))).toBe('overlap');
    expect(table.do(tell({ from: 4, to: 6, change: -1 })).pawn.number).toBe(3);
    expect(table.do(explore(4), 3).pawn).toMatchObject({ number: 7, unread: null, searches: [{ points: 2 }] });
  });

  it('asks about an enemy once', () => {
    const table = onTheMoor()
      .do(explore(4), 1)
      .do(tell({ from: 1, to: 4, enemies: ['Imp', 'imp'] }));
    expect(table.refusal(round('Attack'))).toBe('size-up-first');
    table.do({ do: 'size-up', enemy: { name: 'Imp', level: 2, hp: 5 } }).do(round('Attack'), 2, 3);
    table.do({ do: 'tell-move', move: { act: 'attack', amount: 2 } }).do(round('Attack'), 2, 3);
    expect(table.pawn).toMatchObject({ hp: 16, exp: 4, fight: null });
    expect(table.do(explore(4), 2).pawn.fight.enemyHp).toBe(5);
  });

  describe('that gains an enemy in the middle of a fight', () => {
    const IMP = { name: 'Imp', level: 2, hp: 9, die: 8, rows: [{ from: 1, to: 8, act: 'attack', amount: 1 }] };
    const facingImp = () => onTheMoor().do({ do: 'ambush', enemies: ['Imp'] });

    it('faces it without asking', () => {
      const table = facingImp();
      expect(table.refusal('size-up')).toBe('no-foe');
      table.campaign = campaignWith({ enemies: [IMP] });
      expect(table.do('size-up').do(round('Attack'), 2, 8).pawn).toMatchObject({
        hp: 19,
        fight: { enemyHp: 4 },
        jottings: { enemies: [] },
      });
    });

    it('finishes a paused round on the same dice, and keeps the HP that was entered', () => {
      const table = facingImp().do({ do: 'size-up', enemy: { name: 'Imp', level: 2, hp: 20 } });
      table.do(round('Attack'), 2, 3).do({ do: 'tell-move', move: { act: 'attack', amount: 2 } });
      expect(table.do(round('Attack'), 2, 4).refusal('tell-move')).toBe('no-row');
      table.campaign = campaignWith({ enemies: [IMP] });
      expect(table.do('tell-move').pawn).toMatchObject({
        hp: 17,
        fight: { enemyHp: 10, pause: null, roster: [{ hp: 20, die: 8, rows: [{ from: 1, to: 8 }] }] },
      });
    });
  });

  it('gives way to the campaign’s own zone, keeping the player’s rows, pools and places', () => {
    const table = onTheMoor()
      .do(explore(6), 6)
      .do(tell({ from: 1, to: 6, change: 1 }));
    table.do(grant({ kind: 'pool', name: 'Peat', units: 150 }, { kind: 'place', name: 'Hut', type: 'building' }));
    table.campaign = campaignWith({ zones: [{ id: 'm', name: 'Moor', table: [{ from: 1, to: 2, change: 5 }] }] });
    expect(table.do(explore(6, 6), 1, 6).pawn.number).toBe(7);
    const moor = zoneHere(table.do({ do: 'harvest', pool: 'Peat' }).pawn, table.campaign);
    expect(poolsIn(table.pawn, moor)).toMatchObject([{ name: 'Peat', units: 149 }]);
    expect(placesIn(table.pawn, moor)).toMatchObject([{ name: 'Hut' }]);
  });
});

describe('on a board', () => {
  const zones = [zone('A', { leaving: 'Wave.' }), zone('B', { entering: 'Bow.' })];
  const SHOES = { name: 'Boots', kind: 'shoes', stride: { distance: 2, uses: 1 } };
  const on = (board, changes = {}) =>
    tableOf({ board, zones, items: [SHOES], start: { at: [0, 0], items: [{ name: 'Boots' }] } }, changes);
  const STRIDE = { do: 'stride', shoes: 'Boots' };

  it('shows the path and the rules for leaving and entering', () => {
    const { said } = on(boardOf('AAB')).do('roll-move', 8).do(to(2));
    expect(said).toBe('Walked A1 → B1 → Zone B (C1).\nLeaving Zone A: Wave.\nEntering Zone B: Bow.');
  });

  it('takes a secret route only once it is found', () => {
    const route = { from: [2, 0], to: [0, 0] };
    const table = on({ ...boardOf('A.B'), routes: [route] }, { d20: 2 });
    expect(ends(table.do('roll-move', 2))).toEqual([]);
    expect(ends(table.do(grant({ kind: 'route', ...route })).do('roll-move', 2))).toEqual([[2, 0]]);
  });

  it('keeps a rolled move overnight, and past a fight that the GM sends', () => {
    const table = on(boardOf('AB')).do('roll-move', 2).endDay();
    expect(ends(table)).toEqual([[1, 0]]);
    table.do(grant({ kind: 'fight', name: 'Imp' }));
    expect([to(1), 'stay'].map(table.refusal)).toEqual(['size-up-first', undefined]);
  });

  it('settles only this square’s question when the player names it', () => {
    const table = on(boardOf('Abx')).do('roll-move', 2).do(to(1)).endDay().do('roll-move', 2).do(to(2)).endDay();
    expect(table.asked()).toEqual(['reveal:1', 'reveal:2']);
    expect([where(table.do(call('Crag'))), table.asked()]).toEqual(['Crag (C1)', ['reveal:1']]);
  });

  it('moves by shoes without a D20, so many times a day', () => {
    const table = on(boardOf('AAB')).do(STRIDE).do('stay').do(STRIDE);
    expect(table.refusal(to(1))).toBe('out-of-reach');
    expect(table.do(to(2)).pawn.d20).toBe(1);
    expect(table.do(grant(item('Boots'))).refusal(STRIDE)).toBe('no-strides');
    expect(table.endDay().refusal(STRIDE)).toBeUndefined();
  });

  it('bars shoes wherever it bars a move', () => {
    const tables = [
      on(boardOf('AAB')).do(correct('lostMinutes', 5)),
      on(boardOf('aAB')),
      on(boardOf('AAB')).do(ambush('Imp')),
      on(boardOf('AB')),
      on(boardOf('AAB')).do({ do: 'equip', item: 'Boots', on: false }),
    ];
    expect(tables.map((table) => table.refusal(STRIDE)).join(' ')).toBe(
      'lost unexplored size-up-first no-path no-shoes',
    );
  });
});

it('tells the GM of a spell of a day or more', () => {
  const table = () =>
    tableOf({
      zones: [
        zone('A', {
          table: [
            { from: 1, to: 1, change: -23 },
            { from: 2, to: 2, change: -24 },
          ],
        }),
      ],
    });
  expect([1, 2].map((face) => table().do(explore(4), face).asked())).toEqual([[], ['long-lost:1']]);
});

it('times being lost from the throw, however long its row took to enter', () => {
  const table = tableOf({ zones: [zone('A', { table: [] })] })
    .do(explore(4), 3)
    .wait(45);
  table.do({ do: 'tell-row', row: { from: 3, to: 3, change: -1 } });
  expect(table.wait(14).refusal(explore(4))).toBe('lost');
  expect(table.wait(1).refusal(explore(4))).toBeUndefined();
});

it('brings body and pack to another campaign, and leaves the old world behind', () => {
  const pack = tableOf().do({ do: 'note-item', item: { name: 'Axe', kind: 'weapon' }, count: 1 }).pawn.pack;
  const table = tableOf(
    { board: boardOf('AA'), start: { at: [1, 0] }, zones: [zone('A')] },
    { campaign: 'old', hp: 7, level: 9, pack, revealed: [[0, 0]] },
  );
  expect(table.do({ do: 'join', day: 12 }).pawn).toMatchObject({
    campaign: 'test',
    day: 12,
    at: [1, 0],
    hp: 7,
    level: 9,
    pack,
    revealed: [],
  });
  expect(table.refusal({ do: 'join', day: 12 })).toBe('same-campaign');
});

it('takes a row’s conditions as it comes up, and has kept the previous roll for them', () => {
  const table = tableOf({ enemies: [{ name: 'Fox', level: 1, hp: 50, rows: [{ from: 1, to: 1, act: 'idle' }] }] });
  table
    .do({ do: 'ambush', enemies: ['Fox'] })
    .do(round('Attack'), 1, 1)
    .do(round('Attack'), 1, 6);
  table.do({ do: 'tell-move', move: { act: 'attack', amount: 7 }, conditions: { needsPrevious: { from: 1, to: 1 } } });
  expect(table.pawn.hp).toBe(13);
  expect(table.do(round('Attack'), 1, 6).pawn.hp).toBe(13);
});
