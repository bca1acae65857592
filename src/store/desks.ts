import * as v from 'valibot';
import { countedOf } from '../desk/attendance';
import { type Audit, audit } from '../desk/audit';
import type { Checklist, Member } from '../desk/checklist';
import { closeDay, sendEarly } from '../desk/closing';
import { Desk, issuedTo, overlaps, type Span, seenOf, unsettledOf } from '../desk/desk';
import { newsFor } from '../desk/news';
import { foreseen, type Outcome, outcomeIn } from '../desk/outcome';
import { type Harvest, harvestsIn } from '../desk/pools';
import { tally } from '../desk/remarks';
import type { Report } from '../desk/report';
import { withWayBack } from '../desk/taking-back';
import { BALANCED_OVER, CHASED_FOR, type Trade, tradesIn, withPartnerIn } from '../desk/trades';
import { giftsIn, Update } from '../desk/update';
import { inSlices, NO_PROGRESS, type Progress, within } from '../formats/slices';
import type { SentUpdates } from '../formats/update-file';
import type { Campaign } from '../rules/pawn/campaign';
import { PAWN } from '../rules/pawn/pawn';
import { isRefusal, type Refusal, refuse } from '../rules/refusal';
import { describeIssue } from '../rules/shapes';
import { loadCampaign } from './campaigns';
import { db } from './db';
import { editionOf, sealEdition } from './editions';
import { journalOf } from './exporting';
import { type Filed, listReceived, type Received } from './received';
import { loadReport, missingFrom, noteVerdict } from './reports';
import { sheetsOf } from './sheets';
import { allOrNothing, writeNote } from './updates';

export interface Seat extends Member {
  /** Null for a pawn played on this phone. */
  readonly received: Received | null;
}

/** All that the GM has before them for one campaign. */
export interface Office {
  readonly campaign: Campaign;
  readonly desk: Desk;
  readonly party: readonly Seat[];
}

async function loadDesk({ id, name }: Campaign): Promise<Desk | Refusal> {
  const desk = v.safeParse(Desk, (await db.desks.get(id)) ?? { id, name });
  return desk.success ? desk.output : refuse('unreadable', `The desk cannot be read: ${describeIssue(desk.issues)}.`);
}

/** The pawns of every campaign, by name. One that is played here stands in for any copy that was received. */
export async function listSeats(): Promise<Seat[]> {
  const own = (await sheetsOf(PAWN)).map((sheet) => ({ sheet, received: null }));
  const others = (await listReceived()).filter(({ id }) => !own.some(({ sheet }) => sheet.id === id));
  return [...own, ...others.map((received) => ({ sheet: received.sheet, received }))]
    .map(({ sheet: { id, state, length }, received }) => ({
      id,
      pawn: state,
      length,
      isOwn: !received,
      missing: missingFrom(received?.reports ?? []),
      received,
    }))
    .sort((a, b) => a.pawn.name.localeCompare(b.pawn.name));
}

export async function isOnlyCampaign(id: string): Promise<boolean> {
  const ids = await db.campaigns.toCollection().primaryKeys();
  return ids.length === 1 && ids[0] === id;
}

export async function loadOffice(id: string): Promise<Office | Refusal> {
  const campaign = await loadCampaign(id);
  if (isRefusal(campaign)) return campaign;
  const desk = await loadDesk(campaign);
  if (isRefusal(desk)) return desk;
  return { campaign, desk, party: (await listSeats()).filter(({ pawn }) => pawn.campaign === id) };
}

async function putDesk(desk: Desk, savedAt: number): Promise<Refusal | null> {
  const checked = v.safeParse(Desk, { ...desk, savedAt });
  if (!checked.success) return refuse('invalid', `That cannot be saved: ${describeIssue(checked.issues)}.`);
  await db.desks.put(checked.output);
  return null;
}

export function editDesk(campaign: Campaign, edit: (desk: Desk) => Desk, time: number): Promise<Refusal | null> {
  return db.transaction('rw', db.desks, async () => {
    const desk = await loadDesk(campaign);
    return isRefusal(desk) ? desk : putDesk(edit(desk), time);
  });
}

/** A report can only be read back from its end, so these may go on past the spans. */
async function reportsOver({ id, length, pawn, received }: Seat, spans: readonly Span[]): Promise<Report[]> {
  const firstIn = (report: Span): number => Math.min(...overlaps(spans, report).map(({ from }) => from));
  if (!received)
    return [{ before: null, entries: await journalOf({ id, length }, firstIn({ from: 1, to: length })), after: pawn }];
  const wanted = received.reports.map((filed) => ({ ...filed, from: firstIn(filed) }));
  return Promise.all(wanted.filter(({ from, to }) => from <= to).map((filed) => loadReport(received, filed)));
}

/** Every attempt on a pool that no closing has settled yet. */
export async function unsettledHarvests({ campaign, desk, party }: Office): Promise<Harvest[]> {
  const found: Harvest[][] = [];
  for (const seat of party) {
    const spans = unsettledOf(desk, seat.id, seat.length);
    for (const report of await reportsOver(seat, spans)) {
      const harvests = await inSlices(harvestsIn(seat.id, report, campaign));
      found.push(harvests.filter(({ n }) => spans.some(({ from, to }) => from <= n && n <= to)));
    }
  }
  return found.flat();
}

