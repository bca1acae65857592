import { describe, expect, it } from 'vitest';
import { audienceText } from '../../src/desk/rulings';
import { stepText } from '../../src/desk/step-text';
import { discoveriesLeft, emptyAnswer, rolledAnswer, suggestion } from '../../src/desk/suggestions';
import { writeText } from '../../src/formats/envelope';
import { DUEL_FILE } from '../../src/formats/update-file';
import { withDice } from '../../src/rules/dice';
import { duellistOf } from '../../src/rules/pawn/duel';
import { countOf } from '../../src/rules/pawn/pack';
import { editCampaign } from '../../src/store/campaign-edits';
import { ambush, correct, explore, grant, item, STATS, stat } from '../rules/pawn/table';
import { clock, gameMaster, player } from './phones';
import { vale } from './vale';

const CLAY = { do: 'harvest', pool: 'Clay' };
const SILVER = { kind: 'pool', zone: null, name: 'Silver', units: 2, private: false };
const said = ({ deeds }) => deeds.flatMap(({ done }) => done.lines.map(({ text }) => text)).join('\n');

async function table(campaign = vale) {
  const [gm, mira, bram] = [await gameMaster(campaign), await player(campaign, 'Mira'), await player(campaign, 'Bram')];
  const report = async () => {
    for (const one of [mira, bram]) await gm.file(await one.report());
  };
  const deliver = async () => [await mira.apply(await gm.update('Mira')), await bram.apply(await gm.update('Bram'))];
  return { gm, mira, bram, report, deliver };
}

async function walkToBarrow(who) {
  await who.do({ do: 'roll-move' }, 2);
  await who.do({ do: 'move', to: [2, 0] });
}

describe('a shared pool', () => {
  it('is settled in the order of the attempts, leaving out those undone', async () => {
    const { gm, mira, bram, report, deliver } = await table();
    await report();
    await gm.draft({ rulings: [{ text: 'Silver for all', rewards: [{ ...SILVER, zone: 'A' }] }] });
    await gm.close();
    await deliver();
    const silver = { do: 'harvest', pool: 'Silver' };
    await mira.do(silver, 1);
    await mira.undo();
    await bram.do(silver, 2);
    await mira.do(silver, 2);
    await bram.do(silver, 1);
    await report();

    const [{ draws }] = (await gm.list()).pools;
    expect(draws.map(({ harvest, units, due }) => [harvest.pawn, units, due])).toEqual([
      ['Bram', 2, 1],
      ['Mira', 1, 0],
      ['Bram', 0, 0],
    ]);
    await gm.close();
    await deliver();
    const pawns = [await mira.pawn(), await bram.pawn()];
    expect(pawns.map((pawn) => [countOf(pawn, 'Silver'), pawn.pools[0].units])).toEqual([
      [0, 0],
      [1, 0],
    ]);
    expect(await gm.post()).toContain('Silver in Green: Bram got 1 in 2 attempts, Mira got 0 in 1 attempt. It is dry.');
  });

  it('counts a harvest made after the report once, at the next closing', async () => {
    const { gm, mira, bram, report, deliver } = await table();
    await mira.do(CLAY);
    await report();
    await bram.do(CLAY);
    await gm.close();
    await deliver();
    expect((await bram.pawn()).pools[0].units).toBe(99);
    await report();
    await gm.close();
    await deliver();
    expect([(await mira.pawn()).pools[0].units, (await bram.pawn()).pools[0].units]).toEqual([99, 99]);
    expect(await gm.post()).toContain('Bram got 1 in 1 attempt. 99 left');
  });
});

