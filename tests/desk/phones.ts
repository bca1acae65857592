// Several phones in one test. They take turns at the one database, and talk only through files and links.
import { play } from '../../machines/pawn';
import { checklistFor } from '../../src/desk/checklist';
import { wrap, writeText } from '../../src/formats/envelope';
import { pack } from '../../src/formats/link';
import { reportIn, unsentIn } from '../../src/formats/report';
import { SHEET_FILE } from '../../src/formats/sheet-file';
import { UPDATE_FILE } from '../../src/formats/update-file';
import { mark, record } from '../../src/rules/journal';
import { isFinal } from '../../src/rules/pawn/action';
import { editionFor, playersEdition } from '../../src/rules/pawn/editions';
import { PAWN } from '../../src/rules/pawn/pawn';
import { isRefusal } from '../../src/rules/refusal';
import { receiveEdition } from '../../src/store/campaign-edits';
import { loadCampaign } from '../../src/store/campaigns';
import { db } from '../../src/store/db';
import {
  auditReport,
  closeTheDay,
  editDesk,
  loadOffice,
  sendNow,
  unsettledHarvests,
  updatesFor,
} from '../../src/store/desks';
import { exportSheet, journalOf } from '../../src/store/exporting';
import { importSheet, ownStanding } from '../../src/store/importing';
import { createPawn } from '../../src/store/pawns';
import { fileReport, receivedStanding } from '../../src/store/reports';
import { openSheet, savePages, undoOrRedo } from '../../src/store/sheets';
import { takeNote } from '../../src/store/updates';
import { open } from '../../src/ui/receive/open';
import { START } from '../rules/pawn/table';

export const clock = { now: START };
const tick = () => ++clock.now;

export function sure(value) {
  if (isRefusal(value) || value?.kind === 'needs-die') throw new Error(value.reason ?? value.label);
  return value;
}

const dump = () => Promise.all(db.tables.map((table) => table.toArray()));
let inHand = null;

export function phone() {
  const self = {
    rows: db.tables.map(() => []),
    /** Runs a job on this phone's database. */
    async run(job) {
      if (inHand !== self) {
        if (inHand) inHand.rows = await dump();
        await Promise.all(db.tables.map((table, index) => table.clear().then(() => table.bulkAdd(self.rows[index]))));
        inHand = self;
      }
      return job();
    },
    dump: () => self.run(dump),
    /** Imports a sheet to play, and says how it stood or why it was refused. */
    import: (source) => self.take(source, ownStanding, importSheet),
    file: (source) => self.take(source, receivedStanding, fileReport),
    take: (source, standingOf, store) =>
      self.run(async () => {
        const { incoming } = sure(await open(source));
        const standing = await standingOf(incoming);
        return (await store(incoming, standing, tick()))?.code ?? standing;
      }),
    apply: (source) => self.run(async () => takeNote(sure(await open(source)).note, tick())),
  };
  return self;
}

export function playing(id, on = phone()) {
  const withSheet = (job) =>
    on.run(async () => {
      const { sheet } = await openSheet(id);
      return job(sheet, sure(await loadCampaign(sheet.state.campaign)));
    });
  const labelOf = ({ id, name, edition }, copy) => ({ id, name, edition, copy });
  return {
    ...on,
    pawn: () => withSheet(({ state }) => state),
    campaign: () => withSheet((_, campaign) => campaign),
    do: (action, ...faces) =>
      withSheet(async (sheet, campaign) => {
        const time = tick();
        const done = sure(play({ pawn: sheet.state, campaign, time }, action, { faces }));
        const deed = { action, done, time, typed: false, edition: campaign.edition, final: isFinal(action) };
        sure(await savePages([{ kind: PAWN, page: record(PAWN, sheet, deed) }]));
      }),
    undo: () => withSheet((sheet) => undoOrRedo(PAWN, sheet, 'undo', tick())),
    download: () =>
      withSheet(async (sheet, campaign) =>
        (await exportSheet(sheet, labelOf(campaign, editionFor(campaign, sheet.state)))).text(),
      ),
    report: () =>
      withSheet(async (sheet, campaign) => {
        const recent = await journalOf(sheet, 1);
        const sent = { sent: 'report', from: unsentIn(recent, 'report').from };
        await savePages([{ kind: PAWN, page: mark(PAWN, sheet, tick(), 'Report sent.', sent) }]);
        return pack(wrap(SHEET_FILE, { sheet, campaign: labelOf(campaign, null), journal: reportIn(recent) }));
      }),
  };
}

/** A player who has had the players' edition, or with `on` a pawn on a phone that has the campaign. */
export async function player(campaign, name, on = null) {
  const self = playing(name, on ?? phone());
  await self.run(async () => {
    if (!on) await receiveEdition({ campaign: playersEdition(campaign), players: true }, tick());
    sure(await createPawn(name, await loadCampaign(campaign.id), { name }, tick()));
  });
  return self;
}

export async function gameMaster(campaign) {
  const on = phone();
  await on.run(() => receiveEdition({ campaign, players: false }, tick()));
  const withOffice = (job) => on.run(async () => job(sure(await loadOffice(campaign.id))));
  const listOf = async (office) =>
    checklistFor(office.party, await unsettledHarvests(office), office.desk, office.campaign);
  const seatOf = (office, id) => office.party.find((seat) => seat.id === id);
  return {
    ...on,
    phone: on,
    office: () => withOffice((office) => office),
    list: () => withOffice(listOf),
    draft: (changes) =>
      on.run(async () =>
        sure(await editDesk(campaign, (desk) => ({ ...desk, draft: { ...desk.draft, ...changes } }), tick())),
      ),
    close: () => withOffice(async (office) => closeTheDay(office, await listOf(office), tick())),
    sendNow: () => withOffice((office) => sendNow(office, tick())),
    post: () => withOffice(({ desk }) => desk.posts.at(-1).lines.join('\n')),
    update: (id, from = null) =>
      withOffice(async (office) => {
        const seat = seatOf(office, id);
        return writeText(UPDATE_FILE, await updatesFor(office, seat, from ?? seat.pawn.updates + 1));
      }),
    audit: (id) =>
      withOffice((office) => {
        const { received } = seatOf(office, id);
        return auditReport(office, received, received.reports.at(-1));
      }),
  };
}
