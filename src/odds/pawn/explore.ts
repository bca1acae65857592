import type { Campaign, Settings } from '../../rules/pawn/campaign';
import { rollChange } from '../../rules/pawn/change';
import { EXPLORE_DICE, rollRow } from '../../rules/pawn/exploring';
import type { Step } from '../../rules/pawn/lost';
import type { Pawn } from '../../rules/pawn/pawn';
import { zoneHere } from '../../rules/pawn/whereabouts';
import { type ExploreRow, rowFor, type Zone } from '../../rules/pawn/zone';
import { isRefusal, type Refusal, refuse } from '../../rules/refusal';
import { sum } from '../../rules/words';
import { type Branch, chanceOf, everyOutcome, meanOf, merged } from '../enumerate';
import { endingsOf } from './bearings';
import { share } from './chance';

export interface ExploreOdds {
  readonly lost: number;
  /** The mean over all throws, those that stay safe included. */
  readonly lostMinutes: number;
  readonly fight: number;
  /** Mean Discovery Points. */
  readonly discovery: number;
  /** Each Explore Number that the throw can end on, lowest first. `lost` is the part of `chance` that is lost. */
  readonly spread: readonly { readonly number: number; readonly chance: number; readonly lost: number }[];
}

const NO_TABLE = refuse('no-table', 'No odds: there is no table to explore here.');
const TOO_MANY = refuse('too-large', 'No odds: this handful can fall too many ways to work out exactly.');

const startsFight = (row: ExploreRow): boolean =>
  row.enemies.length > 0 || row.rewards.some(({ kind }) => kind === 'fight');

const meanPoints = ({ discovery, rewards }: ExploreRow): number =>
  discovery +
  sum(
    rewards.map((gift) =>
      gift.kind === 'stat' && gift.stat === 'dp'
        ? meanOf([...everyOutcome((hand) => rollChange(hand, '', gift.amount, gift.dice)[0])], Number)
        : 0,
    ),
  );

function rowsFor(table: readonly ExploreRow[], sides: number): Branch<ExploreRow>[] | Refusal {
  const rows: Branch<ExploreRow>[] = [];
  for (const { result: face, chance } of everyOutcome((hand) => hand.roll(sides, '').face)) {
    const row = rowFor(table, face);
    if (!row) return refuse('missing-row', `No odds: the row for ${face} is still to be entered.`);
    rows.push({ result: row, chance });
  }
  return rows;
}

/** Rows that do the same to the bearing are merged, which is what keeps a large handful quick. */
function stepsOf(rows: readonly Branch<ExploreRow>[]): Branch<Step>[] {
  const known = new Map<string, Step>();
  return merged(
    rows.flatMap(({ result: row, chance }) =>
      [...everyOutcome((hand) => rollRow(row, hand)[0])].map((one) => {
        const key = `${one.result} ${row.resets} ${row.lostFor}`;
        const step = known.get(key) ?? { change: one.result, resets: row.resets, lostFor: row.lostFor };
        known.set(key, step);
        return { result: step, chance: one.chance * chance };
      }),
    ),
  );
}

function throwOdds(zone: Zone, start: number, sizes: readonly number[], settings: Settings): ExploreOdds | Refusal {
  if (!zone.table) return NO_TABLE;
  const dice: Branch<ExploreRow>[][] = [];
  for (const sides of sizes) {
    const rows = rowsFor(zone.table, sides);
    if (isRefusal(rows)) return rows;
    dice.push(rows);
  }
  const endings = endingsOf(start, dice.map(stepsOf), settings);
  if (!endings) return TOO_MANY;

  let peace = 1;
  let fight = 0;
  for (const rows of dice) {
    const meets = chanceOf(rows, startsFight);
    fight += peace * meets;
    peace *= 1 - meets;
  }
  return {
    lost: share(sum(endings.map(({ lost }) => lost)), sum(endings.map(({ safe }) => safe))),
    lostMinutes: sum(endings.map(({ minutes }) => minutes)),
    fight: share(fight, peace),
    discovery: sum(dice.map((rows) => meanOf(rows, meanPoints))),
    spread: endings
      .map(({ number, safe, lost }) => ({ number, chance: safe + lost, lost }))
      .sort((a, b) => a.number - b.number),
  };
}

/** For a handful of dice, in the order thrown, where the pawn stands and from its Explore Number. */
export function exploreOdds(pawn: Pawn, campaign: Campaign, sizes: readonly number[]): ExploreOdds | Refusal {
  const zone = zoneHere(pawn, campaign);
  return zone ? throwOdds(zone, pawn.number, sizes, campaign.settings) : NO_TABLE;
}

/** For the GM: what one of each die yields in a zone, from an Explore Number. */
export const zoneYields = (
  zone: Zone,
  settings: Settings,
  start: number = 0,
): { sides: number; odds: ExploreOdds | Refusal }[] =>
  EXPLORE_DICE.map((sides) => ({ sides, odds: throwOdds(zone, start, [sides], settings) }));
