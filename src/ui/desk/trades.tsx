import type { JSX } from 'preact';
import { blankRuling, issuedTo, type Ruling, wordsIn } from '../../desk/desk';
import { type Balance, delivery, mismatchesIn, type Trade } from '../../desk/trades';
import { tradeText } from '../../rules/pawn/belongings';
import { countOf, stackText } from '../../rules/pawn/pack';
import { type Office, recentTrades, stampOf } from '../../store/desks';
import { Section } from '../kit/sections';
import { useAnswer } from '../share/job';

interface Props {
  office: Office;
  onWord: (word: Ruling) => unknown;
}

/** It can be put right only a closing later, since until then the other side may still be about to record it. */
function Unequal({ office, balance, onWord }: Props & { balance: Balance }): JSX.Element | null {
  const { receiver, giver, name, given, received, age } = balance;
  const isShort = received < given;
  const gap = { kind: isShort ? 'item' : 'loss', name, count: Math.abs(given - received) } as const;
  const seat = office.party.find(({ pawn }) => pawn.name === receiver);
  const canMend = isShort || (seat !== undefined && countOf(seat.pawn, name) >= gap.count);
  const text = isShort ? `From ${giver}` : `Recorded, but not given by ${giver}`;
  if (age > 0 && !canMend) return null;
  return (
    <>
      <p class="alert">
        {giver} gave {given} × {name}, and {receiver} recorded {received}.{' '}
        {age === 0 && canMend && 'If that is still so at the next closing, you can put it right here.'}
      </p>
      {age > 0 && (
        <button type="button" onClick={() => onWord(blankRuling({ pawn: seat?.id, text, rewards: [gap], giver }))}>
          {isShort ? `Deliver ${stackText(gap)} to ${receiver}` : `Take ${stackText(gap)} back from ${receiver}`}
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
