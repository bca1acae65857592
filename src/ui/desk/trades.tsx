import type { JSX } from 'preact';
import { blankRuling, type Ruling, wordsIn } from '../../desk/desk';
import { delivery, type Mismatch, mismatchesIn, type Trade } from '../../desk/trades';
import { tradeText } from '../../rules/pawn/belongings';
import { stackText } from '../../rules/pawn/pack';
import { answersTo, named } from '../../rules/words';
import { type Office, stampOf, unsettledTrades } from '../../store/desks';
import { Section } from '../kit/sections';
import { useAnswer } from '../share/job';

/** In journal entries. */
const A_FEW_DAYS = 300;

interface Props {
  office: Office;
  onWord: (word: Ruling) => unknown;
}

function Unequal({ office, trades, mismatch, onWord }: Props & { trades: Trade[]; mismatch: Mismatch }): JSX.Element {
  const { name, given, received } = mismatch;
  const [gift, another] = trades.filter(({ gives }) => named(gives, name));
  const receiver = !another && office.party.find(({ pawn }) => answersTo(pawn.name, gift?.partner ?? ''));
  const owed = { kind: 'item', name, count: given - received } as const;
  return (
    <>
      <p class="alert">
        {name}: {given} given, but {received} received. The other side may still come in a later report.
      </p>
      {gift && receiver && owed.count > 0 && (
        <button
          type="button"
          onClick={() =>
            onWord(blankRuling({ pawn: receiver.id, text: `From ${gift.by}`, rewards: [owed], giver: gift.by }))
          }
        >
          Deliver {stackText(owed)} to {receiver.pawn.name}
        </button>
      )}
    </>
  );
}

export function Trades({ office, onWord }: Props): JSX.Element | null {
  const [trades = [], recent = []] =
    useAnswer(() => Promise.all([unsettledTrades(office), unsettledTrades(office, A_FEW_DAYS)]), stampOf(office)) ?? [];
  if (trades.length === 0) return null;
  const party = office.party.map(({ pawn }) => pawn.name);
  const delivered = wordsIn(office.desk).flatMap(({ giver, rewards }) => (giver ? delivery(giver, rewards) : []));
  return (
    <Section title="Trades">
      <ul class="list">
        {trades.map((trade, index) => (
          <li key={index}>
            <b>{trade.by}:</b> {tradeText(trade)}
          </li>
        ))}
      </ul>
      {mismatchesIn([...trades, ...delivered], party, [...recent, ...delivered]).map((mismatch) => (
        <Unequal key={mismatch.name} office={office} trades={trades} mismatch={mismatch} onWord={onWord} />
      ))}
    </Section>
  );
}
