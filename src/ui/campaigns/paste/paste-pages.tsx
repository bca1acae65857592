import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { blankCampaign } from '../../../content/blank';
import { aboutEnemy, aboutZone, withUnread } from '../../../formats/table/about';
import { figuresOf } from '../../../formats/table/enemy-list';
import { isTown, readEnemyPost, readZonePost } from '../../../formats/table/post';
import { enemyIn, nameIn } from '../../../formats/table/title';
import { itemsGiven } from '../../../formats/told/items';
import { openSheetId } from '../../../platform/preferences';
import { newId } from '../../../platform/random';
import { isSame } from '../../../rules/changes';
import type { Campaign } from '../../../rules/pawn/campaign';
import { addZone, changeZone, type Edit, inTurn, newZone, putThing } from '../../../rules/pawn/editing/edits';
import { enemiesIn, unknownEnemies } from '../../../rules/pawn/editing/problems';
import type { Enemy } from '../../../rules/pawn/enemy';
import { isUncharted } from '../../../rules/pawn/whereabouts';
import { TABLE_ROLLS, type Zone } from '../../../rules/pawn/zone';
import { named, sameName, withNamed, withoutNamed } from '../../../rules/words';
import { CheckField, TextField } from '../../kit/fields';
import type { Editing } from '../../kit/list-field';
import { href } from '../../kit/route';
import { Page } from '../../kit/sections';
import { namesOf } from '../../pawn/forms/rewards';
import { itemText } from '../../pawn/labels';
import { type Editor, useEditor } from '../editor';
import { BodyFields, blankEnemy } from '../enemy-forms';
import { jottedZone } from '../jotted';
import { BackToPlay } from '../parts';
import { EXPLORING, FIGHTING } from '../table-kinds';
import { Details, filledIn } from './details';
import { Haunts } from './haunts';
import { useKeptRows } from './kept-rows';
import { justPasted } from './kept-text';
import { enemyEdit, useOtherTables } from './other-tables';
import { PasteForm, usePasted } from './pasting';

const ZONE_EXAMPLE =
  'Reed Marsh\n1-4: Reeds. Explore +2\n5-8: A nest. Explore +5, 1 DP\n9-20: Explore -3. Fight: Bog Rat';
const ENEMY_EXAMPLE = 'Bugbear, level 6, 24 HP\n1: Does nothing\n2-4: Club, 5 Bash damage\n5-6: Defends 3';

function Strangers({
  names,
  text,
  value,
  onChange,
}: Editing<Enemy[]> & { names: readonly string[]; text: string }): JSX.Element | null {
  if (names.length === 0) return null;
  return (
    <fieldset class="stack tight">
      <legend>Unknown enemies</legend>
      <small>Play asks about any that you do not create.</small>
      {names.map((name) => {
        const enemy = named(value, name);
        return (
          <fieldset key={name} aria-label={name}>
            <CheckField
              label={`Create ${name}`}
              value={enemy !== undefined}
              onChange={(on) =>
                onChange(on ? [...value, { ...blankEnemy(name), ...figuresOf(name, text) }] : withoutNamed(value, name))
              }
            />
            {enemy && <BodyFields value={enemy} onChange={(next) => onChange(withNamed(value, next))} />}
          </fieldset>
        );
      })}
    </fieldset>
  );
}

/** The one zone of a new campaign, for as long as nobody has touched it. */
const standInOf = ({ zones }: Campaign): Zone | undefined =>
  isSame(zones, blankCampaign('?', '?').zones) ? zones[0] : undefined;

function placeTable(campaign: Campaign, old: string | undefined, name: string, table: Zone['table']): [string, Edit] {
  if (old) return [old, changeZone(old, (zone) => ({ ...zone, table }))];
  // The first table takes the place of a new campaign's stand-in zone, so that pawns start in it.
  const standIn = standInOf(campaign);
  const zone = { ...newZone(standIn?.id ?? newId(), name), table };
  return [zone.id, standIn ? changeZone(zone.id, () => zone) : addZone(zone)];
}

/** A stand-in zone has no name to keep. */
const nameGiven = (editor: Editor, id: string | undefined): string | undefined =>
  jottedZone(editor, id)?.zone.name ??
  (standInOf(editor.campaign) ? undefined : editor.campaign.zones.find((zone) => zone.id === id)?.name);

