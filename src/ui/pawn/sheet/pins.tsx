import type { JSX } from 'preact';
import { TextField } from '../../kit/fields';
import type { Editing } from '../../kit/list-field';
import { Section } from '../../kit/sections';
import { usePawn } from '../context';
import { Edit } from './edit';

const PinField = (editing: Editing<string>): JSX.Element => (
  <TextField
    label="What to keep in sight"
    hint="If it names a zone or an enemy, it shows only there."
    long
    required
    {...editing}
  />
);

export function Pins(): JSX.Element {
  const { pins = [] } = usePawn().pawn;
  return (
    <Section
      title="Pinned to Play"
      actions={
        <Edit title="Add a pin" label="Add" initial="" action={(text) => ({ do: 'pin', text })}>
          {PinField}
        </Edit>
      }
    >
      {pins.length === 0 && <p class="faint">Nothing. Pin a ruling or a plan, and Play reminds you of it.</p>}
      <ul class="list">
        {pins.map((was) => (
          <li key={was} class="row listed-line">
            <span class="grow">{was}</span>
            <Edit
              title={`Edit the pin: ${was}`}
              initial={was}
              action={(text) => ({ do: 'pin', text, was })}
              remove={{ label: 'Unpin', action: { do: 'pin', was } }}
            >
              {PinField}
            </Edit>
          </li>
        ))}
      </ul>
    </Section>
  );
}
