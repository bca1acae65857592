import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { middayList } from '../../desk/checklist';
import { goneFrom } from '../../desk/debts';
import { type Desk, type Ruling, wordsIn } from '../../desk/desk';
import { killsText, rulingText } from '../../desk/rulings';
import { isSame } from '../../rules/changes';
import { matterText } from '../../rules/pawn/question';
import { and } from '../../rules/words';
import { editDesk, type Office, sendNow } from '../../store/desks';
import { Opener } from '../kit/opener';
import { goInstead } from '../kit/route';
import { attempt } from '../kit/trouble';
import { useJob } from '../share/job';
import { RulingDialog } from './ruling-dialog';

const replaced = (desk: Desk, word: Ruling, by: readonly Ruling[]): Desk => ({
  ...desk,
  draft: { ...desk.draft, rulings: desk.draft.rulings.flatMap((other) => (isSame(other, word) ? by : other)) },
});

/** What the GM has saved that need not wait for the day's end, and the way to send it early. */
export function WaitingWords({ office }: { office: Office }): JSX.Element | null {
  const { campaign, desk, party } = office;
  const job = useJob();
  const words = wordsIn(desk);
  const { items: answers, party: ahead } = useMemo(() => middayList(party, desk, campaign), [office]);
  if (words.length + answers.length === 0) return null;

  const replace = (word: Ruling, ...by: Ruling[]): Promise<boolean> =>
    attempt(() => editDesk(campaign, (old) => replaced(old, word, by), Date.now()));

  function goneText({ pawn: id, rewards }: Ruling): string {
    const pawn = ahead.find((member) => member.id === id)?.pawn;
    const gone = pawn ? goneFrom(pawn, rewards) : [];
    return gone[0] ? `(They were not carrying ${and(gone)} when they last reported.)` : '';
  }

  async function send(): Promise<void> {
    if (await job.run('Making the updates', () => sendNow(office, Date.now()))) goInstead('desk', campaign.id, 'send');
  }

  return (
    <section class="card stack tight" aria-label="Not sent yet">
      <p>
        <b>Not sent yet.</b> These go out with today’s answers when you close the day, or sooner with “Make updates
        now”.
      </p>
      <ul class="list">
        {answers.map(({ member, question, ruling }) => (
          <li key={`${member.id} ${question.id}`}>
            <b>{member.pawn.name}:</b> {ruling && rulingText(ruling)} <small>({matterText(question.about)})</small>
          </li>
        ))}
        {words.map((word, index) => (
          <li key={index} class="row">
            <p class="desk-word">
              <b>{word.pawn === null ? 'Everyone' : party.find(({ id }) => id === word.pawn)?.pawn.name}:</b>{' '}
              {rulingText(word)}{' '}
              <b class="bad">
                {goneText(word)} {killsText(word, ahead)}
              </b>
            </p>
            {!word.giver && !word.returns && (
              <Opener class="quiet" label="Change" name={`Change: ${rulingText(word)}`}>
                {(close) => (
                  <RulingDialog
                    title="Tell or give something"
                    initial={word}
                    office={office}
                    party={ahead}
                    onSave={(changed) => replace(word, changed)}
                    onClose={close}
                  />
                )}
              </Opener>
            )}
            {/* A give-back is taken back with its refusal, under Trades. */}
            {!word.returns && (
              <button
                type="button"
                class="quiet"
                aria-label={`Take back: ${rulingText(word)}`}
                onClick={() => replace(word)}
              >
                Take back
              </button>
            )}
          </li>
        ))}
      </ul>
      <button type="button" onClick={send}>
        Make updates now
      </button>
    </section>
  );
}
