// What the browser promises about keeping our data, and what the player has done about it.
import * as v from 'valibot';
import { Count, Time } from '../rules/shapes';
import { preference } from './preferences';

export const isInstalled = (): boolean => matchMedia('(display-mode: standalone)').matches;

/** An iPad calls itself a Mac, but has a touch screen. */
export const isIosTab = (): boolean =>
  /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1 && !isInstalled();

export const isPlainHttp = (): boolean => globalThis.isSecureContext === false;

export const askToPersist = async (): Promise<boolean> => (await navigator.storage?.persist?.()) ?? false;

const hasAsked = preference('asked-to-persist', v.boolean(), false);

/** Firefox puts the question to the player, so a tab asks once. Installing is what changes other browsers' answer. */
export function askToPersistOnce(): void {
  if (hasAsked.peek() && !isInstalled()) return;
  hasAsked.value = true;
  askToPersist().catch(() => undefined);
}

export const lastBackup = preference('backup', v.nullable(Time), null);

/** By campaign: when its desk last came out of a backup. */
export const desksRestored = preference('desks-restored', v.record(v.string(), Time), {});

/** The length of each journal at the last backup, or when the reminder was last put off. */
const backedUpTo = preference('backed-up-to', v.record(v.string(), Count), {});

type Journals = readonly { id: string; length: number }[];

export const playedSince = (sheets: Journals): number =>
  sheets.reduce((total, { id, length }) => total + Math.max(0, length - (backedUpTo.value[id] ?? 0)), 0);

export function countFrom(sheets: Journals): void {
  backedUpTo.value = Object.fromEntries(sheets.map(({ id, length }) => [id, length]));
}

export interface Room {
  readonly isKept: boolean;
  readonly bytes: number | null;
}

export async function roomTaken(): Promise<Room> {
  try {
    return { isKept: await navigator.storage.persisted(), bytes: (await navigator.storage.estimate()).usage ?? null };
  } catch {
    // Plain HTTP and some private windows have no such thing.
    return { isKept: false, bytes: null };
  }
}
