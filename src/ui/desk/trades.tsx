import type { JSX } from 'preact';
import { blankRuling, issuedTo, type Ruling, wordsIn } from '../../desk/desk';
import {
  type Balance,
  delivery,
  isRecorded,
  isSameItem,
  mismatchesIn,
  refusing,
  type Trade,
  withoutRefused,
} from '../../desk/trades';
import { giftsIn } from '../../desk/update';
import { tradeText } from '../../rules/pawn/belongings';
import { countOf, stackText } from '../../rules/pawn/pack';
import type { Reward } from '../../rules/pawn/reward';
import { type Office, recentTrades, stampOf } from '../../store/desks';
import { FormDialog } from '../kit/form';
import { Opener } from '../kit/opener';
import { Section } from '../kit/sections';
import { useAnswer } from '../share/job';
import type { EditDesk } from './pool-card';
import { awaited } from './words';

interface Props {
  office: Office;
  onWord: (word: Ruling) => unknown;
  edit: EditDesk;
}

/** What the GM has saved for a pawn, or sent it since the update before its last. */
const givenTo = (name: string, { desk, party }: Office): Reward[] =>
  party
    .filter(({ pawn }) => pawn.name === name)
    .flatMap(({ id, pawn }) => [
      ...wordsIn(desk).flatMap((word) => (word.pawn === id ? word.rewards : [])),
      ...issuedTo(desk, id).flatMap(({ number, steps }) => (number >= pawn.updates ? steps.flatMap(giftsIn) : [])),
    ]);

/** Until a pawn's report is in, it may be about to record its side. */
function Unequal({
  office,
  balance,
  trades,
  onWord,
  edit,
}: Props & Pick<Dealings, 'trades'> & { balance: Balance }): JSX.Element | null {
  const { receiver, giver, name, given, received, age } = balance;
  const isShort = received < given;
  const gap = { kind: isShort ? 'item' : 'loss', name, count: Math.abs(given - received) } as const;
  const seat = office.party.find(({ pawn }) => pawn.name === receiver);
  const canMend = isShort || (seat !== undefined && countOf(seat.pawn, name) >= gap.count);
  const silent = awaited(office).find(({ pawn }) => age === 0 && pawn.name === (isShort ? receiver : giver));
  const text = isShort ? `From ${giver}` : `Recorded, but not given by ${giver}`;
  const refuse = (): Promise<boolean> =>
    edit((desk) => ({ ...desk, refused: [...(desk.refused ?? []), ...refusing(balance, trades)] }));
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
        <Opener class="quiet" label="Refuse the gift" name={`Refuse the gift of ${name} to ${receiver}`}>
          {(close) => (
            <FormDialog title="Refuse the gift?" submit="Refuse it" onSubmit={refuse} onClose={close}>
              <p>
                Neither {giver} nor {receiver} will have it, and they are not told. To say why or give it back, send a
                word of your own.
              </p>
            </FormDialog>
          )}
        </Opener>
      )}
    </>
  );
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
          </li>
        ))}
      </ul>
      {mismatches.map((balance) => (
        <Unequal key={`${balance.receiver} ${balance.name}`} balance={balance} {...rest} />
      ))}
    </Section>
  );
}
