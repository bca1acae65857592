import * as v from 'valibot';
import { isSame } from '../rules/changes';
import { type Character, type CharacterAction, characterKind, playCharacter } from '../rules/core/character';
import { Harm } from '../rules/core/creature';
import type { Skirmish } from '../rules/core/skirmish';
import { homecomings } from '../rules/core/turns';
import { NO_DICE } from '../rules/dice';
import { type Page, record, type Sheet } from '../rules/journal';
import { isRefusal, type Refusal } from '../rules/refusal';
import { asKind, entriesOf, openSheet, savePages, type Write } from './sheets';

/** Kept in a character's journal when a fight ends, so that undoing the end can put back what the sheet `had`. */
const Ending = v.object({ ...Harm.entries, fight: v.string(), had: Harm });
type Ending = v.InferOutput<typeof Ending>;
const SEARCHED_ENTRIES = 500;

async function lastEnding(fight: string, { id, length }: Sheet<Character>): Promise<Ending | undefined> {
  const entries = await entriesOf(id, Math.max(1, length - SEARCHED_ENTRIES), length);
  const endings = entries.flatMap(({ action }) => (v.is(Ending, action) ? [v.parse(Ending, action)] : []));
  return endings.findLast((ending) => ending.fight === fight);
}

const harmOf = (who: Harm): Harm => v.parse(Harm, who);

/** Only the difference is passed on, so that a rest taken since the fight still counts. */
function shifted(now: Harm, from: Harm, to: Harm): Harm | null {
  const shift = (key: keyof Harm): number => Math.max(0, now[key] + to[key] - from[key]);
  const next = { lostVitality: shift('lostVitality'), lostWounds: shift('lostWounds') };
  return next.lostVitality === now.lostVitality && next.lostWounds === now.lostWounds ? null : next;
}

async function characterHere(id: string): Promise<Sheet<Character> | null> {
  const opened = await openSheet(id);
  const own = opened && asKind(characterKind, opened.sheet);
  return isRefusal(own) ? null : own;
}

/** `fight` is given when this is that fight's ending. */
function pageFor(
  own: Sheet<Character>,
  played: CharacterAction,
  fight: string | null,
  time: number,
): Write[] | Refusal {
  const done = playCharacter(own.state, played, NO_DICE);
  if (done.kind !== 'done') return isRefusal(done) ? done : [];
  const action = fight === null ? played : { ...played, fight, had: harmOf(own.state) };
  return [{ kind: characterKind, page: record(characterKind, own, { action, done, time, typed: false, final: true }) }];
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
    const own = await characterHere(id);
    const was = before.figures.find((figure) => figure.sheet === id);
    if (!own || !was) continue;
    const goal = after.over ? harmOf(home) : (await lastEnding(sheet.id, own))?.had;
    const harm = ends ? goal : goal && shifted(own.state, was, goal);
    if (!harm) continue;
    const played: CharacterAction = { ...home, ...harm, amends: !ends, goesOn: !after.over };
    const write = pageFor(own, played, ends ? sheet.id : null, entry.time);
    if (isRefusal(write)) return write;
    writes.push(...write);
  }
  return writes;
}

interface Away {
  readonly own: Sheet<Character>;
  readonly action: CharacterAction;
}

/** The characters on this phone whose sheets have not had the end of this fight. */
export async function awayFromHome(id: string, fight: Skirmish): Promise<Away[]> {
  const away: Away[] = [];
  for (const { sheet, action } of homecomings(fight)) {
    const own = await characterHere(sheet);
    if (!own) continue;
    const known = [own.state, await lastEnding(id, own)];
    if (!known.some((harm) => harm && isSame(harmOf(harm), harmOf(action)))) away.push({ own, action });
  }
  return away;
}

export async function bringHome(id: string, fight: Skirmish, now: number): Promise<Refusal | null> {
  // Dated as on the phone that ended the fight, so that the two copies of a character still agree.
  const length = (await openSheet(id))?.sheet.length ?? 0;
  const latest = await entriesOf(id, Math.max(1, length - SEARCHED_ENTRIES), length);
  const time = latest.findLast(({ kind }) => kind !== 'mark')?.time ?? now;
  const pages = (await awayFromHome(id, fight)).map(({ own, action }) => pageFor(own, action, id, time));
  return pages.find(isRefusal) ?? savePages(pages.flatMap((writes) => (isRefusal(writes) ? [] : writes)));
}
