import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { playSkirmish } from '../../../machines/skirmish';
import { SAMPLE_CHARACTERS, SAMPLE_FIGHT } from '../../content/core/samples';
import { openSheetId } from '../../platform/preferences';
import { newId } from '../../platform/random';
import type { Armoury } from '../../rules/core/armoury';
import { characterKind, newCharacter } from '../../rules/core/character';
import type { Profile } from '../../rules/core/creature';
import { statsText } from '../../rules/core/creature';
import { newSkirmish, type Skirmish, skirmishKind } from '../../rules/core/skirmish';
import { NO_DICE } from '../../rules/dice';
import { isRefusal, type Refusal } from '../../rules/refusal';
import { createCharacter, listRecruits } from '../../store/core';
import { createSheet, listSheets } from '../../store/sheets';
import { TextField } from '../kit/fields';
import { Form } from '../kit/form';
import { Icon } from '../kit/icon';
import { goInstead, href } from '../kit/route';
import { Page, Section } from '../kit/sections';
import { attempt, trouble } from '../kit/trouble';
import { useLive } from '../kit/use-live';
import { OwnDiceField, SheetList } from '../menu/menu';
import { MapFields, sizeOf, USUAL_MAP } from './fight/map-fields';
import { CoreLinks } from './parts/core-links';
import { Described } from './parts/facts';
import { blankProfile, ProfileFields } from './parts/profile-fields';

async function open(create: (id: string) => Promise<Refusal | null>, id: string = newId()): Promise<void> {
  if (!(await attempt(() => create(id)))) return;
  openSheetId.value = id;
  goInstead('play');
}

const openCharacter = (profile: Profile, { settings }: Armoury): Promise<void> =>
  open((id) => createCharacter(id, newCharacter(profile, settings), Date.now()));

const openFight = (fight: Skirmish, text: string, id?: string): Promise<void> =>
  open((sheet) => createSheet(skirmishKind, sheet, fight, Date.now(), text), id);

const SAMPLE_OPENING = 'A sample fight: two heroes against two monsters. Roll initiative, or move anyone first.';

export function Home({ armoury }: { armoury: Armoury }): JSX.Element {
  const sheets = (useLive(listSheets) ?? []).filter(({ kind }) => [characterKind.id, skirmishKind.id].includes(kind));
  return (
    <Page title="Core Reconstruct">
      <p class="faint">A tactical game of two dice, a grid and ten action points a turn.</p>
      <button type="button" class="primary core-deed" onClick={() => openFight(SAMPLE_FIGHT, SAMPLE_OPENING)}>
        <span>Play the sample fight</span> <small>{SAMPLE_FIGHT.name}, set out and ready</small>
      </button>
      <nav class="columns core-begin" aria-label="Make your own">
        <a class="button" href={href('core', 'character')}>
          <Icon name="shield" /> New character
        </a>
        <a class="button" href={href('core', 'monster')}>
          <Icon name="moon" /> New monster
        </a>
        <a class="button" href={href('core', 'skirmish')}>
          <Icon name="sword" /> New skirmish
        </a>
      </nav>
      {sheets.length > 0 && (
        <Section title="Carry on with">
          <SheetList sheets={sheets} />
        </Section>
      )}
      <Section title="Sample characters">
        <ul class="list">
          {SAMPLE_CHARACTERS.map((who) => (
            <li key={who.name}>
              <button type="button" class="tile" onClick={() => openCharacter(who, armoury)}>
                <Described
                  name={`${who.name}, with a ${who.weapon?.name}`}
                  lines={[[statsText(who), ...who.traits.map(({ name }) => name)].join(', ')]}
                />
                <Icon name="plus" />
              </button>
            </li>
          ))}
        </ul>
      </Section>
      <CoreLinks home={false} />
    </Page>
  );
}

export function NewCharacter({ armoury, monster }: { armoury: Armoury; monster: boolean }): JSX.Element {
  const [profile, setProfile] = useState(() => blankProfile(monster));
  return (
    <Page title={monster ? 'New monster' : 'New character'} back={href('core')}>
      {!monster && (
        <small>
          For Core Reconstruct. <a href={href('new')}>Make a pawn instead</a>
        </small>
      )}
      <Form submit="Create" onSubmit={() => openCharacter(profile, armoury)}>
        <ProfileFields armoury={armoury} value={profile} onChange={setProfile} />
      </Form>
    </Page>
  );
}

/** The character on the sheet `from` joins at once. */
export function NewSkirmish({ armoury, from }: { armoury: Armoury; from?: string }): JSX.Element {
  const [name, setName] = useState('');
  const [map, setMap] = useState(USUAL_MAP);
  const [id] = useState(newId);
  const earlier = (useLive(listSheets) ?? []).filter(({ kind }) => kind === skirmishKind.id).length;
  const unnamed = earlier > 0 ? `Skirmish ${earlier + 1}` : 'Skirmish';
  async function create(): Promise<void> {
    const hero = (await listRecruits()).find(({ sheet, creature }) => sheet === from && !creature.monster);
    const empty = playSkirmish(
      newSkirmish(name.trim() || unnamed, armoury),
      { do: 'set-map', size: sizeOf(map) },
      NO_DICE,
    );
    const joined =
      hero && empty.kind === 'done' && playSkirmish(empty.state, { do: 'add', ...hero, side: 'Heroes' }, NO_DICE);
    const made = joined && joined.kind === 'done' ? joined : empty;
    if (isRefusal(made)) trouble.value = made.reason;
    if (made.kind === 'done') await openFight(made.state, 'Add the figures, then roll initiative.', id);
  }
  return (
    <Page title="New skirmish" back={href('core')}>
      <Form submit="Create" onSubmit={create}>
        <TextField label="Name" placeholder={unnamed} value={name} onChange={setName} />
        <MapFields value={map} onChange={setMap} />
        <OwnDiceField sheet={id} />
      </Form>
    </Page>
  );
}
