import type { JSX } from 'preact';
import { tollIn } from '../../../formats/told/deal';
import { listRewards } from '../../../rules/pawn/giving';
import type { Reward } from '../../../rules/pawn/reward';
import { usePawn } from '../context';
import { filledIn, RewardsField } from '../forms/rewards';
import { Edit } from '../sheet/edit';

interface Props {
  rule: string;
  label?: string;
  initial?: Reward[];
}

/** A zone's rule is only words, so the form opens on what they seem to take. */
export function Toll({ rule, label, initial = tollIn(rule) }: Props): JSX.Element {
  const { pawn, campaign } = usePawn();
  const named = label ?? `Apply the zone’s rule${initial[0] ? `: ${listRewards(initial)}` : ''}`;
  return (
    <Edit
      class="chip urgent"
      label={named}
      title={named}
      submit="Apply"
      initial={initial}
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
