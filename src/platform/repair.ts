import { type Refusal, refuse } from '../rules/refusal';
import { canWorkOffline, WORKER } from './offline';

/** The worker's own script is never cached, so it shows whether the site is there. A Wi-Fi sign-in page is no script. */
const canReachSite = (): Promise<boolean> =>
  fetch(WORKER, { cache: 'no-store' }).then(
    ({ ok, headers }) => ok && /javascript/.test(headers.get('Content-Type') ?? ''),
    () => false,
  );

/** Throws away the app's cached code, and no data, then fetches it afresh. Other apps on the same host keep theirs. */
export async function repair(): Promise<Refusal | null> {
  if (!(await canReachSite()))
    return refuse('offline', 'Repair fetches the app again, and its site cannot be reached. Nothing was changed.');
  const scope = new URL('./', location.href).href;
  const registration = canWorkOffline() ? await navigator.serviceWorker.getRegistration() : undefined;
  if (registration?.scope === scope) {
    await registration.unregister();
    for (const name of await caches.keys()) if (name.endsWith(scope)) await caches.delete(name);
  }
  location.reload();
  return null;
}
