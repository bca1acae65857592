// What tells a zone's table from an enemy's, for the editors and the preview of a pasted one.
import type { JSX } from 'preact';
import * as v from 'valibot';
import type { Campaign } from '../../rules/pawn/campaign';
import { type EnemyMove, EnemyRow } from '../../rules/pawn/enemy';
import { effectsText } from '../../rules/pawn/exploring';
import { ExploreRow, type Rolls } from '../../rules/pawn/zone';
import { CheckField, type FieldProps, NumberField } from '../kit/fields';
import { type Editing, keysOf } from '../kit/list-field';
import { BLANK_ENEMY_MOVE, EnemyMoveFields, ExploreRowFields, RollsFields } from '../pawn/forms/rows';
import { enemyMoveText, enemyRowNotes } from '../pawn/labels';

export interface TableKind<Row extends Rolls> {
  readonly shape: v.GenericSchema<unknown, Row>;
  blank(rolls: Rolls): Row;
  describe(row: Row): { name: string; note: string };
  readonly Fields: (props: Editing<Row> & { campaign: Campaign; sides: number }) => JSX.Element;
}

export const EXPLORING: TableKind<ExploreRow> = {
  shape: ExploreRow,
  blank: (rolls) => v.parse(ExploreRow, rolls),
  describe: (row) => ({ name: effectsText(row), note: row.text }),
  Fields: ({ value, onChange, campaign }) => <ExploreRowFields value={value} onChange={onChange} campaign={campaign} />,
};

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

function EnemyRowFields({ value, onChange, sides }: Editing<EnemyRow> & { sides: number }): JSX.Element {
  const at = keysOf({ value, onChange });
  const { value: previous, onChange: setPrevious } = at('needsPrevious');
  return (
    <>
      <RollsFields value={value} onChange={onChange} sides={sides} />
      <EnemyMoveFields value={value} onChange={onChange} />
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

export const FIGHTING: TableKind<EnemyRow> = {
  shape: EnemyRow,
  blank: (rolls) => v.parse(EnemyRow, { ...rolls, ...BLANK_ENEMY_MOVE }),
  describe: (row) => ({ name: enemyMoveText(row), note: enemyRowNotes(row) }),
  Fields: EnemyRowFields,
};
