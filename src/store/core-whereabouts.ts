import { type Figure, type Skirmish, skirmishKind, stillHere } from '../rules/core/skirmish';
import type { Sheet } from '../rules/journal';
import { sheetsOf } from './sheets';

export interface Whereabouts {
  readonly fight: Sheet<Skirmish>;
  /** Null until initiative, while the sheet's own health still counts. */
  readonly fighter: Figure | null;
}

/** The unfinished fight that a character is in: a running one before one being set out, then the last played. */
export async function whereaboutsOf(character: string): Promise<Whereabouts | undefined> {
  const places = (await sheetsOf(skirmishKind)).flatMap((fight) => {
    const { figures, round, over } = fight.state;
    const figure = stillHere(figures).find(({ sheet }) => sheet === character);
    return figure && !over ? { fight, fighter: round > 0 ? figure : null } : [];
  });
  return places.find(({ fighter }) => fighter) ?? places[0];
}
