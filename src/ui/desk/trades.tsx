import type { JSX } from 'preact';
import { blankRuling, type Desk, issuedTo, type Ruling, wordsIn } from '../../desk/desk';
import { gainOf, type SettledPool } from '../../desk/pools';
import {
  type Balance,
  delivery,
  isRecorded,
  mismatchesIn,
  refusing,
  type Trade,
  withoutRefused,
} from '../../desk/trades';
import { giftsIn, type Step } from '../../desk/update';
import { isSameItem } from '../../formats/table/plurals';
import { tradeText } from '../../rules/pawn/belongings';
import { countOf, stackText } from '../../rules/pawn/pack';
import type { Reward, Stack } from '../../rules/pawn/reward';
import { answersTo, sum } from '../../rules/words';
import { type Office, recentTrades, type Seat, stampOf } from '../../store/desks';
import { Opener } from '../kit/opener';
import { Section } from '../kit/sections';
import { useAnswer } from '../share/job';
import type { EditDesk } from './pool-card';
import { RefusalDialog } from './refusal-dialog';
import { awaited } from './words';

interface Props {
  office: Office;
  onWord: (word: Ruling) => unknown;
  edit: EditDesk;
  pools: readonly SettledPool[];
}

/** What a pawn has been sent since the update before its last. */
const lately = (seat: Seat | undefined, desk: Desk): Step[] =>
  seat ? issuedTo(desk, seat.id).flatMap(({ number, steps }) => (number >= seat.pawn.updates ? steps : [])) : [];

/** That, and what the GM has saved for it. */
const givenTo = (name: string, { desk, party }: Office): Reward[] =>
  party
    .filter(({ pawn }) => pawn.name === name)
    .flatMap((seat) => [
      ...wordsIn(desk).flatMap((word) => (word.pawn === seat.id ? word.rewards : [])),
      ...lately(seat, desk).flatMap(giftsIn),
    ]);

const gainFrom = (pools: Props['pools'], { id }: Seat, name: string): number =>
  sum(pools.map((pool) => (isSameItem(pool.name, name) ? gainOf(id, pool.draws) : 0)));

/** Until a pawn's report is in, it may be about to record its side. */
function Unequal({
  office,
  balance,
  trades,
  onWord,
  edit,
  pools,
}: Props & Pick<Dealings, 'trades'> & { balance: Balance }): JSX.Element | null {
  const { receiver, giver, name, given, received, age } = balance;
  const isShort = received < given;
  const gap = { kind: isShort ? 'item' : 'loss', name, count: Math.abs(given - received) } as const;
  const seat = office.party.find(({ pawn }) => pawn.name === receiver);
  const canMend = isShort || (seat !== undefined && countOf(seat.pawn, name) >= gap.count);
  const silent = awaited(office).find(({ pawn }) => age === 0 && pawn.name === (isShort ? receiver : giver));
  const text = isShort ? `From ${giver}` : `Recorded, but not given by ${giver}`;
  const from = office.party.find(({ pawn }) => pawn.name === giver);
  const refuse = (count: number, goesBack: boolean): Promise<boolean> =>
    edit(({ draft, refused = [], ...desk }) => {
      const rewards: Reward[] = [{ kind: 'item', name, count }];
      const back =
        goesBack && from ? [blankRuling({ pawn: from.id, text: `Your gift to ${receiver} is refused`, rewards })] : [];
      return {
        ...desk,
        draft: { ...draft, rulings: [...draft.rulings, ...back] },
        refused: [...refused, ...refusing(balance, trades, count)],
      };
    });
  const unpaid = from ? -gainFrom(pools, from, name) - countOf(from.pawn, name) : 0;
  const repaid = -sum(
    lately(from, office.desk).map(({ action }) =>
      action.do === 'settle-pool' && isSameItem(action.name, name) ? action.gain : 0,
    ),
  );
  const debt =
    unpaid > 0
      ? `${giver} is ${unpaid} short of repaying an overdrawn pool, so refuse that many. `
      : repaid > 0 && `${giver} had to give back ${repaid} to an overdrawn pool, perhaps some of these. `;
  const isRecalled = givenTo(giver, office).some((gift) => gift.kind === 'loss' && isSameItem(gift.name, name));
  if (age > 0 && !canMend) return null;
  return (
    <>
      <p class="alert">
        {isShort
          ? `${receiver} has not recorded ${stackText(gap)} from ${giver}.`
          : `${receiver} recorded ${stackText(gap)} more than ${giver} gave.`}{' '}
        {isShort &&
          isRecalled &&
          `You are taking ${name} from ${giver}, who gave it away: to take it, refuse the gift. `}
        {isShort && debt}
        {silent && `${silent.pawn.name}’s report is still to come.`}
      </p>
      {canMend && !silent && (
        <button
          type="button"
          onClick={() =>
            onWord(
              blankRuling({
                pawn: seat?.id,
                text,
                rewards: [gap],
                giver,
                since: seat?.length,
                isPublic: isShort && age > 0,
              }),
            )
          }
        >
          {isShort ? `Deliver ${stackText(gap)} to ${receiver}` : `Take ${stackText(gap)} back from ${receiver}`}
        </button>
      )}
      {isShort && !silent && (
        <Opener
          class="quiet"
          label={`Refuse ${gap.count > 1 ? 'some or all' : 'the gift'}`}
          name={`Refuse the gift of ${name} to ${receiver}`}
        >
          {(close) => (
            <RefusalDialog balance={balance} isOwed={isRecalled || debt !== false} onRefuse={refuse} onClose={close} />
          )}
        </Opener>
      )}
    </>
  );
}

