// A pawn's own trades, read back from its journal.
import { CHASED_FOR, type Trade, tradesIn } from '../desk/trades';
import type { Sheet } from '../rules/journal';
import type { Pawn } from '../rules/pawn/pawn';
import { entriesOf } from './sheets';

/** About a day of play, in entries. */
const LATELY = 60;

export const recentTradesOf = async ({ id, state, length }: Sheet<Pawn>, span: number = CHASED_FOR): Promise<Trade[]> =>
  tradesIn(state.name, await entriesOf(id, Math.max(1, length - span), length), 0);

/** The gifts that the GM has lately recorded for this pawn. */
export const deliveriesTo = async (sheet: Sheet<Pawn>): Promise<Trade[]> =>
  (await recentTradesOf(sheet, LATELY)).filter(({ since }) => since !== undefined);