describe('news of a place', () => {
  const wax = (zone) => ({ kind: 'pool', zone, name: 'Wax', units: 110, private: false });

  it('posts the count of a small pool that everyone was given, though a newcomer has yet to hear of it', async () => {
    const { gm, mira, report, deliver } = await table();
    await report();
    const zone = vale.zones[0].id;
    await gm.draft({ rulings: [{ pawn: null, rewards: [{ kind: 'pool', zone, name: 'Amber', units: 1 }] }] });
    await gm.close();
    await deliver();
    await mira.do({ do: 'harvest', pool: 'Amber' }, 1);
    await report();
    await gm.file(await (await player(vale, 'Di')).report());
    await gm.close();
    expect(await gm.post()).toContain('Mira got 1 in 1 attempt. It is dry.');
  });

  it('gives the day’s D20 to a late newcomer who only asked a question', async () => {
    const { gm, report } = await table();
    await report();
    await gm.close();
    const cy = await player(vale, 'Cy');
    await cy.do({ do: 'say', text: 'Hello?', asks: true });
    await gm.file(await cy.report());
    await gm.draft({ day: 1 });
    await gm.close();
    await cy.apply(await gm.update('Cy'));
    expect(await cy.pawn()).toMatchObject({ day: 2, d20: 2, bornOn: 1 });
  });

  it('names the zone of a pool, a count and a square, in the updates and the post', async () => {
    const { gm, mira, report, deliver } = await table();
    await mira.do(CLAY);
    await report();
    const rewards = [wax('B'), { kind: 'reveal', at: [2, 0] }];
    await gm.draft({ rulings: [{ pawn: 'Mira', rewards, isPublic: true }] });
    await gm.close();
    for (const text of [said((await deliver())[1]), await gm.post()]) {
      expect(text).toMatch(/[aA] pool of Wax \(110\) in Barrow and C1 revealed as Barrow\./);
      expect(text).toContain('The pool of Clay in Green');
    }
  });

  it('names no zone that its reader has not seen, even on the GM’s phone', async () => {
    const { gm, report, deliver } = await table();
    const guest = await player(vale, 'Guest', gm.phone);
    await report();
    await gm.draft({ rulings: [{ rewards: [wax('C')] }] });
    await gm.close();
    for (const text of [said((await deliver())[0]), await gm.post(), await guest.download()]) {
      expect(text).toContain('a pool of Wax (110) in an unexplored zone');
      expect(text).not.toContain('Crypt');
    }
  });
});

describe('a rolled discovery', () => {
  async function rolled(name, ...rewards) {
    const { gm, mira, report } = await table();
    await mira.do(explore(4, 4), 1, 1);
    await report();
    const { items, party } = await gm.list();
    const lines = [{ name, chance: 100, once: false, rewards }];
    const ruling = withDice({ faces: [50, 50] }, (hand) => rolledAnswer(items[0], lines, vale, hand)).state;
    await gm.draft({ rulings: [ruling] });
    await gm.close();
    const told = said(await mira.apply(await gm.update('Mira')));
    return { label: audienceText(ruling, party), post: await gm.post(), told };
  }

  it.each([SILVER, { kind: 'route', from: [0, 1], to: [2, 1] }])('keeps a secret $kind private', async (secret) => {
    expect(await rolled('A glint', secret)).toMatchObject({ label: 'told only to Mira', post: 'Day 2 begins.' });
  });

  it('says each find once', async () => {
    const { label, post, told } = await rolled('Button', { ...item('Button'), count: 2 });
    expect(label).toBe('in the post');
    expect(post).toContain('with 6 Discovery Points: 4 × Button.');
    expect(told).toContain('The GM gives: 4 × Button.');
    expect((await rolled('A nest', item('Egg'))).post).toContain(': A nest. Gained 2 × Egg.');
  });
});

