import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { linkTo } from '../../formats/link';
import { Dialog } from '../kit/dialog';
import { Field } from '../kit/fields';
import { Form } from '../kit/form';
import { lazy } from '../kit/lazy';
import { Opener } from '../kit/opener';
import { goInstead } from '../kit/route';
import { Page } from '../kit/sections';
import { useInbox } from './use-inbox';

const Scanner = lazy(async () => (await import('./scanner')).Scanner);

export default function Receive({ path }: { path: string[] }): JSX.Element {
  const inbox = useInbox();
  const [pasted, setPasted] = useState('');
  const packed = path.join('/');
  useEffect(() => {
    if (packed) void inbox.take(linkTo('', packed));
  }, [packed]);

  function putAway(): void {
    inbox.close();
    goInstead('receive');
  }

  return (
    <Page title="Receive">
      {inbox.preview ? (
        <>
          {inbox.preview}
          <button type="button" class="quiet" onClick={putAway}>
            Receive something else
          </button>
        </>
      ) : (
        <>
          <Opener label="Scan codes" class="primary">
            {(close) => (
              <Dialog title="Scan codes" onClose={close}>
                <Scanner
                  onRead={(text) => {
                    close();
                    void inbox.take(text);
                  }}
                />
              </Dialog>
            )}
          </Opener>
          {inbox.field}
          <Form submit="Open it" onSubmit={async () => (await inbox.take(pasted)) && setPasted('')}>
            <Field label="Paste a link" hint="The whole message will do, or the text of a file.">
              {(wiring) => (
                <textarea
                  {...wiring}
                  rows={3}
                  value={pasted}
                  onInput={(event) => setPasted(event.currentTarget.value)}
                />
              )}
            </Field>
          </Form>
        </>
      )}
    </Page>
  );
}
