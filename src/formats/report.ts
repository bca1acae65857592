// What has been sent is read off the journal itself: each report and post leaves a mark there.
import * as v from 'valibot';
import type { Entry } from '../rules/journal';
import { whole } from '../rules/shapes';

/** No report or post reaches further back than this. The file does. */
export const LONGEST_REPORT = 1000;

const Sent = v.object({ sent: v.picklist(['report', 'post']), from: whole(1, 100_000_000) });
export type Sent = v.InferOutput<typeof Sent>;

export const SENT_TEXT: Record<Sent['sent'], string> = { report: 'Report made for the GM.', post: 'Posted.' };

export interface Unsent {
  readonly from: number;
  /** Nothing has happened since the last one, so this is the same again and needs no new mark. */
  readonly isRepeat: boolean;
}

/** Where the next report or post starts, given the newest entries. */
export function unsentIn(recent: readonly Entry[], what: Sent['sent']): Unsent {
  let isRepeat = true;
  for (const { kind, action, n } of recent.toReversed()) {
    if (kind !== 'mark') isRepeat = false;
    else if (v.is(Sent, action) && action.sent === what) return { from: isRepeat ? action.from : n, isRepeat };
  }
  return { from: recent[0]?.n ?? 1, isRepeat: false };
}

/** The first entry of the newest day or round. */
export function chapterStart(recent: readonly Entry[]): number {
  const chapter = recent.findLast(({ kind }) => kind !== 'mark')?.chapter;
  const before = recent.findLastIndex((entry) => entry.kind !== 'mark' && entry.chapter !== chapter);
  return recent[before + 1]?.n ?? 1;
}

/**
 * A report is all since the last report of an earlier day, so one that went astray is covered by the day's next.
 * It begins one entry early, by which the receiver sees that it follows on from their copy.
 */
export function reportIn(recent: readonly Entry[]): Entry[] {
  const today = chapterStart(recent);
  const earlier = recent.filter(({ n }) => n < today);
  const from = unsentIn(earlier, 'report').from - 1;
  return recent.filter(({ n }) => n >= from);
}
