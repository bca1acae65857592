import type { JSX } from 'preact';
import { barred } from '../../../../machines/pawn';
import { bestSpares, rivalOf, STAT_NAMES, STATS, totalOf } from '../../../rules/pawn/gear';
import { isWasted } from '../../../rules/pawn/giving';
import { canFillBundle } from '../../../rules/pawn/levelling';
import { countToward } from '../../../rules/pawn/pack';
import type { Pawn } from '../../../rules/pawn/pawn';
import { pinsHere } from '../../../rules/pawn/pins';
import { placesIn } from '../../../rules/pawn/places';
import { corpsesHere, isNeededForQuest } from '../../../rules/pawn/spoils';
import { isVisited } from '../../../rules/pawn/visiting';
import { zoneHere } from '../../../rules/pawn/whereabouts';
import type { Place } from '../../../rules/pawn/zone';
import { plural, sameName } from '../../../rules/words';
import { Icon } from '../../kit/icon';
import { lazy } from '../../kit/lazy';
import { Opener } from '../../kit/opener';
import { href } from '../../kit/route';
import { usePawn } from '../context';
import { ActButton } from '../parts';

const AimDialog = lazy(async () => (await import('../here/aiming')).AimDialog);
const DropChance = lazy(async () => (await import('../here/aiming')).DropChance);
const OffersDialog = lazy(async () => (await import('../here/amenities')).OffersDialog);
const Reminder = lazy(async () => (await import('./reminder')).Reminder);
const BundleDialog = lazy(async () => (await import('../day/bundling')).BundleDialog);

const hasWorkFor = (pawn: Pawn, { offers }: Place): boolean =>
  offers.some(({ rewards }) => rewards.some((reward) => reward.kind === 'quest' && !isWasted(pawn, reward)));

export function EquipChip(): JSX.Element | null {
  const { pawn, moment } = usePawn();
  const spares = bestSpares(pawn);
  const [spare, another] = spares;
  const book = pawn.pack.find(({ use }) => use.some((gift) => gift.kind === 'move' && !isWasted(pawn, gift)));
  if (barred(moment, 'equip')) return null;
  if (!spare)
    return book ? (
      <ActButton class="chip" action={{ do: 'use', item: book.name }}>
        Learn from {book.name}
      </ActButton>
    ) : null;
  // Several have room only for their names.
  if (another)
    return (
      <>
        {spares.map(({ name }) => (
          <ActButton key={name} class="chip" action={{ do: 'equip', item: name, on: true }}>
            <span>Equip {name}</span>
          </ActButton>
        ))}
      </>
    );
  const rival = rivalOf(pawn, spare);
  const changes = STATS.flatMap((stat) => {
    const [now, gain] = [totalOf(pawn, stat), spare[stat] - (rival?.[stat] ?? 0)];
    return gain === 0 ? [] : `${STAT_NAMES[stat]} ${now} → ${now + gain}`;
  });
  return (
    <ActButton class="chip" action={{ do: 'equip', item: spare.name, on: true }}>
      <Icon name="plus" />{' '}
      <span>
        {[`Equip ${spare.name}`, ...changes].join(', ')}
        {spare.stride && `, a free move of ${spare.stride.distance}`}
        {rival && `, instead of ${rival.name}`}
      </span>
    </ActButton>
  );
}

export function LootChips(): JSX.Element {
  const { pawn, campaign, moment } = usePawn();
  const corpses = barred(moment, 'loot') ? [] : corpsesHere(pawn, campaign);
  const corpse = corpses.at(-1);
  const drops = corpses.flatMap(({ id, drops }) => drops.map((drop) => ({ corpse: id, drop })));
  const wanted = drops.find(({ drop }) => isNeededForQuest(pawn, drop));
  // A GM's quest may be in a post and nowhere on this phone.
  const quests = [...pawn.quests, ...campaign.quests];
  const offered =
    wanted ?? drops.find(({ drop }) => !quests.some(({ wants }) => wants && sameName(wants.name, drop.name)));
  const tries = drops.filter(({ drop }) => drop.name === offered?.drop.name).length;
  return (
    <>
      {offered && (
        <ActButton class="chip urgent" action={{ do: 'loot', ...offered }}>
          <Icon name="flag" />{' '}
          <span>
            Loot {offered.drop.name} <DropChance drop={offered.drop} />
            {tries > 1 && <small> ({tries}&nbsp;tries)</small>}
          </span>
        </ActButton>
      )}
      {corpse && !wanted && (
        <ActButton class="chip" action={{ do: 'loot', corpse: corpse.id, all: true }}>
          <Icon name="bag" /> {/* A corpse has one attempt. */}
          <span>
            {offered
              ? 'Other loot instead'
              : `Loot ${corpses.length > 1 ? plural(corpses.length, 'corpse') : pawn.fight ? 'the corpse' : canFillBundle(pawn) ? 'it' : corpse.name}`}
          </span>
        </ActButton>
      )}
      {corpse && (
        <Opener key={corpse.id} class="chip" label="Loot for…">
          {(close) => <AimDialog corpse={corpse} onClose={close} />}
        </Opener>
      )}
    </>
  );
}

/** What is worth doing right now, beyond the dice. Nothing shows that the machines would bar. */
export function Chips(): JSX.Element {
  const { pawn, campaign, moment, table } = usePawn();
  const tolls =
    table.latest?.kind === 'undo' ? [] : (table.latest?.lines ?? []).filter(({ topic }) => topic === 'toll');
  const ready = pawn.quests.find(({ wants, done }) => !done && wants && countToward(pawn, wants.name) >= wants.count);
  const zone = zoneHere(pawn, campaign);
  const hasCorpse = corpsesHere(pawn, campaign).length > 0;
  // A town lists its places on this screen already. One that was visited stays, for its other offers.
  const employer =
    zone?.table &&
    placesIn(pawn, zone).find(
      (place) => hasWorkFor(pawn, place) || (place.offers.length > 1 && isVisited(pawn, zone, place)),
    );
  return (
    <div class="row chips">
      {(tolls[0] || campaign.run === 'gm') && <Reminder tolls={tolls} />}
      <LootChips />
      {canFillBundle(pawn) && !barred(moment, 'bundle') && (
        <Opener class="chip" label="Bundle your EXP">
          {(close) => <BundleDialog onClose={close} />}
        </Opener>
      )}
      {ready && !barred(moment, 'finish-quest') && (
        <ActButton class="chip" action={{ do: 'finish-quest', name: ready.name }}>
          <Icon name="flag" /> <span>Finish quest</span>
        </ActButton>
      )}
      {employer && !barred(moment, 'visit') && (
        <Opener class="chip" label={`Visit ${employer.name}`}>
          {(close) => <OffersDialog place={employer} onClose={close} />}
        </Opener>
      )}
      {!pawn.fight && !hasCorpse && <EquipChip />}
      {pawn.questions.length > 0 && !pawn.fight && !(canFillBundle(pawn) && hasCorpse) && (
        <a class="button chip" href={href('questions')}>
          <Icon name="crown" /> <span>{`${pawn.questions.length} for the GM`}</span>
        </a>
      )}
      {pinsHere(pawn, campaign).map((text) => (
        <small key={text} class="pinned">
          <Icon name="pin" /> {text}
        </small>
      ))}
    </div>
  );
}
