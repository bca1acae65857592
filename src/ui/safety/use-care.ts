import { useEffect, useState } from 'preact/hooks';
import * as v from 'valibot';
import { canKeepAwake, holdScreen, keepAwake } from '../../platform/awake';
import { askToPersistOnce, isIosTab, isPlainHttp, playedSince } from '../../platform/keeping';
import { updateReady } from '../../platform/offline';
import { preference } from '../../platform/preferences';
import type { AnySheet } from '../../rules/journal';
import { listSheets } from '../../store/sheets';

export type NoticeName = 'update' | 'http' | 'install' | 'backup';

/** About a week of a pawn's days. */
export const REMIND_AFTER = 200;

/** The notices that are given once. Settings goes on saying the same. */
export const noticesRead = preference('notices-read', v.array(v.string()), []);

/** Looks after the sheets while one is open, and answers with the notice that is due, if any. */
export function useCare(): NoticeName | null {
  const [sheets, setSheets] = useState<AnySheet[]>([]);
  useEffect(() => (keepAwake.value && canKeepAwake() ? holdScreen() : undefined), [keepAwake.value]);
  useEffect(() => {
    askToPersistOnce();
    // Counted on opening and on waking only, so the reminder never interrupts a fight.
    const count = (): unknown => document.hidden || listSheets().then(setSheets, () => undefined);
    count();
    document.addEventListener('visibilitychange', count);
    return () => document.removeEventListener('visibilitychange', count);
  }, []);

  if (updateReady.value) return 'update';
  if (isPlainHttp() && !noticesRead.value.includes('http')) return 'http';
  if (isIosTab() && !noticesRead.value.includes('install')) return 'install';
  return playedSince(sheets) >= REMIND_AFTER ? 'backup' : null;
}
