import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Refusal } from '../../rules/refusal';
import { trouble } from './trouble';

interface Props {
  /** What the button shows. */
  label: ComponentChildren;
  /** Its accessible name, when the label alone would not say enough. It starts with the label. */
  name?: string;
  class?: string;
  /** When set, the button is dimmed and a tap explains why instead of opening. */
  barred?: Refusal | null;
  children: (close: () => void) => ComponentChildren;
}

/** A button and the dialog that it opens. */
export function Opener({ label, name, class: look, barred, children }: Props): JSX.Element {
  const [open, setOpen] = useState(false);
  function onClick(): void {
    if (barred) trouble.value = barred.reason;
    else setOpen(true);
  }
  return (
    <>
      <button
        type="button"
        class={look}
        aria-label={name}
        aria-haspopup="dialog"
        aria-disabled={barred ? true : undefined}
        onClick={onClick}
      >
        {label}
      </button>
      {open && children(() => setOpen(false))}
    </>
  );
}
