import * as v from 'valibot';
import { preference } from './preferences';

export const keepAwake = preference('awake', v.boolean(), true);

export const canKeepAwake = (): boolean => 'wakeLock' in navigator;

/** A phone that was put down for good may sleep after all. */
export const IDLE_MINUTES = 15;

/** Holds the screen on from each tap, until the returned function is called. */
export function holdScreen(): () => void {
  let lock: Promise<WakeLockSentinel | null> | null = null;
  let idle: ReturnType<typeof setTimeout> | undefined;

  function release(): void {
    clearTimeout(idle);
    void lock?.then((held) => held?.release());
    lock = null;
  }

  function hold(): void {
    clearTimeout(idle);
    idle = setTimeout(release, IDLE_MINUTES * 60_000);
    // A low battery may refuse.
    lock ??= navigator.wakeLock.request('screen').catch(() => null);
  }

  // Safari grants the lock only to a tap, and every browser drops it when the app is hidden.
  addEventListener('click', hold);
  document.addEventListener('visibilitychange', release);
  return () => {
    removeEventListener('click', hold);
    document.removeEventListener('visibilitychange', release);
    release();
  };
}
