import type { ComponentChildren, JSX } from 'preact';
import type * as v from 'valibot';
import { type Edit, putNamed } from '../../rules/pawn/editing/edits';
import type { Refusal } from '../../rules/refusal';
import { withoutNamed } from '../../rules/words';
import type { Editing } from '../kit/list-field';
import { Section } from '../kit/sections';
import { EditButton, Labelled, Titled } from './parts';

/** Turns a change to one list into an edit of the campaign that holds it. */
export type ListEdit<Thing> = (change: (things: readonly Thing[]) => Thing[] | Refusal) => Edit;

interface Props<Thing> {
  title: string;
  /** What one is called: "a place". */
  one: string;
  empty: string;
  things: readonly Thing[];
  shape: v.GenericSchema<unknown, Thing>;
  blank: Thing;
  note: (thing: Thing) => string;
  edit: ListEdit<Thing>;
  beside?: (thing: Thing) => ComponentChildren;
  /** A new one has not been `saved`. */
  children: (thing: Editing<Thing>, saved?: Thing) => ComponentChildren;
}

/** A section of named things inside a zone or an enemy. A tap opens one. */
export function PartList<Thing extends { name: string }>(props: Props<Thing>): JSX.Element {
  const { title, one, empty, things, shape, blank, note, edit, beside, children } = props;
  const form = { shape, children };
  const put =
    (old: string | null) =>
    (thing: Thing): Edit =>
      edit((all) => putNamed(all, old, thing));
  const label = <Labelled icon="plus">Add</Labelled>;
  return (
    <Section
      title={title}
      actions={
        <EditButton {...form} label={label} name={`Add ${one}`} title={`Add ${one}`} value={blank} edit={put(null)} />
      }
    >
      {things.length === 0 && <p class="faint">{empty}</p>}
      <ul class="list">
        {things.map((thing, index) => (
          <li key={index} class={beside && 'row'}>
            <EditButton
              shape={shape}
              class="tile grow"
              label={<Titled name={thing.name} note={note(thing)} />}
              title={thing.name}
              value={thing}
              edit={put(thing.name)}
              remove={edit((all) => withoutNamed(all, thing.name))}
            >
              {(editing) => children(editing, thing)}
            </EditButton>
            {beside?.(thing)}
          </li>
        ))}
      </ul>
    </Section>
  );
}
