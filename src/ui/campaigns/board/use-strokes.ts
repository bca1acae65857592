import { useEffect, useRef, useState } from 'preact/hooks';
import type { Campaign } from '../../../rules/pawn/campaign';
import { type Edit, inTurn } from '../../../rules/pawn/editing/edits';
import { upset } from '../../../rules/pawn/editing/upsets';
import { isRefusal } from '../../../rules/refusal';
import { trouble } from '../../kit/trouble';
import { useEditor } from '../editor';

const PAUSE_MS = 400;

/**
 * Shows each stroke at once, and saves a run of them at the next pause, or on leaving. Saving every square of a
 * large campaign by itself would hold up the brush.
 */
export function useStrokes(): { shown: Campaign; unsaved: boolean; stroke: (edit: Edit) => void } {
  const { campaign, pawns, save } = useEditor();
  const [wet, setWet] = useState<Campaign | null>(null);
  const run = useRef<{ edits: Edit[]; last: Campaign | null; timer?: ReturnType<typeof setTimeout> }>({
    edits: [],
    last: null,
  }).current;

  async function flush(): Promise<void> {
    clearTimeout(run.timer);
    const { last } = run;
    if (run.edits.length === 0) return;
    await save(inTurn(run.edits.splice(0)));
    if (run.last !== last) return;
    run.last = null;
    setWet(null);
  }

  useEffect(() => {
    const leave = (): void => void flush();
    document.addEventListener('visibilitychange', leave);
    return () => {
      document.removeEventListener('visibilitychange', leave);
      leave();
    };
  }, []);

  function stroke(edit: Edit): void {
    const before = run.last ?? campaign;
    const after = edit(before);
    const refusal = isRefusal(after)
      ? after
      : upset(
          pawns.map(({ state }) => state),
          before,
          after,
        );
    trouble.value = refusal?.reason ?? null;
    if (refusal || isRefusal(after)) return;
    run.edits.push(edit);
    run.last = after;
    setWet(after);
    clearTimeout(run.timer);
    run.timer = setTimeout(flush, PAUSE_MS);
  }

  return { shown: wet ?? campaign, unsaved: wet !== null, stroke };
}
