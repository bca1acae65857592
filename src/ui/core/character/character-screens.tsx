import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { openSheetId } from '../../../platform/preferences';
import { type Character, characterKind, playCharacter } from '../../../rules/core/character';
import { isDead, isWounded } from '../../../rules/core/health';
import { whereaboutsOf } from '../../../store/core-whereabouts';
import { Stage } from '../../kit/frame';
import { go, href } from '../../kit/route';
import { SheetButton } from '../../kit/sheet-button';
import { useLive } from '../../kit/use-live';
import type { Table } from '../../kit/use-table';
import { CharacterSheet, ShareCharacter } from '../on-demand';
import { actOn } from '../parts/act';
import { AtTable, type OpenedProps } from '../parts/at-table';
import { Checks } from '../parts/checks';
import { Health } from '../parts/facts';
import { Panes } from '../parts/panes';

function SkirmishLink({ fight }: { fight: string | undefined }): JSX.Element {
  function goBack(id: string): void {
    openSheetId.value = id;
    go('play');
  }
  return fight ? (
    <button type="button" class="core-return" onClick={() => goBack(fight)}>
      To the fight
    </button>
  ) : (
    <a
      class="button quiet"
      href={href('core', 'skirmish', openSheetId.value ?? '')}
      aria-label="Skirmish: start a new one"
    >
      Skirmish
    </a>
  );
}

function CharacterScreens({ table }: { table: Table<Character> }): JSX.Element {
  const who = table.sheet.state;
  const act = actOn(table, playCharacter);
  const place = useLive(() => whereaboutsOf(table.sheet.id), table.sheet.id);
  const now = place?.fighter ?? who;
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
            {isWounded(now) && <small>({isDead(now) ? 'dead' : 'wounded'})</small>}
            <SkirmishLink fight={place?.fight.id} />
          </div>
          <Health who={now} />
          {place?.fighter && <small>Fighting in {place.fight.state.name}, with this health.</small>}
        </>
      )}
      play={
        <Stage label="Checks">
          {table.sheet.length === 1 && (
            <a class="button quiet" href={href('core', who.monster ? 'monster' : 'character')}>
              Make another {who.monster ? 'monster' : 'character'}
            </a>
          )}
          <Checks who={who} settings={who.settings} onRoll={(check) => act({ do: 'check', ...check })} />
        </Stage>
      }
      sheet={<CharacterSheet who={who} act={act} isFighting={now !== who} />}
      share={<ShareCharacter sheet={table.sheet} />}
    />
  );
}

export const CharacterTable = ({ opened }: OpenedProps): JSX.Element => (
  <AtTable kind={characterKind} opened={opened} Screens={CharacterScreens} />
);
