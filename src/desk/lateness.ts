// What each report from a day that is already closed needs from the GM.
import type { Campaign } from '../rules/pawn/campaign';
import { isNewcomer } from './attendance';
import { type Checklist, checklistFor, type Evening, type Member } from './checklist';
import { type Desk, lastClosed } from './desk';
import type { Harvest } from './pools';

export interface Lateness {
  readonly newcomers: readonly Member[];
  /** They brought something to rule on, or a day to end. */
  readonly tardy: readonly Member[];
  /** All that they lack is an update that is already made. */
  readonly behind: readonly Member[];
  /** The closing that brings the newcomers in, if it has nothing for the GM to decide. */
  readonly welcome?: Checklist;
}

export const reopened = (desk: Desk): Desk => ({ ...desk, draft: { ...desk.draft, day: lastClosed(desk) } });

export function latenessOf(
  members: readonly Member[],
  harvests: readonly Harvest[],
  desk: Desk,
  campaign: Campaign,
): Lateness {
  const list = checklistFor(members, harvests, reopened(desk), campaign);
  const bringsSomething = ({ id, pawn, endings }: Evening): boolean =>
    endings.length + pawn.questions.length > 0 || harvests.some((harvest) => harvest.pawn === id);
  const busy = list.party.filter(bringsSomething).map(({ id }) => id);
  const late = members.filter(({ id }) => list.late.includes(id));
  const known = late.filter((member) => !isNewcomer(member, desk));
  return {
    newcomers: late.filter((member) => !known.includes(member)),
    tardy: known.filter(({ id }) => busy.includes(id)),
    behind: known.filter(({ id }) => !busy.includes(id)),
    ...(known.length + list.items.length + list.pools.length + desk.draft.rulings.length === 0 && { welcome: list }),
  };
}
