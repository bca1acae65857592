import { render } from 'preact';
import { keepOffline } from './platform/offline';
import { db } from './store/db';
import { App, preloadScreens } from './ui/app';

// A failure shows when the first query meets it.
db.open().catch(() => undefined);
preloadScreens();
const root = document.getElementById('app');
root?.replaceChildren();
if (root) render(<App />, root);
keepOffline();
