import * as v from 'valibot';
import { type Character, type CharacterAction, characterKind, playCharacter } from '../rules/core/character';
import { Harm } from '../rules/core/creature';
import type { Skirmish } from '../rules/core/skirmish';
import { homecomings } from '../rules/core/turns';
import { NO_DICE } from '../rules/dice';
import { type Page, record, type Sheet } from '../rules/journal';
import { isRefusal, type Refusal } from '../rules/refusal';
import { asKind, entriesOf, openSheet, type Write } from './sheets';

/** Kept in a character's journal when a fight ends, so that undoing the end can put back what the sheet `had`. */
const Ending = v.object({ fight: v.string(), had: Harm });
const SEARCHED_ENTRIES = 500;

async function harmBefore(fight: string, { id, length }: Sheet<Character>): Promise<Harm | undefined> {
  const entries = await entriesOf(id, Math.max(1, length - SEARCHED_ENTRIES), length);
  const endings = entries.flatMap(({ action }) => (v.is(Ending, action) ? [v.parse(Ending, action)] : []));
  return endings.findLast((ending) => ending.fight === fight)?.had;
}

const harmOf = (who: Harm): Harm => v.parse(Harm, who);

/** Only the difference is passed on, so that a rest taken since the fight still counts. */
function shifted(now: Harm, from: Harm, to: Harm): Harm | null {
  const shift = (key: keyof Harm): number => Math.max(0, now[key] + to[key] - from[key]);
  const next = { lostVitality: shift('lostVitality'), lostWounds: shift('lostWounds') };
  return next.lostVitality === now.lostVitality && next.lostWounds === now.lostWounds ? null : next;
}

const isRunning = ({ round, over }: Skirmish): boolean => round > 0 && !over;

/**
 * The characters' pages that belong with this page of a fight: when it ends, when its end is undone, and when
 * it is corrected afterwards. A character who is not on this phone is passed over.
 */
export async function homecomingPages(before: Skirmish, { sheet, entry }: Page<Skirmish>): Promise<Write[] | Refusal> {
  const after = sheet.state;
  const ends = isRunning(before) && after.over;
  if (!ends && !(before.over && after.round > 0)) return [];
  const writes: Write[] = [];
  for (const { sheet: id, action: home } of homecomings(after)) {
    const opened = await openSheet(id);
    const own = opened && asKind(characterKind, opened.sheet);
    const was = before.figures.find((figure) => figure.sheet === id);
    if (!own || isRefusal(own) || !was) continue;
    const goal = after.over ? harmOf(home) : await harmBefore(sheet.id, own);
    const harm = ends ? goal : goal && shifted(own.state, was, goal);
    if (!harm) continue;
    const played: CharacterAction = { ...home, ...harm, amends: !ends, goesOn: !after.over };
    const done = playCharacter(own.state, played, NO_DICE);
    if (done.kind !== 'done') return isRefusal(done) ? done : [];
    const action = ends ? { ...played, fight: sheet.id, had: harmOf(own.state) } : played;
    const page = record(characterKind, own, { action, done, time: entry.time, typed: false, final: true });
    writes.push({ kind: characterKind, page });
  }
  return writes;
}
