import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { differences } from '../../rules/pawn/editing/differences';
import { withJottings } from '../../rules/pawn/editing/jottings';
import type { Pawn } from '../../rules/pawn/pawn';
import { useEditor } from './editor';

/** What a player entered during play that the campaign lacks, and the way to take it in. */
export function PlayNotes({ pawn: { name, jottings } }: { pawn: Pawn }): JSX.Element | null {
  const { campaign, save } = useEditor();
  const news = useMemo(() => differences(campaign, withJottings(campaign, jottings)), [campaign, jottings]);
  if (news.length === 0) return null;
  return (
    <div class="card stack tight">
      <p>
        <b>Entered during play.</b> {news.join(' ')}
      </p>
      <small>They are on {name}’s sheet, and already work in play. Take them in to edit or share them.</small>
      <button type="button" onClick={() => save((old) => withJottings(old, jottings))}>
        Take {name}’s notes into the campaign
      </button>
    </div>
  );
}
