import { describe, expect, it } from 'vitest';
import { NO_DEED, strike } from '../../../src/rules/pawn/clash';
import { duellistOf } from '../../../src/rules/pawn/duel';
import { ambush, correct, grant, round, tableOf } from './table';

const always = (row) => [{ from: 1, to: 6, ...row }];
const ogre = (rows, more = {}) => ({ name: 'Ogre', level: 4, hp: 30, rows, ...more });
const facing = (rows, parts = {}) => tableOf({ enemies: [ogre(rows)], ...parts }).do(ambush('Ogre'));
/** The pawn's HP and AP, then the enemy's. */
const score = ({ pawn: { hp, fight } }) => [hp, fight.stance.ap, fight.enemyHp, fight.stance.enemyAp];
const [ATTACK, PLUNGE, DEFEND] = ['Attack', 'Plunge', 'Defend'].map(round);
const hit = (amount) => ({ act: 'attack', amount });

describe('an enemy’s row', () => {
  it('rolls its extra dice last, and shows the sum', () => {
    const table = facing(always({ ...hit(2), text: 'Club', dice: [4, 8], types: ['bash'] })).do(ATTACK, 4, 1, 3, 7);
    expect(score(table)).toEqual([8, 1, 23, 1]);
    expect(table.said).toBe('Mira: Attack 3+4 = 7 Soft.\nOgre: Club, 2+3+7 = 12 Bash.');
  });

  it('plunges for its amount and its AP', () => {
    const table = facing(always({ act: 'plunge', amount: 2 })).do(correct('enemyAp', 3));
    expect(score(table.do(ATTACK, 1, 1))).toEqual([15, 1, 30, 1]);
  });

  it('gains and drains AP once the round is over, within 0 and the maximum', () => {
    const table = facing(always({ act: 'idle', text: 'Winds up', gainsAp: 1, drainsAp: 2 })).do(correct('ap', 3));
    expect(score(table.do(ATTACK, 1, 1))).toEqual([20, 2, 30, 2]);
    expect(table.said).toContain('Ogre: Winds up. Gains 1 AP. Drains 2 AP.');
    expect(score(table.do(PLUNGE, 1, 1))).toMatchObject({ 1: 1, 3: 3 });
  });

  it('blocks all of the types that it covers, and none of another', () => {
    const shelled = (types) => facing(always({ act: 'block-all', text: 'Shell up', types }));
    const soft = shelled(['soft']).do(ATTACK, 6, 1);
    expect(score(soft)[2]).toBe(30);
    expect(soft.said).toContain('Ogre: Shell up, defends all against Soft.');
    expect(score(shelled(['slash']).do(ATTACK, 6, 1))[2]).toBe(21);
  });

  it('blocks all of one type and some of any other', () => {
    const shelled = (types) => facing(always({ act: 'block-all', amount: 2, types })).do(ATTACK, 6, 1);
    expect([score(shelled(['soft']))[2], score(shelled(['slash']))[2]]).toEqual([30, 23]);
  });

  it('blocks half of a blow, and the damage rounds up', () => {
    const curled = facing(always({ act: 'block-half', text: 'Curls up' })).do(ATTACK, 6, 1);
    expect(score(curled)[2]).toBe(25);
    expect(curled.said).toContain('Ogre: Curls up, defends half.');
  });

  it('takes the damage of its own stumble', () => {
    const tripped = facing(always({ act: 'stumble', amount: 2, text: 'Trips' })).do(ATTACK, 6, 1);
    expect(score(tripped)[2]).toBe(19);
    expect(tripped.said).toContain('Ogre: Trips, takes 2.');
  });

  it('names the type that gets a mixed blow past a resistance', () => {
    const blow = { kind: 'blow', amount: 5, types: ['pierce', 'poison'], dice: [], text: 'Prick, 5' };
    const said = [];
    const thimble = { resists: [{ type: 'pierce', amount: 2 }], deed: NO_DEED };
    expect(strike({ name: 'Pin', deed: blow }, thimble, { say: (text) => said.push(text) }).dealt).toBe(5);
    expect(said).toEqual(['Pin: Prick, 5 Pierce+Poison; the Poison gets it all past resistance.']);
  });

  it('heals up to its full HP, and too late if the blow kills', () => {
    const table = facing(always({ act: 'heal', amount: 6 }));
    expect(score(table.do(ATTACK, 6, 1))[2]).toBe(27);
    expect(score(table.do(ATTACK, 1, 1))[2]).toBe(30);
    expect(table.do(correct('enemyHp', 5)).do(ATTACK, 2, 1).pawn).toMatchObject({ fight: null, exp: 4 });
  });

  it('defends only against its types, but reverses any plunge', () => {
    const table = facing(always({ act: 'defend', amount: 4, types: ['slash'] }));
    expect(score(table.do(ATTACK, 2, 1))).toEqual([20, 1, 25, 1]);
    expect(score(table.do(PLUNGE, 2, 1))).toEqual([14, 1, 25, 2]);
  });

  it('falls back until it has the AP, and then spends it', () => {
    const table = facing(always({ ...hit(9), needsAp: 2, otherwise: hit(1) }));
    expect([1, 2, 3].map(() => score(table.do(ATTACK, 1, 1)))).toEqual([
      [19, 1, 30, 1],
      [18, 2, 30, 2],
      [9, 3, 30, 1],
    ]);
  });

  it('idles unless its previous roll was the right one', () => {
    const table = facing([
      { from: 1, to: 3, act: 'idle' },
      { from: 4, to: 6, ...hit(5), needsPrevious: { from: 1, to: 2 } },
    ]);
    expect([4, 3, 4, 2, 4, 4].map((face) => table.do(ATTACK, 1, face).pawn.hp)).toEqual([20, 20, 20, 20, 15, 15]);
  });

  it('fixes the next move, which takes no die, even at a fleeing back', () => {
    const table = facing(always({ act: 'idle', next: { act: 'plunge', amount: 6 } })).do(ATTACK, 1, 1);
    expect(score(table.do(DEFEND, 1))).toEqual([20, 2, 23, 1]);
    expect(table.do(ATTACK, 1, 1).do('flee').pawn).toMatchObject({ hp: 12, fight: null, exp: 0 });
  });

  it('is picked by the enemy’s own die, and a total resistance avoids the blow', () => {
    const enemies = [ogre([{ from: 1, to: 10, ...hit(1) }], { die: 10, resists: [{ type: 'Soft', amount: 'total' }] })];
    expect(score(facing([], { enemies }).do(ATTACK, 6, 10))).toEqual([19, 1, 30, 1]);
  });

  it.each([
    [-2, '+2 for its weakness = 11'],
    ['double', '+9 for its weakness = 18'],
  ])('hurts more where its enemy is weak by %s', (amount, told) => {
    const enemies = [ogre([{ from: 1, to: 6, ...hit(1) }], { resists: [{ type: 'Soft', amount }] })];
    expect(facing([], { enemies }).do(ATTACK, 6, 1).said).toContain(told);
  });

  it('takes half of a blow, rounded up, where its enemy resists by half', () => {
    const enemies = [ogre([{ from: 1, to: 6, ...hit(1) }], { resists: [{ type: 'Soft', amount: 'half' }] })];
    expect(facing([], { enemies }).do(ATTACK, 6, 1).said).toContain('3+6 = 9 Soft, −4 resisted = 5');
  });
});

