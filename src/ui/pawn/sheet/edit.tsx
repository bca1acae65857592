import './edit.css';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ActionInput } from '../../../rules/pawn/action';
import type { Refusal } from '../../../rules/refusal';
import { FormDialog } from '../../kit/form';
import { Icon } from '../../kit/icon';
import type { Editing } from '../../kit/list-field';
import { Opener } from '../../kit/opener';
import { usePawn } from '../context';
import { ActButton } from '../parts';

interface Props<Value> {
  /** The dialog's title, and the button's name. */
  title: string;
  barred?: Refusal | null;
  /** The button's label; a pen when there is none. */
  label?: string;
  class?: string;
  submit?: string;
  initial: Value;
  action: (value: Value) => ActionInput;
  onDone?: (value: Value) => void;
  remove?: { label: string; action: ActionInput };
  children: (editing: Editing<Value>) => ComponentChildren;
}

function EditDialog<Value>({
  title,
  submit = 'Save',
  initial,
  action,
  onDone,
  remove,
  children,
  onClose,
}: Props<Value> & { onClose: () => void }): JSX.Element {
  const { act } = usePawn();
  const [value, onChange] = useState(initial);
  async function save(): Promise<boolean> {
    const isSaved = await act(action(value));
    if (isSaved) onDone?.(value);
    return isSaved;
  }
  return (
    <FormDialog
      title={title}
      submit={submit}
      onClose={onClose}
      onSubmit={save}
      also={
        remove && (
          <ActButton action={remove.action} onDone={onClose}>
            {remove.label}
          </ActButton>
        )
      }
    >
      {children({ value, onChange })}
    </FormDialog>
  );
}

/** A button that opens a form for one value, and sends the value as one action. */
export const Edit = <Value,>(props: Props<Value>): JSX.Element => (
  <Opener
    class={props.class ?? 'quiet'}
    barred={props.barred}
    name={!props.label || props.title.startsWith(props.label) ? props.title : undefined}
    label={props.label ?? <Icon name="pen" />}
  >
    {(close) => <EditDialog {...props} onClose={close} />}
  </Opener>
);

/** A line of a list: a name, what is known of it, and its buttons. */
export const Listed = ({
  name,
  notes,
  children,
}: {
  name: ComponentChildren;
  notes: readonly (string | false | null | undefined)[];
  children?: ComponentChildren;
}): JSX.Element => (
  <li class="row listed-line">
    <div class={notes.join('').length > 90 || (typeof name === 'string' && name.length > 30) ? 'whole' : 'grow'}>
      <b>{name}</b> {notes.map((note, index) => note && <small key={index}>{note}</small>)}
    </div>
    {children}
  </li>
);
