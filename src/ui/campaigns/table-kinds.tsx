// What tells a zone's table from an enemy's, for the editors and the preview of a pasted one.
import type { JSX } from 'preact';
import * as v from 'valibot';
import { guessMove } from '../../formats/table/move';
import type { Campaign } from '../../rules/pawn/campaign';
import { EnemyRow } from '../../rules/pawn/enemy';
import { effectsText, isEcho } from '../../rules/pawn/exploring';
import { ExploreRow, type Rolls } from '../../rules/pawn/zone';

import type { Editing } from '../kit/list-field';
import { enemyMoveText, enemyRowNotes } from '../pawn/enemy-labels';
import { BLANK_ENEMY_MOVE, ConditionsFields, EnemyMoveFields, ExploreRowFields, RollsFields } from '../pawn/forms/rows';

export interface TableKind<Row extends Rolls> {
  readonly shape: v.GenericSchema<unknown, Row>;
  blank(rolls: Rolls): Row;
  /** For the kind whose rows can start a fight. */
  withEnemies?(row: Row, enemies: readonly string[]): Row;
  /** A start for fixing a row that was kept as text. */
  guessed?(row: Row): Row;
  describe(row: Row): { name: string; note: string };
  readonly Fields: (props: Editing<Row> & { campaign: Campaign; sides: number }) => JSX.Element;
}

export const EXPLORING: TableKind<ExploreRow> = {
  shape: ExploreRow,
  blank: (rolls) => v.parse(ExploreRow, rolls),
  withEnemies: (row, enemies) => ({ ...row, enemies: [...row.enemies, ...enemies] }),
  describe: (row) => ({ name: effectsText(row), note: isEcho(row) ? '' : row.text }),
  Fields: ({ value, onChange, campaign }) => <ExploreRowFields value={value} onChange={onChange} campaign={campaign} />,
};

const EnemyRowFields = ({ value, onChange, sides }: Editing<EnemyRow> & { sides: number }): JSX.Element => (
  <>
    <RollsFields value={value} onChange={onChange} sides={sides} />
    <EnemyMoveFields value={value} onChange={onChange} />
    <ConditionsFields value={value} onChange={onChange} sides={sides} />
  </>
);

export const FIGHTING: TableKind<EnemyRow> = {
  shape: EnemyRow,
  blank: (rolls) => v.parse(EnemyRow, { ...rolls, ...BLANK_ENEMY_MOVE }),
  guessed: (row) => {
    const guess = row.act === 'text' ? guessMove(row.text) : undefined;
    return guess?.amount ? { ...row, ...guess, text: row.text } : row;
  },
  describe: (row) => ({ name: enemyMoveText(row), note: enemyRowNotes(row) }),
  Fields: EnemyRowFields,
};
