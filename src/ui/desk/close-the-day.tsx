import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { isNewcomer, openDay } from '../../desk/attendance';
import { answering, type Checklist, checklistFor, type RulingsChange, withDraftRulings } from '../../desk/checklist';
import { blankRuling, seenOf } from '../../desk/desk';
import { invitationsIn } from '../../desk/prepared';
import { discoveriesToRoll, emptyAnswer, rolledDiscoveries, suggestion } from '../../desk/suggestions';
import { withDice } from '../../rules/dice';
import { rewardText } from '../../rules/pawn/giving';
import type { Matter } from '../../rules/pawn/question';
import { isRefusal } from '../../rules/refusal';
import { editDesk, type Office, stampOf, unsettledHarvests } from '../../store/desks';
import { throwDice } from '../kit/dice-pad';
import { Icon } from '../kit/icon';
import { Opener } from '../kit/opener';
import { href } from '../kit/route';
import { Section } from '../kit/sections';
import { attempt } from '../kit/trouble';
import { ProgressBar, useAnswer } from '../share/job';
import { CloseButton } from './close-button';
import { LateReports } from './late-reports';
import { type EditDesk, PoolCard } from './pool-card';
import { QuestionRow } from './question-row';
import { RulingDialog } from './ruling-dialog';
import { Trades } from './trades';
import { useDealings } from './use-dealings';
import { WaitingWords } from './waiting-words';
import { awaitedBy, namesText } from './words';

const HEADINGS: Record<Matter['kind'], string> = {
  'new-life': 'New lives',
  asked: 'Players’ questions',
  reveal: 'Squares to reveal',
  loot: 'Loot attempts',
  discovery: 'Discoveries',
  'level-down': 'Mandatory level-downs',
  food: 'Food',
  'post-down': 'Post-Down Penalties',
  'long-lost': 'Long lost',
};

type EditRulings = (change: RulingsChange) => Promise<boolean>;

interface Props {
  office: Office;
  list: Checklist;
  rule: EditRulings;
}

function OwnWords({ office, list, rule }: Props): JSX.Element {
  return (
    <Section title="Anything else">
      {invitationsIn(list, office.desk).map(({ finder, guest, pool }) => (
        <button
          key={`${finder.id} ${guest.id} ${rewardText(pool)}`}
          type="button"
          onClick={() =>
            rule((all) => [
              ...all,
              blankRuling({
                pawn: guest.id,
                text: `${finder.pawn.name} lets you in`,
                rewards: [pool],
                isPublic: false,
              }),
            ])
          }
        >
          Give {guest.pawn.name} {rewardText(pool)}, as {finder.pawn.name} allows
        </button>
      ))}
      <Opener label="Tell or give something">
        {(close) => (
          <RulingDialog
            title="Tell or give something"
            hint="News, an item, a secret route, a pool, a revealed square or a fight. For one pawn, also a new square or an end to being lost."
            initial={blankRuling({})}
            office={office}
            party={list.party}
            onSave={(word) => rule((all) => [...all, word])}
            onClose={close}
          />
        )}
      </Opener>
    </Section>
  );
}

function Questions({ office, list, rule }: Props): JSX.Element {
  const suggested = list.items.flatMap((item) => (item.ruling ? [] : (suggestion(item, office.campaign) ?? [])));
  const { desk, campaign } = office;
  const fruitless = list.items.filter(
    (item) => item.question.about.kind === 'loot' && !item.ruling && !suggestion(item, campaign),
  );
  const toRoll = discoveriesToRoll(list.items, desk, campaign).length;

  async function rollAll(): Promise<void> {
    const thrown = await throwDice((dice) =>
      withDice(dice, (hand) => rolledDiscoveries(list.items, desk, campaign, hand)),
    );
    if (!isRefusal(thrown)) await rule((all) => [...all, ...thrown.done.state]);
  }

  return (
    <>
      {toRoll > 1 && (
        <button type="button" onClick={rollAll}>
          Roll {toRoll === 2 ? 'both' : `all ${toRoll}`} discoveries
        </button>
      )}
      {suggested.length > 1 && (
        <button type="button" onClick={() => rule((all) => [...all, ...suggested])}>
          Agree to {suggested.length === 2 ? 'both' : `all ${suggested.length}`} suggestions
        </button>
      )}
      {Object.entries(HEADINGS).map(([kind, title]) => {
        const items = list.items.filter(({ question }) => question.about.kind === kind);
        const rows = items.map((item) => (
          <QuestionRow
            key={`${item.member.id} ${item.question.id}`}
            item={item}
            list={list}
            office={office}
            onRule={(ruling) => rule(answering(item, ruling))}
          />
        ));
        return (
          rows.length > 0 && (
            <Section key={kind} title={title}>
              <ul class="list">{rows}</ul>
              {kind === 'loot' && fruitless.length > 2 && (
                <button type="button" onClick={() => rule((all) => [...all, ...fruitless.map(emptyAnswer)])}>
                  Nothing for the {fruitless.length} with no loot table
                </button>
              )}
            </Section>
          )
        );
      })}
    </>
  );
}

