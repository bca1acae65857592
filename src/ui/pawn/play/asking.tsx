// With nothing prepared, play stops to ask for the one thing that it lacks.
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import * as v from 'valibot';
import { figuresOf } from '../../../formats/table/enemy-list';
import { enemyIn } from '../../../formats/table/title';
import type { ActionInput } from '../../../rules/pawn/action';
import { Foe } from '../../../rules/pawn/enemy';
import { faceToAsk } from '../../../rules/pawn/exploring';
import { foeNamed, strangerIn } from '../../../rules/pawn/queue';
import { zoneHere } from '../../../rules/pawn/whereabouts';
import { ExploreRow } from '../../../rules/pawn/zone';
import { sameName } from '../../../rules/words';
import { justPasted } from '../../campaigns/paste/kept-text';
import { NumberField, SelectField } from '../../kit/fields';
import { Form } from '../../kit/form';
import { Stage } from '../../kit/frame';
import { Icon } from '../../kit/icon';
import { keysOf } from '../../kit/list-field';
import { href } from '../../kit/route';
import { drafts } from '../../kit/use-draft';
import { usePawn } from '../context';
import { ResistsField } from '../forms/items';
import { namesOf } from '../forms/rewards';
import { ExploreRowFields } from '../forms/rows';
import { ZoneNameField } from '../forms/zone-name';
import { Heading } from '../parts';

interface Props {
  title: string;
  hint: string;
  submit: string;
  action: ActionInput;
  /** The place in the campaign whose whole table could be pasted instead. */
  pasteAt?: readonly string[];
  onDone?: () => unknown;
  children?: ComponentChildren;
}

export function Asking({ title, hint, submit, action, pasteAt, onDone, children }: Props): JSX.Element {
  const { act, campaign } = usePawn();
  return (
    <Stage label={title}>
      <Heading part="nothing-prepared">{title}</Heading>
      <p class="faint">{hint}</p>
      {pasteAt && (
        <a class="button" href={href('campaigns', campaign.id, ...pasteAt, 'paste')}>
          <Icon name="inbox" /> Paste its whole table
        </a>
      )}
      <Form submit={submit} onSubmit={async () => (await act(action)) && onDone?.()}>
        {children}
      </Form>
      {children && <a href={href('day')}>No word yet? End the day instead</a>}
    </Stage>
  );
}

const useRow = drafts<ExploreRow>();
const useFoe = drafts<Foe>();

/** Names the question that is being asked now. */
export function useAsked(): string {
  const { id, length } = usePawn().table.sheet;
  return `${id} ${length}`;
}

function RowForm({ face }: { face: number }): JSX.Element {
  const { pawn, campaign } = usePawn();
  const zone = pawn.unread?.zone;
  const [row, setRow] = useRow(useAsked(), v.parse(ExploreRow, { from: face, to: face }));
  return (
    <Asking
      title={`What does row ${face} say?`}
      hint="Copy it from your GM’s table. It is remembered for this zone."
      submit="Use this row"
      action={{ do: 'tell-row', row }}
      pasteAt={zone && campaign.run === 'gm' ? ['zones', zone] : undefined}
    >
      <ExploreRowFields value={row} onChange={setRow} campaign={campaign} />
    </Asking>
  );
}

export function TellRow(): JSX.Element {
  const { pawn, campaign } = usePawn();
  const face = faceToAsk(pawn, campaign);
  if (face !== undefined) return <RowForm key={face} face={face} />;
  return (
    <Asking
      title="The table is ready"
      hint="It now has every row that your throw needs."
      submit="Read the throw"
      action={{ do: 'tell-row' }}
    />
  );
}

export function NameZone(): JSX.Element {
  const { pawn, campaign, act } = usePawn();
  const { called = '' } = pawn.offBoard;
  const onSquare = campaign.zones.find(({ square }) => square && sameName(square, called));
  const [name, setName] = useState(onSquare?.name ?? '');
  useEffect(() => {
    if (justPasted.value) void act({ do: 'name-zone', name: justPasted.value });
    justPasted.value = '';
  }, []);
  return (
    <Asking
      title="Which zone is this?"
      hint="Enter what the GM said lies here. An update from their app can bring it too."
      submit="Name it"
      action={{ do: 'name-zone', name }}
      pasteAt={campaign.run === 'gm' && !name ? [] : undefined}
    >
      <ZoneNameField label="Zone" value={name} onChange={setName} />
    </Asking>
  );
}

function StrangerForm({ name }: { name: string }): JSX.Element {
  const { pawn, campaign } = usePawn();
  const stories = zoneHere(pawn, campaign)?.table?.map(({ text }) => text) ?? [];
  const [enemy, onChange] = useFoe(useAsked(), {
    ...v.parse(Foe, { name, level: 1, hp: 1 }),
    hp: Number.NaN,
    ...figuresOf(name, stories.join('. ')),
    ...enemyIn(name),
    name,
  });
  const at = keysOf({ value: enemy, onChange });
  const known = [...new Set(namesOf([...campaign.enemies, ...pawn.jottings.enemies]))];
  const [twin, setTwin] = useState('');

  function copy(other: string): void {
    setTwin(other);
    onChange({ ...(foeNamed(pawn, campaign, other) ?? enemy), name });
  }

  return (
    <Asking
      title={`What is ${name} like?`}
      hint="Its level and HP are enough. Its rows are asked for as they come up."
      submit="Face it"
      action={{ do: 'size-up', enemy }}
      pasteAt={['enemies', name]}
    >
      <div class="columns">
        <NumberField label="Its level" {...at('level')} />
        <NumberField label="Its HP" min={1} {...at('hp')} />
      </div>
      {known.length > 0 && (
        <SelectField
          label="Or it is the same as"
          options={['', ...known].map((other) => [other, other || 'Choose…'])}
          value={twin}
          onChange={copy}
        />
      )}
      <details>
        <summary>AP, die and resistances</summary>
        <div class="stack">
          <div class="columns">
            <NumberField label="Its Max AP" {...at('maxAp')} />
            <NumberField label="Sides of its die" min={2} max={100} {...at('die')} />
          </div>
          <ResistsField label="Resistances" {...at('resists')} />
        </div>
      </details>
    </Asking>
  );
}

export function SizeUp(): JSX.Element | null {
  const { pawn, campaign, table, act } = usePawn();
  const name = pawn.fight && strangerIn(pawn.fight);
  const foe = name && foeNamed(pawn, campaign, name);
  // There is nothing to decide, unless Undo has just led back here.
  useEffect(() => void (foe && table.latest?.kind !== 'undo' && act({ do: 'size-up' })), [foe && name]);
  if (!name) return null;
  if (!foe) return <StrangerForm key={name} name={name} />;
  return (
    <Asking
      title={`${foe.name} is ready`}
      hint={`Level ${foe.level}, ${foe.hp} HP.`}
      submit="Face it"
      action={{ do: 'size-up' }}
    />
  );
}
