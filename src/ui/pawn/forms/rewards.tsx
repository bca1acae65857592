import type { JSX } from 'preact';
import type { Campaign } from '../../../rules/pawn/campaign';
import { REWARD_STATS } from '../../../rules/pawn/giving';
import { PLENTY } from '../../../rules/pawn/materials';
import { countOf } from '../../../rules/pawn/pack';
import type { Pawn } from '../../../rules/pawn/pawn';
import { PlaceType, type Pool, type Quest, type Reward, RewardStat, type Stack } from '../../../rules/pawn/reward';
import { squareName } from '../../../rules/pawn/square';
import { LARGEST_NUMBER } from '../../../rules/shapes';
import { and, named, sameName } from '../../../rules/words';
import { CheckField, type FieldProps, NumberField, optionsOf, SelectField, TextField } from '../../kit/fields';
import { type Editing, keysOf, ListField } from '../../kit/list-field';
import { PLACE_TYPES } from '../labels';
import { ChangeDiceField, SquareField } from './typed';

export const namesOf = (things: readonly { name: string }[]): string[] => things.map(({ name }) => name);

export function StackFields({
  suggestions,
  required = true,
  ...stack
}: Editing<Stack> & { suggestions: readonly string[]; required?: boolean }): JSX.Element {
  const at = keysOf(stack);
  return (
    <div class="columns lopsided">
      <TextField label="Item" required={required} suggestions={suggestions} {...at('name')} />
      <NumberField label="How many" min={1} {...at('count')} />
    </div>
  );
}

export const StacksField = ({
  suggestions,
  required,
  ...list
}: FieldProps<Stack[]> & { suggestions: readonly string[]; required?: boolean }): JSX.Element => (
  <ListField {...list} one="an item" blank={{ name: '', count: 1 }}>
    {(stack) => <StackFields {...stack} suggestions={suggestions} required={required} />}
  </ListField>
);

export function PoolFields({ isCounted, ...pool }: Editing<Pool> & { isCounted?: boolean }): JSX.Element {
  const at = keysOf(pool);
  const { value, onChange } = at('units');
  return (
    <>
      <TextField label="Material" required {...at('name')} />
      <CheckField
        label="Primary resource, which never runs out"
        value={value === null}
        onChange={(on) => onChange(on ? null : 100)}
      />
      {value !== null &&
        (isCounted ? (
          <small>It began with {value} units. To change what is left, use Recount.</small>
        ) : (
          <NumberField label="Units" value={value} onChange={onChange} />
        ))}
      {value !== null &&
        (pool.value.shared ? (
          <small>Everyone has been told of this pool, so it stays public at any size.</small>
        ) : value < PLENTY ? (
          <small>A pool found with under {PLENTY} units is private, unless the GM gives it to everyone.</small>
        ) : (
          <CheckField label="Private" {...at('private')} />
        ))}
    </>
  );
}

const BLANKS: readonly (readonly [Reward, string])[] = [
  [{ kind: 'item', name: '', count: 1 }, 'An item'],
  [{ kind: 'loss', name: '', count: 1 }, 'An item taken away'],
  [{ kind: 'stat', stat: 'hp', amount: 1 }, 'HP, a stat, level, EXP or D20'],
  [{ kind: 'pool', zone: null, name: '', units: 100, private: false }, 'A material pool'],
  [{ kind: 'place', zone: null, name: '', type: 'building', note: '' }, 'A building, NPC or find'],
  [{ kind: 'route', from: [0, 0], to: [1, 1] }, 'A secret route, given or taken'],
  [{ kind: 'reveal', at: [0, 0] }, 'A revealed square'],
  [{ kind: 'move', name: '' }, 'A learned move'],
  [{ kind: 'quest', name: '' }, 'A quest'],
  [{ kind: 'fight', name: '' }, 'A fight'],
];

/** A name or a number that was typed outlasts a change of kind. */
function recast(old: Reward, kind: Reward['kind']): Reward {
  const blank = BLANKS.find(([one]) => one.kind === kind)?.[0] ?? old;
  const size = 'count' in old ? old.count : 1;
  const sized =
    'count' in blank ? { ...blank, count: size } : 'units' in blank && size > 1 ? { ...blank, units: size } : blank;
  return 'name' in sized && 'name' in old ? { ...sized, name: old.name } : sized;
}

interface Among {
  campaign: Campaign;
  /** False lets a card be left without a name; `filledIn` then drops it. */
  required?: boolean;
  /** The form around it asks for a new item's kind and stats. */
  describesItems?: boolean;
  /** Whom it is for, in play: one pawn, or null for the whole party. */
  pawn?: Pawn | null;
}

export const filledIn = <Card extends Reward | Stack>(cards: readonly Card[]): Card[] =>
  cards.filter((card: Reward | Stack) => !('name' in card) || card.name.trim() !== '');

function Shortfall({ pawn, loss }: { pawn: Pawn; loss: Stack }): JSX.Element | null {
  const held = countOf(pawn, loss.name);
  if (!loss.name.trim() || held >= loss.count) return null;
  return (
    <small class="bad">
      {pawn.name} has {held > 0 ? `only ${held}` : `none, and carries ${and(namesOf(pawn.pack)) || 'nothing'}`}.
    </small>
  );
}

