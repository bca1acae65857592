import type { JSX } from 'preact';
import type { Erratum, RowChange } from '../../../formats/told-errata';
import { isSame } from '../../../rules/changes';
import type { Enemy } from '../../../rules/pawn/enemy';
import { rollsText } from '../../../rules/pawn/zone';
import { and, named, signed } from '../../../rules/words';
import { amendEnemy, amendRow, amendRules } from '../amend';
import { usePawn } from '../context';
import { enemyMoveText } from '../enemy-labels';

/** It edits the campaign, so it takes effect at the tap and not with the form. */
export function ErratumButton({ erratum }: { erratum: Erratum }): JSX.Element {
  const { campaign } = usePawn();
  const { row, ...stats } = erratum;
  const { name, hp, level } = stats;
  const enemy = named(campaign.enemies, name);
  const figures = row
    ? `“${enemyMoveText(row)}” on ${rollsText(row)}`
    : and([level && `level ${level}`, hp && `${hp} HP`].flatMap((figure) => figure || []));
  const amended = (old: Enemy): Enemy => ({
    ...old,
    ...stats,
    rows: old.rows.map((one) => (one.from === row?.from ? row : one)),
  });
  return enemy && isSame(enemy, amended(enemy)) ? (
    <small class="good" role="status">
      {name} now has {figures}.
    </small>
  ) : (
    <button type="button" onClick={() => amendEnemy(campaign, name, amended)}>
      Give {name} {figures} <small>Changes this enemy, from its next fight</small>
    </button>
  );
}

export function RowChangeButton({ sentence, zone, row }: RowChange): JSX.Element {
  const { campaign } = usePawn();
  if (!zone || !row)
    return (
      <small class="bad">
        Not applied: “{sentence}”. Afterwards, change that row with the Edit link under its table, on Play.
      </small>
    );
  const [rolls, figures] = [
    `${rollsText(row)} in ${zone.name}`,
    `${signed(row.change)} Explore and ${row.discovery} DP`,
  ];
  return zone.table?.some((old) => isSame(old, row)) ? (
    <small class="good" role="status">
      {rolls} now gives {figures}.
    </small>
  ) : (
    <button type="button" onClick={() => amendRow(campaign, zone.id, row)}>
      Make {rolls} give {figures} <small>Changes this zone’s table</small>
    </button>
  );
}

export function HealingButton({ healPerDie }: { healPerDie: number }): JSX.Element {
  const { campaign } = usePawn();
  return campaign.settings.healPerDie === healPerDie ? (
    <small class="good" role="status">
      A healing die now restores {healPerDie} HP.
    </small>
  ) : (
    <button type="button" onClick={() => amendRules(campaign, { healPerDie })}>
      Make a healing die restore {healPerDie} HP <small>Changes the house rules</small>
    </button>
  );
}
