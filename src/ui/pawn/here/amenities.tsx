import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { whyNot } from '../../../../machines/pawn';
import { dealIn, waresIn } from '../../../formats/told/deal';
import { itemsGiven } from '../../../formats/told/items';
import { bestSpares } from '../../../rules/pawn/gear';
import { carriedAs, countToward, stackText } from '../../../rules/pawn/pack';
import type { KnownPlace } from '../../../rules/pawn/pawn';
import { placesIn } from '../../../rules/pawn/places';
import { PlaceType, type Reward, type Stack } from '../../../rules/pawn/reward';
import type { Offer, Place, Zone } from '../../../rules/pawn/zone';
import { and, capital, named } from '../../../rules/words';
import { Dialog } from '../../kit/dialog';
import { optionsOf, SelectField, TextField } from '../../kit/fields';
import { FormDialog } from '../../kit/form';
import { type Editing, keysOf } from '../../kit/list-field';
import { Opener } from '../../kit/opener';
import { Section } from '../../kit/sections';
import { drafts } from '../../kit/use-draft';
import { usePawn } from '../context';
import { RewardsField } from '../forms/rewards';
import { PLACE_TYPES, promiseText } from '../labels';
import { ActButton } from '../parts';
import { Edit, Listed } from '../sheet/edit';

function PlaceFields({ isNew, ...place }: Editing<KnownPlace> & { isNew?: boolean }): JSX.Element {
  const at = keysOf(place);
  return (
    <>
      {isNew && <TextField label="Name" required {...at('name')} />}
      {isNew && <SelectField label="It is" options={optionsOf(PlaceType.options, PLACE_TYPES)} {...at('type')} />}
      <TextField label="Note" long {...at('note')} />
    </>
  );
}

const EXCUSES = new Map([
  ['once-a-day', 'Again tomorrow'],
  ['no-use', 'No need just now'],
]);

export function OfferButton({ place, offer }: { place: string; offer: Offer }): JSX.Element {
  const { pawn, campaign, moment } = usePawn();
  const action = { do: 'visit', place, offer: offer.name } as const;
  const gives = offer.rewards.map((reward) => promiseText(reward, campaign));
  const [quest] = offer.rewards.flatMap((reward) => (reward.kind === 'quest' && named(pawn.quests, reward.name)) || []);
  const isLearned = offer.rewards.some((reward) => reward.kind === 'move' && named(pawn.moves, reward.name));
  const costs = offer.takes.map(
    ({ name, count }) =>
      `${count} × ${name} (you have ${countToward(pawn, name)}${carriedAs(pawn.pack, name)?.equipped ? ', one equipped' : ''})`,
  );
  const excuse = quest
    ? quest.done
      ? 'Finished'
      : 'Taken'
    : isLearned
      ? 'Learned'
      : EXCUSES.get(whyNot(moment, action)?.code ?? '');
  return (
    <>
      <ActButton action={action}>
        {offer.name} <small>{costs.length > 0 ? `You get ${and(gives)}` : capital(and(gives))}</small>{' '}
        <small>{excuse ?? (costs.length > 0 && `You give ${and(costs)}`)}</small>
      </ActButton>
      <p class="story">{!quest?.done && quest?.text}</p>
    </>
  );
}

export const OffersDialog = ({ place, onClose }: { place: Place; onClose: () => void }): JSX.Element => (
  <Dialog title={place.name} onClose={onClose}>
    <p class="story">{place.note}</p>
    <div class="stack tight offers">
      {place.offers.map((offer) => (
        <OfferButton key={offer.name} place={place.name} offer={offer} />
      ))}
    </div>
  </Dialog>
);

const useDeal = drafts<Reward[]>();

