import { describe, expect, it } from 'vitest';
import { pickChance } from '../../../src/rules/pawn/chances';
import { forTheGm } from '../../../src/rules/pawn/tonight';
import { gainedOvernight } from '../../../src/ui/pawn/day/overnight';
import { ambush, correct, grant, item, stat, tableOf, zone } from './table';

const loot = [
  { name: 'Rat Tail', chance: 20 },
  { name: 'Coin', chance: 40 },
];
const discoveries = [
  { name: 'Spring', chance: 30, once: true, rewards: [{ kind: 'pool', name: 'Water', units: 50 }] },
  { name: 'Coin', chance: 30, rewards: [item('Coin')] },
];
const world = (run) =>
  tableOf({
    run,
    enemies: [{ name: 'Rat', level: 1, hp: 1, loot }],
    zones: [zone('A', { discoveries }), zone('B')],
    items: [
      { name: 'Pie', kind: 'food', restores: { maxHp: 2, attack: 5, maxAp: 1 } },
      { name: 'Stew', kind: 'food' },
    ],
  });
const looted = (run, face, target = '') =>
  world(run).do(ambush('Rat')).do(correct('enemyHp', 0)).do({ do: 'loot', corpse: 1, target }, face);
const leave = { do: 'put', zone: 'Zone B', reason: 'Agreed' };

describe('loot and discoveries', () => {
  it.each([
    ['', [20, 40]],
    ['tail', [40, 20]],
    ['Coin', [10, 80]],
    ['Crown', [10, 20]],
  ])('with the target “%s”, have the chances %j', (target, chances) => {
    const picks = Array.from({ length: 100 }, (_, face) => pickChance(loot, face + 1, target));
    expect(loot.map((line) => picks.filter((pick) => pick === line).length)).toEqual(chances);
  });

  it('come at day’s end in a solo campaign', () => {
    const table = looted('solo', 41);
    expect([table.count('Rat Tail'), table.endDay().count('Rat Tail'), table.asked()]).toEqual([0, 1, []]);
    expect(looted('solo', 40).endDay().pawn.pack).toEqual([]);
    expect(looted('solo', 41, 'Coin').endDay().count('Coin')).toBe(1);
  });

  it('take a roll for every 3 points or part, and a unique find comes once, where it was earned', () => {
    const table = world('solo').do(correct('discovery', 7)).do(leave).endDay(41, 41, 100);
    expect(table.said).toMatch(/Discovered: Spring!.*Nothing new.*Discovered: Coin!/s);
    expect(table.pawn).toMatchObject({ pools: [{ zone: 'A', units: 50 }], searches: [] });
  });

  it('follow what the pawn is looking for, day after day until it is found', () => {
    const seeking = (run) => world(run).do(correct('discovery', 1)).do({ do: 'look-for', text: 'spring' });
    expect(seeking('solo').endDay(1).pawn.searches).toMatchObject([{ points: 0, lookingFor: 'spring' }]);
    expect(seeking('solo').endDay(85).pawn).toMatchObject({ found: [{ name: 'Spring' }], searches: [] });
    const afterGiving = (name) =>
      seeking('gm')
        .endDay()
        .do({ do: 'answer', question: 'discovery:1:A', rewards: [item(name)] }).pawn.searches;
    expect([afterGiving('Coin'), afterGiving('Bed Spring')]).toMatchObject([
      [{ lookingFor: 'spring' }],
      [{ lookingFor: '' }],
    ]);
    const well = { do: 'answer', question: 'discovery:1:A', rewards: [{ kind: 'place', name: 'Well', type: 'find' }] };
    expect(seeking('gm').endDay().do(well).pawn.searches).toMatchObject([{ lookingFor: '' }]);
  });

  it('are listed for the GM from the moment that they are earned, with the day of older ones', () => {
    const listed = ({ pawn, campaign }) => forTheGm(pawn, campaign);
    expect(listed(looted('solo', 70))).toEqual([]);
    expect(listed(looted('gm', 70).endDay().do(correct('discovery', 2)))).toEqual([
      'Loot from Rat: rolled 70 (day 1)',
      '2 Discovery Points in Zone A',
    ]);
    expect(listed(looted('gm', 70))).toEqual(['Loot from Rat: rolled 70']);
  });

  it('are totalled in the morning', () => {
    const table = looted('solo', 100).do(correct('discovery', 6));
    const evening = table.pawn;
    expect(gainedOvernight(evening, table.endDay(41, 100).pawn, table.campaign)).toEqual([
      '2 × Coin',
      'a pool of Water (50) to harvest under Nearby',
    ]);
  });

  it('wait for the GM in a GM’s campaign, and each is answered once', () => {
    const table = looted('gm', 100).do(correct('discovery', 9)).do(leave).endDay();
    expect([table.asked(), table.pawn.pack]).toEqual([['loot:1:1', 'discovery:1:A'], []]);
    const answer = { do: 'answer', question: 'discovery:1:A', rewards: [{ kind: 'pool', name: 'Tin', units: 120 }] };
    expect(table.do(answer).pawn.pools).toMatchObject([{ zone: 'A', private: false }]);
    expect([table.asked(), table.refusal(answer)]).toEqual([['loot:1:1'], 'no-question']);
  });

  it('leave a corpse in its zone', () => {
    const table = world('solo').do(ambush('Rat')).do(correct('enemyHp', 0)).do(leave);
    expect(table.refusal({ do: 'loot', corpse: 1 })).toBe('no-corpse');
  });
});

describe('food', () => {
  const fedOn = (name) =>
    world('gm')
      .do(grant(stat('exp', 10), item(name)))
      .do('bundle', 1, 3, 3)
      .do({ do: 'use', item: name });

  it('restores at day’s end, and only what levelling down took', () => {
    const table = fedOn('Pie');
    expect(table.pawn).toMatchObject({ maxHp: 17, attack: 1 });
    expect(table.endDay().pawn).toMatchObject({
      hp: 17,
      maxHp: 19,
      attack: 3,
      maxAp: 5,
      drained: { maxHp: 1, attack: 0 },
    });
  });

  it('does nothing on a day with a mandatory level-down', () => {
    expect(fedOn('Pie').do(correct('exp', 20)).endDay().endDay().pawn).toMatchObject({
      level: 0,
      maxHp: 17,
      attack: 1,
    });
  });

  it('goes to the GM when the campaign gives it no value', () => {
    const table = fedOn('Stew')
      .endDay()
      .do({ do: 'answer', question: 'food:1', rewards: [stat('attack', 1)] });
    expect(table.pawn).toMatchObject({ attack: 2, drained: { attack: 1 } });
  });
});

it('raises the Post-Down Penalty only when more levels were due than were left', () => {
  const after = (exp) =>
    tableOf({ start: { level: 1 } }, { exp })
      .endDay()
      .asked();
  expect([19, 20].map(after)).toEqual([['level-down:1:1'], ['level-down:1:1', 'post-down:1']]);
});

it('promises nothing of food that a mandatory level-down would waste', () => {
  const table = tableOf({ items: [{ name: 'Pie', kind: 'food' }] });
  table.do(grant(item('Pie')));
  table.do({ do: 'use', item: 'Pie' });
  const promised = () => forTheGm(table.pawn, table.campaign).join();
  expect(promised()).toBe('Level-down losses won back by Pie');
  table.do(correct('exp', 10));
  expect(promised()).toBe('Level-down losses won back by Pie, but only if the EXP is bundled');
});
