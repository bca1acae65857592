import type { JSX } from 'preact';
import { isInstalled, isIosTab, isPlainHttp } from '../../platform/keeping';
import { installOffer } from '../../platform/offline';
import { href } from '../kit/route';
import { Page, Section } from '../kit/sections';
import { BackupButton } from '../safety/backup-button';

const BackUpFirst = (): JSX.Element => (
  <li>
    If you have played here, save your sheets to a file.
    <div class="row">
      <BackupButton />
    </div>
  </li>
);

const RestoreLast = ({ where }: { where: string }): JSX.Element => (
  <li>
    {where}, tap <b>Open a file or link</b> and choose that file.
  </li>
);

const OverPlainHttp = (): JSX.Element => (
  <>
    <p>This address is plain HTTP. You can play, and every roll is saved, but the browser holds back:</p>
    <ul>
      <li>opening with no connection, and installing</li>
      <li>its promise to keep your sheets</li>
      <li>the camera, the clipboard and the share sheet</li>
      <li>keeping the screen awake</li>
    </ul>
    <Section title="Move to an HTTPS address">
      <p>Sheets belong to the address where they were made, so they need carrying over.</p>
      <ol class="settings-steps">
        <BackUpFirst />
        <li>Ask whoever runs the app for an address that starts with https.</li>
        <RestoreLast where="At that address" />
      </ol>
    </Section>
  </>
);

const OnIos = (): JSX.Element => (
  <>
    <p>
      Safari can erase a site’s data after seven days without a visit. An app on the Home Screen is spared, but it
      starts empty, so your sheets need carrying over.
    </p>
    <ol class="settings-steps">
      <BackUpFirst />
      <li>
        Tap Safari’s <b>Share</b> button, then <b>Add to Home Screen</b>.
      </li>
      <RestoreLast where="Open Pawn from the Home Screen" />
    </ol>
    <p class="faint">Links from a chat still open in Safari. Copy them, and paste them into Receive in the app.</p>
  </>
);

const Elsewhere = (): JSX.Element => (
  <>
    <p>Installed, the app opens from its own icon, fills the screen, and is likelier to have its sheets kept.</p>
    {installOffer.value ? (
      <button type="button" class="primary" onClick={installOffer.value}>
        Install
      </button>
    ) : (
      <p>
        In your browser’s menu, choose <b>Install app</b> or <b>Add to Home screen</b>.
      </p>
    )}
  </>
);

function Advice(): JSX.Element {
  if (isPlainHttp()) return <OverPlainHttp />;
  if (isInstalled()) return <p>The app is installed, and you are using it now.</p>;
  return isIosTab() ? <OnIos /> : <Elsewhere />;
}

export const InstallPage = (): JSX.Element => (
  <Page title="Install the app" back={href('settings')}>
    <Advice />
  </Page>
);
