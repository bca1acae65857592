import { render } from 'preact';
import { keepOffline } from './platform/offline';
import { App } from './ui/app';

const root = document.getElementById('app');
if (root) render(<App />, root);
keepOffline();
