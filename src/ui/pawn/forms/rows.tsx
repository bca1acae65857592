import type { JSX } from 'preact';
import * as v from 'valibot';
import type { Campaign } from '../../../rules/pawn/campaign';
import { enemyMoveHurts, hasAmount } from '../../../rules/pawn/deeds';
import { type Conditions, EnemyMove } from '../../../rules/pawn/enemy';
import type { ExploreRow, Rolls } from '../../../rules/pawn/zone';
import { LARGEST_NUMBER } from '../../../rules/shapes';
import { CheckField, type FieldProps, NumberField, optionsOf, SelectField, TextField } from '../../kit/fields';
import { type Editing, keysOf, ListField } from '../../kit/list-field';
import { namesOf, RewardsField } from './rewards';
import { ChangeDiceField, DiceField, TypesField } from './typed';

export const BLANK_ENEMY_MOVE = v.parse(EnemyMove, { act: 'attack' });

export function RollsFields<Row extends Rolls>({
  value,
  onChange,
  sides,
}: Editing<Row> & { sides: number }): JSX.Element {
  return (
    <div class="columns">
      <NumberField
        label="From roll"
        min={1}
        max={sides}
        value={value.from}
        onChange={(from) => onChange({ ...value, from })}
      />
      <NumberField
        label="To roll"
        min={value.from || 1}
        max={sides}
        value={value.to}
        onChange={(to) => onChange({ ...value, to })}
      />
    </div>
  );
}

export const EnemiesField = ({
  suggestions,
  ...list
}: FieldProps<string[]> & { suggestions: readonly string[] }): JSX.Element => (
  <ListField {...list} one="an enemy" blank="">
    {(name) => <TextField label="Enemy" required suggestions={suggestions} {...name} />}
  </ListField>
);

export function ExploreRowFields({ campaign, ...row }: Editing<ExploreRow> & { campaign: Campaign }): JSX.Element {
  const at = keysOf(row);
  return (
    <>
      <div class="columns">
        <NumberField label="Explore change" min={-LARGEST_NUMBER} {...at('change')} />
        <NumberField label="Discovery Points" {...at('discovery')} />
      </div>
      <RollsFields {...row} sides={20} />
      <TextField label="Story" long {...at('text')} />
      <EnemiesField label="Enemies" suggestions={namesOf(campaign.enemies)} {...at('enemies')} />
      <ChangeDiceField label="Dice added to the change" {...at('changeDice')} />
      <NumberField label="Lost outright, in minutes" {...at('lostFor')} value={row.value.lostFor ?? 0} />
      <CheckField label="First resets the Explore Number to 0" {...at('resets')} value={row.value.resets ?? false} />
      <RewardsField label="Other rewards" campaign={campaign} {...at('rewards')} />
    </>
  );
}

const ACTS: Record<EnemyMove['act'], string> = {
  attack: 'Attacks',
  plunge: 'Plunges, +AP',
  'flat-plunge': 'Plunges, flat',
  defend: 'Defends',
  'block-all': 'Defends all',
  'block-half': 'Defends half',
  heal: 'Heals',
  stumble: 'Hurts itself',
  dodge: 'Dodges',
  flee: 'Flees',
  idle: 'Does nothing',
  text: 'Something to settle by hand',
};

/** `settling` leaves out free text, which is what is being settled. */
export function EnemyMoveFields<Move extends EnemyMove>({
  value,
  onChange,
  settling,
}: Editing<Move> & { settling?: boolean }): JSX.Element {
  const at = keysOf<EnemyMove>({ value, onChange: (move) => onChange({ ...value, ...move }) });
  const acts = EnemyMove.entries.act.options.filter((act) => act !== 'text' || !settling);
  const isBlow = enemyMoveHurts(value);
  return (
    <>
      <div class="columns">
        <SelectField
          label="The enemy"
          options={optionsOf(acts, ACTS)}
          value={value.act}
          // A hidden amount could not be put right.
          onChange={(act) => onChange({ ...value, act, ...(!hasAmount({ ...value, act }) && { amount: 0 }) })}
        />
        {hasAmount(value) && <NumberField label="Amount" {...at('amount')} />}
      </div>
      {hasAmount(value) && (
        <div class="columns">
          <DiceField label="Extra dice" {...at('dice')} />
          {(isBlow || value.act === 'defend') && (
            <TypesField label="Types" placeholder={value.act === 'defend' ? 'all' : 'soft'} {...at('types')} />
          )}
        </div>
      )}
      {(value.act.startsWith('block') || value.act === 'dodge') && (
        <TypesField label="Types" placeholder="all" {...at('types')} />
      )}
      {value.act === 'block-all' && value.types[0] && (
        <NumberField label="Of other types it blocks" {...at('amount')} />
      )}
      {(isBlow || Boolean(value.heals)) && (
        <NumberField label="It also heals" {...at('heals')} value={value.heals ?? 0} />
      )}
      {value.act !== 'text' && (
        <div class="columns">
          <NumberField label="AP it gains" {...at('gainsAp')} value={value.gainsAp ?? 0} />
          <NumberField label="AP you lose" {...at('drainsAp')} value={value.drainsAp ?? 0} />
        </div>
      )}
      {!settling && (
        <TextField
          label={value.act === 'text' ? 'What it says' : 'Called'}
          long
          required={value.act === 'text'}
          {...at('text')}
        />
      )}
    </>
  );
}

function OptionalMove({ label, hint, value, onChange }: FieldProps<EnemyMove | null>): JSX.Element {
  return (
    <>
      <CheckField
        label={label}
        hint={hint}
        value={value !== null}
        onChange={(on) => onChange(on ? BLANK_ENEMY_MOVE : null)}
      />
      {value && (
        <fieldset class="card stack tight" aria-label={label}>
          <EnemyMoveFields value={value} onChange={onChange} />
        </fieldset>
      )}
    </>
  );
}

export function ConditionsFields<Row extends Conditions>({
  value,
  onChange,
  sides,
}: Editing<Row> & { sides: number }): JSX.Element {
  const at = keysOf<Conditions>({ value, onChange: (conditions) => onChange({ ...value, ...conditions }) });
  const { value: previous, onChange: setPrevious } = at('needsPrevious');
  return (
    <>
      <NumberField label="AP it needs and spends" {...at('needsAp')} />
      <CheckField
        label="Needs a certain previous roll"
        value={previous !== null}
        onChange={(on) => setPrevious(on ? { from: 1, to: 1 } : null)}
      />
      {previous && (
        <fieldset class="card" aria-label="Previous roll">
          <RollsFields value={previous} onChange={setPrevious} sides={sides} />
        </fieldset>
      )}
      {(value.needsAp > 0 || previous || value.otherwise) && (
        <OptionalMove
          label="Does something else when it cannot"
          hint="Otherwise it does nothing."
          {...at('otherwise')}
        />
      )}
      <OptionalMove label="Fixes its next round’s move" {...at('next')} />
    </>
  );
}
