import type { JSX } from 'preact';
import type { Character, CharacterAction } from '../../../rules/core/character';
import { pointsWarning, statsText } from '../../../rules/core/creature';
import { refitCharacter } from '../../../rules/core/refit';
import { loadArmoury } from '../../../store/core';
import { NumberField, SelectField } from '../../kit/fields';
import { Stage } from '../../kit/frame';
import { keysOf } from '../../kit/list-field';
import { Opener } from '../../kit/opener';
import { Section } from '../../kit/sections';
import { useLive } from '../../kit/use-live';
import type { Act } from '../parts/act';
import { CoreLinks } from '../parts/core-links';
import { CorrectionFields, correctionOf } from '../parts/correction';
import { Belongings, Numbers, sortText } from '../parts/facts';
import { FormButton } from '../parts/form-button';
import { capitalised } from '../parts/modifiers-field';
import { Offer } from '../parts/offer';
import { ProfileDialog } from '../parts/profile-fields';

interface Props {
  who: Character;
  act: Act<CharacterAction>;
}

const SOME: { what: 'vitality' | 'wounds'; amount: number } = { what: 'vitality', amount: 1 };

const HealthButtons = ({ who, act }: Props): JSX.Element => (
  <div class="columns wide core-four">
    <FormButton
      label="Take damage"
      title="Take damage"
      submit="Take it"
      start={1}
      onSubmit={(damage) => act({ do: 'hurt', damage })}
    >
      {(damage) => <NumberField label="Damage" hint="After Armor. It comes off Vitality first." min={1} {...damage} />}
    </FormButton>
    <FormButton
      label="Correct"
      title={`Correct ${who.name}`}
      submit="Save"
      start={correctionOf(who)}
      onSubmit={(correction) => act({ do: 'correct', ...correction })}
    >
      {(editing) => <CorrectionFields who={who} {...editing} />}
    </FormButton>
    <FormButton
      label="Restore some"
      title="Restore some"
      submit="Restore"
      start={SOME}
      onSubmit={(some) => act({ do: 'restore', ...some })}
    >
      {(some) => (
        <div class="columns">
          <SelectField label="What" options={capitalised(['vitality', 'wounds'] as const)} {...keysOf(some)('what')} />
          <NumberField label="How much" min={1} {...keysOf(some)('amount')} />
        </div>
      )}
    </FormButton>
    <button type="button" onClick={() => act({ do: 'restore', what: 'both' })}>
      Restore all
    </button>
  </div>
);

export function CharacterSheet({ who, act, isFighting }: Props & { isFighting: boolean }): JSX.Element {
  const armoury = useLive(loadArmoury);
  const edit = (
    <Opener label="Edit" class="quiet">
      {(close) => (
        <ProfileDialog
          who={who}
          settings={who.settings}
          onSave={(profile) => act({ do: 'edit', profile })}
          onClose={close}
        />
      )}
    </Opener>
  );
  return (
    <Stage label="Sheet">
      <Offer actions={armoury ? refitCharacter(who, armoury) : []} act={act} label="Take up the armoury’s">
        This sheet’s equipment or settings differ from the armoury’s.
      </Offer>
      <Section title={sortText(who)} actions={edit}>
        <p>
          {statsText(who)}. <small>{pointsWarning(who)}</small>
        </p>
        <Numbers who={who} settings={who.settings} />
      </Section>
      <Section title="Vitality and Wounds">
        {isFighting ? (
          <small>Change them in the fight, under Figures. They come back here when it ends.</small>
        ) : (
          <HealthButtons who={who} act={act} />
        )}
      </Section>
      <Section title="Equipment and traits">
        <Belongings who={who} />
      </Section>
      <CoreLinks />
    </Stage>
  );
}