/** The paste box and its preview. A zone with no rows has it on its own page. */
export function ZonePaster({ id }: { id?: string }): JSX.Element {
  const editor = useEditor();
  const { campaign, to } = editor;
  const given = nameGiven(editor, id);
  const pasted = usePasted((text, confirmed) =>
    readZonePost(text, [...new Set([...namesOf(campaign.enemies), ...confirmed])], given),
  );
  const others = useOtherTables(pasted);
  const [typed, setTyped] = useState<string>();
  const [made, setMade] = useState<Enemy[]>([]);
  const from = campaign.zones.find((zone) => zone.id === id);
  const jotted = jottedZone(editor, id);
  const name = given ?? typed ?? (nameIn(pasted.reading.title) || (from?.name ?? ''));
  const old = (given && from) || named(campaign.zones, name);
  const merged = useKeptRows(pasted.reading, name, { rows: old?.table ?? [], sides: TABLE_ROLLS });
  // A town's post takes no rows away.
  const hasNoTable = isTown(pasted.reading);
  const table = hasNoTable ? (old?.table?.[0] ? old.table : null) : merged.rows;
  const { told, unread } = aboutZone(pasted.reading, name);
  const strangers = unknownEnemies(campaign, enemiesIn({ ...newZone('?', ''), table })).filter(
    (stranger) => !others.names.some((other) => sameName(other, stranger)),
  );
  const items = (table ?? [])
    .flatMap(({ text, rewards }) => itemsGiven(text, rewards))
    .filter((item, at, all) => !named([...campaign.items, ...all.slice(0, at)], item.name));

  const pawn = editor.pawns.find((sheet) => sheet.id === openSheetId.value)?.state;
  const isStoodIn = (zone: string): boolean => !campaign.board && [zone, id].includes(pawn?.offBoard.zone ?? '');

  function finish(): { edit: Edit; place: string[] } {
    const [zone, edit] = placeTable(campaign, jotted?.id ?? old?.id, name, table);
    const enemies = strangers.flatMap((stranger) => named(made, stranger) ?? []);
    const isAskedFor = pawn && !id && campaign.run === 'gm' && isUncharted(pawn, campaign);
    if (isAskedFor) justPasted.value = name;
    return {
      edit: inTurn([
        ...(jotted ? [jotted.takeIn] : []),
        edit,
        changeZone(zone, (placed) => filledIn(placed, told)),
        ...enemies.map((enemy) => putThing('enemies', null, enemy)),
        ...items.map((item) => putThing('items', null, item)),
      ]),
      place:
        (isAskedFor || (isStoodIn(zone) && table)) && !pasted.rest
          ? ['play']
          : ['campaigns', campaign.id, 'zones', zone],
    };
  }

  return (
    <PasteForm
      kind={EXPLORING}
      pasted={{ ...pasted, reading: withUnread(merged.reading, unread) }}
      others={others}
      example={ZONE_EXAMPLE}
      mayBeTown
      owner={given ? undefined : name}
      enemyAt={id && !pasted.text ? undefined : to('paste', 'enemy')}
      finish={finish}
    >
      {!given && (
        <TextField label="Zone" required suggestions={namesOf(campaign.zones)} value={name} onChange={setTyped} />
      )}
      <Details told={told} old={old} />
      {items.map((item) => (
        <p key={item.name}>
          <b>New item, {item.name}:</b> {itemText(item)}. {item.text && `Kept as its description: “${item.text}”.`}
        </p>
      ))}
      <Strangers names={strangers} text={pasted.text} value={made} onChange={setMade} />
      {!hasNoTable && merged.field}
    </PasteForm>
  );
}

function PasteZone({ id }: { id?: string }): JSX.Element {
  const editor = useEditor();
  const name = nameGiven(editor, id);
  return (
    <Page
      title={name ? `A table for ${name}` : 'Paste a zone’s table'}
      back={id ? editor.to('zones', id) : editor.to()}
    >
      <BackToPlay />
      <ZonePaster id={id} />
    </Page>
  );
}

function PasteEnemy({ name: wanted = '' }: { name?: string }): JSX.Element {
  const { campaign, pawns, to } = useEditor();
  const pasted = usePasted((text) => readEnemyPost(text, wanted));
  const [typed, setTyped] = useState<string>();
  const [edited, setBody] = useState<Enemy>();
  const jotted = named(
    pawns.flatMap(({ state }) => state.jottings.enemies),
    wanted,
  );
  const given = named(campaign.enemies, wanted);
  const name = given?.name ?? (wanted || (typed ?? enemyIn(pasted.reading.title).name));
  const { told, figures, unread } = aboutEnemy(pasted.reading, name);
  const body = edited ?? { ...blankEnemy(''), ...jotted, ...figures };
  const old = named(campaign.enemies, name);
  const others = useOtherTables(pasted, name);
  const merged = useKeptRows(pasted.reading, name, old ? { rows: old.rows, sides: old.die } : null);

  function finish(): { edit: Edit; place: string[] } {
    const edit = enemyEdit({ ...body, name }, !old, old ? { ...told, ...figures } : told, merged);
    const isWaitedFor = pawns.some(({ id, state }) => id === openSheetId.value && state.fight?.queue.includes(wanted));
    return {
      edit,
      place: isWaitedFor ? ['play'] : ['campaigns', campaign.id, 'enemies', name.trim()],
    };
  }

  return (
    <Page
      title={wanted ? `A table for ${name}` : 'Paste an enemy’s table'}
      back={given ? to('enemies', name) : wanted ? href('play') : to('enemies')}
    >
      <BackToPlay />
      <PasteForm
        kind={FIGHTING}
        pasted={{ ...pasted, reading: withUnread(merged.reading, unread) }}
        others={others}
        example={ENEMY_EXAMPLE}
        finish={finish}
      >
        {!wanted && (
          <TextField label="Enemy" required suggestions={namesOf(campaign.enemies)} value={name} onChange={setTyped} />
        )}
        {old ? merged.field : <BodyFields value={body} onChange={setBody} />}
        <Details told={old ? { ...told, ...figures } : told} old={old ?? jotted} />
        {!old && <Haunts name={name.trim()} />}
        <small>It will roll a d{merged.sides}. For another die, name it in a line above the table.</small>
      </PasteForm>
    </Page>
  );
}

export const PastePage = ({ enemy, target }: { enemy: boolean; target?: string }): JSX.Element =>
  enemy ? <PasteEnemy name={target} /> : <PasteZone id={target} />;
