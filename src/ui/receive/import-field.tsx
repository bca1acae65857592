import type { JSX } from 'preact';
import { Dialog } from '../kit/dialog';
import { href } from '../kit/route';
import { useInbox } from './use-inbox';

/** For a Share screen: the "Import" field, whose preview rises in a dialog. */
export function ImportField(): JSX.Element {
  const inbox = useInbox();
  return (
    <>
      {inbox.field}
      <a class="button" href={href('receive')}>
        Paste a link or scan codes
      </a>
      {inbox.preview && (
        <Dialog title="Received" onClose={inbox.close}>
          {inbox.preview}
        </Dialog>
      )}
    </>
  );
}
