import { createContext } from 'preact';
import { useContext, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Sheet } from '../../rules/journal';
import type { Campaign } from '../../rules/pawn/campaign';
import { type Edit, revert } from '../../rules/pawn/editing/edits';
import type { Pawn } from '../../rules/pawn/pawn';
import { isRefusal, type Refusal } from '../../rules/refusal';
import { type Edited, editCampaign, pawnsIn } from '../../store/campaign-edits';
import { loadCampaign } from '../../store/campaigns';
import { originOf } from '../../store/editions';
import { href } from '../kit/route';
import { attempt } from '../kit/trouble';
import { useLive } from '../kit/use-live';

export interface Editor {
  readonly campaign: Campaign;
  /** Those on this phone that play it. */
  readonly pawns: readonly Sheet<Pawn>[];
  /** Whether this copy is a players' edition. */
  readonly players: boolean;
  /** Says whether it was saved; if not, the reason is on the screen. */
  save(edit: Edit): Promise<boolean>;
  readonly undo: (() => Promise<boolean>) | null;
  /** The address of a place in this campaign. */
  to(...place: readonly string[]): string;
}

export const EditorContext = createContext<Editor | null>(null);

export function useEditor(): Editor {
  const editor = useContext(EditorContext);
  if (!editor) throw new Error('No campaign is open.');
  return editor;
}

const MOST_UNDOS = 20;

export function useOpenCampaign(id: string): Editor | Refusal | undefined {
  const stored = useLive(() => loadCampaign(id), id);
  const pawns = useLive(() => pawnsIn(id), id);
  const origin = useLive(() => originOf(id), id);
  const [steps, setSteps] = useState<readonly Edited[]>([]);
  // A save shows at once, without waiting to be read back.
  const [saved, setSaved] = useState<{ campaign: Campaign; over: typeof stored }>();
  const shown = useRef(stored);
  useLayoutEffect(() => {
    shown.current = stored;
  }, [stored]);
  if (!stored || !pawns || origin === undefined) return undefined;
  if (isRefusal(stored)) return stored;

  const run = (edit: Edit, note: (all: readonly Edited[], step: Edited) => readonly Edited[]): Promise<boolean> =>
    attempt(async () => {
      const step = await editCampaign(id, edit);
      if (isRefusal(step)) return step;
      setSaved({ campaign: step.after, over: shown.current });
      setSteps((all) => note(all, step));
      return null;
    });

  const last = steps.at(-1);
  return {
    campaign: saved?.over === stored ? saved.campaign : stored,
    pawns,
    players: origin?.players ?? false,
    save: (edit) => run(edit, (all, step) => (step.before === step.after ? all : [...all, step].slice(-MOST_UNDOS))),
    undo: last ? () => run(revert(last.before, last.after), (all) => all.filter((step) => step !== last)) : null,
    to: (...place) => href('campaigns', id, ...place),
  };
}
