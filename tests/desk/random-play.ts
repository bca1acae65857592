// Journals from random play, with undo, redo and reports in them.
import { play } from '../../machines/pawn';
import { begin, mark, record, takeBack } from '../../src/rules/journal';
import { isFinal } from '../../src/rules/pawn/action';
import { newPawn } from '../../src/rules/pawn/new-life';
import { PAWN } from '../../src/rules/pawn/pawn';
import { randomAction } from '../rules/pawn/random-action';
import { START, seededDice } from '../rules/pawn/table';

export function randomPlay(campaign, seed, length, name = 'Mira') {
  const roll = seededDice(seed);
  let time = START;
  let { sheet, entry } = begin(PAWN, 'mira', newPawn(campaign, { name }, time), time, `${name} sets out.`);
  const journal = [entry];
  function next() {
    const top = [sheet.undo, sheet.redo][roll(12) - 1];
    if (top) return takeBack(PAWN, sheet, journal[top - 1], time);
    if (roll(40) === 1) return mark(PAWN, sheet, time, 'Report sent.');
    const moment = { pawn: sheet.state, campaign, time };
    const action = randomAction(moment, roll);
    const done = play(moment, action, { faces: [], more: roll });
    const deed = { action, done, time, typed: false, edition: campaign.edition, final: isFinal(action) };
    return done.kind === 'done' ? record(PAWN, sheet, deed) : null;
  }
  while (journal.length < length) {
    time += roll(100) * 6000;
    const page = next();
    if (!page) continue;
    ({ sheet, entry } = page);
    journal.push(entry);
  }
  const { id, edition } = campaign;
  const label = { id, name: campaign.name, edition, copy: null };
  return JSON.parse(JSON.stringify({ sheet, campaign: label, journal }));
}
