// Filing the reports of other players' pawns, and reading them back.
import * as v from 'valibot';
import type { Span } from '../desk/desk';
import type { Report } from '../desk/report';
import { entryIn } from '../formats/sheet-file';
import { NO_PROGRESS, type Progress } from '../formats/slices';
import { agree, replaces, type Standing, standingOf } from '../formats/standing';
import { newId } from '../platform/random';
import { isSame } from '../rules/changes';
import type { Entry } from '../rules/journal';
import { PAWN, Pawn } from '../rules/pawn/pawn';
import { isRefusal, type Refusal, refuse } from '../rules/refusal';
import { keepCopy } from './bin';
import { numberBeyond, receiveEdition } from './campaign-edits';
import { db, rowsUnder } from './db';
import { journalOf } from './exporting';
import { CHANGED, type Incoming, putEntries } from './importing';
import { type Filed, loadReceived, type Received } from './received';
import { asKind, entryAt } from './sheets';

/** Row 0 of a report: the sheet as its player said it stood at the end. */
const Claim = v.object({ pawn: Pawn });

const holding = (reports: readonly Filed[], n: number): Filed | undefined =>
  reports.find(({ from, to }) => from <= n && n <= to);

function unbrokenTail(journal: readonly Entry[]): readonly Entry[] {
  return journal.slice(journal.findLastIndex((entry, index) => journal[index - 1]?.n !== entry.n - 1));
}

/** The first number from `first` on that no report holds. */
const firstLacking = (reports: readonly Filed[], first: number): number =>
  reports.reduce((n, { from, to }) => (from <= n && n <= to ? to + 1 : n), first);

/** The runs of entries that never arrived. */
export const missingFrom = (reports: readonly Filed[]): Span[] =>
  reports
    .map(({ from }, index) => ({ from: (reports[index - 1]?.to ?? 0) + 1, to: from - 1 }))
    .filter(({ from, to }) => from <= to);

export async function receivedStanding(incoming: Incoming): Promise<Standing> {
  const held = await loadReceived(incoming.sheet.id);
  if (!held) return 'new';
  const n = Math.min(incoming.sheet.length, held.sheet.length);
  const report = holding(held.reports, n);
  const lacksSome = firstLacking(held.reports, unbrokenTail(incoming.journal)[0]?.n ?? n) <= n;
  return standingOf(incoming, { sheet: held.sheet, shared: report ? await entryAt(report.key, n) : null, lacksSome });
}

/** What is left of `reports` beyond entry `n`. One that now follows on from `n` must be checked against it. */
const beyond = (reports: readonly Filed[], n: number): Filed[] =>
  reports
    .filter(({ to }) => to > n)
    .map((filed) => (filed.from > n + 1 ? filed : { ...filed, from: n + 1, verdict: null }));

/** The first entry after the whole reports that `incoming` still agrees with. Those stay, whatever it replaces. */
async function afterShared(reports: readonly Filed[], incoming: Incoming, first: number): Promise<number> {
  let from = first;
  for (const { key, to } of reports.filter(({ to }) => first <= to && to < incoming.sheet.length)) {
    const [ours, theirs] = [await entryAt(key, to), entryIn(incoming, to)];
    if (!ours || !theirs || !agree(ours, theirs) || !holding(reports, from)) break;
    from = to + 1;
  }
  return from;
}

/** Before a gap, the desk may hold reports from another phone than the one that `incoming` was played on. */
async function firstAstray(reports: readonly Filed[], incoming: Incoming, first: number): Promise<number> {
  for (const { key, from, to } of reports.filter(({ to }) => to >= first)) {
    const [ours, theirs] = [await entryAt(key, to), entryIn(incoming, to)];
    if (ours && theirs && !agree(ours, theirs)) return Math.max(first, from);
  }
  return Number.POSITIVE_INFINITY;
}

/** All or nothing. The campaign that came with it is taken only by a phone that has none: the GM's own stands. */
export function fileReport(
  incoming: Incoming,
  shown: Standing,
  time: number,
  progress: Progress = NO_PROGRESS,
): Promise<Refusal | null> {
  const { campaign, edition } = incoming;
  return db.transaction('rw', db.tables, async () => {
    const sheet = asKind(PAWN, incoming.sheet);
    if (isRefusal(sheet)) return sheet;
    if (!campaign) return refuse('no-campaign', 'This sheet does not name its campaign.');
    const standing = await receivedStanding(incoming);
    if (standing === 'same') return null;
    if (standing !== shown) return CHANGED;
    const isNewHere = (await db.campaigns.get(campaign.id)) === undefined;
    const arrival = edition && isNewHere && (await receiveEdition(edition, time));
    if (isRefusal(arrival)) return arrival;
    if (sheet.state.updates > 0) await numberBeyond(campaign.id, campaign.edition);

    const tail = unbrokenTail(incoming.journal);
    const held = await loadReceived(sheet.id);
    const old = held?.reports ?? [];
    const first = tail[0]?.n ?? sheet.length;
    const from = replaces(standing)
      ? await afterShared(old, incoming, first)
      : Math.min(firstLacking(old, first), await firstAstray(old, incoming, first));
    const covered = old.filter(({ to }) => from <= to && to <= sheet.length);
    if (standing === 'new' || replaces(standing)) await keepCopy('received', sheet.id, time);
    else for (const { key } of covered) await rowsUnder(db.journal, key).delete();

    const key = `report:${newId()}`;
    await db.journal.put({ sheet: key, n: 0, pawn: sheet.state });
    await putEntries(key, tail.slice(from - first), progress);
    const filed = { key, from, to: sheet.length, day: sheet.state.day, receivedAt: time, verdict: null, remarks: {} };
    const reports = [...old.filter(({ to }) => to < from), filed];
    if (held && standing === 'earlier') {
      await db.received.put({ ...held, reports: [...reports, ...beyond(old, sheet.length)] } satisfies Received);
      return null;
    }
    await db.received.put({
      id: sheet.id,
      name: sheet.state.name,
      savedAt: sheet.savedAt,
      sheet,
      campaign: { name: campaign.name, edition: campaign.edition },
      reports,
    } satisfies Received);
    return null;
  });
}

async function claimOf(filed: Filed | undefined): Promise<Pawn | null> {
  const claim = filed && v.safeParse(Claim, await db.journal.get([filed.key, 0]));
  return claim?.success ? claim.output.pawn : null;
}

export async function loadReport({ reports, sheet }: Received, filed: Filed, progress?: Progress): Promise<Report> {
  return {
    before: await claimOf(reports.find(({ to }) => to === filed.from - 1)),
    entries: await journalOf({ id: filed.key, length: filed.to }, filed.from, progress),
    after: (await claimOf(filed)) ?? sheet.state,
  };
}

export function noteVerdict(id: string, key: string, found: Pick<Filed, 'verdict' | 'remarks'>): Promise<void> {
  return db.transaction('rw', db.received, async () => {
    const held = await loadReceived(id);
    if (!held) return;
    const reports = held.reports.map((filed) => (filed.key === key ? { ...filed, ...found } : filed));
    if (!isSame(reports, held.reports)) await db.received.put({ ...held, reports });
  });
}
