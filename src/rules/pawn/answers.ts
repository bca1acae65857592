import { isSame } from '../changes';
import { refuse } from '../refusal';
import { sum } from '../words';
import type { Rule } from './action';
import { withFound } from './discoveries';
import { giveAndTell, knowing } from './giving';
import type { Stat } from './item';
import type { Pawn } from './pawn';
import { ask, type Matter, matterText } from './question';
import type { Reward } from './reward';

/** What food gives back is no longer owed to the pawn. */
function fed(pawn: Pawn, rewards: readonly Reward[]): Pawn {
  const left = (stat: Stat): number => {
    const given = rewards.map((reward) =>
      reward.kind === 'stat' && reward.stat === stat ? Math.max(0, reward.amount) : 0,
    );
    return Math.max(0, pawn.drained[stat] - sum(given));
  };
  return { ...pawn, drained: { maxHp: left('maxHp'), attack: left('attack'), maxAp: left('maxAp') } };
}

/** Totals stand for all of that day's dice, and food can win them back as it would the dice's losses. */
function paidInTotals(before: Pawn, after: Pawn, day: number): Pawn {
  const owed = (stat: Stat): number => before.drained[stat] + Math.max(0, before[stat] - after[stat]);
  return {
    ...after,
    drained: { maxHp: owed('maxHp'), attack: owed('attack'), maxAp: owed('maxAp') },
    questions: after.questions.filter((open) => open.about.kind !== 'level-down' || open.day !== day),
  };
}

/** The part of a question that arose after the report on which the GM ruled. */
function unseen(about: Matter, saw: Matter): Matter | null {
  if (about.kind === 'discovery' && saw.kind === 'discovery')
    return about.points > saw.points ? { ...about, points: about.points - saw.points } : null;
  if (about.kind === 'food' && saw.kind === 'food')
    return about.meals.length > saw.meals.length ? { ...about, meals: about.meals.slice(saw.meals.length) } : null;
  return isSame(about, saw) ? null : about;
}

export const takeAnswer: Rule<'answer'> = (pawn, scene, action) => {
  const { question: id, saw, totals, also = [], text, rewards, items, moves } = action;
  const question = pawn.questions.find((open) => open.id === id);
  if (!question) return refuse('no-question', 'That question is no longer waiting.');
  const about = saw ?? question.about;
  const rest = unseen(question.about, about);
  scene.hand.say(`Answered: ${matterText(about)}${['long-lost', 'asked'].includes(about.kind) ? '' : '.'}`);
  const covered = pawn.questions.filter((open) => also.includes(open.id));
  for (const open of covered) scene.hand.say(`And: ${matterText(open.about)}.`);
  const questions = pawn.questions
    .filter((open) => !covered.includes(open))
    .flatMap((open) => (open !== question ? open : rest ? { ...open, about: rest } : []));
  const settled = { ...(about.kind === 'food' ? fed(pawn, rewards) : pawn), questions };
  const story = text.trim()
    ? `The GM says: ${text.trim()}`
    : rewards.length > 0
      ? 'The GM gives'
      : 'Nothing comes of it';
  const zone = about.kind === 'discovery' ? about.zone : undefined;
  const finds = rewards.filter((reward) => 'name' in reward);
  // "A shop" will not come under that name, so any place that the GM gives ends the search.
  const sought =
    about.kind === 'discovery' && finds.some(({ kind }) => kind === 'place') ? [{ name: about.lookingFor }] : [];
  const finder = zone ? withFound(settled, zone, [...finds, ...sought]) : settled;
  const given = giveAndTell(finder, knowing(scene, items, moves), story, rewards, zone);
  for (const change of action.amended ?? []) scene.hand.say(change);
  if (rest) scene.hand.say(`Still waiting for the GM: ${matterText(rest)}.`);
  const fall = [question, ...covered].find((open) => open.about.kind === 'level-down');
  return totals && fall ? paidInTotals(pawn, given, fall.day) : given;
};

export const takeGrant: Rule<'grant'> = (pawn, scene, { text, rewards, items, moves, amended = [] }) => {
  if (!text.trim() && rewards.length === 0) return refuse('empty-grant', 'Enter what the GM said or gave.');
  const given = giveAndTell(
    pawn,
    knowing(scene, items, moves),
    text.trim() ? `From the GM: ${text.trim()}` : 'From the GM',
    rewards,
  );
  for (const change of amended) scene.hand.say(change);
  return given;
};

export const say: Rule<'say'> = (pawn, { hand, time }, action) => {
  const text = action.text.trim().replace(/\s+/g, ' ');
  if (!text) return refuse('nothing-said', 'Write something first.');
  hand.say(`${action.asks ? 'Asked the GM' : 'Note'}: ${text}`);
  return action.asks ? ask(pawn, { kind: 'asked', text }, `${time}`) : pawn;
};
