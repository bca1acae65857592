// Pawns with real journals, as rows for the database.
import { play } from '../../machines/pawn';
import { sampleCampaign as campaign } from '../../src/content/sample';
import { begin, record } from '../../src/rules/journal';
import { newPawn } from '../../src/rules/pawn/new-life';
import { PAWN } from '../../src/rules/pawn/pawn';
import { seededDice } from '../rules/pawn/table';

/** A pawn in the sample campaign that has done whichever of these actions the rules allowed. */
export function playedPawn({ id = 'mira', name = 'Mira', actions = [], time = Date.now(), seed = 1 } = {}) {
  const more = seededDice(seed);
  let { sheet, entry } = begin(PAWN, id, newPawn(campaign, { name }, time), time, `${name} sets out.`);
  const journal = [entry];
  for (const next of actions) {
    const action = typeof next === 'function' ? next(sheet.state) : next;
    const done = play({ pawn: sheet.state, campaign, time }, action, { faces: [], more });
    if (done.kind !== 'done') continue;
    ({ sheet, entry } = record(PAWN, sheet, { action, done, time, typed: false, edition: campaign.edition }));
    journal.push(entry);
  }
  return { campaigns: [campaign], sheets: [sheet], journal };
}

export const MID_FIGHT = [
  { do: 'ambush', enemies: ['Woodworm'] },
  { do: 'correct', what: 'ap', value: 1, reason: 'Agreed' },
];

export const notes = (count) =>
  Array.from({ length: count }, (_, index) => ({
    do: 'correct',
    what: 'hp',
    value: 10 + (index % 2),
    reason: 'Agreed',
  }));
