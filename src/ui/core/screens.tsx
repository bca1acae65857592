import './core.css';
import type { JSX } from 'preact';
import { ARMOURY_KIND, SKIRMISH_KIND } from '../../rules/core/kinds';
import { lazy } from '../kit/lazy';
import { ArmouryTable } from './on-demand';
import type { OpenedProps } from './parts/at-table';

const FightTable = lazy(async () => (await import('./fight/fight-screens')).FightTable);
const CharacterTable = lazy(async () => (await import('./character/character-screens')).CharacterTable);

/** Each kind of sheet fetches only its own screens. */
export function CoreScreens({ opened }: OpenedProps): JSX.Element {
  if (opened.sheet.kind === SKIRMISH_KIND) return <FightTable opened={opened} />;
  return opened.sheet.kind === ARMOURY_KIND ? <ArmouryTable opened={opened} /> : <CharacterTable opened={opened} />;
}
