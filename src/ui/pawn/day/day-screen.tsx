import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { barred } from '../../../../machines/pawn';
import type { Campaign } from '../../../rules/pawn/campaign';
import { DAY, later } from '../../../rules/pawn/clock';
import { nightHealText } from '../../../rules/pawn/healing';
import { canFillBundle, mandatoryFall } from '../../../rules/pawn/levelling';
import { isDead } from '../../../rules/pawn/life';
import { lostMinutes } from '../../../rules/pawn/lost';
import { MOST_D20, type Pawn } from '../../../rules/pawn/pawn';
import { questionText } from '../../../rules/pawn/question';
import { corpsesHere } from '../../../rules/pawn/spoils';
import { dueTonight, forTheGm } from '../../../rules/pawn/tonight';
import { isOnUnexplored, zoneHere } from '../../../rules/pawn/whereabouts';
import { and, countedText, duration, plural } from '../../../rules/words';
import { originOf } from '../../../store/editions';
import { entriesOf } from '../../../store/sheets';
import { Lines } from '../../kit/die';
import { Stage } from '../../kit/frame';
import { lazy } from '../../kit/lazy';
import { Opener } from '../../kit/opener';
import { goInstead, href, route } from '../../kit/route';
import { Section } from '../../kit/sections';
import { useLive } from '../../kit/use-live';
import { ZoneFacts } from '../board/zone-facts';
import { usePawn } from '../context';
import { ActButton, Heading } from '../parts';
import { Chips, LootChips } from '../play/chips';
import { BundleButton, Bundling, WhyWearOut } from './bundling';
import { changedOvernight, gainedOvernight } from './overnight';
import { Supper } from './supper';
import { tallyOfToday } from './tally';

const PostDialog = lazy(async () => (await import('../../share/pawn-share')).PawnPostDialog);

/** The tally reads back this far, which is more than any real day. */
const LONGEST_DAY = 1000;

function tomorrow(pawn: Pawn, campaign: Campaign): string[] {
  const { clock, nightHeal } = campaign.settings;
  const lost = lostMinutes(clock === 'table' ? later(pawn, DAY) : pawn);
  return [
    pawn.d20 < MOST_D20 ? `A new D20: you will hold ${pawn.d20 + 1}.` : '',
    isOnUnexplored(pawn, campaign) ? 'The square that you are waiting on is revealed.' : '',
    pawn.number > 0 ? `Your Explore Number goes from ${pawn.number} back to 0.` : '',
    lost > 0 && !isDead(pawn) ? `You are lost for ${duration(lost)} more, whatever the day.` : '',
    pawn.fight ? 'The fight is still there.' : '',
    `${clock === 'table' ? '24 hours pass. ' : ''}${nightHealText(nightHeal)}.`,
  ].filter(Boolean);
}

/** The loot rolls are one line, since there is nothing to decide about them. */
function settledTonight(pawn: Pawn, campaign: Campaign): string[] {
  const due = dueTonight(pawn, campaign).filter(({ byTable }) => byTable);
  const looted = due.flatMap(({ enemy }) => enemy ?? []);
  return [
    ...(looted.length > 0 ? [`Loot from ${countedText(looted)}`] : []),
    ...due.flatMap(({ text, enemy }) => (enemy ? [] : text)),
  ];
}

const Points = ({ texts }: { texts: readonly string[] }): JSX.Element => (
  <ul class="list">
    {texts.map((text, index) => (
      <li key={index}>{text}</li>
    ))}
  </ul>
);

function Unlooted(): JSX.Element | null {
  const { pawn, campaign, moment } = usePawn();
  const corpses = barred(moment, 'loot') ? 0 : corpsesHere(pawn, campaign).length;
  if (corpses === 0) return null;
  return (
    <div class="stack tight">
      <b class="bad">{plural(corpses, 'unlooted corpse')} will be gone: a corpse lasts an hour.</b>
      <div class="row chips">
        <LootChips />
      </div>
    </div>
  );
}

