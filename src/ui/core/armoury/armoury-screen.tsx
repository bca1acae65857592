import type { ComponentChildren, JSX } from 'preact';
import { type Armoury, type ArmouryAction, armouryKind, playArmoury, type Shelf } from '../../../rules/core/armoury';
import { weaponLines } from '../../../rules/core/equipment';
import { terrainText } from '../../../rules/core/terrain';
import { capital } from '../../../rules/words';
import { TextField } from '../../kit/fields';
import { Icon } from '../../kit/icon';
import type { Editing } from '../../kit/list-field';
import { Opener } from '../../kit/opener';
import { Result } from '../../kit/result';
import { href } from '../../kit/route';
import { Page, Section } from '../../kit/sections';
import type { Table } from '../../kit/use-table';
import { type Act, actOn } from '../parts/act';
import { AtTable, type OpenedProps } from '../parts/at-table';
import { armorLines, Described, traitLines } from '../parts/facts';
import { Draft, FormButton } from '../parts/form-button';
import { ActionFields, ArmorFields, TerrainFields, TraitFields, WeaponFields } from './item-fields';
import { SettingsFields, SettingsTable } from './settings-fields';

interface ShelfProps<Item> {
  act: Act<ArmouryAction>;
  shelf: Shelf;
  items: readonly Item[];
  blank: Item;
  lines: (item: Item) => string[];
  save: (item: Item, replaces: string | null) => ArmouryAction;
  fields: (editing: Editing<Item>) => ComponentChildren;
}

function ShelfSection<Item extends { name: string; note?: string }>(props: ShelfProps<Item>): JSX.Element {
  const { act, shelf, items, blank, lines, save, fields } = props;
  const one = shelf.slice(0, -1);
  const editor = (old: Item | null, close: () => void): JSX.Element => (
    <Draft
      title={old ? `Edit ${old.name}` : `New ${one}`}
      submit="Save"
      start={old ?? blank}
      onSubmit={(item) => act(save(item, old?.name ?? null))}
      onClose={close}
      also={
        old && (
          <button type="button" onClick={() => act({ do: 'remove', shelf, name: old.name })}>
            <Icon name="bin" /> Remove
          </button>
        )
      }
    >
      {({ value, onChange }) => (
        <>
          <TextField label="Name" required value={value.name} onChange={(name) => onChange({ ...value, name })} />
          {fields({ value, onChange })}
        </>
      )}
    </Draft>
  );
  const adder = (
    <Opener class="quiet" label={`Add ${one}`}>
      {(close) => editor(null, close)}
    </Opener>
  );
  return (
    <Section title={capital(shelf)} actions={adder}>
      <ul class="list">
        {items.map((item) => (
          <li key={item.name}>
            <Opener
              class="tile"
              label={
                <>
                  <Described name={item.name} lines={[...lines(item), item.note ?? '']} />
                  <Icon name="pen" />
                </>
              }
            >
              {(close) => editor(item, close)}
            </Opener>
          </li>
        ))}
      </ul>
    </Section>
  );
}

const UNNAMED = { name: '', note: '' };

function ArmouryScreen({ table }: { table: Table<Armoury> }): JSX.Element {
  const { settings, weapons, armors, traits, actions, terrains } = table.sheet.state;
  const act = actOn(table, playArmoury);
  const changeSettings = (
    <FormButton
      class="quiet"
      label="Change settings"
      title="The table’s settings"
      submit="Save"
      start={settings}
      onSubmit={(changed) => act({ do: 'set-settings', settings: changed })}
    >
      {(editing) => <SettingsFields {...editing} />}
    </FormButton>
  );
  return (
    <Page title="Armoury" back={href('core')}>
      <p class="faint">
        New characters and fights take what is here. To give a change to one you already have, open its Sheet or
        Figures.
      </p>
      <ShelfSection
        act={act}
        shelf="weapons"
        items={weapons}
        blank={{ ...UNNAMED, reach: 0, wrecker: 0, modifiers: [], critical: [], special: null }}
        lines={weaponLines}
        save={(item, replaces) => ({ do: 'save', shelf: 'weapons', item, replaces })}
        fields={(editing) => <WeaponFields {...editing} />}
      />
      <ShelfSection
        act={act}
        shelf="armors"
        items={armors}
        blank={{ ...UNNAMED, armor: 5, defense: 0 }}
        lines={armorLines}
        save={(item, replaces) => ({ do: 'save', shelf: 'armors', item, replaces })}
        fields={(editing) => <ArmorFields {...editing} />}
      />
      <ShelfSection
        act={act}
        shelf="traits"
        items={traits}
        blank={{ ...UNNAMED, modifiers: [], movements: [], terrainCosts: [] }}
        lines={traitLines}
        save={(item, replaces) => ({ do: 'save', shelf: 'traits', item, replaces })}
        fields={(editing) => <TraitFields terrains={terrains} {...editing} />}
      />
      <ShelfSection
        act={act}
        shelf="actions"
        items={actions}
        blank={{ ...UNNAMED, cost: 2, movement: false }}
        lines={({ cost, movement }) => [`${cost} AP${movement ? ', movement' : ''}`]}
        save={(item, replaces) => ({ do: 'save', shelf: 'actions', item, replaces })}
        fields={(editing) => <ActionFields {...editing} />}
      />
      <ShelfSection
        act={act}
        shelf="terrains"
        items={terrains}
        blank={{ name: '', symbol: '', wall: false, ways: [] }}
        lines={(terrain) => [terrainText(terrain, settings)]}
        save={(item, replaces) => ({ do: 'save', shelf: 'terrains', item, replaces })}
        fields={(editing) => <TerrainFields {...editing} />}
      />
      <Section title="Settings" actions={changeSettings}>
        <SettingsTable settings={settings} />
      </Section>
      <div class="core-last">
        <Result table={table} />
      </div>
    </Page>
  );
}

export const ArmouryTable = ({ opened }: OpenedProps): JSX.Element => (
  <AtTable kind={armouryKind} opened={opened} Screens={ArmouryScreen} />
);
