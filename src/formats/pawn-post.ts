// On the phone the header shows where the pawn is and how it fares. A post has no header, so it says so as it goes.
import * as v from 'valibot';
import { applyChanges, isSame, reversed } from '../rules/changes';
import type { Line } from '../rules/dice';
import { type Entry, undoneIn } from '../rules/journal';
import { Action, type Verb } from '../rules/pawn/action';
import type { Campaign } from '../rules/pawn/campaign';
import { totalOf } from '../rules/pawn/gear';
import { listRewards } from '../rules/pawn/giving';
import { MOST_D20, Pawn } from '../rules/pawn/pawn';
import { currentFoe } from '../rules/pawn/queue';
import type { Reward } from '../rules/pawn/reward';
import { LOOT_WAITS } from '../rules/pawn/spoils';
import { placeText } from '../rules/pawn/whereabouts';
import type { Retold } from './post';

export const CATCHING_UP = 'catching up on earlier play';

const IN_ONE_ITEM: readonly Verb[] = [
  'explore',
  'round',
  'tell-move',
  'flee',
  'harvest',
  'heal',
  'move',
  'visit',
  'use',
];

/** The pawn as each entry left it, found by walking back from the newest. */
function pawnsAfter(entries: readonly Entry[], now: Pawn): (Pawn | null)[] {
  let state: unknown = now;
  return entries
    .toReversed()
    .map(({ changes }) => {
      const pawn = v.safeParse(Pawn, state);
      state = applyChanges(state, reversed(changes));
      return pawn.success ? pawn.output : null;
    })
    .reverse();
}

function withHp(lines: readonly Line[], pawn: Pawn): Line[] {
  const { fight } = pawn;
  const foe = fight && fight.rounds > 0 && currentFoe(fight);
  const hp = `HP: ${pawn.name} ${pawn.hp}/${totalOf(pawn, 'maxHp')}${foe ? `, ${foe.name} ${fight.enemyHp}/${foe.hp}` : ''}.`;
  const ap = foe ? ` AP: ${pawn.name} ${fight.stance.ap}, ${foe.name} ${fight.stance.enemyAp}.` : '';
  return lines.map((line, index) => (index === lines.length - 1 ? { ...line, text: `${line.text} ${hp}${ap}` } : line));
}

/** A pawn can hold only so many, so a D20 that is given may be lost. */
const heldAfter = (rewards: readonly Reward[], { d20 }: Pawn): string =>
  rewards.some((gift) => 'stat' in gift && gift.stat === 'd20')
    ? ` D20 held: ${d20}${d20 === MOST_D20 ? ', the most allowed' : ''}.`
    : '';

/** `entries` must reach the newest. Of the GM's words, only what the player entered by hand is told back. */
export function forPost(entries: readonly Entry[], now: Pawn, campaign: Campaign): Retold[] {
  const pawns = pawnsAfter(entries, now);
  const undone = undoneIn(entries);
  let lastExplored = '';
  let attempts = 0;
  const isPlain = (entry: Entry): boolean => entry.dice.length === 0 && !undone.has(entry.n);
  return entries.flatMap((written, index): Retold[] => {
    const pawn = pawns[index];
    const action = v.safeParse(Action, written.action);
    if (!pawn || !action.success) return [written];
    const entry = { ...written, isOneItem: IN_ONE_ITEM.includes(action.output.do) };
    switch (action.output.do) {
      case 'answer': {
        const { saw, rewards } = action.output;
        const lines = [{ text: `Entered from the GM’s answer: ${listRewards(rewards)}.${heldAfter(rewards, pawn)}` }];
        return saw || rewards.length === 0 ? [] : [{ ...entry, lines }];
      }
      case 'grant': {
        const { rewards, text } = action.output;
        const [source = 'From the GM'] = /^(?:Entering|Leaving) [^:.]+(?=:)/.exec(text) ?? [];
        const lines = [{ text: `${source}: ${listRewards(rewards)}.${heldAfter(rewards, pawn)}` }];
        return rewards.length === 0 ? [] : [{ ...entry, lines }];
      }
      case 'correct':
        return [
          action.output.reason === CATCHING_UP
            ? { ...entry, lines: [{ text: 'Found again: the wait had passed by the time this was entered.' }] }
            : entry,
        ];
      case 'pin':
        return [];
      // The post begins with the questions.
      case 'say':
        return action.output.asks ? [] : [entry];
      case 'loot':
        return [{ ...entry, lines: entry.lines.map((line) => ({ ...line, text: line.text.replace(LOOT_WAITS, '') })) }];
      case 'explore': {
        const place = placeText(pawn, campaign);
        const isNews = lastExplored !== `${entry.chapter} ${place}`;
        if (!undone.has(entry.n)) lastExplored = `${entry.chapter} ${place}`;
        return [isNews ? { ...entry, lines: [{ text: `Exploring ${place}.` }, ...entry.lines] } : entry];
      }
      // With no dice to show, the last of a run says all: what is carried, and what is left.
      case 'harvest': {
        const next = entries[index + 1];
        attempts++;
        if (next && isPlain(entry) && isPlain(next) && isSame(next.action, entry.action)) return [];
        const lines = attempts > 1 ? [{ text: `${attempts} attempts.` }, ...entry.lines] : entry.lines;
        attempts = 0;
        return [{ ...entry, lines }];
      }
      case 'round':
      case 'tell-move':
        return [pawn.fight?.pause ? entry : { ...entry, lines: withHp(entry.lines, pawn) }];
      case 'flee': {
        const lines = pawn.fight?.pause ? entry.lines : withHp(entry.lines, pawn);
        return [{ ...entry, lines: [{ text: `${pawn.name} runs.` }, ...lines] }];
      }
      default:
        return [entry];
    }
  });
}
