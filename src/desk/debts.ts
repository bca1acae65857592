// A pawn may have given away what a pool or a ruling now takes back.
import { isSameItem } from '../formats/table/plurals';
import { countOf } from '../rules/pawn/pack';
import type { Pawn } from '../rules/pawn/pawn';
import type { Reward, Stack } from '../rules/pawn/reward';
import { answersTo, sum } from '../rules/words';
import type { Member } from './checklist';
import { type Desk, type Issued, issuedTo, refusedToday, wordsIn } from './desk';
import { gainOf, type SettledPool } from './pools';
import { type Balance, type Trade, withheldIn } from './trades';
import { giftsIn } from './update';

export const lossIn = (rewards: readonly Reward[], name: string): number =>
  sum(rewards.map((one) => (one.kind === 'loss' && isSameItem(one.name, name) ? one.count : 0)));

/** The names of what these rewards take and the pawn has none of. */
export const goneFrom = (pawn: Pawn, rewards: readonly Reward[]): string[] =>
  rewards.flatMap((gift) => (gift.kind === 'loss' && countOf(pawn, gift.name) === 0 ? gift.name : []));

/** By the GM's words that are saved and not sent. */
const toLose = ({ id }: { id: string | null }, name: string, desk: Desk): number =>
  sum(wordsIn(desk).map(({ pawn, rewards }) => (pawn === id ? lossIn(rewards, name) : 0)));

/** With what everyone is to lose. */
const toLoseInAll = (member: Member, name: string, desk: Desk): number =>
  toLose(member, name, desk) + toLose({ id: null }, name, desk);

interface Owed {
  /** What pools take, today or in an unopened update, beyond its pack and its refused gifts. Below 0, it has some to spare. */
  readonly unpaid: number;
  /** What pools took in its latest update, if that left it none. */
  readonly repaid: number;
  /** A ruling takes some, or lately did. */
  readonly isRecalled: boolean;
}

export function owedBy(member: Member, name: string, desk: Desk, pools: readonly SettledPool[]): Owed {
  const { id, pawn } = member;
  const updates = issuedTo(desk, id);
  const takenBy = (some: readonly Issued[]): number =>
    -sum(
      some
        .flatMap(({ steps }) => steps)
        .map(({ action }) => (action.do === 'settle-pool' && isSameItem(action.name, name) ? action.gain : 0)),
    );
  const lately = updates.flatMap(({ number, steps }) => (number >= pawn.updates ? steps : []));
  const takenToday = -sum(pools.map((pool) => (isSameItem(pool.name, name) ? gainOf(id, pool.draws) : 0)));
  const held = countOf(pawn, name);
  const stopped = withheldIn(
    refusedToday(desk).filter(({ by }) => by === pawn.name),
    name,
  );
  return {
    unpaid: takenToday + takenBy(updates.filter(({ number }) => number > pawn.updates)) - held - stopped,
    repaid: held > 0 ? 0 : takenBy(updates.filter(({ number }) => number === pawn.updates)),
    isRecalled: toLoseInAll(member, name, desk) + lossIn(lately.flatMap(giftsIn), name) > 0,
  };
}

interface Debt {
  readonly from: Member;
  readonly to: Member;
  readonly stack: Stack;
}

/** What to take from each receiver. A gift that has not arrived is left to be refused, or this would take their own. */
export function debtsIn(
  { fresh, mismatches }: { fresh: readonly Trade[]; mismatches: readonly Balance[] },
  { party, desk }: { party: readonly Member[]; desk: Desk },
  pools: readonly SettledPool[],
): Debt[] {
  const memberCalled = (name = ''): Member | undefined => party.find(({ pawn }) => answersTo(pawn.name, name));
  const gifts = fresh.flatMap(({ by, partner, gives }) => {
    const [from, to] = [party.find(({ pawn }) => pawn.name === by), memberCalled(partner)];
    return from && to ? gives.map((stack) => ({ from, to, stack })) : [];
  });
  return gifts.flatMap((gift) => {
    const {
      from,
      to,
      stack: { name },
    } = gift;
    const alike = gifts.filter((other) => other.from === from && isSameItem(other.stack.name, name));
    const theirs = alike.filter((other) => other.to === to);
    if (theirs[0] !== gift || mismatches.some((one) => one.receiver === to.pawn.name && isSameItem(one.name, name)))
      return [];
    const recovered = sum([...new Set(alike.map((other) => other.to))].map((one) => toLose(one, name, desk)));
    const owed = owedBy(from, name, desk, pools).unpaid + toLoseInAll(from, name, desk) - recovered;
    const held = Math.min(sum(theirs.map(({ stack }) => stack.count)), countOf(to.pawn, name)) - toLose(to, name, desk);
    const count = Math.min(owed, held);
    return count > 0 ? { from, to, stack: { name, count } } : [];
  });
}
