import type { ComponentChildren, JSX } from 'preact';
import { wrap } from '../../formats/envelope';
import { pack } from '../../formats/link';
import { reportIn } from '../../formats/report';
import { type CampaignLabel, SHEET_FILE } from '../../formats/sheet-file';
import { downloadFile, fileName, shareFile } from '../../platform/files';
import type { Sheet, SheetKind } from '../../rules/journal';
import { exportSheet } from '../../store/exporting';
import { Opener } from '../kit/opener';
import { Section } from '../kit/sections';
import { useAnswer, useJob } from './job';
import { Routes } from './routes';
import { markSent, recentOf } from './sent';
import { PostDialog, type Telling } from './sheet-post';
import { usePrint } from './use-print';

/** With no GM to audit it, a link needs only enough entries to follow on from a recent copy. */
const SHORT_TAIL = 10;

interface Props<State> extends Telling {
  kind: SheetKind<State>;
  sheet: Sheet<State>;
  /** The GM is not known to have the app, so the post comes before the report. */
  postsFirst?: boolean;
  /** Goes under the likeliest way to send. */
  asking?: ComponentChildren;
  /** What goes on paper. It is drawn on its own, outside any context. */
  printed: ComponentChildren;
  /** With a campaign, what is sent is a report to its GM, and undo stops there. */
  campaign?: CampaignLabel;
  /** Runs before a file is written. */
  onFile?: () => Promise<void>;
  /** Goes beside "Download sheet". */
  children?: ComponentChildren;
}

/** Every way that a sheet of either game leaves the phone. */
export function SendSheet<State extends { name: string }>(props: Props<State>): JSX.Element {
  const { kind, sheet, postsFirst, asking, printed, campaign = null, onFile, children } = props;
  const job = useJob();
  const printIt = usePrint(printed);
  const ready = useAnswer(async () => {
    const recent = await recentOf(sheet);
    const journal = campaign ? reportIn(recent) : recent.slice(-SHORT_TAIL);
    const named = campaign && { ...campaign, copy: null };
    return { recent, packed: await pack(wrap(SHEET_FILE, { sheet, campaign: named, journal })) };
  }, `${sheet.id} ${sheet.length}`);

  const noteReport = async (): Promise<unknown> => ready && campaign && markSent(kind, sheet, ready.recent, 'report');

  const withFile = (use: (name: string, file: Blob) => unknown): Promise<boolean> =>
    job.run('Writing the file', async (progress) => {
      await onFile?.();
      await use(fileName([sheet.state.name, kind.chapter(sheet.state)]), await exportSheet(sheet, campaign, progress));
      return null;
    });

  const sendFile = (): Promise<boolean> =>
    withFile(async (name, file) => (await shareFile(name, file)) === 'cancelled' || noteReport());

  const postButton = (
    <Opener class={postsFirst ? 'primary' : ''} label="Write a post">
      {(close) => <PostDialog {...props} onClose={close} />}
    </Opener>
  );

  return (
    <>
      {postsFirst && (
        <Section title="Post">
          <small>Your rolls and questions as text, for a forum or chat.</small>
          {postButton}
          {asking}
        </Section>
      )}
      <Section title={postsFirst ? 'Report to a GM with this app' : campaign ? 'Report or post' : 'Send'}>
        <small>
          {campaign
            ? 'If you play under a GM, a report gives them your sheet and what you have done since the last. Once it is sent, those rolls cannot be undone.'
            : `A link or code has the sheet and its last ${SHORT_TAIL} entries. The file has them all.`}
        </small>
        <Routes packed={ready?.packed} title={sheet.state.name} onSent={noteReport}>
          <button type="button" disabled={!ready} onClick={sendFile}>
            Send file
          </button>
          {!postsFirst && postButton}
        </Routes>
        {!postsFirst && asking}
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
    </>
  );
}
