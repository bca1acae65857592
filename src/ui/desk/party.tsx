import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { openDay } from '../../desk/attendance';
import { expected } from '../../desk/checklist';
import { issuedTo, sentTo } from '../../desk/desk';
import { tallyText } from '../../desk/remarks';
import { openSheetId } from '../../platform/preferences';
import type { Board, Campaign } from '../../rules/pawn/campaign';
import { totalOf } from '../../rules/pawn/gear';
import { mandatoryFall } from '../../rules/pawn/levelling';
import { isDead } from '../../rules/pawn/life';
import { isLost, lostMinutes } from '../../rules/pawn/lost';
import type { Pawn } from '../../rules/pawn/pawn';
import { questionsOf } from '../../rules/pawn/question';
import { hasSquare, type Square, sameSquare, squareName } from '../../rules/pawn/square';
import { placeText } from '../../rules/pawn/whereabouts';
import { and, countedText, duration, plural } from '../../rules/words';
import { auditReport, type Office, type Seat } from '../../store/desks';
import type { Received } from '../../store/received';
import { Meter } from '../kit/meter';
import { href } from '../kit/route';
import { Section } from '../kit/sections';
import { BoardMap, type Look } from '../pawn/board/board-map';
import { useJob } from '../share/job';
import { LateReports, useLateness } from './late-reports';
import { Stocks } from './stocks';
import { Stranded } from './stranded';
import { aheadText, awaited, gapsIn, namesText, unplayedText, whenText } from './words';

/** At the table, game time stands still between sittings, so only the span means anything. */
function lostText(pawn: Pawn, { settings }: Campaign): string | false {
  if (settings.clock === 'table') return `Lost for ${duration(lostMinutes(pawn))}`;
  const until = (pawn.lost?.until ?? 0) - pawn.clock.ahead;
  return until > Date.now() && `Lost until ${whenText(until)}`;
}

function Verdict({ received: { reports } }: { received: Received }): JSX.Element {
  const latest = reports.at(-1)?.verdict;
  const faulty = reports.filter(({ verdict }) => verdict === 'faulty').length;
  if (!latest) return <span class="faint">Being checked</span>;
  if (latest === 'faulty') return <b class="bad">Does not add up</b>;
  if (gapsIn(reports).length > 0) return <b class="bad">A report is missing</b>;
  const remarks = tallyText(reports.at(-1)?.remarks ?? {});
  return (
    <b>
      <span class="good">Adds up</span>
      {remarks && `, with ${remarks}`}
      {faulty > 0 && `, but ${plural(faulty, 'earlier report')} did not`}
    </b>
  );
}

function PawnCard({ seat, office, isLate }: { seat: Seat; office: Office; isLate: boolean }): JSX.Element {
  const { id, pawn, received } = seat;
  const { campaign, desk, party } = office;
  const unseen = issuedTo(desk, id).filter(({ number }) => number > pawn.updates).length;
  const isSent = sentTo(desk, id) >= pawn.updates + unseen;
  const last = received?.reports.at(-1);
  const warnings = [
    aheadText(pawn, office),
    isLate && `A late report, for day ${pawn.day}`,
    isDead(pawn) &&
      `Fallen to ${pawn.causeOfDeath}${isDead(expected(seat, desk, campaign)) ? ', and waiting for a new life' : ', until your update reaches them'}`,
    pawn.lives.length > 0 &&
      !isDead(pawn) &&
      pawn.bornOn >= Math.min(pawn.day, openDay(party, desk)) &&
      `Fell, and began a new life on day ${pawn.bornOn}`,
    pawn.fight && `Fighting ${countedText(pawn.fight.queue)}`,
    isLost(pawn) && lostText(pawn, campaign),
    unseen === 0 && questionsOf(pawn, 'asked').length > 0 && 'Has a question for you',
    mandatoryFall(pawn, campaign.settings).levels > 0 && 'Due a mandatory level-down',
  ].filter(Boolean);
  const open = (): void => {
    if (!received) openSheetId.value = id;
  };
  return (
    <li class="card stack tight">
      <div class="row spread">
        <div class="grow">
          <h3>{pawn.name}</h3>
          <small>
            Level {pawn.level}, {pawn.exp} of {pawn.nextBundle} EXP unbundled
          </small>
        </div>
        <a class="button" href={received ? href('desk', campaign.id, 'pawn', id) : href('play')} onClick={open}>
          {received ? 'Audit' : 'Play'} <span class="unseen">{pawn.name}</span>
        </a>
      </div>
      <Meter label="HP" of={pawn.name} value={pawn.hp} max={totalOf(pawn, 'maxHp')} />
      <p>
        Day {pawn.day}
        {pawn.day === openDay(party, desk) + 1 && ' (a day ahead of yours)'}, at {placeText(pawn, campaign)}.{' '}
        {warnings.length > 0 && <b class="bad">{warnings.join('. ')}.</b>}
      </p>
      <small>
        {received && last ? (
          <>
            Last report {whenText(last.receivedAt)}. <Verdict received={received} />.
          </>
        ) : (
          'Played on this phone.'
        )}{' '}
        {unseen > 0 &&
          (isSent ? (
            `This is from before your last ${unseen > 1 ? `${unseen} updates` : 'update'}.`
          ) : (
            <b>Their update is still to be sent.</b>
          ))}
      </small>
    </li>
  );
}

