// Each side of a trade is recorded on its own phone, so only the desk can see whether they agree.
import * as v from 'valibot';
import type { Entry } from '../rules/journal';
import { Action, type ActionOf } from '../rules/pawn/action';
import type { Reward } from '../rules/pawn/reward';
import { answersTo, nameKey, sum } from '../rules/words';

export interface Trade extends ActionOf<'trade'> {
  readonly by: string;
  readonly n: number;
}

/** Those that have not been undone. */
export function tradesIn(by: string, entries: readonly Entry[]): Trade[] {
  const stands = ({ n }: Entry): boolean => entries.findLast(({ target }) => target === n)?.kind !== 'undo';
  return entries.flatMap((entry) => {
    const read = v.safeParse(Action, entry.kind === 'action' && entry.action);
    const action = read.success ? read.output : null;
    return action?.do === 'trade' && action.how === 'trade' && stands(entry) ? { ...action, by, n: entry.n } : [];
  });
}

/** The receiver's side of a gift, as the GM records it for them. */
export const delivery = (giver: string, rewards: readonly Reward[]): ActionOf<'trade'> => ({
  do: 'trade',
  how: 'trade',
  gives: [],
  gets: rewards.flatMap((gift) => (gift.kind === 'item' ? { name: gift.name, count: gift.count } : [])),
  partner: giver,
  note: 'Recorded by the GM, so do not add it again.',
});

export interface Mismatch {
  readonly name: string;
  readonly given: number;
  readonly received: number;
}

/** One writes "3 Buttons" where another writes "3 Button". */
const keyOf = (name: string): string => nameKey(name).replace(/e?s?$/, '');

function unequalIn(trades: readonly ActionOf<'trade'>[], party: readonly string[]): Mismatch[] {
  const own = trades.filter(({ partner = '' }) => party.some((name) => answersTo(name, partner)));
  const names = new Map(own.flatMap(({ gives, gets }) => [...gets, ...gives]).map(({ name }) => [keyOf(name), name]));
  const count = (side: 'gives' | 'gets', key: string): number =>
    sum(own.flatMap((trade) => trade[side]).map((stack) => (keyOf(stack.name) === key ? stack.count : 0)));
  return [...names]
    .map(([key, name]) => ({ name, given: count('gives', key), received: count('gets', key) }))
    .filter(({ given, received }) => given !== received);
}

/** Among the party's own pawns, all that is given must arrive. The other side may be among the `recent` trades. */
export function mismatchesIn(
  trades: readonly ActionOf<'trade'>[],
  party: readonly string[],
  recent: readonly ActionOf<'trade'>[] = trades,
): Mismatch[] {
  const stillUnequal = unequalIn(recent, party).map(({ name }) => keyOf(name));
  return unequalIn(trades, party).filter(({ name }) => stillUnequal.includes(keyOf(name)));
}
