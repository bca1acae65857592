import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { eachLinkIn, linkTo } from '../../formats/link';
import { plural } from '../../rules/words';
import { Dialog } from '../kit/dialog';
import { Field } from '../kit/fields';
import { Form } from '../kit/form';
import { lazy } from '../kit/lazy';
import { Opener } from '../kit/opener';
import { goInstead } from '../kit/route';
import { Page } from '../kit/sections';
import { useInbox } from './use-inbox';
import { waitingLinks } from './waiting';

const Scanner = lazy(async () => (await import('./scanner')).Scanner);

export default function Receive({ path }: { path: string[] }): JSX.Element {
  const inbox = useInbox();
  const [pasted, setPasted] = useState('');
  const packed = path.join('/');
  useEffect(() => {
    if (packed) void inbox.take(linkTo('', packed));
    else openNext();
  }, [packed]);

  function openNext(): void {
    const [next, ...rest] = waitingLinks.value;
    waitingLinks.value = rest;
    if (next) void inbox.take(next);
  }

  async function openPasted(): Promise<void> {
    const [first, ...rest] = eachLinkIn(pasted);
    waitingLinks.value = rest;
    if (await inbox.take(first && rest.length > 0 ? first : pasted)) setPasted('');
  }

  function putAway(): void {
    inbox.close();
    goInstead('receive');
  }

  return (
    <Page title="Receive">
      {waitingLinks.value.length > 0 && (
        <div class="row">
          <p class="grow">Your message has {plural(waitingLinks.value.length, 'more link')}, to open after this one.</p>
          <button type="button" class="quiet" onClick={openNext}>
            Skip to the next
          </button>
        </div>
      )}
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
          <Form submit="Open it" onSubmit={openPasted}>
            <Field label="Paste a link" hint="The whole message will do, or a short code, or the text of a file.">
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