function PartyBoard({ board, office: { campaign, party } }: { board: Board; office: Office }): JSX.Element {
  const [picked, setPicked] = useState<Square | null>(null);
  const tokens = party.flatMap(({ pawn: { name, at } }) => (at ? [{ name, at, initial: [...name.trim()][0] }] : []));
  const revealed = party.flatMap(({ pawn }) => pawn.revealed);
  function look(square: Square): Look {
    const cell = board.rows[square[1]]?.[square[0]];
    if (!cell) return null;
    const zone = campaign.zones.find(({ id }) => id === cell.zone);
    const unexplored = cell.unexplored && !hasSquare(revealed, square);
    return { name: zone?.name ?? 'unnamed', terrain: zone?.terrain ?? null, unexplored };
  }
  const here = tokens.filter(({ at }) => picked && sameSquare(at, picked)).map(({ name }) => name);
  return (
    <Section title="On the board">
      <BoardMap
        columns={board.rows[0]?.length ?? 0}
        rows={board.rows.length}
        look={look}
        routes={board.routes}
        tokens={tokens}
        centre={tokens[0]?.at ?? [0, 0]}
        picked={picked}
        onPick={setPicked}
      />
      <p aria-live="polite" class="faint">
        {picked
          ? `${squareName(picked)}: ${look(picked)?.name}${here.length > 0 ? `, with ${and(here)}` : ''}.`
          : 'This is your own map, secrets and all. Tap a square to see who is there.'}
      </p>
    </Section>
  );
}

function Attendance({ office }: { office: Office }): JSX.Element {
  const players = office.party.filter(({ isOwn }) => !isOwn).length;
  const silent = awaited(office).length;
  const day = openDay(office.party, office.desk);
  if (players === 0)
    return (
      <>
        No reports yet. <a href={href('campaigns', office.campaign.id, 'send')}>Send the campaign</a> to your players.
      </>
    );
  return silent === 0 ? (
    <b class="good">
      Every report for day {day} is in ({players}).
    </b>
  ) : (
    <b>
      Day {day} reports:{' '}
      <span class="desk-count">
        {players - silent} of {players}.
      </span>{' '}
      {silent < players && <small>Waiting for {namesText(awaited(office))}.</small>}
    </b>
  );
}

export function Party({ office }: { office: Office }): JSX.Element {
  const { campaign, party } = office;
  const job = useJob();
  const { tardy } = useLateness(office);
  const [due] = party.flatMap(({ received }) =>
    received ? received.reports.filter(({ verdict }) => !verdict).map((filed) => ({ received, filed })) : [],
  );
  const isComplete = party.some(({ isOwn }) => !isOwn) && awaited(office).length === 0;
  const unplayed = isComplete && unplayedText(office);
  const [checked, setChecked] = useState(0);
  useEffect(() => {
    if (!due) return;
    void job
      .run(`Checking ${due.received.name}’s report`, async (progress) => {
        await auditReport(office, due.received, due.filed, progress);
        return null;
      })
      .then((went) => went && setChecked(checked + 1));
  }, [due?.filed.key, checked]);

  return (
    <div class="desk-panes">
      <div class="stack">
        <h2 class="unseen">The party</h2>
        <div class="row">
          <p class="grow">
            <Attendance office={office} />
          </p>
          <a class={isComplete ? 'button' : 'button primary'} href={href('receive')}>
            Receive a report
          </a>
        </div>
        {unplayed && <small>{unplayed}</small>}
        {isComplete && (
          <a class="button primary" href={href('desk', campaign.id, 'close')}>
            Rule on day {openDay(party, office.desk)}
          </a>
        )}
        <LateReports office={office} />
        <Stranded office={office} />
        <ul class="desk-party">
          {party.map((seat) => (
            <PawnCard key={seat.id} seat={seat} office={office} isLate={tardy.some(({ id }) => id === seat.id)} />
          ))}
        </ul>
        {job.bar}
        <a class="button" href={href('new', campaign.id)}>
          Play a pawn for someone
        </a>
        <Stocks office={office} />
      </div>
      {campaign.board && <PartyBoard board={campaign.board} office={office} />}
    </div>
  );
}
