import { lazy } from '../kit/lazy';

export const Unreadable = lazy(async () => (await import('./unreadable-screen')).UnreadableScreen);
