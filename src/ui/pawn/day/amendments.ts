// What the GM's words change in the campaign. Each takes effect at its tap, and not with the form.
import type { Erratum, HouseRule, RowChange } from '../../../formats/told/errata';
import { isSame } from '../../../rules/changes';
import type { Campaign } from '../../../rules/pawn/campaign';
import type { Enemy } from '../../../rules/pawn/enemy';
import { nightHealText, safeDiceText } from '../../../rules/pawn/healing';
import { rollsText } from '../../../rules/pawn/zone';
import { and, duration, named, signed } from '../../../rules/words';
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

const RULES: Record<HouseRule['setting'], (value: number) => string> = {
  healPerDie: (hp) => `a healing die restores ${hp} HP`,
  safeDice: safeDiceText,
  scars: () => 'a healing throw leaves one scar at most',
  nightHeal: nightHealText,
  lostAbove: (minutes) => `a point above 20 loses ${duration(minutes)}`,
  lostBelow: (minutes) => `a point below 0 loses ${duration(minutes)}`,
};

export const ofRule = (campaign: Campaign, { setting, value }: HouseRule): Amendment => ({
  offer: `Rule that ${RULES[setting](Number(value))}`,
  scope: 'the house rules',
  outcome: `From now on, ${RULES[setting](Number(value))}.`,
  isMade: campaign.settings[setting] === value,
  make: () => amendRules(campaign, { [setting]: value }),
});
