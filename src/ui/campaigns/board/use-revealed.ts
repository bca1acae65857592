import type { Square } from '../../../rules/pawn/square';
import { isRefusal } from '../../../rules/refusal';
import { loadOffice } from '../../../store/desks';
import { useLive } from '../../kit/use-live';

/** The squares revealed to any pawn: one played on this phone, one that has reported, or one sent an update. */
export function useRevealed(campaign: string): Square[] {
  const office = useLive(() => loadOffice(campaign), campaign);
  if (!office || isRefusal(office)) return [];
  const lastSent = new Map(office.desk.issued.map(({ pawn, revealed }) => [pawn, revealed]));
  return office.party.flatMap(({ id, pawn }) => [...pawn.revealed, ...(lastSent.get(id) ?? [])]);
}
