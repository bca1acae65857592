import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { type Desk, issuedTo, lastClosed, sentTo, withSent, wordsIn } from '../../desk/desk';
import { heading, item } from '../../formats/post';
import { UPDATE_FILE } from '../../formats/update-file';
import { openSheetId } from '../../platform/preferences';
import { capital } from '../../rules/words';
import { editDesk, type Office, type Seat, stampOf, updatesFor } from '../../store/desks';
import { SelectField } from '../kit/fields';
import { Icon } from '../kit/icon';
import { href } from '../kit/route';
import { Section } from '../kit/sections';
import { attempt } from '../kit/trouble';
import { useAnswer } from '../share/job';
import { Post } from '../share/post';
import { SendNote } from '../share/send-note';
import { LateReports } from './late-reports';
import { PastRulings } from './past-rulings';
import { TakeBack } from './take-back';
import { WaitingWords } from './waiting-words';
import { namesText } from './words';

const isUnsent = ({ id, pawn }: Seat, desk: Desk): boolean =>
  (issuedTo(desk, id).at(-1)?.number ?? 0) > Math.max(pawn.updates, sentTo(desk, id));

interface UpdateProps {
  office: Office;
  seat: Seat;
  isNext: boolean;
  /** It had gone before the GM came to this screen, so its buttons are put away. */
  isFolded: boolean;
}

function UpdateFor({ office, seat, isNext, isFolded }: UpdateProps): JSX.Element | null {
  const { name, updates: had } = seat.pawn;
  const issued = issuedTo(office.desk, seat.id);
  const last = issued.at(-1)?.number ?? 0;
  const [chosen, setChosen] = useState<number>();
  const from = chosen ?? Math.min(had + 1, last);
  const body = useAnswer(() => updatesFor(office, seat, from), `${from} ${issued.map(({ steps }) => steps.length)}`);
  if (last === 0) return null;
  const noteSent = (): Promise<boolean> =>
    attempt(() => editDesk(office.campaign, (desk) => withSent(desk, seat.id, last, seat.length), Date.now()));
  const done = had >= last ? 'Applied' : !isUnsent(seat, office.desk) && 'Sent';
  const sending = (
    <div class="stack tight">
      <small>
        {from < last
          ? `Update ${last}. It includes ${from < last - 1 ? `updates ${from} to ${last - 1}` : `update ${from}`}, which they may have missed.`
          : `Update ${last}.`}{' '}
        {had >= last ? 'Their last report shows that they have it.' : 'For their eyes only.'}
      </small>
      {body && <SendNote format={UPDATE_FILE} body={body} title={`Update ${last} for ${name}`} onSent={noteSent} />}
      {issued.length > 1 && (
        <details>
          <summary>Did {name} miss one?</summary>
          <SelectField
            label="Send again from"
            options={issued.toReversed().map(({ number, day }) => [number, `Update ${number}, for day ${day}`])}
            value={from}
            onChange={setChosen}
          />
        </details>
      )}
    </div>
  );
  return (
    <section class={`card stack tight ${isNext ? 'desk-next' : ''}`} aria-label={`Update for ${name}`}>
      <div class="row spread">
        <h3 class="grow">{name}</h3>
        <span aria-live="polite" class={`desk-status ${done ? 'good' : ''}`}>
          {done && <Icon name="tick" />} {done || (isNext ? 'Send next' : 'Still to send')}
        </span>
      </div>
      {seat.isOwn ? (
        <>
          <small>Played on this phone. Tell its player in a post, or print the sheet.</small>
          <a
            class="button"
            href={href('share')}
            onClick={() => {
              openSheetId.value = seat.id;
            }}
          >
            Post or print <span class="unseen">{name}</span>
          </a>
        </>
      ) : isFolded ? (
        <details>
          <summary>Send it again</summary>
          {sending}
        </details>
      ) : (
        sending
      )}
      <PastRulings office={office} seat={seat} />
    </section>
  );
}

/** A day that is closed again has a post of its own, for what came late and who has joined. */
function postName({ posts }: Desk, post: Desk['posts'][number]): string {
  const earlier = posts.slice(0, posts.indexOf(post)).filter(({ day }) => day === post.day).length;
  return `day ${post.day}${earlier > 0 ? ', continued' : ''}${earlier > 1 ? ` (${earlier})` : ''}`;
}

function PostForAll({ office: { campaign, desk } }: { office: Office }): JSX.Element | null {
  const [chosen, setChosen] = useState(-1);
  const post = desk.posts.at(chosen);
  if (!post) return null;
  return (
    <Section title="The post for everyone">
      {desk.posts.length > 1 && (
        <SelectField
          label="Closing"
          options={desk.posts.toReversed().map((one, index) => [-1 - index, capital(postName(desk, one))])}
          value={chosen}
          onChange={setChosen}
        />
      )}
      <Post lines={[heading(`${campaign.name}: the end of ${postName(desk, post)}`), ...post.lines.map(item)]} />
    </Section>
  );
}

/** What is to go out: an update for each player, and the post for all. */
export function Results({ office }: { office: Office }): JSX.Element {
  const { campaign, desk, party } = office;
  const closed = lastClosed(desk);
  const madeAt = ({ id }: Seat): number => desk.issued.findLastIndex(({ pawn }) => pawn === id);
  const unsent = party.filter((seat) => isUnsent(seat, desk)).sort((a, b) => madeAt(a) - madeAt(b));
  // Sending does not change the order, so that a card does not move from under the thumb.
  const first = useMemo(() => unsent.map(({ id }) => id), [stampOf(office), desk.issued.length]);
  const placeOf = ({ id }: Seat): number => (first.includes(id) ? first.indexOf(id) : first.length);
  const seats = party.toSorted((a, b) => placeOf(a) - placeOf(b));
  return (
    <>
      <p>
        {unsent.length > 0 ? (
          <b>
            Ready to send: the {unsent.length > 1 ? 'updates' : 'update'} for {namesText(unsent)}.
          </b>
        ) : wordsIn(desk)[0] ? (
          'What you saved has not gone out yet.'
        ) : (
          'No update is waiting to be sent.'
        )}{' '}
        {closed > 0 ? `Day ${closed} is closed.` : 'No day is closed yet.'}
      </p>
      <TakeBack office={office} />
      <LateReports office={office} />
      <WaitingWords office={office} />
      <div class="desk-panes">
        {desk.issued.length > 0 && (
          <Section title="An update for each player">
            <div class="stack">
              {seats.map((seat) => (
                <UpdateFor
                  key={seat.id}
                  office={office}
                  seat={seat}
                  isNext={seat === unsent[0]}
                  isFolded={!first.includes(seat.id) && !unsent.includes(seat)}
                />
              ))}
            </div>
          </Section>
        )}
        <PostForAll office={office} />
      </div>
      <p>
        To send a gift, a secret or an ambush during the day, use “Tell or give something” under{' '}
        <a href={href('desk', campaign.id, 'close')}>the day’s checklist</a>.
      </p>
    </>
  );
}
