import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import type { Board } from '../../../rules/pawn/campaign';
import { type Brush, cellOn, paint, putRoute, startAt } from '../../../rules/pawn/editing/painting';
import { hasSquare, type Square, sameSquare, squareName } from '../../../rules/pawn/square';
import { CheckField, SelectField } from '../../kit/fields';
import { BoardMap, type Look } from '../../pawn/board/board-map';
import { useEditor } from '../editor';
import { NewZone } from '../zone-forms';
import { useRevealed } from './use-revealed';
import { useStrokes } from './use-strokes';

const TOOLS = [
  ['zone', 'Zone', 'Tap squares to paint them.'],
  ['hole', 'Hole', 'Tap squares to cut them out.'],
  ['fog', 'Unexplored', 'Tap a square to hide it, or to show it again.'],
  ['route', 'Route', 'Tap both ends of a secret route.'],
  ['start', 'Start', 'Tap the square where new pawns start.'],
  ['look', 'Look', 'Tap a square to see what is there.'],
] as const;
type Tool = (typeof TOOLS)[number][0];

function squareUnder({ target }: Event): Square | null {
  const [column, row] =
    (target instanceof Element && target.closest('[data-square]')?.getAttribute('data-square')?.split(',')) || [];
  return row ? [Number(column), Number(row)] : null;
}

/** A new board comes with a zone on its start square. */
const isPainted = ({ rows }: Board): boolean => rows.flat().filter((cell) => cell?.zone).length > 1;

export function Painter({ board: stored }: { board: Board }): JSX.Element {
  const { campaign, pawns } = useEditor();
  const { shown, unsaved, stroke } = useStrokes();
  const revealed = useRevealed(campaign.id);
  const board = shown.board ?? stored;
  const zones = useMemo(() => new Map(campaign.zones.map((zone) => [zone.id, zone])), [campaign.zones]);
  // A stroke is saved at once, so a stray first tap must not spoil a painted board.
  const [tool, setTool] = useState<Tool>(() => (isPainted(stored) ? 'look' : 'zone'));
  const [chosen, setChosen] = useState(campaign.zones[0]?.id ?? '');
  const [blocks, setBlocks] = useState(false);
  const [corner, setCorner] = useState<Square | null>(null);
  const [last, setLast] = useState<Square | null>(null);
  const [centre] = useState<Square>(campaign.start.at ?? [0, 0]);
  const drag = useRef<{ from: Square; brush: Brush } | null>(null);
  const zone = zones.has(chosen) ? chosen : '';

  function look(square: Square): Look {
    const cell = cellOn(board, square);
    const there = zones.get(cell?.zone ?? '');
    if (!cell) return null;
    const isRevealed = cell.unexplored && hasSquare(revealed, square);
    const state = isRevealed ? ', revealed in play' : cell.unexplored ? ', unexplored' : '';
    // The tool that hides squares shows what it changes: which of them start hidden.
    const unexplored = cell.unexplored && (tool === 'fog' || !isRevealed);
    return { name: `${there?.name ?? 'no zone'}${state}`, terrain: there?.terrain ?? null, unexplored };
  }

  function brushAt(square: Square): Brush | null {
    if (tool === 'fog') return { kind: 'fog', unexplored: !cellOn(board, square)?.unexplored };
    return tool === 'zone' ? { kind: 'zone', zone: zone || null } : tool === 'hole' ? { kind: 'hole' } : null;
  }

  function onPick(square: Square): void {
    const brush = brushAt(corner ?? square);
    const waits = !corner && (tool === 'route' || (brush && blocks));
    setLast(square);
    setCorner(waits ? square : null);
    if (waits) return;
    if (brush) stroke(paint(brush, corner ?? square, square));
    else if (corner) stroke(putRoute({ from: corner, to: square, known: false }));
    else if (tool === 'start') stroke(startAt(square));
  }

  // Only a mouse paints by dragging: a finger scrolls.
  function onPointerDown(event: PointerEvent): void {
    const from = squareUnder(event);
    const brush = from && event.pointerType === 'mouse' && !blocks && brushAt(from);
    drag.current = brush ? { from, brush } : null;
  }

  function onPointerOver(event: PointerEvent): void {
    const square = squareUnder(event);
    if (event.buttons !== 1) drag.current = null;
    if (!drag.current || !square || sameSquare(square, drag.current.from)) return;
    for (const at of [drag.current.from, square]) stroke(paint(drag.current.brush, at));
    setLast(square);
  }

  const zoneField = useMemo(
    () => (
      <SelectField
        label="Zone to paint"
        options={[...campaign.zones.map(({ id, name }) => [id, name] as const), ['', 'No zone']]}
        value={zone}
        onChange={setChosen}
      />
    ),
    [campaign.zones, zone],
  );
  const tokens = [{ name: 'The start', at: shown.start.at }, ...pawns.map(({ state }) => state)].flatMap(
    ({ name, at }) => (at ? [{ name, at }] : []),
  );
  const joined = tool === 'route' && last && board.routes.some(({ to, known }) => !known && sameSquare(to, last));
  const hint = corner
    ? `From ${squareName(corner)}: tap the other ${tool === 'route' ? 'end' : 'corner'}.`
    : last
      ? `${squareName(last)}: ${joined ? 'a secret route ends here' : (look(last)?.name ?? 'hole')}.`
      : TOOLS.find(([one]) => one === tool)?.[2];

  return (
    <div class="campaign-painter">
      <div onPointerDown={onPointerDown} onPointerOver={onPointerOver}>
        <BoardMap
          columns={board.rows[0]?.length ?? 1}
          rows={board.rows.length}
          look={look}
          routes={board.routes}
          tokens={tokens}
          centre={centre}
          picked={corner ?? last}
          onPick={onPick}
        />
      </div>
      <div class="stack tight">
        <p class="row spread faint">
          <span role="status">{hint}</span> <span>{unsaved ? 'Saving…' : 'Saved'}</span>
        </p>
        <fieldset class="columns" aria-label="Tool">
          {TOOLS.map(([one, label]) => (
            <button
              key={one}
              type="button"
              class="chip"
              aria-pressed={one === tool}
              onClick={() => {
                setTool(one);
                setCorner(null);
                setLast(null);
              }}
            >
              {label}
            </button>
          ))}
        </fieldset>
        {tool === 'zone' && (
          <div class="row campaign-brush">
            <div class="grow">{zoneField}</div>
            <NewZone onMade={setChosen} />
          </div>
        )}
        {brushAt([0, 0]) && (
          <CheckField
            label="Fill a block between two corners"
            value={blocks}
            onChange={(on) => {
              setBlocks(on);
              setCorner(null);
            }}
          />
        )}
      </div>
    </div>
  );
}
