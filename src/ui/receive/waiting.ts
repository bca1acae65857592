import { signal } from '@preact/signals';

/** The links of a pasted message that are still to be opened. */
export const waitingLinks = signal<readonly string[]>([]);
