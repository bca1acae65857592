import { signal } from '@preact/signals';

export const WORKER = './service-worker.js';

export const canWorkOffline = (): boolean => 'serviceWorker' in navigator;

/** Whether the whole app is on this phone. */
export const isCached = signal(false);

/** A newer app is on this phone. It takes over when the player says so, or once every tab has closed. */
export const updateReady = signal(false);

/** The browser's own offer to install, where it makes one. */
export const installOffer = signal<(() => void) | null>(null);

let registration: ServiceWorkerRegistration | undefined;
let isUpdating = false;

function noteWaiting(): void {
  if (registration?.waiting && navigator.serviceWorker.controller) updateReady.value = true;
}

async function register(): Promise<void> {
  const { serviceWorker } = navigator;
  isCached.value = serviceWorker.controller !== null;
  serviceWorker.addEventListener('controllerchange', () => {
    if (isUpdating) location.reload();
    // Another tab took the update. This one plays on until its own player is ready.
    else if (isCached.value) updateReady.value = true;
    isCached.value = true;
  });
  registration = await serviceWorker.register(WORKER);
  const follow = (): void => registration?.installing?.addEventListener('statechange', noteWaiting);
  registration.addEventListener('updatefound', follow);
  follow();
  noteWaiting();
  // A page that loads as the first install ends, or by a hard reload, is left outside the cache until it asks.
  if (!serviceWorker.controller) void serviceWorker.ready.then(({ active }) => active?.postMessage('claim'));
}

/** Answers whether the app's site could be reached. */
export async function lookForUpdate(): Promise<'found' | 'none' | 'unreachable'> {
  try {
    if (!registration) await register();
    await registration?.update();
    return registration?.installing || updateReady.value ? 'found' : 'none';
  } catch {
    return 'unreachable';
  }
}

export function applyUpdate(): void {
  isUpdating = true;
  if (registration?.waiting) registration.waiting.postMessage('take over');
  else location.reload();
}

export function keepOffline(): void {
  if (!import.meta.env.PROD || !canWorkOffline()) return;
  addEventListener('beforeinstallprompt', (event) => {
    installOffer.value = (): void => {
      installOffer.value = null;
      if ('prompt' in event && typeof event.prompt === 'function') event.prompt();
    };
  });
  // A browser that forbids service workers still plays, and Settings says that it is not cached.
  addEventListener('load', () => register().catch(() => undefined));
  document.addEventListener('visibilitychange', () => document.hidden || void lookForUpdate());
}
