import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Line } from '../../rules/dice';
import type { Entry } from '../../rules/journal';
import type { Opened } from '../../store/sheets';
import { Lines } from './die';
import { Icon } from './icon';

/** What a run of entries came to, shown in place of the last of them. */
export const summary = signal<{ after: Entry; lines: Line[] } | null>(null);

interface Props {
  table: Opened<unknown> & { takeBack(which: 'undo' | 'redo'): unknown };
  /** Takes no room until something happens on this screen. */
  onlyNew?: boolean;
  /** Shows only the last line, of a result that another screen tells in full. All of it is still announced. */
  brief?: boolean;
  /** A roll's outcome is its last line, so one that overflows opens at its end. */
  endsInOutcome?: boolean;
  /** It repeats words that the player has just typed, so only its end gets room. */
  isEcho?: boolean;
}

/** The last thing that happened, announced, with Undo beside it. */
export function Result({
  table: { sheet, latest, takeBack },
  onlyNew,
  brief,
  endsInOutcome,
  isEcho,
}: Props): JSX.Element {
  const [openedAt] = useState(sheet.length);
  const shown = onlyNew && sheet.length === openedAt ? null : latest;
  const lines = summary.value?.after === shown ? summary.value.lines : (shown?.lines ?? []);
  // On appearing it takes room from the screen, where the button that was pressed may lie.
  useEffect(
    () => void document.activeElement?.closest('.stage button')?.scrollIntoView({ block: 'nearest' }),
    [shown?.n, summary.value],
  );
  const box = useRef<HTMLDivElement>(null);
  useEffect(
    () => void box.current?.scrollTo(0, isEcho || (endsInOutcome && shown?.dice[0]) ? box.current.scrollHeight : 0),
    [shown?.n],
  );
  const undone = shown?.kind === 'undo';
  return (
    <div class={shown ? 'result' : 'unseen'}>
      {/* A long result scrolls, and must do so by keyboard too. */}
      <div
        ref={box}
        class={isEcho ? 'echo' : undefined}
        role="status"
        aria-label="Last result"
        tabIndex={shown ? 0 : -1}
      >
        {shown && (
          <div key={shown.n} class={undone ? 'struck' : 'tumble'}>
            {undone && <small>Undone:</small>}
            {brief && (
              <div class="unseen">
                <Lines lines={lines.slice(0, -1)} />
              </div>
            )}
            <Lines lines={brief ? lines.slice(-1) : lines} />
          </div>
        )}
      </div>
      {shown && sheet.redo !== null && (
        <button type="button" class="quiet" onClick={() => takeBack('redo')}>
          <Icon name="redo" /> Redo
        </button>
      )}
      {shown && (
        <button type="button" class="quiet" disabled={sheet.undo === null} onClick={() => takeBack('undo')}>
          <Icon name="undo" /> Undo
        </button>
      )}
    </div>
  );
}
