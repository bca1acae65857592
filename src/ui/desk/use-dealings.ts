import { issuedTo, type Refused, refusedToday, wordsIn } from '../../desk/desk';
import { type Balance, delivery, isRecorded, mismatchesIn, type Trade, withoutRefused } from '../../desk/trades';
import { type Office, recentTrades, stampOf } from '../../store/desks';
import { useAnswer } from '../share/job';

/** Those that are saved or sent, are in no report yet, and will not be left out. */
const deliveriesUnderWay = ({ desk, party }: Office, trades: readonly Trade[]): Trade[] =>
  party.flatMap(({ id, pawn, length }) =>
    [
      ...wordsIn(desk).flatMap(({ pawn: to, giver, rewards, since }) =>
        to === id && giver ? delivery(giver, rewards, since) : [],
      ),
      ...issuedTo(desk, id)
        .filter(({ number }) => number > pawn.updates)
        .flatMap(({ steps }) => steps.flatMap(({ action }) => (action.do === 'trade' ? action : []))),
    ]
      .filter(
        (action) =>
          !isRecorded(
            action,
            trades.filter(({ by }) => by === pawn.name),
          ),
      )
      .map((action) => ({ ...action, by: pawn.name, n: length + 1, age: 0 })),
  );

/** The GM's own deliveries are none. */
export const isNews = ({ age, since, undoes }: Trade): boolean => age === 0 && since === undefined && !undoes;

export interface Dealings {
  readonly trades: readonly Trade[];
  readonly fresh: readonly Trade[];
  /** As the players recorded them, before anything that the GM refused or let stand. */
  readonly recorded: readonly Trade[];
  readonly mismatches: readonly Balance[];
  readonly settled: readonly Refused[];
}

/** They belong to the open day, so a closed one has none. */
export function useDealings(office: Office, isClosed = false): Dealings {
  const recorded = useAnswer(() => recentTrades(office), `${stampOf(office)} ${office.desk.meant?.length}`) ?? [];
  if (isClosed) return { trades: [], recorded: [], fresh: [], mismatches: [], settled: [] };
  const trades = withoutRefused(recorded, office.desk.refused);
  const party = office.party.map(({ pawn }) => pawn.name);
  return {
    trades,
    recorded,
    fresh: trades.filter(isNews),
    settled: refusedToday(office.desk),
    mismatches: mismatchesIn([...trades, ...deliveriesUnderWay(office, trades)], party),
  };
}
