// How each player's last report stands to the GM's own day.

import type { Pawn } from '../rules/pawn/pawn';
import type { Member } from './checklist';
import { type Desk, issuedTo, lastClosed, seenOf } from './desk';

export const countedOf = (desk: Desk, id: string): number =>
  desk.seen.find(({ pawn }) => pawn === id)?.counted ?? seenOf(desk, id);

/** The report is of a day that was closed before it came. */
export const isLate = ({ id, pawn, length, isOwn }: Member, desk: Desk): boolean =>
  !isOwn && pawn.day <= lastClosed(desk) && length > seenOf(desk, id);

/** They have reported since they were sent an update, and it is not on their sheet. */
export const hasMissedUpdate = ({ id, pawn, length }: Member, { sent }: Desk): boolean =>
  sent.some(({ pawn: to, n, reported = length }) => to === id && n > pawn.updates && length > reported);

/** A first report is behind only because a new pawn starts on day 1. */
export const isNewcomer = ({ id, pawn }: Member, desk: Desk): boolean =>
  pawn.day <= lastClosed(desk) && seenOf(desk, id) === 0;

/** Nothing has come for the day that is open. A report from beyond that day has all of it. */
export function isAwaited({ id, pawn, length, isOwn }: Member, desk: Desk): boolean {
  const day = lastClosed(desk) + 1;
  return !isOwn && (pawn.day < day || (pawn.day === day && length <= countedOf(desk, id)));
}

export const hasExplored = ({ number, searches, today }: Pawn): boolean =>
  number > 0 || today.loot.length > 0 || searches.some(({ points }) => points > 0);

const FEW_ENTRIES = 3;

const entriesOfTheirOwn = ({ id, length }: Member, desk: Desk): number =>
  length - countedOf(desk, id) - (issuedTo(desk, id).at(-1)?.steps.length ?? 0);

/** The report is in, but may have been sent before the day was played, as a catching up is. */
export const mayBeUnplayed = (member: Member, desk: Desk): boolean =>
  !member.isOwn &&
  desk.posts.length > 0 &&
  member.pawn.day === lastClosed(desk) + 1 &&
  member.pawn.hp > 0 &&
  !isAwaited(member, desk) &&
  !hasExplored(member.pawn) &&
  entriesOfTheirOwn(member, desk) < FEW_ENTRIES;

/** A player may have ended the day before reporting, and its questions then still bear its number. */
export const daysOpen = ({ day, questions }: Pawn): number[] => [day, ...questions.map((question) => question.day)];

/** A game may come to the app on any day, so until the first closing it is the earliest that anyone has open. */
export function openDay(party: readonly Member[], desk: Desk): number {
  if (desk.posts.length > 0 || party.length === 0) return lastClosed(desk) + 1;
  return Math.min(...party.flatMap(({ pawn }) => daysOpen(pawn)));
}
