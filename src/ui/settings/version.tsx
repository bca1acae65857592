import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isPlainHttp } from '../../platform/keeping';
import { applyUpdate, canWorkOffline, isCached, lookForUpdate, updateReady } from '../../platform/offline';
import { repair } from '../../platform/repair';
import { Section } from '../kit/sections';
import { attempt } from '../kit/trouble';
import { Fact } from './fact';

const ANSWERS = {
  looking: 'Looking…',
  found: 'Fetching a new version…',
  none: 'This is the newest version.',
  unreachable: 'The app’s site cannot be reached. Try again when you have a connection.',
};

/** The first script is named by a hash of all the code, which tells two builds of one version apart. */
const buildName = (): string =>
  document
    .querySelector('script[src]')
    ?.getAttribute('src')
    ?.match(/\/index-([\w-]+)\.js$/)?.[1] ?? 'development';

function whyNotCached(): string {
  if (isPlainHttp()) return 'This address is plain HTTP. See “Install the app”.';
  return canWorkOffline()
    ? 'Stay connected for a moment. If this stays, try Repair.'
    : 'This browser does not allow it.';
}

export function Version(): JSX.Element {
  const [answer, setAnswer] = useState<keyof typeof ANSWERS>();
  async function look(): Promise<void> {
    setAnswer('looking');
    setAnswer(await lookForUpdate());
  }
  return (
    <Section title="The app">
      <ul class="list settings-facts">
        <Fact isGood={isCached.value} hint={isCached.value ? undefined : whyNotCached()}>
          {isCached.value ? 'Ready to play with no connection.' : 'Needs a connection to open.'}
        </Fact>
        <Fact isGood={!updateReady.value} hint={`Build ${buildName()}`}>
          Version {APP_VERSION}.{' '}
          <span role="status">{updateReady.value ? 'A new version is ready.' : answer && ANSWERS[answer]}</span>
        </Fact>
      </ul>
      <div class="columns settings-buttons">
        {updateReady.value ? (
          <button type="button" class="primary" onClick={applyUpdate}>
            Update
          </button>
        ) : (
          <button type="button" onClick={canWorkOffline() ? look : applyUpdate}>
            Look for an update
          </button>
        )}
        <button type="button" onClick={() => attempt(repair)}>
          Repair
        </button>
      </div>
      <small>Repair fetches the app again. It leaves your sheets and campaigns alone.</small>
    </Section>
  );
}
