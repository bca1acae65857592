import { render } from 'preact';
import { keepOffline } from './platform/offline';
import { App, preloadScreens } from './ui/app';

preloadScreens();
const root = document.getElementById('app');
if (root) render(<App />, root);
keepOffline();
