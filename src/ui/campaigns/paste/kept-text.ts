import { signal } from '@preact/signals';
import * as v from 'valibot';
import { preference } from '../../../platform/preferences';

const LONGEST_KEPT = 100_000;

const Kept = v.object({
  /** The address of its paste box. */
  at: v.string(),
  text: v.string(),
  /** The zone that it opens with, when it is the rest of a post. */
  zone: v.optional(v.string()),
});

/** The text stays until it is saved, even if the phone closes the app while its user is in the forum. */
export const kept = preference('pasted-table', v.nullable(Kept), null);

export function keep(at: string, text: string, zone?: string): void {
  kept.value = text.length <= LONGEST_KEPT ? { at, text, zone } : null;
}

/** The zone that was pasted while Play was asking which zone this is. */
export const justPasted = signal('');
