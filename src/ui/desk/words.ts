import { isAwaited, mayBeUnplayed, openDay } from '../../desk/attendance';
import type { Checklist, Member } from '../../desk/checklist';
import { lastClosed } from '../../desk/desk';
import { isLost } from '../../rules/pawn/lost';
import type { Pawn } from '../../rules/pawn/pawn';
import { zoneHere } from '../../rules/pawn/whereabouts';
import { and } from '../../rules/words';
import type { Office, Seat } from '../../store/desks';
import type { Filed } from '../../store/received';
import { missingFrom } from '../../store/reports';

export const namesText = (seats: readonly Member[]): string => and(seats.map(({ pawn }) => pawn.name));

/** The players who have not reported for the day that is open. */
export const awaited = ({ party, desk }: Office): Seat[] => party.filter((seat) => isAwaited(seat, desk));

/** Closing a day again ends nobody's open day, so it waits for no report. */
export const awaitedBy = (list: Checklist, office: Office): Seat[] => (list.isAgain ? [] : awaited(office));

/** One day ahead is no warning, since a player may end the day before reporting it. */
export function aheadText(pawn: Pawn, { party, desk }: Office): string | null {
  const day = openDay(party, desk);
  return pawn.day > day + 1 ? `${pawn.day - day} days ahead of your day ${day}` : null;
}

export const whenText = (time: number): string =>
  new Date(time).toLocaleString(undefined, { month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit' });

export const spanText = (from: number, to: number): string => (from === to ? `entry ${from}` : `entries ${from}–${to}`);

export const gapsIn = (reports: readonly Filed[]): string[] =>
  missingFrom(reports).map(({ from, to }) => spanText(from, to));

export function unplayedText({ party, desk, campaign }: Office): string {
  const idle = party.filter(
    (seat) => mayBeUnplayed(seat, desk) && zoneHere(seat.pawn, campaign)?.table && !isLost(seat.pawn),
  );
  return idle.length > 0
    ? `${namesText(idle)} reported next to no play for day ${lastClosed(desk) + 1}, so more may come. You can close now, and answer it as a late report.`
    : '';
}

export const zoneNameIn = ({ zones }: Office['campaign'], id: string): string =>
  zones.find((zone) => zone.id === id)?.name ?? 'a zone of their own';
