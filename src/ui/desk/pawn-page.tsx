import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Audit } from '../../desk/audit';
import { ALL_TOPICS, REMARKS, type Remark } from '../../desk/remarks';
import { summaryOf } from '../../desk/summary';
import { fileName, shareFile } from '../../platform/files';
import { type Entry, undoneIn } from '../../rules/journal';
import { isRefusal, type Refusal } from '../../rules/refusal';
import { and } from '../../rules/words';
import { moveToBin } from '../../store/bin';
import { auditReport, type Office } from '../../store/desks';
import { handBack } from '../../store/handing-back';
import type { Filed, Received } from '../../store/received';
import { Lines } from '../kit/die';
import { SelectField } from '../kit/fields';
import { Icon } from '../kit/icon';
import { href } from '../kit/route';
import { Page, Section } from '../kit/sections';
import { Alert, attempt } from '../kit/trouble';
import { waitingLinks } from '../receive/waiting';
import { ProgressBar, useAnswer } from '../share/job';
import { LateReports } from './late-reports';
import { aheadText, awaited, gapsIn, spanText, whenText } from './words';

const PAGE = 50;

type Row = Omit<Remark, 'topic'> & { readonly isUndone?: boolean };

function Entries({ title, rows, open }: { title: string; rows: readonly Row[]; open?: boolean }): JSX.Element | null {
  const [shown, setShown] = useState(PAGE);
  if (rows.length === 0) return null;
  return (
    <details open={open}>
      <summary>
        {title}: {rows.length}
      </summary>
      {rows.length > shown && (
        <button type="button" class="quiet" onClick={() => setShown(shown * 2)}>
          Show earlier ones
        </button>
      )}
      <ol class="list">
        {rows.slice(-shown).map(({ entry, text, isUndone }, index) => (
          <li key={index} class={isUndone ? 'struck' : ''}>
            <Lines lines={text ? [{ text }] : entry.lines} />
            <small>
              Entry {entry.n}, {entry.chapter}, {whenText(entry.time)}
              {isUndone && ', undone'}
            </small>
          </li>
        ))}
      </ol>
    </details>
  );
}

function Fault({ fault: { entry, reason }, last }: { fault: NonNullable<Audit['fault']>; last: number }): JSX.Element {
  return (
    <Alert>
      <div class="stack tight">
        <b>
          {entry
            ? `Entry ${entry.n} (${entry.chapter}) does not add up.`
            : `The sheet differs from its journal, which ends at entry ${last}.`}
        </b>
        {entry && <Lines lines={entry.lines} />}
        <b>{reason}</b>
        {entry && entry.n < last && <p>What comes after it was not checked.</p>}
      </div>
    </Alert>
  );
}

function journalRows(entries: readonly Entry[]): Row[] {
  const undone = undoneIn(entries);
  return entries.filter(({ target }) => target === null).map((entry) => ({ entry, isUndone: undone.has(entry.n) }));
}

interface Props {
  office: Office;
  received: Received;
}

function Findings({ office, received, filed }: Props & { filed: Filed }): JSX.Element {
  const [done, setDone] = useState(0);
  const found = useAnswer(() => auditReport(office, received, filed, setDone), filed.key);
  if (!found) return <ProgressBar label="Replaying the dice" done={done} />;
  const { fault, remarks, report } = found;
  return (
    <>
      {fault ? (
        <Fault fault={fault} last={filed.to} />
      ) : (
        <p class="good row">
          <Icon name="tick" /> <b class="grow">It adds up: {spanText(filed.from, filed.to)}.</b>
        </p>
      )}
      <small>
        The audit replays each die through the rules and your campaign. That checks the arithmetic. It cannot prove that
        a die was fair.
      </small>
      {remarks.length === 0 && !fault && <p>No undone rolls, typed dice, skipped time or corrections.</p>}
      {ALL_TOPICS.map((topic) => (
        <Entries
          key={topic}
          title={REMARKS[topic]}
          open={topic === 'left-out'}
          rows={remarks.filter((remark) => remark.topic === topic)}
        />
      ))}
      <Entries title="All that was done" rows={journalRows(report.entries)} />
    </>
  );
}

const reportName = ({ day, from, to, verdict }: Filed): string =>
  `Day ${day}, ${spanText(from, to)}${verdict === 'faulty' ? ' (does not add up)' : ''}`;

/** Another player's pawn: its audit, report by report, and its sheet. */
export function PawnPage({ office, received }: Props): JSX.Element {
  const { id, name, reports, sheet } = received;
  const [chosen, setChosen] = useState('');
  const filed = reports.find(({ key }) => key === chosen) ?? reports.at(-1);
  const gaps = gapsIn(reports);
  const ahead = aheadText(sheet.state, office);
  const desk = href('desk', office.campaign.id);
  async function giveBack(): Promise<Refusal | null> {
    const file = await handBack(office, received, Date.now());
    if (isRefusal(file)) return file;
    await shareFile(fileName([name, office.campaign.name]), file);
    return null;
  }
  return (
    <Page title={name} back={desk}>
      {waitingLinks.value.length > 0 && (
        <a class="button primary" href={href('receive')}>
          Open the next link of your message
        </a>
      )}
      {office.desk.posts.length > 0 && waitingLinks.value.length + awaited(office).length === 0 && (
        <a class="button primary" href={href('desk', office.campaign.id, 'close')}>
          All are in: rule on the day
        </a>
      )}
      <LateReports office={{ ...office, party: office.party.filter((seat) => seat.id === id) }} />
      <Section title="Audit">
        {ahead && (
          <p class="alert">
            {name} is on day {sheet.state.day}, {ahead}.
          </p>
        )}
        {gaps.length > 0 && (
          <Alert>
            A report is missing: {and(gaps)} never arrived. Open {name}’s earlier link if you have it, or ask for the
            file, which has them all.
          </Alert>
        )}
        {filed && reports.length > 1 && (
          <SelectField
            label="Report"
            options={reports.toReversed().map((one) => [one.key, reportName(one)])}
            value={filed.key}
            onChange={setChosen}
          />
        )}
        {filed && <Findings key={filed.key} office={office} received={received} filed={filed} />}
      </Section>
      <Section title="As last reported">
        {summaryOf(sheet.state, office.campaign).map((line, index) => (
          <p key={index}>{line}</p>
        ))}
      </Section>
      <div class="columns wide">
        <a class="button primary" href={desk}>
          To the party
        </a>
        <a class="button" href={href('receive')}>
          Receive another
        </a>
      </div>
      <details>
        <summary>Has {name}’s player lost their phone?</summary>
        <div class="stack tight">
          <p>
            This file is all that they need: the sheet as last reported, with your updates since, and what {name} knows
            of the campaign.
          </p>
          <button type="button" onClick={() => attempt(giveBack)}>
            Send {name}’s file
          </button>
        </div>
      </details>
      <button type="button" class="quiet" onClick={() => attempt(() => moveToBin('received', id, Date.now()))}>
        <Icon name="bin" /> Move {name} to the bin
      </button>
    </Page>
  );
}
