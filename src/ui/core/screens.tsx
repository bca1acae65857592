import './core.css';
import type { JSX } from 'preact';
import { skirmishKind } from '../../rules/core/skirmish';
import type { Opened } from '../../store/sheets';
import { FightScreens } from './fight/fight-screens';
import { OtherScreens } from './on-demand';
import { AtTable } from './parts/at-table';

export const CoreScreens = ({ opened }: { opened: Opened<{ name: string }> }): JSX.Element =>
  opened.sheet.kind === skirmishKind.id ? (
    <AtTable kind={skirmishKind} opened={opened} Screens={FightScreens} />
  ) : (
    <OtherScreens opened={opened} />
  );
