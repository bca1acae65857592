// Where a pawn's quests point.
import type { Pawn } from '../../rules/pawn/pawn';
import { mentions } from '../../rules/words';

/** The open quests. Between quests, the last one's ending is the lead to the next. */
export function leadsOf({ quests }: Pawn): Pawn['quests'] {
  const open = quests.filter(({ done }) => !done);
  return open.length > 0 ? open : quests.filter(({ ending }) => ending).slice(-1);
}

/** Only what the player has been told counts, so that no secret is given away. */
export const isLedTo = (pawn: Pawn, place: { name: string }): boolean =>
  leadsOf(pawn).some(({ done, text, ending = '' }) => mentions(done ? ending : text, place.name.replace(/^the /i, '')));
