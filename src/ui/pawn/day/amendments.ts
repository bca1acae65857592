// What the GM's words change in the campaign. Each takes effect at its tap, and not with the form.
import type { Erratum, RowChange } from '../../../formats/told/errata';
import { isSame } from '../../../rules/changes';
import type { Campaign } from '../../../rules/pawn/campaign';
import type { Enemy } from '../../../rules/pawn/enemy';
import { rollsText } from '../../../rules/pawn/zone';
import { and, named, signed } from '../../../rules/words';
import { amendEnemy, amendRow, amendRules } from '../amend';
import { enemyMoveText, resistText } from '../enemy-labels';

export interface Amendment {
  offer: string;
  /** What it changes. */
  scope: string;
  /** Said in place of the offer, once the campaign agrees. */
  outcome: string;
  isMade: boolean;
  make: () => Promise<unknown>;
}

export function ofEnemy(campaign: Campaign, { row, resists = [], ...stats }: Erratum): Amendment {
  const { name, hp, level } = stats;
  const enemy = named(campaign.enemies, name);
  const figures = row
    ? `“${enemyMoveText(row)}” on ${rollsText(row)}`
    : and(
        [level && `level ${level}`, hp && `${hp} HP`, ...resists.map((one) => `“${resistText(one)}”`)].flatMap(
          (figure) => figure || [],
        ),
      );
  const amended = (old: Enemy): Enemy => ({
    ...old,
    ...stats,
    resists: [...old.resists.filter(({ type }) => !resists.some((one) => one.type === type)), ...resists],
    rows: old.rows.map((one) => (one.from === row?.from ? row : one)),
  });
  return {
    offer: `Give ${name} ${figures}`,
    scope: 'this enemy, from its next fight',
    outcome: `${name} now has ${figures}.`,
    isMade: enemy !== undefined && isSame(enemy, amended(enemy)),
    make: () => amendEnemy(campaign, name, amended),
  };
}

export function ofRow(campaign: Campaign, { zone, row }: RowChange): Amendment[] {
  if (!zone || !row) return [];
  const rolls = `${rollsText(row)} in ${zone.name}`;
  const figures = `${signed(row.change)} Explore and ${row.discovery} DP`;
  return [
    {
      offer: `Make ${rolls} give ${figures}`,
      scope: 'this zone’s table',
      outcome: `${rolls} now gives ${figures}.`,
      isMade: zone.table?.some((old) => isSame(old, row)) ?? false,
      make: () => amendRow(campaign, zone.id, row),
    },
  ];
}

export const ofHealing = (campaign: Campaign, healPerDie: number): Amendment => ({
  offer: `Make a healing die restore ${healPerDie} HP`,
  scope: 'the house rules',
  outcome: `A healing die now restores ${healPerDie} HP.`,
  isMade: campaign.settings.healPerDie === healPerDie,
  make: () => amendRules(campaign, { healPerDie }),
});
