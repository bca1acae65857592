import type { ComponentProps, JSX } from 'preact';
import type { Board } from '../../../rules/pawn/campaign';
import { knownRoutes } from '../../../rules/pawn/paths';
import type { Square } from '../../../rules/pawn/square';
import { cellAt, zoneHere, zoneOn } from '../../../rules/pawn/whereabouts';
import { usePawn } from '../context';
import { isLedTo } from '../leads';
import { BoardMap, type Look } from './board-map';

type Props = { board: Board } & Pick<ComponentProps<typeof BoardMap>, 'lit' | 'path' | 'picked' | 'onPick'>;

/** The board as the open pawn knows it. */
export function PawnBoard({ board, ...props }: Props): JSX.Element {
  const { pawn, campaign } = usePawn();
  const here = zoneHere(pawn, campaign);
  const flagged = campaign.zones.filter((zone) => zone.id !== here?.id && isLedTo(pawn, zone)).map(({ id }) => id);
  function look(square: Square): Look {
    const cell = cellAt(pawn, campaign, square);
    const zone = zoneOn(pawn, campaign, cell);
    return (
      cell && {
        name: zone?.name ?? (cell.unexplored ? 'unexplored' : 'unnamed'),
        terrain: zone?.terrain ?? null,
        unexplored: cell.unexplored,
        flagged: flagged.includes(zone?.id ?? ''),
      }
    );
  }
  return (
    <BoardMap
      {...props}
      columns={board.rows[0]?.length ?? 0}
      rows={board.rows.length}
      look={look}
      routes={knownRoutes(pawn, board)}
      tokens={pawn.at ? [{ name: pawn.name, at: pawn.at }] : []}
      centre={pawn.at ?? [0, 0]}
    />
  );
}
