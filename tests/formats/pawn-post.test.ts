import { expect, it } from 'vitest';
import { sampleCampaign } from '../../src/content/sample';
import { forPost } from '../../src/formats/pawn-post';
import { journalLines } from '../../src/formats/post';
import { playedPawn } from '../store/played';

function postOf(actions, from = 1) {
  const { sheets, journal } = playedPawn({ actions });
  const entries = journal.filter(({ n }) => n >= from);
  return journalLines(forPost(entries, sheets[0].state, sampleCampaign)).map(({ text }) => text);
}

const explore = { do: 'explore', sides: [4] };
const attack = { do: 'round', move: 'Attack' };

it('names the place once a day, before the first throw there', () => {
  const post = postOf([explore, explore, { do: 'end-day', day: 1, by: 'tap' }, explore]);
  expect(post.slice(0, 3)).toEqual([
    'Day 1',
    'Mira sets out.',
    expect.stringMatching(/^Exploring The Home Rank \(D7\)\. \(d4: 1\) /),
  ]);
  expect(post.filter((line) => line.startsWith('Exploring'))).toHaveLength(2);
});

it('gives the HP as each round left it, in a post that starts mid-journal', () => {
  const post = postOf([{ do: 'ambush', enemies: ['Dust Bunny', 'Dust Bunny'] }, attack, attack, attack], 3);
  expect(post.filter((line) => line.includes('HP:'))).toMatchInlineSnapshot(`
    [
      "(d6: 2) Mira: Attack 3+2 = 5 Soft. (d6: 5) Dust Bunny: Nibble, 2 Soft. HP: Mira 18/20, Dust Bunny 1/6. AP: Mira 1, Dust Bunny 1.",
      "(d6: 6) Mira: Attack 3+6 = 9 Soft. (d6: 6) Dust Bunny: Sneeze, 3 Soft. Dust Bunny is beaten: +1 EXP. Next: another Dust Bunny. HP: Mira 15/20.",
      "(d6: 3) Mira: Attack 3+3 = 6 Soft. (d6: 4) Dust Bunny: Nibble, 2 Soft. Dust Bunny is beaten: +1 EXP. HP: Mira 13/20.",
    ]
  `);
});

it('gives several dice of one size together', () => {
  const post = postOf([
    { do: 'correct', what: 'hp', value: 5, reason: 'Agreed' },
    { do: 'heal', dice: 3 },
  ]);
  expect(post.join('\n')).toMatch(/\(3d6: \d, \d, \d\) Field Heal/);
});

it('tells the GM only what their answer put on the sheet', () => {
  const answer = ({ questions }) => ({ do: 'answer', question: questions[0].id, text: 'Have a bun' });
  const overshoot = [
    { do: 'correct', what: 'exp', value: 90, reason: 'Agreed' },
    { do: 'end-day', day: 1, by: 'tap' },
  ];
  expect(playedPawn({ actions: [...overshoot, answer] }).journal.at(-1).lines[1].text).toContain('Have a bun');
  expect(postOf([...overshoot, answer])).toEqual(postOf(overshoot));
  const gift = (pawn) => ({ ...answer(pawn), rewards: [{ kind: 'item', name: 'Bun', count: 2 }] });
  expect(JSON.stringify(postOf([...overshoot, gift]))).toContain('Entered from the GM’s answer: 2 × Bun.');
});

it('names the place again when the throw that named it was undone', () => {
  const { sheets, journal } = playedPawn({ actions: [explore, explore] });
  const undo = { ...journal[2], n: 4, kind: 'undo', target: 2, action: null, changes: [], lines: [], dice: [] };
  const post = journalLines(forPost([...journal, undo], sheets[0].state, sampleCampaign));
  expect(post.filter(({ text }) => text.startsWith('Exploring')).map(({ look }) => look)).toEqual(['undone', 'item']);
});

it('says which zone took a toll', () => {
  const rewards = [{ kind: 'stat', stat: 'hp', amount: -1 }];
  expect(postOf([{ do: 'grant', text: 'Entering Bog: Costs 1 HP.', rewards }]).at(-1)).toBe('Entering Bog: −1 HP.');
});

it('tells a run of harvests with no dice in one line', () => {
  const wax = { do: 'grant', rewards: [{ kind: 'pool', name: 'Wax', units: 103 }] };
  const post = postOf([wax, ...Array(5).fill({ do: 'harvest', pool: 'Wax' })]).filter((line) => /Harvested/.test(line));
  expect(post).toEqual([
    '4 attempts. Harvested Wax, and now carry 4. The pool has 99 units left.',
    expect.stringMatching(/^\(d100: \d+\) Harvested/),
  ]);
});
