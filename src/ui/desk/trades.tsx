import type { JSX } from 'preact';
import { mismatchesIn } from '../../desk/trades';
import { tradeText } from '../../rules/pawn/belongings';
import { type Office, stampOf, unsettledTrades } from '../../store/desks';
import { Section } from '../kit/sections';
import { useAnswer } from '../share/job';

/** In journal entries. */
const A_FEW_DAYS = 300;

export function Trades({ office }: { office: Office }): JSX.Element | null {
  const [trades = [], recent = []] =
    useAnswer(() => Promise.all([unsettledTrades(office), unsettledTrades(office, A_FEW_DAYS)]), stampOf(office)) ?? [];
  if (trades.length === 0) return null;
  const party = office.party.map(({ pawn }) => pawn.name);
  return (
    <Section title="Trades">
      <ul class="list">
        {trades.map((trade, index) => (
          <li key={index}>
            <b>{trade.by}:</b> {tradeText(trade)}
          </li>
        ))}
      </ul>
      {mismatchesIn(trades, party, recent).map(({ name, given, received }) => (
        <p key={name} class="alert">
          {name}: {given} given, but {received} received. The other side may still come in a later report.
        </p>
      ))}
    </Section>
  );
}
