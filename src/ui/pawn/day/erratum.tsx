import type { JSX } from 'preact';
import type { Erratum, RowChange } from '../../../formats/told-errata';
import { isSame } from '../../../rules/changes';
import type { Enemy } from '../../../rules/pawn/enemy';
import { rollsText } from '../../../rules/pawn/zone';
import { and, named, signed } from '../../../rules/words';
import { amendEnemy, amendRow, amendRules } from '../amend';
import { usePawn } from '../context';
import { enemyMoveText } from '../enemy-labels';

interface AmendmentProps {
  offer: string;
  /** What it changes. */
  scope: string;
  /** Said in place of the button, once the campaign agrees. */
  outcome: string;
  isMade: boolean;
  make: () => unknown;
}

/** It edits the campaign, so it takes effect at the tap and not with the form. */
const Amendment = ({ offer, scope, outcome, isMade, make }: AmendmentProps): JSX.Element =>
  isMade ? (
    <small class="good" role="status">
      {outcome}
    </small>
  ) : (
    <button type="button" onClick={make}>
      {offer} <small>Changes {scope}</small>
    </button>
  );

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
  return (
    <Amendment
      offer={`Give ${name} ${figures}`}
      scope="this enemy, from its next fight"
      outcome={`${name} now has ${figures}.`}
      isMade={enemy !== undefined && isSame(enemy, amended(enemy))}
      make={() => amendEnemy(campaign, name, amended)}
    />
  );
}

export function RowChangeButton({ sentence, zone, row }: RowChange): JSX.Element {
  const { campaign } = usePawn();
  if (!zone || !row)
    return (
      <small class="bad">Not applied: “{sentence}”. Afterwards, use “Paste a table or edit this zone”, on Play.</small>
    );
  const [rolls, figures] = [
    `${rollsText(row)} in ${zone.name}`,
    `${signed(row.change)} Explore and ${row.discovery} DP`,
  ];
  return (
    <Amendment
      offer={`Make ${rolls} give ${figures}`}
      scope="this zone’s table"
      outcome={`${rolls} now gives ${figures}.`}
      isMade={zone.table?.some((old) => isSame(old, row)) ?? false}
      make={() => amendRow(campaign, zone.id, row)}
    />
  );
}

export function HealingButton({ healPerDie }: { healPerDie: number }): JSX.Element {
  const { campaign } = usePawn();
  return (
    <Amendment
      offer={`Make a healing die restore ${healPerDie} HP`}
      scope="the house rules"
      outcome={`A healing die now restores ${healPerDie} HP.`}
      isMade={campaign.settings.healPerDie === healPerDie}
      make={() => amendRules(campaign, { healPerDie })}
    />
  );
}
