import type { JSX } from 'preact';
import { zoneHere } from '../../../rules/pawn/whereabouts';
import { hasToll, ruleText } from '../../../rules/pawn/zone';
import { Stage } from '../../kit/frame';
import { Icon } from '../../kit/icon';
import { href } from '../../kit/route';
import { usePawn } from '../context';
import { leadsOf } from '../leads';
import { ActButton } from '../parts';
import { Toll } from '../play/toll';
import { Quests } from '../sheet/skills';
import { Amenities } from './amenities';
import { Corpses } from './corpses';
import { PickingFights } from './picking-fights';
import { Pools } from './pools';

/** All that can be done where the pawn stands, besides exploring. */
export function HereScreen(): JSX.Element {
  const { pawn, campaign } = usePawn();
  const zone = zoneHere(pawn, campaign);
  const rules = (['entering', 'leaving'] as const)
    .flatMap((when) => (zone && hasToll(zone[when]) ? ruleText(when, zone) : []))
    .join(' ');
  const quests = leadsOf(pawn);
  return (
    <>
      <Stage label="Nearby">
        {rules && <Toll rule={rules} />}
        <Corpses />
        {quests.length > 0 && <Quests quests={quests} />}
        {zone && <Pools zone={zone} />}
        {zone && <Amenities zone={zone} />}
        <PickingFights />
        {campaign.settings.clock === 'table' && (
          <div class="columns">
            <ActButton class="quiet" action={{ do: 'skip', minutes: 10 }}>
              Skip 10 minutes
            </ActButton>
            <ActButton class="quiet" action={{ do: 'skip', minutes: 60 }}>
              Skip an hour
            </ActButton>
          </div>
        )}
      </Stage>

      <div class="dock">
        <a class="button" href={href('play')}>
          <Icon name="back" /> Back to {pawn.fight ? 'the fight' : (zone?.name ?? 'play')}
        </a>
      </div>
    </>
  );
}
