import type { JSX } from 'preact';
import { debtsIn, owedBy } from '../../desk/debts';
import { blankRuling, lastClosed, type Refused, type Ruling } from '../../desk/desk';
import type { SettledPool } from '../../desk/pools';
import { type Balance, isStray, refusing, type Trade } from '../../desk/trades';
import { isSameItem } from '../../formats/table/plurals';
import { tradeText } from '../../rules/pawn/belongings';
import { countOf, stackText } from '../../rules/pawn/pack';
import { answersTo, named } from '../../rules/words';
import type { Office } from '../../store/desks';
import { SelectField } from '../kit/fields';
import { Opener } from '../kit/opener';
import { Section } from '../kit/sections';
import type { EditDesk } from './pool-card';
import { RefusalDialog } from './refusal-dialog';
import { Settled } from './settled';
import { type Dealings, isNews } from './use-dealings';
import { awaited } from './words';

interface Props {
  office: Office;
  onWord: (word: Ruling) => unknown;
  edit: EditDesk;
  pools: readonly SettledPool[];
}

/** Until a giver's report is in, it may be about to record its side, so nothing is taken from the receiver. */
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
  const wasRefused =
    !isShort &&
    office.desk.refused?.some((one) => one.by === giver && one.fate !== 'kept' && isSameItem(one.name, name));
  const silent = awaited(office).find(
    ({ pawn }) => age === 0 && !wasRefused && pawn.name === (isShort ? receiver : giver),
  );
  const text = isShort ? `From ${giver}` : `More was recorded than came from ${giver}`;
  const from = office.party.find(({ pawn }) => pawn.name === giver);
  const refuse = (count: number, fate: Refused['fate']): Promise<boolean> =>
    edit(({ draft, refused = [], ...desk }) => {
      const struck = refusing(balance, trades, count).map((one) => ({
        ...one,
        fate,
        day: lastClosed(office.desk) + 1,
      }));
      const text = `I cannot allow ${count < given ? 'all of ' : ''}your gift to ${receiver}`;
      const back = (fate === 'returned' && from ? struck : []).map(({ n, name, count }) =>
        blankRuling({ pawn: from?.id, text, rewards: [{ kind: 'item', name, count }], returns: n }),
      );
      return { ...desk, draft: { ...draft, rulings: [...draft.rulings, ...back] }, refused: [...refused, ...struck] };
    });
  const { unpaid = 0, repaid = 0, isRecalled = false } = from ? owedBy(from, name, office.desk, pools) : {};
  const debt =
    unpaid > 0
      ? `${giver} is ${unpaid} short of repaying an overdrawn pool, so refuse that many. `
      : repaid > 0 && `${giver} had to give back ${repaid} to an overdrawn pool, perhaps some of these. `;
  const isOwed = isRecalled || debt !== false;
  if (age > 0 && !canMend) return null;
  return (
    <>
      <p class="alert">
        {isShort
          ? `${receiver} has not recorded ${received > 0 ? `${gap.count} of the ${given} ${name}` : stackText(gap)} from ${giver}.`
          : `${receiver} recorded ${gap.count} more ${name} than ${giver} gave${wasRefused ? ', leaving out what you refused' : ''}.`}{' '}
        {isShort &&
          isRecalled &&
          `You are taking ${name} from ${giver}, who gave it away: to take it, refuse the gift. `}
        {isShort && debt}
        {silent && `${silent.pawn.name}’s report of today is still to come.`}
      </p>
      {(isShort || (canMend && !silent)) && (
        <button
          type="button"
          class={isShort && isOwed ? 'quiet' : ''}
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
          {isShort ? `Deliver ${stackText(gap)} to ${receiver}` : `Take ${gap.count} ${name} back from ${receiver}`}
        </button>
      )}
      {!isShort && !silent && (
        <button type="button" class="quiet" onClick={() => refuse(gap.count, 'kept')}>
          Let {receiver} keep it
        </button>
      )}
      {isShort && (
        <Opener
          class={isOwed ? '' : 'quiet'}
          label={`Refuse ${gap.count > 1 ? 'some or all' : 'the gift'}`}
          name={`Refuse the gift of ${name} to ${receiver}`}
        >
          {(close) => (
            <RefusalDialog short={unpaid} balance={balance} isOwed={isOwed} onRefuse={refuse} onClose={close} />
          )}
        </Opener>
      )}
    </>
  );
}

export function Trades({ fresh, recorded, mismatches, settled, ...rest }: Props & Dealings): JSX.Element | null {
  const names = rest.office.party.map(({ pawn }) => pawn.name);
  const news = recorded.filter(isNews);
  if (news.length + mismatches.length + settled.length === 0) return null;
  const isOldNews = ({ by, partner = '', gets }: Trade): boolean =>
    !mismatches.some(({ receiver }) => receiver === by) &&
    Boolean(
      recorded.findLast((gift) => answersTo(gift.by, partner) && gets.some(({ name }) => named(gift.gives, name)))?.age,
    );
  return (
    <Section title="Trades and crafting">
      <ul class="list">
        {news.map((trade, index) => (
          <li key={index}>
            <b>{trade.by}:</b> {tradeText(trade)}{' '}
            {isOldNews(trade) && <small>That gift was made on an earlier day.</small>}
            {isStray(names, trade) && (
              <SelectField
                label="Nobody in the party has that name. Who was meant?"
                options={[
                  ['', 'Someone outside the party'],
                  ...names.flatMap((name) => (name === trade.by ? [] : [[name, name] as const])),
                ]}
                value=""
                onChange={(partner) =>
                  rest.edit((desk) => ({
                    ...desk,
                    meant: [...(desk.meant ?? []), { by: trade.by, n: trade.n, partner }],
                  }))
                }
              />
            )}
          </li>
        ))}
        {settled.map((one, index) => (
          <Settled key={`settled ${index}`} refused={one} {...rest} />
        ))}
      </ul>
      {debtsIn({ fresh, mismatches }, rest.office, rest.pools).map(({ from, to, stack }) => (
        <button
          key={`${from.id} ${to.id} ${stack.name}`}
          type="button"
          onClick={() =>
            rest.onWord(
              blankRuling({
                pawn: to.id,
                text: `What ${from.pawn.name} gave you was not theirs to keep`,
                rewards: [{ kind: 'loss', ...stack }],
              }),
            )
          }
        >
          {from.pawn.name} owes it: take {stackText(stack)} back from {to.pawn.name}
        </button>
      ))}
      {mismatches.map((balance) => (
        <Unequal key={`${balance.receiver} ${balance.name}`} balance={balance} {...rest} />
      ))}
    </Section>
  );
}