export async function recentTrades({ desk, party }: Office): Promise<Trade[]> {
  const found: Trade[][] = [];
  for (const seat of party) {
    // Closing an old day again leaves trades to the open one.
    const seen = countedOf(desk, seat.id);
    const reports = await reportsOver(seat, [{ from: Math.max(1, seen - BALANCED_OVER), to: seat.length }]);
    // Reports can overlap.
    const entries = new Map(reports.flatMap((report) => report.entries).map((entry) => [entry.n, entry]));
    found.push(tradesIn(seat.pawn.name, [...entries.values()], seen));
  }
  const names = party.map(({ pawn }) => pawn.name);
  return found
    .flat()
    .map((trade) =>
      withPartnerIn(names, { ...trade, ...desk.meant?.findLast(({ by, n }) => by === trade.by && n === trade.n) }),
    );
}

/** What a ruling did. Before its report has come, this is what it would do to the last one. */
export async function outcomeOf(
  { campaign, desk }: Office,
  seat: Seat,
  update: Update,
  place: number,
): Promise<Outcome | null> {
  if (update.number > seat.pawn.updates) return foreseen(seat.pawn, issuedTo(desk, seat.id), update, place, campaign);
  for (const span of seat.received?.reports.toReversed() ?? [{ from: 1, to: seat.length }]) {
    const [report] = await reportsOver(seat, [span]);
    const outcome = report && (await inSlices(outcomeIn(report, update, place)));
    if (outcome) return outcome;
  }
  return null;
}

/** Changes whenever a checklist made from the office would. */
export const stampOf = ({ campaign, desk, party }: Office): string =>
  [
    campaign.id,
    campaign.edition,
    desk.posts.length,
    ...party.map(
      ({ id, length, received }) => `${id}:${seenOf(desk, id)}:${length}:${received?.reports.map(({ key }) => key)}`,
    ),
  ].join();

/** The updates for a pawn from number `from` on. */
export async function updatesFor({ campaign, desk }: Office, seat: Seat, from: number): Promise<SentUpdates> {
  const { id, pawn, received } = seat;
  const all = issuedTo(desk, id);
  const due = all.filter(({ number }) => number >= from);
  const had = all.find(({ number }) => number === from - 1);
  const old = await editionOf(campaign.id, had?.edition ?? received?.campaign.edition ?? 0);
  // Nothing is sure of a phone whose last update this desk has no record of.
  const isKnown = had !== undefined || from <= 1;
  const given = old && isKnown ? { campaign: old, revealed: had?.revealed ?? [] } : null;
  const current = (await editionOf(campaign.id, due.at(-1)?.edition ?? 0)) ?? campaign;
  return {
    pawn: id,
    name: pawn.name,
    campaign: campaign.id,
    updates: due.map((update) => v.parse(Update, update)),
    edition: received && newsFor(pawn, due, current, given),
  };
}

/** One transaction, in which the pawns played on this phone take their updates too. */
function issue(shown: Office, decide: (office: Office) => Desk | Refusal, time: number): Promise<Refusal | null> {
  return allOrNothing(async () => {
    const office = await loadOffice(shown.campaign.id);
    if (isRefusal(office)) return office;
    if (stampOf(office) !== stampOf(shown) || office.desk.savedAt !== shown.desk.savedAt)
      return refuse('stale', 'Something has just changed. Look over the list again.');
    const desk = decide(office);
    if (isRefusal(desk)) return desk;
    await sealEdition(office.campaign);
    for (const seat of office.party.filter(({ isOwn }) => isOwn)) {
      const effect = await writeNote(await updatesFor({ ...office, desk }, seat, seat.pawn.updates + 1), time);
      if (isRefusal(effect)) return refuse(effect.code, `${seat.pawn.name}: ${effect.reason}`);
    }
    const isApplied = office.party.some(
      ({ id, isOwn }) => isOwn && desk.issued.slice(office.desk.issued.length).some(({ pawn }) => pawn === id),
    );
    return putDesk(isApplied ? { ...desk, wayBack: null } : withWayBack(office.desk, desk), time);
  });
}

export const closeTheDay = (shown: Office, list: Checklist, time: number): Promise<Refusal | null> =>
  issue(shown, ({ desk, campaign }) => closeDay(list, desk, campaign), time);

export const sendNow = (shown: Office, time: number): Promise<Refusal | null> =>
  issue(shown, ({ party, desk, campaign }) => sendEarly(party, desk, campaign), time);

/** Audits one report, and keeps the verdict for the party's list. */
export async function auditReport(
  { campaign, desk }: Office,
  received: Received,
  filed: Filed,
  progress: Progress = NO_PROGRESS,
): Promise<Audit & { report: Report }> {
  const report = await loadReport(received, filed, within(progress, 0, 0.1));
  const editions = new Map([[campaign.edition, campaign]]);
  const named = new Set(report.entries.map(({ edition }) => edition ?? campaign.edition));
  // A pawn's first entry names no edition, and may have been made on any.
  if (filed.from === 1) for (let number = 1; number < campaign.edition; number++) named.add(number);
  for (const number of named) {
    const edition = editions.get(number) ?? (await editionOf(campaign.id, number));
    if (edition) editions.set(number, edition);
  }
  const refused = desk.refused?.filter(({ by, n }) => by === report.after.name && n > filed.from - CHASED_FOR);
  const recovered = desk.issued
    .filter(({ pawn, day }) => pawn !== received.id && day >= report.after.day - 1)
    .flatMap(({ steps }) => steps.flatMap(giftsIn));
  const books = { campaign, editions, updates: issuedTo(desk, received.id), refused, recovered };
  const result = await inSlices(audit(report, books), within(progress, 0.1, 1));
  await noteVerdict(received.id, filed.key, {
    verdict: result.fault ? 'faulty' : 'sound',
    remarks: tally(result.remarks),
  });
  return { ...result, report };
}
