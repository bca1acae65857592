import type { ComponentType, JSX } from 'preact';
import type { SheetKind } from '../../../rules/journal';
import { isRefusal } from '../../../rules/refusal';
import type { Opened } from '../../../store/sheets';
import { type Table, useTable } from '../../kit/use-table';
import { Unreadable } from '../../safety/unreadable';

export interface OpenedProps {
  opened: Opened<{ name: string }>;
}

interface Props<State> extends OpenedProps {
  kind: SheetKind<State>;
  Screens: ComponentType<{ table: Table<State> }>;
}

export function AtTable<State>({ kind, opened, Screens }: Props<State>): JSX.Element {
  const table = useTable(kind, opened);
  return isRefusal(table) ? <Unreadable sheet={opened.sheet} reason={table.reason} /> : <Screens table={table} />;
}
