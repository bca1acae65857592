import './desk.css';
import type { JSX } from 'preact';
import { isRefusal } from '../../rules/refusal';
import { and } from '../../rules/words';
import { listCampaigns } from '../../store/campaigns';
import { isOnlyCampaign, listSeats, loadOffice, type Office, type Seat } from '../../store/desks';
import { Icon } from '../kit/icon';
import { href } from '../kit/route';
import { Page } from '../kit/sections';
import { Alert } from '../kit/trouble';
import { useLive } from '../kit/use-live';
import { CloseTheDay } from './close-the-day';
import { Party } from './party';
import { PawnPage } from './pawn-page';
import { Restored, unheardSinceRestore } from './restored';
import { Results } from './results';
import { Safekeeping } from './safekeeping';

interface Shelf {
  /** Of every campaign that is on this phone or has a report here, by id. */
  readonly names: ReadonlyMap<string, string>;
  readonly seats: readonly Seat[];
  /** The id of the campaign, where a GM's is the only one. */
  readonly only: string | undefined;
}

async function loadShelf(): Promise<Shelf> {
  const [campaigns, seats] = [await listCampaigns(), await listSeats()];
  const names = new Map([
    ...seats.flatMap(({ pawn, received }) => (received ? [[pawn.campaign, received.campaign.name] as const] : [])),
    ...campaigns.map(({ id, name }) => [id, name] as const),
  ]);
  return { names, seats, only: names.size === 1 ? campaigns.find(({ run }) => run === 'gm')?.id : undefined };
}

function Desks({ names, seats }: Shelf): JSX.Element {
  return (
    <Page title="GM’s desk">
      <p>
        Here you see the party, check their reports and close each day.{' '}
        {names.size > 0 ? 'Which campaign?' : 'Begin by writing a campaign.'}
      </p>
      <ul class="list">
        {[...names].map(([id, name]) => (
          <li key={id}>
            <a class="button tile" href={href('desk', id)}>
              <Icon name="crown" />
              <span class="grow">
                {name}{' '}
                <small>
                  {and(seats.filter(({ pawn }) => pawn.campaign === id).map(({ pawn }) => pawn.name)) || 'No pawns yet'}
                </small>
              </span>
            </a>
          </li>
        ))}
      </ul>
      <div class="columns wide">
        <a class="button" href={href('campaigns')}>
          Campaigns
        </a>
        <a class="button" href={href('receive')}>
          Receive a report
        </a>
      </div>
    </Page>
  );
}

const VIEWS = [
  { path: 'party', label: 'Party', View: Party },
  { path: 'close', label: 'Close the day', View: CloseTheDay },
  { path: 'send', label: 'Send', View: Results },
] as const;

function Views({ office, path, back }: { office: Office; path: string | undefined; back: string }): JSX.Element {
  const current = VIEWS.find((view) => view.path === path) ?? VIEWS[0];
  const { id, name } = office.campaign;
  const isHeldUp = current.path !== 'party' && unheardSinceRestore(office).length > 0;
  const editor = (
    <a class="button quiet" href={href('campaigns', id)} aria-label="Edit the campaign">
      <Icon name="pen" /> Edit
    </a>
  );
  return (
    <Page title={name} back={back} actions={editor}>
      <nav class="desk-views" aria-label="GM’s desk">
        {VIEWS.map((view) => (
          <a key={view.path} href={href('desk', id, view.path)} aria-current={view === current ? 'page' : undefined}>
            {view.label}
          </a>
        ))}
      </nav>
      <Restored office={office} />
      {!isHeldUp && <current.View office={office} />}
      {current.path !== 'close' && <Safekeeping />}
    </Page>
  );
}

function CampaignDesk({ id, path: [view, pawn] }: { id: string; path: string[] }): JSX.Element | null {
  const office = useLive(() => loadOffice(id), id);
  const isOnly = useLive(() => isOnlyCampaign(id), id);
  if (!office || isOnly === undefined) return null;
  // With one campaign, the list of desks would lead straight back here.
  const back = href(isOnly ? 'campaigns' : 'desk');
  if (isRefusal(office)) {
    const isMissing = office.code === 'no-campaign';
    return (
      <Page title="GM’s desk" back={back}>
        <Alert>
          {isMissing
            ? 'The sheets are kept, but their campaign is not on this phone. Receive its file, or a sheet as a file.'
            : office.reason}
        </Alert>
        <a class="button" href={href(isMissing ? 'receive' : 'settings')}>
          {isMissing ? 'Receive' : 'Restore a backup'}
        </a>
      </Page>
    );
  }
  const seat = office.party.find((one) => view === 'pawn' && one.id === pawn);
  return seat?.received ? (
    <PawnPage key={seat.id} office={office} received={seat.received} />
  ) : (
    <Views office={office} path={view} back={back} />
  );
}

function AnyDesk(): JSX.Element | null {
  const shelf = useLive(loadShelf);
  if (!shelf) return null;
  return shelf.only ? <CampaignDesk id={shelf.only} path={[]} /> : <Desks {...shelf} />;
}

export default function Desk({ path: [id, ...path] }: { path: string[] }): JSX.Element {
  return id ? <CampaignDesk id={id} path={path} /> : <AnyDesk />;
}
