import type { ComponentChildren, JSX } from 'preact';
import { Frame, type Tab, useWide } from '../../kit/frame';
import { Result } from '../../kit/result';
import { route } from '../../kit/route';
import { Trouble } from '../../kit/trouble';
import type { Table } from '../../kit/use-table';
import { Journal } from '../on-demand';

interface Props {
  table: Pick<Table<{ name: string }>, 'sheet' | 'latest' | 'takeBack'>;
  header: (playShown: boolean) => ComponentChildren;
  /** The first two tabs, which differ between a character and a fight. */
  tabs: readonly [Tab, Tab];
  play: ComponentChildren;
  sheet: ComponentChildren;
  share: ComponentChildren;
}

const LAST_TABS: readonly Tab[] = [
  { path: 'journal', label: 'Journal', icon: 'journal' },
  { path: 'share', label: 'Share', icon: 'share' },
];

/** A phone shows one screen. A wide window keeps the first on the left, with the chosen one beside it. */
export function Panes({ table, header, tabs, play, sheet, share }: Props): JSX.Element {
  const wide = useWide();
  const [path = ''] = route.value;
  const others = new Map([
    ['sheet', sheet],
    ['journal', <Journal key="journal" sheet={table.sheet} />],
    ['share', share],
  ]);
  const chosen = others.get(path);
  const playShown = wide || !chosen;
  return (
    <Frame header={header(playShown)} tabs={[...tabs, ...LAST_TABS]} current={chosen ? path : 'play'}>
      <div class="pane core-pane">
        {playShown ? play : chosen}
        <Trouble />
        {(playShown || path !== 'share') && <Result table={table} />}
      </div>
      {wide && <div class="pane">{chosen ?? sheet}</div>}
    </Frame>
  );
}
