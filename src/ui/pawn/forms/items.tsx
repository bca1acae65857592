import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import * as v from 'valibot';
import type { Campaign } from '../../../rules/pawn/campaign';
import { STAT_NAMES, STATS, WEARABLE } from '../../../rules/pawn/gear';
import { Item, ItemKind, LONGEST_STRIDE, Move, type Resistance } from '../../../rules/pawn/item';
import { LARGEST_NUMBER } from '../../../rules/shapes';
import { CheckField, type FieldProps, NumberField, optionsOf, SelectField, TextField } from '../../kit/fields';
import { type Editing, keysOf, ListField } from '../../kit/list-field';
import { effectsOf, ITEM_KINDS } from '../labels';
import { RewardsField } from './rewards';
import { DiceField, TypesField } from './typed';

export const BLANK_MOVE: Move = { ...v.parse(Move, { name: '?', kind: 'attack', dice: [6] }), name: '' };
export const BLANK_ITEM: Item = { ...v.parse(Item, { name: '?', kind: 'trinket' }), name: '' };

const MOVE_KINDS: Record<Move['kind'], string> = {
  attack: 'Attack: adds your Attack; a 1 misses',
  plunge: 'Plunge: adds Attack and all AP',
  defend: 'Defence: blocks, and reverses plunges',
  special: 'Special: just its dice and bonus',
  heal: 'Special: heals you',
};

export function MoveFields({ isNamed, ...move }: Editing<Move> & { isNamed?: boolean }): JSX.Element {
  const at = keysOf(move);
  return (
    <>
      {!isNamed && <TextField label="Move’s name" required {...at('name')} />}
      <SelectField label="Kind of move" options={optionsOf(Move.entries.kind.options, MOVE_KINDS)} {...at('kind')} />
      <div class="columns">
        <DiceField label="Dice" {...at('dice')} />
        <NumberField label="Bonus" min={-LARGEST_NUMBER} {...at('bonus')} />
        <NumberField label="AP needed" {...at('ap')} />
      </div>
      {move.value.kind !== 'heal' && (
        <TypesField
          label="Types"
          placeholder={move.value.kind === 'defend' ? 'all' : 'the weapon’s'}
          {...at('types')}
        />
      )}
      <TextField label="Note" long {...at('text')} />
    </>
  );
}

const TAKES: readonly (readonly [Resistance['amount'], string])[] = [
  [1, 'Less'],
  ['half', 'Half'],
  ['half-down', 'Half, rounded down'],
  ['total', 'None at all'],
  [-1, 'More'],
  ['double', 'Double'],
];

function ResistanceFields({ value, onChange }: Editing<Resistance>): JSX.Element {
  // An emptied field has no sign to go by.
  const wasWeak = useRef(false);
  if (typeof value.amount === 'number' && value.amount) wasWeak.current = value.amount < 0;
  const isWeak = wasWeak.current;
  const sort = typeof value.amount === 'number' ? (isWeak ? -1 : 1) : value.amount;
  const choose = (amount: Resistance['amount']): void => onChange({ ...value, amount });
  return (
    <>
      <div class="columns">
        <TextField
          label="Type"
          required
          suggestions={['soft', 'slash', 'bash', 'pierce', 'all']}
          value={value.type}
          onChange={(type) => onChange({ ...value, type })}
        />
        <SelectField
          label="It takes"
          options={TAKES.map(([, label], place) => [place, label])}
          value={TAKES.findIndex(([amount]) => amount === sort)}
          onChange={(place) => choose(TAKES[place]?.[0] ?? 1)}
        />
      </div>
      {typeof value.amount === 'number' && (
        <NumberField
          label="By"
          min={1}
          value={Math.abs(value.amount)}
          onChange={(size) => onChange({ ...value, amount: isWeak ? -size : size })}
        />
      )}
    </>
  );
}

export const ResistsField = (list: FieldProps<Resistance[]>): JSX.Element => (
  <ListField<Resistance> {...list} one="a resistance or weakness" blank={{ type: '', amount: 1 }}>
    {(resistance) => <ResistanceFields {...resistance} />}
  </ListField>
);

function GearFields(item: Editing<Item>): JSX.Element {
  const at = keysOf(item);
  const { value: stride, onChange: setStride } = at('stride');
  return (
    <>
      <div class="columns">
        {STATS.map((stat) => (
          <NumberField key={stat} label={`${STAT_NAMES[stat]} bonus`} min={-LARGEST_NUMBER} {...at(stat)} />
        ))}
        <NumberField label="Defend bonus" min={-LARGEST_NUMBER} {...at('defend')} value={item.value.defend ?? 0} />
      </div>
      <div class="columns">
        <TypesField label="Damage types" placeholder="slash, fire" {...at('types')} />
        <NumberField label="Extra harvest" {...at('yield')} />
      </div>
      <CheckField
        label="Moves the pawn without a D20"
        value={stride !== null}
        onChange={(on) => setStride(on ? { distance: 1, uses: 1 } : null)}
      />
      {stride && (
        <div class="columns">
          <NumberField
            label="Squares"
            min={1}
            max={LONGEST_STRIDE}
            value={stride.distance}
            onChange={(distance) => setStride({ ...stride, distance })}
          />
          <NumberField
            label="Uses a day"
            min={1}
            value={stride.uses}
            onChange={(uses) => setStride({ ...stride, uses })}
          />
        </div>
      )}
      <ResistsField label="Resistances" {...at('resists')} />
      <ListField label="Moves it gives" one="a move" blank={BLANK_MOVE} {...at('moves')}>
        {(move) => <MoveFields {...move} />}
      </ListField>
    </>
  );
}

function ItemDetails({ campaign, ...item }: Editing<Item> & { campaign: Campaign }): JSX.Element {
  const at = keysOf(item);
  const { value: restores, onChange: setRestores } = at('restores');
  return (
    <>
      <TextField label="Description" long {...at('text')} />
      {WEARABLE.includes(item.value.kind) && <GearFields {...item} />}
      {item.value.kind === 'food' && (
        <CheckField
          label="Restores set amounts of lost stats"
          hint="Otherwise the GM says, at day’s end."
          value={restores !== null}
          onChange={(on) => setRestores(on ? { maxHp: 1, attack: 0, maxAp: 0 } : null)}
        />
      )}
      {item.value.kind === 'food' && restores && (
        <div class="columns">
          {STATS.map((stat) => (
            <NumberField
              key={stat}
              label={STAT_NAMES[stat]}
              value={restores[stat]}
              onChange={(points) => setRestores({ ...restores, [stat]: points })}
            />
          ))}
        </div>
      )}
      <RewardsField label="Using one up gives" campaign={campaign} {...at('use')} />
    </>
  );
}

interface ItemProps extends Editing<Item> {
  campaign: Campaign;
  isNamed?: boolean;
  /** All but its kind is folded away, under a line that says what it is so far. */
  isBrief?: boolean;
}

export function ItemFields({ isNamed, isBrief, ...item }: ItemProps): JSX.Element {
  const at = keysOf<Item>(item);
  return (
    <>
      <div class="columns wide">
        {!isNamed && <TextField label="Name" required {...at('name')} />}
        <SelectField label="Kind" options={optionsOf(ItemKind.options, ITEM_KINDS)} {...at('kind')} />
      </div>
      {isBrief ? (
        <details>
          <summary>Its stats: {effectsOf(item.value) || 'none yet'}</summary>
          <div class="stack tight">
            <ItemDetails {...item} />
          </div>
        </details>
      ) : (
        <ItemDetails {...item} />
      )}
    </>
  );
}
