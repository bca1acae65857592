import type { JSX } from 'preact';
import { Lines } from './die';
import { Icon } from './icon';
import type { Table } from './use-table';

type Props = { table: Pick<Table<unknown>, 'sheet' | 'latest' | 'takeBack'> };

/** The last thing that happened, announced, with Undo beside it. */
export function Result({ table: { sheet, latest, takeBack } }: Props): JSX.Element {
  const undone = latest?.kind === 'undo';
  return (
    <div class="result">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long result scrolls, and must do so by keyboard too. */}
      <div role="status" aria-label="Last result" tabIndex={0}>
        {latest && (
          <div key={latest.n} class={undone ? 'struck' : 'tumble'}>
            {undone && <small>Undone:</small>}
            <Lines lines={latest.lines} />
          </div>
        )}
      </div>
      {sheet.redo !== null && (
        <button type="button" class="quiet" onClick={() => takeBack('redo')}>
          <Icon name="redo" /> Redo
        </button>
      )}
      <button type="button" class="quiet" disabled={sheet.undo === null} onClick={() => takeBack('undo')}>
        <Icon name="undo" /> Undo
      </button>
    </div>
  );
}
