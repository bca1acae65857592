import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { codesFor, MOST_CODES } from '../../formats/codes';
import { CHAT_LIMIT, linkTo, shortCodeOf } from '../../formats/link';
import { copyText } from '../../platform/clipboard';
import { isRefusal, type Refusal } from '../../rules/refusal';
import { Dialog } from '../kit/dialog';
import { Field } from '../kit/fields';
import { lazy } from '../kit/lazy';
import { trouble } from '../kit/trouble';

const Codes = lazy(async () => (await import('./codes')).Codes);

const appAddress = (): string => location.href.replace(/[?#].*/, '');

export const Selectable = ({ label, text, rows }: { label: string; text: string; rows: number }): JSX.Element => (
  <Field label={label}>
    {(wiring) => (
      <textarea
        {...wiring}
        class="share-text"
        readOnly
        rows={rows}
        value={text}
        onFocus={(event) => event.currentTarget.select()}
      />
    )}
  </Field>
);

interface Props {
  /** Packed ahead of the tap, because Safari lets a page copy only straight after one. Undefined until then. */
  packed: string | Refusal | undefined;
  title: string;
  onSent?: () => unknown;
  /** The buttons for the other routes. */
  children: ComponentChildren;
}

/** "Copy link" and "Show QR codes" for anything that can be sent. */
export function Routes({ packed, title, onSent, children }: Props): JSX.Element {
  const [link, setLink] = useState<{ what: string; text: string; isCopied: boolean } | null>(null);
  const [codes, setCodes] = useState<string[] | null>(null);

  const length = typeof packed === 'string' ? linkTo(appAddress(), packed).length : 0;

  const code = useMemo(() => (typeof packed === 'string' && length > CHAT_LIMIT ? shortCodeOf(packed) : ''), [packed]);
  const hasCode = code !== '' && code.length <= CHAT_LIMIT;

  const news = useRef<HTMLDivElement>(null);
  useEffect(() => void (link && news.current?.scrollIntoView({ block: 'nearest' })), [link]);

  async function copy(what: string, text: string): Promise<void> {
    const isCopied = await copyText(text);
    await onSent?.();
    setLink({ what, text, isCopied });
  }

  async function show(ready: string): Promise<void> {
    const all = codesFor(appAddress(), ready);
    if (all.length > MOST_CODES) trouble.value = `That would take ${all.length} codes. Send the file instead.`;
    else {
      await onSent?.();
      setCodes(all);
    }
  }

  const route = (label: string, send: (ready: string) => Promise<void>): JSX.Element => (
    <button
      type="button"
      disabled={packed === undefined}
      onClick={() => {
        trouble.value = isRefusal(packed) ? packed.reason : null;
        if (typeof packed === 'string') void send(packed);
      }}
    >
      {label}
    </button>
  );

  return (
    <>
      <div class="columns wide share-routes">
        {route('Copy link', (ready) => copy('Link', linkTo(appAddress(), ready)))}
        {hasCode && route('Copy short code', () => copy('Code', code))}
        {route('Show QR codes', show)}
        {children}
      </div>
      {length > CHAT_LIMIT && (
        <small>
          The link has {length.toLocaleString('en')} characters. For Discord, or any chat that would cut it, send{' '}
          {hasCode ? 'the short code. It is pasted into the app, under “Paste a link”' : 'the file'}.
        </small>
      )}
      <div ref={news} aria-live="polite">
        {link && (
          <b class="good">
            {link.isCopied ? `${link.what} copied.` : `Select the ${link.what.toLowerCase()} below and copy it.`}
          </b>
        )}
      </div>
      {link && <Selectable label={link.what} text={link.text} rows={link.isCopied ? 1 : 2} />}
      {codes && (
        <Dialog title={title} onClose={() => setCodes(null)}>
          <Codes codes={codes} />
        </Dialog>
      )}
    </>
  );
}
