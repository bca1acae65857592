import './form.css';
import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Dialog } from './dialog';
import { trouble } from './trouble';

function complaint(input: HTMLInputElement): string | null {
  const label = input.labels?.[0]?.textContent ?? 'This field';
  const { validity, min, max } = input;
  if (validity.customError) return `${label}: ${input.validationMessage}`;
  if (input.required && input.value.trim() === '') return `${label} is empty. Fill it in.`;
  if (validity.valid) return null;
  return input.type === 'number'
    ? `${label} must be a whole number from ${min} to ${max}.`
    : `${label}: ${input.validationMessage}`;
}

interface Props {
  /** The label of the button that sends it. */
  submit: string;
  onSubmit: () => unknown;
  children?: ComponentChildren;
  /** Further buttons, beside that one. */
  also?: ComponentChildren;
  /** The form offers something better than sending it. */
  isSecondBest?: boolean;
}

/** Names the first bad field in an alert, in place of the browser's bubble, and is sent once at a time. */
export function Form({ submit, onSubmit, children, also, isSecondBest }: Props): JSX.Element {
  const sending = useRef(false);
  async function send(form: HTMLFormElement): Promise<void> {
    const bad = [...form.querySelectorAll('input')].find(complaint);
    if (bad) {
      trouble.value = complaint(bad);
      bad.closest('details')?.setAttribute('open', '');
      bad.focus();
      // The alert takes room from the form.
      requestAnimationFrame(() => bad.scrollIntoView?.({ block: 'nearest' }));
    } else if (!sending.current) {
      sending.current = true;
      try {
        await onSubmit();
      } finally {
        sending.current = false;
      }
    }
  }
  return (
    <form
      class="stack"
      noValidate
      onInput={() => {
        trouble.value = null;
      }}
      onSubmit={(event) => {
        event.preventDefault();
        event.stopPropagation();
        void send(event.currentTarget);
      }}
    >
      {children}
      <div class="row form-foot">
        {also}
        <button type="submit" class={isSecondBest ? 'grow' : 'primary grow'}>
          {submit}
        </button>
      </div>
    </form>
  );
}

/** A form in a dialog, which closes when `onSubmit` answers true. */
export function FormDialog({
  title,
  onClose,
  onSubmit,
  ...form
}: Props & { title: string; onClose: () => void; onSubmit: () => Promise<boolean> | boolean }): JSX.Element {
  return (
    <Dialog title={title} onClose={onClose}>
      <Form {...form} onSubmit={async () => (await onSubmit()) && onClose()} />
    </Dialog>
  );
}
