import type { JSX } from 'preact';
import { tollIn } from '../../../formats/told/deal';
import { usePawn } from '../context';
import { filledIn, RewardsField } from '../forms/rewards';
import { Edit } from '../sheet/edit';

/** A zone's rule is only words, so the form opens on what they seem to take. */
export function Toll({ rule }: { rule: string }): JSX.Element {
  const { pawn, campaign } = usePawn();
  return (
    <Edit
      class="chip urgent"
      label="Apply the zone’s rule"
      title="Apply the zone’s rule"
      submit="Apply"
      initial={tollIn(rule)}
      action={(rewards) => ({ do: 'grant', text: rule, rewards: filledIn(rewards) })}
    >
      {(editing) => (
        <>
          <p class="story">{rule}</p>
          <RewardsField label="What it gives or takes" campaign={campaign} pawn={pawn} {...editing} />
        </>
      )}
    </Edit>
  );
}
