// The lists of zones, enemies, items, moves and quests.
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type * as v from 'valibot';
import type { Campaign } from '../../rules/pawn/campaign';
import { putThing, removeThing } from '../../rules/pawn/editing/edits';
import { ONE_OF } from '../../rules/pawn/editing/mentions';
import { Item, Move } from '../../rules/pawn/item';
import { stackText } from '../../rules/pawn/pack';
import { Quest } from '../../rules/pawn/reward';
import { capital, nameKey, plural } from '../../rules/words';
import { TextField } from '../kit/fields';
import type { Editing } from '../kit/list-field';
import { go } from '../kit/route';
import { TerrainGlyph } from '../pawn/board/terrain';
import { BLANK_ITEM, BLANK_MOVE, ItemFields, MoveFields } from '../pawn/forms/items';
import { QuestFields } from '../pawn/forms/rewards';
import { itemText, moveText } from '../pawn/labels';
import { useEditor } from './editor';
import { NewEnemy } from './enemy-forms';
import { EditButton, EditorPage, Labelled, LongList, Titled } from './parts';
import { PlayNotes } from './play-notes';
import { enemyText } from './words';
import { NewZone } from './zone-forms';

const SEARCH_FROM = 8;

const PURPOSES = {
  zones: 'A zone is a stretch of the world, with its own table to explore on.',
  enemies: 'Paste an enemy’s roll table, or make one row by row. A zone’s table then calls it by name.',
  items: 'Enter those that do something: a weapon, armour, a meal. Anything else is carried by its name alone.',
  moves: 'Every pawn has Attack, Plunge and Defend. Enter here the moves that can be learned.',
  quests: 'A quest asks for items and gives a reward. A place, a row or the GM hands it out.',
};

function ShelfPage<Thing extends { name: string }>(props: {
  shelf: keyof typeof PURPOSES;
  things: readonly Thing[];
  adders: ComponentChildren;
  sought?: string;
  children: (thing: Thing) => ComponentChildren;
}): JSX.Element {
  const { shelf, things, adders, children } = props;
  const { pawns } = useEditor();
  const [sought, setSought] = useState(props.sought ?? '');
  const found = things.filter(({ name }) => nameKey(name).includes(nameKey(sought)));
  return (
    <EditorPage title={capital(shelf)}>
      <div class="columns wide">{adders}</div>
      {(things.length > SEARCH_FROM || sought) && (
        <TextField label="Find by name" value={sought} onChange={setSought} />
      )}
      {found.length === 0 && (
        <p class="faint">{sought ? 'None has that name.' : `No ${shelf} yet. ${PURPOSES[shelf]}`}</p>
      )}
      <LongList things={found}>{children}</LongList>
      {(shelf === 'zones' || shelf === 'enemies') && pawns.map(({ id, state }) => <PlayNotes key={id} pawn={state} />)}
    </EditorPage>
  );
}

export const PasteLink = ({ what, isLikely = true }: { what: 'zone' | 'enemy'; isLikely?: boolean }): JSX.Element => (
  <a class={isLikely ? 'button primary' : 'button'} href={useEditor().to('paste', what)}>
    <Labelled icon="inbox">Paste a table</Labelled>
  </a>
);

export function ZonesPage(): JSX.Element {
  const { campaign, to } = useEditor();
  const adders = [
    <PasteLink key="paste" what="zone" />,
    <NewZone key="new" onMade={(id) => go('campaigns', campaign.id, 'zones', id)} />,
  ];
  return (
    <ShelfPage shelf="zones" things={campaign.zones} adders={adders}>
      {({ id, name, terrain, table, places }) => (
        <a class="button tile" href={to('zones', id)}>
          <TerrainGlyph terrain={terrain} />
          <Titled
            name={name}
            note={`${table ? plural(table.length, 'row') : 'No table'}, ${plural(places.length, 'place')}`}
          />
        </a>
      )}
    </ShelfPage>
  );
}

export function EnemiesPage(): JSX.Element {
  const { campaign, to } = useEditor();
  const adders = [
    <PasteLink key="paste" what="enemy" />,
    <NewEnemy key="new" onMade={(name) => go('campaigns', campaign.id, 'enemies', name)} />,
  ];
  return (
    <ShelfPage shelf="enemies" things={campaign.enemies} adders={adders}>
      {(enemy) => (
        <a class="button tile" href={to('enemies', enemy.name)}>
          <Titled name={enemy.name} note={enemyText(enemy)} />
        </a>
      )}
    </ShelfPage>
  );
}

function Belongings<On extends 'items' | 'moves' | 'quests'>(props: {
  shelf: On;
  sought?: string;
  shape: v.GenericSchema<unknown, Campaign[On][number]>;
  blank: Campaign[On][number];
  note: (thing: Campaign[On][number]) => string;
  children: (thing: Editing<Campaign[On][number]>) => ComponentChildren;
}): JSX.Element {
  const { shelf, sought, shape, blank, note, children } = props;
  const title = `New ${ONE_OF[shelf]}`;
  const adder = (
    <EditButton
      class="primary"
      label={<Labelled icon="plus">{title}</Labelled>}
      title={title}
      shape={shape}
      value={blank}
      edit={(thing) => putThing(shelf, null, thing)}
    >
      {children}
    </EditButton>
  );
  return (
    <ShelfPage<Campaign[On][number]> shelf={shelf} things={useEditor().campaign[shelf]} adders={adder} sought={sought}>
      {(thing) => (
        <EditButton
          class="tile"
          label={<Titled name={thing.name} note={note(thing)} />}
          title={thing.name}
          shape={shape}
          value={thing}
          edit={(next) => putThing(shelf, thing.name, next)}
          remove={removeThing(shelf, thing.name)}
        >
          {(editing) => (
            <>
              {children(editing)}
              <small>A pawn that already has it keeps its own copy, with the old name and figures.</small>
            </>
          )}
        </EditButton>
      )}
    </ShelfPage>
  );
}

const BLANK_QUEST: Quest = { name: '', text: '', wants: { name: '', count: 1 }, rewards: [] };

export function BelongingsPage({
  shelf,
  sought,
}: {
  shelf: 'items' | 'moves' | 'quests';
  sought?: string;
}): JSX.Element {
  const { campaign } = useEditor();
  if (shelf === 'items')
    return (
      <Belongings shelf={shelf} sought={sought} shape={Item} blank={BLANK_ITEM} note={itemText}>
        {(item) => <ItemFields {...item} campaign={campaign} />}
      </Belongings>
    );
  if (shelf === 'moves')
    return (
      <Belongings shelf={shelf} sought={sought} shape={Move} blank={BLANK_MOVE} note={moveText}>
        {(move) => <MoveFields {...move} />}
      </Belongings>
    );
  return (
    <Belongings
      shelf={shelf}
      sought={sought}
      shape={Quest}
      blank={BLANK_QUEST}
      note={({ wants }) => (wants ? `Wants ${stackText(wants)}` : 'Wants no item')}
    >
      {(quest) => <QuestFields {...quest} campaign={campaign} />}
    </Belongings>
  );
}
