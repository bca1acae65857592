import type { Settings } from '../../rules/pawn/campaign';
import type { Stat } from '../../rules/pawn/item';
import { canFillBundle, loseStats, mandatoryFall, storeBundle } from '../../rules/pawn/levelling';
import type { Pawn } from '../../rules/pawn/pawn';
import { type Refusal, refuse } from '../../rules/refusal';
import { type Branch, everyOutcome, meanOf, merged } from '../enumerate';
import { advance, branchesOf, certainly, remembered } from './chance';

const MOST_LEVELS = 50;

/** What will be gone once the day has ended and the GM's dice are in: levels, and the mean of each stat. */
export type Loss = Readonly<Record<Stat | 'levels', number>>;

export interface BundleOdds {
  /** Doing nothing until day's end. */
  readonly waiting: Loss;
  /** Storing one bundle now, two, and so on for as many as the pawn can fill. */
  readonly bundling: readonly Loss[];
}

/** The mean loss of one stat. What a die does to a stat depends on no other stat, so each is followed alone. */
function lossOf(pawn: Pawn, stat: Stat): (bundles: number, falls: number) => number {
  const level = (cushioned: boolean): ((value: number) => Branch<number>[]) =>
    remembered((value: number) =>
      merged(everyOutcome((hand) => loseStats({ ...pawn, [stat]: value }, hand, cushioned)[stat])),
    );
  const [bundled, fallen] = [level(true), level(false)];
  return (bundles, falls) => {
    let spread = certainly(pawn[stat]);
    for (let lost = 0; lost < bundles + falls; lost++) spread = advance(spread, lost < bundles ? bundled : fallen);
    return meanOf(branchesOf(spread), (value) => pawn[stat] - value);
  };
}

export function bundleOdds(pawn: Pawn, settings: Settings): BundleOdds | Refusal {
  const stored: Pawn[] = [];
  for (let last = pawn; canFillBundle(last); stored.push(last)) last = storeBundle(last);
  if (Math.max(stored.length, mandatoryFall(pawn, settings).levels) > MOST_LEVELS) {
    return refuse('too-large', `No odds: more than ${MOST_LEVELS} levels are at stake.`);
  }
  const [maxHp, attack, maxAp] = [lossOf(pawn, 'maxHp'), lossOf(pawn, 'attack'), lossOf(pawn, 'maxAp')];
  const lossAfter = (evening: Pawn, bundles: number): Loss => {
    const falls = mandatoryFall(evening, settings).levels;
    return {
      levels: pawn.level - evening.level + falls,
      maxHp: maxHp(bundles, falls),
      attack: attack(bundles, falls),
      maxAp: maxAp(bundles, falls),
    };
  };
  return { waiting: lossAfter(pawn, 0), bundling: stored.map((evening, index) => lossAfter(evening, index + 1)) };
}
