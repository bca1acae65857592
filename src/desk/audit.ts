// Replays a report. This checks the arithmetic; no replay can show that a die was fair.
import * as v from 'valibot';
import { applyChanges, isSame, reversed } from '../rules/changes';
import { facesOf } from '../rules/dice';
import type { Entry } from '../rules/journal';
import { type Action, isFinal } from '../rules/pawn/action';
import { type Campaign, Stats } from '../rules/pawn/campaign';
import { newPawn } from '../rules/pawn/new-life';
import { countOf, stackText } from '../rules/pawn/pack';
import type { Pawn } from '../rules/pawn/pawn';
import type { Reward } from '../rules/pawn/reward';
import { isRefusal, type Refusal, refuse } from '../rules/refusal';
import { lossIn } from './debts';
import type { Refused } from './desk';
import { type Remark, type Topic, topicOf } from './remarks';
import { differenceText, replayer } from './replay';
import { actionOf, asPawn, type Report, rewound } from './report';
import { stepText } from './step-text';
import { withheldIn } from './trades';
import { giftsIn, isDelivery, isRuling, type Step, step, type Update } from './update';

/** What the GM holds to check against. */
export interface Books {
  readonly campaign: Campaign;
  readonly editions: ReadonlyMap<number, Campaign>;
  readonly updates: readonly Update[];
  /** This pawn's gifts that the GM has lately refused. */
  readonly refused?: readonly Refused[];
  /** What the GM has lately taken from other pawns, to whom this one may have given it. */
  readonly recovered?: readonly Reward[];
}

export interface Audit {
  /** The first thing that does not add up. With no entry, it is the sheet itself that differs from its journal. */
  readonly fault: { readonly entry: Entry | null; readonly reason: string } | null;
  readonly remarks: readonly Remark[];
}

interface Undoable {
  readonly entry: Entry;
  readonly before: Pawn;
  readonly after: Pawn;
}

const fault = (reason: string): Refusal => refuse('fault', reason);
const Joining = v.object({ do: v.literal('join') });

/** What a ruling was to take, and did not find in the pack or among the gifts that the GM refused. */
const unpaid = (pawn: Pawn, action: Action, { refused = [], recovered = [] }: Books): string[] =>
  (action.do === 'settle-pool'
    ? [{ name: action.name, count: -action.gain }]
    : giftsIn(step(action)).filter((gift) => gift.kind === 'loss')
  ).flatMap((loss) =>
    countOf(pawn, loss.name) + withheldIn(refused, loss.name) + lossIn(recovered, loss.name) < loss.count
      ? `Losing ${stackText(loss)}: they had ${countOf(pawn, loss.name) || 'none'} left. If another pawn has the rest, take it with “Tell or give something”.`
      : [],
  );

class Auditor {
  readonly remarks: Remark[] = [];
  private readonly replay = replayer();
  private readonly missingEditions = new Set<number>();
  private stacks: Record<'undo' | 'redo', Undoable[]> = { undo: [], redo: [] };
  /** Until undo has been stopped, it may reach into the report before. */
  private isSealed = false;
  /** The steps of the update being applied that have not been met yet. */
  private awaited: readonly Step[] = [];
  /** The entry that opened that update. */
  private opening: Entry | null = null;
  /** The desk has no record of that update, as after restoring an old backup. */
  private isStrange = false;

  constructor(private readonly books: Books) {}

  remark(topic: Topic, entry: Entry, text?: string): void {
    this.remarks.push({ topic, entry, text });
  }

  private seal(): void {
    this.stacks = { undo: [], redo: [] };
    this.isSealed = true;
  }

  private campaignFor(entry: Entry): Campaign {
    const { campaign, editions } = this.books;
    const { edition } = entry;
    if (edition !== null && !editions.has(edition) && !this.missingEditions.has(edition)) {
      this.missingEditions.add(edition);
      this.remark(
        'unchecked',
        entry,
        `Played on edition ${edition}, which you lack. Checked against ${campaign.edition}.`,
      );
    }
    return editions.get(edition ?? 0) ?? campaign;
  }

  /** A first entry names no edition, so it may follow from any. */
  start(entry: Entry): Pawn | Refusal {
    const claimed = asPawn(applyChanges(null, entry.changes));
    if (!claimed) return fault('It does not make a pawn.');
    this.seal();
    const newcomer = { name: claimed.name, stats: v.parse(Stats, claimed), day: claimed.day };
    const { campaign, editions } = this.books;
    const born = [campaign, ...editions.values()].find((any) => isSame(newPawn(any, newcomer, entry.time), claimed));
    if (!born) return fault(differenceText(newPawn(campaign, newcomer, entry.time), claimed));
    const usual = v.parse(Stats, born.start);
    if (!isSame(usual, newcomer.stats))
      this.remark('by-hand', entry, `Chose their own starting stats. ${differenceText(usual, newcomer.stats)}`);
    return claimed;
  }

