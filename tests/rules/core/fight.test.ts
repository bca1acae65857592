import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { situationOf } from '../../../machines/skirmish';
import { SAMPLE_CHARACTERS, SAMPLE_MONSTERS } from '../../../src/content/core/samples';
import { newCharacter, playCharacter } from '../../../src/rules/core/character';
import { healthText } from '../../../src/rules/core/health';
import { ties } from '../../../src/rules/core/initiative';
import { Skirmish } from '../../../src/rules/core/skirmish';
import { homecomings } from '../../../src/rules/core/turns';
import { attack, begun, correct, prepared, special, tableWith, trait } from './table';

const GRID = ['....', '....'];
const TRIO = {
  a: { at: [0, 0], facing: 'e', weapon: 'maul' },
  b: { at: [1, 0], facing: 'w', weapon: 'maul' },
  c: { at: [1, 1], facing: 'n' },
};
const [ash] = SAMPLE_CHARACTERS;
const [raider] = SAMPLE_MONSTERS;

describe('attacks', () => {
  it('shows both rolls with their sums', () => {
    const table = begun(GRID, {
      a: { ...TRIO.a, power: 2, traits: [trait('Keen')] },
      b: { ...TRIO.b, wears: 'light' },
    });
    expect(
      table
        .do(correct('b', { effects: ['down'] }))
        .do(attack('b'), 2, 2, 3, 4, 5)
        .said.split('\n'),
    ).toEqual([
      'a attacks b: 2+2 +1 Keen = 5 against Defense 5. Critical hit.',
      'Damage: 3+4 +2 Power +5 Wrecker −5 Armor = 9.',
      'b: Vitality 20−9 = 11.',
      'b is stunned.',
      'AP 10−5 = 5.',
    ]);
  });

  it('always misses on 1+1 and always hits on 6+6', () => {
    expect(begun(GRID, { ...TRIO, a: { ...TRIO.a, agility: 9 } }).do(attack('b'), 1, 1).said).toContain('Fumble');
    expect(
      begun(GRID, { ...TRIO, b: { ...TRIO.b, power: 20 } })
        .do(attack('b'), 6, 6, 1, 1)
        .of('b').wounds,
    ).toBe(58);
  });

  it("counts the target's dynamic modifier only when it is switched on", () => {
    const table = begun(GRID, { ...TRIO, b: { ...TRIO.b, traits: [trait('Duelist')] } });
    expect(table.do(attack('b', { targetSituations: ['against melee'] }), 2, 3).said).toContain(
      'Defense 6 (5 +1 against melee). Miss',
    );
    expect(table.do(attack('b', { situations: ['against melee'] }), 2, 3, 1, 1).said).toContain('Defense 5. Hit');
  });

  it('gives the rear bonus from the back arc only, and the wounded penalty on both rolls', () => {
    const table = begun(GRID, { ...TRIO, b: { ...TRIO.b, facing: 'n' } }, { rearBonus: 3, woundedPenalty: 1 });
    expect(table.do(correct('a', { wounds: 19 })).do(attack('b'), 2, 3).said).toContain('= 4 against Defense 5. Miss');
    table.do({ do: 'place', who: 'b', facing: 'ne' }).do(attack('b'), 1, 2, 3, 3);
    expect(table.of('b').vitality).toBe(15);
  });

  it('refuses oneself, the dead, and a special that the weapon lacks', () => {
    const table = begun(GRID, { ...TRIO, a: { ...TRIO.a, weapon: 'flail' } }).do(correct('c', { wounds: 0 }));
    const codes = [attack('a'), attack('c'), attack('z'), special('b')].map((action) => table.refusal(action).code);
    expect(codes).toEqual(['self', 'target-dead', 'no-such-figure', 'no-special']);
  });
});

