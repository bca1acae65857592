import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { answering, type RulingsChange, strandedList, withDraftRulings } from '../../desk/checklist';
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
  const rule = (change: RulingsChange): Promise<boolean> =>
    attempt(() => editDesk(campaign, (old) => withDraftRulings(old, list, change), Date.now()));
  return (
    <>
      <section class="card stack tight" aria-label="Waiting for you">
        <b class="bad">{namesText(list.items.map(({ member }) => member))} cannot explore until you answer.</b>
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
