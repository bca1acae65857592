import type { Filed } from '../../store/received';

export const whenText = (time: number): string =>
  new Date(time).toLocaleString(undefined, { month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit' });

export const spanText = (from: number, to: number): string => (from === to ? `entry ${from}` : `entries ${from}–${to}`);

/** The runs of entries that never arrived. */
export const gapsIn = (reports: readonly Filed[]): string[] =>
  reports.flatMap(({ from }, index) => {
    const due = (reports[index - 1]?.to ?? 0) + 1;
    return from > due ? [spanText(due, from - 1)] : [];
  });
