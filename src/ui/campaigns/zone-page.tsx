import type { JSX } from 'preact';
import * as v from 'valibot';
import { changeZone, removeZone, startIn } from '../../rules/pawn/editing/edits';
import { enemiesIn, unknownEnemies } from '../../rules/pawn/editing/problems';
import { rewardText } from '../../rules/pawn/giving';
import { Discovery, Place, TABLE_ROLLS, type Zone } from '../../rules/pawn/zone';
import { isRefusal } from '../../rules/refusal';
import { and, capital, plural } from '../../rules/words';
import { goInstead } from '../kit/route';
import { Section } from '../kit/sections';
import { PLACE_TYPES } from '../pawn/labels';
import { useEditor } from './editor';
import { NewEnemy } from './enemy-forms';
import { JottedZone } from './jotted-zone';
import { type ListEdit, PartList } from './part-list';
import { DeleteButton, EditorPage, Pen } from './parts';
import { kept } from './paste/kept-text';
import { ZonePaster } from './paste/paste-pages';
import { PoolList } from './pool-list';
import { RollTable } from './roll-table';
import { EXPLORING } from './table-kinds';
import { ownTableNote } from './words';
import { Yields } from './yields';
import { DiscoveryFields, PlaceFields, ZoneDetails, ZoneFields } from './zone-forms';

type List = 'table' | 'places' | 'pools' | 'discoveries';

const listEdit =
  <Thing,>(id: string, key: List, get: (zone: Zone) => readonly Thing[]): ListEdit<Thing> =>
  (change) =>
    changeZone(id, (zone) => {
      const things = change(get(zone));
      return isRefusal(things) ? things : { ...zone, [key]: things };
    });

function About({ zone }: { zone: Zone }): JSX.Element {
  return (
    <div class="row campaign-about">
      <div class="grow stack tight">
        <p class={zone.text ? '' : 'faint'}>{zone.text || `${capital(zone.terrain)}, with no description yet.`}</p>
        {zone.entering && <small>On entering: {zone.entering}</small>}
        {zone.leaving && <small>On leaving: {zone.leaving}</small>}
        {!zone.table && <small>It cannot be explored.</small>}
      </div>
      <Pen
        title={zone.name}
        shape={ZoneDetails}
        value={v.parse(ZoneDetails, { ...zone, explorable: zone.table !== null })}
        edit={({ explorable, ...details }) =>
          changeZone(zone.id, (old) => ({ ...old, ...details, table: explorable ? (old.table ?? []) : null }))
        }
      >
        {(editing) => <ZoneFields {...editing} />}
      </Pen>
    </div>
  );
}

function Contents({ zone }: { zone: Zone }): JSX.Element {
  const { campaign } = useEditor();
  return (
    <>
      <PartList
        title="Places"
        one="a place"
        empty="Buildings and NPCs, and what they offer."
        things={zone.places}
        shape={Place}
        blank={{ name: '', type: 'building', note: '', hidden: false, offers: [] }}
        note={({ type, hidden, offers }) =>
          `${PLACE_TYPES[type]}${hidden ? ', hidden' : ''}, ${plural(offers.length, 'offer')}`
        }
        edit={listEdit(zone.id, 'places', ({ places }) => places)}
      >
        {(place) => <PlaceFields {...place} />}
      </PartList>
      <PoolList zone={zone} edit={listEdit(zone.id, 'pools', ({ pools }) => pools)} />
      <PartList
        title="Discovery table"
        one="a discovery"
        empty={ownTableNote(campaign, 'Discovery Points')}
        things={zone.discoveries}
        shape={Discovery}
        blank={{ name: '', chance: 10, once: false, rewards: [] }}
        note={({ chance, once, rewards }) =>
          `${chance} in 100${once ? ', once' : ''}${rewards.length > 0 ? `: ${and(rewards.map(rewardText))}` : ''}`
        }
        edit={listEdit(zone.id, 'discoveries', ({ discoveries }) => discoveries)}
      >
        {(discovery) => <DiscoveryFields {...discovery} />}
      </PartList>
    </>
  );
}

export function ZonePage({ id }: { id: string }): JSX.Element {
  const { campaign, save, to } = useEditor();
  const zone = campaign.zones.find((other) => other.id === id);
  if (!zone) return <JottedZone id={id} />;
  const { table, name } = zone;
  const strangers = unknownEnemies(campaign, enemiesIn(zone));
  return (
    <EditorPage title={name} back={to('zones')}>
      {kept.value?.zone && kept.value.at === to('paste') && (
        <a class="button primary" href={to('paste')}>
          Next in the post: {kept.value.zone}
        </a>
      )}
      <About zone={zone} />
      {table?.length === 0 && <ZonePaster id={id} />}
      {table && (
        <RollTable
          title={table.length > 0 ? 'Table' : 'Or row by row'}
          owner={name}
          kind={EXPLORING}
          rows={table}
          sides={TABLE_ROLLS}
          edit={listEdit(id, 'table', (now) => now.table ?? [])}
          pasteAt={table.length > 0 ? to('zones', id, 'paste') : undefined}
          write={({ writeExploreTable }, format) => writeExploreTable(table, format, name)}
        />
      )}
      {strangers.length > 0 && (
        <Section title="Unknown enemies">
          <div class="row">
            {strangers.map((stranger) => (
              <NewEnemy key={stranger} name={stranger} />
            ))}
          </div>
        </Section>
      )}
      {table && table.length > 0 && <Yields zone={zone} settings={campaign.settings} />}
      <Contents zone={zone} />
      <div class="row">
        {!campaign.start.at && campaign.zones[0] !== zone && (
          <button type="button" onClick={() => save(startIn(id))}>
            Start new pawns here
          </button>
        )}
        <DeleteButton
          name="this zone"
          edit={removeZone(id)}
          onDeleted={() => goInstead('campaigns', campaign.id, 'zones')}
        >
          Its squares stay on the board with no zone. Journals keep what happened there.
        </DeleteButton>
      </div>
    </EditorPage>
  );
}
