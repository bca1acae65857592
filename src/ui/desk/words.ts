import { seenOf } from '../../desk/desk';
import { and } from '../../rules/words';
import type { Office, Seat } from '../../store/desks';
import type { Filed } from '../../store/received';

export const namesText = (seats: readonly Seat[]): string => and(seats.map(({ pawn }) => pawn.name));

/** The players who have not reported since the last closing. */
export const awaited = ({ party, desk }: Office): Seat[] =>
  party.filter(({ id, length, isOwn }) => !isOwn && length <= seenOf(desk, id));

export const whenText = (time: number): string =>
  new Date(time).toLocaleString(undefined, { month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit' });

export const spanText = (from: number, to: number): string => (from === to ? `entry ${from}` : `entries ${from}–${to}`);

/** The runs of entries that never arrived. */
export const gapsIn = (reports: readonly Filed[]): string[] =>
  reports.flatMap(({ from }, index) => {
    const due = (reports[index - 1]?.to ?? 0) + 1;
    return from > due ? [spanText(due, from - 1)] : [];
  });
