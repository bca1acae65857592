// The posts are model-written and model-labelled. The readers were not fitted to them: to improve a reader, write others.
import { expect, test } from 'vitest';
import { newPawn } from '../../src/rules/pawn/new-life';
import { heardIn } from '../../src/ui/pawn/day/heard';
import { campaignWith } from '../rules/pawn/table';
import posts from './gm-answers.json';

const campaign = campaignWith({});
const pack = Object.entries({ Rope: 3, 'Sea Glass': 2, Gold: 20, 'Rusty Knife': 1 });
const pawn = {
  ...newPawn(campaign, { name: 'Mira' }, 0),
  at: [2, 2],
  pack: pack.map(([name, count]) => ({ name, count })),
};

const stem = (words = '') =>
  words
    .toLowerCase()
    .replace(/^the /, '')
    .replace(/(ies|es|s|e|y)\b|\W/g, '');
const keyOf = ({ kind, stat, amount, name, count, units }) => [kind, stat, stem(name), amount ?? count ?? units].join();

const isQuoted = ({ name, amount }, left) =>
  name ? stem(left).includes(stem(name.split(' ').at(-1))) : left !== '' && left.includes(Math.abs(amount) || '');

test('reads unseen answers as well as the manual says', () => {
  const tally = { offered: 0, guessed: 0, quoted: 0, story: 0, missed: 0, wrong: 0 };
  for (const { text, gives } of posts) {
    const heard = heardIn({ text, rewards: [], items: {}, moves: {} }, false, pawn, campaign);
    const [offers, guesses] = [heard.suggestions.map(({ reward }) => keyOf(reward)), heard.guesses.map(keyOf)];
    for (const gift of gives) {
      if (offers.includes(keyOf(gift))) tally.offered++;
      else if (guesses.includes(keyOf(gift))) tally.guessed++;
      else if (isQuoted(gift, heard.left.join(' | '))) tally.quoted++;
      else tally[isQuoted(gift, heard.chatter.join(' | ')) ? 'story' : 'missed']++;
    }
    tally.wrong += offers.filter((offer) => !gives.map(keyOf).includes(offer)).length;
  }
  expect(tally).toMatchInlineSnapshot(`
    {
      "guessed": 15,
      "missed": 10,
      "offered": 105,
      "quoted": 17,
      "story": 2,
      "wrong": 16,
    }
  `);
});
