// A pawn to play with in tests. Every change goes through the real `play`.
import * as v from 'valibot';
import { play, whyNot } from '../../../machines/pawn';
import { Campaign } from '../../../src/rules/pawn/campaign';
import { newPawn } from '../../../src/rules/pawn/new-life';

export const START = Date.UTC(2030, 0, 1, 12);

/** Repeatable dice, from a Lehmer generator. */
export function seededDice(seed) {
  let state = (Math.imul(seed + 1, 2654435761) >>> 1) % 2147483646 || 1;
  return (sides) => {
    state = (state * 48271) % 2147483647;
    return Math.floor((state / 2147483647) * sides) + 1;
  };
}

const actionOf = (action) => (typeof action === 'string' ? { do: action } : action);

/** `more` rolls whatever dice a test does not give. Without it, a missing die is an error. */
export function seat(campaign, { time = START, more = undefined, ...changes } = {}) {
  const table = {
    campaign,
    time,
    pawn: { ...newPawn(campaign, { name: 'Mira' }, time), ...changes },
    said: '',
    moment: () => ({ pawn: table.pawn, campaign: table.campaign, time: table.time }),
    do(action, ...faces) {
      const outcome = play(table.moment(), actionOf(action), { faces, more });
      if (outcome.kind !== 'done') throw new Error(outcome.reason ?? `${outcome.label} is missing`);
      table.pawn = outcome.state;
      table.said = outcome.lines.map(({ text }) => text).join('\n');
      return table;
    },
    /** The refusal's code, or undefined where the action is allowed. */
    refusal: (action) => whyNot(table.moment(), actionOf(action))?.code,
    endDay: (...faces) => table.do({ do: 'end-day', day: table.pawn.day, by: 'tap' }, ...faces),
    wait(minutes) {
      table.time += minutes * 60_000;
      return table;
    },
    count: (name) => table.pawn.pack.find((item) => item.name === name)?.count ?? 0,
    asked: () => table.pawn.questions.map(({ id }) => id),
  };
  return table;
}

export const STATS = { level: 3, maxHp: 20, attack: 3, maxAp: 5 };

/** A GM's campaign with nothing in it but what a test gives. */
export const campaignWith = ({ start = {}, ...parts } = {}) =>
  v.parse(Campaign, { id: 'test', name: 'Test', run: 'gm', start: { ...STATS, ...start }, ...parts });

export const tableOf = (parts = {}, changes = {}) => seat(campaignWith(parts), changes);

/** A letter is a zone's id, a small one is unexplored, and a dot is a hole. */
export const boardOf = (...rows) => ({
  rows: rows.map((row) =>
    [...row].map((letter) => (letter === '.' ? null : { zone: letter.toUpperCase(), unexplored: letter >= 'a' })),
  ),
});

export const zone = (id, more = {}) => ({ id, name: `Zone ${id}`, ...more });
export const round = (move) => ({ do: 'round', move });
export const ambush = (...enemies) => ({ do: 'ambush', enemies });
export const explore = (...sides) => ({ do: 'explore', sides });
export const grant = (...rewards) => ({ do: 'grant', rewards });
export const correct = (what, value) => ({ do: 'correct', what, value, reason: 'Agreed' });
export const item = (name, count = 1) => ({ kind: 'item', name, count });
export const stat = (name, amount) => ({ kind: 'stat', stat: name, amount });
