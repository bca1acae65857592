import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { answering, type RulingsChange, strandedList, withDraftRulings } from '../../desk/checklist';
import { issuedTo } from '../../desk/desk';
import { zoneHere } from '../../rules/pawn/whereabouts';
import { editDesk, type Office } from '../../store/desks';
import { attempt } from '../kit/trouble';
import { QuestionRow } from './question-row';
import { WaitingWords } from './waiting-words';
import { namesText } from './words';

/** Left to the night's closing, the answer would cost its player the day. */
export function Stranded({ office }: { office: Office }): JSX.Element | null {
  const { campaign, desk, party } = office;
  const list = useMemo(() => strandedList(party, desk, campaign), [office]);
  if (list.items.length === 0) return null;
  const finders = list.items.map(({ member }) => member);
  // A zone goes out with the update that reveals its square.
  const stuck = finders.filter(
    ({ id, pawn }) => !zoneHere({ ...pawn, revealed: issuedTo(desk, id).at(-1)?.revealed ?? [] }, campaign),
  );
  const rule = (change: RulingsChange): Promise<boolean> =>
    attempt(() => editDesk(campaign, (old) => withDraftRulings(old, list, change), Date.now()));
  return (
    <>
      <section class="card stack tight" aria-label="Waiting for you">
        {stuck.length > 0 ? (
          <b class="bad">{namesText(stuck)} cannot explore until you answer.</b>
        ) : (
          <b>Only {namesText(finders)} can see what lies there, until you answer.</b>
        )}
        <ul class="list">
          {list.items.map((item) => (
            <QuestionRow
              key={item.member.id}
              item={item}
              list={list}
              office={office}
              onRule={(ruling) => rule(answering(item, ruling))}
            />
          ))}
        </ul>
      </section>
      <WaitingWords office={office} />
    </>
  );
}
