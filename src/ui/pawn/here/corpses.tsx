import type { JSX } from 'preact';
import { dropOdds } from '../../../odds/pawn/errands';
import { percent } from '../../../odds/percent';
import { minutesUntil } from '../../../rules/pawn/clock';
import type { QuestDrop } from '../../../rules/pawn/enemy';
import type { Corpse } from '../../../rules/pawn/pawn';
import { matterText } from '../../../rules/pawn/question';
import { corpsesHere, ownLootTable } from '../../../rules/pawn/spoils';
import { duration } from '../../../rules/words';
import { CheckField, NumberField, TextField } from '../../kit/fields';
import { Section } from '../../kit/frame';
import { type Editing, keysOf } from '../../kit/list-field';
import { usePawn } from '../context';
import { namesOf } from '../forms/rewards';
import { ActButton, RulesLink, useOddsShown } from '../parts';
import { Edit, Listed } from '../sheet/edit';

interface Aim extends QuestDrop {
  isDrop: boolean;
}

function AimFields({ corpse, ...aim }: Editing<Aim> & { corpse: Corpse }): JSX.Element {
  const { pawn, campaign } = usePawn();
  const at = keysOf(aim);
  const known = [
    ...namesOf(ownLootTable(campaign, corpse.name)),
    ...pawn.quests.filter(({ done }) => !done).map(({ wants }) => wants.name),
  ];
  const showsOdds = useOddsShown() && aim.value.failure >= 0;
  return (
    <>
      <TextField
        label="Target"
        required
        suggestions={known}
        hint="Naming a thing raises its odds and lowers the others’."
        {...at('name')}
      />
      <CheckField
        label="It is a quest drop"
        hint="It has a failure number, and is settled at once."
        {...at('isDrop')}
      />
      {aim.value.isDrop && (
        <NumberField
          label="Failure number"
          max={100}
          hint={showsOdds ? `${percent(dropOdds(aim.value))} to roll above it.` : undefined}
          {...at('failure')}
        />
      )}
    </>
  );
}

function CorpseLine({ corpse }: { corpse: Corpse }): JSX.Element {
  const { pawn } = usePawn();
  const showsOdds = useOddsShown();
  const { id, name } = corpse;
  return (
    <Listed name={name} notes={[`Gone in ${duration(minutesUntil(pawn, corpse.until))}`]}>
      <Edit<Aim>
        label="Target"
        title={`Target something on ${name}`}
        submit="Roll D100"
        initial={{ name: '', isDrop: false, failure: 50 }}
        action={({ isDrop, ...drop }) => ({ do: 'loot', corpse: id, ...(isDrop ? { drop } : { target: drop.name }) })}
      >
        {(aim) => <AimFields corpse={corpse} {...aim} />}
      </Edit>
      <ActButton action={{ do: 'loot', corpse: id }} name={`Loot ${name}`}>
        Loot
      </ActButton>
      {corpse.drops.map((drop) => (
        <ActButton key={drop.name} class="whole" action={{ do: 'loot', corpse: id, drop }}>
          Quest drop: {drop.name} <small>{showsOdds ? percent(dropOdds(drop)) : `over ${drop.failure}`}</small>
        </ActButton>
      ))}
    </Listed>
  );
}

export function Corpses(): JSX.Element | null {
  const { pawn, campaign } = usePawn();
  const corpses = corpsesHere(pawn, campaign);
  if (corpses.length + pawn.today.loot.length === 0) return null;
  return (
    <Section title="Spoils" actions={<RulesLink part="spoils" />}>
      <ul class="list">
        {corpses.map((corpse) => (
          <CorpseLine key={corpse.id} corpse={corpse} />
        ))}
      </ul>
      {corpses.length > 0 && <small>One attempt a corpse.</small>}
      {pawn.today.loot.map((attempt) => (
        <small key={attempt.corpse}>{matterText({ kind: 'loot', ...attempt })}. Settled at day’s end.</small>
      ))}
    </Section>
  );
}
