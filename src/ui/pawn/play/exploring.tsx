import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { exploreOdds } from '../../../odds/pawn/explore';
import { percent } from '../../../odds/percent';
import { facesOf } from '../../../rules/dice';
import { findsFor, MOST_FINDS_A_DAY, ownDiscoveries } from '../../../rules/pawn/discoveries';
import { EXPLORE_DICE } from '../../../rules/pawn/exploring';
import { daylightLeft } from '../../../rules/pawn/lost';
import { searchIn } from '../../../rules/pawn/searches';
import { zoneHere } from '../../../rules/pawn/whereabouts';
import type { Zone } from '../../../rules/pawn/zone';
import { isRefusal } from '../../../rules/refusal';
import { duration } from '../../../rules/words';
import { DieShape } from '../../kit/die';
import { Stage } from '../../kit/frame';
import { Icon } from '../../kit/icon';
import { lazy } from '../../kit/lazy';
import { Opener } from '../../kit/opener';
import { usePawn } from '../context';
import { Heading, useOddsShown, ZoneEditLink } from '../parts';
import { Chips } from './chips';
import { Errands } from './errands';
import { Gauge } from './gauge';
import { ZoneTable } from './zone-table';

const HandfulDialog = lazy(async () => (await import('./handful')).HandfulDialog);
const LookForDialog = lazy(async () => (await import('./handful')).LookForDialog);
const Amenities = lazy(async () => (await import('../here/amenities')).Amenities);

let loadedOdds: typeof exploreOdds | undefined;

/** The dice are on the screen first; their odds follow. */
function useExploreOdds(): typeof exploreOdds | undefined {
  const shown = useOddsShown();
  const [, setLoaded] = useState(false);
  useEffect(() => {
    if (!shown || loadedOdds) return;
    import('../../../odds/pawn/explore').then(
      (odds) => {
        loadedOdds = odds.exploreOdds;
        setLoaded(true);
      },
      // Without them the dice still roll.
      () => undefined,
    );
  }, [shown]);
  return shown ? loadedOdds : undefined;
}

/** To the ten minutes, or to the hour once it is one. */
function aboutHowLong(minutes: number): number {
  const step = minutes < 55 ? 10 : 60;
  return Math.max(1, Math.round(minutes / step)) * step;
}

function ExploreDice(): JSX.Element {
  const { pawn, campaign, act } = usePawn();
  const oddsOf = useExploreOdds();
  const daylight = daylightLeft(pawn, campaign) ?? Number.POSITIVE_INFINITY;
  return (
    <div class="explore-dice">
      {EXPLORE_DICE.map((sides) => {
        const odds = oddsOf?.(pawn, campaign, [sides]);
        const known = odds && !isRefusal(odds) ? odds : null;
        const [risk = '', fight] = known ? [known.lost, known.fight].map(percent) : [];
        const spell = known?.lost ? aboutHowLong(known.lostMinutes / known.lost) : 0;
        return (
          <button
            key={sides}
            type="button"
            aria-label={`d${sides}${risk && `, ${risk} lost, ${fight} fight`}`}
            aria-description={spell ? `Lost for about ${duration(spell)}` : undefined}
            onClick={() => act({ do: 'explore', sides: [sides] })}
          >
            <DieShape sides={sides} />
            {spell > 0 && (
              <span class={spell < Math.min(60, daylight) ? 'spell' : 'spell long'}>
                {spell >= daylight ? 'to dusk' : spell < 60 ? `${spell}m` : `${spell / 60}h`}
              </span>
            )}
            {risk && (
              <small>
                <span>
                  <b class={risk.length > 3 ? 'narrow' : ''}>{risk}</b> lost
                </span>
                <span>
                  <b>{fight}</b> <Icon name="sword" />
                  <span class="if-tall">fight</span>
                </span>
              </small>
            )}
          </button>
        );
      })}
    </div>
  );
}

export function SearchButton({ zone }: { zone: Zone }): JSX.Element {
  const { pawn, campaign } = usePawn();
  const { points, lookingFor } = searchIn(pawn, zone);
  const isFull = ownDiscoveries(campaign, zone.id).length > 0 && findsFor(points, campaign) === MOST_FINDS_A_DAY;
  const label = `${isFull ? 'Max' : points} DP`;
  return (
    <Opener
      class="quiet"
      name={`${label}: Discovery Points, looking for ${lookingFor || 'anything'}`}
      label={
        <>
          <Icon name="search" /> {label}
        </>
      }
    >
      {(close) => <LookForDialog zone={zone} onClose={close} />}
    </Opener>
  );
}

const isExploring = (action: unknown): boolean =>
  typeof action === 'object' && action !== null && 'do' in action && action.do === 'explore';

export function Exploring(): JSX.Element {
  const { pawn, campaign, table } = usePawn();
  const zone = zoneHere(pawn, campaign);
  const daylight = daylightLeft(pawn, campaign);
  const hasThrown = isExploring(table.latest?.action);
  const hasBegun = pawn.number > 0 || pawn.searches.some(({ points }) => points > 0);
  const lookingFor = zone && searchIn(pawn, zone).lookingFor;
  return (
    <>
      <Stage label="Where you are">
        <Heading part="exploring" beside={zone?.table && <SearchButton zone={zone} />}>
          {zone?.name ?? 'Off the map'}
        </Heading>
        {zone?.table && <Gauge number={pawn.number} />}
        {zone?.table && table.sheet.length < 8 && !hasBegun && pawn.kills === 0 && (
          <p class="hint">
            Tap a die. The row it rolls moves the marker and earns Discovery Points (DP). Past an end you are lost: a
            die’s tag says for how long.
          </p>
        )}
        {zone?.table && hasThrown && table.sheet.length < 15 && hasBegun && (
          <p class="hint">
            <Icon name="sword" /> is a fight
            {pawn.quests[0] && (
              <>
                , and <Icon name="flag" /> is for your quest (see Nearby)
              </>
            )}
            . DP bring finds overnight. Move spends a D20 (top right) for 0 to 3 squares: you gain one a day.
          </p>
        )}
        {pawn.kills <= 2 && pawn.corpses.length > 0 && pawn.level > 0 && !hasThrown && (
          <p class="hint">
            A full bar of EXP levels you <i>down</i>, to make you weaker. In time you die, and come back stronger.
          </p>
        )}
        {zone?.table && daylight !== null && pawn.today.strayed && (
          <small>Dusk falls if you are lost {duration(daylight)} more.</small>
        )}
        {lookingFor && <small>Looking for {lookingFor}</small>}
        {zone?.table && <Chips />}
        {zone?.table && <ZoneTable rows={zone.table} rolled={hasThrown ? facesOf(table.latest?.dice ?? []) : []} />}
        {zone && !zone.table && <Amenities zone={zone} />}
        <p class="story">
          {zone
            ? zone.text || (!zone.table && 'This zone has no exploration table.')
            : 'The board has no square here any more. Move on, or correct your place on the Sheet.'}
        </p>
        {zone && <ZoneEditLink zone={zone} />}
      </Stage>
      <div class="dock">
        {/* A town's list is long, and what was just bought must be in sight to be equipped. */}
        {zone?.table ? <ExploreDice /> : <Chips />}
        <Errands>
          {zone?.table && (
            <Opener
              label={
                <>
                  <Icon name="die" /> Handful
                </>
              }
            >
              {(close) => <HandfulDialog onClose={close} />}
            </Opener>
          )}
        </Errands>
      </div>
    </>
  );
}
