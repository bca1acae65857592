import { clientsClaim } from 'workbox-core';
import { cleanupOutdatedCaches, PrecacheController, type PrecacheEntry } from 'workbox-precaching';

declare const self: {
  __WB_MANIFEST: PrecacheEntry[];
  skipWaiting(): Promise<void>;
  clients: { claim(): Promise<void> };
  addEventListener(type: 'fetch', listener: (event: Fetching) => void): void;
};

interface Fetching extends Event {
  readonly request: Request;
  respondWith(response: Promise<Response>): void;
  waitUntil(work: Promise<unknown>): void;
}

// With one route, Workbox's router would be weight and no help.
const app = new PrecacheController();
app.precache(self.__WB_MANIFEST);
self.addEventListener('fetch', (event) => {
  const { request } = event;
  const file = request.url.replace(/[?#].*/, '').replace(/\/$/, '/index.html');
  const cacheKey = request.method === 'GET' && app.getCacheKeyForURL(file);
  if (cacheKey) event.respondWith(app.strategy.handle({ request, event, params: { cacheKey } }));
});
cleanupOutdatedCaches();
clientsClaim();

addEventListener('message', ({ data }) => {
  if (data === 'take over') void self.skipWaiting();
  if (data === 'claim') void self.clients.claim();
});