/** Both sides have recorded the gift, and now its giver must return more than they still carry. */
function Debt({
  trade,
  gift,
  mismatches,
  office,
  pools,
  onWord,
}: Props & Pick<Dealings, 'mismatches'> & { trade: Trade; gift: Stack }): JSX.Element | null {
  const [from, to] = [trade.by, trade.partner ?? ''].map((name) =>
    office.party.find(({ pawn }) => answersTo(pawn.name, name)),
  );
  if (!from || !to) return null;
  const { name } = gift;
  // What has not arrived is refused instead, or this would take the receiver's own.
  if (mismatches.some((one) => one.receiver === to.pawn.name && isSameItem(one.name, name))) return null;
  const lostBy = (seat: Seat): number =>
    sum(
      wordsIn(office.desk).flatMap(({ pawn, rewards }) =>
        rewards.map((one) => (pawn === seat.id && one.kind === 'loss' && isSameItem(one.name, name) ? one.count : 0)),
      ),
    );
  const owed = lostBy(from) - gainFrom(pools, from, name) - countOf(from.pawn, name);
  const loss = { kind: 'loss', name, count: Math.min(owed, gift.count, countOf(to.pawn, name)) - lostBy(to) } as const;
  const word = blankRuling({ pawn: to.id, text: `${from.pawn.name} had to give it back`, rewards: [loss] });
  return loss.count > 0 ? (
    <button type="button" onClick={() => onWord(word)}>
      {from.pawn.name} owes it: take {stackText(loss)} back from {to.pawn.name}
    </button>
  ) : null;
}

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

export interface Dealings {
  readonly trades: readonly Trade[];
  readonly fresh: readonly Trade[];
  readonly mismatches: readonly Balance[];
}

export function useDealings(office: Office): Dealings {
  const trades = withoutRefused(useAnswer(() => recentTrades(office), stampOf(office)) ?? [], office.desk.refused);
  const party = office.party.map(({ pawn }) => pawn.name);
  return {
    trades,
    // The GM's own deliveries are no news.
    fresh: trades.filter(({ age, since, undoes }) => age === 0 && since === undefined && !undoes),
    mismatches: mismatchesIn([...trades, ...deliveriesUnderWay(office, trades)], party),
  };
}

export function Trades({ fresh, mismatches, ...rest }: Props & Dealings): JSX.Element | null {
  if (fresh.length + mismatches.length === 0) return null;
  return (
    <Section title="Trades and crafting">
      <ul class="list">
        {fresh.map((trade, index) => (
          <li key={index}>
            <b>{trade.by}:</b> {tradeText(trade)}
            {trade.gives.map((gift) => (
              <Debt key={gift.name} trade={trade} gift={gift} mismatches={mismatches} {...rest} />
            ))}
          </li>
        ))}
      </ul>
      {mismatches.map((balance) => (
        <Unequal key={`${balance.receiver} ${balance.name}`} balance={balance} {...rest} />
      ))}
    </Section>
  );
}
