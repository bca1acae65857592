import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { dropOdds } from '../../../odds/pawn/errands';
import { percent } from '../../../odds/percent';
import type { QuestDrop } from '../../../rules/pawn/enemy';
import type { Corpse } from '../../../rules/pawn/pawn';
import { ownLootTable } from '../../../rules/pawn/spoils';
import { named } from '../../../rules/words';
import { CheckField, NumberField, TextField } from '../../kit/fields';
import { FormDialog } from '../../kit/form';
import { usePawn } from '../context';
import { Picks } from '../forms/picks';
import { namesOf } from '../forms/rewards';
import { useOddsShown } from '../parts';

/** Loots a corpse for one thing in particular. */
export function AimDialog({ corpse, onClose }: { corpse: Corpse; onClose: () => void }): JSX.Element {
  const { pawn, campaign, act } = usePawn();
  const [name, setName] = useState('');
  const [failure, setFailure] = useState<number | null>(null);
  const carried = namesOf([...ownLootTable(campaign, corpse.name), ...corpse.drops]);
  const wanted = pawn.quests.filter(({ done }) => !done).flatMap(({ wants }) => wants?.name ?? []);
  const known = named(corpse.drops, name);
  const drop: QuestDrop | null = known ?? (failure === null ? null : { name, failure });
  const chance = useOddsShown() && drop && drop.failure >= 0 ? `${percent(dropOdds(drop))} to roll above it.` : '';
  return (
    <FormDialog
      title={`Loot ${corpse.name}`}
      submit="Roll D100"
      onClose={onClose}
      onSubmit={() => act({ do: 'loot', corpse: corpse.id, ...(drop ? { drop } : { target: name }) })}
    >
      <TextField
        label="Looking for"
        required={failure !== null}
        placeholder="anything"
        suggestions={[...new Set([...carried, ...wanted])]}
        hint={
          known
            ? `A quest drop, with a failure number of ${known.failure}. ${chance}`
            : 'Naming a thing raises its odds and lowers the others’.'
        }
        value={name}
        onChange={setName}
      />
      <Picks label="It may carry" names={carried} onPick={setName} />
      {campaign.run === 'gm' && !known && (
        <CheckField
          label="It is a quest drop"
          hint="The GM gave a failure number to beat, so it is settled at once."
          value={failure !== null}
          onChange={(isDrop) => setFailure(isDrop ? 50 : null)}
        />
      )}
      {failure !== null && !known && (
        <NumberField label="Failure number" max={100} hint={chance} value={failure} onChange={setFailure} />
      )}
    </FormDialog>
  );
}
