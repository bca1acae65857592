import './settings.css';
import type { JSX } from 'preact';
import { Icon, type IconName } from '../kit/icon';
import { href } from '../kit/route';
import { Page } from '../kit/sections';
import { UnreadableRecords } from '../safety/unreadable-records';
import { Backups } from './backups';
import { BinPage } from './bin';
import { InstallPage } from './install';
import { AtTheTable } from './table';
import { Version } from './version';

const Link = ({ to, icon, children }: { to: string; icon: IconName; children: string }): JSX.Element => (
  <a class="button" href={href('settings', to)}>
    <Icon name={icon} /> {children}
  </a>
);

export default function SettingsPage({ path }: { path: string[] }): JSX.Element {
  if (path[0] === 'bin') return <BinPage />;
  if (path[0] === 'install') return <InstallPage />;
  return (
    <Page title="Settings">
      <UnreadableRecords />
      <Backups />
      <nav class="columns settings-buttons" aria-label="More settings">
        <Link to="install" icon="pawn">
          Install the app
        </Link>
        <Link to="bin" icon="bin">
          Delete, and the bin
        </Link>
      </nav>
      <AtTheTable />
      <Version />
    </Page>
  );
}
