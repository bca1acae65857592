import type { JSX } from 'preact';
import * as v from 'valibot';
import { asPawn } from '../../desk/report';
import { summaryOf } from '../../desk/summary';
import { isWhole } from '../../formats/sheet-file';
import type { Progress } from '../../formats/slices';
import { replaces, type Standing } from '../../formats/standing';
import { openSheetId } from '../../platform/preferences';
import { characterKind } from '../../rules/core/character';
import { type Skirmish, skirmishKind } from '../../rules/core/skirmish';
import { characterSummary, fightSummary } from '../../rules/core/summary';
import { undoneIn } from '../../rules/journal';
import type { Campaign } from '../../rules/pawn/campaign';
import { isRefusal, type Refusal } from '../../rules/refusal';
import { and, named, plural } from '../../rules/words';
import { loadCampaign } from '../../store/campaigns';
import { awayFromHome, bringHome } from '../../store/core-homecoming';
import { originOf } from '../../store/editions';
import { type Incoming, importSheet, ownStanding, whyNotOwn } from '../../store/importing';
import { listReceived, type Received } from '../../store/received';
import { fileReport, receivedStanding } from '../../store/reports';
import { EntryLines } from '../journal/journal';
import { goInstead, href } from '../kit/route';
import { Alert } from '../kit/trouble';
import { useLive } from '../kit/use-live';
import { useJob } from '../share/job';

const LATEST = 12;
const CORE_HINT = 'Keeps a copy on this phone, to play or to run as the GM.';

const VERDICTS: Record<Standing, string> = {
  new: '',
  same: 'This phone already has this copy. There is nothing to import.',
  fuller: 'This fills in journal entries that this phone lacks.',
  earlier: 'This is an earlier report, with entries that this phone lacks. Adding it keeps the newer sheet.',
  newer: 'This follows on from the copy on this phone.',
  ahead: 'This is newer, but some entries between it and the copy on this phone are missing. The file has them all.',
  older: 'This is older than the copy on this phone, which has been played on since.',
  diverged: 'This and the copy on this phone have gone different ways: each has something that the other lacks.',
};

interface Bearings {
  readonly own: Standing;
  readonly barred: Refusal | null;
  /** Null for a Core sheet, which has no GM's desk to go to. */
  readonly theirs: Standing | null;
  readonly campaign: Campaign | null;
  readonly isGm: boolean;
  /** The campaign's pawns, as last reported to this phone. */
  readonly party: readonly Received[];
  /** The characters on this phone who were in this finished fight, and have not had its damage. */
  readonly fighters: readonly { id: string; name: string }[];
}

function finishedFight({ sheet }: Incoming): Skirmish | null {
  const fight = sheet.kind === skirmishKind.id ? v.parse(skirmishKind.shape, sheet.state) : null;
  return fight?.over ? fight : null;
}

async function bearingsOf(incoming: Incoming): Promise<Bearings> {
  const own = await ownStanding(incoming);
  const id = incoming.campaign?.id ?? '';
  const stored = await loadCampaign(id);
  const fight = finishedFight(incoming);
  const away = fight ? await awayFromHome(incoming.sheet.id, fight) : [];
  return {
    own,
    barred: await whyNotOwn(incoming, own),
    theirs: asPawn(incoming.sheet.state) ? await receivedStanding(incoming) : null,
    campaign: isRefusal(stored) ? (incoming.edition?.campaign ?? null) : stored,
    isGm: !isRefusal(stored) && stored.run === 'gm' && !(await originOf(id))?.players,
    party: (await listReceived()).filter(({ sheet }) => sheet.state.campaign === id),
    fighters: away.map(({ own: { id, state } }) => ({ id, name: state.name })),
  };
}

function coreSummary({ kind, state }: Incoming['sheet']): string[] {
  if (kind === skirmishKind.id) return fightSummary(v.parse(skirmishKind.shape, state));
  return kind === characterKind.id ? characterSummary(v.parse(characterKind.shape, state)) : [];
}

