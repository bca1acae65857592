import type { JSX } from 'preact';
import { applyUpdate, lookForUpdate } from '../../platform/offline';
import { openSheetId } from '../../platform/preferences';
import { isRefusal, type Refusal, refuse } from '../../rules/refusal';
import { db, outdated } from '../../store/db';
import { openSheet, undoOrRedo } from '../../store/sheets';
import { kindOf } from '../../store/unreadable';
import { goInstead } from '../kit/route';
import { Page } from '../kit/sections';
import { Alert, attempt, causeOf } from '../kit/trouble';
import { BackupButton } from './backup-button';
import { WaysOn } from './ways-on';

const Outdated = (): JSX.Element => (
  <Page title="The app has been updated" back={null}>
    <p>A newer version has opened your sheets, perhaps in another tab. All that you played is saved.</p>
    <button type="button" class="primary" onClick={() => lookForUpdate().then(applyUpdate)}>
      Carry on in the new version
    </button>
  </Page>
);

const NoStorage = ({ error }: { error: unknown }): JSX.Element => (
  <Page title="This browser cannot keep sheets" back={null}>
    <Alert>Its storage is switched off or is not answering, so nothing that you played here would be saved.</Alert>
    <ul>
      <li>If this opened inside a chat app or a private window, open it in your usual browser.</li>
      <li>Allow this site to store data (cookies and site data).</li>
      <li>If you have played here before, free some space and restart the browser. The app has erased nothing.</li>
    </ul>
    <button type="button" class="primary" onClick={() => location.reload()}>
      Try again
    </button>
    <small>The browser said: {causeOf(error)}</small>
  </Page>
);

/** A sheet that crashes its own screen has no other way to reach Undo. */
async function undoLastTap(): Promise<Refusal | null> {
  const opened = await openSheet(openSheetId.value ?? '');
  const kind = opened && kindOf(opened.sheet);
  if (!kind) return refuse('no-undo', 'There is nothing to undo.');
  const page = await undoOrRedo(kind, opened.sheet, 'undo', Date.now());
  return isRefusal(page) ? page : null;
}

export function Crash({ error, retry }: { error: unknown; retry: () => void }): JSX.Element {
  if (outdated.value) return <Outdated />;
  if (db.hasFailed()) return <NoStorage error={error} />;
  function backToPlay(): void {
    goInstead('play');
    retry();
  }
  return (
    <Page title="This screen broke" back={null}>
      <Alert>The fault is the app’s. Every roll that you saw is saved.</Alert>
      <div class="columns wide">
        <button type="button" onClick={backToPlay}>
          Back to play
        </button>
        <button type="button" onClick={async () => (await attempt(undoLastTap)) && backToPlay()}>
          Undo the last tap
        </button>
      </div>
      <WaysOn />
      <BackupButton />
      <small>
        Version {APP_VERSION}: {causeOf(error)}
      </small>
    </Page>
  );
}
