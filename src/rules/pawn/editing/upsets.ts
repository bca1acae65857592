import { type Refusal, refuse } from '../../refusal';
import type { Campaign } from '../campaign';
import type { Pawn } from '../pawn';
import { squareName } from '../square';
import { zoneById } from '../whereabouts';
import { cellOn } from './painting';

/** Why an edit would strand a pawn, if it would. Packs, quests and running fights hold their own copies. */
export function upset(pawns: readonly Pawn[], before: Campaign, after: Campaign): Refusal | null {
  for (const pawn of pawns) {
    const { name, at, unread } = pawn;
    if (at && after.board && cellOn(before.board, at) && !cellOn(after.board, at))
      return refuse('in-use', `${name} stands on ${squareName(at)}. Move the pawn before you take that square away.`);
    const zone = unread && zoneById(pawn, before, unread.zone);
    if (zone?.table && !zoneById(pawn, after, zone.id)?.table)
      return refuse('in-use', `${name} is part-way through a throw in ${zone.name}. Finish that first.`);
  }
  return null;
}