describe('an update', () => {
  it('answers every sort of question, on top of what was done since', async () => {
    const { gm, mira, bram, report, deliver } = await table();
    await mira.do(ambush('Rat'));
    await mira.do(correct('enemyHp', 0));
    await mira.do({ do: 'loot', corpse: 1 }, 90);
    await mira.do(correct('exp', 40));
    await bram.do({ do: 'note-item', item: { name: 'Pie', kind: 'food' }, count: 1 });
    await bram.do({ do: 'use', item: 'Pie' });
    await bram.do({ do: 'end-day', day: 1, by: 'tap' });
    await bram.do(correct('hp', 0));
    await report();
    await mira.do(correct('hp', 7));

    const { day, items } = await gm.list();
    expect(day).toBe(1);
    expect(items.map(({ question }) => question.id)).toEqual([
      ...['food:1', 'new-life:2', 'loot:1:1'],
      ...['level-down:1:1', 'level-down:1:2', 'level-down:1:3', 'post-down:1'],
    ]);
    const loot = suggestion(items[2], vale);
    expect(loot.rewards).toEqual([item('Fang')]);
    await gm.draft({
      rulings: [
        loot,
        { pawn: 'Mira', question: 'level-down:1:1', faces: [1, 3, 5], isPublic: true },
        { pawn: 'Mira', question: 'post-down:1', rewards: [stat('exp', -5)] },
        { pawn: 'Bram', question: 'food:1' },
        { pawn: 'Bram', question: 'new-life:2', stats: { ...STATS, level: 4 } },
      ],
    });
    await gm.close();
    await deliver();

    const pawn = await mira.pawn();
    expect(pawn).toMatchObject({ day: 2, hp: 7, level: 0, exp: 5, maxHp: 17, attack: 2, maxAp: 4 });
    expect(pawn.pack).toMatchObject([{ name: 'Fang', attack: 2 }]);
    expect(await bram.pawn()).toMatchObject({ day: 2, level: 4, hp: 20, questions: [] });
    expect((await gm.list()).items.map(({ question }) => question.id)).toEqual(['level-down:1:2', 'level-down:1:3']);
    expect((await mira.undo()).code).toBe('no-undo');
    await report();
    const { fault, remarks } = await gm.audit('Mira');
    expect([fault, remarks.map(({ topic }) => topic)]).toEqual([null, ['corrected']]);
  });

  it('leaves waiting the points earned and the food eaten after the report', async () => {
    const { gm, mira, report } = await table();
    const eat = async (name) => {
      await mira.do({ do: 'note-item', item: { name, kind: 'food' }, count: 1 });
      await mira.do({ do: 'use', item: name });
    };
    await mira.do(explore(4), 1);
    await eat('Pie');
    await report();
    await gm.draft({ rulings: (await gm.list()).items.map(emptyAnswer) });
    await gm.close();
    await mira.do(explore(4, 4), 1, 1);
    await eat('Jam');
    const words = said(await mira.apply(await gm.update('Mira')));
    expect(words).toMatch(/^Answered: 3 Discovery Points in Green.\n.*\nStill waiting for the GM: 6 Discovery Points/m);

    await report();
    const { items } = await gm.list();
    expect(items.map(({ question }) => question.about)).toMatchObject([{ meals: ['Jam'] }, { points: 6 }]);
    const { fault, remarks } = await gm.audit('Mira');
    expect([fault, remarks.map(({ entry }) => entry.action.do)]).toEqual([null, ['note-item']]);
    await gm.draft({ rulings: items.map(emptyAnswer) });
    await gm.close();
    await mira.apply(await gm.update('Mira'));
    expect((await mira.pawn()).questions).toEqual([]);
  });

  it('leaves a new life sound when it also brings a zone', async () => {
    const { gm, mira, bram, report, deliver } = await table();
    await walkToBarrow(mira);
    await bram.do(correct('hp', 0));
    await report();
    const [life, square] = (await gm.list()).items;
    await gm.draft({ rulings: [suggestion(square, vale), { pawn: 'Bram', question: life.question.id, stats: STATS }] });
    await gm.close();
    await deliver();
    await report();
    expect((await bram.campaign()).zones.map(({ name }) => name)).toEqual(['Green', 'Barrow']);
    expect([(await bram.pawn()).hp, (await gm.audit('Bram')).fault]).toEqual([STATS.maxHp, null]);
  });

  it('holds nobody else’s secrets, and brings the zone that it reveals', async () => {
    const { gm, mira, bram, report, deliver } = await table();
    await mira.do(explore(4), 1);
    await walkToBarrow(mira);
    await report();
    const rulings = [{ pawn: 'Mira', question: 'discovery:1:A', text: 'Hush', rewards: [SILVER], finds: ['A glint'] }];
    await gm.draft({ rulings });
    await gm.close();
    expect((await gm.update('Bram')) + (await gm.post())).not.toMatch(/Silver|Hush|Barrow|Wight|Crypt|Fang|Mira/);
    // Her own question is quoted back to her, with its zone.
    expect(await gm.update('Mira')).not.toMatch(/Crypt|Fang|(?<!"zoneName":")Green/);
    await deliver();

    expect((await mira.pawn()).pools).toMatchObject([{ zone: 'A', name: 'Silver' }]);
    const { zones, enemies } = await mira.campaign();
    expect([...zones, ...enemies].map(({ name }) => name).sort()).toEqual(['Barrow', 'Green', 'Rat', 'Wight']);
    await bram.do(explore(4), 1);
    await report();
    const { items } = await gm.list();
    expect(discoveriesLeft(items[0], items, (await gm.office()).desk, vale)).toEqual([]);
  });

  it('keeps a private pool out of a public discovery, except for those let in', async () => {
    const { gm, mira, report } = await table();
    await gm.file(await (await player(vale, 'Cy')).report());
    await mira.do(explore(4), 1);
    await report();
    const well = { kind: 'place', zone: null, name: 'Well', type: 'find', note: '' };
    const rewards = [SILVER, well];
    await gm.draft({ rulings: [{ pawn: 'Mira', question: 'discovery:1:A', rewards, isPublic: true, alsoTo: ['Cy'] }] });
    await gm.close();
    const told = [await gm.post(), await gm.update('Bram'), await gm.update('Cy')];
    expect(told.map((text) => [text.includes('Well'), text.includes('Silver')])).toEqual([
      [true, false],
      [true, false],
      [true, true],
    ]);
  });

  it('applies once, is noticed when out of order, and can be sent again', async () => {
    const { gm, mira, report } = await table();
    await report();
    await gm.draft({ rulings: [{ pawn: 'Mira', rewards: [item('Rope')] }] });
    await gm.close();
    const first = await gm.update('Mira');
    await gm.close();

    const before = await mira.dump();
    expect((await mira.apply(await gm.update('Mira', 2))).reason).toMatch(/Update 1 is missing/);
    expect(await mira.dump()).toEqual(before);
    expect(said(await mira.apply(await gm.update('Mira')))).toMatch(/Update 1.*Rope.*Update 2.*Day 3 begins/s);
    const after = await mira.dump();
    expect((await mira.apply(first)).deeds).toEqual([]);
    expect(await mira.dump()).toEqual(after);
  });

  it('leaves out what the player has already entered, and is refused by another’s phone', async () => {
    const { gm, mira, bram, report } = await table();
    await mira.do(explore(4), 1);
    await report();
    await gm.draft({ rulings: [{ pawn: 'Mira', question: 'discovery:1:A', rewards: [item('Rope')] }] });
    await gm.close();
    await mira.do({ do: 'end-day', day: 1, by: 'tap' });
    await mira.do({ do: 'answer', question: 'discovery:1:A', rewards: [item('Rope')] });
    expect((await mira.apply(await gm.update('Mira'))).skipped.map(stepText)).toEqual([
      '3 Discovery Points in Green: Rope',
    ]);
    expect(await mira.pawn()).toMatchObject({ day: 2, pack: [{ name: 'Rope', count: 1 }] });
    expect((await bram.apply(await gm.update('Mira'))).reason).toBe(
      'This is for Mira, who is not played on this phone. If Mira was on a phone that you no longer have, do not start again: your GM can send you the sheet, from its Audit page.',
    );
  });

  it('names to the player and the GM the dice that a late bundle got round', async () => {
    const { gm, mira, report } = await table();
    await mira.do(correct('exp', 10));
    await report();
    await gm.draft({ rulings: [{ pawn: 'Mira', question: 'level-down:1:1', faces: [1, 3, 5] }] });
    await gm.close();
    await mira.do({ do: 'bundle' }, 1, 1, 1);
    const dice = 'Three dice for a mandatory level-down: Rolled 1 (−3 Max HP), 3 (−1 Attack) and 5 (−1 Max AP)';
    expect((await mira.apply(await gm.update('Mira'))).skipped.map(stepText)).toEqual([dice]);
    await report();
    expect(await gm.audit('Mira')).toMatchObject({ fault: null, remarks: [{ topic: 'left-out', text: dice }] });
  });

  it('ends a day once where the clock has ended it too', async () => {
    const { gm, mira, report } = await table({ ...vale, settings: { ...vale.settings, clock: 'clock' } });
    await report();
    await gm.close();
    clock.now += 2 * 86_400_000;
    await mira.apply(await gm.update('Mira'));
    expect(await mira.pawn()).toMatchObject({ day: 3, updates: 1 });
  });

  it('brings the GM’s edits, common knowledge for a latecomer, and reaches a pawn on the GM’s phone', async () => {
    const { gm, mira, report, deliver } = await table();
    const own = await player(vale, 'Guest', gm.phone);
    await report();
    await gm.draft({ rulings: [{ rewards: [{ kind: 'reveal', at: [2, 0] }] }] });
    await gm.close();
    await deliver();
    expect(await own.pawn()).toMatchObject({ day: 2, revealed: [[2, 0]] });
    expect(await own.download()).not.toMatch(/Crypt|glint/);

    const tougher = (campaign) => ({ ...campaign, enemies: campaign.enemies.map((foe) => ({ ...foe, hp: 50 })) });
    await gm.run(() => editCampaign('vale', tougher));
    const late = await player(vale, 'Late');
    await mira.do(ambush('Rat'));
    await report();
    expect((await gm.audit('Mira')).fault).toBeNull();
    await gm.file(await late.report());
    await gm.close();
    await deliver();
    await late.apply(await gm.update('Late'));
    expect(await late.pawn()).toMatchObject({ day: 3, revealed: [[2, 0]] });
    for (const who of [mira, late]) expect((await who.campaign()).enemies.map(({ hp }) => hp)).toEqual([50, 50]);
  });
});

it('puts a duel’s result on the opponent’s sheet once', async () => {
  const { mira, bram } = await table();
  await mira.do(grant(stat('attack', 1)));
  await mira.do({ do: 'challenge', opponent: 'Bram', pawn: duellistOf(await bram.pawn()) });
  await mira.do({ do: 'duel-round', mine: 'Attack', theirs: null }, 3);
  const { opponent, name, result } = (await mira.pawn()).lastDuel;
  const file = writeText(DUEL_FILE, { pawn: opponent, name, result });
  await bram.apply(file);
  await bram.apply(file);
  expect((await bram.pawn()).hp).toBe(13);
});
