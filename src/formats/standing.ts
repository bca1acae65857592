import { isSame } from '../rules/changes';
import type { AnySheet, Entry } from '../rules/journal';
import { entryIn, type SentSheet } from './sheet-file';

/**
 * How a sheet that arrives stands to the copy on the phone. A `fuller` one is the same sheet with journal
 * entries that the phone lacks, and an `earlier` one is an older sheet with such entries. One that is `ahead`
 * starts later than the phone's copy ends.
 */
export type Standing = 'new' | 'same' | 'fuller' | 'earlier' | 'newer' | 'ahead' | 'older' | 'diverged';

export interface Held {
  readonly sheet: AnySheet;
  /** Its entry at the length of the shorter of the two copies. */
  readonly shared: Entry | null;
  /** Whether it is without any of the entries that came. */
  readonly lacksSome: boolean;
}

/** Two copies that went their own ways never agree on an entry's millisecond, dice and words. */
export const agree = (a: Entry, b: Entry): boolean => isSame([a.time, a.dice, a.lines], [b.time, b.dice, b.lines]);

export function standingOf(sent: SentSheet, held: Held | null): Standing {
  if (!held) return 'new';
  const lead = sent.sheet.length - held.sheet.length;
  const theirs = entryIn(sent, Math.min(sent.sheet.length, held.sheet.length));
  if (!theirs) return 'ahead';
  if (held.shared && !agree(held.shared, theirs)) return 'diverged';
  if (lead !== 0) return lead > 0 ? 'newer' : held.lacksSome ? 'earlier' : 'older';
  if (!isSame(sent.sheet.state, held.sheet.state)) return 'diverged';
  return held.lacksSome ? 'fuller' : 'same';
}

/** These take the place of something, so the user must ask for it. */
export const replaces = (standing: Standing): boolean => standing === 'older' || standing === 'diverged';
