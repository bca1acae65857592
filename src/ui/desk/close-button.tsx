import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { openDay } from '../../desk/attendance';
import type { Checklist } from '../../desk/checklist';
import { unrolledPool } from '../../desk/closing';
import { tradeLine } from '../../desk/post-lines';
import { isStray } from '../../desk/trades';
import { isSameItem } from '../../formats/table/plurals';
import { tradeText } from '../../rules/pawn/belongings';
import { matterText } from '../../rules/pawn/question';
import { plural } from '../../rules/words';
import { closeTheDay, type Office } from '../../store/desks';
import { CheckField } from '../kit/fields';
import { FormDialog } from '../kit/form';
import { Opener } from '../kit/opener';
import { goInstead } from '../kit/route';
import { useJob } from '../share/job';
import type { Dealings } from './use-dealings';
import { awaitedBy, namesText, unplayedText } from './words';

const MOST_NAMED = 6;

const daysEnding = (first: number, last: number): string =>
  first === last ? `day ${first}` : `days ${first} ${last === first + 1 ? 'and' : 'to'} ${last}`;

interface Props {
  office: Office;
  list: Checklist;
  dealings: Dealings;
}

/** A closing is final once a player has had it, so one with loose ends asks first, unless it would be refused. */
export function CloseButton({ office, list, dealings: { fresh, mismatches } }: Props): JSX.Element {
  const job = useJob();
  const open = list.items.filter(({ ruling }) => !ruling);
  const fallen = open.flatMap(({ member, question }) => (question.about.kind === 'new-life' ? member : []));
  const silent = awaitedBy(list, office);
  // An older one has been through a closing already.
  const unequal = mismatches.filter(({ age }) => age === 0);
  const undelivered = unequal.filter(({ given, received }) => given > received);
  const arrived = fresh.filter(
    ({ by, gives }) =>
      !undelivered.some(({ giver, name }) => giver === by && gives.some((gift) => isSameItem(gift.name, name))),
  );
  const names = office.party.map(({ pawn }) => pawn.name);
  const strays = fresh.filter((trade) => !trade.gets[0] && isStray(names, trade));
  const own = list.party.filter(({ isOwn, endings }) => isOwn && endings.length > 0);
  const today = openDay(office.party, office.desk);
  const skips = list.day > today;
  const [chosen, setTellsAll] = useState<boolean>();
  // Untold, the others would go on drawing from an empty pool.
  const tellsAll = chosen ?? list.pools.some(({ units }) => units === 0);
  const [tellsTrades, setTellsTrades] = useState(true);
  const hasBystanders = list.isAgain && list.late.length > 0 && list.late.length < list.party.length;
  const unplayed = !list.isAgain && unplayedText(office);
  const label = `Close day ${list.day}${list.isAgain ? ' again' : ''}`;

  async function close(): Promise<boolean> {
    const closed = await job.run('Closing', () =>
      closeTheDay(office, { ...list, tellsAll, trades: tellsTrades ? arrived : [] }, Date.now()),
    );
    if (closed) goInstead('desk', office.campaign.id, 'send');
    return closed;
  }

  return (
    <>
      {own.length > 0 && (
        <small>Closing also ends the day of {namesText(own)}, played on this phone, so it cannot be taken back.</small>
      )}
      {unplayed && <small>{unplayed}</small>}
      {arrived.some((trade) => tradeLine(trade)[0]) && (
        <CheckField label="Tell of the gifts and trades in the post" value={tellsTrades} onChange={setTellsTrades} />
      )}
      {hasBystanders && list.pools.length > 0 && (
        <CheckField
          label="Send the new count now to all who know the pool"
          hint="Otherwise they get it at the next closing. Nobody else is told of it."
          value={tellsAll}
          onChange={setTellsAll}
        />
      )}
      {unrolledPool(list) || (open.length + silent.length + unequal.length + strays.length === 0 && !skips) ? (
        <button type="button" class="primary" onClick={close}>
          {label}
        </button>
      ) : (
        <Opener label={label} class="primary">
          {(onClose) => (
            <FormDialog title={`${label}?`} submit="Close it all the same" onSubmit={close} onClose={onClose}>
              {skips && (
                <p class="alert">
                  Day {today} is still open. Closing day {list.day} ends {daysEnding(today, list.day - 1)} too, for
                  everyone.
                </p>
              )}
              {fallen.length > 0 && (
                <p class="alert">{namesText(fallen)} cannot play until you give them a new life.</p>
              )}
              {open.length > 0 && (
                <div>
                  <p>Still open: {plural(open.length, 'question')}. What you leave open comes up again next time.</p>
                  {open.slice(0, MOST_NAMED).map(({ member, question }) => (
                    <small key={member.id + question.id}>
                      {member.pawn.name}: {matterText(question.about)}
                      {question.about.kind === 'reveal' && '. If it is on your board, they alone see it meanwhile.'}
                      <br />
                    </small>
                  ))}
                </div>
              )}
              {unequal.map(({ giver, receiver, name, given, received }) => (
                <p key={`${receiver} ${name}`}>
                  {given > received
                    ? `${giver}’s gift of ${name} has not reached ${receiver}, so the post leaves it out.`
                    : `${receiver} recorded more ${name} than ${giver} gave.`}{' '}
                  See “Trades and crafting”.
                </p>
              ))}
              {strays.map((gift) => (
                <p key={`${gift.by} ${gift.n}`}>
                  {gift.by}: {tradeText(gift)} That is nobody in the party, so no pawn gets it unless you first say who
                  was meant.
                </p>
              ))}
              {silent.length > 0 && (
                <p>
                  There is no report for day {list.day} from {namesText(silent)}.
                </p>
              )}
              <p>Once a pawn has had its update, a closing cannot be taken back.</p>
            </FormDialog>
          )}
        </Opener>
      )}
    </>
  );
}
