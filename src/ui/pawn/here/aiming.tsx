import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import * as v from 'valibot';
import { dropOdds } from '../../../odds/pawn/errands';
import { percent } from '../../../odds/percent';
import { preference } from '../../../platform/preferences';
import { QuestDrop } from '../../../rules/pawn/enemy';
import type { Corpse } from '../../../rules/pawn/pawn';
import { ownLootTable } from '../../../rules/pawn/spoils';
import { Id, Name } from '../../../rules/shapes';
import { named, sameName } from '../../../rules/words';
import { CheckField, NumberField, TextField } from '../../kit/fields';
import { FormDialog } from '../../kit/form';
import { usePawn } from '../context';
import { Picks } from '../forms/picks';
import { namesOf } from '../forms/rewards';
import { useOddsShown } from '../parts';

const MOST_REMEMBERED = 50;

/** The failure numbers that the player has entered, since a campaign with nothing prepared has none. */
const entered = preference('quest-drops', v.array(v.object({ sheet: Id, enemy: Name, ...QuestDrop.entries })), []);

export const DropChance = ({ drop }: { drop: QuestDrop }): JSX.Element | null =>
  useOddsShown() ? <small>{percent(dropOdds(drop))}</small> : null;

/** Loots a corpse for one thing in particular. */
export function AimDialog({ corpse, onClose }: { corpse: Corpse; onClose: () => void }): JSX.Element {
  const { pawn, campaign, act, table } = usePawn();
  const sheet = table.sheet.id;
  const earlier = entered.value.filter((one) => one.sheet === sheet && sameName(one.enemy, corpse.name));
  const wanted = pawn.quests.filter(({ done }) => !done).flatMap(({ wants }) => wants?.name ?? []);
  const last = earlier.findLast((one) => wanted.some((want) => sameName(want, one.name)));
  const [name, setTarget] = useState(last?.name ?? '');
  const [failure, setFailure] = useState(last?.failure ?? null);
  const carried = [...new Set(namesOf([...ownLootTable(campaign, corpse.name), ...corpse.drops, ...earlier]))];
  const known = named(corpse.drops, name);
  const drop: QuestDrop | null = known ?? (failure === null ? null : { name, failure });
  const chance = useOddsShown() && drop && drop.failure >= 0 ? `${percent(dropOdds(drop))} to roll above it.` : '';

  function setName(next: string): void {
    setTarget(next);
    if (named(earlier, next) ?? named(earlier, name)) setFailure(named(earlier, next)?.failure ?? null);
  }

  async function roll(): Promise<boolean> {
    const isDone = await act({ do: 'loot', corpse: corpse.id, ...(drop ? { drop } : { target: name }) });
    const others = entered.value.filter((one) => one !== named(earlier, name));
    if (isDone && drop && !known)
      entered.value = [...others, { sheet, enemy: corpse.name, ...drop }].slice(-MOST_REMEMBERED);
    return isDone;
  }

  return (
    <FormDialog title={`Loot ${corpse.name}`} submit="Roll D100" onClose={onClose} onSubmit={roll}>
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
