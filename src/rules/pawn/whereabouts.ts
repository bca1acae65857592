import * as v from 'valibot';
import { named, sameName } from '../words';
import type { Board, Campaign, Cell } from './campaign';
import type { Jottings, Pawn } from './pawn';
import { hasSquare, type Square, sameSquare, squareName } from './square';
import { type ExploreRow, withOwnRows, Zone } from './zone';

type JottedZone = Jottings['zones'][number];

/** The board, when the campaign has one and the pawn stands on it. */
export const boardOf = (pawn: Pawn, campaign: Campaign): Board | null => (pawn.at ? campaign.board : null);

const isJottingOf = (jotted: JottedZone, zone: Pick<Zone, 'id' | 'name'>): boolean =>
  jotted.id === zone.id || sameName(jotted.name, zone.name);

/** What was noted in a zone that the player named stays there when the campaign gains a zone of that name. */
export const liesIn = (pawn: Pawn, thing: { readonly zone: string }, zone: Zone): boolean =>
  thing.zone === zone.id || pawn.jottings.zones.some((jotted) => jotted.id === thing.zone && isJottingOf(jotted, zone));

/** A zone as this pawn knows it: the campaign's, with the rows its player entered filling the gaps. */
export function zoneById(pawn: Pawn, campaign: Campaign, id: string): Zone | undefined {
  const own = pawn.jottings.zones.find((jotted) => jotted.id === id);
  const zone = campaign.zones.find((other) => other.id === id) ?? (own && named(campaign.zones, own.name));
  if (!zone) return own && v.parse(Zone, { id, name: own.name, table: own.rows });
  const { table } = zone;
  const rows = pawn.jottings.zones.find((jotted) => isJottingOf(jotted, zone))?.rows;
  if (!table || !rows) return zone;
  return { ...zone, table: withOwnRows(table, rows) };
}

/** A square as this pawn knows it. */
export function cellAt(pawn: Pawn, campaign: Campaign, square: Square): Cell {
  const cell = campaign.board?.rows[square[1]]?.[square[0]];
  if (!cell) return null;
  const jotted = pawn.jottings.squares.find(({ at }) => sameSquare(at, square));
  const useJotted = jotted && !campaign.zones.some((zone) => zone.id === cell.zone);
  const zone = useJotted ? jotted.zone : cell.zone;
  // Nobody has said what lies on an unpainted square.
  return { zone, unexplored: (cell.unexplored || !zone) && !hasSquare(pawn.revealed, square) };
}

export const cellHere = (pawn: Pawn, campaign: Campaign): Cell =>
  pawn.at && campaign.board ? cellAt(pawn, campaign, pawn.at) : pawn.offBoard;

/** The zone on a square, unless the square is unexplored or its zone is not on this phone. */
export const zoneOn = (pawn: Pawn, campaign: Campaign, cell: Cell): Zone | undefined =>
  cell?.zone && !cell.unexplored ? zoneById(pawn, campaign, cell.zone) : undefined;

export const zoneHere = (pawn: Pawn, campaign: Campaign): Zone | undefined =>
  zoneOn(pawn, campaign, cellHere(pawn, campaign));

export const isOnUnexplored = (pawn: Pawn, campaign: Campaign): boolean =>
  cellHere(pawn, campaign)?.unexplored ?? false;

export function isUncharted(pawn: Pawn, campaign: Campaign): boolean {
  const cell = cellHere(pawn, campaign);
  return cell !== null && !cell.unexplored && !zoneOn(pawn, campaign, cell);
}

/** Off the board, it is what the player or the zone's post called it. */
export const squareCalled = (pawn: Pawn, campaign: Campaign): string | undefined =>
  pawn.at && campaign.board ? squareName(pawn.at) : (pawn.offBoard.called ?? zoneHere(pawn, campaign)?.square);

/** "Reed Marsh (C4)". */
export function placeText(pawn: Pawn, campaign: Campaign): string {
  const zone = zoneHere(pawn, campaign);
  const name = zone?.name ?? (isOnUnexplored(pawn, campaign) ? 'an unexplored square' : 'an unnamed place');
  const square = squareCalled(pawn, campaign);
  return square && !name.endsWith(`(${square})`) ? `${name} (${square})` : name;
}

export function jotRows(pawn: Pawn, zone: Pick<Zone, 'id' | 'name'>, rows: readonly ExploreRow[]): Pawn {
  const old = pawn.jottings.zones.find((jotted) => isJottingOf(jotted, zone));
  const jotted = { id: old?.id ?? zone.id, name: zone.name, rows: [...(old?.rows ?? []), ...rows] };
  const zones = [...pawn.jottings.zones.filter((other) => other !== old), jotted];
  return { ...pawn, jottings: { ...pawn.jottings, zones } };
}

/** Finds the zone of that name, or jots down a new one whose table is still to be entered. */
export function zoneCalled(pawn: Pawn, campaign: Campaign, name: string): { pawn: Pawn; id: string } {
  const known = named(campaign.zones, name) ?? named(pawn.jottings.zones, name);
  if (known) return { pawn, id: known.id };
  const id = `~${name.trim().toLowerCase()}`.slice(0, 80);
  return { pawn: jotRows(pawn, { id, name: name.trim() }, []), id };
}

export const reveal = (pawn: Pawn, square: Square): Pawn =>
  hasSquare(pawn.revealed, square) ? pawn : { ...pawn, revealed: [...pawn.revealed, square] };
