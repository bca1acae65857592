import { isSame } from '../rules/changes';
import type { Entry } from '../rules/journal';
import type { Campaign } from '../rules/pawn/campaign';
import { countOf } from '../rules/pawn/pack';
import type { Pawn } from '../rules/pawn/pawn';
import type { Reward } from '../rules/pawn/reward';
import { isRefusal } from '../rules/refusal';
import { lookahead } from './checklist';
import { actionOf, type Report, rewound } from './report';
import { applyUpdates, giftsIn, type Update } from './update';

export type Outcome = { readonly before: Pawn; readonly after: Pawn } | 'left-out';

/** Null if the update is not in this report. */
export function* outcomeIn(
  report: Report,
  { number, day, steps }: Update,
  place: number,
): Generator<number, Outcome | null> {
  const { entries } = report;
  let at = entries.findIndex(({ action }) => isSame(action, { do: 'update', number, day }));
  if (at < 0) return null;
  // An update is applied all at once, so each of its steps is either the next entry or was left out.
  let entry: Entry | undefined;
  for (const { action } of steps.slice(0, place + 1)) {
    const next = entries[at + 1];
    entry = next && isSame(actionOf(next), action) ? next : undefined;
    if (entry) at++;
  }
  if (!entry) return 'left-out';
  const after = yield* rewound({ ...report, entries: entries.slice(at + 1) });
  const before = after && (yield* rewound({ before: null, entries: [entry], after }));
  return before && after && { before, after };
}

/** What the ruling would do to a pawn that has not had it yet, and has not played on. */
export function foreseen(
  pawn: Pawn,
  issued: readonly Update[],
  update: Update,
  place: number,
  campaign: Campaign,
): Outcome | null {
  const earlier = issued.filter(({ number }) => number < update.number);
  const [before, after] = [place, place + 1].map((count) =>
    applyUpdates(pawn, [...earlier, { ...update, steps: update.steps.slice(0, count) }], lookahead(pawn, campaign)),
  );
  const isRolled = update.steps.some((step) => giftsIn(step).some((gift) => gift.kind === 'stat' && gift.dice?.length));
  if (!before || !after || isRefusal(before) || isRefusal(after) || isRolled) return null;
  return { before: before.pawn, after: after.pawn };
}

/** A new life sets the stats afresh, whatever was done to them before it. */
export const isOutlived = (outcome: Outcome | null, pawn: Pawn): boolean =>
  outcome !== null && outcome !== 'left-out' && outcome.after.lives.length < pawn.lives.length;

/** The gifts as they arrived: HP stops at its maximum, and nobody loses more than they carry. */
export function asTheyArrived(gifts: readonly Reward[], outcome: Outcome | null): readonly Reward[] {
  if (outcome === null) return gifts;
  if (outcome === 'left-out') return [];
  const { before, after } = outcome;
  // HP falls with its maximum, and does not rise with it.
  const isCut = after.maxHp < before.maxHp && after.hp < before.hp;
  const wound: Reward[] = isCut ? [{ kind: 'stat', stat: 'hp', amount: after.hp - before.hp }] : [];
  const arrived = gifts.flatMap((gift): Reward[] => {
    if (gift.kind === 'loss') {
      const count = Math.min(gift.count, countOf(before, gift.name));
      return count > 0 ? [{ ...gift, count }] : [];
    }
    if (gift.kind !== 'stat' || gift.stat === 'dp') return [gift];
    if (gift.stat === 'hp' && isCut) return [];
    const change = after[gift.stat] - before[gift.stat];
    const amount = gift.dice?.length || Math.abs(change) < Math.abs(gift.amount) ? change : gift.amount;
    return amount === 0 ? [] : [{ kind: 'stat', stat: gift.stat, amount }];
  });
  return [...arrived, ...wound];
}
