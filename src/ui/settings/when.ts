const DAY = 86_400_000;

const midnightOf = (time: number): number => new Date(time).setHours(0, 0, 0, 0);

/** "today", "yesterday", "12 days ago". */
export const daysAgo = (time: number): string =>
  new Intl.RelativeTimeFormat('en', { numeric: 'auto' }).format(
    Math.round((midnightOf(time) - midnightOf(Date.now())) / DAY),
    'day',
  );

export const dateAndTime = (time: number): string =>
  new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export const lastBackupText = (time: number | null): string =>
  time === null ? 'No backup yet.' : `Last backup: ${daysAgo(time)}.`;
