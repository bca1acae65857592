import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { type Character, characterKind, playCharacter } from '../../../rules/core/character';
import { isDead, isWounded } from '../../../rules/core/health';
import { Stage } from '../../kit/frame';
import { href } from '../../kit/route';
import { SheetButton } from '../../kit/sheet-button';
import type { Table } from '../../kit/use-table';
import { CharacterSheet, ShareCharacter } from '../on-demand';
import { actOn } from '../parts/act';
import { AtTable, type OpenedProps } from '../parts/at-table';
import { Checks } from '../parts/checks';
import { Health } from '../parts/facts';
import { Panes } from '../parts/panes';

function CharacterScreens({ table }: { table: Table<Character> }): JSX.Element {
  const who = table.sheet.state;
  const act = actOn(table, playCharacter);
  // Once the checks are on the screen, so that the next tab does not wait for its code.
  useEffect(CharacterSheet.preload, []);
  return (
    <Panes
      table={table}
      tabs={[
        { path: 'play', label: 'Checks', icon: 'die' },
        { path: 'sheet', label: 'Sheet', icon: 'shield' },
      ]}
      header={() => (
        <>
          <div class="row core-title">
            <SheetButton name={who.name} />
            {isWounded(who) && <b class="bad">{isDead(who) ? 'Dead' : 'Wounded'}</b>}
            <a class="button quiet" href={href('core', 'skirmish')} aria-label="Skirmish: start a new one">
              Skirmish
            </a>
          </div>
          <Health who={who} />
        </>
      )}
      play={
        <Stage label="Checks">
          <Checks who={who} settings={who.settings} onRoll={(check) => act({ do: 'check', ...check })} />
        </Stage>
      }
      sheet={<CharacterSheet who={who} act={act} />}
      share={<ShareCharacter sheet={table.sheet} />}
    />
  );
}

export const CharacterTable = ({ opened }: OpenedProps): JSX.Element => (
  <AtTable kind={characterKind} opened={opened} Screens={CharacterScreens} />
);
