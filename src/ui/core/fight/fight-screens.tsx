import './fight.css';
import './result.css';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { playSkirmish, situationOf } from '../../../../machines/skirmish';
import { actorOf, type Skirmish, skirmishKind } from '../../../rules/core/skirmish';
import { homecomingPages } from '../../../store/core-homecoming';
import type { Alongside } from '../../../store/sheets';
import type { Table } from '../../kit/use-table';
import { Aftermath, Figures, GmDialog, Painting, ShareFight, Ties } from '../on-demand';
import { actOn } from '../parts/act';
import { AtTable, type OpenedProps } from '../parts/at-table';
import { Panes } from '../parts/panes';
import { FightContext, type Tool, useFight } from './context';
import { digest } from './digest';
import { FightHeader } from './header';
import { SettingOut } from './setting-out';
import { Turn } from './turn';
import { resetZoom } from './use-zoom';

/** Whatever the fight calls for now. */
function Play(): JSX.Element {
  const { fight, situation, tool } = useFight();
  const actor = actorOf(fight);
  if (tool === 'paint' && fight.map) return <Painting />;
  if (situation === 'preparing' || (tool === 'place' && fight.map)) return <SettingOut />;
  if (situation === 'tied') return <Ties />;
  return actor ? <Turn actor={actor} /> : <Aftermath />;
}

function FightScreens({ table }: { table: Table<Skirmish> }): JSX.Element {
  const { sheet, latest } = table;
  const fight = sheet.state;
  const [tool, setTool] = useState<Tool>(null);
  useEffect(() => resetZoom, []);
  // Once the turn is on the screen, so that no dialog waits for its code.
  useEffect(GmDialog.preload, []);
  const situation = useMemo(() => situationOf(fight), [fight]);
  const onMap = fight.map !== null && (tool !== null || !['tied', 'over'].includes(situation));
  const homecoming: Alongside<Skirmish> = (page) => homecomingPages(fight, page);
  const act = actOn(table, playSkirmish, homecoming);
  return (
    <FightContext.Provider value={{ fight, situation, act, tool, setTool }}>
      <Panes
        table={{
          ...table,
          latest: latest && { ...latest, lines: digest(latest.lines) },
          takeBack: (which) => table.takeBack(which, homecoming),
        }}
        tabs={[
          { path: 'play', label: 'Fight', icon: 'sword' },
          { path: 'sheet', label: 'Figures', icon: 'shield' },
        ]}
        header={(playShown) => <FightHeader mapShown={playShown && onMap} />}
        play={<Play />}
        sheet={<Figures />}
        share={<ShareFight sheet={sheet} />}
      />
    </FightContext.Provider>
  );
}

export const FightTable = ({ opened }: OpenedProps): JSX.Element => (
  <AtTable kind={skirmishKind} opened={opened} Screens={FightScreens} />
);
