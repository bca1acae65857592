import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isRefusal } from '../../rules/refusal';
import { CampaignPreview } from '../campaigns/campaign-preview';
import { Field } from '../kit/fields';
import { Restore } from '../settings/restore';
import { useJob } from '../share/job';
import { NotePreview } from './note-preview';
import { type Arrival, open } from './open';
import { SheetPreview } from './sheet-preview';

function Preview({ arrival, onDone }: { arrival: Arrival; onDone: () => void }): JSX.Element {
  switch (arrival.is) {
    case 'sheet':
      return <SheetPreview incoming={arrival.incoming} onDone={onDone} />;
    case 'note':
      return <NotePreview note={arrival.note} onDone={onDone} />;
    case 'campaign':
      return <CampaignPreview envelope={arrival.envelope} />;
    case 'backup':
      return <Restore file={arrival.envelope} />;
  }
}

export interface Inbox {
  /** Reads something and puts it up for preview. If it cannot be read, the screen says why. */
  take(source: Blob | string): Promise<boolean>;
  close(): void;
  readonly preview: JSX.Element | null;
  /** The "Import" file field, with its progress. */
  readonly field: JSX.Element;
}

export function useInbox(): Inbox {
  const job = useJob();
  const [shown, setShown] = useState<{ arrival: Arrival; key: number } | null>(null);
  const close = (): void => setShown(null);

  const take = (source: Blob | string): Promise<boolean> =>
    job.run('Reading', async (progress) => {
      close();
      const arrival = await open(source, progress);
      if (isRefusal(arrival)) return arrival;
      setShown({ arrival, key: performance.now() });
      return null;
    });

  async function choose(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (file) await take(file);
    // Otherwise choosing the same file again would do nothing.
    input.value = '';
  }

  return {
    take,
    close,
    preview: shown && <Preview key={shown.key} arrival={shown.arrival} onDone={close} />,
    field: (
      <>
        <Field label="Import" hint="A sheet, an update, a campaign or a backup. You see it before anything changes.">
          {/* No `accept`: iOS greys out a file whose ending it does not know. */}
          {(wiring) => <input {...wiring} type="file" onChange={(event) => choose(event.currentTarget)} />}
        </Field>
        {job.bar}
      </>
    ),
  };
}