describe('effects', () => {
  it.each([correct('a', { wounds: 0 }), { do: 'remove', who: 'a' }])(
    'end in their slot after $do empties it',
    (gone) => {
      const table = begun(GRID, TRIO).do(attack('c'), 3, 3, 1, 1).do('end-turn').do(gone).do('end-turn');
      expect(table.of('c').effects).toEqual(['stunned']);
      expect(table.do('end-turn').read()).toMatchObject({ turn: 'b', round: 2, fighters: { c: { effects: [] } } });
    },
  );

  it('are renewed by a second dose, and do not stack', () => {
    const table = begun(GRID, TRIO).do(attack('c'), 3, 3, 1, 1).do('end-turn').do(attack('c'), 3, 3, 1, 1);
    expect(table.do('end-turn').do(attack('b'), 1, 2).state.ap).toBe(4);
    expect(table.do('end-turn').of('c').effects).toEqual(['stunned']);
    expect(table.do('end-turn').of('c').effects).toEqual([]);
  });

  it('bleeds the wounded as their turn starts, and passes over one that it kills', () => {
    const table = begun(GRID, TRIO, { bleed: 2 })
      .do(correct('b', { wounds: 2 }))
      .do(correct('c', { wounds: 9 }));
    const fighters = { a: { wounds: 20 }, b: { dead: true }, c: { wounds: 7, vitality: 20 } };
    expect(table.do('end-turn').read()).toMatchObject({ turn: 'c', fighters });
  });

  it('stops when the last one bleeds to death', () => {
    const table = begun(GRID, { a: TRIO.a }, { bleed: 1 })
      .do(correct('a', { wounds: 1 }))
      .do('end-turn');
    expect(table.refusal('end-turn').reason).toBe('Nobody is left standing. End the fight.');
  });
});

describe('initiative', () => {
  it('waits for the GM to break a full tie', () => {
    const table = prepared(GRID, TRIO).do('initiative', 3, 3, 6, 6, 2, 4);
    expect(ties(table.state).map((group) => group.map(({ id }) => id))).toEqual([['a', 'c']]);
    expect([table.refusal('end-turn').code, table.refusal({ do: 'win-tie', who: 'a' }).code]).toEqual([
      'tied',
      'no-tie',
    ]);
    table.do({ do: 'win-tie', who: 'c' }).do('settle-ties');
    expect(table.read()).toMatchObject({ order: ['b', 'c', 'a'], turn: 'b', round: 1 });
  });

  it('slots a latecomer in without disturbing the turn', () => {
    const table = begun(GRID, TRIO).do('end-turn').do(attack('a'), 1, 2);
    table.do({ do: 'add', creature: { name: 'Rat' }, side: 'Rats' }, 5, 5);
    expect(situationOf(table.state)).toBe('tied');
    table.do({ do: 'win-tie', who: '1' }).do('settle-ties');
    expect(table.read()).toMatchObject({ order: ['a', '1', 'b', 'c'], turn: 'b', ap: 5, round: 1 });
  });
});

describe('the roster', () => {
  it('holds 30 figures on 40 by 40, each with its own name, token and square', () => {
    const table = prepared(null, {}).do({ do: 'set-map', size: { columns: 40, rows: 40 } });
    table
      .do({ do: 'add', creature: raider, side: 'Left', count: 15 })
      .do({ do: 'add', creature: raider, side: 'Right', count: 15 });
    const { figures } = v.parse(Skirmish, table.state);
    for (const key of ['id', 'name', 'token', 'at']) expect(new Set(figures.map((one) => `${one[key]}`)).size).toBe(30);
    expect(figures[15]).toMatchObject({ name: 'Raider 16', at: [39, 19], facing: 'w' });
    expect(table.refusal({ do: 'add', creature: ash, side: 'Left' }).code).toBe('too-many-figures');
  });

  it('will not raise the dead under someone else', () => {
    const table = begun(GRID, TRIO)
      .do(correct('b', { wounds: 0 }))
      .do({ do: 'place', who: 'a', at: [1, 0] });
    expect(table.refusal(correct('b', { wounds: 5 })).reason).toBe('a is at B1. Place b somewhere else first.');
  });

  it('carries harm back to the sheet once, even from one who left and came back', () => {
    const table = begun(GRID, TRIO);
    const sheet = tableWith(playCharacter, newCharacter(ash, table.state.settings));
    const join = { do: 'add', creature: sheet.state, side: 'Heroes', sheet: 'ash-sheet' };
    expect(table.do(join, 1, 2).refusal(join).code).toBe('already-here');
    table
      .do(correct('1', { vitality: 3, wounds: 20 }))
      .do({ do: 'remove', who: '1' })
      .do(join, 1, 1)
      .do('end-fight');
    const [home, ...others] = homecomings(table.state);
    expect([home.sheet, others]).toEqual(['ash-sheet', []]);
    expect(healthText(sheet.do(home.action).state)).toBe('Vitality 3/22, Wounds 20/26');
  });

  it('turns down a saved fight that contradicts itself', () => {
    const { state } = begun(GRID, TRIO);
    const faults = [
      { turn: 'z' },
      { map: ['.'] },
      { map: ['..?', '...'] },
      { map: ['..', '...'] },
      { order: state.order.slice(1) },
    ];
    expect(faults.filter((fault) => v.is(Skirmish, { ...state, ...fault }))).toEqual([]);
  });
});
