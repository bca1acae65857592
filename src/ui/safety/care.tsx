import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { canKeepAwake, holdScreen, keepAwake } from '../../platform/awake';
import { askToPersistOnce, isIosTab, isPlainHttp, playedSince } from '../../platform/keeping';
import { updateReady } from '../../platform/offline';
import type { AnySheet } from '../../rules/journal';
import { listSheets } from '../../store/sheets';
import { Notice, type NoticeName, noticesRead } from './notice';

/** About a week of a pawn's days. */
const REMIND_AFTER = 200;

function noticeDue(sheets: readonly AnySheet[]): NoticeName | null {
  if (updateReady.value) return 'update';
  if (isPlainHttp() && !noticesRead.value.includes('http')) return 'http';
  if (isIosTab() && !noticesRead.value.includes('install')) return 'install';
  return playedSince(sheets) >= REMIND_AFTER ? 'backup' : null;
}

/** Looks after the phone and its sheets while one is open. */
export function Care(): JSX.Element | null {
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

  const due = noticeDue(sheets);
  return due && <Notice key={due} name={due} />;
}
