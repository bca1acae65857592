import { signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { isRefusal, type Refusal } from '../../rules/refusal';
import { isFull, isStorageFault } from '../../store/db';
import { route } from './route';

/** Why the last tap did nothing. It shows in the topmost dialog, or else on the screen. */
export const trouble = signal<string | null>(null);

/** How to close each open dialog, the topmost last. */
export const openDialogs = signal<readonly (() => void)[]>([]);

route.subscribe(() => {
  trouble.value = null;
});

export const Alert = ({ children }: { children: ComponentChildren }): JSX.Element => (
  <div role="alert" class="alert">
    {children}
  </div>
);

const FULL = 'Not saved: this phone is out of space. Free some, then try again.';
const DROPPED = 'Not saved: the browser’s storage is not answering. Try again, or restart the app.';

export const downloadBackup = (): Promise<boolean> => attempt(async () => (await import('../safety/back-up')).backUp());

export function Trouble({ inDialog }: { inDialog?: () => void }): JSX.Element | null {
  if (!trouble.value || openDialogs.value.at(-1) !== inDialog) return null;
  return (
    <Alert>
      {trouble.value}{' '}
      {[FULL, DROPPED].includes(trouble.value) && (
        <button type="button" class="quiet" onClick={downloadBackup}>
          Download a backup
        </button>
      )}
    </Alert>
  );
}

export const causeOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Runs a job, shows its refusal or failure in place, and says whether it went through. */
export async function attempt(job: () => Promise<Refusal | null | undefined> | Promise<void>): Promise<boolean> {
  trouble.value = null;
  try {
    const result = await job();
    if (isRefusal(result)) trouble.value = result.reason || null;
    return !isRefusal(result);
  } catch (error) {
    if (isStorageFault(error)) trouble.value = isFull(error) ? FULL : DROPPED;
    else if (/preload|module/.test(causeOf(error)) && !navigator.onLine)
      trouble.value = 'The app is not all here yet. Connect once more, and reload.';
    else trouble.value = `That did not work, and nothing was saved: ${causeOf(error)}`;
    return false;
  }
}
