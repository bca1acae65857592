import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { SAMPLE_CHARACTERS, SAMPLE_MONSTERS } from '../../../content/core/samples';
import { newId } from '../../../platform/random';
import { newCharacter } from '../../../rules/core/character';
import type { Creature, Profile } from '../../../rules/core/creature';
import { healthText, isDead } from '../../../rules/core/health';
import { situationsFor } from '../../../rules/core/numbers';
import { MOST_FIGURES, type Skirmish, sidesOf, stillHere } from '../../../rules/core/skirmish';
import { and, named } from '../../../rules/words';
import { createCharacter, listRecruits, type Recruit } from '../../../store/core';
import { Dialog } from '../../kit/dialog';
import { Stepper, TextField } from '../../kit/fields';
import { Icon } from '../../kit/icon';
import { keysOf } from '../../kit/list-field';
import { Opener } from '../../kit/opener';
import { href } from '../../kit/route';
import { attempt } from '../../kit/trouble';
import { useLive } from '../../kit/use-live';
import { sortText } from '../parts/facts';
import { Draft } from '../parts/form-button';
import { blankProfile, ProfileDialog } from '../parts/profile-fields';
import { Switches } from '../parts/switches';
import { useFight } from './context';

const SAMPLES = [...SAMPLE_MONSTERS, ...SAMPLE_CHARACTERS].map((creature): Recruit => ({ creature, sheet: null }));
const NO_SITUATIONS: string[] = [];

const usualSide = ({ figures }: Skirmish, { monster }: Creature): string =>
  figures.findLast((figure) => figure.monster === monster)?.side ?? (monster ? 'Monsters' : 'Heroes');

/** A character is offered once, and a sample gives way to a sheet of the same name. */
function onOffer(fight: Skirmish, own: readonly Recruit[]): Recruit[] {
  const present = stillHere(fight.figures);
  const sheets = own.map(({ creature }) => creature);
  return [
    ...own.filter(({ sheet }) => !present.some((figure) => sheet && figure.sheet === sheet)),
    ...SAMPLES.filter(({ creature: { name, monster } }) => !named(monster ? sheets : [...sheets, ...present], name)),
  ];
}

function Joining({ recruit, onClose }: { recruit: Recruit; onClose: () => void }): JSX.Element {
  const { fight, act } = useFight();
  const { creature, sheet } = recruit;
  return (
    <Draft
      title={`Add ${creature.name}`}
      submit="Add to the fight"
      start={{ side: usualSide(fight, creature), count: 1, situations: NO_SITUATIONS }}
      onSubmit={(joining) => act({ do: 'add', creature, sheet, ...joining })}
      onClose={onClose}
    >
      {(joining) => {
        const at = keysOf(joining);
        return (
          <>
            <TextField label="Side" required suggestions={[...sidesOf(fight), 'Heroes', 'Monsters']} {...at('side')} />
            {creature.monster && <Stepper label="of them" min={1} max={MOST_FIGURES} {...at('count')} />}
            {fight.round > 0 && <Switches situations={situationsFor(creature, ['initiative'])} {...at('situations')} />}
          </>
        );
      }}
    </Draft>
  );
}

const Introduction = ({ who }: { who: Creature }): JSX.Element => (
  <span class="grow">
    {who.name} <span class="faint">{sortText(who)}</span>{' '}
    <small>
      {who.weapon && `${who.weapon.name}. `}
      {isDead(who) ? 'Dead' : healthText(who)}
    </small>
  </span>
);

export function AddDialog({ onClose }: { onClose: () => void }): JSX.Element | null {
  const { fight, situation, act } = useFight();
  const own = useLive(listRecruits);
  const [chosen, setChosen] = useState<Recruit>();
  // Before the fight, the list comes back for the next kind of monster.
  if (chosen)
    return <Joining recruit={chosen} onClose={situation === 'preparing' ? () => setChosen(undefined) : onClose} />;
  if (!own) return null;
  const here = stillHere(fight.figures).map(({ name }) => name);
  // Before the fight a character needs no questions, so a party joins with a tap each.
  const choose = ({ creature, sheet }: Recruit): unknown =>
    creature.monster || situation !== 'preparing'
      ? setChosen({ creature, sheet })
      : act({ do: 'add', creature, sheet, side: usualSide(fight, creature), count: 1, situations: [] });

  /** It gets a sheet, so that it is on offer in later fights too. */
  async function keepMonster(profile: Profile): Promise<boolean> {
    const [sheet, creature] = [newId(), newCharacter(profile, fight.settings)];
    const isKept = await attempt(() => createCharacter(sheet, creature, Date.now()));
    if (isKept) setChosen({ creature, sheet });
    return isKept;
  }

  return (
    <Dialog title="Who joins?" onClose={onClose}>
      <small role="status">{here.length > 0 ? `In the fight: ${and(here)}.` : 'Nobody is in the fight yet.'}</small>
      <ul class="list core-roster">
        {onOffer(fight, own).map((recruit) => (
          <li key={recruit.sheet ?? recruit.creature.name}>
            <button type="button" class="tile" onClick={() => choose(recruit)}>
              <Introduction who={recruit.creature} />
              <Icon name="plus" />
            </button>
          </li>
        ))}
      </ul>
      <div class="columns wide">
        <Opener label="Make a monster">
          {(close) => (
            <ProfileDialog who={blankProfile(true)} settings={fight.settings} onSave={keepMonster} onClose={close} />
          )}
        </Opener>
        <a class="button" href={href('receive')}>
          Receive a sheet
        </a>
      </div>
      {here.length > 0 && (
        <div class="row form-foot">
          <button type="button" class="primary grow" onClick={onClose}>
            Done
          </button>
        </div>
      )}
    </Dialog>
  );
}