/** Under a GM, what a place does is in its note, so the player says what it comes to. The form opens as it was left. */
function Visit({ place, note }: { place: string; note: string }): JSX.Element {
  const { pawn, campaign, moment, act } = usePawn();
  const [rewards, setRewards] = useDeal(`${campaign.id} ${place}`, dealIn(note));
  const name = `Visit ${place}`;
  const action = { do: 'visit', place } as const;
  if (campaign.run === 'solo')
    return (
      <ActButton action={action} name={name}>
        Visit
      </ActButton>
    );
  return (
    <Opener label="Visit" name={name} barred={whyNot(moment, action)}>
      {(close) => (
        <FormDialog
          title={name}
          submit="Visit"
          onClose={close}
          onSubmit={() => act({ ...action, rewards, items: itemsGiven(note, rewards) })}
        >
          {note && <p class="story">{note}</p>}
          {waresIn(note).map(({ name, price }) => (
            <button
              key={name}
              type="button"
              onClick={() =>
                setRewards([
                  { kind: 'item', name, count: 1 },
                  { kind: 'loss', ...price },
                ])
              }
            >
              {name}{' '}
              <small>
                for {stackText(price)}; you have {countToward(pawn, price.name)}
              </small>
            </button>
          ))}
          <RewardsField
            label="What it gives or takes"
            campaign={campaign}
            pawn={pawn}
            value={rewards}
            onChange={setRewards}
          />
        </FormDialog>
      )}
    </Opener>
  );
}

/** Of a longer list, only what the pawn can pay for with spares is shown. */
const FEW_OFFERS = 8;

function PlaceLine({
  zone,
  place: { name, type, note, offers: all, hidden },
  isAlone,
}: {
  zone: Zone;
  place: Place;
  isAlone: boolean;
}): JSX.Element {
  const { pawn } = usePawn();
  const isSpare = ({ name }: Stack): boolean =>
    countToward(pawn, name) > (carriedAs(pawn.pack, name)?.equipped || named(bestSpares(pawn), name) ? 1 : 0);
  // One that has been shown stays, so that a sale does not slide the next under the thumb.
  const [shown] = useState(new Set<string>());
  for (const offer of all) if (all.length <= FEW_OFFERS || offer.takes.every(isSpare)) shown.add(offer.name);
  const offers = all.filter((offer) => shown.has(offer.name));
  const place = { zone: zone.id, name, type, note };
  const pen = (
    <Edit
      title={`Note on ${name}`}
      initial={place}
      action={(noted) => ({ do: 'note-place', place: noted })}
      remove={hidden ? { label: 'Forget', action: { do: 'note-place', place, forget: true } } : undefined}
    >
      {(editing) => <PlaceFields {...editing} />}
    </Edit>
  );
  if (all.length === 0)
    return (
      <Listed name={name} notes={[`${PLACE_TYPES[type]}. ${note}`]}>
        <Visit place={name} note={note} />
        {pen}
      </Listed>
    );
  // Folded, a whole town fits a small screen.
  return (
    <li>
      <details
        open={isAlone}
        name="places"
        onToggle={({ currentTarget: fold }) => !isAlone && fold.open && fold.scrollIntoView()}
      >
        <summary>
          {name} <small class="wares">{offers.map((offer) => offer.name).join(' · ') || note}</small>
        </summary>
        <div class="stack tight offers">
          {offers.map((offer) => (
            <OfferButton key={offer.name} place={name} offer={offer} />
          ))}
          <div class="row">
            <small class="grow">
              {note} {offers[0] && 'Each offer can be taken once a day. '}
              {offers.length < all.length && `${offers[0] ? 'More' : 'Offers'} appear when you have things to spare.`}
            </small>
            {pen}
          </div>
        </div>
      </details>
    </li>
  );
}

/** The zone's buildings, NPCs and finds, and what they will do for the pawn. */
export function Amenities({ zone }: { zone: Zone }): JSX.Element {
  const places = placesIn(usePawn().pawn, zone);
  return (
    <Section
      title="Places"
      actions={
        <Edit<KnownPlace>
          label="Add"
          title="Add a place"
          initial={{ zone: zone.id, name: '', type: 'building', note: '' }}
          action={(place) => ({ do: 'note-place', place })}
        >
          {(place) => <PlaceFields isNew {...place} />}
        </Edit>
      }
    >
      {places.length === 0 && (
        <p class="faint">No building, NPC or landmark is known here.{zone.table && ' Exploring may turn one up.'}</p>
      )}
      <ul class="list">
        {places.map((place) => (
          <PlaceLine key={place.name} zone={zone} place={place} isAlone={places.length === 1} />
        ))}
      </ul>
    </Section>
  );
}
