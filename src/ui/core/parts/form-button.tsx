import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { FormDialog } from '../../kit/form';
import type { Editing } from '../../kit/list-field';
import { Opener } from '../../kit/opener';

interface DraftProps<Value> {
  title: string;
  submit: string;
  start: Value;
  onSubmit: (value: Value) => Promise<boolean>;
  children: (editing: Editing<Value>) => ComponentChildren;
}

/** A dialog that edits a draft, which is dropped unless it is sent. */
export function Draft<Value>({
  start,
  onSubmit,
  children,
  ...dialog
}: DraftProps<Value> & { onClose: () => void; also?: ComponentChildren }): JSX.Element {
  const [value, onChange] = useState(start);
  return (
    <FormDialog {...dialog} onSubmit={() => onSubmit(value)}>
      {children({ value, onChange })}
    </FormDialog>
  );
}

export const FormButton = <Value,>({
  label,
  class: look,
  ...draft
}: DraftProps<Value> & { label: ComponentChildren; class?: string }): JSX.Element => (
  <Opener label={label} class={look}>
    {(close) => <Draft {...draft} onClose={close} />}
  </Opener>
);
