import type { Edit } from '../../rules/pawn/editing/edits';
import { withJottings } from '../../rules/pawn/editing/jottings';
import type { Pawn } from '../../rules/pawn/pawn';
import { named } from '../../rules/words';
import type { Editor } from './editor';

export interface Jotted {
  readonly pawn: Pawn;
  readonly zone: Pawn['jottings']['zones'][number];
  /** Its id once it is in the campaign, where a zone may already have its name. */
  readonly id: string;
  readonly takeIn: Edit;
}

/** A zone that a player named during play, and that the campaign lacks. */
export function jottedZone({ campaign, pawns }: Editor, id: string | undefined): Jotted | undefined {
  const pawn = pawns.find(({ state }) => state.jottings.zones.some((zone) => zone.id === id))?.state;
  const zone = pawn?.jottings.zones.find((other) => other.id === id);
  if (!pawn || !zone || campaign.zones.some((other) => other.id === id)) return undefined;
  return {
    pawn,
    zone,
    id: named(campaign.zones, zone.name)?.id ?? zone.id,
    takeIn: (old) => withJottings(old, { ...pawn.jottings, zones: [zone], enemies: [] }),
  };
}