  private takeBack(which: 'undo' | 'redo', entry: Entry, claimed: unknown): Pawn | Refusal {
    const top = this.stacks[which].pop();
    if (!top) {
      const pawn = this.isSealed ? null : asPawn(claimed);
      if (pawn) this.remark('unchecked', entry, `An ${which} that reaches into an earlier report.`);
      return pawn ?? fault(`There was nothing left to ${which}.`);
    }
    if (entry.target !== top.entry.n) return fault(`It names the wrong entry to ${which}.`);
    this.stacks[which === 'undo' ? 'redo' : 'undo'].push(top);
    if (which === 'undo' && top.entry.dice.length > 0) this.remark('undone', top.entry);
    const due = which === 'undo' ? top.before : top.after;
    return isSame(due, claimed) ? due : fault(differenceText(due, claimed));
  }

  /** An update is applied all at once, so a step that the journal has gone past was left out. */
  passOver(count: number = this.awaited.length): void {
    // A gift that its receiver had recorded already is no loss, and the desk's balance shows any other.
    for (const step of this.awaited.slice(0, count).filter((one) => isRuling(one) && !isDelivery(one)))
      if (this.opening) this.remark('left-out', this.opening, stepText(step));
    this.awaited = this.awaited.slice(count);
  }

  /** Whether the GM's own update asked for this. */
  private wasAwaited(entry: Entry, action: Action): boolean {
    const faces = facesOf(entry.dice);
    const index = this.awaited.findIndex(
      (step) => isSame(step.action, action) && (step.faces.length === 0 || isSame(step.faces, faces)),
    );
    this.passOver(index < 0 ? undefined : index);
    this.awaited = this.awaited.slice(1);
    if (action.do !== 'update') return index >= 0;
    const update = this.books.updates.find(({ number }) => number === action.number);
    this.awaited = update?.steps ?? [];
    this.opening = entry;
    this.isStrange = !update;
    if (!update) this.remark('strange', entry, `Update ${action.number}, which this desk has no record of.`);
    return true;
  }

  private act(before: Pawn, entry: Entry, claimed: unknown): Pawn | Refusal {
    const action = actionOf(entry);
    if (!action) return fault('It is nothing that a pawn can do.');
    const replayed = this.replay(this.campaignFor(entry), before, entry, action, claimed);
    // It may well add up on the edition that it was played on.
    const isExcused = isRefusal(replayed) && this.missingEditions.has(entry.edition ?? 0);
    if (isExcused) this.remark('unchecked', entry);
    const after = (isExcused && asPawn(claimed)) || replayed;
    if (isRefusal(after)) return after;
    const isGms = this.wasAwaited(entry, action);
    const topic = action.do === 'end-day' && action.by === 'gm' ? 'time' : topicOf(action);
    const cameWithIt = this.isStrange && entry.time === this.opening?.time;
    if (topic && !isGms) this.remark(cameWithIt ? 'strange' : topic, entry);
    for (const text of isGms ? unpaid(before, action, this.books) : []) this.remark('left-out', entry, text);
    if (entry.typed) this.remark('typed', entry);
    if (isGms || isFinal(action)) this.seal();
    else {
      this.stacks.undo.push({ entry, before, after });
      this.stacks.redo = [];
    }
    return after;
  }

  next(pawn: Pawn, entry: Entry): Pawn | Refusal {
    const claimed = applyChanges(pawn, entry.changes);
    const assumed = applyChanges(claimed, reversed(entry.changes));
    if (!isSame(assumed, pawn)) return fault(`The sheet was changed before it. ${differenceText(pawn, assumed)}`);
    if (entry.kind === 'action') return this.act(pawn, entry, claimed);
    if (entry.kind === 'undo' || entry.kind === 'redo') return this.takeBack(entry.kind, entry, claimed);
    this.seal();
    return isSame(pawn, claimed) ? pawn : fault(differenceText(pawn, claimed));
  }
}

export function* audit(report: Report, books: Books): Generator<number, Audit> {
  const auditor = new Auditor(books);
  const { remarks } = auditor;
  const joined = report.entries.findLastIndex(({ action }) => v.is(Joining, action));
  const [joining, entries] = [report.entries[joined], report.entries.slice(joined + 1)];
  if (joining) auditor.remark('unchecked', joining, 'All that it brought along from another campaign.');

  const begins = entries[0]?.kind === 'start' && entries[0].n === 1;
  let pawn = begins ? null : (!joining && report.before) || (yield* rewound({ ...report, entries }));
  for (const [index, entry] of entries.entries()) {
    const next: Pawn | Refusal = pawn
      ? auditor.next(pawn, entry)
      : begins
        ? auditor.start(entry)
        : fault('The report does not lead back to a sheet.');
    if (isRefusal(next)) return { fault: { entry, reason: next.reason }, remarks };
    pawn = next;
    yield index / entries.length;
  }
  auditor.passOver();
  const reason = differenceText(pawn, report.after);
  return { fault: isSame(pawn, report.after) ? null : { entry: null, reason }, remarks };
}
