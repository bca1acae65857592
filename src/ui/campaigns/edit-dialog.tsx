import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import * as v from 'valibot';
import { preference } from '../../platform/preferences';
import { isSame } from '../../rules/changes';
import type { Edit } from '../../rules/pawn/editing/edits';
import { Dialog } from '../kit/dialog';
import { Form } from '../kit/form';
import { Icon } from '../kit/icon';
import type { Editing } from '../kit/list-field';
import { useEditor } from './editor';

/** A phone may close the app while its user looks something up, so the open form is kept as it is typed. */
const draft = preference('campaign-draft', v.nullable(v.object({ key: v.string(), value: v.unknown() })), null);

export interface EditProps<Value> {
  title: string;
  shape: v.GenericSchema<unknown, Value>;
  value: Value;
  edit: (value: Value) => Edit;
  /** With this, there is a Delete button. */
  remove?: Edit | null;
  onSaved?: (value: Value) => void;
  children: (editing: Editing<Value>) => ComponentChildren;
}

/** A form for one part of a campaign. It does not close on changes without asking. */
export function EditDialog<Value>(props: EditProps<Value> & { onClose: () => void }): JSX.Element {
  const { title, shape, edit, remove, onSaved, onClose, children } = props;
  const { campaign, save } = useEditor();
  const [first] = useState(props.value);
  const key = JSON.stringify([campaign.id, title, first]);
  const [kept] = useState(() => v.safeParse(shape, draft.peek()?.key === key ? draft.peek()?.value : null));
  const [value, setValue] = useState(kept.success ? kept.output : first);
  const [asking, setAsking] = useState(false);

  function onChange(next: Value): void {
    setValue(next);
    if (v.safeParse(shape, next).success) draft.value = { key, value: next };
  }

  function close(): void {
    if (draft.peek()?.key === key) draft.value = null;
    onClose();
  }

  async function submit(): Promise<void> {
    if (!(await save(edit(value)))) return;
    close();
    onSaved?.(value);
  }

  const deleter = remove && (
    <button type="button" onClick={async () => (await save(remove)) && close()}>
      <Icon name="bin" /> Delete
    </button>
  );
  // The browser closes a dialog by itself on Escape, so the question takes the form's place.
  return asking ? (
    <Dialog key="asking" title="Your changes are not saved" onClose={() => setAsking(false)}>
      <div class="row">
        <button type="button" onClick={close}>
          Discard them
        </button>
        <button type="button" class="primary grow" onClick={() => setAsking(false)}>
          Keep editing
        </button>
      </div>
    </Dialog>
  ) : (
    <Dialog
      key="form"
      title={title}
      onClose={() => (value === first || isSame(value, first) ? close() : setAsking(true))}
    >
      {kept.success && <p class="faint">These are the changes that you had not yet saved.</p>}
      <Form submit="Save" onSubmit={submit} also={deleter}>
        {children({ value, onChange })}
      </Form>
    </Dialog>
  );
}
