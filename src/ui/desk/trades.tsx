import type { JSX } from 'preact';
import { blankRuling, issuedTo, type Ruling, wordsIn } from '../../desk/desk';
import { type Balance, delivery, mismatchesIn, type Trade } from '../../desk/trades';
import { tradeText } from '../../rules/pawn/belongings';
import { stackText } from '../../rules/pawn/pack';
import { type Office, recentTrades, stampOf } from '../../store/desks';
import { Section } from '../kit/sections';
import { useAnswer } from '../share/job';

interface Props {
  office: Office;
  onWord: (word: Ruling) => unknown;
}

/** A gift can be delivered only a closing later, since until then its receiver may still be about to record it. */
function Unequal({ office, balance, onWord }: Props & { balance: Balance }): JSX.Element {
  const { receiver, giver, name, given, received, age } = balance;
  const gap = { kind: 'item', name, count: Math.abs(given - received) } as const;
  const pawn = office.party.find((seat) => seat.pawn.name === receiver)?.id;
  if (given < received)
    return (
      <p class="alert">
        {receiver} recorded {stackText(gap)} more than was given so far. If it stays so, take it back below.
      </p>
    );
  return (
    <>
      <p class="alert">
        {receiver} has not recorded {stackText(gap)} from {giver}.{' '}
        {age === 0 && 'If it is still missing at the next closing, you can deliver it.'}
      </p>
      {age > 0 && (
        <button
          type="button"
          onClick={() => onWord(blankRuling({ pawn, text: `From ${giver}`, rewards: [gap], giver }))}
        >
          Deliver {stackText(gap)} to {receiver}
        </button>
      )}
    </>
  );
}

/** Those that are saved or sent, and in no report yet. */
const deliveriesUnderWay = ({ desk, party }: Office): Trade[] =>
  party.flatMap(({ id, pawn }) =>
    [
      ...wordsIn(desk).flatMap((word) => (word.pawn === id && word.giver ? delivery(word.giver, word.rewards) : [])),
      ...issuedTo(desk, id)
        .filter(({ number }) => number > pawn.updates)
        .flatMap(({ steps }) => steps.flatMap(({ action }) => (action.do === 'trade' ? action : []))),
    ].map((action) => ({ ...action, by: pawn.name, age: 0 })),
  );

export function Trades({ office, onWord }: Props): JSX.Element | null {
  const trades = useAnswer(() => recentTrades(office), stampOf(office));
  if (!trades) return null;
  const fresh = trades.filter(({ age }) => age === 0);
  const party = office.party.map(({ pawn }) => pawn.name);
  const mismatches = mismatchesIn([...trades, ...deliveriesUnderWay(office)], party);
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
        <Unequal key={`${balance.receiver} ${balance.name}`} office={office} balance={balance} onWord={onWord} />
      ))}
    </Section>
  );
}