function Contents({ incoming, campaign }: { incoming: Incoming; campaign: Campaign | null }): JSX.Element {
  const { sheet, journal } = incoming;
  const latest = journal.slice(-LATEST);
  const undone = undoneIn(latest);
  const saved = new Date(sheet.savedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  const pawn = asPawn(sheet.state);
  const lines = pawn ? summaryOf(pawn, campaign) : coreSummary(sheet);
  return (
    <section class="card stack tight" aria-label="Preview">
      <h2>{sheet.state.name}</h2>
      <small>
        {incoming.campaign?.name ?? 'Core Reconstruct'}. Last played {saved}.
      </small>
      {lines.map((line, index) => (
        <p key={index}>{line}</p>
      ))}
      <details>
        <summary>
          {isWhole(incoming)
            ? `Whole journal: ${plural(journal.length, 'entry', 'entries')}`
            : `${pawn ? 'Report' : 'Latest entries'}: up to entry ${sheet.length}`}
        </summary>
        {journal.length > LATEST && <small>The last {LATEST}:</small>}
        <ol class="list">
          {latest
            .filter(({ target }) => target === null)
            .map((entry) => (
              <EntryLines key={entry.n} entry={entry} undone={undone.has(entry.n)} />
            ))}
        </ol>
      </details>
    </section>
  );
}

interface ChoiceProps {
  standing: Standing;
  barred?: Refusal | null;
  label: string;
  hint: string;
  isLikely: boolean;
  onTake: () => unknown;
}

function Choice({ standing, barred, label, hint, isLikely, onTake }: ChoiceProps): JSX.Element {
  const isRisky = replaces(standing);
  const verdict = VERDICTS[standing];
  return (
    <div class="stack tight">
      {isRisky ? <Alert>{verdict}</Alert> : verdict && <p>{verdict}</p>}
      {barred && <small>{barred.reason}</small>}
      {!barred && standing !== 'same' && (
        <>
          <button type="button" class={isLikely && !isRisky ? 'primary' : ''} onClick={onTake}>
            {isRisky ? 'Replace the copy on this phone' : label}
          </button>
          <small>{isRisky ? 'The copy that it replaces is kept in the bin.' : hint}</small>
        </>
      )}
    </div>
  );
}

export function SheetPreview({ incoming, onDone }: { incoming: Incoming; onDone: () => void }): JSX.Element | null {
  const job = useJob();
  const bearings = useLive(() => bearingsOf(incoming));
  if (!bearings) return null;
  const { own, barred, theirs, campaign, isGm, party, fighters } = bearings;
  const { id } = incoming.sheet;

  async function take(thenOpen: string, ended: Skirmish | null = null): Promise<void> {
    const work = async (progress: Progress): Promise<Refusal | null> =>
      (await importSheet(incoming, own, Date.now(), progress)) ?? (ended && bringHome(id, ended, Date.now()));
    if (!(await job.run('Importing', work))) return;
    onDone();
    openSheetId.value = thenOpen;
    goInstead('play');
  }

  async function file(standing: Standing): Promise<void> {
    if (!(await job.run('Importing', (progress) => fileReport(incoming, standing, Date.now(), progress)))) return;
    onDone();
    goInstead('desk', incoming.campaign?.id ?? '', 'pawn', id);
  }

  const isReport = theirs !== null && own === 'new' && (theirs !== 'new' || isGm || barred !== null);
  const open = openSheetId.value;
  // A GM in the middle of a Core fight wants the sheet for that fight.
  const isPlain = !theirs && !barred && !replaces(own);
  const [fighter] = fighters;
  const forLater =
    isPlain &&
    (fighter ? (
      <button type="button" class="primary" onClick={() => take(fighter.id, finishedFight(incoming))}>
        Import, and put the damage on the sheet of {and(fighters.map(({ name }) => name))}
      </button>
    ) : (
      open &&
      open !== id &&
      own !== 'same' && (
        <button type="button" class="primary" onClick={() => take(open)}>
          Import, and go back to my game
        </button>
      )
    ));
  const asOwn = (
    <Choice
      standing={own}
      barred={barred}
      label="Import and play"
      hint={theirs ? 'For a sheet of your own, or one that you are taking over.' : CORE_HINT}
      isLikely={!isReport && !forLater}
      onTake={() => take(id)}
    />
  );
  const pawn = asPawn(incoming.sheet.state);
  const heldDay = party.find((one) => one.id === id)?.sheet.state.day ?? 0;
  const isOldPhone = theirs === 'diverged' && pawn !== null && heldDay > pawn.day;
  const namesake = isGm && theirs === 'new' && named(party, incoming.sheet.state.name);
  const asTheirs = theirs && (own === 'new' || theirs !== 'new') && (
    <Choice
      standing={theirs}
      label={theirs !== 'new' ? 'Add this report' : isGm ? 'Add to the party' : 'Keep as another player’s'}
      hint={
        isGm ? 'It goes to your desk, and its dice are checked.' : 'Read-only: for the GM’s desk, or to duel against.'
      }
      isLikely={isReport && !namesake}
      onTake={() => file(theirs)}
    />
  );
  const toParty = isReport && (theirs === 'same' || theirs === 'older' || isOldPhone) && (
    <>
      {theirs === 'same' && asTheirs}
      {theirs === 'older' && <p>The desk already has all of this report.</p>}
      {isOldPhone && (
        <Alert>
          This is from day {pawn.day}, and the desk already has day {heldDay}. It was probably played on an old phone.
          Ask for a report from the new one.
        </Alert>
      )}
      <a class="button primary" href={href('desk', incoming.campaign?.id ?? '')} onClick={onDone}>
        To the party
      </a>
      {theirs !== 'same' && (
        <details>
          <summary>Going back to this copy?</summary>
          {asTheirs}
        </details>
      )}
      <details>
        <summary>Taking this pawn over?</summary>
        {asOwn}
      </details>
    </>
  );
  const choices = (
    <>
      {forLater}
      {namesake && (
        <p class="alert">
          The party already has a pawn called {namesake.name}, and this is another. If its player has started again on a
          new phone, send them their file instead, from the foot of{' '}
          <a href={href('desk', incoming.campaign?.id ?? '', 'pawn', namesake.id)} onClick={onDone}>
            {namesake.name}’s Audit
          </a>
          .
        </p>
      )}
      {isReport ? asTheirs : asOwn}
      {isReport ? asOwn : asTheirs}
    </>
  );
  return (
    <>
      <Contents incoming={incoming} campaign={campaign} />
      {job.bar ?? (toParty || choices)}
    </>
  );
}