function RewardDetails({
  value,
  onChange,
  campaign,
  required = true,
  describesItems,
  pawn,
}: Editing<Reward> & Among): JSX.Element {
  switch (value.kind) {
    case 'item':
    case 'loss':
      return (
        <>
          <StackFields
            value={value}
            onChange={(stack) => onChange({ ...value, ...stack })}
            suggestions={namesOf(pawn && value.kind === 'loss' ? pawn.pack : campaign.items)}
            required={required}
          />
          {value.kind === 'loss' && pawn && <Shortfall pawn={pawn} loss={value} />}
          {value.kind === 'item' && !describesItems && value.name.trim() && !named(campaign.items, value.name) && (
            <small>Not among the campaign’s items. It is a plain trinket until you add it there.</small>
          )}
        </>
      );
    case 'pool':
      return <PoolFields value={value} onChange={(pool) => onChange({ ...value, ...pool })} />;
    case 'stat':
      return (
        <>
          <div class="columns">
            <SelectField
              label="Which"
              options={optionsOf(RewardStat.options, REWARD_STATS)}
              value={value.stat}
              onChange={(stat) => onChange({ ...value, stat })}
            />
            <NumberField
              label="Change"
              min={-LARGEST_NUMBER}
              value={value.amount}
              onChange={(amount) => onChange({ ...value, amount })}
            />
          </div>
          {pawn === undefined && (
            <ChangeDiceField
              label="Dice added to it"
              value={value.dice}
              onChange={(dice) => onChange({ ...value, dice })}
            />
          )}
        </>
      );
    case 'place':
      return (
        <>
          <TextField label="Place" required value={value.name} onChange={(name) => onChange({ ...value, name })} />
          <SelectField
            label="It is"
            options={optionsOf(PlaceType.options, PLACE_TYPES)}
            value={value.type}
            onChange={(type) => onChange({ ...value, type })}
          />
          <TextField label="Note" long value={value.note} onChange={(note) => onChange({ ...value, note })} />
          {pawn !== undefined && (
            <CheckField
              label="Take it away instead"
              value={value.closes ?? false}
              onChange={(closes) => onChange({ ...value, closes })}
            />
          )}
        </>
      );
    case 'route':
      return (
        <>
          <div class="columns">
            <SquareField label="From square" value={value.from} onChange={(from) => onChange({ ...value, from })} />
            <SquareField label="To square" value={value.to} onChange={(to) => onChange({ ...value, to })} />
          </div>
          {pawn !== undefined && (
            <CheckField
              label="Take it away instead"
              hint={
                pawn
                  ? `${pawn.name} knows ${and(pawn.routes.map(({ from, to }) => `${squareName(from)} to ${squareName(to)}`)) || 'none'}.`
                  : ''
              }
              value={value.closes ?? false}
              onChange={(closes) => onChange({ ...value, closes })}
            />
          )}
        </>
      );
    case 'reveal':
      return <SquareField label="Square" value={value.at} onChange={(at) => onChange({ ...value, at })} />;
    default: {
      const [label, known] = (
        {
          move: ['Move', campaign.moves],
          quest: ['Quest', campaign.quests],
          fight: ['Enemy', campaign.enemies],
        } as const
      )[value.kind];
      const foe = value.kind === 'fight' && named(campaign.enemies, value.name);
      return (
        <>
          <TextField
            label={label}
            required={required}
            suggestions={namesOf(known)}
            value={value.name}
            onChange={(name) => onChange({ ...value, name })}
          />
          {value.name.trim() && !namesOf(known).some((name) => sameName(name, value.name)) && known[0] && (
            <small class="bad">The campaign has none of that name.</small>
          )}
          {foe && (
            <small>
              Level {foe.level}, {foe.hp} HP.{pawn && ` ${pawn.name} is level ${pawn.level}, with ${pawn.hp} HP.`}
            </small>
          )}
          {value.kind === 'fight' && pawn === undefined && (
            <SelectField
              label="How many"
              options={[...new Set([1, 2, 3, 4, 6, value.die ?? 1])].map((sides) => [
                sides,
                sides > 1 ? `d${sides}` : 'One',
              ])}
              value={value.die ?? 1}
              onChange={(sides) => onChange({ kind: 'fight', name: value.name, ...(sides > 1 && { die: sides }) })}
            />
          )}
        </>
      );
    }
  }
}

export const RewardsField = ({
  campaign,
  required,
  describesItems,
  pawn,
  ...list
}: FieldProps<Reward[]> & Among): JSX.Element => (
  <ListField<Reward> {...list} one="something" blank={{ kind: 'item', name: '', count: 1 }}>
    {({ value, onChange }) => (
      <>
        <SelectField
          label="What"
          options={BLANKS.map(([blank, label]) => [blank.kind, label])}
          value={value.kind}
          onChange={(kind) => onChange(recast(value, kind))}
        />
        <RewardDetails
          value={value}
          onChange={onChange}
          campaign={campaign}
          required={required}
          describesItems={describesItems}
          pawn={pawn}
        />
      </>
    )}
  </ListField>
);

export function QuestFields({ campaign, ...quest }: Editing<Quest> & { campaign: Campaign }): JSX.Element {
  const at = keysOf(quest);
  const { value: wants, onChange: setWants } = at('wants');
  return (
    <>
      <TextField label="Name" required {...at('name')} />
      <TextField label="Story" long {...at('text')} />
      <CheckField
        label="It asks for an item"
        value={wants !== null}
        onChange={(on) => setWants(on ? { name: '', count: 1 } : null)}
      />
      {wants && <StackFields value={wants} onChange={setWants} suggestions={namesOf(campaign.items)} />}
      <RewardsField label="Reward" campaign={campaign} {...at('rewards')} />
      <TextField label="Told when it is finished" long {...at('ending')} value={quest.value.ending ?? ''} />
    </>
  );
}
