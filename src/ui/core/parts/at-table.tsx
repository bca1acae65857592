import type { ComponentType, JSX } from 'preact';
import type { SheetKind } from '../../../rules/journal';
import { isRefusal } from '../../../rules/refusal';
import type { Opened } from '../../../store/sheets';
import { type Table, useTable } from '../../kit/use-table';
import { Unreadable } from '../../safety/unreadable';

interface Props<State> {
  kind: SheetKind<State>;
  opened: Opened<{ name: string }>;
  Screens: ComponentType<{ table: Table<State> }>;
}

export function AtTable<State>({ kind, opened, Screens }: Props<State>): JSX.Element {
  const table = useTable(kind, opened);
  return isRefusal(table) ? <Unreadable sheet={opened.sheet} reason={table.reason} /> : <Screens table={table} />;
}
