import { signal } from '@preact/signals';
import * as v from 'valibot';
import { preference } from '../../platform/preferences';

const lastPlace = preference('place', v.string(), '');

function decode(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

const partsOf = (hash: string): string[] => hash.replace(/^#\/?/, '').split('/').filter(Boolean).map(decode);

// An installed app always starts at its bare address, so it is led back to where it was.
if (location.hash === '' && lastPlace.value) history.replaceState(null, '', lastPlace.value);

/** The address after `#/`, split at its slashes. */
export const route = signal(partsOf(location.hash));

export const href = (...parts: readonly string[]): string => `#/${parts.map(encodeURIComponent).join('/')}`;

function follow(): void {
  if (href(...partsOf(location.hash)) === href(...route.peek())) return;
  scrollTo(0, 0);
  route.value = partsOf(location.hash);
  // A shared link is opened once, not on every start.
  if (route.value[0] !== 'receive') lastPlace.value = location.hash;
}

addEventListener('hashchange', follow);

export function go(...parts: readonly string[]): void {
  location.hash = href(...parts);
  follow();
}

/** Goes on without leaving a step for the back button to return to. */
export function goInstead(...parts: readonly string[]): void {
  history.replaceState(null, '', href(...parts));
  follow();
}
