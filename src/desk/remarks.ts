// What the audit lists although it adds up, because it rests on the player's word.
import type { Entry } from '../rules/journal';
import type { Action, Verb } from '../rules/pawn/action';

export const REMARKS = {
  'left-out': 'Your rulings that were left out',
  undone: 'Rolls taken back',
  typed: 'Real dice, typed in',
  time: 'Skipped time',
  corrected: 'Corrections',
  'by-hand': 'Entered by hand',
  unchecked: 'Not checked',
} as const;
export type Topic = keyof typeof REMARKS;

const TOPICS: Partial<Record<Topic, readonly Verb[]>> = {
  time: ['skip', 'wake', 'catch-up'],
  corrected: ['correct', 'put', 'call-off'],
  'by-hand': [
    'answer',
    'grant',
    'level-down',
    'new-life',
    'settle-pool',
    'trade',
    'ambush',
    'size-up',
    'tell-row',
    'tell-move',
    'name-zone',
    'land',
    'challenge',
    'duel-result',
    'note-item',
    'note-move',
    'note-quest',
    'note-pool',
  ],
};

export interface Remark {
  readonly topic: Topic;
  readonly entry: Entry;
  /** Said in place of the entry's own lines. */
  readonly text?: string;
}

const isTopic = (name: string): name is Topic => name in REMARKS;
export const ALL_TOPICS: readonly Topic[] = Object.keys(REMARKS).filter(isTopic);

export const topicOf = (action: Action): Topic | undefined =>
  action.do === 'visit' && action.rewards?.length
    ? 'by-hand'
    : ALL_TOPICS.find((topic) => TOPICS[topic]?.includes(action.do));
