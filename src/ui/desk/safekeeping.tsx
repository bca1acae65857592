import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { askToPersistOnce, lastBackup } from '../../platform/keeping';
import { href } from '../kit/route';
import { Section } from '../kit/sections';
import { BackupButton } from '../safety/backup-button';
import { lastBackupText } from '../settings/when';

/** A GM may have no sheet of their own, and so none of the reminders that come with one. */
export function Safekeeping(): JSX.Element {
  useEffect(askToPersistOnce, []);
  return (
    <Section title="Keep it safe">
      <p>Your desk and campaign are only on this phone. {lastBackupText(lastBackup.value)}</p>
      <div class="row">
        <BackupButton look="" />
        <a class="button" href={href('settings')}>
          Settings
        </a>
      </div>
    </Section>
  );
}
