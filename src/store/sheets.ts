import * as v from 'valibot';
import { isSame } from '../rules/changes';
import { AnySheet, begin, Entry, type Page, type Sheet, type SheetKind, takeBack } from '../rules/journal';
import { isRefusal, type Refusal, refuse } from '../rules/refusal';
import { describeIssue } from '../rules/shapes';
import { db, isInTransaction, watch } from './db';

export const STALE = refuse('stale', 'This sheet was just changed elsewhere, so that tap was not counted.');

/** Every readable sheet, the last played first. */
export async function listSheets(): Promise<AnySheet[]> {
  const rows = await db.transaction('r', db.sheets, () => db.sheets.toArray());
  return rows.filter((row) => v.is(AnySheet, row)).sort((a, b) => b.savedAt - a.savedAt);
}

export function asKind<State>(kind: SheetKind<State>, sheet: AnySheet): Sheet<State> | Refusal {
  if (sheet.kind !== kind.id) return refuse('other-kind', `${sheet.state.name} is another kind of sheet.`);
  const state = v.safeParse(kind.shape, sheet.state);
  if (!state.success)
    return refuse('unreadable', `${sheet.state.name} cannot be read: ${describeIssue(state.issues)}.`);
  return { ...sheet, state: state.output };
}

export async function sheetsOf<State>(kind: SheetKind<State>): Promise<Sheet<State>[]> {
  return (await listSheets()).flatMap((any) => {
    const sheet = asKind(kind, any);
    return isRefusal(sheet) ? [] : [sheet];
  });
}

export async function entryAt(id: string, n: number): Promise<Entry | null> {
  const row = await db.journal.get([id, n]);
  return v.is(Entry, row) ? row : null;
}

/** Entries `from` to `to`, both included, oldest first. */
export async function entriesOf(id: string, from: number, to: number): Promise<Entry[]> {
  const rows = await db.journal.where('[sheet+n]').between([id, from], [id, to], true, true).toArray();
  return rows.filter((row) => v.is(Entry, row));
}

export interface Opened<State> {
  readonly sheet: Sheet<State>;
  readonly latest: Entry | null;
}

/** Reads two rows, however long the journal is. */
export function openSheet(id: string): Promise<Opened<{ name: string }> | null> {
  return db.transaction('r', db.sheets, db.journal, async () => {
    const sheet = await db.sheets.get(id);
    return v.is(AnySheet, sheet) ? { sheet, latest: await entryAt(id, sheet.length) } : null;
  });
}

const listeners = new Set<(page: Page<unknown>) => void>();

/** Follows a sheet. What this tab saves is passed on at once, and not a second time when it is read back. */
export function watchSheet(
  id: string,
  next: (opened: Opened<{ name: string }> | null) => void,
  error: (cause: unknown) => void,
): () => void {
  let last: unknown;
  function pass(opened: Opened<{ name: string }> | null): void {
    if (!isSame(opened, last)) next(opened);
    last = opened;
  }
  const listener = ({ sheet, entry }: Page<unknown>): void => {
    if (sheet.id === id && v.is(AnySheet, sheet)) pass({ sheet, latest: entry });
  };
  listeners.add(listener);
  const stop = watch(() => openSheet(id), pass, error);
  return () => {
    listeners.delete(listener);
    stop();
  };
}

/** A page with the kind that vouches for its state. */
export interface Write {
  readonly kind: Pick<SheetKind<unknown>, 'shape'>;
  readonly page: Page<unknown>;
}

/**
 * Saves pages in one transaction, all or none. Each must follow straight on from what is stored (or from
 * the page before it), so a double tap or a second tab cannot spend the same D20 twice.
 */
export async function savePages(writes: readonly Write[]): Promise<Refusal | null> {
  for (const { kind, page } of writes) {
    const state = v.safeParse(kind.shape, page.sheet.state);
    if (!state.success) return refuse('out-of-range', `That cannot be saved: ${describeIssue(state.issues)}.`);
  }
  const pages = writes.map(({ page }) => page);
  const isAlone = !isInTransaction();
  const refusal = await db.transaction('rw', db.sheets, db.journal, async () => {
    const lengths = new Map<string, number>();
    for (const { sheet } of pages) {
      const stored = lengths.get(sheet.id) ?? lengthOf(await db.sheets.get(sheet.id));
      if (stored !== sheet.length - 1) return STALE;
      lengths.set(sheet.id, sheet.length);
    }
    await Promise.all(pages.flatMap(({ sheet, entry }) => [db.sheets.put(sheet), db.journal.add(entry)]));
    return null;
  });
  // Inside a larger transaction, nothing is on disk yet.
  if (isAlone && !refusal) for (const listener of listeners) pages.forEach(listener);
  return refusal;
}

/** An unreadable row has no length that any page follows, so it is never overwritten. */
const lengthOf = (row: unknown): number => (row === undefined ? 0 : v.is(AnySheet, row) ? row.length : Number.NaN);

/** Finds the pages of other sheets that belong in the same transaction as this one. */
export type Alongside<State> = (page: Page<State>) => Promise<Write[] | Refusal>;

export async function savePage<State>(
  kind: SheetKind<State>,
  page: Page<State>,
  alongside?: Alongside<State>,
): Promise<Refusal | null> {
  const others = (await alongside?.(page)) ?? [];
  return isRefusal(others) ? others : savePages([{ kind, page }, ...others]);
}

export const createSheet = <State>(
  kind: SheetKind<State>,
  id: string,
  state: State,
  time: number,
  text: string,
): Promise<Refusal | null> => savePage(kind, begin(kind, id, state, time, text));

export async function undoOrRedo<State>(
  kind: SheetKind<State>,
  sheet: Sheet<State>,
  which: 'undo' | 'redo',
  time: number,
  alongside?: Alongside<State>,
): Promise<Page<State> | Refusal> {
  const n = sheet[which];
  const top = n === null ? null : await entryAt(sheet.id, n);
  if (!top) return refuse(`no-${which}`, `There is nothing to ${which}.`);
  const page = takeBack(kind, sheet, top, time);
  return isRefusal(page) ? page : ((await savePage(kind, page, alongside)) ?? page);
}

/** True of an unreadable sheet too. */
export const hasSheet = async (id: string): Promise<boolean> => (await db.sheets.get(id)) !== undefined;
