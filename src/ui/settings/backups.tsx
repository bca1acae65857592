import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { canShareFiles } from '../../platform/files';
import { askToPersist, lastBackup, type Room, roomTaken } from '../../platform/keeping';
import { type Refusal, refuse } from '../../rules/refusal';
import { Dialog } from '../kit/dialog';
import { Icon } from '../kit/icon';
import { Section } from '../kit/sections';
import { attempt } from '../kit/trouble';
import { backUp } from '../safety/back-up';
import { BackupButton } from '../safety/backup-button';
import { Fact } from './fact';
import { Restore } from './restore';
import { lastBackupText } from './when';

const DENIED = refuse('denied', 'The browser said no. It usually agrees once the app is installed.');

function Storage(): JSX.Element | null {
  const [room, setRoom] = useState<Room>();
  useEffect(() => void roomTaken().then(setRoom), []);
  if (!room) return null;
  const used = room.bytes === null ? '' : `The app and your sheets take ${(room.bytes / 1e6).toFixed(1)} MB.`;
  async function ask(): Promise<Refusal | null> {
    if (!(await askToPersist())) return DENIED;
    setRoom(await roomTaken());
    return null;
  }
  const remedy = (
    <button type="button" class="chip" onClick={() => attempt(ask)}>
      Ask it to keep them
    </button>
  );
  return (
    <Fact isGood={room.isKept} hint={used} remedy={remedy}>
      {room.isKept ? 'The browser has promised to keep your sheets.' : 'The browser may erase sheets to make room.'}
    </Fact>
  );
}

function RestoreButton(): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const [file, setFile] = useState<File>();
  return (
    <>
      <button type="button" onClick={() => input.current?.click()}>
        <Icon name="undo" /> Restore a backup
      </button>
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          setFile(currentTarget.files?.[0]);
          currentTarget.value = '';
        }}
      />
      {file && (
        <Dialog title="Restore a backup" onClose={() => setFile(undefined)}>
          <Restore file={file} />
        </Dialog>
      )}
    </>
  );
}

export const Backups = (): JSX.Element => (
  <Section title="Your sheets">
    <ul class="list settings-facts">
      <Fact
        isGood={lastBackup.value !== null}
        hint="Sheets are kept only on this phone. A backup is one file with all of them, and your campaigns, secrets included."
      >
        {lastBackupText(lastBackup.value)}
      </Fact>
      <Storage />
    </ul>
    <div class="columns settings-buttons">
      <BackupButton />
      {canShareFiles() && (
        <button type="button" onClick={() => attempt(() => backUp('share'))}>
          <Icon name="share" /> Send a backup
        </button>
      )}
      <RestoreButton />
    </div>
  </Section>
);