describe('a paused round', () => {
  const tell = (move, rolls = null) => ({ do: 'tell-move', move, rolls });

  it('keeps its dice until free text is settled, and asks again next time', () => {
    const table = facing(always({ act: 'text', text: 'Sings' })).do(ATTACK, 5, 2);
    expect(score(table)).toEqual([20, 0, 30, 0]);
    expect([ATTACK, 'flee'].map(table.refusal)).toEqual(['settle-first', 'settle-first']);
    expect(score(table.endDay().do(tell({ ...hit(1), dice: [4] }), 3))).toEqual([16, 1, 22, 1]);
    expect(table.do(ATTACK, 5, 2).pawn.fight.pause.puzzle.text).toBe('Sings');
  });

  it('remembers a missing row for later fights', () => {
    const table = facing([{ from: 1, to: 2, act: 'idle' }]).do(ATTACK, 5, 4);
    expect(table.refusal(tell(hit(2), { from: 5, to: 6 }))).toBe('wrong-row');
    expect(table.refusal(tell(hit(2), { from: 2, to: 6 }))).toBe('overlap');
    table.do(tell(hit(2), { from: 3, to: 6 })).do('flee', 1);
    expect(score(table.do(ambush('ogre')).do(ATTACK, 1, 6))).toEqual([16, 1, 30, 1]);
  });

  it('asks about each enemy in turn when running away', () => {
    const table = facing(always({ act: 'text' })).do(ambush('Ogre'));
    expect(table.do('flee', 1).do(tell(hit(3)), 2).pawn.hp).toBe(20);
    expect(table.do(tell(hit(4))).pawn).toMatchObject({ hp: 13, fight: null });
  });
});

