// What the audit lists although it adds up, because it rests on the player's word.
import type { Entry } from '../rules/journal';
import type { Action, Verb } from '../rules/pawn/action';
import { and, plural } from '../rules/words';

export const REMARKS = {
  'left-out': 'Your rulings that were left out',
  strange: 'From updates that this desk has no record of',
  undone: 'Rolls taken back',
  typed: 'Real dice, typed in',
  time: 'Skipped time',
  corrected: 'Corrections',
  'by-hand': 'Entered by hand',
  traded: 'Given away',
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
    'size-up-again',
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

export const tally = (remarks: readonly Remark[]): Record<string, number> =>
  Object.fromEntries(ALL_TOPICS.map((topic) => [topic, remarks.filter((remark) => remark.topic === topic).length]));

/** Real dice are left out: some players use nothing else. */
const WORTH_A_LOOK: readonly (readonly [Topic, one: string, many: string])[] = [
  ['corrected', 'correction', 'corrections'],
  ['undone', 'roll taken back', 'rolls taken back'],
  ['time', 'skip in time', 'skips in time'],
  ['by-hand', 'entry by hand', 'entries by hand'],
  ['left-out', 'ruling of yours left out', 'rulings of yours left out'],
  ['strange', 'entry from an update that this desk lacks', 'entries from updates that this desk lacks'],
  ['unchecked', 'part not checked', 'parts not checked'],
];

/** "1 correction and 2 rolls taken back". */
export const tallyText = (counts: Readonly<Record<string, number>>): string =>
  and(WORTH_A_LOOK.flatMap(([topic, one, many]) => (counts[topic] ? [plural(counts[topic], one, many)] : [])));

export function topicOf(action: Action): Topic | undefined {
  if (action.do === 'trade' && action.gets.length === 0) return 'traded';
  if (action.do === 'visit' && action.rewards?.length) return 'by-hand';
  return ALL_TOPICS.find((topic) => TOPICS[topic]?.includes(action.do));
}
