import type { JSX } from 'preact';
import { FULL_AP } from '../../../rules/core/settings';
import { actorOf, skirmishKind } from '../../../rules/core/skirmish';
import { nextUp } from '../../../rules/core/turns';
import { Icon } from '../../kit/icon';
import { Pips } from '../../kit/meter';
import { Opener } from '../../kit/opener';
import { SheetButton } from '../../kit/sheet-button';
import { GmDialog, MapKey } from '../on-demand';
import { useFight } from './context';
import { shortName } from './short-name';
import { ZOOM_STEP, zoomBy } from './use-zoom';

/** Of two names, on the narrowest phone. */
const MOST_LETTERS = 18;

export function FightHeader({ mapShown }: { mapShown: boolean }): JSX.Element {
  const { fight } = useFight();
  const actor = actorOf(fight);
  const next = nextUp(fight);
  const isCrowded = `${actor?.name}${next?.name}`.length > MOST_LETTERS;
  const named = ({ name }: { name: string }): string => (isCrowded ? shortName(name) : name);
  return (
    <>
      <div class="row core-title">
        <SheetButton name={fight.name} />
        {mapShown && (
          <>
            <button type="button" class="quiet" aria-label="Zoom out" onClick={() => zoomBy(1 / ZOOM_STEP)}>
              <Icon name="minus" />
            </button>
            <button type="button" class="quiet" aria-label="Zoom in" onClick={() => zoomBy(ZOOM_STEP)}>
              <Icon name="plus" />
            </button>
            <Opener class="quiet" label={<Icon name="help" />} name="Key to the map">
              {(close) => <MapKey onClose={close} />}
            </Opener>
          </>
        )}
        <Opener class="quiet" label="GM">
          {(close) => <GmDialog onClose={close} />}
        </Opener>
      </div>
      <p class="core-line core-whose">
        <span>
          {skirmishKind.chapter(fight)}
          {actor ? ': ' : fight.sample && ' (a sample)'}
          {actor && <b>{named(actor)}</b>}
          {next && <span class="faint">, then {named(next)}</span>}
        </span>
        {actor && (
          <span class="core-ap">
            <b class="numeral" aria-hidden="true">
              {fight.ap}
            </b>{' '}
            <Pips label="AP" value={fight.ap} max={FULL_AP} />
          </span>
        )}
      </p>
    </>
  );
}
