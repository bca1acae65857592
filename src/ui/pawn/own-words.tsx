import type { JSX } from 'preact';
import { TextField } from '../kit/fields';
import { usePawn } from './context';
import { Edit } from './sheet/edit';

/** A note for the journal, or a question that waits for the GM's answer. */
export function OwnWords({ asks = false, class: look }: { asks?: boolean; class?: string }): JSX.Element {
  const hasGm = usePawn().campaign.run === 'gm';
  const label = asks ? 'Ask the GM' : 'Note';
  return (
    <Edit class={look} label={label} title={label} initial="" action={(text) => ({ do: 'say', text, asks })}>
      {(editing) => (
        <TextField
          label={asks ? 'Your question' : 'What to remember'}
          hint={
            hasGm ? `It goes out with your next report or post${asks ? '' : ', like all of the journal'}.` : undefined
          }
          long
          required
          {...editing}
        />
      )}
    </Edit>
  );
}
