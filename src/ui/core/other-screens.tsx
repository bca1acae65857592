import type { JSX } from 'preact';
import { armouryKind } from '../../rules/core/armoury';
import { characterKind } from '../../rules/core/character';
import type { Opened } from '../../store/sheets';
import { ArmouryScreen } from './armoury/armoury-screen';
import { CharacterScreens } from './character/character-screens';
import { AtTable } from './parts/at-table';

/** The sheets that are not a fight. */
export const OtherScreens = ({ opened }: { opened: Opened<{ name: string }> }): JSX.Element =>
  opened.sheet.kind === armouryKind.id ? (
    <AtTable kind={armouryKind} opened={opened} Screens={ArmouryScreen} />
  ) : (
    <AtTable kind={characterKind} opened={opened} Screens={CharacterScreens} />
  );
