import './core.css';
import type { ComponentType, JSX } from 'preact';
import { armouryKind } from '../../rules/core/armoury';
import { characterKind } from '../../rules/core/character';
import { skirmishKind } from '../../rules/core/skirmish';
import type { SheetKind } from '../../rules/journal';
import { isRefusal } from '../../rules/refusal';
import type { Opened } from '../../store/sheets';
import { type Table, useTable } from '../kit/use-table';
import { Unreadable } from '../safety/unreadable';
import { ArmouryScreen } from './armoury/armoury-screen';
import { CharacterScreens } from './character/character-screens';
import { FightScreens } from './fight/fight-screens';

interface Props<State> {
  kind: SheetKind<State>;
  opened: Opened<{ name: string }>;
  Screens: ComponentType<{ table: Table<State> }>;
}

function AtTable<State>({ kind, opened, Screens }: Props<State>): JSX.Element {
  const table = useTable(kind, opened);
  return isRefusal(table) ? <Unreadable sheet={opened.sheet} reason={table.reason} /> : <Screens table={table} />;
}

export function CoreScreens({ opened }: { opened: Opened<{ name: string }> }): JSX.Element {
  switch (opened.sheet.kind) {
    case skirmishKind.id:
      return <AtTable kind={skirmishKind} opened={opened} Screens={FightScreens} />;
    case armouryKind.id:
      return <AtTable kind={armouryKind} opened={opened} Screens={ArmouryScreen} />;
    default:
      return <AtTable kind={characterKind} opened={opened} Screens={CharacterScreens} />;
  }
}
