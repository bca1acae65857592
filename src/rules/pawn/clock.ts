import { refuse } from '../refusal';
import { duration } from '../words';
import type { Rule } from './action';
import type { Settings } from './campaign';
import type { Pawn } from './pawn';

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

const calendars = new Map<string, Intl.DateTimeFormat>();

/** Counts calendar days on the campaign's wall clock, so daylight saving and travel cannot add or drop one. */
export function dateAt(time: number, { timeZone, dayEndsAt }: Settings): number {
  const calendar =
    calendars.get(timeZone) ??
    new Intl.DateTimeFormat('en-US', {
      timeZone,
      hourCycle: 'h23',
      year: 'numeric',
      month: 'numeric',
      day: 'numeric',
      hour: 'numeric',
    });
  calendars.set(timeZone, calendar);
  const parts = calendar.formatToParts(time);
  const part = (type: string): number => Number(parts.find((found) => found.type === type)?.value);
  // biome-ignore lint/style/noRestrictedGlobals: Date.UTC is arithmetic and reads no clock.
  return Math.floor(Date.UTC(part('year'), part('month') - 1, part('day'), part('hour') - dayEndsAt) / DAY);
}

/** The pawn at the phone's `time`. Game time never runs backwards: a clock set back only widens `ahead`. */
export function atTime(pawn: Pawn, settings: Settings, time: number): Pawn {
  const now = Math.max(pawn.clock.now, time + pawn.clock.ahead);
  const date = settings.clock === 'clock' ? (pawn.clock.date ?? dateAt(time, settings)) : null;
  return { ...pawn, clock: { now, ahead: now - time, date } };
}

export const dayIsOver = ({ clock }: Pawn, settings: Settings, time: number): boolean =>
  settings.clock === 'clock' && clock.date !== null && dateAt(time, settings) > clock.date;

/** Whether the clock must be saved although nothing was tapped: it was set back, or its setting changed. */
export const needsWaking = ({ clock }: Pawn, settings: Settings, time: number): boolean =>
  clock.now - (time + clock.ahead) > MINUTE || (settings.clock === 'clock') === (clock.date === null);

export const minutesUntil = (pawn: Pawn, deadline: number): number =>
  Math.max(0, Math.ceil((deadline - pawn.clock.now) / MINUTE));

export const later = (pawn: Pawn, span: number): Pawn => ({
  ...pawn,
  clock: { ...pawn.clock, now: pawn.clock.now + span, ahead: pawn.clock.ahead + span },
});

export const skipTime: Rule<'skip'> = (pawn, { campaign, hand }, { minutes }) => {
  if (campaign.settings.clock !== 'table') return refuse('real-time', 'This campaign runs on real time.');
  hand.say(`Skipped ${duration(minutes)}.`);
  return later(pawn, minutes * MINUTE);
};

export const wake: Rule<'wake'> = (pawn, { hand }) => {
  hand.say('The clock was changed. Game time carries on from where it stood.');
  return pawn;
};
