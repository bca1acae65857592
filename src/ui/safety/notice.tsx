import './notice.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import * as v from 'valibot';
import { countFrom } from '../../platform/keeping';
import { applyUpdate } from '../../platform/offline';
import { preference } from '../../platform/preferences';
import { listSheets } from '../../store/sheets';
import { Icon } from '../kit/icon';
import { go } from '../kit/route';
import { attempt, downloadBackup } from '../kit/trouble';

export type NoticeName = 'update' | 'http' | 'install' | 'backup';

/** The notices that are given once. Settings goes on saying the same. */
export const noticesRead = preference('notices-read', v.array(v.string()), []);

const NOTICES: Record<NoticeName, { text: string; label: string; act: () => unknown }> = {
  update: { text: 'A new version is ready.', label: 'Update', act: applyUpdate },
  http: { text: 'At this address the app will not open offline.', label: 'Why?', act: () => go('settings', 'install') },
  install: {
    text: 'Safari may erase your sheets unless you install.',
    label: 'Show me',
    act: () => go('settings', 'install'),
  },
  backup: {
    text: 'You have played a lot with no fresh backup.',
    label: 'Back up',
    act: downloadBackup,
  },
};

/** One line above the sheet. */
export function Notice({ name }: { name: NoticeName }): JSX.Element | null {
  const [putOff, setPutOff] = useState(false);
  const { text, label, act } = NOTICES[name];
  function dismiss(): void {
    setPutOff(true);
    if (name === 'backup') void attempt(async () => countFrom(await listSheets()));
    else if (name !== 'update') noticesRead.value = [...noticesRead.value, name];
  }
  if (putOff) return null;
  return (
    <aside class="safety-notice" aria-label="Notice">
      <p aria-live="polite">{text}</p>
      <button type="button" class="quiet" onClick={act}>
        {label}
      </button>
      <button type="button" class="quiet" aria-label="Not now" onClick={dismiss}>
        <Icon name="close" />
      </button>
    </aside>
  );
}
