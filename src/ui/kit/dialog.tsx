import './dialog.css';
import type { ComponentChildren, JSX } from 'preact';
import { useCallback, useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Icon } from './icon';
import { route } from './route';
import { openDialogs, Trouble, trouble } from './trouble';

// An open dialog stands on a history step of its own, so that Back closes it. The step is left behind and
// reused rather than popped, because history.back() lands later and would undo whatever was tapped next.
let stepAt: string | null = null;

function takeStep(): void {
  if (history.state !== 'dialog') history.pushState('dialog', '');
  stepAt = location.hash;
}

function noteStep(): void {
  stepAt = history.state === 'dialog' ? location.hash : null;
}

// goInstead writes over the step with no popstate, and a later link to its old address would pass for Back.
route.subscribe(noteStep);

addEventListener('popstate', () => {
  const steppedOff = stepAt === location.hash && history.state !== 'dialog';
  noteStep();
  if (!steppedOff) return;
  const open = openDialogs.value;
  if (open.length === 0) history.back();
  if (open.length > 1) takeStep();
  open.at(-1)?.();
});

interface Props {
  title: string;
  onClose: () => void;
  /** Something has been entered by taps, which a stray one outside must not lose. */
  holdsWork?: boolean;
  children: ComponentChildren;
}

/** A sheet that rises from under the thumb. It is open for as long as it is rendered. */
export function Dialog({ title, onClose, holdsWork, children }: Props): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  const latest = useRef(onClose);
  latest.current = onClose;
  const close = useCallback(() => latest.current(), []);
  const titleId = useId();
  // A tap outside is also how a phone's keyboard is put away, so it must not lose what was typed.
  const [isWrittenIn, setWrittenIn] = useState(false);

  useLayoutEffect(() => {
    const dialog = element.current;
    const opener = document.activeElement;
    dialog?.showModal();
    trouble.value = null;
    openDialogs.value = [...openDialogs.value, close];
    takeStep();
    return () => {
      dialog?.close();
      trouble.value = null;
      openDialogs.value = openDialogs.value.filter((other) => other !== close);
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, [close]);

  return (
    <dialog
      ref={element}
      aria-labelledby={titleId}
      closedby={isWrittenIn || holdsWork ? 'closerequest' : 'any'}
      onCancel={close}
      onInput={() => setWrittenIn(true)}
    >
      <div class="dialog-top">
        <h2 id={titleId}>{title}</h2>
        <button type="button" class="quiet" aria-label="Close" onClick={close}>
          <Icon name="close" />
        </button>
        <Trouble inDialog={close} />
      </div>
      <div class="stack">{children}</div>
    </dialog>
  );
}