function DayPicker({ day, edit }: { day: number; edit: EditDesk }): JSX.Element {
  const pick = (to: number): Promise<boolean> => edit((desk) => ({ ...desk, draft: { ...desk.draft, day: to } }));
  return (
    <div class="stepper">
      <button type="button" aria-label="An earlier day" disabled={day <= 1} onClick={() => pick(day - 1)}>
        <Icon name="minus" />
      </button>
      <h2>Day {day}</h2>
      <button type="button" aria-label="A later day" onClick={() => pick(day + 1)}>
        <Icon name="plus" />
      </button>
    </div>
  );
}

export function CloseTheDay({ office }: { office: Office }): JSX.Element {
  const { campaign, desk, party } = office;
  const harvests = useAnswer(() => unsettledHarvests(office), stampOf(office));
  const list = useMemo(() => harvests && checklistFor(party, harvests, desk, campaign), [office, harvests]);
  const dealings = useDealings(office, list?.isAgain);
  const edit: EditDesk = (change) => attempt(() => editDesk(campaign, change, Date.now()));
  const toOpenDay = (): Promise<boolean> => edit((old) => ({ ...old, draft: { ...old.draft, day: null } }));
  // A closed day that was only looked at is not where the GM expects to come back to.
  const isIdle =
    list?.isAgain && list.items.length + list.late.length === 0 && !party.some((one) => isNewcomer(one, desk));
  useEffect(() => void (isIdle && desk.draft.day && toOpenDay()), [!list]);
  if (party.length === 0)
    return (
      <p>
        There is nobody to close the day for. <a href={href('receive')}>Receive a report</a> first.
      </p>
    );
  if (!list) return <ProgressBar label="Reading the reports" done={0} />;

  const rule: EditRulings = (change) => edit((old) => withDraftRulings(old, list, change));
  const newcomers = party.filter((member) => !member.isOwn && isNewcomer(member, desk));
  const silent = awaitedBy(list, office);
  const faulty = party.filter(({ received }) => received?.reports.at(-1)?.verdict === 'faulty');
  // Refusing a gift recovers what a ruling could not take.
  const overtaken = party.filter(
    ({ id, pawn, length, received }) =>
      length > seenOf(desk, id) &&
      (received?.reports.at(-1)?.remarks['left-out'] ?? 0) >
        dealings.settled.filter(({ by, fate }) => by === pawn.name && fate === 'withheld').length,
  );

  return (
    <div class="stack desk-checklist">
      <DayPicker day={list.day} edit={edit} />
      {list.isAgain ? (
        <p>
          Day {list.day} is already closed. Close it again to{' '}
          {newcomers[0] ? `bring in ${namesText(newcomers)}` : 'answer what is open below'}. Only those with news get an
          update, and what you made ready for the open day waits. Past rulings are under{' '}
          <a href={href('desk', campaign.id, 'send')}>Send</a>.
        </p>
      ) : (
        <LateReports office={office} />
      )}
      {list.isAgain && (
        <button type="button" class="quiet" onClick={toOpenDay}>
          Go to day {openDay(party, desk)}, which is open
        </button>
      )}
      {silent.length > 0 && (
        <p class="alert">
          No report for day {list.day} from {namesText(silent)}. Their day ends all the same.
        </p>
      )}
      {faulty.map(({ id, pawn }) => (
        <p key={id} class="alert">
          {pawn.name}’s report does not add up. <a href={href('desk', campaign.id, 'pawn', id)}>See the audit</a>.
        </p>
      ))}
      {overtaken.map(({ id, pawn }) => (
        <p key={id} class="alert">
          A ruling of yours did not take full effect for {pawn.name}.{' '}
          <a href={href('desk', campaign.id, 'pawn', id)}>See which</a>.
        </p>
      ))}
      {list.items.length + list.pools.length + dealings.mismatches.length === 0 && <p>Nothing needs a ruling.</p>}
      <Questions office={office} list={list} rule={rule} />
      {list.pools.length > 0 && (
        <Section title="Pools">
          <ul class="list">
            {list.pools.map((pool) => (
              <PoolCard key={`${pool.zone} ${pool.name}`} pool={pool} campaign={campaign} party={party} edit={edit} />
            ))}
          </ul>
        </Section>
      )}
      <Trades
        {...dealings}
        pools={list.pools}
        office={office}
        edit={edit}
        onWord={(word) => rule((all) => [...all, word])}
      />
      <OwnWords office={office} list={list} rule={rule} />
      <WaitingWords office={office} />
      <CloseButton office={office} list={list} dealings={dealings} />
    </div>
  );
}