function Evening(): JSX.Element {
  const { pawn, campaign, table } = usePawn();
  const { id, length } = table.sheet;
  const entries = useLive(() => entriesOf(id, length - LONGEST_DAY, Number.MAX_SAFE_INTEGER), id);
  const { clock, dayEndsAt, timeZone } = campaign.settings;
  const byTable = settledTonight(pawn, campaign);
  const forGm = forTheGm(pawn, campaign);
  const { levels } = mandatoryFall(pawn, campaign.settings);
  // A campaign that came from no GM's phone is played by post.
  const origin = useLive(() => originOf(campaign.id), campaign.id);
  const look = canFillBundle(pawn) ? '' : 'primary';
  return (
    <>
      <Stage label="Day’s end">
        <Heading part="time">The end of day {pawn.day}</Heading>
        <Unlooted />
        {!isDead(pawn) && (levels > 0 || canFillBundle(pawn)) && (
          <Bundling>{pawn.lives.length === 0 && <WhyWearOut />}</Bundling>
        )}
        <p>{entries ? tallyOfToday(pawn, entries) : '…'}</p>
        {pawn.d20 === MOST_D20 && !isDead(pawn) && (
          <p class="bad">
            You already hold {MOST_D20} D20, so tomorrow’s is lost
            {!isOnUnexplored(pawn, campaign) && ' unless you spend one on a move today'}.
          </p>
        )}
        <Supper />
        {byTable.length > 0 && (
          <Section title="Settled tonight">
            <Points texts={byTable} />
          </Section>
        )}
        {forGm.length > 0 && (
          <Section
            title="For the GM"
            actions={
              <a class="button quiet" href={href('share')}>
                Report or post
              </a>
            }
          >
            <Points texts={forGm} />
          </Section>
        )}
        <Section title="Tomorrow">
          <Points texts={tomorrow(pawn, campaign)} />
        </Section>
      </Stage>
      <div class="dock">
        {!isDead(pawn) && <BundleButton />}
        {clock === 'post' && (
          <>
            {origin === null && campaign.run === 'gm' ? (
              <Opener class={look} label="Write a post">
                {(close) => <PostDialog onClose={close} />}
              </Opener>
            ) : (
              <a class={`button ${look}`} href={href('share')}>
                Post or report your day
              </a>
            )}
            <small>End the day when your GM says so. An update from their app does it for you.</small>
          </>
        )}
        {clock === 'clock' ? (
          <p>
            The day ends by itself at {dayEndsAt}:00, {timeZone.replaceAll('_', ' ')} time.
          </p>
        ) : (
          <div class="row">
            <a class="button" href={href('play')}>
              Not yet
            </a>
            <ActButton
              class={levels > 0 || clock === 'post' ? 'grow' : 'primary grow'}
              action={{ do: 'end-day', day: pawn.day, by: 'tap' }}
            >
              End day {pawn.day}
              {levels > 0 && `: lose ${plural(levels, 'level')} the hard way`}
            </ActButton>
          </div>
        )}
      </div>
    </>
  );
}

const FEW_LINES = 4;

function Morning({ evening }: { evening: Pawn }): JSX.Element {
  const { pawn, campaign, table } = usePawn();
  const { day } = pawn;
  // The last line is the dawn, which stands beside Undo.
  const { current: night } = useRef(table.latest?.lines.slice(0, -1).filter(({ tone }) => tone !== 'routine') ?? []);
  const loot = night.filter(({ topic }) => topic === 'loot');
  const news = night.filter((line) => !loot.includes(line));
  const revealed = isOnUnexplored(evening, campaign) && zoneHere(pawn, campaign);
  const gained = gainedOvernight(evening, pawn, campaign);
  const changed = changedOvernight(evening, pawn);
  return (
    <>
      <Stage label="Morning">
        <Heading part="time">The morning of day {day}</Heading>
        {gained.length > 0 && <p class="good">You gained {and(gained)}.</p>}
        {changed.length > 0 && <p>{changed.join(', ')}.</p>}
        {night.length + gained.length + changed.length === 0 && (
          <p class="story">{pawn.questions.length > 0 ? 'The GM’s answers are still to come.' : 'A quiet night.'}</p>
        )}
        <Chips />
        {night.length > 0 && (
          <Section title="In the night">
            <Lines lines={news} />
            {loot.length > 0 && (
              <details open={night.length <= FEW_LINES}>
                <summary>{plural(loot.length, 'loot roll')}</summary>
                <Lines lines={loot} />
              </details>
            )}
          </Section>
        )}
        {revealed && (
          <Section title={revealed.name}>
            <ZoneFacts zone={revealed} />
          </Section>
        )}
        {pawn.questions.length > 0 && (
          <Section title="Waiting for the GM">
            <Points texts={pawn.questions.map((question) => questionText(question, day - 1))} />
          </Section>
        )}
        {(campaign.run === 'gm' || pawn.questions.length > 0) && (
          <a class="button" href={href('questions')}>
            Enter what the GM said
          </a>
        )}
      </Stage>
      <div class="dock">
        <a class="button primary" href={href('play')}>
          Play day {day}
        </a>
      </div>
    </>
  );
}

export function DayScreen(): JSX.Element {
  const { pawn } = usePawn();
  const evening = useRef(pawn);
  const isMorning = pawn.day > evening.current.day;
  // Reopened in the morning, this screen would offer to end the day that has just begun.
  useEffect(() => void (route.value[1] === 'morning' && goInstead('play')), []);
  useLayoutEffect(() => void (isMorning && goInstead('day', 'morning')), [isMorning]);
  if (isMorning) return <Morning evening={evening.current} />;
  evening.current = pawn;
  return <Evening />;
}
