import '../sheet/edit.css';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { whyNot } from '../../../../machines/pawn';
import { scarOdds } from '../../../odds/pawn/errands';
import { percent } from '../../../odds/percent';
import { MOST_DICE } from '../../../rules/dice';
import { isUsable } from '../../../rules/pawn/belongings';
import { totalOf } from '../../../rules/pawn/gear';
import { isHealing, rewardText } from '../../../rules/pawn/giving';
import { safeDiceText } from '../../../rules/pawn/healing';
import { pinsHere } from '../../../rules/pawn/pins';
import { placesIn } from '../../../rules/pawn/places';
import { zoneHere } from '../../../rules/pawn/whereabouts';
import { plural } from '../../../rules/words';
import { Stepper } from '../../kit/fields';
import { FormDialog } from '../../kit/form';
import { Icon } from '../../kit/icon';
import { usePawn } from '../context';
import { joined } from '../enemy-labels';
import { OfferButton } from '../here/amenities';
import { restoresText, verbFor } from '../labels';
import { ActButton, meanText, useOddsShown } from '../parts';

/** A player who heals a few dice at a time does so again. */
let usualDice = MOST_DICE;

export function HealDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const { pawn, campaign, moment, act } = usePawn();
  const { scars, healPerDie, safeDice } = campaign.settings;
  const missing = Math.min(MOST_DICE, Math.ceil((totalOf(pawn, 'maxHp') - pawn.hp) / healPerDie));
  const rulings = pinsHere(pawn, campaign).filter((text) => /\b(?:heal|scar(?:s|red)?\b)/i.test(text));
  const cap = Number(/\b(?:max\w*|most|to|at|only) (\d+) ?(?:dice|d6)/i.exec(rulings.join())?.[1]);
  const [chosen, setDice] = useState(Math.min(usualDice, cap || MOST_DICE));
  // It stays while food is eaten, so that no button moves under the thumb.
  const [hasSlider] = useState(missing > 3);
  const dice = Math.max(1, Math.min(chosen, missing));
  useEffect(() => void (missing === 0 && onClose()), [missing]);
  const odds = useOddsShown() && scarOdds(pawn, campaign.settings, dice);
  const remedies = pawn.pack.filter((item) => isUsable(item) && item.use.some(isHealing));
  const zone = zoneHere(pawn, campaign);
  const cures = (zone ? placesIn(pawn, zone) : []).flatMap(({ name: place, offers }) =>
    offers
      .filter(({ name, rewards }) => rewards.some(isHealing) && !whyNot(moment, { do: 'visit', place, offer: name }))
      .map((offer) => ({ place, offer })),
  );
  const isCurable = remedies.length + cures.length > 0;
  return (
    <FormDialog
      title="Field Heal"
      submit={`Roll ${plural(dice, 'die', 'dice')}`}
      isSecondBest={isCurable}
      also={
        odds && (
          <b class="bad scar-odds" aria-live="polite">
            {percent(odds.scarred)} chance of a scar{scars === 'die' && `, ${meanText(odds.scars)} on average`}.
          </b>
        )
      }
      onClose={onClose}
      onSubmit={() => {
        usualDice = dice < missing ? dice : MOST_DICE;
        return act({ do: 'heal', dice });
      }}
    >
      {isCurable && (
        <div class="stack tight offers">
          <b>With no risk</b>
          {cures.map((cure) => (
            <OfferButton key={`${cure.place} ${cure.offer.name}`} {...cure} />
          ))}
          {remedies.map((item) => (
            <ActButton key={item.name} action={{ do: 'use', item: item.name }}>
              {verbFor(item)} {item.name}{' '}
              <small>
                {joined([...item.use.map(rewardText), restoresText(item)])}; {item.count} left
              </small>
            </ActButton>
          ))}
        </div>
      )}
      <p>
        {isCurable && <b>Or risk a scar. </b>}
        Each d6 restores {healPerDie} HP, whatever it shows.{' '}
        {scars === 'die' ? 'Each 1 leaves a scar' : 'Any number of 1s in a throw leaves one scar'}: −1 Max HP for this
        life.
        {safeDice
          ? ` But ${safeDiceText(safeDice)}.`
          : scars !== 'die' && ' So one big throw is safer than several small ones.'}
      </p>
      {rulings.map((text) => (
        <small key={text} class="pinned">
          <Icon name="pin" /> {text}
        </small>
      ))}
      <Stepper label="dice" one="die" min={1} max={missing} value={dice} onChange={setDice} />
      {hasSlider && (
        <input
          type="range"
          aria-label="Number of dice"
          min={1}
          max={missing}
          value={dice}
          onInput={(event) => setDice(event.currentTarget.valueAsNumber)}
        />
      )}
    </FormDialog>
  );
}