describe('learned moves', () => {
  const knowing = (move, rows = always(hit(6))) =>
    facing(rows, { moves: [{ name: 'Trick', ...move }] }).do(grant({ kind: 'move', name: 'Trick' }));
  const TRICK = round('Trick');

  it('cost AP', () => {
    const table = knowing({ kind: 'attack', dice: [8, 4], bonus: 1, ap: 2 });
    expect([TRICK, round('Dance')].map(table.refusal)).toEqual(['not-enough-ap', 'no-such-move']);
    expect(score(table.do(correct('ap', 3)).do(TRICK, 8, 1, 1))).toEqual([14, 2, 17, 1]);
  });

  it.each([
    ['a special adds no Attack and cannot miss', { kind: 'special', dice: [4], bonus: 5 }, [1, 1], [14, 1, 24, 1]],
    ['a heal follows the damage', { kind: 'heal', bonus: 4 }, [1], [18, 1, 30, 1]],
    ['a defence of the right type works', { kind: 'defend', bonus: 4, types: ['soft'] }, [1], [18, 1, 30, 1]],
    ['a defence of the wrong type does not', { kind: 'defend', bonus: 4, types: ['fire'] }, [1], [14, 1, 30, 1]],
  ])('%s', (_what, move, faces, after) => {
    expect(score(knowing(move).do(TRICK, ...faces))).toEqual(after);
  });
});

describe('a duel', () => {
  const bo = () => tableOf({ start: { level: 6 } }, { name: 'Bo', hp: 8, day: 8 });
  const challenge = (friendly = false) => ({ do: 'challenge', opponent: 'bo', pawn: duellistOf(bo().pawn), friendly });
  const choose = (mine, theirs) => ({ do: 'duel-round', mine, theirs });
  const mira = () => tableOf({}, { day: 8 });

  it('waits for the campaign’s PvP day', () => {
    expect([7, 8].map((day) => tableOf({}, { day }).refusal(challenge()))).toEqual(['no-pvp', undefined]);
  });

  it('kills the loser, once, and gives the winner the loser’s level', () => {
    const table = mira().do(challenge()).do(choose('Attack', 'Attack'), 1, 2).do(choose('Defend', 'Plunge'), 1, 4);
    expect(table.pawn).toMatchObject({ hp: 15, exp: 6, duel: null });
    const news = { do: 'duel-result', result: table.pawn.lastDuel.result };
    const loser = bo().do(news);
    expect(loser.pawn).toMatchObject({ hp: 0, exp: 0, causeOfDeath: 'Mira, in a duel' });
    expect(loser.refusal(news)).toBe('duel-settled');
  });

  it('gives a runner a basic Attack, whatever the other chose', () => {
    const { pawn } = mira().do(challenge()).do(choose(null, 'Defend'), 4);
    expect(pawn).toMatchObject({ hp: 13, exp: 0, duel: null, lastDuel: { result: { hp: 0, exp: 0, died: false } } });
  });

  it('leaves the sheet as it was when friendly', () => {
    expect(mira().do(challenge(true)).do(choose('Attack', 'Attack'), 6, 6).pawn).toEqual(mira().pawn);
  });
});

it('adds no AP to a flat plunge, which a defence still reverses', () => {
  const flat = () => facing(always({ act: 'flat-plunge', amount: 6 })).do(correct('enemyAp', 3));
  const { hp, fight } = flat().pawn;
  expect(flat().do(ATTACK, 1, 1).pawn.hp).toBe(hp - 6);
  expect(flat().do(round('Defend'), 1, 1).pawn).toMatchObject({ hp, fight: { enemyHp: fight.enemyHp - 6 } });
});
