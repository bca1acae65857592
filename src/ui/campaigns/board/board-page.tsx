import type { JSX } from 'preact';
import * as v from 'valibot';
import type { Board } from '../../../rules/pawn/campaign';
import { putRoute, removeBoard, removeRoute, resizeBoard } from '../../../rules/pawn/editing/painting';
import { LARGEST_BOARD, squareName } from '../../../rules/pawn/square';
import { whole } from '../../../rules/shapes';
import { CheckField, NumberField } from '../../kit/fields';
import { Icon } from '../../kit/icon';
import { keysOf } from '../../kit/list-field';
import { Section } from '../../kit/sections';
import { useEditor } from '../editor';
import { DeleteButton, EditButton, EditorPage, LongList } from '../parts';
import { boardSize } from '../words';
import { Painter } from './painter';

const Size = v.object({ columns: whole(1, LARGEST_BOARD), rows: whole(1, LARGEST_BOARD) });
const CHESSBOARD = 8;

function SizeButton(): JSX.Element {
  const { campaign } = useEditor();
  const { board } = campaign;
  return (
    <EditButton
      class={board ? '' : 'primary'}
      label={board ? `Size: ${boardSize(campaign)}` : 'Make a board'}
      title="Size of the board"
      shape={Size}
      value={{ columns: board?.rows[0]?.length ?? CHESSBOARD, rows: board?.rows.length ?? CHESSBOARD }}
      edit={({ columns, rows }) => resizeBoard(columns, rows)}
    >
      {(size) => (
        <>
          <div class="columns">
            <NumberField label="Columns" min={1} max={LARGEST_BOARD} {...keysOf(size)('columns')} />
            <NumberField label="Rows" min={1} max={LARGEST_BOARD} {...keysOf(size)('rows')} />
          </div>
          {board && <small>It grows or is cut at the right and the bottom.</small>}
        </>
      )}
    </EditButton>
  );
}

function Routes({ routes }: Pick<Board, 'routes'>): JSX.Element {
  const { save } = useEditor();
  return (
    <Section title="Routes">
      {routes.length === 0 && <p class="faint">Join two squares with the Route tool.</p>}
      {routes.some(({ known }) => !known) && (
        <small>
          A pawn keeps a secret route that it has found, even if you remove it here. Take it away with “Tell or give
          something” on the desk.
        </small>
      )}
      <LongList things={routes}>
        {(route) => {
          const name = `${squareName(route.from)} to ${squareName(route.to)}`;
          return (
            <fieldset class="row" aria-label={name}>
              <b class="grow">{name}</b>
              <CheckField
                label="Secret"
                value={!route.known}
                onChange={(on) => save(putRoute({ ...route, known: !on }))}
              />
              <button
                type="button"
                class="quiet"
                aria-label={`Remove ${name}`}
                onClick={() => save(removeRoute(route))}
              >
                <Icon name="bin" />
              </button>
            </fieldset>
          );
        }}
      </LongList>
    </Section>
  );
}

export function BoardPage(): JSX.Element {
  const { board } = useEditor().campaign;
  return (
    <EditorPage title="Board">
      {board ? (
        <>
          <Painter board={board} />
          <Routes routes={board.routes} />
        </>
      ) : (
        <p>There is no board, so a move says how far and asks where the pawn landed.</p>
      )}
      <div class="row spread">
        <SizeButton />
        {board && (
          <DeleteButton name="the board" edit={removeBoard}>
            The zones stay. Pawns carry on without a board.
          </DeleteButton>
        )}
      </div>
    </EditorPage>
  );
}
