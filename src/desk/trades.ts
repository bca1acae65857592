// Each side of a trade is recorded on its own phone, so only the desk can see whether they agree.
import * as v from 'valibot';
import { isSameItem } from '../formats/table/plurals';
import type { Entry } from '../rules/journal';
import type { ActionOf } from '../rules/pawn/action';
import type { Reward } from '../rules/pawn/reward';
import { answersTo, calledName, sum } from '../rules/words';
import type { Refused } from './desk';
import { actionOf } from './report';

/** A quick test, to spare most entries the whole schema. */
const ANY_TRADE = v.object({ do: v.literal('trade') });

/** In journal entries. A gift is chased for a few days, and balanced against much longer. */
export const CHASED_FOR = 300;
export const BALANCED_OVER = 1500;

export interface Trade extends ActionOf<'trade'> {
  readonly by: string;
  readonly n: number;
  /** How many entries before the last closing it was made. 0 for one that is new since. */
  readonly age: number;
}

/** Trades and crafting that have not been undone. `seen` is the last entry that a closing took in. */
export function tradesIn(by: string, entries: readonly Entry[], seen: number): Trade[] {
  const stands = ({ n }: Entry): boolean => entries.findLast(({ target }) => target === n)?.kind !== 'undo';
  return entries.flatMap((entry) => {
    const action = entry.kind === 'action' && v.is(ANY_TRADE, entry.action) ? actionOf(entry) : null;
    return action?.do === 'trade' && stands(entry)
      ? { ...action, by, n: entry.n, age: Math.max(0, seen + 1 - entry.n) }
      : [];
  });
}

/** One letter too many, too few, wrong or out of turn. The first is seldom mistyped, and tells Ida from Ada. */
function isSlipFor(name: string, typed: string): boolean {
  const at = [...`${name}.`].findIndex((letter, index) => letter !== typed[index]);
  const [meant, got] = [name.slice(at), typed.slice(at)];
  const swapped = meant.replace(/(.)(.)/, '$2$1');
  return (
    at > 0 &&
    (name.length > 2 || typed === name + name.at(-1)) &&
    ([meant.slice(1), swapped].includes(got) || [meant, meant.slice(1)].includes(got.slice(1)))
  );
}

/** A trade with a misspelt member of the party is taken as theirs, and says so. */
export function withPartnerIn(party: readonly string[], trade: Trade): Trade {
  const typed = trade.partner?.trim() ?? '';
  const [meant, other] = party.filter(
    (name) =>
      name !== trade.by && [name, calledName(name)].some((form) => isSlipFor(form.toLowerCase(), typed.toLowerCase())),
  );
  return meant && !other && isStray(party, trade)
    ? { ...trade, partner: meant, note: `${trade.note} (Typed as “${typed}”.)`.trim() }
    : trade;
}

/** Its partner is no member of the party: an NPC, or a name that the GM must mend. */
export const isStray = (party: readonly string[], { partner }: Trade): boolean =>
  Boolean(partner) && !party.some((name) => answersTo(name, partner ?? ''));

/** The receiver's side of a gift, as the GM records it for them. A loss undoes one that they recorded in error. */
export function delivery(giver: string, rewards: readonly Reward[], since?: number): ActionOf<'trade'> {
  const [gets = [], gives = []] = (['item', 'loss'] as const).map((kind) =>
    rewards.flatMap((gift) => (gift.kind === kind ? { name: gift.name, count: gift.count } : [])),
  );
  const trade = { do: 'trade', how: 'trade', gives, gets, partner: giver } as const;
  return gives.length > 0
    ? { ...trade, undoes: true, note: '' }
    : { ...trade, since, note: 'The GM recorded this side.' };
}

/**
 * What to strike out so that the two sides come `howMany` nearer, newest first: the giver's gifts, or what the
 * receiver recorded beyond them.
 */
export function refusing(
  { receiver, giver, name, given, received }: Balance,
  trades: readonly Trade[],
  howMany: number,
): Omit<Refused, 'fate' | 'day'>[] {
  const [owner, other, side] =
    given > received ? ([giver, receiver, 'gives'] as const) : ([receiver, giver, 'gets'] as const);
  let short = howMany;
  return trades.toReversed().flatMap(({ by, n, partner = '', ...trade }) => {
    const gift = trade[side].find((stack) => isSameItem(stack.name, name));
    if (!gift || short <= 0 || by !== owner || !answersTo(other, partner)) return [];
    const count = Math.min(short, gift.count);
    short -= count;
    return { by, n, name: gift.name, count };
  });
}

/** Only a gift that nobody has any more pays what its giver owes. */
export const withheldIn = (refused: readonly Refused[], name: string): number =>
  sum(refused.map((one) => (one.fate === 'withheld' && isSameItem(one.name, name) ? one.count : 0)));

export const withoutRefused = (trades: readonly Trade[], refused: readonly Refused[] = []): Trade[] =>
  trades.flatMap((trade) => {
    const [gives = [], gets = []] = [trade.gives, trade.gets].map((stacks) =>
      stacks.flatMap((stack) => {
        const own = refused.filter(({ by, n, name }) => by === trade.by && n === trade.n && name === stack.name);
        const count = stack.count - sum(own.map((one) => one.count));
        return count > 0 ? { ...stack, count } : [];
      }),
    );
    return gives.length + gets.length > 0 ? { ...trade, gives, gets } : [];
  });

/** The receiver has recorded this delivery for themselves in the meantime. `own` are their trades. */
export function isRecorded({ since, gets, partner = '' }: ActionOf<'trade'>, own: readonly Trade[]): boolean {
  if (since === undefined) return false;
  const got = own
    .filter((trade) => trade.n > since && trade.since === undefined && answersTo(partner, trade.partner ?? ''))
    .flatMap((trade) => trade.gets);
  return gets.every(
    ({ name, count }) => sum(got.map((stack) => (isSameItem(stack.name, name) ? stack.count : 0))) >= count,
  );
}

/** What the party says it gave one pawn of one item, against what that pawn says it got. */
export interface Balance {
  readonly receiver: string;
  readonly name: string;
  giver: string;
  given: number;
  received: number;
  /** Of the newest trade in it. */
  age: number;
}

export function mismatchesIn(trades: readonly Trade[], party: readonly string[]): Balance[] {
  const balances: Balance[] = [];
  function balanceOf(receiver: string, name: string, giver: string, age: number): Balance {
    const old = balances.find((one) => one.receiver === receiver && isSameItem(name, one.name));
    const balance = old ?? { receiver, name, giver, given: 0, received: 0, age };
    if (age <= balance.age) Object.assign(balance, { giver, age });
    if (!old) balances.push(balance);
    return balance;
  }
  for (const { how, by, partner = '', gives, gets, undoes, age } of trades) {
    const other = how === 'trade' && party.find((name) => name !== by && answersTo(name, partner));
    if (!other) continue;
    for (const { name, count } of gives) {
      if (undoes) balanceOf(by, name, other, age).received -= count;
      else balanceOf(other, name, by, age).given += count;
    }
    for (const { name, count } of gets) balanceOf(by, name, other, age).received += count;
  }
  return balances.filter(({ given, received, age }) => given !== received && age <= CHASED_FOR);
}
