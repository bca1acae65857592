import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { wrap } from '../../formats/envelope';
import { pack } from '../../formats/link';
import { heading, item, journalLines } from '../../formats/post';
import { chapterStart, LONGEST_REPORT, reportIn, SENT_TEXT, type Sent, unsentIn } from '../../formats/report';
import { type CampaignLabel, SHEET_FILE } from '../../formats/sheet-file';
import { downloadFile, fileName, shareFile } from '../../platform/files';
import { type Entry, mark, type Sheet, type SheetKind } from '../../rules/journal';
import { exportSheet, journalOf } from '../../store/exporting';
import { savePages } from '../../store/sheets';
import { Dialog } from '../kit/dialog';
import { SelectField, TextField } from '../kit/fields';
import { Section } from '../kit/sections';
import { attempt } from '../kit/trouble';
import { useAnswer, useJob } from './job';
import { Post } from './post';
import { Routes } from './routes';
import { usePrint } from './use-print';

/** With no GM to audit it, a link needs only enough entries to follow on from a recent copy. */
const SHORT_TAIL = 10;

interface Props<State> {
  kind: SheetKind<State>;
  sheet: Sheet<State>;
  /** What the GM is to rule on, with which a post begins. */
  asks?: readonly string[];
  /** The state in a few lines, with which a post ends. */
  summary: readonly string[];
  /** Fits the newest entries for a reader who cannot see the sheet. */
  retell?: (entries: readonly Entry[]) => readonly Entry[];
  /** The GM is not known to have the app, so the post comes before the report. */
  postsFirst?: boolean;
  /** What goes on paper. It is drawn on its own, outside any context. */
  printed: ComponentChildren;
  /** With a campaign, what is sent is a report to its GM, and undo stops there. */
  campaign?: CampaignLabel;
  /** Runs before a file is written. */
  onFile?: () => Promise<void>;
  /** Goes beside "Download sheet". */
  children?: ComponentChildren;
}

interface PostProps {
  recent: readonly Entry[];
  name: string;
  asks: readonly string[];
  summary: readonly string[];
  retell?: Props<unknown>['retell'];
  onSent: () => unknown;
}

function SheetPost({ recent, name, asks, summary, retell, onSent }: PostProps): JSX.Element {
  const [covers, setCovers] = useState<'unsent' | 'chapter' | 'none'>('unsent');
  const from = { unsent: unsentIn(recent, 'post').from, chapter: chapterStart(recent), none: Infinity }[covers];
  const covered = recent.filter(({ n }) => n >= from);
  const hasPosted = unsentIn(recent, 'post').from > (recent[0]?.n ?? 1);
  const [words, setWords] = useState('');
  const lines = [
    ...(words.trim() ? [heading(`${name} says`), item(words.trim())] : []),
    ...(asks.length > 0
      ? [heading(`${name} asks the GM${hasPosted ? ' (all that is still open)' : ''}`), ...asks.map(item)]
      : []),
    ...journalLines(retell?.(covered) ?? covered),
    heading(`${name} now`),
    ...summary.map(item),
  ];
  return (
    <>
      <SelectField
        label="Covers"
        options={[
          ['unsent', 'All since the last post'],
          ['chapter', `All of ${recent.findLast(({ kind }) => kind !== 'mark')?.chapter ?? 'today'}`],
          ['none', 'Only how things stand'],
        ]}
        value={covers}
        onChange={setCovers}
      />
      <TextField label="Your own words, if any" long value={words} onChange={setWords} />
      {covers !== 'none' && <small>Check it before you copy it: these rolls can then no longer be undone.</small>}
      <Post lines={lines} onSent={covers === 'none' ? undefined : onSent} />
    </>
  );
}

/** Every way that a sheet of either game leaves the phone. */
export function SendSheet<State extends { name: string }>(props: Props<State>): JSX.Element {
  const { kind, sheet, asks = [], summary, retell, postsFirst, printed, campaign = null, onFile, children } = props;
  const job = useJob();
  const printIt = usePrint(printed);
  const [posting, setPosting] = useState<Entry[] | null>(null);
  const ready = useAnswer(async () => {
    const recent = await journalOf(sheet, Math.max(1, sheet.length - LONGEST_REPORT + 1));
    const journal = campaign ? reportIn(recent) : recent.slice(-SHORT_TAIL);
    const named = campaign && { ...campaign, copy: null };
    return { recent, packed: await pack(wrap(SHEET_FILE, { sheet, campaign: named, journal })) };
  }, `${sheet.id} ${sheet.length}`);

  async function note(sent: Sent['sent']): Promise<void> {
    if (!ready || (sent === 'report' && !campaign)) return;
    const { from, isRepeat } = unsentIn(ready.recent, sent);
    const page = mark(kind, sheet, Date.now(), SENT_TEXT[sent], { sent, from } satisfies Sent);
    if (!isRepeat) await attempt(() => savePages([{ kind, page }]));
  }

  const withFile = (use: (name: string, file: Blob) => unknown): Promise<boolean> =>
    job.run('Writing the file', async (progress) => {
      await onFile?.();
      await use(fileName([sheet.state.name, kind.chapter(sheet.state)]), await exportSheet(sheet, campaign, progress));
      return null;
    });

  const sendFile = (): Promise<boolean> =>
    withFile(async (name, file) => (await shareFile(name, file)) === 'cancelled' || note('report'));

  const postButton = (
    <button
      type="button"
      class={postsFirst ? 'primary' : ''}
      disabled={!ready}
      onClick={() => setPosting(ready?.recent ?? null)}
    >
      Write a post
    </button>
  );

  return (
    <>
      {postsFirst && (
        <Section title="Post">
          <small>Your rolls and questions as text, for a forum or chat.</small>
          {postButton}
        </Section>
      )}
      <Section title={postsFirst ? 'Report to a GM with this app' : campaign ? 'Report or post' : 'Send'}>
        <small>
          {campaign
            ? 'If you play under a GM, a report gives them your sheet and what you have done since the last. Once it is sent, those rolls cannot be undone.'
            : `A link or code has the sheet and its last ${SHORT_TAIL} entries. The file has them all.`}
        </small>
        <Routes packed={ready?.packed} title={sheet.state.name} onSent={() => note('report')}>
          <button type="button" disabled={!ready} onClick={sendFile}>
            Send file
          </button>
          {!postsFirst && postButton}
        </Routes>
      </Section>
      <Section title="Keep a copy">
        <small>The file holds the whole journal, so it is a backup of {sheet.state.name} too.</small>
        <div class="columns wide">
          <button type="button" onClick={() => withFile(downloadFile)}>
            Download sheet
          </button>
          <button type="button" onClick={printIt}>
            Print
          </button>
        </div>
        {job.bar}
        {children}
      </Section>
      {posting && (
        <Dialog title="Post" onClose={() => setPosting(null)}>
          <SheetPost
            recent={posting}
            name={sheet.state.name}
            asks={asks}
            summary={summary}
            retell={retell}
            onSent={() => note('post')}
          />
        </Dialog>
      )}
    </>
  );
}
