import { describe, expect, it } from 'vitest';
import { atTime, dayIsOver, needsWaking } from '../../../src/rules/pawn/clock';
import { lostMinutes } from '../../../src/rules/pawn/lost';
import { correct, tableOf } from './table';

const onClock = (settings, when) => tableOf({ settings: { clock: 'clock', ...settings } }, { time: Date.parse(when) });
const stillLost = ({ pawn, campaign, time }) => lostMinutes(atTime(pawn, campaign.settings, time));

function catchUp(table) {
  const { day } = table.pawn;
  while (dayIsOver(table.pawn, table.campaign.settings, table.time))
    table.do({ do: 'end-day', day: table.pawn.day, by: 'clock' });
  return table.pawn.day - day;
}

/** The UTC times at which a day turns, looking every half hour for three days. */
function turnsOf(table) {
  return Array.from({ length: 144 }).flatMap(() =>
    Array(catchUp(table.wait(30))).fill(new Date(table.time).toISOString().slice(8, 16)),
  );
}

describe('by the clock', () => {
  it.each([
    ['an hour that spring skips', 'Europe/Oslo', 2, '2030-03-29T12:00Z', ['30T01:00', '31T01:00', '01T00:00']],
    ['an hour that autumn repeats', 'Europe/Oslo', 2, '2030-10-25T12:00Z', ['26T00:00', '27T00:00', '28T01:00']],
    [
      'the hour after the repeated one',
      'America/New_York',
      2,
      '2030-11-01T12:00Z',
      ['02T06:00', '03T07:00', '04T07:00'],
    ],
    ['a midnight that never comes', 'America/Sao_Paulo', 0, '2018-11-02T12:00Z', ['03T03:00', '04T03:00', '05T02:00']],
    ['a half-hour zone', 'Asia/Kolkata', 23, '2030-01-01T12:00Z', ['01T17:30', '02T17:30', '03T17:30']],
  ])('turns once a day at %s', (_what, timeZone, dayEndsAt, from, turns) => {
    expect(turnsOf(onClock({ timeZone, dayEndsAt }, from))).toEqual(turns);
  });

  it('takes no notice of where the phone has travelled', () => {
    const home = process.env.TZ;
    const turns = ['Pacific/Auckland', 'Pacific/Honolulu'].map((phone) => {
      process.env.TZ = phone;
      return turnsOf(onClock({ timeZone: 'Europe/Lisbon' }, '2030-01-01T12:00Z'));
    });
    if (home === undefined) delete process.env.TZ;
    else process.env.TZ = home;
    expect(turns).toEqual(Array(2).fill(['02T00:00', '03T00:00', '04T00:00']));
  });

  it('catches up a week away before anything else is done', () => {
    const table = onClock({}, '2030-01-01T12:00Z').wait(7 * 1440);
    expect(table.refusal({ do: 'rename', name: 'Pip' })).toBe('day-is-over');
    expect(catchUp(table)).toBe(7);
    expect(table.pawn).toMatchObject({ day: 8, d20: 3 });
    expect(table.refusal({ do: 'end-day', day: 8, by: 'clock' })).toBe('too-early');
  });

  it('gives no second D20 for a clock set back and forward again', () => {
    const table = onClock({}, '2030-01-01T23:00Z');
    expect(catchUp(table.wait(120))).toBe(1);
    expect(catchUp(table.wait(-120).do('wake'))).toBe(0);
    expect(catchUp(table.wait(120))).toBe(0);
    expect(catchUp(table.wait(1440))).toBe(1);
  });

  it('does not end a day again that the GM has ended', () => {
    const table = onClock({}, '2030-01-01T23:00Z');
    expect(table.refusal({ do: 'end-day', day: 1, by: 'tap' })).toBe('by-the-clock');
    table.do({ do: 'end-day', day: 1, by: 'gm' });
    expect(table.refusal({ do: 'end-day', day: 1, by: 'gm' })).toBe('other-day');
    expect(catchUp(table.wait(120))).toBe(0);
  });

  it('runs again after a false date, once the day is corrected', () => {
    const table = onClock({}, '2030-01-01T12:00Z');
    catchUp(table.wait(30 * 1440));
    table.wait(-30 * 1440).do(correct('day', 1));
    expect(catchUp(table.wait(1440))).toBe(1);
  });
});

describe('at the table and by post', () => {
  const lostOn = (clock) => tableOf({ settings: { clock } }).do(correct('lostMinutes', 1500));

  it('adds skipped time to real time at the table', () => {
    const table = lostOn('table');
    expect(stillLost(table.wait(5).do({ do: 'skip', minutes: 10 }))).toBe(1485);
    expect(stillLost(table.endDay())).toBe(45);
  });

  it('passes only real time by post', () => {
    const table = lostOn('post');
    expect(table.refusal({ do: 'skip', minutes: 10 })).toBe('real-time');
    expect(stillLost(table.endDay().wait(100))).toBe(1400);
    expect(table.wait(5000).do('wake').pawn.day).toBe(2);
  });

  it('never lengthens a spell for a clock set back', () => {
    const table = lostOn('post').wait(-600);
    expect(needsWaking(table.pawn, table.campaign.settings, table.time)).toBe(true);
    expect(stillLost(table.do('wake').wait(20))).toBe(1480);
  });
});
