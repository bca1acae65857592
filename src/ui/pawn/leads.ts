// Where a pawn's quests point.
import type { Pawn } from '../../rules/pawn/pawn';
import type { Zone } from '../../rules/pawn/zone';
import { mentions } from '../../rules/words';

/** The open quests. Between quests, the last one's ending is the lead to the next. */
export function leadsOf({ quests }: Pawn): Pawn['quests'] {
  const open = quests.filter(({ done }) => !done);
  return open.length > 0 ? open : quests.filter(({ ending }) => ending).slice(-1);
}

/** Only what the player has been told counts, so that no secret is given away. */
export const isLedTo = (pawn: Pawn, zone: Zone): boolean =>
  leadsOf(pawn).some(({ done, text, ending = '' }) => mentions(done ? ending : text, zone.name.replace(/^the /i, '')));
