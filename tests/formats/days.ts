// A player's daily reports from a GM-run copy of the sample campaign, with human pauses between the taps.
import { play } from '../../machines/pawn';
import { sampleCampaign } from '../../src/content/sample';
import { wrap } from '../../src/formats/envelope';
import { linkTo, pack } from '../../src/formats/link';
import { reportIn } from '../../src/formats/report';
import { SHEET_FILE } from '../../src/formats/sheet-file';
import { begin, mark, record } from '../../src/rules/journal';
import { isFinal } from '../../src/rules/pawn/action';
import { totalOf } from '../../src/rules/pawn/gear';
import { canFillBundle } from '../../src/rules/pawn/levelling';
import { isDead } from '../../src/rules/pawn/life';
import { lostMinutes } from '../../src/rules/pawn/lost';
import { newPawn } from '../../src/rules/pawn/new-life';
import { endOf, openPaths } from '../../src/rules/pawn/paths';
import { PAWN } from '../../src/rules/pawn/pawn';
import { corpsesHere } from '../../src/rules/pawn/spoils';
import { cellAt, zoneHere } from '../../src/rules/pawn/whereabouts';
import { explore, item, round, START, STATS, seededDice } from '../rules/pawn/table';

const campaign = { ...sampleCampaign, id: 'k3v9x0qm27hd8wfa', run: 'gm' };
const NEAR_HOME = ['wood', 'meadow'];

function nextTap(pawn, roll) {
  if (isDead(pawn)) return { do: 'new-life', stats: STATS };
  if (pawn.fight?.pause) return { do: 'tell-move', move: { act: 'attack', amount: 3 } };
  if (pawn.fight) return round(pawn.fight.stance.ap >= 2 ? 'Plunge' : 'Attack');
  if (lostMinutes(pawn) > 0) return { do: 'skip', minutes: lostMinutes(pawn) };
  const [corpse] = corpsesHere(pawn, campaign);
  if (corpse) return { do: 'loot', corpse: corpse.id, target: '', drop: null };
  const hurt = totalOf(pawn, 'maxHp') - pawn.hp;
  if (hurt > pawn.hp / 2) return { do: 'heal', dice: hurt };
  if (canFillBundle(pawn)) return { do: 'bundle' };
  if (!pawn.rolledMove) return zoneHere(pawn, campaign).table ? explore(8, 6) : { do: 'roll-move' };
  const ends = openPaths(pawn, campaign).map(endOf);
  const near = ends.filter((end) => NEAR_HOME.includes(cellAt(pawn, campaign, end).zone));
  return near.length > 0 ? { do: 'move', to: near[roll(near.length) - 1] } : { do: 'stay' };
}

/** The last of `days` reports, each of `taps` actions after the GM's update. Null if the pawn ran out of things to do. */
export function reportAfter(days, taps, seed) {
  const roll = seededDice(seed);
  let time = START;
  let { sheet, entry } = begin(PAWN, 'p81zt5ncy4e6jb0u', newPawn(campaign, { name: 'Mira' }, time), time, 'Sets out.');
  const journal = [entry];
  function turn(page) {
    sheet = page.sheet;
    journal.push(page.entry);
  }
  function tap(action) {
    time += 2000 + roll(100) * 200 + roll(100);
    const done = play({ pawn: sheet.state, campaign, time }, action, { faces: [], more: roll });
    const deed = { action, done, time, typed: false, edition: campaign.edition, final: isFinal(action) };
    if (done.kind === 'done') turn(record(PAWN, sheet, deed));
    return done.kind === 'done';
  }
  for (let day = 1; ; day++) {
    let played = 0;
    while (played < taps && tap(nextTap(sheet.state, roll))) played++;
    const label = { id: campaign.id, name: campaign.name, edition: campaign.edition, copy: null };
    if (day === days)
      return played < taps ? null : wrap(SHEET_FILE, { sheet, campaign: label, journal: reportIn(journal) });
    turn(mark(PAWN, sheet, time, 'Report sent.', { sent: 'report', from: 1 }));
    time += 80_000_000;
    tap({ do: 'update', number: day, day });
    tap({ do: 'end-day', day, by: 'gm' });
    for (const { id, about } of sheet.state.questions) {
      const rewards = roll(3) === 1 ? [item(campaign.items[roll(8)].name)] : [];
      tap({ do: 'answer', question: id, saw: about, text: '', rewards });
    }
  }
}

/** The lengths of the links for day 4 of `count` games, shortest first. */
export async function linkLengths(taps, count) {
  const reports = Array.from({ length: count }, (_, seed) => reportAfter(4, taps, seed)).filter(Boolean);
  const links = await Promise.all(reports.map(pack));
  return links.map((packed) => linkTo('https://example.org/pawn-companion/', packed).length).sort((a, b) => a - b);
}
