import type { JSX } from 'preact';
import { dropOdds } from '../../../odds/pawn/errands';
import { percent } from '../../../odds/percent';
import { minutesUntil } from '../../../rules/pawn/clock';
import type { Corpse } from '../../../rules/pawn/pawn';
import { corpsesHere } from '../../../rules/pawn/spoils';
import { duration, plural } from '../../../rules/words';
import { Opener } from '../../kit/opener';
import { Section } from '../../kit/sections';
import { usePawn } from '../context';
import { ActButton, RulesLink, useOddsShown } from '../parts';
import { Listed } from '../sheet/edit';
import { AimDialog } from './aiming';

function CorpseLine({ corpse }: { corpse: Corpse }): JSX.Element {
  const { pawn } = usePawn();
  const showsOdds = useOddsShown();
  const { id, name } = corpse;
  return (
    <Listed name={name} notes={[`Gone in ${duration(minutesUntil(pawn, corpse.until))}`]}>
      <Opener class="quiet" label="Loot for…" name={`Loot for… something on ${name}`}>
        {(close) => <AimDialog corpse={corpse} onClose={close} />}
      </Opener>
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
  const attempts = pawn.today.loot.length;
  if (corpses.length + attempts === 0) return null;
  return (
    <Section title="Spoils" actions={<RulesLink part="spoils" />}>
      <ul class="list">
        {corpses.map((corpse) => (
          <CorpseLine key={corpse.id} corpse={corpse} />
        ))}
      </ul>
      {corpses.length > 0 && <small>One attempt a corpse.</small>}
      {attempts > 0 && <small>{plural(attempts, 'loot roll')} to be settled at day’s end.</small>}
    </Section>
  );
}
