// The pieces that every editor is made of.
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { openSheetId } from '../../platform/preferences';
import type { Edit } from '../../rules/pawn/editing/edits';
import type { Problem } from '../../rules/pawn/editing/problems';
import { FormDialog } from '../kit/form';
import { Icon, type IconName } from '../kit/icon';
import { Opener } from '../kit/opener';
import { href } from '../kit/route';
import { Page } from '../kit/sections';
import { EditDialog, type EditProps } from './edit-dialog';
import { useEditor } from './editor';

/** The back arrow climbs the editor's screens one by one, and a player who came from Play wants none of them. */
export function BackToPlay(): JSX.Element | null {
  const pawn = useEditor().pawns.find(({ id }) => id === openSheetId.value);
  if (!pawn) return null;
  return (
    <a class="button campaign-back" href={href('play')}>
      <Labelled icon="pawn">Back to play as {pawn.state.name}</Labelled>
    </a>
  );
}

export function EditorPage({
  children,
  ...props
}: {
  title: string;
  back?: string;
  children: ComponentChildren;
}): JSX.Element {
  const { undo, to } = useEditor();
  const undoer = undo && (
    <button type="button" class="quiet" onClick={undo}>
      <Icon name="undo" /> Undo
    </button>
  );
  return (
    <Page back={to()} {...props} actions={undoer}>
      <BackToPlay />
      {children}
    </Page>
  );
}

export const Labelled = ({ icon, children }: { icon: IconName; children: ComponentChildren }): JSX.Element => (
  <>
    <Icon name={icon} /> {children}
  </>
);

export const Titled = ({ name, note }: { name: string; note?: string }): JSX.Element => (
  <span class="grow">
    {name} {note && <small>{note}</small>}
  </span>
);

type ButtonProps<Value> = EditProps<Value> & { label: ComponentChildren; name?: string; class?: string };

export function EditButton<Value>({ label, name, class: look = 'quiet', ...form }: ButtonProps<Value>): JSX.Element {
  return (
    <Opener label={label} name={name} class={look}>
      {(close) => <EditDialog {...form} onClose={close} />}
    </Opener>
  );
}

export const Pen = <Value,>(form: EditProps<Value>): JSX.Element => (
  <EditButton {...form} label={<Labelled icon="pen">Edit</Labelled>} name={`Edit ${form.title}`} />
);

export function DeleteButton(props: {
  name: string;
  edit: Edit;
  onDeleted?: () => void;
  children: string;
}): JSX.Element {
  const { save } = useEditor();
  async function remove(): Promise<boolean> {
    const removed = await save(props.edit);
    if (removed) props.onDeleted?.();
    return removed;
  }
  return (
    <Opener label={<Labelled icon="bin">Delete {props.name}</Labelled>} class="quiet">
      {(close) => (
        <FormDialog title={`Delete ${props.name}?`} submit="Delete" onSubmit={remove} onClose={close}>
          <p>{props.children}</p>
        </FormDialog>
      )}
    </Opener>
  );
}

/** A list that draws only so many at first, since a campaign's can run to thousands. */
export function LongList<Thing>(props: {
  things: readonly Thing[];
  first?: number;
  children: (thing: Thing) => ComponentChildren;
}): JSX.Element {
  const { things, first = 50, children } = props;
  const [count, setCount] = useState(first);
  return (
    <>
      <ul class="list">
        {things.slice(0, count).map((thing, index) => (
          <li key={index}>{children(thing)}</li>
        ))}
      </ul>
      {things.length > count && (
        <button type="button" class="quiet" onClick={() => setCount(count + 100)}>
          Show more ({things.length - count} left)
        </button>
      )}
    </>
  );
}

export function ProblemList({ problems }: { problems: readonly Problem[] }): JSX.Element {
  const { to } = useEditor();
  return (
    <LongList things={problems} first={4}>
      {({ place, where, text }) => (
        <a class="button tile" href={to(...place)}>
          <Titled name={where} note={text} />
          <Icon name="pen" />
        </a>
      )}
    </LongList>
  );
}

export function Missing({ what, shelf }: { what: string; shelf: string }): JSX.Element {
  const { to } = useEditor();
  return (
    <EditorPage title={`No such ${what}`} back={to(shelf)}>
      <p>
        It has been deleted or renamed. <a href={to(shelf)}>See all {shelf}</a>.
      </p>
    </EditorPage>
  );
}
