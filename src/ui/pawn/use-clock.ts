import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Moment } from '../../../machines/pawn';
import type { ActionInput } from '../../rules/pawn/action';
import { dayIsOver, needsWaking } from '../../rules/pawn/clock';

const SECONDS_WHEN_CALM = 15;

/** Counts up every so often and on waking, so deadlines are compared with the clock again. `pace(true)` makes it each second. */
export function useTick(): { count: number; pace(urgent: boolean): void } {
  const [count, setCount] = useState(0);
  const isUrgent = useRef(false);
  useLayoutEffect(() => {
    const tick = (): void => setCount((old) => old + 1);
    let seconds = 0;
    const timer = setInterval(() => (++seconds % SECONDS_WHEN_CALM === 0 || isUrgent.current) && tick(), 1000);
    document.addEventListener('visibilitychange', tick);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', tick);
    };
  }, []);
  return {
    count,
    pace(urgent: boolean): void {
      isUrgent.current = urgent;
    },
  };
}

/** Ends each day that the clock has ended, one after another, and notes a clock that was set back. */
export function useDayTurning({ pawn, campaign, time }: Moment, act: (action: ActionInput) => Promise<boolean>): void {
  const isOver = dayIsOver(pawn, campaign.settings, time);
  const mustWake = needsWaking(pawn, campaign.settings, time);
  // Tried once for each day, so closing the dice pad is respected.
  useEffect(() => {
    if (isOver) void act({ do: 'end-day', day: pawn.day, by: 'clock' });
    else if (mustWake) void act({ do: 'wake' });
  }, [isOver, mustWake, pawn.day]);
}
