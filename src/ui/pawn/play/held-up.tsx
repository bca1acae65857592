// The ways that a pawn can be kept from exploring.
import './held-up.css';
import type { JSX } from 'preact';
import { barred } from '../../../../machines/pawn';
import { CATCHING_UP } from '../../../formats/pawn-post';
import type { Verb } from '../../../rules/pawn/action';
import { minutesUntil } from '../../../rules/pawn/clock';
import { daylightLeft, lostMinutes } from '../../../rules/pawn/lost';
import { corpsesHere } from '../../../rules/pawn/spoils';
import { zoneHere } from '../../../rules/pawn/whereabouts';
import { and, duration, plural } from '../../../rules/words';
import { Stage } from '../../kit/frame';
import { Icon } from '../../kit/icon';
import { Opener } from '../../kit/opener';
import { href } from '../../kit/route';
import { usePawn } from '../context';
import { ActButton, Heading } from '../parts';
import { CorrectDialog } from '../sheet/corrections';
import { Chips } from './chips';
import { Errands } from './errands';

const DOINGS: readonly (readonly [Verb, string])[] = [
  ['stride', 'move'],
  ['explore', 'explore'],
  ['visit', 'use buildings or NPCs'],
  ['finish-quest', 'finish a quest'],
  ['harvest', 'harvest'],
  ['heal', 'heal'],
  ['loot', 'loot'],
];

function Barred({ when }: { when: string }): JSX.Element {
  const { moment } = usePawn();
  const which = (isBarred: boolean): string[] =>
    DOINGS.filter(([verb]) => (barred(moment, verb) !== null) === isBarred).map(([, words]) => words);
  return (
    <p class="faint">
      {when} you cannot{' '}
      {which(true)
        .join(', ')
        .replace(/, (?!.*, )/, ', or ')}
      . You can still {and(which(false))}.
    </p>
  );
}

function countdown(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  const [hours, ...rest] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  return [...(hours > 0 ? [hours] : []), ...rest.map((part) => `${part}`.padStart(2, '0'))].join(':');
}

const MakeCamp = (): JSX.Element => (
  <a class="button primary" href={href('day')}>
    Make camp and end the day
  </a>
);

export function Lost(): JSX.Element {
  const { pawn, campaign } = usePawn();
  const zone = zoneHere(pawn, campaign);
  const minutes = lostMinutes(pawn);
  const daylight = daylightLeft(pawn, campaign);
  const left = (pawn.lost?.until ?? 0) - pawn.clock.now;
  // A skip is in whole minutes, so it overshoots.
  const fading = corpsesHere(pawn, campaign).filter(({ until }) => minutesUntil(pawn, until) <= minutes).length;
  const foundAt = new Date(Date.now() + left).toLocaleString(undefined, {
    weekday: minutes > 12 * 60 ? 'long' : undefined,
    hour: 'numeric',
    minute: '2-digit',
  });
  return (
    <>
      <Stage label="Lost">
        <Heading part="lost">Lost in {zone?.name ?? 'the wild'}</Heading>
        <div class="vigil">
          <Icon name="compass" />
          <div>
            <p class="numeral" role="timer" aria-label={`Lost for another ${duration(minutes)}`}>
              {countdown(left)}
            </p>
            <small>still to wait{campaign.settings.clock !== 'table' && `. Lost until ${foundAt}`}</small>
          </div>
        </div>
        <Chips />
        {daylight !== null && (
          <p class={daylight > 0 ? '' : 'bad'}>
            {daylight > 0
              ? `${campaign.settings.clock === 'table' ? 'Skipping is fair: being lost costs daylight. ' : ''}Once found, you will have ${duration(daylight)} before dusk ends exploring.`
              : 'This uses up the daylight, so there is no more exploring today.'}
          </p>
        )}
        {/\blost\b/i.test(zone?.text ?? '') && <p class="story">{zone?.text}</p>}
        <Barred when="While lost," />
        {campaign.settings.clock === 'post' && (
          <ActButton class="quiet" action={{ do: 'correct', what: 'lostMinutes', value: 0, reason: CATCHING_UP }}>
            I am catching up: this wait is over
          </ActButton>
        )}
        {campaign.settings.clock !== 'table' && (
          <Opener class="quiet" label="The GM rules another wait">
            {(close) => <CorrectDialog first="lostMinutes" onClose={close} />}
          </Opener>
        )}
        {campaign.settings.clock === 'table' && daylight === null && (
          <p>
            Being lost costs only time, and in this game you may skip it. For waits that count, change the{' '}
            <a href={href('campaigns', campaign.id, 'settings')}>campaign’s clock</a>.
          </p>
        )}
      </Stage>
      <div class="dock">
        {campaign.settings.clock === 'table' && fading > 0 && (
          <small class="bad">Loot first: {plural(fading, 'corpse')} will be gone by then.</small>
        )}
        {campaign.settings.clock === 'table' && (
          <div class="columns skips">
            {minutes > 10 && daylight !== 0 && (
              <ActButton action={{ do: 'skip', minutes: 10 }}>Skip 10 minutes</ActButton>
            )}
            {minutes > 60 && daylight !== 0 && <ActButton action={{ do: 'skip', minutes: 60 }}>Skip an hour</ActButton>}
            <ActButton class={fading > 0 || daylight === 0 ? '' : 'primary'} action={{ do: 'skip', minutes }}>
              Skip until found
            </ActButton>
            {daylight === 0 && <MakeCamp />}
          </div>
        )}
        <Errands hasCamp={daylight === 0 && campaign.settings.clock === 'table'} />
      </div>
    </>
  );
}

export const Waiting = (): JSX.Element => (
  <>
    <Stage label="Waiting">
      <Heading part="moving">An unexplored square</Heading>
      <div class="vigil">
        <Icon name="moon" />
        <p>Nobody has explored this square. Tomorrow shows what lies here.</p>
      </div>
      <Barred when="Until then" />
      <Chips />
    </Stage>
    <div class="dock">
      <MakeCamp />
      <Errands hasCamp />
    </div>
  </>
);

export function Dusk(): JSX.Element {
  const { pawn, campaign } = usePawn();
  return (
    <>
      <Stage label="Dusk">
        <Heading part="lost">Dusk in {zoneHere(pawn, campaign)?.name}</Heading>
        <div class="vigil">
          <Icon name="moon" />
          <p>Being lost has used up the daylight. You can explore again tomorrow.</p>
        </div>
        <Chips />
        <p class="faint">You keep what you found today, and can still move, heal, harvest and visit places.</p>
      </Stage>
      <div class="dock">
        <MakeCamp />
        <Errands hasCamp />
      </div>
    </>
  );
}

/** Seen only while days are being caught up, or when the pad for the day's dice was closed. */
export function Overdue(): JSX.Element {
  const { day } = usePawn().pawn;
  return (
    <>
      <Stage label="A new day">
        <Heading part="time">Day {day} has ended</Heading>
      </Stage>
      <div class="dock">
        <ActButton class="primary" action={{ do: 'end-day', day, by: 'clock' }}>
          Begin day {day + 1}
        </ActButton>
      </div>
    </>
  );
}
