import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { openSheetId } from '../../platform/preferences';
import { hasSheet, listSheets } from '../../store/sheets';
import { Unreadable } from './unreadable';

type Found = 'nothing' | 'unreadable' | { error: unknown };

async function openLastPlayed(id: string | null): Promise<Found | undefined> {
  if (id !== null && (await hasSheet(id))) return 'unreadable';
  const sheets = await listSheets();
  const last = sheets.length > 0 && sheets.find((await import('../menu/menu')).isPlayable);
  if (!last) return 'nothing';
  openSheetId.value = last.id;
  return undefined;
}

/** No sheet is remembered, or it is gone. Browsers can lose localStorage and keep the sheets, so the last played opens. */
export function NoSheet({ id, children }: { id: string | null; children: JSX.Element }): JSX.Element | null {
  const [found, setFound] = useState<Found>();
  useEffect(() => void openLastPlayed(id).then(setFound, (error) => setFound({ error })), [id]);
  if (typeof found === 'object') throw found.error;
  if (found === 'unreadable') return <Unreadable reason="Its record on this phone is damaged." />;
  return found ? children : null;
}
