import type { JSX } from 'preact';
import type { TableFormat } from '../../formats/table/write';
import { gapsIn, inOrder, putRow, without } from '../../rules/pawn/editing/rows';
import { type Rolls, rollsText } from '../../rules/pawn/zone';
import { Opener } from '../kit/opener';
import { Section } from '../kit/sections';
import { useEditor } from './editor';
import type { ListEdit } from './part-list';
import { EditButton, Labelled, Titled } from './parts';
import { TableExport } from './table-export';
import type { TableKind } from './table-kinds';

export type Writer = (writers: typeof import('../../formats/table/write'), format: TableFormat) => string;

interface Props<Row extends Rolls> {
  title: string;
  /** The zone or enemy that it belongs to. */
  owner: string;
  kind: TableKind<Row>;
  rows: readonly Row[];
  sides: number;
  edit: ListEdit<Row>;
  /** Absent where the page has a paste box of its own. */
  pasteAt?: string;
  write: Writer;
}

/** A table in which each row, and each gap, opens on a tap. */
export function RollTable<Row extends Rolls>(props: Props<Row>): JSX.Element {
  const { title, owner, kind, rows, sides, edit, pasteAt, write } = props;
  const { campaign } = useEditor();
  const lines = inOrder([
    ...rows.map((row) => ({ from: row.from, to: row.to, row })),
    ...gapsIn(rows, { from: 1, to: sides }).map((gap) => ({ ...gap, row: null })),
  ]);
  const actions = (
    <>
      {pasteAt && (
        <a class={rows.length === 0 ? 'button primary' : 'button quiet'} href={pasteAt}>
          <Labelled icon="inbox">Paste</Labelled>
        </a>
      )}
      {rows.length > 0 && (
        <Opener label={<Labelled icon="share">Export</Labelled>} class="quiet">
          {(close) => <TableExport name={owner} write={write} onClose={close} />}
        </Opener>
      )}
    </>
  );
  return (
    <Section title={title} actions={actions}>
      <ul class="list">
        {lines.map(({ row, ...rolls }, index) => (
          <li key={index}>
            <EditButton
              class={row ? 'tile' : 'tile campaign-gap'}
              label={
                <>
                  <span class="numeral campaign-rolls">{rollsText(rolls)}</span>{' '}
                  <Titled
                    {...(row ? kind.describe(row) : { name: 'Add a row', note: 'Until then, play asks for it.' })}
                  />
                </>
              }
              title={`${owner}, ${row ? `roll ${rollsText(rolls)}` : 'a new row'}`}
              shape={kind.shape}
              value={row ?? kind.blank({ from: rolls.from, to: rolls.from })}
              edit={(next) => edit((all) => putRow(all, row, next))}
              remove={row && edit((all) => without(all, row))}
            >
              {(editing) => <kind.Fields {...editing} campaign={campaign} sides={sides} />}
            </EditButton>
          </li>
        ))}
      </ul>
    </Section>
  );
}
